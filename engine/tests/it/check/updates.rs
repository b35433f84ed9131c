//! Changes that the server refuses, and what Jobs leave behind.

use super::{NOTHING, check, quota, web, workload};

#[test]
fn a_selector_matches_its_template_and_never_changes() {
    for label in ["Deployment/web", "StatefulSet/web", "ReplicaSet/web"] {
        let old = workload(label, "", 1, "1");
        assert_eq!(check(&[&old], &[&old]).codes(), NOTHING);
        let relabelled = old.replace("app: web", "app: shop");
        assert_eq!(check(&[&old], &[&relabelled]).codes(), ["error invalid-resources"]);
    }
    let astray = web(1, 1, "1").replacen("app: web", "app: shop", 1);
    assert!(check(&[], &[&astray]).told().contains("`selector` does not match template `labels`"));
}

#[test]
fn a_job_that_is_made_anew_must_fit() {
    let job = |image, cpu| workload("Job/once", "", image, cpu);
    let remade = |cpu| check(&[&quota("cpu: 1"), &job(1, "1")], &[&job(2, cpu)]);
    assert_eq!(remade("1").rows(), ["Job/once 1/1, 1 new"]);
    assert_eq!(remade("2").codes(), ["error quota-exceeded", "note not-understood"]);
}

#[test]
fn finished_pods_fill_only_the_count_of_objects() {
    let job = workload("Job/batch", "parallelism: 2, completions: 10", 1, "1");
    let codes = |hard| check(&[], &[&quota(hard), &job]).codes();
    assert_eq!(codes("count/pods: 9"), ["warning quota-exceeded"]);
    assert_eq!(codes("count/pods: 10, pods: 2"), NOTHING);
}

#[test]
fn a_cron_job_needs_room_for_the_runs_that_it_keeps() {
    let codes = |hard, fields| {
        check(&[], &[&quota(hard), &workload("CronJob/nightly", fields, 1, "1")]).codes()
    };
    assert_eq!(codes("count/jobs.batch: 3", ""), ["warning quota-exceeded"]);
    assert_eq!(codes("count/jobs.batch: 4, count/pods: 4", ""), NOTHING);
    assert_eq!(codes("count/jobs.batch: 1", "successfulJobsHistoryLimit: 0"), NOTHING);
}
