//! `allot suggest`

use allot_engine::{suggest, workspace};
use clap::Args;
use rayon::prelude::*;

use crate::args::{Inputs, basis_points};
use crate::error::{Answer, Error, Result};
use crate::output;

const EXAMPLES: &str = "\
Examples:
  allot suggest manifests/ > policy.allot
  allot suggest --live -n shop --headroom 30%";

/// Write a first policy that admits everything there now
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Suggest {
    #[command(flatten)]
    inputs: Inputs,

    /// Room to leave above what was measured
    #[arg(long, value_name = "PERCENT", value_parser = basis_points, default_value = "20%")]
    headroom: u64,
}

impl Suggest {
    pub fn run(self) -> Result<Answer> {
        let project = self.inputs.open()?;
        let (db, workspace) = (&project.db, project.workspace);
        workspace::read_all(db, workspace);
        let names = workspace::namespaces(db, workspace)
            .iter()
            .filter(|it| self.inputs.surroundings.settings.shows(it));
        let inputs: Vec<_> = names.map(|it| workspace::input(db, workspace, it.clone())).collect();
        let suggestions: Vec<_> =
            inputs.par_iter().filter_map(|it| suggest::suggest(it, self.headroom)).collect();
        if suggestions.is_empty() {
            return Err(Error::new("there is no workload to measure")
                .with_help("give manifests, --cluster or --live"));
        }
        output::data(suggest::policy_text(&suggestions, self.headroom))?;
        Ok(Answer::Yes)
    }
}
