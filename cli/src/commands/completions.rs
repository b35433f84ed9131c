//! `allot completions`

use clap::{Args, CommandFactory};
use clap_complete::Shell;

use super::Cli;
use crate::error::{Answer, Result};
use crate::output;

const EXAMPLES: &str = "\
Examples:
  source <(allot completions bash)      # in ~/.bashrc
  allot completions fish | source       # in config.fish";

/// Print the completion script for a shell
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Completions {
    shell: Shell,
}

impl Completions {
    pub fn run(self) -> Result<Answer> {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), "allot", &mut script);
        output::data(script)?;
        Ok(Answer::Yes)
    }
}
