//! Which pods of lower priority the scheduler deletes to make room for one that fits nowhere.

use std::cmp::Reverse;

use super::{NodeId, PodId, Scheduler};

/// The scheduler stops looking at about this many nodes that would do.
const CANDIDATES: usize = 100;

impl Scheduler {
    /// The node to take, and the pods that must leave it: those of the lowest priority, and then
    /// the fewest. Nothing is changed.
    pub fn preempt(&mut self, pod: PodId) -> Option<(NodeId, Vec<PodId>)> {
        let tenant = &self.tenants[pod];
        if !tenant.may_preempt || tenant.priority <= self.lowest_priority {
            return None;
        }
        let query = self.query(pod);
        let cordoned = self.pools.ranked(query.pool, true).filter(|_| query.tolerates_cordon);
        let nodes: Vec<NodeId> =
            self.pools.ranked(query.pool, false).chain(cordoned).map(|it| it.node).collect();
        let candidates: Vec<_> = nodes
            .into_iter()
            .filter_map(|node| Some((node, self.victims(pod, node)?)))
            .take(CANDIDATES)
            .collect();
        let highest = |victims: &[PodId]| victims.iter().map(|it| self.tenants[*it].priority).max();
        candidates.into_iter().min_by_key(|(_, victims)| (highest(victims), victims.len()))
    }

    /// Takes every lesser pod off the node, then spares each that still leaves room.
    fn victims(&mut self, pod: PodId, node: NodeId) -> Option<Vec<PodId>> {
        let priority = self.tenants[pod].priority;
        let mut lesser: Vec<PodId> = self.hosts[node].pods.iter().copied().collect();
        lesser.retain(|it| self.tenants[*it].priority < priority);
        lesser.sort_by_key(|it| Reverse(self.tenants[*it].priority));
        lesser.iter().for_each(|it| self.unbind(*it));
        let can_fit = self.fits(pod, node);
        let mut victims = Vec::new();
        for other in lesser {
            self.bind(other, node);
            if can_fit && !self.fits(pod, node) {
                self.unbind(other);
                victims.push(other);
            }
        }
        victims.iter().for_each(|it| self.bind(*it, node));
        can_fit.then_some(victims)
    }

    fn fits(&mut self, pod: PodId, node: NodeId) -> bool {
        self.hosts[node].obstacle(&self.tenants[pod]).is_none() && {
            let query = self.query(pod);
            self.contention(&query, node).is_none()
        }
    }
}
