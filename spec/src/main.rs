//! The commands that ask a real control plane.

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::process::ExitCode;

use allot_spec::control_plane::{self, ControlPlane, Controllers};
use allot_spec::record::{self, Change};
use allot_spec::suite;
use anyhow::{Context, Result};
use clap::Parser;

/// Holds allot against a real Kubernetes control plane, started on loopback from $K8S_BIN.
#[derive(Parser)]
enum Command {
    /// Play golden cases against the server, and rewrite their answers
    Record {
        #[command(flatten)]
        cases: Selection,
        /// How many runs must give the same answers
        #[arg(long, default_value = "2")]
        runs: NonZeroUsize,
        /// Write nothing, and fail if an answer would change
        #[arg(long)]
        check: bool,
    },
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

#[derive(clap::Args)]
struct Selection {
    /// Topics and cases, by name [default: all]
    names: Vec<String>,
    /// A file of cases, or a folder of them
    #[arg(long, default_value = suite::GOLDEN, hide_default_value = true)]
    suite: PathBuf,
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
        Command::Record { cases, runs, check } => record(&cases, runs.get(), check),
        Command::Cluster { controllers, program } => cluster(controllers, &program),
    }
}

fn record(selection: &Selection, runs: usize, check: bool) -> Result<bool> {
    let mut topics = suite::read(&selection.suite)?;
    let mut cases = suite::select(&mut topics, &selection.names)?;
    let changes = record::record(&mut cases, runs)?;
    let (mut rewritten, mut failed) = (0, 0);
    for (case, change) in cases.iter().zip(changes) {
        match change {
            Change::None => {}
            Change::Rewritten(place) => {
                rewritten += 1;
                println!("{} changes at {place}", case.name);
            }
            Change::Failed(reason) => {
                failed += 1;
                println!("{} is not recorded: {reason:#}", case.name);
            }
        }
    }
    println!(
        "{} as before, {rewritten} changed, {failed} not recorded",
        cases.len() - rewritten - failed
    );
    if !check {
        topics.iter().try_for_each(suite::Topic::write)?;
    }
    Ok(failed == 0 && !(check && rewritten > 0))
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
