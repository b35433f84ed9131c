//! JUnit XML: a suite for each namespace, with a case for each finding and each clean workload.

use std::collections::{BTreeMap, BTreeSet};

use super::{Finding, Outcome, Report, summary};
use crate::output::printable;

#[derive(Default)]
struct Suite {
    cases: Vec<String>,
    failures: usize,
}

pub(super) fn document(report: &Report) -> String {
    let is_unreadable = report.outcome == Outcome::Unreadable;
    let (element, attribute) =
        if is_unreadable { ("error", "errors") } else { ("failure", "failures") };
    let mut suites = BTreeMap::<&str, Suite>::new();
    let mut names = BTreeMap::<_, usize>::new();
    for finding in &report.findings {
        let namespace = finding.namespace.as_deref().unwrap_or("allot");
        let suite = suites.entry(namespace).or_default();
        let body = match (report.fails(finding), escaped(&finding.paragraph())) {
            (true, details) => {
                suite.failures += 1;
                let (code, message) = (finding.code_name(), quoted(&finding.message));
                format!("<{element} type=\"{code}\" message={message}>{details}</{element}>")
            }
            (false, details) => format!("<system-out>{details}</system-out>"),
        };
        // Some readers keep only one of the cases that share a name.
        let name = name(finding);
        let name =
            match *names.entry((namespace, name.clone())).and_modify(|it| *it += 1).or_insert(1) {
                1 => name,
                repeat => format!("{name} ({repeat})"),
            };
        let file = finding.file_on_disk().map(|it| format!(" file={}", quoted(it)));
        let line = finding.line.filter(|_| file.is_some()).map(|it| format!(" line=\"{it}\""));
        let place = file.unwrap_or_default() + &line.unwrap_or_default();
        suite.cases.push(format!("<testcase {}{place}>{body}</testcase>", case(namespace, &name)));
    }

    let at_fault: BTreeSet<_> =
        report.findings.iter().map(|it| (it.namespace.as_deref(), it.object.as_deref())).collect();
    for workload in &report.workloads {
        if !at_fault.contains(&(Some(&workload.namespace), Some(&workload.object))) {
            let case = format!("<testcase {}/>", case(&workload.namespace, &workload.object));
            suites.entry(&workload.namespace).or_default().cases.push(case);
        }
    }
    if suites.is_empty() {
        // A report with no case counts as a broken run in some readers.
        let checked = escaped(&summary::sentences(report).join("\n"));
        let case = case("allot", "policy");
        let case = format!("<testcase {case}><system-out>{checked}</system-out></testcase>");
        suites.entry("allot").or_default().cases.push(case);
    }

    let counts =
        |tests: usize, failures: usize| format!("tests=\"{tests}\" {attribute}=\"{failures}\"");
    let tests = suites.values().map(|it| it.cases.len()).sum();
    let totals = counts(tests, suites.values().map(|it| it.failures).sum());
    let mut xml = format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"allot\" {totals}>\n"
    );
    for (name, Suite { cases, failures }) in suites {
        xml += &format!("  <testsuite name={} {}>\n", quoted(name), counts(cases.len(), failures));
        xml.extend(cases.iter().map(|case| format!("    {case}\n")));
        xml += "  </testsuite>\n";
    }
    xml + "</testsuites>\n"
}

fn name(finding: &Finding) -> String {
    match finding.object.as_ref().or(finding.file.as_ref()) {
        Some(subject) => format!("{subject}: {}", finding.code_name()),
        None => finding.code_name().to_owned(),
    }
}

fn case(namespace: &str, name: &str) -> String {
    format!("classname={} name={}", quoted(namespace), quoted(name))
}

fn quoted(text: &str) -> String {
    format!("\"{}\"", escaped(&printable(text)).replace('"', "&quot;"))
}

/// `text` has no control character but line ends.
fn escaped(text: &str) -> String {
    let text = text.replace(['\u{FFFE}', '\u{FFFF}'], "\u{FFFD}");
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
