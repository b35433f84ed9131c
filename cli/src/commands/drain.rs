//! `allot drain`

mod json;
mod text;

use allot_engine::drain::{self, Nodes, Options, Order, Outcome, Unanswerable};
use allot_engine::workspace;
use allot_lang::policy::Selector;
use clap::Args;

use crate::args::{Format, Surroundings};
use crate::error::{Answer, Error, Result};
use crate::output::{self, Progress};

const EXAMPLES: &str = "\
Examples:
  allot drain node-1 --ignore-daemonsets --live
  allot drain --each --ignore-daemonsets --cluster dump.json      # can it be upgraded?
  allot drain -l pool=old --each --keep-cordoned --cluster dump.json

Exit status: 0 drained, 1 blocked or refused, 2 the input could not be read.";

const DUMP: &str = "give --live, or --cluster with the output of `kubectl get -A -o json \
    nodes,pods,deploy,rs,sts,ds,jobs,pdb,quota,limits`";

/// Say whether nodes will drain, and what holds them if not
#[derive(Args)]
#[command(after_help = EXAMPLES, mut_arg("nodes", |it| it.hide(true)))]
pub struct Drain {
    /// The nodes, in order; with --each and none named, all of them
    #[arg(value_name = "NODE", required_unless_present_any = ["each", "selector"])]
    names: Vec<String>,

    /// Drain the nodes that have these labels
    #[arg(short = 'l', long, value_parser = drain::parse_selector, conflicts_with = "names")]
    selector: Option<Selector>,

    /// Cordon, drain and uncordon one node at a time, as an upgrade does
    #[arg(long)]
    each: bool,

    /// With --each, leave each node cordoned, as when nodes are retired
    #[arg(long, requires = "each")]
    keep_cordoned: bool,

    /// Leave the pods of DaemonSets where they are
    #[arg(long)]
    ignore_daemonsets: bool,

    /// Evict pods that have an emptyDir volume
    #[arg(long)]
    delete_emptydir_data: bool,

    /// Evict pods that have no controller
    #[arg(long)]
    force: bool,

    /// Delete pods, whatever their budgets say
    #[arg(long)]
    disable_eviction: bool,

    /// Evict only the pods that have these labels
    #[arg(long, value_name = "SELECTOR", value_parser = drain::parse_selector)]
    pod_selector: Option<Selector>,

    #[command(flatten)]
    surroundings: Surroundings,

    /// How to print the result
    #[arg(short, long, value_name = "FORMAT", value_enum, default_value_t)]
    output: Format,
}

impl Drain {
    pub fn run(self) -> Result<Answer> {
        let project = self.surroundings.open(&[])?;
        let progress = Progress::start("Draining");
        let (db, workspace) = (&project.db, project.workspace);
        let namespaces = workspace::settle_all(db, workspace);
        let nodes = &workspace::cluster(db, workspace).nodes;
        let has_cluster = !workspace.cluster(db).is_empty();
        let report = drain::drain(nodes, namespaces, &self.options())
            .map_err(|why| unanswerable(why, has_cluster))?;
        drop(progress);
        match self.output {
            Format::Text => output::print(&text::report(&project, &report))?,
            Format::Json => output::json(&json::report(&project, &report))?,
        }
        Ok(Answer::no_if(report.outcome() != Outcome::Drained))
    }

    fn options(&self) -> Options {
        Options {
            nodes: match &self.selector {
                Some(selector) => Nodes::Selected(selector.clone()),
                None if self.names.is_empty() => Nodes::All,
                None => Nodes::Named(self.names.clone()),
            },
            ignores_daemon_sets: self.ignore_daemonsets,
            deletes_empty_dirs: self.delete_emptydir_data,
            is_forced: self.force,
            disables_eviction: self.disable_eviction,
            pod_selector: self.pod_selector.clone(),
            order: match (self.each, self.keep_cordoned) {
                (false, _) => Order::Together,
                (true, false) => Order::Each,
                (true, true) => Order::EachKeptCordoned,
            },
        }
    }
}

fn unanswerable(why: Unanswerable, has_cluster: bool) -> Error {
    let error = Error::new(&why);
    match why {
        Unanswerable::NoNodes if !has_cluster => Error::new("no cluster was given").with_help(DUMP),
        Unanswerable::NoNodes => error.with_help(DUMP),
        Unanswerable::UnknownNode { near: Some(near), .. } => {
            error.with_help(format!("did you mean `{near}`?"))
        }
        _ => error,
    }
}
