//! Which nodes a pod may be on, by what the node itself says: its name, its labels and its taints.

use allot_lang::Labels;
use allot_lang::policy::{Operator, Requirement, Selector};
use smol_str::SmolStr;

use crate::object::{Body, NodeTerm, Object, PodSpec, Taint, Toleration};

pub const CORDON_TAINT: &str = "node.kubernetes.io/unschedulable";
pub const NO_SCHEDULE: &str = "NoSchedule";
pub const NO_EXECUTE: &str = "NoExecute";

/// Whether the node meets the pod's `nodeName`, `nodeSelector` and required node affinity.
pub fn selects_node(spec: &PodSpec, node: &Object) -> bool {
    if spec.node_name.as_ref().is_some_and(|name| *name != node.meta.name) {
        return false;
    }
    let Some(placement) = &spec.placement else { return true };
    placement.node_selector.iter().all(|(key, value)| node.meta.labels.get(key) == Some(value))
        && placement.node_terms.as_ref().is_none_or(|it| it.iter().any(|it| meets_term(it, node)))
}

/// A term that asks nothing matches no node.
fn meets_term(term: &NodeTerm, node: &Object) -> bool {
    let field = |key: &str| (key == "metadata.name").then_some(&node.meta.name);
    !(term.expressions.is_empty() && term.fields.is_empty())
        && term.expressions.iter().all(|it| meets(it, node.meta.labels.get(&it.key)))
        && term.fields.iter().all(|it| meets(it, field(&it.key)))
}

/// Whether labels, of a node or of anything else, meet a selector.
pub fn matches(selector: &Selector, labels: &Labels) -> bool {
    selector.match_labels.iter().all(|(key, value)| labels.get(key) == Some(value))
        && selector.expressions.iter().all(|it| meets(it, labels.get(&it.key)))
}

/// Whether a label with this value, or with none, meets the requirement.
pub fn meets(requirement: &Requirement, value: Option<&SmolStr>) -> bool {
    let is_listed = || value.is_some_and(|it| requirement.values.contains(it));
    let number = |text: Option<&SmolStr>| text?.parse::<i64>().ok();
    match &requirement.operator {
        Operator::In => is_listed(),
        Operator::NotIn => !is_listed(),
        Operator::Exists => value.is_some(),
        Operator::DoesNotExist => value.is_none(),
        Operator::Other(name) => match (number(value), number(requirement.values.first())) {
            (Some(own), Some(bound)) => {
                (name == "Gt" && own > bound) || (name == "Lt" && own < bound)
            }
            _ => false,
        },
    }
}

pub fn tolerates(spec: &PodSpec, taint: &Taint) -> bool {
    let covers = |it: &Toleration| {
        (it.effect.is_empty() || it.effect == taint.effect)
            && (it.key.is_empty() || it.key == taint.key)
            && (it.takes_any_value || it.value == taint.value)
    };
    spec.placement.as_ref().is_some_and(|it| it.tolerations.iter().any(covers))
}

/// The node's taints that keep the pod from being scheduled there.
pub fn untolerated<'a>(spec: &'a PodSpec, node: &'a Object) -> impl Iterator<Item = &'a Taint> {
    let taints = if let Body::Node(node) = &node.body { &node.taints[..] } else { &[] };
    taints
        .iter()
        .filter(|it| [NO_SCHEDULE, NO_EXECUTE].contains(&&*it.effect) && !tolerates(spec, it))
}

/// Whether a DaemonSet with this template makes a pod for the node. A cordon does not stop it.
pub fn gets_daemon(spec: &PodSpec, node: &Object) -> bool {
    selects_node(spec, node) && untolerated(spec, node).all(|it| is_waived_for_daemon(spec, it))
}

/// Whether a DaemonSet leaves its pod on the node, which only a `NoExecute` taint forbids.
pub fn keeps_daemon(spec: &PodSpec, node: &Object) -> bool {
    selects_node(spec, node)
        && untolerated(spec, node)
            .all(|it| it.effect != NO_EXECUTE || is_waived_for_daemon(spec, it))
}

/// The DaemonSet controller adds tolerations of its own to every pod.
fn is_waived_for_daemon(spec: &PodSpec, taint: &Taint) -> bool {
    match (taint.key.strip_prefix("node.kubernetes.io/"), &*taint.effect) {
        (Some("not-ready" | "unreachable"), NO_EXECUTE) => true,
        (Some("disk-pressure" | "memory-pressure" | "pid-pressure"), NO_SCHEDULE) => true,
        (Some("unschedulable"), NO_SCHEDULE) => true,
        (Some("network-unavailable"), NO_SCHEDULE) => {
            spec.placement.as_ref().is_some_and(|it| it.uses_host_network)
        }
        _ => false,
    }
}
