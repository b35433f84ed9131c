//! A pod's controller, as far as a drain meets it: what it would put in place of a pod that left.

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;

use smol_str::{SmolStr, format_smolstr};

use crate::admission::Refusal;
use crate::check::{REVISION, Settled, Standing, label_ordinal, new_pod};
use crate::namespace::{Key, Namespace};
use crate::object::{Body, Controller, Kind, Object, Owner, Pod, PodSpec, Strategy, Workload};
use crate::scheduler::PodId;

/// A bare pod has one to itself, which makes nothing.
pub(super) struct Maker {
    pub namespace: usize,
    /// The workload that a person knows it by, if that was given.
    pub shown: Option<Arc<Object>>,
    /// The pods' own controller, if that was given.
    own: Option<Arc<Object>>,
    /// It was not given, and its pods stand in for its template.
    pub is_inferred: bool,
    /// It is no old ReplicaSet of a Deployment.
    is_newest: bool,
    /// One of its pods.
    pub sample: Arc<Object>,
    pub wanted: u64,
    /// The pods that have not finished, by ordinal or else in order of creation.
    pub members: BTreeMap<u64, PodId>,
    /// The pods that left and have no successor yet.
    pub departed: VecDeque<(u64, PodId)>,
    /// Whether a new pod from today's template would turn ready, once any pod has shown it.
    pub turns_ready: Option<bool>,
    /// Why its last pod was not admitted.
    pub refusal: Option<(Refusal, Arc<PodSpec>)>,
    /// What its new pods are named after.
    prefix: SmolStr,
    serial: u64,
}

impl Maker {
    pub fn new(index: usize, settled: &Settled, sample: Arc<Object>) -> Maker {
        let namespace = &settled.namespace;
        let given = |owner: &Owner| {
            namespace.owner(owner)?;
            Some(namespace.get(&Key::new(&owner.kind, &owner.name))?.object.clone())
        };
        let own = sample.meta.controller.as_deref().and_then(given);
        let above = own
            .as_ref()
            .and_then(|it| it.meta.controller.as_deref())
            .filter(|it| it.kind == Kind::DEPLOYMENT);
        let shown = above.and_then(given).or(own.clone());
        let running = settled.workload_of(&sample);
        // The newest ReplicaSet's hash would tell a reader nothing.
        let newest = running.and_then(|it| it.records().last());
        let is_newest = own.as_ref().is_none_or(|own| {
            own.kind != Kind::REPLICA_SET || newest.is_none_or(|it| *it == Key::of(own))
        });
        let named_after = if is_newest { &shown } else { &own };
        Maker {
            prefix: named_after.as_ref().unwrap_or(&sample).meta.name.clone(),
            is_newest,
            namespace: index,
            is_inferred: running.is_some_and(|it| it.standing == Standing::Inferred)
                && own.as_ref().is_some_and(|it| it.meta.uid.is_none()),
            shown,
            own,
            sample,
            wanted: 0,
            members: BTreeMap::new(),
            departed: VecDeque::new(),
            turns_ready: None,
            refusal: None,
            serial: 0,
        }
    }

    /// Called once its members are known. Only a dumped controller's own count can be believed: of a
    /// Deployment that was played, the newest ReplicaSet is owed whatever the Deployment lacks.
    pub fn settle_wanted(&mut self, settled: &Settled) {
        let (Some(own), members) = (&self.own, self.members.len() as u64) else { return };
        let running = settled.workload_of(&self.sample).filter(|_| !self.is_inferred);
        let owed =
            running.filter(|_| self.is_newest).and_then(|it| it.desired?.checked_sub(it.pods()));
        let stated =
            self.workload().and_then(Workload::stated_pods).filter(|_| own.meta.uid.is_some());
        self.wanted = stated.unwrap_or(members + owed.unwrap_or(0));
    }

    pub fn owner(&self) -> Option<&Owner> {
        self.sample.meta.controller.as_deref()
    }

    pub fn workload(&self) -> Option<&Workload> {
        self.own.as_ref()?.as_workload()
    }

    /// `Kind/name`
    pub fn label(&self) -> SmolStr {
        match (&self.shown, self.owner()) {
            (Some(shown), _) => shown.label(),
            (None, Some(owner)) => format_smolstr!("{}/{}", owner.kind.name, owner.name),
            (None, None) => self.sample.label(),
        }
    }

    /// An operator may too, but nothing says what it would make.
    pub fn replaces_pods(&self) -> bool {
        let is_going = self.own.as_ref().is_some_and(|it| it.meta.deletion.is_some());
        !is_going && self.workload().and_then(Workload::stated_pods).is_some()
    }

    pub fn is_short(&self) -> bool {
        self.replaces_pods() && (self.members.len() as u64) < self.wanted
    }

    pub fn has_claim_templates(&self) -> bool {
        let controller = self.workload().map(|it| &it.controller);
        matches!(controller, Some(Controller::StatefulSet { claims, .. }) if !claims.is_empty())
    }

    pub fn has_ordinals(&self) -> bool {
        self.owner().is_some_and(|it| it.kind == Kind::STATEFUL_SET)
    }

    /// Whether it makes a pod only when all those before it are ready.
    pub fn is_ordered(&self) -> bool {
        let controller = self.workload().map(|it| &it.controller);
        self.has_ordinals()
            && !matches!(controller, Some(Controller::StatefulSet { is_parallel: true, .. }))
    }

    /// The place among the members of a pod that exists.
    pub fn slot_of(&mut self, pod: &Object) -> u64 {
        let ordinal = pod.meta.name.rsplit_once('-').and_then(|(_, it)| it.parse().ok());
        ordinal
            .filter(|it| self.has_ordinals() && !self.members.contains_key(it))
            .unwrap_or_else(|| self.next_slot())
    }

    /// The lowest ordinal that has no pod, or else a number that was never used.
    pub fn next_slot(&mut self) -> u64 {
        if !self.has_ordinals() {
            self.serial += 1;
            return self.serial;
        }
        let first = self.first_ordinal();
        let is_dense = self.members.last_key_value().is_some_and(|(last, _)| {
            last.checked_sub(first) == Some(self.members.len() as u64 - 1)
        });
        let from = if is_dense { first + self.members.len() as u64 } else { first };
        (from..).find(|it| !self.members.contains_key(it)).unwrap_or(first)
    }

    fn first_ordinal(&self) -> u64 {
        self.workload().map_or(0, Workload::first_ordinal)
    }

    /// Gives a new pod the name, and any labels, that go with its slot. No real name has a `#`.
    pub fn name_pod(&self, pod: &mut Object, slot: u64) {
        let separator = if self.has_ordinals() { '-' } else { '#' };
        pod.meta.name = format_smolstr!("{}{separator}{slot}", self.prefix);
        if self.has_ordinals() {
            label_ordinal(&mut pod.meta.labels, &self.prefix, slot);
        }
    }

    /// Whether the pod was made from the template that a new one would be made from.
    pub fn is_of_todays_template(&self, pod: &Object) -> bool {
        match self.workload().map(|it| &it.controller) {
            Some(Controller::StatefulSet { update_revision: Some(revision), .. }) => {
                pod.meta.labels.get(REVISION).is_none_or(|it| it == revision)
            }
            _ => true,
        }
    }

    /// Below a StatefulSet's partition, a pod comes back as it was.
    pub fn keeps_old_template(&self, slot: u64) -> bool {
        match self.workload().map(|it| &it.controller) {
            Some(Controller::StatefulSet {
                strategy: Strategy::Rolling { partition, .. }, ..
            }) => slot < self.first_ordinal() + u64::from(partition.unsigned_abs()),
            _ => false,
        }
    }

    /// The request that it would send for `slot`, which `former` had.
    pub fn request(
        &self,
        namespace: &Namespace,
        slot: u64,
        former: Option<&Object>,
    ) -> Option<Object> {
        let mut pod = new_pod(namespace, self.own.as_ref()?)?;
        if let Some(former) = former.filter(|_| self.has_ordinals()) {
            let own = std::mem::replace(&mut pod.meta.labels, former.meta.labels.clone());
            if self.keeps_old_template(slot) {
                let spec =
                    Arc::new(PodSpec { node_name: None, ..PodSpec::clone(&former.as_pod()?.spec) });
                pod.body = Body::Pod(Pod { spec, ..Pod::default() });
            } else {
                own.iter().for_each(|(key, value)| pod.meta.labels.set(key.clone(), value.clone()));
            }
        }
        self.name_pod(&mut pod, slot);
        pod.meta.controller = self.sample.meta.controller.clone();
        Some(pod)
    }
}
