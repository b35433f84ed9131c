//! Reads the findings from a namespace that has settled.

use allot_lang::Severity;

use super::running::{Made, Obstacle, Running};
use super::{Input, Report, Settled};
use crate::findings::{self, Finding, Part, Refused};

pub(super) fn of(settled: &Settled, _input: &Input) -> Report {
    let mut findings = settled.refusals.clone();
    for running in settled.workloads() {
        if let Some(obstacle) = &running.obstacle {
            findings.extend(worded(settled, running, obstacle));
        }
    }
    Report {
        findings,
        workloads: settled.workloads().map(|it| settled.workload_row(it)).collect(),
        quotas: settled.quota_rows(),
    }
}

/// A fault that the change neither touches nor causes does not fail it.
pub(super) fn predates_change(finding: Finding) -> Finding {
    let severity = finding.severity.min(Severity::Warning);
    finding.with_severity(severity).with_note("this is so without the change too")
}

fn worded(settled: &Settled, running: &Running, obstacle: &Obstacle) -> Vec<Finding> {
    let part = match &obstacle.made {
        Made::Pods(spec) => Part::Pods(spec),
        Made::Claims(field) => Part::Claims(field.clone()),
        Made::Helper(kind) => Part::Helper(kind.clone()),
    };
    let Obstacle { fitting, wanted, .. } = *obstacle;
    let refused =
        Refused { object: &running.object, part, fitting, wanted, ledger: Some(&obstacle.ledger) };
    findings::refusal(settled.namespace.admission(), &refused, &obstacle.refusal)
}
