//! The real objects that a change of policy hits.

use std::sync::Arc;

use allot_lang::policy::PolicyKind;
use allot_lang::{Code, Policy, Severity};
use indexmap::IndexMap;
use smol_str::SmolStr;

use super::{Answer, Effect};
use crate::check::{self, Input};
use crate::findings::Finding;
use crate::namespace::Namespace;
use crate::object::{Body, Object};
use crate::tables::Tables;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hit {
    pub effect: Effect,
    /// `Kind/name`
    pub object: SmolStr,
    pub message: String,
}

/// What `input` has of policy stays in force, but for the objects that `old` or `new` names.
pub fn hits(input: &Input, old: &Policy, new: &Policy) -> Vec<Hit> {
    let mut rest = Policy::clone(&input.tables.policy);
    for policy in [old, new] {
        policy.natives().for_each(|it| rest.remove(it.kind(), &it.meta().name));
        policy.rules.iter().for_each(|it| rest.remove(PolicyKind::Rule, &it.name));
        policy.sidecars.iter().for_each(|it| rest.remove(PolicyKind::Sidecar, &it.name));
        policy.workloads.iter().for_each(|it| rest.remove(PolicyKind::Workload, &it.kind));
    }
    let [old, new] = [old, new].map(|own| {
        let mut policy = rest.clone();
        policy.overlay(own);
        Input { tables: Arc::new(Tables::compile(Arc::new(policy))), ..input.clone() }
    });
    let mut hits = of_findings(&old, &new);
    for hit in of_answers(&old, &new) {
        if !hits.iter().any(|it| it.effect == hit.effect && it.object == hit.object) {
            hits.push(hit);
        }
    }
    hits.sort_by(|a, b| (a.effect, &a.object).cmp(&(b.effect, &b.object)));
    hits
}

/// What `check` says under one policy only.
fn of_findings(old: &Input, new: &Input) -> Vec<Hit> {
    let [old, new] = [old, new].map(|input| {
        let mut findings = check::run(input).findings;
        findings.retain(|it| it.severity >= Severity::Warning);
        findings
    });
    let is_refusal = |it: &Finding| it.is_error() || it.code == Code::ReplacementRefused;
    let mut hits = Vec::new();
    for (own, other, is_new) in [(&new, &old, true), (&old, &new, false)] {
        for finding in own {
            // An object that goes from one refusal to another is not newly allowed.
            let is_twin = |it: &&Finding| {
                it.object == finding.object
                    && (it.code == finding.code && it.severity == finding.severity
                        || !is_new && is_refusal(it) && is_refusal(finding))
            };
            let (Some(object), None) = (finding.object.clone(), other.iter().find(is_twin)) else {
                continue;
            };
            let effect = match (is_new, is_refusal(finding)) {
                (true, true) => Effect::Refused,
                (true, false) => Effect::Warned,
                (false, true) => Effect::Allowed,
                (false, false) => Effect::Unwarned,
            };
            let tense = if is_new { "" } else { "no longer: " };
            hits.push(Hit { effect, object, message: format!("{tense}{}", finding.message) });
        }
    }
    hits
}

/// What admission says of each object alone, which covers defaults, and rules on what exists.
fn of_answers(old: &Input, new: &Input) -> Vec<Hit> {
    let is_subject = |object: &&Arc<Object>| {
        object.meta.controller.is_none()
            && matches!(object.body, Body::Pod(_) | Body::Workload(_) | Body::Claim(_))
    };
    let objects: IndexMap<SmolStr, &Arc<Object>> = new
        .existing
        .iter()
        .chain(&new.applied)
        .filter(is_subject)
        .map(|it| (it.label(), it))
        .collect();
    let [old, new] = [old, new].map(|input| {
        let mut namespace =
            Namespace::new(&input.name, input.tables.clone(), input.cluster.classes.clone());
        namespace.labels.clone_from(&input.labels);
        namespace
    });
    let hit = |(label, object): (SmolStr, &Arc<Object>)| {
        let [old, new] = [&old, &new].map(|it| Answer::of(it, object, 1));
        let (effect, message) =
            match (old.is_allowed(), new.is_allowed(), old.evictions, new.evictions) {
                (true, false, ..) => (Effect::Refused, format!("{label} is {new}")),
                (false, true, ..) => (Effect::Allowed, format!("{label} is {new}")),
                (true, true, ..) if !old.has_defaults_of(&new) => {
                    (Effect::Defaulted, format!("{label} is {new}"))
                }
                (true, true, ..) if old.warned_by.is_empty() && !new.warned_by.is_empty() => {
                    (Effect::Warned, format!("{label} is {new}"))
                }
                (.., Some(old), Some(new)) if old != new => {
                    (Effect::Other, format!("{label}: {}", new.unlike(old)))
                }
                _ => return None,
            };
        Some(Hit { effect, object: label, message })
    };
    objects.into_iter().filter_map(hit).collect()
}
