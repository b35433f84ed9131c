//! Where the default scheduler puts a pod, or why it puts it nowhere.
//!
//! Its filters are modelled one for one. Of its scores only the chief one is: the emptiest node
//! that passes wins. Nodes are kept in that order, so the first one tried is usually the answer.

mod host;
mod pools;
mod preemption;
mod topology;

use std::sync::{Arc, LazyLock};

use allot_lang::{Amounts, Labels, Quantity, Resource, Side};
use rustc_hash::FxHashMap;
use smol_str::SmolStr;

pub use host::Host;
use pools::{Needs, Pools};
use topology::{Constraints, Topology};

use crate::namespace::Namespace;
use crate::object::{Body, Object, Placement, Taint};
use crate::sizing::Sizing;

/// An index into [`Scheduler::hosts`].
pub type NodeId = usize;
/// Pods are numbered as they are added.
pub type PodId = usize;

pub struct Scheduler {
    hosts: Vec<Host>,
    by_name: FxHashMap<SmolStr, NodeId>,
    tenants: Vec<Tenant>,
    lowest_priority: i32,
    pools: Pools,
    topology: Topology,
}

/// A pod, as far as the scheduler looks at it.
struct Tenant {
    object: Arc<Object>,
    namespace: Arc<Home>,
    /// With one of `pods`.
    requests: Amounts<3>,
    priority: i32,
    may_preempt: bool,
    node: Option<NodeId>,
}

/// A namespace, as an affinity term sees it.
pub struct Home {
    pub name: SmolStr,
    pub labels: Labels,
}

/// What keeps a pod off a node, in the order that the scheduler asks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Obstacle {
    Cordoned,
    Taint(Taint),
    /// The pod's node selector or node affinity.
    NotSelected,
    HostPort(i32),
    Lacks {
        resource: Resource,
        needed: Quantity,
        free: Quantity,
    },
    /// Each of the rest has its topology key.
    NoTopologyLabel(SmolStr),
    Spread(SmolStr),
    Affinity(SmolStr),
    AntiAffinity(SmolStr),
    /// The anti-affinity of a pod that is there.
    Repelled(SmolStr),
}

/// All that one pod asks, looked up once for the many nodes that it may be tried on.
struct Query {
    pod: PodId,
    pool: usize,
    tolerates_cordon: bool,
    constraints: Constraints,
}

impl Scheduler {
    /// Of two nodes with one name, the last counts.
    pub fn new(nodes: &[Arc<Object>]) -> Scheduler {
        let mut hosts: Vec<Host> = nodes.iter().rev().filter_map(Host::new).collect();
        hosts.sort_by(|a, b| a.name().cmp(b.name()));
        hosts.dedup_by(|a, b| a.name() == b.name());
        Scheduler {
            by_name: hosts.iter().map(|it| it.name().clone()).zip(0..).collect(),
            hosts,
            tenants: Vec::new(),
            lowest_priority: i32::MAX,
            pools: Pools::default(),
            topology: Topology::default(),
        }
    }

    /// Sorted by name.
    pub fn hosts(&self) -> &[Host] {
        &self.hosts
    }

    pub fn node_named(&self, name: &str) -> Option<NodeId> {
        self.by_name.get(name).copied()
    }

    pub fn priority(&self, pod: PodId) -> i32 {
        self.tenants[pod].priority
    }

    /// Takes note of a pod as it is stored. It is on no node yet.
    pub fn add(&mut self, object: Arc<Object>, namespace: &Namespace, home: &Arc<Home>) -> PodId {
        let (mut requests, mut priority, mut may_preempt) = (Amounts::default(), 0, false);
        if let Body::Pod(pod) = &object.body {
            let sizing = Sizing::stated(&pod.spec);
            let held =
                |of: &Resource| Some((of.clone(), sizing.held(&pod.status, Side::Requests, of)?));
            requests = sizing
                .resources()
                .into_iter()
                .filter_map(held)
                .filter(|it| it.1.is_positive())
                .collect();
            let class = pod
                .spec
                .priority_class
                .as_ref()
                .and_then(|it| namespace.classes().priority_class(it));
            priority = pod.spec.priority.or(class.as_ref().map(|it| it.value)).unwrap_or(0);
            let policy = pod
                .spec
                .preemption_policy
                .as_ref()
                .or(class.as_ref().and_then(|it| it.preemption_policy.as_ref()));
            may_preempt = policy.is_none_or(|it| it != "Never");
        }
        requests.set(&host::POD_SLOTS, Quantity::ONE);
        self.lowest_priority = self.lowest_priority.min(priority);
        self.tenants.push(Tenant {
            object,
            namespace: home.clone(),
            requests,
            priority,
            may_preempt,
            node: None,
        });
        let pod = self.tenants.len() - 1;
        self.topology.index(pod, &self.tenants, &self.hosts);
        pod
    }

    pub fn bind(&mut self, pod: PodId, node: NodeId) {
        self.tenants[pod].node = Some(node);
        let tenant = &self.tenants[pod];
        self.pools.reorder(node, &mut self.hosts[node], |host| host.take(pod, tenant));
        self.topology.count(pod, tenant, node, &self.hosts[node], 1);
    }

    pub fn unbind(&mut self, pod: PodId) {
        let Some(node) = self.tenants[pod].node.take() else { return };
        let tenant = &self.tenants[pod];
        self.pools.reorder(node, &mut self.hosts[node], |host| host.release(pod, tenant));
        self.topology.count(pod, tenant, node, &self.hosts[node], -1);
    }

    pub fn set_cordoned(&mut self, node: NodeId, is_cordoned: bool) {
        // A spread constraint that honours taints stops counting the node and its pods.
        self.topology.count_node(node, &self.hosts[node], &self.tenants, -1);
        self.pools.reorder(node, &mut self.hosts[node], |host| host.is_cordoned = is_cordoned);
        self.topology.count_node(node, &self.hosts[node], &self.tenants, 1);
    }

    /// The node that the pod would be bound to now.
    pub fn find(&mut self, pod: PodId) -> Option<NodeId> {
        let query = self.query(pod);
        let first_fit = |is_cordoned| {
            let mut ranks = self.pools.ranked(query.pool, is_cordoned);
            ranks.find(|rank| self.contention(&query, rank.node).is_none())
        };
        let cordoned = query.tolerates_cordon.then(|| first_fit(true)).flatten();
        first_fit(false).into_iter().chain(cordoned).min().map(|rank| rank.node)
    }

    /// For each node that the pod cannot go to, the first reason.
    pub fn obstacles(&mut self, pod: PodId) -> Vec<(NodeId, Obstacle)> {
        let query = self.query(pod);
        let needs = Needs::of(self.tenants[pod].placement());
        let obstacle = |(node, host): (NodeId, &Host)| {
            let cordon =
                (host.is_cordoned && !query.tolerates_cordon).then_some(Obstacle::Cordoned);
            Some((
                node,
                cordon
                    .or_else(|| needs.obstacle(host))
                    .or_else(|| self.contention(&query, node))?,
            ))
        };
        self.hosts.iter().enumerate().filter_map(obstacle).collect()
    }

    fn query(&mut self, pod: PodId) -> Query {
        let needs = Needs::of(self.tenants[pod].placement());
        Query {
            pod,
            tolerates_cordon: needs.tolerates_cordon(),
            pool: self.pools.meeting(needs, &self.hosts),
            constraints: self.topology.constraints(pod, &self.tenants, &self.hosts),
        }
    }

    /// The obstacles that other pods make.
    fn contention(&self, query: &Query, node: NodeId) -> Option<Obstacle> {
        let host = &self.hosts[node];
        (host.obstacle(&self.tenants[query.pod]))
            .or_else(|| self.topology.obstacle(&query.constraints, host))
    }
}

impl Tenant {
    fn placement(&self) -> &Placement {
        static ANYWHERE: LazyLock<Placement> = LazyLock::new(Placement::default);
        match &self.object.body {
            Body::Pod(pod) => pod.spec.placement.as_deref().unwrap_or(&ANYWHERE),
            _ => &ANYWHERE,
        }
    }
}
