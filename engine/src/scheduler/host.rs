//! A node, and what its pods have taken of it.

use std::collections::BTreeSet;
use std::sync::Arc;

use allot_lang::{Amounts, Quantity, Resource};
use smol_str::SmolStr;

use super::{NodeId, Obstacle, PodId, Tenant};
use crate::object::{Body, HostPort, Object};

pub(super) const POD_SLOTS: Resource = Resource::Other(SmolStr::new_static("pods"));

pub struct Host {
    pub object: Arc<Object>,
    pub is_cordoned: bool,
    /// It has a `PreferNoSchedule` taint.
    is_avoided: bool,
    pub(super) pods: BTreeSet<PodId>,
    allocatable: Amounts,
    used: Amounts<3>,
    ports: Vec<HostPort>,
}

/// A node's place among the others: the least is the scheduler's choice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Rank {
    is_avoided: bool,
    /// The shares of CPU and of memory that are requested, added up, in millionths.
    load: i128,
    pods: usize,
    smallness: i128,
    pub node: NodeId,
}

impl Host {
    pub(super) fn new(object: &Arc<Object>) -> Option<Host> {
        let Body::Node(node) = &object.body else { return None };
        Some(Host {
            object: object.clone(),
            is_cordoned: node.is_cordoned,
            is_avoided: node.taints.iter().any(|it| it.effect == "PreferNoSchedule"),
            pods: BTreeSet::new(),
            allocatable: node.allocatable.clone(),
            used: Amounts::default(),
            ports: Vec::new(),
        })
    }

    pub fn name(&self) -> &SmolStr {
        &self.object.meta.name
    }

    /// A Node that was written by hand may give no size, and is then taken to hold anything.
    pub fn has_size(&self) -> bool {
        !self.allocatable.is_empty()
    }

    pub(super) fn label(&self, key: &str) -> Option<&SmolStr> {
        self.object.meta.labels.get(key)
    }

    pub(super) fn take(&mut self, pod: PodId, tenant: &Tenant) {
        self.pods.insert(pod);
        for (resource, amount) in tenant.requests.iter() {
            self.used.merge(resource, amount, |used, more| used + more);
        }
        self.ports.extend(tenant.placement().host_ports.iter().cloned());
    }

    pub(super) fn release(&mut self, pod: PodId, tenant: &Tenant) {
        self.pods.remove(&pod);
        for (resource, amount) in tenant.requests.iter() {
            self.used.merge(resource, amount, |used, less| used - less);
        }
        for port in &tenant.placement().host_ports {
            if let Some(at) = self.ports.iter().position(|it| it == port) {
                self.ports.swap_remove(at);
            }
        }
    }

    pub(super) fn obstacle(&self, tenant: &Tenant) -> Option<Obstacle> {
        let is_taken = |wanted: &&HostPort| self.ports.iter().any(|it| collides(it, wanted));
        if let Some(taken) = tenant.placement().host_ports.iter().find(is_taken) {
            return Some(Obstacle::HostPort(taken.port));
        }
        tenant.requests.iter().find_map(|(resource, needed)| {
            let is_unbounded = || !self.has_size() || *resource == POD_SLOTS;
            let size = self
                .allocatable
                .get(resource)
                .or_else(|| (!is_unbounded()).then_some(Quantity::ZERO))?;
            let free = (size - self.used.get(resource).unwrap_or_default()).max(Quantity::ZERO);
            needed.exceeds(free).then(|| Obstacle::Lacks {
                resource: resource.clone(),
                needed,
                free,
            })
        })
    }

    pub(super) fn rank(&self, node: NodeId) -> Rank {
        let size = |of: &Resource| self.allocatable.get(of).map_or(0, Quantity::millis);
        let share = |of: &Resource| {
            let used = self.used.get(of).map_or(0, Quantity::millis);
            used.saturating_mul(1_000_000).checked_div(size(of)).unwrap_or(0)
        };
        Rank {
            is_avoided: self.is_avoided,
            load: share(&Resource::Cpu).saturating_add(share(&Resource::Memory)),
            pods: self.pods.len(),
            smallness: -size(&Resource::Cpu),
            node,
        }
    }
}

fn collides(a: &HostPort, b: &HostPort) -> bool {
    let shares_address = a.address.is_none() || b.address.is_none() || a.address == b.address;
    a.port == b.port && a.protocol == b.protocol && shares_address
}
