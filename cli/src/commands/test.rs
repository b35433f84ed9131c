//! `allot test`

use std::collections::BTreeMap;
use std::path::PathBuf;

use allot_engine::testing::{self, TestResult};
use allot_engine::workspace;
use allot_project::Project;
use clap::Args;
use serde::Serialize;

use crate::args::{Format, Settings};
use crate::error::{Answer, Error, Result};
use crate::locate;
use crate::open::require_readable;
use crate::output::{self, Table, Text, count, style};
use crate::report::{self, Finding};

const EXAMPLES: &str = "\
Examples:
  allot test policy/
  allot test policy/ --filter 'second pod'

Exit status: 0 all pass, 1 a test fails, 2 the policy could not be read or has no test.";

/// Run the `test` blocks of a policy
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Test {
    /// .allot files, any YAML policy beside them, or folders of them
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,

    /// Run only the tests whose names hold this text
    #[arg(long, value_name = "TEXT")]
    filter: Option<String>,

    /// How to print the result
    #[arg(short, long, value_name = "FORMAT", value_enum, default_value_t)]
    output: Format,

    #[command(flatten)]
    settings: Settings,
}

#[derive(Serialize)]
struct Report {
    tests: Vec<Case>,
    /// How many rows a test could reach, in the namespaces that have tests.
    rows: usize,
    unreached: Vec<Unreached>,
}

#[derive(Serialize)]
struct Case {
    namespace: String,
    name: String,
    passed: bool,
    failure: Option<Finding>,
}

#[derive(Serialize)]
struct Unreached {
    namespace: String,
    table: String,
    row: usize,
    condition: String,
    outcome: String,
    /// `file:line`
    source: Option<String>,
}

impl Test {
    pub fn run(self) -> Result<Answer> {
        let project = self.settings.open(&self.paths)?;
        require_readable(&project)?;
        let Project { db, workspace, .. } = &project;
        let mut results = testing::results(db, *workspace);
        results.retain(|it| it.test.name.contains(self.filter.as_deref().unwrap_or("")));
        if results.is_empty() {
            return Err(match &self.filter {
                Some(text) => Error::new(format!("no test has `{text}` in its name")),
                None => Error::new("there is no test in these files").with_help(
                    "a test stands in a namespace block: test \"name\" { create pod a => allowed }",
                ),
            });
        }
        let report = Report::new(&project, &results)?;
        match self.output {
            Format::Json => output::json(&report)?,
            Format::Text => output::print(&report.to_text(self.filter.is_none()))?,
        }
        Ok(Answer::no_if(report.tests.iter().any(|it| !it.passed)))
    }
}

impl Report {
    fn new(project: &Project, results: &[&TestResult]) -> Result<Report> {
        let Project { db, workspace, .. } = project;
        let mut report = Report { tests: Vec::new(), rows: 0, unreached: Vec::new() };
        let mut by_namespace = BTreeMap::<_, Vec<_>>::new();
        for result @ TestResult { test, failure, .. } in results {
            let failure = report::resolve(project, failure).pop();
            let (namespace, name) = (test.namespace.to_string(), test.name.to_string());
            report.tests.push(Case { namespace, name, passed: failure.is_none(), failure });
            by_namespace.entry(&test.namespace).or_default().push(*result);
        }
        for (namespace, results) in by_namespace {
            let tables = workspace::tables(db, *workspace, namespace.clone());
            // Without an object that the server would refuse, the tests say nothing of the policy.
            if !tables.rejected.is_empty() {
                let findings = workspace::policy_findings(db, *workspace, namespace.clone());
                return Err(
                    report::resolve(project, findings.iter().filter(|it| it.is_error())).into()
                );
            }
            let coverage = testing::coverage(tables, &results);
            report.rows += coverage.rows;
            report.unreached.extend(coverage.unreached.into_iter().map(|it| Unreached {
                namespace: namespace.to_string(),
                table: it.table.to_string(),
                row: it.number,
                source: it.site.and_then(|site| locate::site(project, namespace, &site)),
                condition: it.condition,
                outcome: it.outcome,
            }));
        }
        Ok(report)
    }

    fn to_text(&self, lists_unreached: bool) -> Text {
        let mut text = Text::new();
        for Case { namespace, name, passed, .. } in &self.tests {
            let (style, word) =
                if *passed { (style::GOOD, "ok    ") } else { (style::BAD, "FAILED") };
            text.styled(style, word).line(format_args!("  {namespace}: {name}"));
        }
        let failures: Vec<Finding> =
            self.tests.iter().filter_map(|it| it.failure.clone()).collect();
        text.end_line().append(&report::text::findings(&failures));

        if lists_unreached && !self.unreached.is_empty() {
            let mut table = Table::new(["NAMESPACE", "SOURCE", "WHEN", "THEN"]);
            for Unreached { namespace, condition, outcome, source, .. } in &self.unreached {
                table.row(
                    [namespace, source.as_ref().unwrap_or(&String::new()), condition, outcome]
                        .map(String::clone),
                );
            }
            text.line("No test reached these rows:").append(&table.to_text()).end_line();
        }
        let (tests, failed) = (self.tests.len(), failures.len());
        let reached = self.rows - self.unreached.len();
        let summary = format!(
            "{} of {} passed, reaching {reached} of {}",
            tests - failed,
            count(tests, "test"),
            count(self.rows, "row")
        );
        text.styled(if failed == 0 { style::GOOD } else { style::BAD }, summary).end_line();
        text
    }
}
