//! `allot tables`, `allot test` and `allot replay`.

use crate::harness::Test;

const POLICY: &str = r#"namespace shop {
  limits defaults {
    container { memory { max 1Gi, default request 128Mi, default limit 256Mi } }
  }
  quota memory { requests.memory <= 1Gi }
  budget web when labels.app == "web" { min available 1 }
  rule databases-are-guaranteed {
    deny pod when labels.tier in ["db", "cache"] and qos != "Guaranteed"
  }
}
"#;

const WEB: &str = "apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: shop}
spec:
  replicas: 2
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: app, image: app, resources: {requests: {memory: 200Mi}}}]}
";

fn with_tests(tests: &str) -> Test {
    let tests = format!("namespace shop {{\n{tests}\n}}\n");
    Test::new().file("policy.allot", POLICY).file("tests.allot", tests).file("web.yaml", WEB)
}

#[test]
fn tables_mark_the_rows_that_an_object_hits() {
    let run = with_tests("").run("tables policy.allot web.yaml --for deployment/web").success();
    insta::assert_snapshot!(run.transcript());
}

#[test]
fn an_unknown_object_gets_the_near_one() {
    with_tests("")
        .run("tables . --for Deployment/wbe")
        .status(2)
        .stderr_has("did you mean Deployment/web?");
}

#[test]
fn passing_tests_list_the_rows_that_they_missed() {
    let test = with_tests(
        r#"test "defaults" {
             create pod a
             expect pod a requests.memory == 128Mi and qos == "Burstable"
           }
           test "one of two may go" {
             create "web.yaml"
             expect used requests.memory == 400Mi
             evict pod web => allowed
             evict pod web => denied "disruption budget"
           }"#,
    );
    insta::assert_snapshot!(test.run("test").success().transcript());
}

#[test]
fn each_kind_of_step_can_fail() {
    let test = with_tests(
        r#"test "denied" { create pod a { limits.memory 2Gi } => allowed }
           test "allowed" { create pod a => denied }
           test "other words" { create pod a { labels { "tier": "db" } } => denied "quota" }
           test "usage" { create pod a, expect used requests.memory == 1Gi }
           test "facts" { create pod a, expect pod a limits.memory > 1Gi }
           test "no such pod" { create pod first, delete pod frist }"#,
    );
    insta::assert_snapshot!(test.run("test").status(1).transcript());
}

#[test]
fn a_step_names_the_line_of_a_broken_manifest() {
    with_tests(r#"test "file" { create "broken.txt" }"#)
        .file("broken.txt", WEB.replace("200Mi", "lots"))
        .run("test")
        .status(1)
        .stdout_has("line 9 is at fault:");
}

#[test]
fn no_test_is_no_pass() {
    with_tests("").run("test").status(2).stderr_has("there is no test");
}

#[test]
fn replay_answers_each_step_and_names_a_broken_line() {
    let get = r#"{"name": "empty", "steps": [{"op": "get", "kind": "Pod", "name": "a"}]}"#;
    Test::new()
        .stdin(format!("{get}\n{{\"name\": \"odd\", \"steps\": [{{\"op\": \"fly\"}}]}}\n"))
        .run("replay - -o json")
        .status(2)
        .stdout_is("{\"name\":\"empty\",\"results\":[{\"code\":404,\"message\":\"pods \\\"a\\\" not found\"}]}\n")
        .stderr_has("<stdin>:2")
        .stderr_has("step 1: unknown variant `fly`");
}
