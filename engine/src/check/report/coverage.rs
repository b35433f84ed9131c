//! Which workloads each disruption budget selects, and what it would allow with every pod healthy.

use indexmap::IndexMap;
use smallvec::SmallVec;
use smol_str::SmolStr;

use crate::budget::BudgetStatus;
use crate::check::Settled;
use crate::check::labels::pod_labels;
use crate::check::ordinals::BudgetsByOrdinal;
use crate::check::pods::is_played;
use crate::check::running::Running;
use crate::namespace::Entry;
use crate::object::Kind;

pub(super) struct Coverage<'a> {
    pub settled: &'a Settled,
    /// By budget, the workloads and how many of their pods. `None` is a count that is not known.
    pub members: Vec<Vec<(&'a Running, Option<u64>)>>,
    /// The workloads that have pods under each set of several budgets.
    pub overlaps: IndexMap<Vec<usize>, Vec<&'a Running>>,
}

/// Why a budget has no counts.
pub(super) enum Uncounted {
    Unknown,
    /// `Kind/name` of an owner that has no scale.
    Unscalable(SmolStr),
}

impl<'a> Coverage<'a> {
    pub fn of(settled: &'a Settled) -> Coverage<'a> {
        let (namespace, tables) = (&settled.namespace, settled.namespace.tables());
        let members = vec![Vec::new(); tables.budgets.len()];
        let mut coverage = Coverage { settled, members, overlaps: IndexMap::new() };
        let by_ordinal = BudgetsByOrdinal::of(namespace);
        for running in settled.workloads().filter(|_| !tables.budgets.is_empty()) {
            let fewest = settled.fewest_pods(running);
            let name = &running.object.meta.name;
            let set =
                running.object.as_workload().filter(|_| running.object.kind == Kind::STATEFUL_SET);
            let mut selected = SmallVec::<[(usize, u64); 2]>::new();
            let mut count = |budgets: Vec<usize>, pods: u64| {
                for &budget in &budgets {
                    match selected.iter_mut().find(|it| it.0 == budget) {
                        Some(known) => known.1 += pods,
                        None => selected.push((budget, pods)),
                    }
                }
                if budgets.len() > 1 && fewest != Some(0) {
                    let all = coverage.overlaps.entry(budgets).or_default();
                    all.extend(
                        all.last().is_none_or(|it| !std::ptr::eq(*it, running)).then_some(running),
                    );
                }
            };
            for group in running.groups() {
                let Some(Entry { object: pod, copies, .. }) = namespace.get(&group.key) else {
                    continue;
                };
                if set.is_some() && is_played(pod) {
                    let ordinals = group.ordinal..group.ordinal + copies;
                    let runs = by_ordinal.runs(name, &pod.meta.labels, ordinals);
                    runs.for_each(|(budgets, pods)| count(budgets, pods));
                } else {
                    count(namespace.budgets_of(pod), *copies);
                }
            }
            if running.pods() == 0 {
                let (labels, wanted) = (pod_labels(&running.object), fewest.unwrap_or(0));
                match set.map(|it| it.first_ordinal()) {
                    Some(first) => (by_ordinal.runs(name, &labels, first..first + wanted.max(1)))
                        .for_each(|(budgets, pods)| count(budgets, pods.min(wanted))),
                    None => count(namespace.budgets_on(&labels), 0),
                }
            }
            for (budget, pods) in selected {
                let pods = if pods == running.pods() { fewest } else { Some(pods) };
                coverage.members[budget].push((running, pods));
            }
        }
        coverage
    }

    pub fn members(&self, budget: usize) -> impl Iterator<Item = &'a Running> {
        self.members[budget].iter().map(|it| it.0)
    }

    /// Whether a budget leaves out some of this member's pods.
    pub fn is_partial(&self, &(running, pods): &(&Running, Option<u64>)) -> bool {
        pods < self.settled.fewest_pods(running)
    }

    pub fn pods(&self, budget: usize) -> Option<u64> {
        self.members[budget].iter().map(|it| it.1).sum()
    }

    /// With every pod healthy, and each autoscaled workload at its minimum.
    pub fn status(&self, budget: usize) -> Result<BudgetStatus, Uncounted> {
        let (namespace, pods) = (&self.settled.namespace, self.pods(budget));
        let scale = || {
            // Even a finished pod that no workload counts any more fails the calculation.
            if let Err(owner) = namespace.budget_status(budget)
                && owner.kind == Kind::JOB
                && self.members(budget).all(|it| it.object.kind != Kind::CRON_JOB)
            {
                return Err(Uncounted::Unscalable(format!("Job/{}", owner.name).into()));
            }
            let mut scale = Ok(0);
            for (running, _) in self.members[budget]
                .iter()
                .filter(|it| it.1 != Some(0) || it.0.object.kind == Kind::CRON_JOB)
            {
                let own = match (running.object.as_workload(), &running.object.meta.controller) {
                    (Some(workload), _) if !workload.has_scale() => {
                        return Err(Uncounted::Unscalable(running.object.label()));
                    }
                    (Some(_), _) => self.settled.fewest_pods(running),
                    (None, None) => Some(0),
                    // Whether a custom kind has a scale is up to its definition.
                    (None, Some(_)) => None,
                };
                scale = scale.and_then(|sum: u64| Ok(sum + own.ok_or(Uncounted::Unknown)?));
            }
            scale
        };
        let known = pods.unwrap_or(0);
        let status = BudgetStatus::of(&namespace.tables().budgets[budget], known, known, scale)?;
        pods.map(|_| status).ok_or(Uncounted::Unknown)
    }
}
