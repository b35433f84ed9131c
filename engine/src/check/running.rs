//! What a controller knows of one workload: its revisions, their pods, and what holds it up.

use std::sync::Arc;

use smol_str::SmolStr;

use super::rolling::{self, Batch};
use crate::admission::Refusal;
use crate::ledger::{Charge, Ledger};
use crate::namespace::{Key, Namespace};
use crate::object::{Field, Kind, Object, PodSpec};

/// A pod owner, or a Pod that has none.
#[derive(Clone, Debug)]
pub struct Running {
    /// With the replicas that it ends up with. An assumed workload has the body of a workload.
    pub object: Arc<Object>,
    pub standing: Standing,
    /// `None` for a DaemonSet whose nodes are not known.
    pub desired: Option<u64>,
    /// The object as it was before the change.
    pub(super) before: Option<Arc<Object>>,
    /// The last manifest, if the server did not store it.
    pub(super) rejected: Option<Arc<Object>>,
    /// Oldest first.
    pub(super) revisions: Vec<Revision>,
    /// The fingerprint of the last template that a StatefulSet rolled out in full.
    pub(super) stable: Option<u64>,
    /// A Deployment's replicas, and those plus its surge, when it last sized its ReplicaSets.
    pub(super) scaled_for: (u64, u64),
    /// Dumped pods that are terminating or finished, and go as soon as the controller moves.
    pub(super) leaving: Vec<Key>,
    pub(super) obstacle: Option<Box<Obstacle>>,
    /// What kept the surge of this change's update from being made.
    pub(super) slowed_by: Option<Box<Obstacle>>,
    /// An old pod that is not ready, and that a StatefulSet will not pass.
    pub(super) waits_for: Option<SmolStr>,
}

/// Where a workload comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// A dump has its pods or its ReplicaSets and lacks it, so it is made up from those.
    Inferred,
    Dumped,
    /// A plain manifest among what exists.
    Existing,
    /// The change has it, or scales it.
    Applied,
}

/// One template that a workload has had.
#[derive(Clone, Debug)]
pub(super) struct Revision {
    pub fingerprint: u64,
    /// The pods' owner, with this template.
    pub owner: Arc<Object>,
    /// The ReplicaSet, ControllerRevision or Job that stands for it.
    pub record: Option<Key>,
    /// A ReplicaSet's replicas.
    pub target: u64,
    pub groups: Vec<PodGroup>,
}

/// The live pods of one entry of the namespace.
#[derive(Clone, Debug)]
pub struct PodGroup {
    pub key: Key,
    pub pods: u64,
    /// In a StatefulSet, that of the first pod.
    pub ordinal: u64,
    pub(super) health: Health,
    /// The entries of the claims that go with the pods.
    pub(super) claims: Vec<Key>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Health {
    Ready,
    /// As a dump found it.
    Unready,
    /// It cannot start, since a claim of its own was refused.
    Stalled,
}

/// A request of a controller that is refused.
#[derive(Clone, Debug)]
pub(super) struct Obstacle {
    pub made: Made,
    pub refusal: Refusal,
    /// What one more would use. Empty if room is not what it lacks.
    pub charge: Charge,
    /// The usage at the refusal.
    pub ledger: Ledger,
    pub fitting: u64,
    pub wanted: u64,
}

#[derive(Clone, Debug)]
pub(super) enum Made {
    /// With their sidecars, and before any default.
    Pods(Arc<PodSpec>),
    Claims(Field),
    Helper(Kind),
}

/// Where a [`Batch`] is: its revision, and its group unless the pods are missing.
pub(super) type Seat = (usize, Option<usize>);

impl Running {
    pub(super) fn new(object: Arc<Object>, standing: Standing) -> Running {
        Running {
            object,
            standing,
            desired: None,
            before: None,
            rejected: None,
            revisions: Vec::new(),
            stable: None,
            scaled_for: (0, 0),
            leaving: Vec::new(),
            obstacle: None,
            slowed_by: None,
            waits_for: None,
        }
    }

    pub fn groups(&self) -> impl Iterator<Item = &PodGroup> {
        self.revisions.iter().flat_map(|it| &it.groups)
    }

    /// The entries of its ReplicaSets, ControllerRevisions or Jobs, oldest first.
    pub fn records(&self) -> impl Iterator<Item = &Key> {
        self.revisions.iter().filter_map(|it| it.record.as_ref())
    }

    pub fn pods(&self) -> u64 {
        self.revisions.iter().map(Revision::pods).sum()
    }

    /// How many of the pods have the latest template.
    pub fn updated(&self) -> u64 {
        let latest = self.fingerprint();
        self.revisions.iter().filter(|it| it.fingerprint == latest).map(Revision::pods).sum()
    }

    /// Whether it has exactly the pods that it wants, all of the latest template.
    pub fn is_complete(&self) -> bool {
        self.desired == Some(self.pods())
            && self.pods() == self.updated()
            && self.groups().all(|it| it.health != Health::Stalled)
    }

    pub(super) fn fingerprint(&self) -> u64 {
        self.object.as_workload().map_or(0, |it| it.template.fingerprint)
    }

    /// The revision of the present template, if there is one yet.
    pub(super) fn latest(&self) -> Option<usize> {
        self.revisions.iter().rposition(|it| it.fingerprint == self.fingerprint())
    }

    /// The pods of every revision but `kept`, in the order in which a rollout removes them: the
    /// missing and the unready, then the others, and the oldest revision's first.
    pub(super) fn old_pods(&self, kept: Option<usize>) -> Vec<Seat> {
        let old = || self.revisions.iter().enumerate().filter(|it| Some(it.0) != kept);
        let groups = |at: usize, is_ready: bool| {
            let all = self.revisions[at].groups.iter().enumerate().rev();
            all.filter(move |it| (it.1.health == Health::Ready) == is_ready)
                .map(move |it| (at, Some(it.0)))
        };
        let unhealthy = old().flat_map(|(at, revision)| {
            (revision.missing() > 0).then_some((at, None)).into_iter().chain(groups(at, false))
        });
        unhealthy.chain(old().flat_map(|(at, _)| groups(at, true))).collect()
    }

    pub(super) fn batch(&self, namespace: &Namespace, (revision, group): Seat) -> Batch {
        let revision = &self.revisions[revision];
        let Some(group) = group.map(|it| &revision.groups[it]) else {
            return Batch { charge: Charge::default(), pods: revision.missing() };
        };
        let charge = |key| namespace.get(key).map(|it| it.charge()).unwrap_or_default();
        let mut each = charge(&group.key);
        for claim in &group.claims {
            each = rolling::total([&each, &charge(claim)]);
        }
        Batch { charge: each, pods: group.pods }
    }
}

impl Revision {
    pub fn new(fingerprint: u64, owner: Arc<Object>, record: Option<Key>) -> Revision {
        Revision { fingerprint, owner, record, target: 0, groups: Vec::new() }
    }

    pub fn pods(&self) -> u64 {
        self.groups.iter().map(|it| it.pods).sum()
    }

    pub fn missing(&self) -> u64 {
        self.target.saturating_sub(self.pods())
    }
}

impl PodGroup {
    pub(super) fn new(key: Key, pods: u64, health: Health) -> PodGroup {
        PodGroup { key, pods, ordinal: 0, health, claims: Vec::new() }
    }
}

impl Obstacle {
    /// Why one more of something that was admitted so far cannot be made, if it cannot.
    pub fn of(
        namespace: &Namespace,
        ledger: &Ledger,
        made: &Made,
        admitted: Result<&Charge, &Refusal>,
    ) -> Option<Box<Obstacle>> {
        let (refusal, charge) = match admitted {
            Ok(charge) => (ledger.check(namespace.tables(), charge).err()?, charge.clone()),
            Err(refusal) => (refusal.clone(), Charge::default()),
        };
        let (made, ledger) = (made.clone(), ledger.clone());
        Some(Box::new(Obstacle { made, refusal, charge, ledger, fitting: 0, wanted: 1 }))
    }

    pub fn is_for_claims(&self) -> bool {
        matches!(self.made, Made::Claims(Field::ClaimTemplate(_)))
    }

    pub fn lacks_room(&self) -> bool {
        matches!(self.refusal, Refusal::Exceeded(_))
    }
}
