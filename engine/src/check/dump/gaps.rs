//! Makes up for what a dump lacks: owners, pods, claims, and whole kinds that a quota counts.

use std::sync::Arc;

use allot_lang::policy::Native;
use allot_lang::{Quantity, Resource};
use rustc_hash::FxHashSet;
use smol_str::SmolStr;

use super::{deployment_of, is_live, owner_key, unknown_template};
use crate::check::Settled;
use crate::check::controllers::{claim_prefix, scaled};
use crate::check::pods::{self, new_pod};
use crate::check::records::{new_revision, record_kind};
use crate::check::rolling::Pace;
use crate::check::running::{Health, PodGroup, Revision, Running, Standing};
use crate::namespace::{Key, Namespace};
use crate::object::{Body, Controller, Kind, Metadata, Object, Owner, PodTemplate, Workload};
use crate::tables::Meter;

impl Settled {
    /// Stores a stand-in for each workload that a pod or a workload names as its owner, and that
    /// the dump lacks.
    pub(super) fn infer_owners(&mut self, objects: &[Arc<Object>]) -> Vec<Arc<Object>> {
        let shows_owner = |it: &&Arc<Object>| match &it.body {
            Body::Pod(pod) => is_live(it, pod),
            body => matches!(body, Body::Workload(_)),
        };
        let mut children: Vec<_> = objects.iter().filter(shows_owner).collect();
        // An owner takes the template of the first child, which should be one that runs.
        children.sort_by_key(|it| it.as_workload().is_some_and(|it| it.stated_pods() == Some(0)));
        let mut inferred = Vec::new();
        for child in children {
            let mut child = child.clone();
            while let Some(owner) = self.stand_in_above(&child) {
                self.namespace.load(owner.clone(), 1);
                inferred.push(owner.clone());
                child = owner;
            }
        }
        inferred
    }

    fn stand_in_above(&self, child: &Object) -> Option<Arc<Object>> {
        let key = owner_key(child).filter(|it| self.namespace.get(it).is_none())?;
        let controller = match self.assumption(&key.kind) {
            Some(_) => Controller::Assumed,
            None => Controller::of(&key.kind)?,
        };
        let template = match &child.body {
            Body::Workload(workload) => workload.template.clone(),
            _ => PodTemplate {
                labels: child.meta.labels.clone(),
                annotations: child.meta.annotations.clone(),
                spec: pods::as_resent(&child.as_pod()?.spec),
                fingerprint: unknown_template(&key.name),
            },
        };
        let above = deployment_of(child).map(|Key { kind, name }| Owner { kind, name, uid: None });
        let meta =
            Metadata { name: key.name, controller: above.map(Box::new), ..Metadata::default() };
        let body = Body::Workload(Box::new(Workload::new(controller, None, template)));
        Some(Arc::new(Object { kind: key.kind, meta, body, places: child.places.clone() }))
    }

    pub(super) fn fill_gaps(&mut self, dumped: &[&Arc<Object>], inferred: &[Arc<Object>]) {
        let listed: FxHashSet<&Kind> = dumped.iter().map(|it| &it.kind).collect();
        let inferred: FxHashSet<Key> = inferred.iter().map(|it| Key::of(it)).collect();
        let reported = self.reported_usage(dumped);
        let has_pods = listed.contains(&Kind::POD);
        for at in 0..self.workloads.len() {
            let running = &mut self.workloads[at];
            size_inferred_replica_sets(&mut self.namespace, running, &inferred);
            self.settle_desired(at, has_pods);
            self.supply_record(at);
            if !has_pods {
                self.supply_pods(at, &reported);
            }
            self.supply_claims(at);
        }

        let tables = self.namespace.tables().clone();
        let classes = self.namespace.classes().clone();
        for (at, slot) in tables.charges.slots.iter().enumerate() {
            let is_listed = match &slot.meter {
                Meter::Pods | Meter::PodObjects | Meter::PodAmount(..) => has_pods,
                Meter::Claims(_) | Meter::Storage(_) => listed.contains(&Kind::CLAIM),
                Meter::NodePorts | Meter::LoadBalancers => listed.contains(&Kind::SERVICE),
                Meter::Devices(_) => listed.contains(&Kind::DEVICE_CLAIM),
                Meter::Objects(counted) => {
                    listed.iter().any(|it| classes.resource_of(it) == *counted)
                }
                Meter::Nothing => true,
            };
            let unlisted = reported[at].map(|it| it - self.namespace.ledger().used(at));
            if let Some(amount) = unlisted.filter(|it| !is_listed && it.is_positive()) {
                self.namespace.add_unlisted(at, amount);
            }
        }
    }

    /// By slot, what the quotas' own status says.
    fn reported_usage(&self, dumped: &[&Arc<Object>]) -> Vec<Option<Quantity>> {
        let quotas: Vec<_> = dumped.iter().rev().filter(|it| it.kind == Kind::QUOTA).collect();
        let used = |quota: &SmolStr, key: &Resource| {
            quotas.iter().find_map(|it| match &it.body {
                Body::Policy(policy) if matches!(&policy.native, Native::Quota(it) if it.meta.name == *quota) => policy.used.get(key),
                _ => None,
            })
        };
        self.namespace.tables().charges.slots.iter().map(|it| used(&it.quota, &it.key)).collect()
    }

    fn settle_desired(&mut self, at: usize, has_pods: bool) {
        let running = &mut self.workloads[at];
        let targets: u64 = running.revisions.iter().map(|it| it.target).sum();
        let seen = running.pods().max(targets);
        let Some(workload) = running.object.as_workload() else {
            running.desired = Some(seen);
            return;
        };
        let desired = match &workload.controller {
            _ if running.standing == Standing::Inferred => Some(seen),
            // Between its runs a CronJob wants nothing.
            Controller::CronJob { .. } => Some(seen),
            Controller::DaemonSet { .. } => {
                let seen = Some(seen).filter(|it| has_pods && *it > 0);
                self.cluster.daemon_pods(&workload.template.spec).or(seen)
            }
            _ => workload.stated_pods(),
        };
        let replicas = desired.unwrap_or(0);
        let surge = Pace::of(workload, replicas).map_or(0, |it| it.surge);
        (running.desired, running.scaled_for) =
            (desired, (replicas, replicas.saturating_add(surge)));
        if running.object.kind == Kind::STATEFUL_SET {
            let lowest = |it: &&Revision| it.groups.iter().map(|it| it.ordinal).min();
            let with_pods = running.revisions.iter().filter(|it| !it.groups.is_empty());
            running.stable = with_pods.min_by_key(lowest).map(|it| it.fingerprint);
        }
        if running.standing == Standing::Inferred && workload.has_scale() {
            running.object = scaled(&running.object, seen);
            self.namespace.load(running.object.clone(), 1);
        }
    }

    /// Sees that the present template has its ReplicaSet or ControllerRevision, unless the dump
    /// lists such records and so shows that it has none.
    fn supply_record(&mut self, at: usize) {
        let running = &mut self.workloads[at];
        let Some(workload) = running.object.as_workload() else { return };
        let kind = record_kind(workload);
        let is_listed = kind == Some(Kind::REPLICA_SET) && !running.revisions.is_empty();
        if is_listed || kind == Some(Kind::JOB) {
            return;
        }
        // A ControllerRevision's template is not read, so it is known by its name or its place.
        let named = match &workload.controller {
            Controller::StatefulSet { update_revision, .. } => update_revision.as_ref(),
            _ => None,
        };
        let is_named = |key: &Key| named.is_none_or(|it| *it == key.name);
        let listed = running
            .revisions
            .iter()
            .rposition(|it| it.groups.is_empty() && it.record.as_ref().is_some_and(is_named));
        let name = listed.and_then(|it| running.revisions.remove(it).record).map(|it| it.name);
        let mut revision =
            new_revision(&mut self.namespace, &running.object, kind.clone(), name.as_ref());
        if let Some(latest) = running.latest() {
            revision.groups = running.revisions.remove(latest).groups;
        }
        if kind == Some(Kind::REPLICA_SET) {
            revision.target = running.desired.unwrap_or(0);
        }
        running.revisions.push(revision);
    }

    /// Takes a workload to have the pods that it wants, unless a quota's status shows otherwise.
    fn supply_pods(&mut self, at: usize, reported: &[Option<Quantity>]) {
        let running = &mut self.workloads[at];
        let (latest, is_deployment) = (running.latest(), running.object.kind == Kind::DEPLOYMENT);
        let ordinal = running.object.as_workload().map_or(0, |it| it.first_ordinal());
        for (index, revision) in running.revisions.iter_mut().enumerate() {
            let wanted = match running.desired {
                _ if is_deployment => revision.target,
                Some(desired) if Some(index) == latest => desired,
                _ => continue,
            };
            let Some(pod) = new_pod(&self.namespace, &revision.owner) else { continue };
            let mut pod = self.books.as_stored(&self.namespace, pod);
            pods::start(&mut pod);
            let (charge, ledger) =
                (self.namespace.admission().measure(&pod), self.namespace.ledger());
            let shown = charge.lines().filter_map(|(slot, each)| {
                let counts_pods = self.namespace.tables().charges.slots[slot].meter == Meter::Pods;
                let used = reported[slot].filter(|it| counts_pods || it.is_zero())?;
                Some((used - ledger.used(slot)).holds(each))
            });
            let pods = shown.fold(wanted, u64::min);
            if pods > 0 {
                revision.groups.push(PodGroup {
                    ordinal,
                    ..PodGroup::new(Key::of(&pod), pods, Health::Ready)
                });
                self.namespace.load(Arc::new(pod), pods);
            }
        }
    }

    /// A StatefulSet's pod has its claims, whether the dump lists them or not.
    fn supply_claims(&mut self, at: usize) {
        let running = &self.workloads[at];
        let Some(Controller::StatefulSet { claims, .. }) =
            running.object.as_workload().map(|it| &it.controller)
        else {
            return;
        };
        for (template, group) in
            claims.iter().flat_map(|it| running.groups().map(move |group| (it, group)))
        {
            let prefix = claim_prefix(&running.object, template);
            for gap in self.books.claims.gaps(&prefix, group.ordinal..group.ordinal + group.pods) {
                let mut claim = self.books.as_stored(&self.namespace, pods::claim_from(template));
                pods::start(&mut claim);
                self.books.claims.insert(&prefix, gap.clone(), Key::of(&claim));
                self.namespace.load(Arc::new(claim), gap.end - gap.start);
            }
        }
    }
}

/// A ReplicaSet that was made up wants the pods that it has. The largest is taken to have the
/// Deployment's template, and a lone one its replicas.
fn size_inferred_replica_sets(
    namespace: &mut Namespace,
    running: &mut Running,
    inferred: &FxHashSet<Key>,
) {
    let Some(deployment) =
        running.object.as_workload().filter(|_| running.object.kind == Kind::DEPLOYMENT)
    else {
        return;
    };
    let (needs_latest, is_lone) = (running.latest().is_none(), running.revisions.len() == 1);
    let mut made_up: Vec<_> = (running.revisions.iter_mut())
        .filter(|it| it.record.as_ref().is_some_and(|key| inferred.contains(key)))
        .collect();
    made_up.sort_by_key(|it| std::cmp::Reverse(it.pods()));
    for (rank, revision) in made_up.into_iter().enumerate() {
        revision.target = revision.pods();
        if rank == 0 && needs_latest {
            let name = revision.owner.meta.name.clone();
            let own =
                new_revision(namespace, &running.object, Some(Kind::REPLICA_SET), Some(&name));
            (revision.fingerprint, revision.owner) = (own.fingerprint, own.owner);
            revision.target =
                deployment.stated_pods().filter(|_| is_lone).unwrap_or(revision.target);
        }
        revision.owner = scaled(&revision.owner, revision.target);
        namespace.load(revision.owner.clone(), 1);
    }
}
