//! The `allot` program: arguments in, files read, answers shown. It decides nothing.

mod args;
mod baseline;
mod catalogue;
mod commands;
mod error;
mod live;
mod locate;
mod memory;
mod open;
mod output;
mod report;
mod webhook;

use std::process::ExitCode;

fn main() -> ExitCode {
    match commands::Cli::from_environment().run() {
        Ok(answer) => answer.into(),
        Err(error) => error.report(),
    }
}
