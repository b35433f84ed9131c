//! `allot drain -o json`. The fields are its keys, and so are kept for good.

use allot_engine::drain::{self, Fate, Replacement};
use allot_project::Project;
use serde::Serialize;

use crate::locate;

#[derive(Serialize)]
pub struct Report<'a> {
    outcome: &'static str,
    remaining: usize,
    nodes: Vec<Node<'a>>,
    notes: &'a [String],
}

#[derive(Serialize)]
struct Node<'a> {
    name: &'a str,
    outcome: &'static str,
    remaining: usize,
    pods: Vec<Pod<'a>>,
    blockers: Vec<Blocker<'a>>,
    shortfalls: Vec<Cause<'a>>,
}

#[derive(Serialize)]
struct Pod<'a> {
    namespace: &'a str,
    name: &'a str,
    owner: Option<&'a str>,
    fate: &'static str,
    replacement: Option<&'static str>,
    replacement_node: Option<&'a str>,
}

#[derive(Serialize)]
struct Blocker<'a> {
    message: &'a str,
    pods: &'a [String],
    namespace: Option<&'a str>,
    budgets: Vec<&'a str>,
    server: Option<&'a str>,
    causes: Vec<Cause<'a>>,
    help: &'a str,
}

#[derive(Serialize)]
struct Cause<'a> {
    kind: &'static str,
    namespace: &'a str,
    object: &'a str,
    message: &'a str,
    details: &'a [String],
    at: Option<String>,
    help: Option<&'a str>,
}

pub fn report<'a>(project: &Project, report: &'a drain::Report) -> Report<'a> {
    let cause = |it: &'a drain::Cause| Cause {
        kind: it.kind,
        namespace: &it.namespace,
        object: &it.object,
        message: &it.message,
        details: &it.details,
        at: it.site.as_ref().and_then(|site| locate::site(project, &it.namespace, site)),
        help: it.help.as_deref(),
    };
    let blocker = |it: &'a drain::Blocker| Blocker {
        message: &it.message,
        pods: &it.pods,
        namespace: it.namespace.as_deref(),
        budgets: it.budgets.iter().map(|site| site.name.as_str()).collect(),
        server: it.server.as_deref(),
        causes: it.causes.iter().map(cause).collect(),
        help: &it.help,
    };
    let node = |it: &'a drain::NodeReport| Node {
        name: &it.name,
        outcome: it.outcome.as_str(),
        remaining: it.remaining(),
        pods: it.pods.iter().map(pod).collect(),
        blockers: it.blockers.iter().map(blocker).collect(),
        shortfalls: it.shortfalls.iter().map(cause).collect(),
    };
    Report {
        outcome: report.outcome().as_str(),
        remaining: report.remaining(),
        nodes: report.nodes.iter().map(node).collect(),
        notes: &report.notes,
    }
}

fn pod(row: &drain::PodRow) -> Pod<'_> {
    let (replacement, replacement_node) = match &row.fate {
        Fate::Left(Replacement::Ready { node }) => (Some("ready"), Some(node.as_str())),
        Fate::Left(Replacement::Unready { node }) => (Some("unready"), Some(node.as_str())),
        Fate::Left(Replacement::Pending) => (Some("pending"), None),
        Fate::Left(Replacement::Missing) => (Some("missing"), None),
        _ => (None, None),
    };
    let owner = row.owner.as_deref();
    Pod {
        namespace: &row.namespace,
        name: &row.name,
        owner,
        fate: row.fate.as_str(),
        replacement,
        replacement_node,
    }
}
