//! `allot compile`

use std::path::PathBuf;

use allot_engine::{emit, workspace};
use allot_lang::Diagnostic;
use allot_project::Project;
use clap::Args;

use crate::args::Settings;
use crate::error::{Answer, Error, Result};
use crate::open::require_readable;
use crate::{output, report};

const EXAMPLES: &str = "\
Examples:
  allot compile policy/ | kubectl apply -f -
  allot compile policy/ --namespaces > rendered.yaml

On any error it prints no YAML.";

/// Turn .allot files into Kubernetes YAML
#[derive(Args)]
#[command(after_help = EXAMPLES)]
#[command(mut_arg("namespace", |it| it.help("The namespace of blocks that stand outside any")))]
pub struct Compile {
    /// .allot files, folders of them, or `-` for standard input
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,

    /// Also print the Namespace objects; applying one can strip labels that others set
    #[arg(long)]
    namespaces: bool,

    #[command(flatten)]
    settings: Settings,
}

impl Compile {
    pub fn run(self) -> Result<Answer> {
        let mut request = self.settings.request_for(&self.paths)?;
        // With no namespace of its own, an object goes wherever kubectl is told to put it.
        request.namespace.get_or_insert_default();
        let project = Project::open(request)?;
        let Project { db, workspace, .. } = &project;
        if workspace.program(db).roots(db).is_empty() {
            return Err(Error::new("there is no .allot file to compile")
                .with_help("`allot import` turns Kubernetes YAML into one"));
        }
        require_readable(&project)?;

        let compiled = workspace::compile(db, *workspace, self.namespaces);
        output::eprint(&report::text::findings(&report::resolve(&project, &compiled.findings)));
        output::data(emit::to_yaml(compiled.documents))?;
        Ok(Answer::no_if(compiled.findings.iter().any(Diagnostic::is_error)))
    }
}
