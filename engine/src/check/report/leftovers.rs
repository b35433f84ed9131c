//! Finished pods and Jobs stay, and `count/pods` and `count/jobs.batch` go on counting them.

use allot_lang::{Code, Severity};

use super::counted;
use super::rollouts::raise;
use crate::check::Settled;
use crate::check::pods::Blueprint;
use crate::check::rolling;
use crate::check::running::Running;
use crate::findings::{Finding, listed};
use crate::ledger::{Charge, Ledger};
use crate::object::{Controller, Field, Kind};
use crate::tables::Meter;

pub(super) fn findings(settled: &Settled) -> Vec<Finding> {
    let namespace = &settled.namespace;
    let slots = &namespace.tables().charges.slots;
    let job = namespace.admission().measure_count(&Kind::JOB);
    if job.is_empty() && slots.iter().all(|it| it.meter != Meter::PodObjects) {
        return Vec::new();
    }
    // What each leaves behind adds up.
    let (mut ledger, mut findings) = (namespace.ledger().clone(), Vec::new());
    for running in settled.workloads().filter(|it| it.obstacle.is_none() && it.pods() > 0) {
        let Some((jobs, pods)) = still_to_come(running).filter(|it| *it != (0, 0)) else {
            continue;
        };
        let Some(pod) = Blueprint::of(namespace, &running.object).and_then(|it| it.charge) else {
            continue;
        };
        let pod: Charge = pod.lines().filter(|it| slots[it.0].meter == Meter::PodObjects).collect();
        let added = rolling::total([&job.times(jobs), &pod.times(pods)]);
        ledger.add(&added, 1);
        findings.extend(overflow(settled, running, &added, &ledger));
    }
    findings
}

/// How many Jobs and pods it will have at its most, beside those that it has now.
fn still_to_come(running: &Running) -> Option<(u64, u64)> {
    let (jobs, job) = match &running.object.as_workload()?.controller {
        Controller::Job(job) => (0, job),
        // A dump has the runs that its CronJobs keep.
        Controller::CronJob { job, .. } if running.object.meta.uid.is_none() => {
            (job.kept_runs, job)
        }
        _ => return None,
    };
    Some((jobs, job.pods_to_finish().saturating_mul(jobs + 1).saturating_sub(running.pods())))
}

fn overflow(
    settled: &Settled,
    running: &Running,
    added: &Charge,
    ledger: &Ledger,
) -> Option<Finding> {
    let slots = &settled.namespace.tables().charges.slots;
    let totals = added.lines().map(|it| (it.0, ledger.used(it.0)));
    let over: Charge = totals.filter(|it| it.1.exceeds(slots[it.0].hard)).collect();
    let keys = listed(
        over.lines().map(|it| format!("{} of quota `{}`", slots[it.0].key, slots[it.0].quota)),
    );
    let label = running.object.label();
    let (message, other_way) = match still_to_come(running)? {
        (0, _) => (format!("{label} will not complete: its finished pods fill {keys}"), ""),
        (jobs, _) => (
            format!(
                "{label} will stop running: the {} that it keeps will fill {keys}",
                counted(jobs, "finished Job")
            ),
            ", or keep fewer with `successfulJobsHistoryLimit`",
        ),
    };
    let mut finding = Finding::new(Code::QuotaExceeded, message)
        .with_severity(Severity::Warning)
        .about(label)
        .with_label(running.object.place(&Field::Name), "");
    for (slot, _) in over.lines() {
        finding = finding.with_label(slots[slot].site(), "this counts what has finished too");
    }
    let raised = raise(settled, &over, &mut finding)?;
    Some(finding.with_help(format!("{raised}{other_way}")))
}
