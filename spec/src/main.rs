//! The commands that ask a real control plane.

use std::ffi::OsString;
use std::process::ExitCode;

use allot_spec::control_plane::{self, ControlPlane, Controllers};
use anyhow::{Context, Result};
use clap::Parser;

/// Holds allot against a real Kubernetes control plane, started on loopback from $K8S_BIN.
#[derive(Parser)]
enum Command {
    /// Run a program with $KUBECONFIG set to an empty control plane, and stop that afterwards
    Cluster {
        /// What runs beside etcd and the API server
        #[arg(long, default_value = "status")]
        controllers: Controllers,
        /// The program and its arguments
        #[arg(required = true, last = true)]
        program: Vec<OsString>,
    },
}

fn main() -> ExitCode {
    match run(Command::parse()) {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::from(2)
        }
    }
}

fn run(command: Command) -> Result<bool> {
    control_plane::stop_on_signal()?;
    match command {
        Command::Cluster { controllers, program } => cluster(controllers, &program),
    }
}

fn cluster(controllers: Controllers, words: &[OsString]) -> Result<bool> {
    let (program, arguments) = words.split_first().context("no program was given")?;
    let plane = ControlPlane::start(controllers)?;
    let status = std::process::Command::new(program)
        .args(arguments)
        .env("KUBECONFIG", plane.kubeconfig())
        .status()
        .with_context(|| format!("cannot run {}", program.display()))?;
    Ok(status.success())
}
