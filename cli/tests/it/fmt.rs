use crate::harness::Test;

const UNTIDY: &str = "quota q{pods<=1} # why\n";
const TIDY: &str = "quota q { pods <= 1 } # why\n";

#[test]
fn it_rewrites_the_allot_files_of_a_folder() {
    let test = Test::new().file("a/b.allot", UNTIDY).file("c.allot", TIDY).file("d.yaml", "a:   1");
    test.run("fmt --check")
        .status(1)
        .stdout_has("--- a/b.allot")
        .stdout_has("+quota q { pods <= 1 }");
    assert_eq!(test.read("a/b.allot"), UNTIDY);
    test.run("fmt").status(0).stderr_is("1 of 2 files changed.\n");
    assert_eq!([test.read("a/b.allot"), test.read("d.yaml")], [TIDY, "a:   1"]);
    test.run("fmt --check").status(0).stdout_is("");
}

#[test]
fn standard_input_goes_to_standard_output() {
    Test::new().stdin(UNTIDY).run("fmt -").success().stdout_is(TIDY);
}

#[test]
fn a_broken_file_stays_and_does_not_stop_the_others() {
    let test = Test::new().file("a.allot", "quota q{pods=1}").file("b.allot", UNTIDY);
    test.run("fmt").status(2).stderr_has("a.allot:1:13");
    assert_eq!([test.read("a.allot"), test.read("b.allot")], ["quota q{pods=1}", TIDY]);
}

#[test]
fn nothing_to_format_is_no_success() {
    let test = Test::new().file("a.yaml", "a: 1");
    test.run("fmt --check").status(2).stderr_has("no .allot file");
    test.run("fmt a.yaml").status(2).stderr_has("not an .allot file");
}
