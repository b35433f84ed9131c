//! What holds for every command.

use crate::harness::Test;

#[test]
fn a_mistake_in_the_arguments_has_status_2() {
    Test::new().run("completion bash").status(2).stdout_is("").stderr_has("'completions'");
}

#[test]
fn completions_and_manual_pages_name_the_commands() {
    let test = Test::new();
    test.run("completions bash").success().stdout_has("completions");
    test.run("man").success().stdout_has(".TH allot 1");
    test.run("man --into pages").success();
    assert!(test.read("pages/allot-completions.1").contains("completion script"));
}

#[test]
fn a_closed_pipe_is_a_quiet_end() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let test = Test::new();
    let output = test.command("completions zsh").stdout(writer).output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}
