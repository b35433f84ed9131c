use crate::harness::Test;

fn quota(metadata: &str, spec: &str) -> String {
    format!("apiVersion: v1\nkind: ResourceQuota\nmetadata: {{{metadata}}}\nspec: {{{spec}}}\n")
}

#[test]
fn the_last_file_in_sorted_order_wins_with_a_warning() {
    let test = Test::new()
        .file("a.yaml", quota("name: q, namespace: shop", "hard: {pods: 1}"))
        .file("b.yaml", quota("name: q, namespace: shop", "hard: {pods: 2}"));
    let run = test.run("import b.yaml a.yaml").status(0);
    run.stdout_is("namespace shop {\n  quota q { pods <= 2 }\n}\n")
        .stderr_has("a.yaml:3")
        .stderr_has("b.yaml:3");
}

#[test]
fn compile_gives_back_what_was_imported() {
    let policy = include_str!("../../../lang/tests/it/fixtures/profiles.allot");
    let yaml = Test::new().stdin(policy).run("compile - --namespaces").status(0).stdout;
    let imported = Test::new()
        .stdin(yaml.clone())
        .run("import -")
        .status(0)
        .stderr_has("10 objects of 3 namespaces");
    Test::new().stdin(imported.stdout).run("compile - --namespaces").status(0).stdout_is(&yaml);
}

#[test]
fn an_object_with_no_namespace_keeps_none() {
    let test = Test::new().stdin(quota("name: q", "hard: {memory: 512m}"));
    test.run("import -").status(0).stdout_is("quota q { memory <= \"512m\" }\n");
    test.run("import - -n shop").status(0).stdout_has("namespace shop {");
}

#[test]
fn a_namespace_keeps_a_long_annotation() {
    let long = "x".repeat(1000);
    let yaml = format!(
        "apiVersion: v1\nkind: Namespace\nmetadata: {{name: a, annotations: {{b: {long}}}}}\n"
    );
    Test::new().stdin(yaml).run("import -").status(0).stdout_has(&long);
}

#[test]
fn what_cannot_be_said_is_refused() {
    let scoped =
        quota("name: q", "scopeSelector: {matchExpressions: [{scopeName: Odd, operator: Exists}]}");
    Test::new()
        .file("q.yaml", scoped)
        .run("import")
        .status(2)
        .stdout_is("")
        .stderr_has("the scope \"Odd\"")
        .stderr_has("q.yaml:3");
    let other = "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: c}\n";
    Test::new().stdin(other).run("import -").status(2).stderr_has("no LimitRange");
}
