//! What kubectl makes of each pod before it evicts any.

use std::collections::BTreeMap;

use super::cluster::Cluster;
use super::{Blocker, Options};
use crate::object::{Kind, Object};
use crate::placement::matches;
use crate::scheduler::PodId;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Verdict {
    Leaves,
    Stays(&'static str),
    Objects(Objection),
}

/// A kind of pod that kubectl does not drain without a flag.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Objection {
    DaemonSet,
    LocalStorage,
    NoController,
}

impl Objection {
    pub fn flag(self) -> &'static str {
        match self {
            Objection::DaemonSet => "--ignore-daemonsets",
            Objection::LocalStorage => "--delete-emptydir-data",
            Objection::NoController => "--force",
        }
    }

    /// What such pods are, what the flag does to them, and kubectl's own words.
    fn words(self) -> [&'static str; 3] {
        match self {
            Objection::DaemonSet => [
                "pods of a DaemonSet",
                "they stay on the node",
                "DaemonSet-managed Pods (use --ignore-daemonsets to ignore)",
            ],
            Objection::LocalStorage => [
                "pods with an emptyDir volume",
                "the data in it is lost",
                "Pods with local storage (use --delete-emptydir-data to override)",
            ],
            Objection::NoController => [
                "pods that have no controller",
                "nothing will replace them",
                "cannot delete Pods that declare no controller (use --force to override)",
            ],
        }
    }
}

/// `None` for a pod that `--pod-selector` leaves out.
pub(super) fn judge(object: &Object, options: &Options) -> Option<Verdict> {
    let pod = object.as_pod()?;
    if options.pod_selector.as_ref().is_some_and(|it| !matches(it, &object.meta.labels)) {
        return None;
    }
    let is_live = !pod.status.phase.is_finished();
    Some(if is_live && is_daemon(object) {
        if options.ignores_daemon_sets {
            Verdict::Stays("DaemonSet pod")
        } else {
            Verdict::Objects(Objection::DaemonSet)
        }
    } else if object.meta.is_mirror() {
        Verdict::Stays("mirror pod")
    } else if is_live && pod.spec.has_empty_dir && !options.deletes_empty_dirs {
        Verdict::Objects(Objection::LocalStorage)
    } else if is_live && object.meta.controller.is_none() && !options.is_forced {
        Verdict::Objects(Objection::NoController)
    } else {
        Verdict::Leaves
    })
}

/// No drain is meant to move such a pod.
pub(super) fn belongs_to_its_node(object: &Object) -> bool {
    is_daemon(object) || object.meta.is_mirror()
}

fn is_daemon(object: &Object) -> bool {
    object.meta.controller.as_ref().is_some_and(|it| it.kind.name == Kind::DAEMON_SET.name)
}

pub(super) fn objections(cluster: &Cluster, verdicts: &[(PodId, Verdict)]) -> Vec<Blocker> {
    let mut offenders = BTreeMap::<Objection, Vec<String>>::new();
    for (pod, verdict) in verdicts {
        if let Verdict::Objects(objection) = verdict {
            offenders.entry(*objection).or_default().push(cluster.full_name(*pod));
        }
    }
    let blocker = |(objection, pods): (Objection, Vec<String>)| {
        let [kind, consequence, kubectl] = objection.words();
        Blocker {
            message: format!("kubectl refuses a node with {kind}"),
            server: Some(format!("cannot delete {kubectl}: {}", pods.join(", "))),
            help: format!("pass {}: {consequence}", objection.flag()),
            pods,
            ..Blocker::default()
        }
    };
    offenders.into_iter().map(blocker).collect()
}
