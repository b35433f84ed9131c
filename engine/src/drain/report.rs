//! How a drain ends.

use allot_lang::policy::Site;
use smol_str::SmolStr;

use super::Objection;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    /// In the order that they were drained.
    pub nodes: Vec<NodeReport>,
    /// What was assumed, or not modelled.
    pub notes: Vec<String>,
}

impl Report {
    /// The worst of any node.
    pub fn outcome(&self) -> Outcome {
        self.nodes.iter().map(|it| it.outcome).max().unwrap_or(Outcome::Drained)
    }

    pub fn remaining(&self) -> usize {
        self.nodes.iter().map(NodeReport::remaining).sum()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outcome {
    Drained,
    /// kubectl would wait until its timeout.
    Blocked,
    /// kubectl would evict nothing, for want of a flag.
    Refused,
}

impl Outcome {
    pub fn as_str(self) -> &'static str {
        match self {
            Outcome::Drained => "drained",
            Outcome::Blocked => "blocked",
            Outcome::Refused => "refused",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NodeReport {
    pub name: SmolStr,
    pub outcome: Outcome,
    pub pods: Vec<PodRow>,
    pub blockers: Vec<Blocker>,
    /// The workloads that lost a pod and got no ready one for it, though that blocks nothing.
    pub shortfalls: Vec<Cause>,
}

impl NodeReport {
    /// The pods that were to leave and did not.
    pub fn remaining(&self) -> usize {
        self.pods.iter().filter(|it| it.counts_as_remaining).count()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PodRow {
    pub namespace: SmolStr,
    pub name: SmolStr,
    /// `Kind/name`
    pub owner: Option<SmolStr>,
    pub fate: Fate,
    pub(super) counts_as_remaining: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fate {
    Left(Replacement),
    Blocked,
    /// It makes kubectl refuse the node.
    Refused(Objection),
    /// Another pod does.
    Untouched,
    /// kubectl leaves it there, being this kind of pod.
    Ignored(&'static str),
}

impl Fate {
    pub fn as_str(&self) -> &'static str {
        match self {
            Fate::Left(_) => "leaves",
            Fate::Blocked => "blocked",
            Fate::Refused(_) => "refused",
            Fate::Untouched => "untouched",
            Fate::Ignored(_) => "ignored",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Replacement {
    Ready {
        node: SmolStr,
    },
    Unready {
        node: SmolStr,
    },
    Pending,
    /// Its controller cannot make one now.
    Missing,
    /// Nothing would make one.
    None,
}

/// Why some pods of a node stay.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Blocker {
    pub message: String,
    /// `namespace/name`
    pub pods: Vec<String>,
    pub namespace: Option<SmolStr>,
    pub budgets: Vec<Site>,
    /// What kubectl would print.
    pub server: Option<String>,
    /// Why the budget is not refilled.
    pub causes: Vec<Cause>,
    pub help: String,
}

/// Why a workload has fewer ready pods than it wants.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Cause {
    /// `quota`, `limits`, `no-node`, `unready` or `no-controller`.
    pub kind: &'static str,
    pub namespace: SmolStr,
    /// `Kind/name`
    pub object: SmolStr,
    pub message: String,
    pub details: Vec<String>,
    /// The part of the policy that refuses its pods.
    pub site: Option<Site>,
    pub help: Option<String>,
}
