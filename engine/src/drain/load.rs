//! From settled namespaces to pods on nodes.

use std::sync::Arc;

use allot_lang::Labels;
use indexmap::IndexMap;
use rustc_hash::FxHashMap;

use super::Unanswerable;
use super::cluster::Cluster;
use super::maker::Maker;
use crate::check::{Settled, is_played};
use crate::facts::NAME_LABEL;
use crate::namespace::{Entry, Key, Namespace};
use crate::object::{Body, Kind, Object, Phase, PodStatus};
use crate::placement;
use crate::scheduler::{Home, PodId, Scheduler};

/// Twice what Kubernetes supports.
pub(super) const MOST_PODS: usize = 300_000;

impl Cluster {
    pub fn load(scheduler: Scheduler, namespaces: Vec<Settled>) -> Result<Cluster, Unanswerable> {
        let entries = namespaces.iter().flat_map(|it| pod_entries(&it.namespace));
        if entries.fold(0, |pods: u64, it| pods.saturating_add(it.copies)) > MOST_PODS as u64 {
            return Err(Unanswerable::TooManyPods);
        }
        let mut cluster = Cluster {
            residents: vec![Default::default(); scheduler.hosts().len()],
            scheduler,
            namespaces: Vec::new(),
            homes: Vec::new(),
            pods: Vec::new(),
            makers: Vec::new(),
            guarded: FxHashMap::default(),
            pending: Vec::new(),
            stirred: Default::default(),
            starved: FxHashMap::default(),
            notes: Default::default(),
        };
        let mut found_pending = Vec::new();
        for settled in namespaces {
            cluster.load_namespace(&settled, &mut found_pending);
        }
        cluster.note_gaps();
        // A pod that the real scheduler left out, though it would fit, is held by something else.
        found_pending.retain(|pod| cluster.scheduler.find(*pod).is_none());
        cluster.pending.extend(found_pending);
        for pod in 0..cluster.pods.len() {
            if cluster.pods[pod].object.meta.deletion.is_some() && !cluster.is_held(pod) {
                cluster.finish_terminating(pod);
                cluster.pods[pod].node = None;
            }
        }
        cluster
            .stirred
            .extend((0..cluster.makers.len()).filter(|it| cluster.makers[*it].is_short()));
        cluster.settle();
        Ok(cluster)
    }

    fn load_namespace(&mut self, settled: &Settled, found_pending: &mut Vec<PodId>) {
        let (index, namespace) = (self.namespaces.len(), &settled.namespace);
        let mut labels: Labels = namespace.labels.clone().unwrap_or_default();
        labels.set(NAME_LABEL.into(), namespace.name.clone());
        self.homes.push(Arc::new(Home { name: namespace.name.clone(), labels }));
        self.namespaces.push(namespace.clone());

        let mut by_owner = IndexMap::<Key, Vec<&Entry>>::new();
        for entry in pod_entries(namespace) {
            let owner = entry.object.meta.controller.as_deref();
            let key =
                owner.map_or_else(|| Key::of(&entry.object), |it| Key::new(&it.kind, &it.name));
            by_owner.entry(key).or_default().push(entry);
            if is_played(&entry.object) {
                self.namespaces[index].remove(&Key::of(&entry.object));
            }
        }
        for entries in by_owner.values() {
            let maker = self.makers.len();
            self.makers.push(Maker::new(index, settled, entries[0].object.clone()));
            for entry in entries {
                match is_played(&entry.object) {
                    true => self.load_played(maker, entry),
                    false => self.load_given(maker, entry.object.clone(), found_pending),
                }
            }
            self.makers[maker].settle_wanted(settled);
        }
    }

    /// Gives each pod of the entry a name, and a node if it is a DaemonSet's.
    fn load_played(&mut self, maker: usize, entry: &Entry) {
        let Some(facts) = entry.object.as_pod() else { return };
        let is_daemon = self.makers[maker].owner().is_some_and(|it| it.kind == Kind::DAEMON_SET);
        let hosts = self.scheduler.hosts();
        let daemon_nodes =
            (0..hosts.len()).filter(|it| placement::gets_daemon(&facts.spec, &hosts[*it].object));
        let seats: Vec<_> = if is_daemon {
            daemon_nodes.skip(self.makers[maker].members.len()).collect()
        } else {
            Vec::new()
        };
        for copy in 0..entry.copies as usize {
            let slot = self.makers[maker].next_slot();
            let mut object = Object::clone(&entry.object);
            self.makers[maker].name_pod(&mut object, slot);
            let pod = self.enrol_unstarted(object, maker, slot);
            match seats.get(copy) {
                Some(node) => self.start(pod, *node),
                None => self.pending.push(pod),
            }
        }
        if !is_daemon {
            let note = "pods that the input puts on no node were scheduled first";
            self.notes.insert(note.to_owned());
        }
    }

    /// A pod that was only taken to run has yet to find a node.
    fn enrol_unstarted(&mut self, mut object: Object, maker: usize, slot: u64) -> PodId {
        let mut turns_ready = false;
        if let Body::Pod(pod) = &mut object.body {
            turns_ready = pod.status.is_ready;
            pod.status = PodStatus { qos: pod.status.qos, ..PodStatus::default() };
        }
        let object = Arc::new(object);
        self.namespaces[self.makers[maker].namespace].load(object.clone(), 1);
        let pod = self.enrol(object, maker, slot, turns_ready);
        self.makers[maker].members.insert(slot, pod);
        pod
    }

    fn load_given(&mut self, index: usize, object: Arc<Object>, found_pending: &mut Vec<PodId>) {
        let Some(facts) = object.as_pod() else { return };
        let maker = &mut self.makers[index];
        let slot = maker.slot_of(&object);
        let is_live = !facts.status.phase.is_finished() && object.meta.deletion.is_none();
        let Some(node_name) = &facts.spec.node_name else {
            if is_live && facts.status.phase == Phase::Running {
                let pod = self.enrol_unstarted(Object::clone(&object), index, slot);
                self.pending.push(pod);
            } else if is_live {
                let pod = self.enrol(object.clone(), index, slot, true);
                self.makers[index].members.insert(slot, pod);
                found_pending.push(pod);
            }
            return;
        };
        if is_live && maker.is_of_todays_template(&object) {
            maker.turns_ready = Some(facts.status.is_ready || maker.turns_ready == Some(true));
        }
        let pod = self.enrol(object.clone(), index, slot, true);
        // A StatefulSet's pod keeps its ordinal until its name is free.
        if is_live || self.makers[index].has_ordinals() {
            self.makers[index].members.insert(slot, pod);
        }
        if let Some(node) = self.scheduler.node_named(node_name) {
            self.seat(pod, node);
        }
    }

    fn note_gaps(&mut self) {
        let is_astray = |pod: &&super::cluster::Member| pod.node.is_none() && !pod.is_pending();
        let gaps = [
            (self.pods.is_empty(), "the input has no pod and no workload"),
            (
                self.scheduler.hosts().iter().any(|it| !it.has_size()),
                "a Node with no `status.allocatable` is taken to have room for anything",
            ),
            (
                self.pods.iter().any(|it| is_astray(&it) && it.object.meta.uid.is_some()),
                "some pods are on nodes that were not given, and no replacement is put on those",
            ),
            (
                self.namespaces.iter().all(|it| it.tables().budgets.is_empty()),
                "the input has no PodDisruptionBudget; `kubectl get all` leaves them out",
            ),
        ];
        self.notes.extend(gaps.into_iter().filter(|it| it.0).map(|it| it.1.to_owned()));
    }
}

fn pod_entries(namespace: &Namespace) -> impl Iterator<Item = &Entry> {
    namespace.entries().filter(|it| it.object.as_pod().is_some())
}
