//! `allot check`

use std::collections::HashSet;
use std::path::PathBuf;

use allot_engine::check::Input;
use allot_engine::object::Body;
use allot_engine::workspace::{self, Counts};
use allot_lang::policy::Native;
use allot_lang::{Amounts, Severity};
use allot_project::Project;
use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::args::Inputs;
use crate::baseline::Baseline;
use crate::error::{Answer, Result};
use crate::open::Opened;
use crate::output::Progress;
use crate::report::{self, Checked, Format, Outcome, Quota, Report, Workload};

const EXAMPLES: &str = "\
Examples:
  allot check manifests/ -p policy.allot
  helm template shop ./chart | allot check - -n shop --live
  allot check web.yaml --cluster dump.yaml -o json
  allot check --write-baseline baseline.json      # accept today's findings
  allot check --baseline baseline.json --fail-on warning

Exit status: 0 clean, 1 a finding fails, 2 the input could not be read.";

/// Say what happens when manifests are applied
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Check {
    #[command(flatten)]
    inputs: Inputs,

    /// How to print the result
    #[arg(short, long, value_name = "FORMAT", value_enum, default_value_t)]
    output: Format,

    /// The least severity that fails [default: error]
    #[arg(long, value_name = "SEVERITY", value_parser = severity())]
    fail_on: Option<Severity>,

    /// Leave out the findings that this file accepts
    #[arg(long, value_name = "FILE")]
    baseline: Option<PathBuf>,

    /// Accept all of today's findings, in this file
    #[arg(long, value_name = "FILE", conflicts_with = "baseline")]
    write_baseline: Option<PathBuf>,

    /// Show the findings that the baseline of allot.toml accepts
    #[arg(long, conflicts_with_all = ["baseline", "write_baseline"])]
    no_baseline: bool,
}

fn severity() -> impl TypedValueParser<Value = Severity> {
    const ALL: [Severity; 3] = [Severity::Error, Severity::Warning, Severity::Note];
    PossibleValuesParser::new(ALL.map(Severity::as_str))
        .map(|name| ALL.into_iter().find(|it| it.as_str() == name).unwrap_or(Severity::Error))
}

impl Check {
    pub fn run(self) -> Result<Answer> {
        match self.report() {
            Ok(report) => {
                report.print(self.output)?;
                let answer = Answer::no_if(report.outcome != Outcome::Passed);
                leave_to_the_exit(report);
                Ok(answer)
            }
            Err(error) => {
                // Whoever reads standard output gets a whole document, and one that does not pass.
                if self.output != Format::Text {
                    Report::unreadable(error.findings.clone()).print(self.output)?;
                }
                Err(error)
            }
        }
    }

    fn report(&self) -> Result<Report> {
        let config = self.inputs.surroundings.settings.config()?;
        let is_configured = self.write_baseline.is_none() && !self.no_baseline;
        let path = self.baseline.as_ref().or(config.baseline.as_ref().filter(|_| is_configured));
        let mut baseline = path.map(|it| Baseline::read(it)).transpose()?;

        let mut report = answer(self.inputs.open_under(&config)?)?;
        if let Some(path) = &self.write_baseline {
            baseline.insert(Baseline::of(&report.findings)).write(path)?;
        }
        report.baseline = baseline.map(|it| it.accept(&mut report.findings));
        report.threshold =
            self.fail_on.or(config.fail_on.map(Into::into)).unwrap_or(Severity::Error);
        if report.findings.iter().any(|it| report.fails(it)) {
            report.outcome = Outcome::Failed;
        }
        Ok(report)
    }
}

fn answer(Opened { project, unknowns }: Opened) -> Result<Report> {
    let _progress = Progress::start("Checking");
    let Project { db, files, workspace } = &project;
    let outcome = workspace::check(db, *workspace);
    let (findings, report) = std::thread::scope(|scope| {
        let (own_db, all) = (db.clone(), unknowns.iter().chain(&outcome.findings));
        let quoting = scope.spawn(move || report::resolve_whole(&own_db, files, all));
        let report = without_findings(&project, &outcome);
        (quoting.join().unwrap_or_else(|it| std::panic::resume_unwind(it)), report)
    });
    leave_to_the_exit((project, outcome));
    Ok(Report { findings: findings?, ..report })
}

fn without_findings(project: &Project, outcome: &workspace::Outcome) -> Report {
    let Project { db, workspace, .. } = project;
    let has_cluster = !workspace.cluster(db).is_empty();

    let (mut workloads, mut quotas) = (Vec::with_capacity(outcome.counts.workloads), Vec::new());
    for namespace in &outcome.namespaces {
        let input = has_cluster.then(|| workspace::input(db, *workspace, namespace.name.clone()));
        let applied: Option<HashSet<_>> =
            input.as_ref().map(|input| input.applied.iter().map(|it| it.label()).collect());
        workloads.extend(namespace.workloads.iter().map(|row| {
            let is_applied = applied.as_ref().is_none_or(|it| it.contains(&row.object));
            Workload::new(&namespace.name, row, is_applied)
        }));
        quotas.extend(namespace.quotas.iter().map(|row| Quota {
            namespace: namespace.name.to_string(),
            name: row.name.to_string(),
            keys: row.keys.clone(),
            hard_before:
                input.as_ref().and_then(|it| existing_hard(it, &row.name)).unwrap_or_default(),
        }));
    }
    Report {
        outcome: Outcome::Passed,
        findings: Vec::new(),
        checked: checked(project, outcome, &workloads),
        workloads,
        quotas,
        baseline: None,
        threshold: Severity::Error,
        has_cluster,
    }
}

/// The program is about to end, and freeing a fleet's objects one by one would take a while.
fn leave_to_the_exit<T>(large: T) {
    std::mem::forget(large);
}

fn existing_hard(input: &Input, name: &str) -> Option<Amounts> {
    input.existing.iter().rev().find_map(|object| match &object.body {
        Body::Policy(policy) if object.meta.name == name => match &policy.native {
            Native::Quota(quota) => Some(quota.hard.clone()),
            _ => None,
        },
        _ => None,
    })
}

fn checked(project: &Project, outcome: &workspace::Outcome, rows: &[Workload]) -> Checked {
    let Project { db, workspace, .. } = project;
    let Counts { objects, existing, workloads, limit_ranges, quotas, budgets, rules, pools } =
        outcome.counts;
    let manifests = [workspace.changes(db), workspace.policy(db), workspace.cluster(db)];
    let manifests = manifests.into_iter().flatten();
    let files: HashSet<_> = manifests
        .filter(|it| workspace::objects_in(db, **it).has_manifests())
        .chain(workspace.programs(db).into_iter().flat_map(|it| it.roots(db)))
        .map(|it| it.path(db))
        .collect();
    let mut without_policy: Vec<_> =
        rows.iter().filter(|it| it.applied).map(|it| it.namespace.as_str()).collect();
    without_policy.dedup();
    without_policy.retain(|&it| workspace::tables(db, *workspace, it.into()).policy.is_empty());
    Checked {
        files: files.len(),
        namespaces: outcome.namespaces.len(),
        without_policy: without_policy.into_iter().map(str::to_owned).collect(),
        objects,
        existing,
        workloads,
        limit_ranges,
        quotas,
        budgets,
        rules,
        pools,
    }
}
