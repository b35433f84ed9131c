//! The faults of disruption budgets: those that allow nothing or everything, miss, or overlap.

use allot_lang::Code;
use allot_lang::diagnostic::near_spelling;
use allot_lang::policy::{Budget, IntOrText, Leaf, PolicyKind, Site};

use super::counted;
use super::coverage::{Coverage, Uncounted};
use crate::budget::BudgetStatus;
use crate::check::labels::is_added_by_controller;
use crate::check::pods::pod_of;
use crate::check::running::Running;
use crate::findings::{Finding, listed};
use crate::object::{Field, Kind};

/// More workloads than this are not each pointed at.
const MAX_SHOWN: usize = 3;

impl Coverage<'_> {
    /// `hides_pods` says that something may make pods whose labels are not known.
    pub fn findings(&self, hides_pods: bool) -> Vec<Finding> {
        let budgets = &self.settled.namespace.tables().budgets;
        let of_budget = |(at, budget): (usize, &Budget)| {
            if self.members[at].is_empty() {
                let is_judged = self.settled.workloads().len() > 0
                    && !hides_pods
                    && !names_unseen_label(budget);
                return is_judged.then(|| self.selects_nothing(budget));
            }
            match (self.status(at), self.pods(at)) {
                (Err(Uncounted::Unscalable(owner)), _) => Some(self.unscalable(at, budget, &owner)),
                (Ok(status), Some(pods @ 1..)) if status.disruptions_allowed == 0 => {
                    Some(self.allows_none(at, budget, pods, status))
                }
                (Ok(status), Some(pods @ 1..)) if status.disruptions_allowed >= pods => {
                    Some(self.protects_nothing(at, budget, pods))
                }
                _ => None,
            }
        };
        let overlaps =
            self.overlaps.iter().map(|(set, workloads)| overlap(budgets, set, workloads));
        budgets.iter().enumerate().filter_map(of_budget).chain(overlaps).collect()
    }

    fn allows_none(&self, at: usize, budget: &Budget, pods: u64, status: BudgetStatus) -> Finding {
        let needed = status.desired_healthy;
        let (why, help) = match bound(budget) {
            None => ("it has no bound".to_owned(), "give it `maxUnavailable: 1`".to_owned()),
            Some(_) if status.expected_pods == 0 => (
                "its bound counts the replicas of controllers, and these pods have none".to_owned(),
                "give `minAvailable` as a number of pods".to_owned(),
            ),
            Some((Leaf::MinAvailable, value)) => (
                format!("it needs {} and selects {pods}", counted(needed, "healthy pod")),
                match (value, self.way_to_run(at, needed.max(pods) + 1)) {
                    (_, None) => "keep these pods out of the selector".to_owned(),
                    (IntOrText::Int(_), Some(way)) if pods == 1 => way,
                    (IntOrText::Int(_), Some(way)) => format!("{way}, or use `maxUnavailable: 1`"),
                    (_, Some(way)) if pods == 1 => format!("{way}, and use `maxUnavailable: 1`"),
                    _ => "a percentage rounds up; use `maxUnavailable: 1`".to_owned(),
                },
            ),
            Some(_) if needed > pods => (
                format!(
                    "it counts {} and selects only {pods}",
                    counted(status.expected_pods, "replica")
                ),
                "select all the pods of each workload".to_owned(),
            ),
            Some(_) => {
                ("it lets no pod be unavailable".to_owned(), "set `maxUnavailable: 1`".to_owned())
            }
        };
        let message = format!(
            "budget `{}` allows no eviction, even with every pod healthy: {why}",
            budget.meta.name
        );
        self.at_bound(Code::BudgetAllowsNone, message, at, budget)
            .with_note("a drain of any node with one of these pods waits for good")
            .with_help(help)
    }

    /// How a budget comes to select so many pods. `None` if only runs of Jobs make them.
    fn way_to_run(&self, at: usize, pods: u64) -> Option<String> {
        let is_batch = |it: &Running| [Kind::JOB, Kind::CRON_JOB].contains(&it.object.kind);
        match self.members[at][..] {
            _ if self.members(at).all(is_batch) => None,
            ref members if members.iter().any(|it| self.is_partial(it)) => {
                Some(format!("select at least {pods} pods"))
            }
            [(only, _)] if self.settled.autoscaler(only).is_some() => {
                Some(format!("give its autoscaler `minReplicas: {pods}`"))
            }
            _ => Some(format!("run at least {pods} replicas")),
        }
    }

    fn protects_nothing(&self, at: usize, budget: &Budget, pods: u64) -> Finding {
        let all =
            if pods == 1 { "its only pod".to_owned() } else { format!("all {pods} of its pods") };
        let message =
            format!("budget `{}` protects nothing: {all} may be evicted at once", budget.meta.name);
        let help = match pods {
            1 if self.members[at].iter().any(|it| self.is_partial(it)) => {
                "select a second pod: one pod cannot both stay up and let its node drain"
            }
            1 => "run a second replica: one pod cannot both stay up and let its node drain",
            _ => "`maxUnavailable: 1` lets one pod go at a time",
        };
        self.at_bound(Code::BudgetProtectsNothing, message, at, budget).with_help(help)
    }

    fn unscalable(&self, at: usize, budget: &Budget, owner: &str) -> Finding {
        let message = format!(
            "budget `{}` cannot be computed, and so refuses every eviction: it selects pods of {owner}, which has no scale",
            budget.meta.name
        );
        let mut finding = start(Code::BudgetOwnerUnscalable, message, budget).with_label(
            bound_site(budget),
            "this is counted from the replicas of each pod's owner",
        );
        if let Some(running) = self.members(at).find(|it| it.object.label() == owner) {
            finding = finding.with_label(
                running.object.place(&Field::Name),
                "its pods have the selected labels",
            );
        }
        finding.with_help(format!(
            "keep the pods of {owner} out of the selector, or give `minAvailable` as a number"
        ))
    }

    fn selects_nothing(&self, budget: &Budget) -> Finding {
        let message = format!("budget `{}` selects no pod of any workload here", budget.meta.name);
        let finding = start(Code::BudgetSelectsNothing, message, budget);
        let site = site(budget, Leaf::Condition);
        let Some(selector) = &budget.selector else {
            return finding
                .with_label(site, "it has no selector")
                .with_help("a missing selector matches nothing, and `{}` every pod");
        };
        let finding = finding.with_label(site, "no pod has these labels");
        let objects = || self.settled.workloads().map(|it| &it.object);
        for (key, value) in selector.match_labels.iter() {
            let values = || objects().filter_map(|it| pod_of(it)?.0.get(key));
            if values().any(|it| it == value) {
                continue;
            }
            if let Some(owner) = objects().find(|it| it.meta.labels.get(key) == Some(value)) {
                return finding
                    .with_label(
                        owner.place(&Field::Name),
                        format!("it has `{key}: {value}`, and its pods do not"),
                    )
                    .with_help("a budget selects pods, so put the label in the template");
            }
            if let Some(near) = near_spelling(value, values()) {
                return finding.with_help(format!("did you mean `{key}: {near}`?"));
            }
        }
        finding.with_help("a budget selects by the labels in a workload's pod template")
    }

    /// A finding at the budget's bound, which also points at what sets the number of its pods.
    fn at_bound(&self, code: Code, message: String, at: usize, budget: &Budget) -> Finding {
        let rounding = match (bound(budget), self.status(at)) {
            (Some((_, share @ IntOrText::Text(_))), Ok(BudgetStatus { expected_pods, .. })) => {
                format!(
                    "{share} of {expected_pods}, rounded up, is {}",
                    share.of_rounded_up(expected_pods)
                )
            }
            _ => String::new(),
        };
        let mut finding = start(code, message, budget).with_label(bound_site(budget), rounding);
        for member @ (running, pods) in
            self.members[at].iter().filter(|it| it.1 != Some(0)).take(MAX_SHOWN)
        {
            let (label, pods) = (running.object.label(), counted(pods.unwrap_or(0), "pod"));
            finding = match self.settled.autoscaler(running) {
                _ if self.is_partial(member) => finding.with_label(
                    running.object.place(&Field::Replicas),
                    format!("the budget selects {pods} of {label}"),
                ),
                Some((autoscaler, _)) => finding.with_label(
                    autoscaler.place(&Field::Name),
                    format!("at its minimum, {label} has {pods}"),
                ),
                None => finding.with_label(
                    running.object.place(&Field::Replicas),
                    format!("{label} has {pods}"),
                ),
            };
        }
        finding
    }
}

fn overlap(budgets: &[Budget], set: &[usize], workloads: &[&Running]) -> Finding {
    let names = listed(set.iter().map(|it| format!("`{}`", budgets[*it].meta.name)));
    let shown = workloads.iter().take(MAX_SHOWN).map(|it| it.object.label().to_string());
    let others = workloads.len().checked_sub(MAX_SHOWN).filter(|it| *it > 0);
    let owners = listed(shown.chain(others.map(|it| counted(it as u64, "other"))));
    let message =
        format!("the pods of {owners} cannot be evicted: budgets {names} each select them");
    let mut finding =
        Finding::new(Code::BudgetsOverlap, message).about(workloads[0].object.label());
    for running in workloads.iter().take(MAX_SHOWN) {
        finding = finding
            .with_label(running.object.place(&Field::Name), format!("under {} budgets", set.len()));
    }
    for budget in set.iter().map(|it| &budgets[*it]) {
        finding = finding.with_label(
            site(budget, Leaf::Condition),
            format!("`{}` selects them", budget.meta.name),
        );
    }
    let refusal = crate::budget::EvictionRefusal::SeveralBudgets(Vec::new());
    finding
        .with_server(refusal.status().message)
        .with_help("narrow the selectors until each pod is under one budget")
}

fn start(code: Code, message: String, budget: &Budget) -> Finding {
    Finding::new(code, message).about(site(budget, Leaf::Name).object())
}

pub(super) fn site(budget: &Budget, leaf: Leaf) -> Site {
    Site::new(PolicyKind::Budget, &budget.meta.name, leaf)
}

fn bound(budget: &Budget) -> Option<(Leaf, &IntOrText)> {
    let most = budget.max_unavailable.as_ref().map(|it| (Leaf::MaxUnavailable, it));
    most.or(budget.min_available.as_ref().map(|it| (Leaf::MinAvailable, it)))
}

fn bound_site(budget: &Budget) -> Site {
    site(budget, bound(budget).map_or(Leaf::Name, |it| it.0))
}

/// No manifest shows the value of such a label, and the pod that has it may be yet to come.
fn names_unseen_label(budget: &Budget) -> bool {
    let mut terms = budget.selector.iter().flat_map(|it| it.terms());
    terms.any(|(key, _)| is_added_by_controller(key))
}
