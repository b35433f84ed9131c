//! Why a workload has fewer ready pods than it wants, and what would mend that.

use indexmap::{IndexMap, IndexSet};
use smol_str::SmolStr;

use super::cluster::Cluster;
use super::{Blocker, Cause, Replacement};
use crate::admission::Refusal;
use crate::findings::{self, Part, Place, Refused, counted, listed};
use crate::scheduler::{NodeId, Obstacle, PodId};

/// More names than this are counted instead.
const MOST_NAMED: usize = 3;

/// For the pods that left without a ready successor, the causes that no blocker gives already.
pub(super) fn shortfalls(
    cluster: &mut Cluster,
    left: &[PodId],
    blockers: &[Blocker],
) -> Vec<Cause> {
    let is_missed = |pod: &&PodId| {
        let member = &cluster.pods[**pod];
        member.is_gone
            && member.is_ready()
            && !matches!(cluster.replacement_of(**pod), Replacement::Ready { .. })
    };
    let makers: IndexSet<usize> =
        left.iter().filter(is_missed).map(|pod| cluster.pods[*pod].maker).collect();
    let causes = makers.into_iter().flat_map(|maker| of_maker(cluster, maker));
    causes.filter(|cause| blockers.iter().all(|it| !it.causes.contains(cause))).collect()
}

pub(super) fn of_maker(cluster: &mut Cluster, index: usize) -> Vec<Cause> {
    let maker = &cluster.makers[index];
    let (object, namespace) = (maker.label(), cluster.namespaces[maker.namespace].name.clone());
    let (pending, unready): (Vec<PodId>, Vec<PodId>) = (maker.members.values())
        .filter(|pod| !cluster.pods[**pod].is_ready())
        .partition(|pod| cluster.pods[**pod].is_pending());
    let mut causes = refused(cluster, index);
    if !maker.replaces_pods() && !maker.departed.is_empty() {
        let message = match maker.owner() {
            Some(_) => format!("{object} is not known to replace the pods that left"),
            None => format!("{object} has no controller, so nothing replaces it"),
        };
        let help =
            maker.owner().map(|_| "if an operator does, say so with `assume workload`".to_owned());
        causes.push(Cause { kind: "no-controller", message, help, ..Cause::default() });
    }
    if !unready.is_empty() {
        causes.push(not_ready(cluster, index, &unready));
    }
    if let Some(&first) = pending.first() {
        causes.push(no_node(cluster, first, pending.len()));
    }
    let named = |cause| Cause { namespace: namespace.clone(), object: object.clone(), ..cause };
    causes.into_iter().map(named).collect()
}

fn refused(cluster: &Cluster, index: usize) -> Vec<Cause> {
    let maker = &cluster.makers[index];
    let Some((refusal, spec)) = &maker.refusal else { return Vec::new() };
    let namespace = &cluster.namespaces[maker.namespace];
    let refused = Refused {
        object: maker.shown.as_ref().unwrap_or(&maker.sample),
        part: Part::Pods(spec),
        fitting: maker.members.len() as u64,
        wanted: maker.wanted,
        ledger: Some(namespace.ledger()),
        needs: None,
    };
    let is_quota = matches!(refusal, Refusal::Exceeded(_) | Refusal::Unspecified(_));
    let cause = |finding: findings::Finding| Cause {
        kind: if is_quota { "quota" } else { "limits" },
        site: finding.labels.into_iter().find_map(|label| match label.place {
            Place::Policy(site) => Some(site),
            _ => None,
        }),
        message: finding.message,
        details: finding.server.into_iter().collect(),
        help: finding.help,
        ..Cause::default()
    };
    findings::refusal(namespace.admission(), &refused, refusal).into_iter().map(cause).collect()
}

fn not_ready(cluster: &Cluster, index: usize, pods: &[PodId]) -> Cause {
    let maker = &cluster.makers[index];
    let mut details = vec![some_of(pods.iter().map(|it| &cluster.pods[*it].object.meta.name))];
    if maker.turns_ready == Some(false) {
        details.push(
            "no pod of its template is ready now, so a new one is not expected to be".to_owned(),
        );
    }
    if maker.is_ordered() && maker.is_short() {
        details.push("it makes no pod until those before it are ready".to_owned());
    }
    Cause {
        kind: "unready",
        message: format!("{} has {} not ready", maker.label(), counted(pods.len(), "pod")),
        details,
        help: Some("repair that workload first".to_owned()),
        ..Cause::default()
    }
}

fn no_node(cluster: &mut Cluster, pod: PodId, pods: usize) -> Cause {
    let obstacles = cluster.scheduler.obstacles(pod);
    let (label, hosts) = (cluster.maker_of(pod).label(), cluster.scheduler.hosts());
    let pending = format!("{label} has {} Pending", counted(pods, "pod"));
    if obstacles.len() < hosts.len() {
        let message = format!("{pending}, as it had before, for a reason that is not modelled");
        let help = Some("`kubectl describe pod` gives the scheduler's reason".to_owned());
        return Cause { kind: "no-node", message, help, ..Cause::default() };
    }
    // Each kind of obstacle once, with the node that comes nearest to passing it.
    let mut groups = IndexMap::<String, (Obstacle, Vec<NodeId>)>::new();
    for (node, obstacle) in obstacles {
        let (nearest, nodes) =
            groups.entry(describe(&obstacle)).or_insert((obstacle.clone(), Vec::new()));
        nodes.push(node);
        if let (Obstacle::Lacks { free, .. }, Obstacle::Lacks { free: most, .. }) =
            (&obstacle, &*nearest)
            && free.exceeds(*most)
        {
            *nearest = obstacle;
        }
    }
    let detail = |(reason, (nearest, nodes)): (&String, &(Obstacle, Vec<NodeId>))| {
        let room = match nearest {
            Obstacle::Lacks { needed, free, resource } if resource.as_str() != "pods" => {
                let at_most = if nodes.len() > 1 { "at most " } else { "" };
                format!(" (the pod requests {needed}, and {at_most}{free} is free)")
            }
            _ => String::new(),
        };
        format!("{}: {reason}{room}", some_of(nodes.iter().map(|it| hosts[*it].name())))
    };
    let mut remedies: Vec<String> = groups.values().filter_map(|(it, _)| remedy(it)).collect();
    remedies.truncate(MOST_NAMED - 1);
    remedies.insert(0, "add a node that the pod can go to".to_owned());
    Cause {
        kind: "no-node",
        message: format!("{pending}, and no node fits"),
        details: groups.iter().map(detail).collect(),
        help: Some(remedies.join(", or ")),
        ..Cause::default()
    }
}

fn describe(obstacle: &Obstacle) -> String {
    match obstacle {
        Obstacle::Cordoned => "cordoned".to_owned(),
        Obstacle::Taint(it) if it.value.is_empty() => format!("the taint {}:{}", it.key, it.effect),
        Obstacle::Taint(it) => format!("the taint {}={}:{}", it.key, it.value, it.effect),
        Obstacle::NotSelected => "outside the pod's node selector or node affinity".to_owned(),
        Obstacle::HostPort(port) => format!("host port {port} is taken"),
        Obstacle::Lacks { resource, .. } if resource.as_str() == "pods" => {
            "no pod slot is free".to_owned()
        }
        Obstacle::Lacks { resource, .. } => format!("too little {resource}"),
        Obstacle::NoTopologyLabel(key) => format!("no label {key}, which the pod spreads by"),
        Obstacle::Spread(key) => format!("the spread over {key} would pass its maxSkew"),
        Obstacle::Affinity(key) => format!("no pod that it has affinity to is in the same {key}"),
        Obstacle::AntiAffinity(key) => {
            format!("a pod that it has anti-affinity to is in the same {key}")
        }
        Obstacle::Repelled(key) => format!("a pod with anti-affinity to it is in the same {key}"),
    }
}

fn remedy(obstacle: &Obstacle) -> Option<String> {
    Some(match obstacle {
        Obstacle::Cordoned => return None,
        Obstacle::Taint(taint) => format!("tolerate {}", taint.key),
        Obstacle::NotSelected => "widen its node selector".to_owned(),
        Obstacle::HostPort(port) => format!("do without host port {port}"),
        Obstacle::Lacks { resource, .. } if resource.as_str() == "pods" => {
            "raise the kubelet's maxPods".to_owned()
        }
        Obstacle::Lacks { resource, needed, free } if free.is_zero() => {
            format!("free {needed} of {resource} on one")
        }
        Obstacle::Lacks { resource, free, .. } => format!("lower its {resource} request to {free}"),
        Obstacle::NoTopologyLabel(key) => format!("label the nodes with {key}"),
        Obstacle::Spread(_) => {
            "raise maxSkew, or set `nodeTaintsPolicy: Honor` so that a cordoned node is no domain"
                .to_owned()
        }
        Obstacle::Affinity(_) => "make the affinity preferred".to_owned(),
        Obstacle::AntiAffinity(_) | Obstacle::Repelled(_) => {
            "make the anti-affinity preferred".to_owned()
        }
    })
}

/// `a, b, c and 7 more`
pub(super) fn some_of<'a>(names: impl ExactSizeIterator<Item = &'a SmolStr>) -> String {
    let more =
        names.len().checked_sub(MOST_NAMED).filter(|it| *it > 0).map(|it| format!("{it} more"));
    listed(names.take(MOST_NAMED).map(SmolStr::to_string).chain(more))
}
