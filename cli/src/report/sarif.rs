//! SARIF 2.1.0, as code scanning services take it.

use std::collections::BTreeMap;
use std::path::Path;

use allot_lang::Severity;
use serde_json::{Value, json};

use super::finding::{Fix, Place};
use super::{Finding, Outcome, Report};
use crate::catalogue;
use crate::output::printable;

pub(super) fn log(report: &Report) -> Value {
    let rules: BTreeMap<_, _> =
        report.findings.iter().map(|it| (it.code_name(), it.code)).collect();
    let entries = catalogue::entries();
    let rules = rules.into_iter().map(|(id, code)| {
        let severity = code.map_or(Severity::Error, |it| it.severity());
        let mut rule = json!({"id": id, "defaultConfiguration": {"level": severity.as_str()}});
        if let Some(entry) = entries.iter().find(|it| it.code == id) {
            rule["shortDescription"] = json!({"text": entry.summary});
            rule["fullDescription"] = json!({"text": entry.explanation});
        }
        rule
    });
    json!({
        "$schema": "https://json.schemastore.org/sarif-2.1.0.json",
        "version": "2.1.0",
        "runs": [{
            "tool": {"driver": {
                "name": "allot",
                "version": env!("CARGO_PKG_VERSION"),
                "rules": rules.collect::<Vec<_>>(),
            }},
            "invocations": [{"executionSuccessful": report.outcome != Outcome::Unreadable}],
            "columnKind": "unicodeCodePoints",
            "results": report.findings.iter().map(result).collect::<Vec<_>>(),
        }],
    })
}

fn result(finding: &Finding) -> Value {
    let mut location = match (finding.labels.first(), &finding.file) {
        (Some(label), _) => json!({"physicalLocation": physical(&label.place)}),
        (None, Some(file)) => json!({"physicalLocation": {
            "artifactLocation": artifact(file),
            "region": {"startLine": finding.line.unwrap_or(1)},
        }}),
        (None, None) => json!({}),
    };
    if let Some(object) = &finding.object {
        let qualified = finding.namespace.iter().chain([object]).cloned().collect::<Vec<_>>();
        location["logicalLocations"] = json!([{"name": object, "fullyQualifiedName": qualified.join("/"), "kind": "resource"}]);
    }
    let related = finding.labels.iter().enumerate().skip(1).map(|(id, label)| {
        let message = message(&printable(&label.message));
        json!({"id": id, "physicalLocation": physical(&label.place), "message": message})
    });
    json!({
        "ruleId": finding.code_name(),
        "level": finding.severity.as_str(),
        "message": message(&finding.paragraph()),
        "locations": [location],
        "relatedLocations": related.collect::<Vec<_>>(),
        "fixes": finding.fixes.iter().map(fix).collect::<Vec<_>>(),
    })
}

fn fix(fix: &Fix) -> Value {
    json!({
        "description": message(&printable(&fix.title)),
        "artifactChanges": [{
            "artifactLocation": artifact(&fix.place.file),
            "replacements": [{
                "deletedRegion": region(&fix.place),
                "insertedContent": {"text": fix.replacement},
            }],
        }],
    })
}

/// Even in plain text, SARIF reads `{0}` as a placeholder and `[a](b)` as a link.
fn message(text: &str) -> Value {
    json!({"text": text.replace('{', "{{").replace('}', "}}").replace("](", "] (")})
}

fn physical(place: &Place) -> Value {
    json!({"artifactLocation": artifact(&place.file), "region": region(place)})
}

fn region(place: &Place) -> Value {
    json!({
        "startLine": place.line,
        "startColumn": place.column,
        "endLine": place.end_line,
        "endColumn": place.end_column,
    })
}

fn artifact(file: &str) -> Value {
    let encoded = file.bytes().map(|byte| match byte {
        b'/' | b'-' | b'.' | b'_' | b'~' => char::from(byte).to_string(),
        _ if byte.is_ascii_alphanumeric() => char::from(byte).to_string(),
        _ => format!("%{byte:02X}"),
    });
    let encoded: String = encoded.collect();
    match Path::new(file).is_absolute() {
        true => json!({"uri": format!("file:///{}", encoded.trim_start_matches('/'))}),
        false => json!({"uri": encoded}),
    }
}
