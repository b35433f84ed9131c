//! `allot man`

use std::fs;
use std::path::PathBuf;

use clap::{Args, CommandFactory};

use super::Cli;
use crate::error::{Answer, Error, Result};
use crate::output;

const EXAMPLES: &str = "\
Examples:
  allot man | man -l -
  allot man --into ~/.local/share/man/man1";

/// Print the manual page
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Man {
    /// Write a page for each command into this folder
    #[arg(long, value_name = "FOLDER")]
    into: Option<PathBuf>,
}

impl Man {
    pub fn run(self) -> Result<Answer> {
        match self.into {
            Some(folder) => fs::create_dir_all(&folder)
                .and_then(|()| clap_mangen::generate_to(Cli::command(), &folder))
                .map_err(|error| Error::writing(&folder, &error))?,
            None => {
                let mut page = Vec::new();
                clap_mangen::Man::new(Cli::command()).render(&mut page).map_err(Error::new)?;
                output::data(page)?;
            }
        }
        Ok(Answer::Yes)
    }
}
