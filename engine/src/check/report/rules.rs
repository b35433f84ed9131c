//! Holds every subject of a namespace to the rules. Only a violation that the change brings in
//! fails it, so that an old object can still be repaired.

use std::sync::Arc;

use allot_lang::Severity;
use allot_lang::policy::Leaf;
use rustc_hash::{FxHashMap, FxHashSet};
use smol_str::{SmolStr, format_smolstr};

use super::budgets;
use super::counted;
use super::coverage::{Coverage, Uncounted};
use crate::admission::Admission;
use crate::check::running::{Running, Standing};
use crate::check::{Input, Settled, with_sidecars};
use crate::findings::{self, Finding, Place};
use crate::namespace::Key;
use crate::object::{Kind, Object};
use crate::rules::{Judge, RuleHit};

struct Verdicts<'a> {
    settled: &'a Settled,
    now: Judge<'a>,
    /// The same rules, with the native objects that were there before the change.
    before: Judge<'a>,
    findings: Vec<Finding>,
    /// For each rule that could not be decided, its one note and how many subjects that leaves out.
    undecided: indexmap::IndexMap<SmolStr, (Finding, u64)>,
}

pub(super) fn findings(settled: &Settled, input: &Input, coverage: &Coverage<'_>) -> Vec<Finding> {
    let now = settled.namespace.judge();
    if now.admission.tables.policy.rules.is_empty() {
        return Vec::new();
    }
    let before =
        Judge { admission: Admission { tables: &settled.tables_before, ..now.admission }, ..now };
    let mut verdicts =
        Verdicts { settled, now, before, findings: Vec::new(), undecided: Default::default() };
    settled.workloads().for_each(|it| verdicts.workload(it));
    verdicts.claims(input);
    verdicts.budgets(coverage);
    let object = format_smolstr!("Namespace/{}", input.name);
    verdicts.tell(now.namespace(), &before.namespace(), |hit| {
        findings::rule_on(object.clone(), Place::Namespace, hit)
    });

    let notes = verdicts.undecided.into_values().map(|(note, others)| match others {
        0 => note,
        _ => note.with_note(format!("nor for {}", counted(others, "other subject"))),
    });
    verdicts.findings.into_iter().chain(notes).collect()
}

impl Verdicts<'_> {
    fn workload(&mut self, running: &Running) {
        let (settled, manifest) =
            (self.settled, running.rejected.as_ref().unwrap_or(&running.object));
        let is_over = manifest.kind == Kind::POD && running.desired == Some(0);
        if is_over || (running.standing == Standing::Inferred && running.rejected.is_none()) {
            return;
        }
        let replicas = |object: &Object| match (
            settled.autoscaler(running),
            object.as_workload()?.stated_pods(),
        ) {
            (Some((_, autoscaler)), Some(1..)) => Some(*autoscaler.range().start()),
            (_, stated) => stated.or(running.desired),
        };
        let sent = |object| with_sidecars(&settled.namespace, object);
        let hits = self.now.object(&sent(manifest), replicas(manifest));
        if !hits.is_empty() {
            let old = match &running.before {
                Some(old) if Arc::ptr_eq(old, manifest) => hits.clone(),
                Some(old) => self.before.object(&sent(old), replicas(old)),
                None => Vec::new(),
            };
            self.tell(hits, &old, |hit| findings::rule(manifest, hit));
        }
    }

    fn claims(&mut self, input: &Input) {
        let is_claim = |it: &&Arc<Object>| it.kind == Kind::CLAIM;
        let existing: FxHashMap<Key, &Arc<Object>> =
            input.existing.iter().filter(is_claim).map(|it| (Key::of(it), it)).collect();
        let mut seen = FxHashSet::default();
        let latest_first = input.existing.iter().chain(&input.applied).rev().filter(is_claim);
        let claims: Vec<_> = latest_first.filter(|it| seen.insert(Key::of(it))).collect();
        for claim in claims.into_iter().rev() {
            let old = existing.get(&Key::of(claim)).map(|it| self.now.object(it, None));
            self.tell(self.now.object(claim, None), &old.unwrap_or_default(), |hit| {
                findings::rule(claim, hit)
            });
        }
    }

    fn budgets(&mut self, coverage: &Coverage<'_>) {
        let has_workloads = self.settled.workloads().len() > 0;
        for (at, budget) in self.now.admission.tables.budgets.iter().enumerate() {
            let (expected, allowed) = match coverage.status(at) {
                Ok(status) if has_workloads => {
                    (Some(status.expected_pods), Some(status.disruptions_allowed))
                }
                Err(Uncounted::Unscalable(_)) => (None, Some(0)),
                _ => (None, None),
            };
            let hits = self.now.budget(&budget.meta.name, &budget.meta.labels, expected, allowed);
            let keeps_count = |it: &Running| {
                let pods = |object: &Object| object.as_workload().map(|it| it.stated_pods());
                it.standing != Standing::Applied
                    || it.before.as_deref().map(pods) == Some(pods(&it.object))
            };
            let is_as_before = self.settled.tables_before.budgets.contains(budget)
                && coverage.members(at).all(keeps_count);
            let old = if is_as_before { hits.clone() } else { Vec::new() };
            let site = budgets::site(budget, Leaf::Name);
            self.tell(hits, &old, |hit| findings::rule_on(site.object(), site.clone().into(), hit));
        }
    }

    fn tell(
        &mut self,
        hits: Vec<RuleHit<'_>>,
        old: &[RuleHit<'_>],
        word: impl Fn(&RuleHit<'_>) -> Finding,
    ) {
        let old: Vec<_> = old.iter().filter(|it| it.is_certain).cloned().collect();
        for hit in hits {
            if !hit.is_certain {
                let note = self.undecided.entry(hit.rule.name.clone());
                note.and_modify(|it| it.1 += 1).or_insert_with(|| (word(&hit), 0));
                continue;
            }
            let finding = word(&hit);
            self.findings.push(match finding.is_error() && hit.is_among(&old) {
                true => finding
                    .with_severity(Severity::Warning)
                    .with_note("the change does not bring this in, so it is not denied"),
                false => finding,
            });
        }
    }
}
