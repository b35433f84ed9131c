//! `rule-violation`

use allot_lang::policy::{Effect, Leaf, PolicyKind, Site, Subject};
use allot_lang::{Code, Severity};
use smol_str::SmolStr;

use super::{Finding, Place};
use crate::object::{Field, Object};
use crate::rules::RuleHit;

pub fn rule(object: &Object, hit: &RuleHit<'_>) -> Finding {
    let field = hit.part.as_ref().map_or(&Field::Name, |(field, _)| field);
    rule_on(object.label(), object.place(field), hit)
}

/// For a subject that is no manifest, such as a budget or a namespace. `object` is `Kind/name`.
pub fn rule_on(object: SmolStr, place: Place, hit: &RuleHit<'_>) -> Finding {
    let rule = hit.rule;
    let subject = match &hit.part {
        Some((_, name)) => format!("{} `{name}` of {object}", rule.subject.as_str()),
        None if rule.subject == Subject::Pod && !object.starts_with("Pod/") => {
            format!("the pod of {object}")
        }
        None => object.to_string(),
    };
    let site = Site::new(PolicyKind::Rule, &rule.name, Leaf::Condition);
    if !hit.is_certain {
        let message = format!(
            "rule `{}` was not decided for {subject}: it needs a fact that was not given",
            rule.name
        );
        return Finding::new(Code::NotUnderstood, message)
            .about(object)
            .with_label(place, "")
            .with_label(site, "this condition")
            .with_help("a namespace's labels come from its manifest or a `labels` block, and a DaemonSet's replicas from the nodes");
    }
    let because = rule.because.as_ref().map(|reason| format!(": {reason}")).unwrap_or_default();
    Finding::new(Code::RuleViolation, format!("{subject} breaks rule `{}`{because}", rule.name))
        .with_severity(if rule.effect == Effect::Deny {
            Severity::Error
        } else {
            Severity::Warning
        })
        .about(object)
        .with_label(place, "")
        .with_label(site, "this holds for it")
}
