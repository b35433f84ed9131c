//! What a container that states nothing is given.

use allot_lang::policy::{Leaf, LimitField};
use allot_lang::{Code, Side};

use super::finding_at;
use crate::admission::{Admission, Classes, Excess, Refusal};
use crate::findings::Finding;
use crate::ledger::Ledger;
use crate::object::{Container, Field, PodSpec};
use crate::sizing::{DefaultAmount, Sizing, Source};
use crate::tables::{Meter, Tables};
use crate::validation::Part;

pub(super) fn from_maximum(tables: &Tables) -> impl Iterator<Item = Finding> {
    let is_from_maximum = |it: &&DefaultAmount| {
        it.side == Side::Requests && matches!(it.site.leaf, Leaf::Limit(_, LimitField::Max, _))
    };
    tables.limits.defaults.outcomes().iter().filter(is_from_maximum).map(|default| {
        let DefaultAmount { resource, amount, site, .. } = default;
        let message = format!(
            "every container that states no {resource} will request {amount}, the maximum of LimitRange `{}`",
            site.name
        );
        finding_at(Code::MaxBecomesDefault, site.clone(), message, "with no default beside it, this is the default too")
            .with_help(format!("give {resource} a default request and a default limit"))
    })
}

pub(super) fn conflicts(tables: &Tables) -> Vec<Finding> {
    let defaults = tables.limits.defaults.outcomes();
    let (mut found, mut reported) = (Vec::new(), Vec::new());
    // A default limit is often the request too, and then it is the one to name.
    for other in [Side::Limits, Side::Requests]
        .iter()
        .flat_map(|side| defaults.iter().filter(|it| it.side == *side))
    {
        let DefaultAmount { side, resource, amount, site } = other;
        let first = defaults
            .iter()
            .find(|it| it.side == *side && it.resource == *resource)
            .unwrap_or(other);
        if first.amount.same_amount(*amount) || reported.contains(&(&site.name, resource)) {
            continue;
        }
        reported.push((&site.name, resource));
        let message = format!(
            "LimitRanges `{}` and `{}` give different default {resource} {side}: {} and {amount}",
            first.site.name, site.name, first.amount
        );
        found.push(
            finding_at(Code::DefaultsConflict, site.clone(), message, format!("a container may get {amount}"))
                .with_label(first.site.clone(), format!("a container may get {}", first.amount))
                .with_note("the server takes either, pod by pod; allot takes the first by name")
                .with_help("keep the defaults in one LimitRange, and mind that a max or a min is a default too"),
        );
    }
    found
}

pub(super) fn breaking_bounds(tables: &Tables) -> Vec<Finding> {
    let spec = PodSpec { containers: vec![Container::default()], ..PodSpec::default() };
    let admission = Admission { tables, classes: &Classes::default() };
    let pod = admission.shape(&spec);
    let message = |reason: &dyn std::fmt::Display| {
        format!("a pod that states no resources is refused: {reason}")
    };
    match admission.admit_pod(&pod, None) {
        Err(Refusal::Bounds(violations)) => Vec::from_iter(violations.iter().map(|violation| {
            let finding = finding_at(
                Code::DefaultsBreakBounds,
                violation.bound.site(),
                message(violation),
                "this bound",
            );
            let defaults: Vec<_> = pod
                .sizing
                .defaults_of(0)
                .filter(|it| it.resource == violation.bound.resource)
                .collect();
            let help = if defaults.is_empty() {
                "give containers a default that meets it"
            } else {
                "bring the defaults within the bound"
            };
            defaults
                .into_iter()
                .fold(finding, label_default)
                .with_server(violation.to_string())
                .with_help(help)
        })),
        Err(Refusal::Invalid(errors)) => Vec::from_iter(errors.iter().filter_map(|error| {
            let parts = [&error.part].into_iter().chain(&error.against);
            let defaults: Vec<_> = parts.filter_map(|it| default_of(&pod.sizing, it)).collect();
            let finding = Finding::new(Code::DefaultsBreakBounds, message(&error.detail))
                .about(defaults.first()?.site.object());
            Some(defaults.into_iter().fold(finding, label_default).with_server(error.to_string()))
        })),
        Ok(charge) => {
            let unused = Ledger::new(tables);
            unused
                .excesses(tables, &charge, 1)
                .filter_map(|it| over_quota(&pod.sizing, &it))
                .collect()
        }
        _ => Vec::new(),
    }
}

/// A quota of nothing is meant to refuse. Any other should hold one pod that has the defaults.
fn over_quota(sizing: &Sizing<'_>, excess: &Excess) -> Option<Finding> {
    let Excess { quota, key, meter: Meter::PodAmount(side, of), hard, .. } = excess else {
        return None;
    };
    let Source::Default(default) = sizing.source(0, *side, of).filter(|_| hard.is_positive())?
    else {
        return None;
    };
    let message = format!(
        "a pod that states no resources is refused: its default {key} is more than all of quota `{quota}`"
    );
    let finding = finding_at(
        Code::DefaultsBreakBounds,
        excess.site(),
        message,
        format!("this allows {hard} in all"),
    );
    Some(label_default(finding, default).with_help("lower the default, or raise the quota"))
}

fn label_default(finding: Finding, default: &DefaultAmount) -> Finding {
    finding.with_label(
        default.site.clone(),
        format!("its {} is {}", default.side.noun(), default.amount),
    )
}

fn default_of<'a>(sizing: &Sizing<'a>, part: &Part) -> Option<&'a DefaultAmount> {
    let Part::Manifest(Field::Amount(_, side, resource)) = part else { return None };
    let Source::Default(default) = sizing.source(0, *side, resource)? else { return None };
    Some(default)
}
