//! Findings about disruption budgets.

use insta::assert_snapshot;

use super::{NOTHING, autoscaler, budget, check, object, pod_spec, web, workload};

#[test]
fn sound_budgets_raise_nothing() {
    for bound in
        ["maxUnavailable: 1", "minAvailable: 2", "minAvailable: 50%", "maxUnavailable: 34%"]
    {
        assert_eq!(
            check(&[], &[&web(3, 1, "1"), &budget("web", bound, "web")]).codes(),
            NOTHING,
            "{bound}"
        );
    }
    let strict = budget("web", "minAvailable: 1", "web");
    assert_eq!(check(&[], &[&strict]).codes(), NOTHING);
    assert_eq!(check(&[], &[&strict, &web(0, 1, "1")]).codes(), NOTHING);
}

#[test]
fn each_way_to_allow_none_is_explained() {
    let bounds = ["minAvailable: 3", "minAvailable: 67%", "maxUnavailable: 0"];
    let told = bounds.map(|it| check(&[], &[&web(3, 1, "1"), &budget("web", it, "web")]).told());
    let bare = object(
        "v1",
        "Pod",
        "name: solo, labels: {app: web}",
        &format!("spec: {}", pod_spec(1, "1")),
    );
    assert_snapshot!(
        told.concat() + &check(&[], &[&bare, &budget("web", "maxUnavailable: 1", "web")]).told()
    );
}

#[test]
fn an_autoscaled_workload_counts_at_its_minimum() {
    assert_snapshot!(
        check(&[], &[&web(5, 1, "1"), &autoscaler(2, 9), &budget("web", "minAvailable: 2", "web")])
            .told()
    );
}

#[test]
fn only_a_whole_minimum_does_without_a_scale() {
    for owner in ["Job/web", "CronJob/web"] {
        let codes = |bound| {
            check(
                &[],
                &[&web(3, 1, "1"), &workload(owner, "", 1, "1"), &budget("web", bound, "web")],
            )
            .codes()
        };
        assert_eq!(codes("minAvailable: 50%"), ["warning budget-owner-unscalable"]);
        assert_eq!(codes("minAvailable: 2"), NOTHING);
    }
}

#[test]
fn an_overlap_is_one_finding() {
    let budgets = ["a", "b", "c"].map(|it| budget(it, "maxUnavailable: 1", "web"));
    assert_snapshot!(check(&[], &[&web(3, 1, "1"), &budgets[0], &budgets[1], &budgets[2]]).told());
}

#[test]
fn a_budget_may_be_for_an_operators_pods() {
    let (other, operated) = (
        budget("db", "minAvailable: 1", "db"),
        object("example.com/v1", "Database", "name: db", "spec: {instances: 3}"),
    );
    assert_eq!(check(&[], &[&web(3, 1, "1"), &other]).codes(), ["warning budget-selects-nothing"]);
    assert_eq!(check(&[], &[&web(3, 1, "1"), &other, &operated]).codes(), ["note not-understood"]);
}
