//! `invalid-resources` and `invalid-policy`

use allot_lang::diagnostic::near_spelling;
use allot_lang::policy::{Leaf, Native};
use allot_lang::{Code, Side};
use indexmap::IndexMap;

use super::amounts::Amounts;
use super::{Finding, Refused};
use crate::kubernetes::kinds::BUILT_IN;
use crate::kubernetes::messages;
use crate::kubernetes::names::{COUNT_KEYS, POD_COMPUTE_KEYS, STORAGE_KEYS};
use crate::object::{Body, Field, Kind};
use crate::validation::{FieldError, Part};

pub const CLEAR_ROLLING_UPDATE: &str =
    "add `rollingUpdate: null` beside `type`, and apply it without `--server-side`";

pub(super) fn findings(
    refused: &Refused<'_>,
    amounts: &Amounts<'_>,
    errors: &[FieldError],
) -> Vec<Finding> {
    if let Body::Policy(policy) = &refused.object.body {
        return invalid_policy(&policy.native, errors);
    }
    // A request that follows from a bad limit repeats the limit's errors.
    let cause = |error: &FieldError| match &error.part {
        Part::Manifest(Field::Amount(container, _, resource)) => format!("{container} {resource}"),
        _ => error.path.clone(),
    };
    let finding = |errors: Vec<&FieldError>| {
        finding(refused, amounts, errors[0]).with_server(messages::list(&errors))
    };
    grouped(errors, cause).map(finding).collect()
}

fn finding(refused: &Refused<'_>, amounts: &Amounts<'_>, error: &FieldError) -> Finding {
    let field = |part: &Part| match part {
        Part::Manifest(Field::Storage) => refused.storage_field(),
        Part::Manifest(field) => field.clone(),
        Part::Policy(_) => Field::Name,
    };
    let (own, against) = (field(&error.part), error.against.as_ref().map(field));
    let subject = match &own {
        Field::Amount(index, side, resource) => {
            format!(
                "the {resource} {} of container `{}`",
                side.noun(),
                amounts.container_name(*index as usize)
            )
        }
        Field::PodAmount(side, resource) => format!("the pod's {resource} {}", side.noun()),
        _ => error.path.clone(),
    };
    let mut finding = refused.finding(Code::InvalidResources, sentence(&subject, error));
    for field in [&own].into_iter().chain(&against) {
        finding = match field {
            Field::Amount(index, side, of) => {
                amounts.label_container(finding, *index as usize, *side, of)
            }
            Field::ClaimTemplate(_) if error.path == "spec" => finding
                .with_label(refused.object.place(field), "something in this template has changed"),
            _ => finding.with_label(refused.object.place(field), ""),
        };
    }
    match (&own, &against, &amounts.sizing) {
        (Field::Amount(index, Side::Requests, of), Some(_), Some(sizing)) => {
            let index = *index as usize;
            let [request, limit] =
                Side::BOTH.map(|side| sizing.amount(index, side, of).unwrap_or_default());
            let ways =
                amounts.passing(index, of, [(Side::Limits, request), (Side::Requests, limit)]);
            let help = match ways[..] {
                [(side, amount)] => format!("state a {of} {} of {amount}", side.noun()),
                _ => format!("state a {of} limit of {request}, or a request of {limit}"),
            };
            let offer = |it, (side, amount)| amounts.offer(it, index, side, of, amount);
            ways.into_iter().fold(finding, offer).with_help(help)
        }
        (Field::ClaimTemplate(_), ..) if error.path == "spec" => finding.with_help(
            "change each claim itself; to change the template, first delete the StatefulSet with \
             `--cascade=orphan`, which keeps its pods",
        ),
        (Field::Setting("type"), ..) if error.path.ends_with(".rollingUpdate") => finding
            .with_note("the live StatefulSet has a `rollingUpdate`, which applying leaves in place")
            .with_help(CLEAR_ROLLING_UPDATE),
        (Field::PodAmount(side, of), None, Some(sizing)) => match sizing.container_total(*side, of)
        {
            Some(total) if sizing.pod_level(*side, of).is_some_and(|own| total.exceeds(own)) => {
                let holders = amounts.holders(*side, of).into_iter();
                let finding = holders
                    .fold(finding, |it, index| amounts.label_container(it, index, *side, of));
                finding.with_help(format!("a pod-level {} of at least {total} passes", side.noun()))
            }
            _ => finding,
        },
        _ => finding,
    }
}

/// `written` is the object without the server's defaults.
pub fn invalid_policy(written: &Native, errors: &[FieldError]) -> Vec<Finding> {
    // One wrong bound breaks every default that follows from it.
    let cause = |error: &FieldError| match &error.part {
        Part::Policy(Leaf::Limit(limit_type, _, resource)) => {
            format!("{} {resource}", limit_type.as_str())
        }
        _ => error.path.clone(),
    };
    let leaves = |error: &FieldError| -> Vec<Leaf> {
        let parts = [&error.part].into_iter().chain(&error.against);
        parts
            .filter_map(|it| if let Part::Policy(leaf) = it { Some(leaf.clone()) } else { None })
            .collect()
    };
    let finding = |errors: Vec<&FieldError>| {
        let is_plain =
            |error: &&&FieldError| leaves(error).iter().all(|leaf| is_written(written, leaf));
        let error = errors.iter().find(is_plain).unwrap_or(&errors[0]);
        let object = written.site(Leaf::Name).object();
        let message = format!("{object} is refused: {}", sentence(&error.path, error));
        let mut finding = Finding::new(Code::InvalidPolicy, message)
            .about(object)
            .with_server(messages::list(&errors));
        for (leaf, label) in
            leaves(error).into_iter().zip(["the server refuses this", "because of this"])
        {
            if let Some(meant) = likely_name(&leaf) {
                finding = finding.with_help(format!("did you mean {meant}?"));
            }
            finding = finding.with_label(written.site(leaf), label);
        }
        finding
    };
    grouped(errors, cause).map(finding).collect()
}

/// The name that a leaf's key or resource is a slip of, or is short for.
fn likely_name(leaf: &Leaf) -> Option<String> {
    let (name, known) = match leaf {
        Leaf::Hard(key) => (key, [&POD_COMPUTE_KEYS[..], &STORAGE_KEYS, &COUNT_KEYS].concat()),
        Leaf::Limit(.., resource) => {
            (resource, vec!["cpu", "memory", "ephemeral-storage", "storage"])
        }
        _ => return None,
    };
    let (name, is_key) = (name.as_str(), matches!(leaf, Leaf::Hard(_)));
    let counted = BUILT_IN.iter().find(|it| is_key && it.is_namespaced && it.plural == name);
    match (name, counted) {
        _ if known.contains(&name) => None,
        ("gpu" | "requests.gpu" | "limits.gpu", _) if is_key => {
            Some("requests.nvidia.com/gpu, or another maker's".to_owned())
        }
        ("gpu", _) => Some("nvidia.com/gpu, or another maker's".to_owned()),
        ("storage", _) => Some("requests.storage".to_owned()),
        (_, Some(it)) => Some(format!("count/{}", Kind::of(it.group, it.kind).resource())),
        _ => near_spelling(name, known).map(str::to_owned),
    }
}

fn is_written(object: &Native, leaf: &Leaf) -> bool {
    let (Native::LimitRange(range), Leaf::Limit(limit_type, field, resource)) = (object, leaf)
    else {
        return true;
    };
    range.items.iter().any(|it| it.limit_type == *limit_type && it.field(*field).contains(resource))
}

fn grouped(
    errors: &[FieldError],
    cause: impl Fn(&FieldError) -> String,
) -> impl Iterator<Item = Vec<&FieldError>> {
    let mut groups: IndexMap<String, Vec<&FieldError>> = IndexMap::new();
    for error in errors {
        groups.entry(cause(error)).or_default().push(error);
    }
    groups.into_values()
}

/// The error without the examples and regular expressions, which stay in the server's words.
fn sentence(subject: &str, error: &FieldError) -> String {
    let detail = error.detail.split(" (e.g. ").next().unwrap_or("");
    match detail {
        "" => format!("{subject}: {}", error.verdict.to_lowercase()),
        _ if detail.starts_with("supported values: ") || detail.starts_with("valid values: ") => {
            let values = detail.split_once(": ").map_or(detail, |it| it.1);
            format!(
                "{subject} must be {}{values}",
                if values.contains(", ") { "one of " } else { "" }
            )
        }
        _ if detail.starts_with("when ") => format!("{subject} is required {detail}"),
        _ if detail.starts_with("must ") || detail.starts_with("may ") => {
            format!("{subject} {detail}")
        }
        _ => format!("{subject}: {detail}"),
    }
}
