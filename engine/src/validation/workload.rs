//! Workloads: their count, their strategy, and their template without any LimitRange's defaults.

use allot_lang::policy::{IntOrText, Selector};

use super::{Errors, FieldError, NOT_NEGATIVE, json_labels, pod};
use crate::object::{Controller, Field, Strategy, Workload};
use crate::placement;
use crate::sizing::Sizing;

pub fn validate(workload: &Workload) -> Vec<FieldError> {
    let mut errors = Errors::default();
    let (spec, count) = match &workload.controller {
        Controller::Assumed => return Vec::new(),
        Controller::Job(job) => ("spec", ("parallelism", job.parallelism)),
        Controller::CronJob { job, .. } => {
            ("spec.jobTemplate.spec", ("parallelism", job.parallelism))
        }
        _ => ("spec", ("replicas", workload.replicas)),
    };
    if let (key, Some(count @ ..0)) = count {
        errors.at(format_args!("{spec}.{key}"), Field::Replicas).invalid_json(count, NOT_NEGATIVE);
    }
    let labels = &workload.template.labels;
    if fixed_selector(workload).is_some_and(|it| !placement::matches(it, labels)) {
        let mut at = errors.at("spec.template.metadata.labels", Field::Name);
        at.invalid_json(json_labels(labels), "`selector` does not match template `labels`");
    }
    check_template(workload, spec, &mut errors);
    match &workload.controller {
        Controller::Deployment { strategy, .. } => check_deployment(strategy, &mut errors),
        Controller::DaemonSet { strategy } => check_daemon_set(strategy, &mut errors),
        _ => {}
    }
    errors.0
}

/// The selector of the kinds that must state one, and may never change it.
fn fixed_selector(workload: &Workload) -> Option<&Selector> {
    use Controller::{DaemonSet, Deployment, ReplicaSet, StatefulSet};
    let is_fixed = matches!(
        workload.controller,
        Deployment { .. } | ReplicaSet | StatefulSet { .. } | DaemonSet { .. }
    );
    workload.selector.as_ref().filter(|_| is_fixed)
}

/// A selector never changes, and nor do a StatefulSet's claim templates, not even in size.
pub fn validate_update(new: &Workload, old: &Workload) -> Vec<FieldError> {
    let mut errors = Errors(validate(new));
    let changed_selector =
        fixed_selector(new).filter(|new| fixed_selector(old).is_some_and(|old| old != *new));
    if let (
        Controller::StatefulSet { claims: new, is_parallel, .. },
        Controller::StatefulSet { claims: old, is_parallel: was_parallel, .. },
    ) = (&new.controller, &old.controller)
    {
        let is_kept = |index: &usize| {
            new.get(*index).zip(old.get(*index)).is_some_and(|(new, old)| {
                new.name == old.name
                    && new.claim.requests.same_amounts(&old.claim.requests)
                    && new.claim.storage_class == old.claim.storage_class
            })
        };
        let claim = (0..new.len().max(old.len())).find(|it| !is_kept(it));
        let other =
            (changed_selector.is_some() || is_parallel != was_parallel).then_some(Field::Name);
        if let Some(field) = claim.map(|it| Field::ClaimTemplate(it as u32)).or(other) {
            errors.at("spec", field).forbidden(
                "updates to statefulset spec for fields other than 'replicas', 'ordinals', \
                 'template', 'updateStrategy', 'revisionHistoryLimit', \
                 'persistentVolumeClaimRetentionPolicy' and 'minReadySeconds' are forbidden",
            );
        }
    } else if let Some(selector) = changed_selector {
        let mut at = errors.at("spec.selector", Field::Name);
        at.invalid_json(super::budget::json_selector(selector), "field is immutable");
    }
    errors.0
}

fn check_template(workload: &Workload, owner_spec: &str, errors: &mut Errors) {
    let spec = &workload.template.spec;
    let path = if owner_spec == "spec" {
        "spec.template.spec"
    } else {
        "spec.jobTemplate.spec.template.spec"
    };
    let sizing = Sizing::stated(spec);
    if spec.resources.is_none() && sizing.containers().all(|it| pod::is_ordinary(&sizing, it)) {
        pod::check(&sizing, path, errors);
    } else {
        // No error may speak of an amount that was not written.
        pod::check(&Sizing::stated(&spec.as_written()), path, errors);
    }

    let keeper = match workload.controller {
        Controller::Deployment { .. } | Controller::ReplicaSet => "ReplicaSet",
        Controller::ReplicationController => "ReplicationController",
        Controller::StatefulSet { .. } => "StatefulSet",
        Controller::DaemonSet { .. } => "DaemonSet",
        Controller::Job(_) | Controller::CronJob { .. } | Controller::Assumed => return,
    };
    if spec.active_deadline_seconds.is_some() {
        let mut at = errors.at(format_args!("{path}.activeDeadlineSeconds"), Field::Name);
        at.forbidden(&format!("activeDeadlineSeconds in {keeper} is not Supported"));
    }
}

fn check_deployment(strategy: &Strategy, errors: &mut Errors) {
    let Strategy::Rolling { max_surge, max_unavailable, .. } = strategy else { return };
    let path = "spec.strategy.rollingUpdate";
    if let Some(surge) = max_surge {
        errors.at(format_args!("{path}.maxSurge"), Field::MaxSurge).count_or_percent(surge);
    }
    if let Some(unavailable) = max_unavailable {
        let mut at = errors.at(format_args!("{path}.maxUnavailable"), Field::MaxUnavailable);
        at.share(unavailable);
        if is_zero(unavailable) && max_surge.as_ref().is_some_and(is_zero) {
            at.invalid_json(
                super::budget::json_bound(Some(unavailable)),
                "may not be 0 when `maxSurge` is 0",
            );
        }
    }
}

fn check_daemon_set(strategy: &Strategy, errors: &mut Errors) {
    let Strategy::Rolling { max_surge, max_unavailable, .. } = strategy else { return };
    let path = "spec.updateStrategy.rollingUpdate";
    let surge = max_surge.as_ref().unwrap_or(&IntOrText::Int(0));
    let unavailable = max_unavailable.as_ref().unwrap_or(&IntOrText::Int(1));

    let mut at = errors.at(format_args!("{path}.maxUnavailable"), Field::MaxUnavailable);
    at.share(unavailable);
    if is_zero(unavailable) && is_zero(surge) {
        at.required("cannot be 0 when maxSurge is 0");
    }
    let mut at = errors.at(format_args!("{path}.maxSurge"), Field::MaxSurge);
    at.share(surge);
    if !is_zero(unavailable) && !is_zero(surge) {
        at.invalid_json(
            super::budget::json_bound(Some(surge)),
            "may not be set when maxUnavailable is non-zero",
        );
    }
}

fn is_zero(value: &IntOrText) -> bool {
    *value == IntOrText::Int(0) || value.percent() == Some(0)
}
