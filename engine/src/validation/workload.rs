//! Workloads: their count, their strategy, and their template without any LimitRange's defaults.

use allot_lang::policy::IntOrText;

use super::{Errors, FieldError, NOT_NEGATIVE, pod};
use crate::object::{Controller, Field, Strategy, Workload};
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
    check_template(workload, spec, &mut errors);
    match &workload.controller {
        Controller::Deployment { strategy, .. } => check_deployment(strategy, &mut errors),
        Controller::DaemonSet { strategy } => check_daemon_set(strategy, &mut errors),
        _ => {}
    }
    errors.0
}

/// A StatefulSet's claim templates never change, not even in size.
pub fn validate_update(new: &Workload, old: &Workload) -> Vec<FieldError> {
    let mut errors = Errors(validate(new));
    if let (
        Controller::StatefulSet { claims: new, .. },
        Controller::StatefulSet { claims: old, .. },
    ) = (&new.controller, &old.controller)
    {
        let is_kept = |index: &usize| {
            new.get(*index).zip(old.get(*index)).is_some_and(|(new, old)| {
                new.name == old.name
                    && new.claim.requests.same_amounts(&old.claim.requests)
                    && new.claim.storage_class == old.claim.storage_class
            })
        };
        if let Some(index) = (0..new.len().max(old.len())).find(|it| !is_kept(it)) {
            errors.at("spec", Field::ClaimTemplate(index as u32)).forbidden(
                "updates to statefulset spec for fields other than 'replicas', 'ordinals', \
                 'template', 'updateStrategy', 'revisionHistoryLimit', \
                 'persistentVolumeClaimRetentionPolicy' and 'minReadySeconds' are forbidden",
            );
        }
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
    let has_implied = spec.resources.is_some()
        || spec.containers.iter().any(|container| !container.resources.implied.is_empty());
    let as_written = has_implied.then(|| spec.as_written());
    pod::check(&Sizing::stated(as_written.as_ref().unwrap_or(spec)), path, errors);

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
