//! What a namespace would use of each key, found by playing it under a quota that refuses nothing.

use std::sync::Arc;

use allot_lang::policy::{Meta, Native, Quota};
use allot_lang::quantity::Format;
use allot_lang::{Code, Policy, Quantity, Resource};

use super::under;
use crate::admission::{Admission, Refusal};
use crate::check::{self, Input, Settled};
use crate::object::{Body, Object, PodSpec};
use crate::tables::{Meter, Tables};
use crate::usage::{Share, usage};

#[derive(Clone, Debug)]
pub(super) struct Measured {
    pub key: Resource,
    /// With every workload at its replicas, and every pod with today's defaults.
    pub now: Quantity,
    /// What the autoscalers add, all at their maximum.
    pub autoscaled: Quantity,
    /// The largest surge at that size. Rollouts that meet take turns.
    pub rollout: Option<Share>,
    /// The most that is used while the change itself is applied.
    pub peak: Quantity,
}

impl Measured {
    pub fn need(&self) -> Quantity {
        let surge = self.rollout.as_ref().map_or(Quantity::ZERO, |it| it.amount);
        (self.now + self.autoscaled + surge).max(self.peak)
    }

    /// What the key is an amount of.
    pub fn resource(&self) -> Resource {
        match Meter::of(self.key.as_str()) {
            Meter::PodAmount(_, resource) => resource,
            Meter::Storage(_) => Resource::Storage,
            _ => self.key.clone(),
        }
    }
}

fn with_endless_quota(mut policy: Policy, keys: &[Resource]) -> Policy {
    let endless = Quantity::from_units(i64::MAX.into(), Format::Decimal);
    policy.put(Native::Quota(Quota {
        meta: Meta { name: "measure".into(), ..Meta::default() },
        hard: keys.iter().map(|key| (key.clone(), endless)).collect(),
        ..Quota::default()
    }));
    policy
}

/// How many of the pods a quota on `key` would refuse for not stating it.
pub(super) fn lacking(
    key: &Resource,
    specs: &[Arc<PodSpec>],
    policy: &Policy,
    like: Admission<'_>,
) -> usize {
    let tables =
        Tables::compile(Arc::new(with_endless_quota(policy.clone(), std::slice::from_ref(key))));
    let admission = Admission { tables: &tables, ..like };
    let answers = specs.iter().map(|spec| admission.admit_pod(&admission.shape(spec), None));
    answers.filter(|it| matches!(it, Err(Refusal::Unspecified(_)))).count()
}

/// In the order of `keys`, with a sentence for each thing that could not be counted.
pub(super) fn measure(
    input: &Input,
    policy: Policy,
    keys: &[Resource],
) -> (Vec<Measured>, Vec<String>) {
    let input = under(input, &with_endless_quota(policy, keys));
    let (report, settled) = (check::run(&input), check::settle(&input));
    let [steady, largest] =
        [false, true].map(|it| usage(&check::settle(&afresh(&input, &settled, it))));
    let as_given = report.quotas.iter().flat_map(|it| &it.keys);
    let measured =
        as_given.zip(steady.keys).zip(largest.keys).map(|((given, steady), largest)| Measured {
            key: given.key.clone(),
            now: given.used.max(steady.used),
            autoscaled: (largest.used - steady.used).max(Quantity::ZERO),
            rollout: largest.largest_rollout,
            peak: given.peak,
        });
    let mut measured: Vec<Measured> = measured.collect();
    measured.sort_by_key(|it| keys.iter().position(|key| *key == it.key));

    let is_gap = |it: &&crate::findings::Finding| {
        it.code == Code::NotUnderstood || it.is_error() && it.code != Code::RuleViolation
    };
    let gaps = report.findings.iter().filter(is_gap).filter(|it| it.object.is_some());
    (measured, gaps.map(|it| format!("Not measured: {}.", it.message)).collect())
}

/// The namespace made anew from its workloads, so that every pod is as its template has it now.
fn afresh(input: &Input, settled: &Settled, is_at_maximum: bool) -> Input {
    let is_kept = |it: &&Arc<Object>| matches!(it.body, Body::Claim(_) | Body::Service(_));
    let workloads = settled.workloads().filter(|it| it.object.as_pod().is_none() || it.pods() > 0);
    let workloads =
        workloads.map(|running| match settled.autoscaler(running).filter(|_| is_at_maximum) {
            Some((_, autoscaler)) => check::scaled(&running.object, *autoscaler.range().end()),
            None => running.object.clone(),
        });
    let others = input.existing.iter().chain(&input.applied).filter(is_kept).cloned();
    Input { existing: Vec::new(), applied: others.chain(workloads).collect(), ..input.clone() }
}
