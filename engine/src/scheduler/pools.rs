//! The sets of nodes that pods can go to by selectors and taints, each kept in order of rank.
//!
//! A cluster has few such sets, however many pods it has, so no pod is tried on a node that it
//! could never take.

use std::collections::BTreeSet;
use std::hash::{Hash, Hasher};

use rustc_hash::FxHashMap;
use smol_str::SmolStr;

use super::host::{Host, Rank};
use super::{NodeId, Obstacle};
use crate::object::{Placement, PodSpec, Taint};
use crate::placement::{self, CORDON_TAINT, NO_SCHEDULE};

/// The part of a pod's placement that other pods have no say in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Needs(PodSpec);

impl Hash for Needs {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.placement.hash(state);
    }
}

impl Needs {
    pub fn of(placement: &Placement) -> Needs {
        let placement = Placement {
            node_selector: placement.node_selector.clone(),
            node_terms: placement.node_terms.clone(),
            tolerations: placement.tolerations.clone(),
            ..Placement::default()
        };
        Needs(PodSpec { placement: Some(Box::new(placement)), ..PodSpec::default() })
    }

    /// The node controller keeps this taint on a node for as long as it is cordoned.
    pub fn tolerates_cordon(&self) -> bool {
        let (key, effect) = (SmolStr::new_static(CORDON_TAINT), SmolStr::new_static(NO_SCHEDULE));
        placement::tolerates(&self.0, &Taint { key, effect, ..Taint::default() })
    }

    /// Other than the cordon's, which comes and goes.
    pub fn untolerated(&self, host: &Host) -> Option<Taint> {
        placement::untolerated(&self.0, &host.object).find(|it| it.key != CORDON_TAINT).cloned()
    }

    pub fn selects(&self, host: &Host) -> bool {
        placement::selects_node(&self.0, &host.object)
    }

    pub fn obstacle(&self, host: &Host) -> Option<Obstacle> {
        let unselected = || (!self.selects(host)).then_some(Obstacle::NotSelected);
        self.untolerated(host).map(Obstacle::Taint).or_else(unselected)
    }
}

#[derive(Default)]
pub(super) struct Pools {
    /// For each pool, its nodes that are open and those that are cordoned.
    ranked: Vec<[BTreeSet<Rank>; 2]>,
    by_needs: FxHashMap<Needs, usize>,
    by_members: FxHashMap<Vec<NodeId>, usize>,
    of_node: FxHashMap<NodeId, Vec<usize>>,
}

impl Pools {
    /// The pool of the nodes that meet `needs`.
    pub fn meeting(&mut self, needs: Needs, hosts: &[Host]) -> usize {
        *self.by_needs.entry(needs).or_insert_with_key(|needs| {
            let members = (0..hosts.len()).filter(|node| needs.obstacle(&hosts[*node]).is_none());
            *self.by_members.entry(members.collect()).or_insert_with_key(|members| {
                let mut ranked = [BTreeSet::new(), BTreeSet::new()];
                for &node in members {
                    ranked[usize::from(hosts[node].is_cordoned)].insert(hosts[node].rank(node));
                    self.of_node.entry(node).or_default().push(self.ranked.len());
                }
                self.ranked.push(ranked);
                self.ranked.len() - 1
            })
        })
    }

    pub fn ranked(&self, pool: usize, is_cordoned: bool) -> impl Iterator<Item = Rank> {
        self.ranked[pool][usize::from(is_cordoned)].iter().copied()
    }

    /// Changes a node, and moves it to its new place in each of its pools.
    pub fn reorder(&mut self, node: NodeId, host: &mut Host, change: impl FnOnce(&mut Host)) {
        let Some(pools) = self.of_node.get(&node) else { return change(host) };
        let (was_cordoned, old) = (host.is_cordoned, host.rank(node));
        change(host);
        let new = host.rank(node);
        for &pool in pools {
            self.ranked[pool][usize::from(was_cordoned)].remove(&old);
            self.ranked[pool][usize::from(host.is_cordoned)].insert(new);
        }
    }
}
