//! Usage as Prometheus gauges, in cores, bytes and counts. Their names are kept for good.

use std::fmt::{self, Write};

use allot_engine::usage::KeyUsage;
use allot_lang::Quantity;

use super::Report;

type Figure = fn(&KeyUsage) -> Quantity;

const GAUGES: [(&str, &str, Figure); 3] = [
    ("allot_quota_used", "What is charged to a key of a quota.", |it| it.used),
    ("allot_quota_hard", "The bound on a key of a quota.", |it| it.slot.hard),
    (
        "allot_quota_rollout_needs",
        "What the largest next update needs beside what is used.",
        |it| it.largest_rollout.as_ref().map_or(Quantity::ZERO, |it| it.amount),
    ),
];

pub fn report(report: &Report) -> Result<String, fmt::Error> {
    let mut text = String::new();
    for (name, help, figure) in GAUGES {
        writeln!(text, "# HELP {name} {help}\n# TYPE {name} gauge")?;
        for (namespace, usage) in report {
            for key in &usage.keys {
                let [namespace, quota, resource] =
                    [namespace.as_str(), &key.slot.quota, key.slot.key.as_str()].map(escaped);
                let value = figure(key).millis() as f64 / 1000.0;
                writeln!(
                    text,
                    r#"{name}{{namespace="{namespace}",quota="{quota}",key="{resource}"}} {value}"#
                )?;
            }
        }
    }
    Ok(text)
}

fn escaped(label: &str) -> String {
    label.replace('\\', r"\\").replace('"', r#"\""#).replace('\n', r"\n")
}
