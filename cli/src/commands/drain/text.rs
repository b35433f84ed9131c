//! A drain for a terminal: each node, its pods, and what holds them.

use allot_engine::drain::{Blocker, Cause, Fate, NodeReport, Outcome, PodRow, Replacement, Report};
use allot_lang::policy::Site;
use allot_project::Project;
use anstyle::Style;

use crate::locate;
use crate::output::{Table, Text, count, style};

/// Of more nodes than this, only the pods that stay are listed.
const FEW_NODES: usize = 10;
const MOST_NOTES: usize = 20;

pub fn report(project: &Project, report: &Report) -> Text {
    let mut text = Text::new();
    let lists_all = report.nodes.len() <= FEW_NODES;
    let mut was_long = false;
    for node in &report.nodes {
        let body = body(project, node, lists_all);
        if !text.is_empty() && (was_long || !body.is_empty()) {
            text.end_line();
        }
        was_long = !body.is_empty();
        text.styled(style::BOLD, &node.name)
            .plain(": ")
            .styled(color(node.outcome).bold(), node.outcome.as_str());
        let left = node.pods.iter().filter(|it| matches!(it.fate, Fate::Left(_))).count();
        match node.remaining() {
            0 => text.line(format!(" of {}", count(left, "pod"))),
            remaining => text.line(format!(", {} cannot leave", count(remaining, "pod"))),
        };
        text.append(&body);
    }
    if !report.notes.is_empty() {
        text.end_line();
    }
    for note in report.notes.iter().take(MOST_NOTES) {
        text.paragraph(0, (style::ASIDE, "note: "), note);
    }
    if let Some(more @ 1..) = report.notes.len().checked_sub(MOST_NOTES) {
        text.paragraph(0, (style::ASIDE, "note: "), &format!("-o json has {more} more"));
    }
    let drained = report.nodes.iter().filter(|it| it.outcome == Outcome::Drained).count();
    let verdict = format!("{drained} of {} drained", count(report.nodes.len(), "node"));
    text.end_line().styled(color(report.outcome()).bold(), verdict);
    match report.remaining() {
        0 => text.line("."),
        remaining => text.line(format!("; {} cannot leave.", count(remaining, "pod"))),
    };
    text
}

fn color(outcome: Outcome) -> Style {
    if outcome == Outcome::Drained { style::GOOD } else { style::BAD }
}

fn body(project: &Project, node: &NodeReport, lists_all: bool) -> Text {
    let mut table = Table::without_headings();
    let is_listed =
        |pod: &&PodRow| lists_all || matches!(pod.fate, Fate::Blocked | Fate::Refused(_));
    for pod in node.pods.iter().filter(is_listed) {
        let name = format!("{}/{}", pod.namespace, pod.name);
        let (color, remark) = remark(node, pod, &name);
        table.styled_row([
            (style::PLAIN, String::new()),
            (color, pod.fate.as_str().to_owned()),
            (style::PLAIN, name),
            (style::PLAIN, remark),
        ]);
    }
    let mut text = table.to_text();
    node.blockers.iter().for_each(|it| blocker(text.end_line(), project, it));
    for shortfall in &node.shortfalls {
        cause(text.end_line(), project, 2, (style::DOUBTFUL, "warning: "), shortfall);
    }
    text
}

fn remark(node: &NodeReport, pod: &PodRow, name: &String) -> (Style, String) {
    match &pod.fate {
        Fate::Left(Replacement::Ready { node }) => (style::GOOD, format!("replaced on {node}")),
        Fate::Left(Replacement::Unready { node }) => {
            (style::DOUBTFUL, format!("replaced on {node}, not ready"))
        }
        Fate::Left(Replacement::Pending) => {
            (style::DOUBTFUL, "its replacement is Pending".to_owned())
        }
        Fate::Left(Replacement::Missing) => {
            (style::DOUBTFUL, "no replacement is created".to_owned())
        }
        Fate::Left(Replacement::None) => (style::GOOD, "not replaced".to_owned()),
        Fate::Blocked => {
            let holding = node.blockers.iter().filter(|it| it.pods.contains(name));
            let budgets: Vec<&str> =
                holding.flat_map(|it| &it.budgets).map(|it| it.name.as_str()).collect();
            (
                style::BAD,
                if budgets.is_empty() {
                    "by a finalizer".to_owned()
                } else {
                    format!("by budget {}", budgets.join(", "))
                },
            )
        }
        Fate::Refused(objection) => (style::BAD, format!("needs {}", objection.flag())),
        Fate::Untouched => (style::DIM, String::new()),
        Fate::Ignored(kind) => (style::DIM, (*kind).to_owned()),
    }
}

fn blocker(text: &mut Text, project: &Project, blocker: &Blocker) {
    let namespace = blocker.namespace.as_deref().unwrap_or_default();
    text.paragraph(
        2,
        (style::BAD, "error: "),
        &placed(project, namespace, &blocker.message, &blocker.budgets),
    );
    blocker.causes.iter().for_each(|it| cause(text, project, 4, (style::BOLD, "because "), it));
    text.paragraph(4, (style::ASIDE, "help: "), &blocker.help);
}

fn cause(text: &mut Text, project: &Project, indent: usize, title: (Style, &str), cause: &Cause) {
    text.paragraph(
        indent,
        title,
        &placed(project, &cause.namespace, &cause.message, cause.site.as_slice()),
    );
    for detail in &cause.details {
        text.paragraph(indent + 2, (style::DIM, "- "), detail);
    }
    if let Some(help) = &cause.help {
        text.paragraph(indent.max(4), (style::ASIDE, "help: "), help);
    }
}

fn placed(project: &Project, namespace: &str, message: &str, sites: &[Site]) -> String {
    let places: Vec<String> =
        sites.iter().filter_map(|it| locate::site(project, namespace, it)).collect();
    if places.is_empty() {
        message.to_owned()
    } else {
        format!("{message} ({})", places.join(", "))
    }
}
