//! A cluster during a drain. The namespaces answer as the API server does; this plays the
//! controllers, the scheduler and the kubelets between them.

use std::collections::BTreeSet;
use std::sync::Arc;

use indexmap::IndexSet;
use rustc_hash::{FxHashMap, FxHashSet};

use super::Replacement;
use super::maker::Maker;
use crate::namespace::{Key, Namespace};
use crate::object::{Body, Deletion, Kind, Object, Phase, Pod};
use crate::scheduler::{Home, NodeId, PodId, Scheduler};

pub(super) struct Cluster {
    pub scheduler: Scheduler,
    pub namespaces: Vec<Namespace>,
    pub homes: Vec<Arc<Home>>,
    /// By the scheduler's numbers.
    pub pods: Vec<Member>,
    pub makers: Vec<Maker>,
    /// By namespace and budget, the makers of the pods that it selects.
    pub guarded: FxHashMap<(usize, usize), IndexSet<usize>>,
    /// For each node, its pods, the finished ones too.
    pub residents: Vec<BTreeSet<PodId>>,
    /// The pods that wait for a node.
    pub pending: Vec<PodId>,
    /// The makers that have something new to act on.
    pub stirred: IndexSet<usize>,
    /// By namespace, the makers that a quota refuses.
    pub starved: FxHashMap<usize, IndexSet<usize>>,
    pub notes: IndexSet<String>,
}

pub(super) struct Member {
    /// As it is stored, or last was.
    pub object: Arc<Object>,
    pub maker: usize,
    pub slot: u64,
    pub node: Option<NodeId>,
    pub turns_ready: bool,
    pub is_gone: bool,
    pub successor: Option<PodId>,
}

impl Member {
    pub fn facts(&self) -> Option<&Pod> {
        self.object.as_pod()
    }

    pub fn is_ready(&self) -> bool {
        self.facts().is_some_and(|it| it.status.is_ready)
    }

    /// On no node, not even one that was left out of the dump.
    pub fn is_pending(&self) -> bool {
        self.node.is_none() && self.facts().is_some_and(|it| it.spec.node_name.is_none())
    }
}

impl Cluster {
    pub fn pods_on(&self, node: NodeId) -> impl Iterator<Item = PodId> {
        self.residents[node].iter().copied()
    }

    pub fn maker_of(&self, pod: PodId) -> &Maker {
        &self.makers[self.pods[pod].maker]
    }

    pub fn namespace_of(&self, pod: PodId) -> &Namespace {
        &self.namespaces[self.maker_of(pod).namespace]
    }

    /// `namespace/name`
    pub fn full_name(&self, pod: PodId) -> String {
        format!("{}/{}", self.namespace_of(pod).name, self.pods[pod].object.meta.name)
    }

    pub fn note(&mut self, maker: usize, what: &str) {
        let maker = &self.makers[maker];
        self.notes.insert(format!(
            "{} in {} {what}",
            maker.label(),
            self.namespaces[maker.namespace].name
        ));
    }

    pub fn replacement_of(&self, pod: PodId) -> Replacement {
        let Some(successor) = self.pods[pod].successor.map(|it| &self.pods[it]) else {
            let maker = self.maker_of(pod);
            let is_owed = maker.is_short() && maker.departed.iter().any(|it| it.1 == pod);
            return if is_owed { Replacement::Missing } else { Replacement::None };
        };
        match successor.node.map(|it| self.scheduler.hosts()[it].name().clone()) {
            Some(node) if successor.is_ready() => Replacement::Ready { node },
            Some(node) => Replacement::Unready { node },
            None => Replacement::Pending,
        }
    }

    /// Takes note of a pod that its namespace holds. It is on no node yet.
    pub fn enrol(
        &mut self,
        object: Arc<Object>,
        maker: usize,
        slot: u64,
        turns_ready: bool,
    ) -> PodId {
        let namespace = self.makers[maker].namespace;
        let pod =
            self.scheduler.add(object.clone(), &self.namespaces[namespace], &self.homes[namespace]);
        for budget in self.namespaces[namespace].budgets_of(&object) {
            self.guarded.entry((namespace, budget)).or_default().insert(maker);
        }
        self.pods.push(Member {
            object,
            maker,
            slot,
            node: None,
            turns_ready,
            is_gone: false,
            successor: None,
        });
        pod
    }

    /// Puts a pod on a node as it is. One that has finished takes no room there.
    pub fn seat(&mut self, pod: PodId, node: NodeId) {
        self.pods[pod].node = Some(node);
        self.residents[node].insert(pod);
        if self.pods[pod].facts().is_some_and(|it| !it.status.phase.is_finished()) {
            self.scheduler.bind(pod, node);
        }
    }

    /// Binds a pod, and has the kubelet start it.
    pub fn start(&mut self, pod: PodId, node: NodeId) {
        self.seat(pod, node);
        let member = &mut self.pods[pod];
        if let Body::Pod(facts) = &mut Arc::make_mut(&mut member.object).body {
            Arc::make_mut(&mut facts.spec).node_name =
                Some(self.scheduler.hosts()[node].name().clone());
            facts.status.phase = Phase::Running;
            facts.status.is_ready = member.turns_ready;
        }
        self.namespaces[self.makers[member.maker].namespace].load(member.object.clone(), 1);
        self.stirred.insert(member.maker);
    }

    /// Asks for a pod's eviction or deletion. Returns whether that sets it terminating.
    pub fn terminate(&mut self, pod: PodId, ignores_budgets: bool) -> bool {
        let member = &mut self.pods[pod];
        let namespace = &mut self.namespaces[self.makers[member.maker].namespace];
        if member.object.meta.deletion.is_some()
            || !ignores_budgets && namespace.check_eviction(&member.object).is_err()
        {
            return false;
        }
        Arc::make_mut(&mut member.object).meta.deletion = Some(Deletion::InGrace);
        namespace.load(member.object.clone(), 1);
        true
    }

    /// The kubelet has stopped the pod.
    pub fn finish_terminating(&mut self, pod: PodId) {
        let (index, slot) = (self.pods[pod].maker, self.pods[pod].slot);
        let is_held = self.is_held(pod);
        let maker = &mut self.makers[index];
        // A StatefulSet needs the name back.
        if maker.members.get(&slot) == Some(&pod) && !(is_held && maker.has_ordinals()) {
            maker.members.remove(&slot);
            maker.departed.push_back((slot, pod));
            self.stirred.insert(index);
        }
        let (namespace, member) = (maker.namespace, &mut self.pods[pod]);
        self.scheduler.unbind(pod);
        if is_held {
            Arc::make_mut(&mut member.object).meta.deletion = Some(Deletion::PastGrace);
            self.namespaces[namespace].load(member.object.clone(), 1);
        } else {
            member.is_gone = true;
            self.namespaces[namespace].remove(&Key::of(&member.object));
            member.node.map(|node| self.residents[node].remove(&pod));
        }
    }

    /// Of Kubernetes' own controllers, only a Job's takes a finalizer off a pod. An operator is
    /// trusted to take off its own.
    pub fn is_held(&self, pod: PodId) -> bool {
        let meta = &self.pods[pod].object.meta;
        let is_released = |kind: &Kind| *kind == Kind::JOB || kind.built_in().is_none();
        meta.has_finalizers && !meta.controller.as_ref().is_some_and(|it| is_released(&it.kind))
    }

    /// Lets the controllers and the scheduler work until neither has anything to do.
    pub fn settle(&mut self) {
        loop {
            // A controller that has just lost a pod tries before one that has long been refused.
            let mut makers = std::mem::take(&mut self.stirred);
            let namespaces: IndexSet<usize> =
                makers.iter().map(|it| self.makers[*it].namespace).collect();
            makers.extend(namespaces.iter().filter_map(|it| self.starved.remove(it)).flatten());
            makers.into_iter().for_each(|maker| self.replenish(maker));
            self.schedule();
            if self.stirred.is_empty() {
                return;
            }
        }
    }

    fn replenish(&mut self, index: usize) {
        self.makers[index].refusal = None;
        while self.makers[index].is_short() && self.pods.len() < 4 * super::load::MOST_PODS {
            let maker = &mut self.makers[index];
            let slot = maker.next_slot();
            if maker.is_ordered()
                && maker.members.range(..slot).any(|(_, it)| !self.pods[*it].is_ready())
            {
                return;
            }
            let owed = maker.departed.iter().position(|it| !maker.has_ordinals() || it.0 == slot);
            let former = owed.map(|at| &self.pods[maker.departed[at].1]);
            let request = maker.request(
                &self.namespaces[maker.namespace],
                slot,
                former.map(|it| &*it.object),
            );
            let Some(request) = request.map(Arc::new) else { return };
            let turns_ready = match former.filter(|_| maker.keeps_old_template(slot)) {
                Some(former) => former.is_ready(),
                None => maker.turns_ready.unwrap_or(true),
            };
            let object = match (self.namespaces[maker.namespace].create(&request), &request.body) {
                (Ok(object), _) => object,
                (Err(refusal), Body::Pod(pod)) => {
                    maker.refusal = Some((refusal, pod.spec.clone()));
                    self.starved.entry(maker.namespace).or_default().insert(index);
                    return;
                }
                (Err(_), _) => return,
            };
            let former = owed.and_then(|at| maker.departed.remove(at));
            let pod = self.enrol(object, index, slot, turns_ready);
            self.makers[index].members.insert(slot, pod);
            self.pending.push(pod);
            if let Some((_, former)) = former {
                self.pods[former].successor = Some(pod);
            }
            self.note_what_is_assumed(pod);
        }
    }

    pub fn note_what_is_assumed(&mut self, pod: PodId) {
        let (maker, Some(facts)) = (self.pods[pod].maker, self.pods[pod].facts()) else { return };
        let placement = facts.spec.placement.as_deref();
        let assumptions = [
            (
                !facts.spec.claim_names.is_empty() || self.makers[maker].has_claim_templates(),
                "has volumes, which are taken to attach on any node; a zonal or local one does not",
            ),
            (
                !facts.spec.device_claim_templates.is_empty(),
                "claims devices, which any node is taken to have",
            ),
            (
                placement.is_some_and(|it| it.scheduler.is_some()),
                "names another scheduler, which is taken to act as the default one",
            ),
            (
                placement.is_some_and(|it| it.has_scheduling_gates),
                "has scheduling gates, which are taken to be lifted",
            ),
            (
                self.makers[maker].is_inferred,
                "was not given, so its new pods are taken to be like the old",
            ),
        ];
        assumptions.into_iter().filter(|it| it.0).for_each(|(_, what)| self.note(maker, what));
    }

    /// One pass over the pending pods, the highest priority first.
    fn schedule(&mut self) {
        let mut pending = std::mem::take(&mut self.pending);
        pending.sort_by_key(|pod| std::cmp::Reverse(self.scheduler.priority(*pod)));
        let mut hopeless = FxHashSet::default();
        for pod in pending {
            let maker = self.pods[pod].maker;
            // The pods of a StatefulSet may be of two templates.
            let is_like_a_failure = hopeless.contains(&maker) && !self.makers[maker].has_ordinals();
            let node = match self.pods[pod].facts().and_then(|it| it.spec.node_name.as_deref()) {
                Some(pinned) => self.scheduler.node_named(pinned),
                None if is_like_a_failure => None,
                None => self.scheduler.find(pod).or_else(|| self.preempt(pod)),
            };
            match node {
                Some(node) => self.start(pod, node),
                None => {
                    hopeless.insert(maker);
                    self.pending.push(pod);
                }
            }
        }
    }

    fn preempt(&mut self, pod: PodId) -> Option<NodeId> {
        let (node, victims) = self.scheduler.preempt(pod)?;
        for victim in victims {
            self.terminate(victim, true);
            self.finish_terminating(victim);
            let by = self.maker_of(pod).label();
            let what = format!(
                "loses a pod to preemption by {by}; the scheduler may choose another, to spare a budget"
            );
            self.note(self.pods[victim].maker, &what);
        }
        Some(node)
    }
}
