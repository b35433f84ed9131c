//! Why the pods that are still on a node stay there.

use allot_lang::policy::{Budget, Leaf, PolicyKind, Site};
use indexmap::IndexMap;

use super::cluster::Cluster;
use super::{Blocker, causes};
use crate::budget::{BudgetStatus, EvictionRefusal};
use crate::findings::{counted, listed};
use crate::scheduler::PodId;

/// One blocker for the pods that the same budgets hold.
pub(super) fn explain(cluster: &mut Cluster, staying: &[PodId]) -> Vec<Blocker> {
    let mut groups = IndexMap::<(usize, Vec<usize>), Vec<PodId>>::new();
    for &pod in staying {
        let object = &cluster.pods[pod].object;
        let budgets = if object.meta.deletion.is_some() {
            Vec::new()
        } else {
            cluster.namespace_of(pod).budgets_of(object)
        };
        groups.entry((cluster.maker_of(pod).namespace, budgets)).or_default().push(pod);
    }
    groups
        .into_iter()
        .map(|((namespace, budgets), pods)| blocker(cluster, namespace, &budgets, &pods))
        .collect()
}

/// `pods` is never empty.
fn blocker(cluster: &mut Cluster, index: usize, budgets: &[usize], pods: &[PodId]) -> Blocker {
    let namespace = &cluster.namespaces[index];
    let tables = namespace.tables().clone();
    let mut blocker = Blocker {
        pods: pods.iter().map(|pod| cluster.full_name(*pod)).collect(),
        namespace: Some(namespace.name.clone()),
        budgets: budgets.iter().map(|it| site(&tables.budgets[*it])).collect(),
        ..Blocker::default()
    };
    let Err(refusal) = namespace.check_eviction(&cluster.pods[pods[0]].object) else {
        blocker.message =
            format!("a finalizer keeps {} from going, once evicted", listed(&blocker.pods));
        blocker.help =
            "see that its controller removes it: none of Kubernetes' own will".to_owned();
        return blocker;
    };
    let status = refusal.status();
    blocker.server =
        Some([status.message].into_iter().chain(status.causes).collect::<Vec<_>>().join(" "));
    let namespace = namespace.name.clone();
    (blocker.message, blocker.help) = match refusal {
        EvictionRefusal::SeveralBudgets(names) => (
            format!("budgets {} in {namespace} select the same pods, which no eviction gets past", listed(names)),
            "narrow their selectors, so that each pod is under one".to_owned(),
        ),
        EvictionRefusal::Uncomputed { budget, owner } => (
            format!("budget {namespace}/{budget} allows nothing: it needs the scale of {}/{}, which has none", owner.kind.name, owner.name),
            "give it a whole number for `minAvailable`, or select only pods of workloads that scale".to_owned(),
        ),
        EvictionRefusal::NoAllowance { budget, status } => {
            let makers = cluster.guarded.get(&(index, budgets[0])).cloned().unwrap_or_default();
            let (spared, suspects): (Vec<usize>, Vec<usize>) =
                makers.iter().partition(|it| is_spared(cluster, **it, budgets[0]));
            blocker.causes = suspects.into_iter().flat_map(|it| causes::of_maker(cluster, it)).collect();
            let ready = pods.iter().filter(|pod| cluster.pods[**pod].is_ready()).count();
            let is_refilled = blocker.causes.is_empty();
            (
                format!("budget {namespace}/{budget} {}", shortage(status, is_refilled)),
                loosening(&tables.budgets[budgets[0]], status, ready as u64, is_refilled, !spared.is_empty()),
            )
        }
    };
    blocker
}

/// Whether the budget selects only some of a maker's pods, and all of those are ready. What ails the
/// others is then no cause of its shortage.
fn is_spared(cluster: &Cluster, maker: usize, budget: usize) -> bool {
    let maker = &cluster.makers[maker];
    let pods = maker.members.values().chain(maker.departed.iter().map(|it| &it.1));
    let (selected, others): (Vec<_>, Vec<_>) = pods.map(|it| &cluster.pods[*it]).partition(|it| {
        cluster.namespaces[maker.namespace].budgets_of(&it.object).contains(&budget)
    });
    !others.is_empty()
        && selected.iter().all(|it| it.is_ready() && it.object.meta.deletion.is_none())
}

fn site(budget: &Budget) -> Site {
    let leaf =
        if budget.max_unavailable.is_some() { Leaf::MaxUnavailable } else { Leaf::MinAvailable };
    Site::new(PolicyKind::Budget, &budget.meta.name, leaf)
}

fn shortage(status: BudgetStatus, is_refilled: bool) -> String {
    let BudgetStatus { expected_pods, current_healthy, desired_healthy, .. } = status;
    let needs =
        format!("needs {} and has {current_healthy}", counted(desired_healthy, "healthy pod"));
    match (expected_pods, is_refilled) {
        (0, _) => "expects no pods, and so lets none go".to_owned(),
        (_, true) => format!("{needs}, so it never lets one go"),
        (_, false) => format!("{needs}, so it lets no more go"),
    }
}

/// The least change to the budget that lets the `ready` pods go.
fn loosening(
    budget: &Budget,
    status: BudgetStatus,
    ready: u64,
    is_refilled: bool,
    is_partial: bool,
) -> String {
    let or = if is_refilled { "" } else { "or " };
    if ready == 0 {
        return format!(
            "{or}let the unready pods go, with `unhealthyPodEvictionPolicy: AlwaysAllow`"
        );
    }
    // Where replacements come, room for one at a time is enough.
    let left = status.current_healthy.saturating_sub(if is_refilled { 1 } else { ready });
    let bound = match budget.max_unavailable {
        Some(_) if status.expected_pods > 0 => {
            format!("maxUnavailable: {}", status.expected_pods.saturating_sub(left))
        }
        _ => format!("minAvailable: {left}"),
    };
    let can_scale =
        is_refilled && budget.min_available.as_ref().is_some_and(|it| it.percent().is_none());
    let scale = match status.desired_healthy + 1 {
        _ if !can_scale => String::new(),
        pods if is_partial => format!("select {pods} pods, or "),
        pods => format!("run {pods} replicas, or "),
    };
    format!("{scale}{or}go down to {} with `{bound}`", counted(left, "healthy pod"))
}
