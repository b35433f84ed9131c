//! Measures allot beside its peers in one run, and prints each ratio with its goal.

mod check;
mod decide;
mod drain;
mod editor;
mod fleet;
mod measure;

use std::path::PathBuf;

use clap::{Parser, ValueEnum};

use crate::fleet::Fleet;
use crate::measure::Figure;

// The program's own, so that the bare pass of the parser is not held back by another.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error + Send + Sync>>;

#[derive(Parser)]
struct Arguments {
    /// What to measure [default: all]
    parts: Vec<Part>,

    #[arg(long, default_value_t = 1)]
    seed: u64,

    /// Divide every size by this, to try the benchmark itself. Its figures then mean nothing
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..=50))]
    shrink: u16,

    /// Leave out the figures that need conftest or opa
    #[arg(long)]
    no_peers: bool,

    /// Write the inputs here and keep them, for a profiler
    #[arg(long, value_name = "FOLDER")]
    keep: Option<PathBuf>,

    /// Only run the YAML parser over these files and folders
    #[arg(long, hide = true, num_args = 1..)]
    bare_pass: Vec<PathBuf>,

    /// With --bare-pass, give the parser the input that allot gives it
    #[arg(long, hide = true)]
    ascii: bool,

    /// Only run this command, and say what it took
    #[arg(last = true, hide = true)]
    measured: Vec<String>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Part {
    /// `check` beside conftest
    Peer,
    /// `check` beside the parser alone, and on standard input
    Limit,
    /// `check` on ten times the workloads
    Scale,
    /// The library's decisions, beside `opa bench`
    Decide,
    /// An edit in the language server
    Editor,
    /// `drain --each`
    Drain,
}

/// What every part is given.
pub struct Bench {
    pub allot: PathBuf,
    pub folder: PathBuf,
    pub seed: u64,
    pub shrink: usize,
    pub has_peers: bool,
}

impl Bench {
    pub fn rounds(&self, at_full_size: usize) -> usize {
        at_full_size.div_ceil(self.shrink)
    }
}

fn main() -> Result<()> {
    let Arguments { parts, seed, shrink, no_peers, keep, bare_pass, ascii, measured } =
        Arguments::parse();
    if let [program, arguments @ ..] = &measured[..] {
        return measure::stand_between(program, arguments);
    }
    if !bare_pass.is_empty() {
        return check::bare_pass(&bare_pass, ascii);
    }
    let scratch = tempfile::tempdir()?;
    let folder = std::path::absolute(keep.unwrap_or_else(|| scratch.path().to_owned()))?;
    let allot = std::env::current_exe()?.with_file_name("allot");
    let bench = Bench { allot, folder, seed, shrink: shrink.into(), has_peers: !no_peers };
    let fleet = Fleet::write(&bench, "fleet", 500, 10_000)?;

    println!("| Work | allot | Beside | Ratio | Goal |\n|---|---|---|---|---|");
    for part in if parts.is_empty() { Part::value_variants() } else { &parts } {
        let figures: Vec<Figure> = match part {
            Part::Peer if no_peers => continue,
            Part::Peer => check::beside_conftest(&bench, &fleet),
            Part::Limit => check::beside_the_parser(&bench, &fleet),
            Part::Scale => check::at_ten_times(&bench, &fleet),
            Part::Decide => decide::all(&bench, &fleet),
            Part::Editor => editor::edit(&bench),
            Part::Drain => drain::each(&bench),
        }?;
        figures.iter().for_each(|figure| println!("{figure}"));
    }
    Ok(())
}
