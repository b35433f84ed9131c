//! What the quotas must allow for the workloads that lack room to get all their pods and claims.

use super::counted;
use crate::check::Settled;
use crate::check::controllers::claim_prefix;
use crate::check::pods::{Blueprint, Request};
use crate::check::rolling;
use crate::check::running::{Health, Made, Running};
use crate::findings::listed;
use crate::ledger::{Charge, Ledger};
use crate::object::{Controller, Field};

pub(super) struct Shortfalls<'a> {
    settled: &'a Settled,
    /// The usage once they all have what they lack.
    whole: Ledger,
    /// By slot, how many workloads lack some of it.
    lacking: Vec<u64>,
}

impl<'a> Shortfalls<'a> {
    pub fn of(settled: &'a Settled) -> Shortfalls<'a> {
        let mut whole = settled.namespace.ledger().clone();
        let mut lacking = vec![0; settled.namespace.tables().charges.slots.len()];
        let hindered = settled.workloads().filter(|it| it.obstacle.is_some());
        for lack in hindered.filter_map(|it| lack(settled, it)) {
            whole.add(&lack, 1);
            lack.lines().for_each(|(slot, _)| lacking[slot] += 1);
        }
        Shortfalls { settled, whole, lacking }
    }

    /// The least `hard` at which this workload is whole, for each slot that it lacks some of.
    pub fn needs(&self, running: &Running) -> Option<Charge> {
        let ledger = self.settled.namespace.ledger();
        let lack = lack(self.settled, running)?;
        Some(lack.lines().map(|(slot, more)| (slot, ledger.used(slot) + more)).collect())
    }

    /// Says so if other workloads would take the room that is made for these needs.
    pub fn rivalry(&self, needs: &Charge) -> Option<String> {
        let slots = &self.settled.namespace.tables().charges.slots;
        let is_shared =
            |at: &usize| self.lacking[*at] > 1 && self.whole.used(*at).exceeds(slots[*at].hard);
        let shared = || needs.lines().map(|it| it.0).filter(is_shared);
        let others = counted(shared().map(|it| self.lacking[it] - 1).max()?, "other workload");
        let total = |at: usize| {
            format!("{} of `{}` at {}", slots[at].key, slots[at].quota, self.whole.used(at))
        };
        Some(format!(
            "room is also short for {others}; all of them fit with {}",
            listed(shared().map(total))
        ))
    }
}

/// What a workload that is short of room, and has no old pod to replace, has yet to be charged.
fn lack(settled: &Settled, running: &Running) -> Option<Charge> {
    let obstacle = running.obstacle.as_ref().filter(|it| it.lacks_room())?;
    if matches!(obstacle.made, Made::Helper(_)) || running.pods() != running.updated() {
        return None;
    }
    let (namespace, desired) = (&settled.namespace, running.desired?);
    let each = Blueprint::of(namespace, &running.object)?.charge?;
    let stalled = || running.groups().filter(|it| it.health == Health::Stalled);
    let started = running.pods() - stalled().map(|it| it.pods).sum::<u64>();
    let mut parts = vec![each.times(desired.saturating_sub(started))];
    let workload = running.object.as_workload()?;
    if let Controller::StatefulSet { claims, .. } = &workload.controller {
        let first = workload.first_ordinal();
        for (template, at) in claims.iter().zip(0..) {
            let prefix = claim_prefix(&running.object, template);
            let gaps = settled.books.claims.gaps(&prefix, first..first + desired);
            let request = Request::claim(namespace, template, Field::ClaimTemplate(at));
            parts.push(request.charge().ok()?.times(gaps.iter().map(|it| it.end - it.start).sum()));
        }
    }
    // A stalled pod is charged already, and so are those of its claims that were made.
    let held = stalled().flat_map(|it| it.claims.iter().chain([&it.key]));
    let held = Vec::from_iter(
        held.filter_map(|it| namespace.get(it)).map(|it| it.charge().times(it.copies)),
    );
    Some(rolling::total(&parts).over(&rolling::total(&held)))
}
