//! Input that is made to exhaust or to crash a reader.

use super::*;
use crate::manifest::from_json;

#[track_caller]
fn assert_past(limit: &str, text: &str) {
    let report = report(text);
    assert!(report[0].contains(limit) && report[0].contains("allot's limit"), "{report:?}");
}

#[test]
fn an_alias_bomb_is_refused() {
    let levels =
        (1..12).map(|at| format!("a{at}: &a{at} [{}]\n", format!("*a{},", at - 1).repeat(9)));
    assert_past("aliases", &format!("a0: &a0 [lol]\n{}", levels.collect::<String>()));
    let merges = (1..40).map(|at| format!("a{at}: &a{at} {{<<: [*a{0}, *a{0}]}}\n", at - 1));
    assert_past("aliases", &format!("a0: &a0 {{k: v}}\n{}", merges.collect::<String>()));
    assert_past("aliases", &format!("a: &a {}\nb: [{}]", "x".repeat(9000), "*a,".repeat(9000)));
}

#[test]
fn deep_nesting_is_refused() {
    for text in
        ["[".repeat(200_000), "{".repeat(200_000), "- ".repeat(200_000), "{\"a\":".repeat(50_000)]
    {
        assert_past("nesting", &text);
    }
    assert!(from_json("[".repeat(200_000)).unwrap_err().message.contains("nesting"));
    let nested = |inner: &str| format!("{}{inner}{}", "[".repeat(100), "]".repeat(100));
    assert_past("nesting", &format!("a: &a {}\nb: {}", nested("x"), nested("*a")));
}

#[test]
fn a_huge_exponent_is_refused() {
    assert_past("1e24", &DEPLOYMENT.replace("400Mi", "1e999999999"));
}

#[test]
fn every_truncation_is_survived() {
    let yaml = DEPLOYMENT.replace("web:1", "'wéb'");
    let json = serde_yaml::from_str::<serde_json::Value>(&yaml).unwrap().to_string();
    for whole in [yaml, json] {
        for text in whole.char_indices().map(|(at, _)| &whole[..at]) {
            let Manifest { diagnostics, skipped, .. } = manifest(text);
            for diagnostic in diagnostics.iter().chain(skipped.iter().map(|it| &it.diagnostic)) {
                assert!(text.get(diagnostic.place().unwrap().range()).is_some(), "{text}");
            }
        }
    }
}
