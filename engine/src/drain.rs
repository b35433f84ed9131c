//! `kubectl drain`, played against a settled cluster.
//!
//! A drain never waits for a replacement. One matters only because, once it is ready, it refills
//! the budget that holds the next pod back. So a node is drained in rounds: every pod that may go
//! goes, the controllers and the scheduler do all that they can, and the rest are tried again.

mod blockers;
mod causes;
mod cluster;
mod filters;
mod load;
mod maker;
mod report;
mod selector;

use std::fmt;
use std::sync::Arc;

use allot_lang::diagnostic::near_spelling;
use allot_lang::policy::Selector;
use indexmap::IndexSet;
use smol_str::SmolStr;

pub use filters::Objection;
pub use report::{Blocker, Cause, Fate, NodeReport, Outcome, PodRow, Replacement, Report};
pub use selector::parse_selector;

use crate::check::Settled;
use crate::object::Object;
use crate::placement::matches;
use crate::scheduler::{NodeId, PodId, Scheduler};
use cluster::Cluster;
use filters::Verdict;

/// kubectl's flags, and `--each`.
#[derive(Clone, Debug, Default)]
pub struct Options {
    pub nodes: Nodes,
    pub ignores_daemon_sets: bool,
    pub deletes_empty_dirs: bool,
    pub is_forced: bool,
    /// Pods are deleted, which no budget has a say in.
    pub disables_eviction: bool,
    pub pod_selector: Option<Selector>,
    pub order: Order,
}

#[derive(Clone, Debug, Default)]
pub enum Nodes {
    #[default]
    All,
    Named(Vec<String>),
    Selected(Selector),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Order {
    /// As kubectl does: all are cordoned before the first eviction.
    #[default]
    Together,
    /// Each is cordoned in its turn, and uncordoned afterwards.
    Each,
    EachKeptCordoned,
}

/// Why the question has no answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unanswerable {
    NoNodes,
    UnknownNode { name: String, near: Option<SmolStr> },
    NoneSelected,
    TooManyPods,
}

impl fmt::Display for Unanswerable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Unanswerable::NoNodes => f.write_str("the cluster that was given has no Node"),
            Unanswerable::UnknownNode { name, .. } => write!(f, "there is no node `{name}`"),
            Unanswerable::NoneSelected => f.write_str("no node matches the selector"),
            Unanswerable::TooManyPods => {
                write!(
                    f,
                    "the workloads have more than {} pods, more than any cluster holds",
                    load::MOST_PODS
                )
            }
        }
    }
}

/// Pods that are on no node yet are scheduled first.
pub fn drain(
    nodes: &[Arc<Object>],
    namespaces: Vec<Settled>,
    options: &Options,
) -> Result<Report, Unanswerable> {
    let scheduler = Scheduler::new(nodes);
    let chosen = choose(&scheduler, &options.nodes)?;
    let mut cluster = Cluster::load(scheduler, namespaces)?;
    if options.order == Order::Together {
        chosen.iter().for_each(|node| cluster.scheduler.set_cordoned(*node, true));
    }
    let mut reports = Vec::new();
    for node in chosen {
        cluster.scheduler.set_cordoned(node, true);
        reports.push(drain_node(&mut cluster, node, options));
    }
    Ok(Report { nodes: reports, notes: cluster.notes.into_iter().collect() })
}

fn choose(scheduler: &Scheduler, nodes: &Nodes) -> Result<IndexSet<NodeId>, Unanswerable> {
    let hosts = scheduler.hosts();
    let find = |name: &String| {
        let bare = ["node/", "nodes/"].iter().find_map(|it| name.strip_prefix(it)).unwrap_or(name);
        scheduler.node_named(bare).ok_or_else(|| Unanswerable::UnknownNode {
            name: bare.to_owned(),
            near: near_spelling(bare, hosts.iter().map(|it| it.name())).cloned(),
        })
    };
    match nodes {
        _ if hosts.is_empty() => Err(Unanswerable::NoNodes),
        Nodes::All => Ok((0..hosts.len()).collect()),
        Nodes::Named(names) => names.iter().map(find).collect(),
        Nodes::Selected(selector) => {
            let selected: IndexSet<_> = (0..hosts.len())
                .filter(|it| matches(selector, &hosts[*it].object.meta.labels))
                .collect();
            if selected.is_empty() { Err(Unanswerable::NoneSelected) } else { Ok(selected) }
        }
    }
}

fn drain_node(cluster: &mut Cluster, node: NodeId, options: &Options) -> NodeReport {
    let judge = |pod: PodId| Some((pod, filters::judge(&cluster.pods[pod].object, options)?));
    let verdicts: Vec<(PodId, Verdict)> = cluster.pods_on(node).filter_map(judge).collect();
    let objections = filters::objections(cluster, &verdicts);
    let leaving: Vec<PodId> =
        verdicts.iter().filter(|it| it.1 == Verdict::Leaves).map(|it| it.0).collect();
    let blockers = if objections.is_empty() {
        let staying = evict_all(cluster, leaving.clone(), options);
        blockers::explain(cluster, &staying)
    } else {
        objections
    };
    let is_refused = verdicts.iter().any(|it| matches!(it.1, Verdict::Objects(_)));
    let row = |&(pod, verdict): &(PodId, Verdict)| {
        let object = &cluster.pods[pod].object;
        let fate = match verdict {
            Verdict::Stays(reason) => Fate::Ignored(reason),
            Verdict::Objects(objection) => Fate::Refused(objection),
            Verdict::Leaves if cluster.pods[pod].is_gone => Fate::Left(cluster.replacement_of(pod)),
            Verdict::Leaves if is_refused => Fate::Untouched,
            Verdict::Leaves => Fate::Blocked,
        };
        PodRow {
            namespace: cluster.namespace_of(pod).name.clone(),
            name: object.meta.name.clone(),
            owner: object.meta.controller.is_some().then(|| cluster.maker_of(pod).label()),
            counts_as_remaining: !matches!(fate, Fate::Left(_))
                && !filters::belongs_to_its_node(object),
            fate,
        }
    };
    let pods = verdicts.iter().map(row).collect();
    let mut shortfalls = causes::shortfalls(cluster, &leaving, &blockers);
    if options.order == Order::Each {
        cluster.scheduler.set_cordoned(node, false);
        cluster.settle();
        let lasting = causes::shortfalls(cluster, &leaving, &[]);
        for cause in &mut shortfalls {
            if !lasting
                .iter()
                .any(|it| (&it.namespace, &it.object) == (&cause.namespace, &cause.object))
            {
                cause.details.push("that lasts until this node is uncordoned".to_owned());
            }
        }
    }
    NodeReport {
        name: cluster.scheduler.hosts()[node].name().clone(),
        outcome: match (is_refused, blockers.is_empty()) {
            (true, _) => Outcome::Refused,
            (false, false) => Outcome::Blocked,
            (false, true) => Outcome::Drained,
        },
        pods,
        blockers,
        shortfalls,
    }
}

/// Returns the pods that are still there when nothing more can happen.
fn evict_all(cluster: &mut Cluster, mut staying: Vec<PodId>, options: &Options) -> Vec<PodId> {
    loop {
        // The evictions of a round are made at once, so each pod is only terminating, and still
        // counts for its budget's scale, when the next is asked for.
        let granted: Vec<PodId> = (staying.iter().copied())
            .filter(|pod| cluster.terminate(*pod, options.disables_eviction))
            .collect();
        granted.iter().for_each(|pod| cluster.finish_terminating(*pod));
        if granted.is_empty() {
            return staying;
        }
        cluster.settle();
        staying.retain(|pod| !cluster.pods[*pod].is_gone);
    }
}
