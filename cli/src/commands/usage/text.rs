//! Usage for a terminal: a table for each quota.

use allot_engine::check::Outlook;
use allot_engine::findings::listed;
use allot_engine::usage::KeyUsage;
use anstyle::Style;

use super::Report;
use crate::output::{Table, Text, count, style};

const BAR_WIDTH: usize = 20;
/// In hundredths of a percent.
const NEARLY_FULL: u64 = 8_000;

pub fn report(report: &Report, fail_above: Option<u64>) -> Text {
    let mut text = Text::new();
    for (namespace, usage) in report {
        for keys in usage.keys.chunk_by(|a, b| a.slot.quota == b.slot.quota) {
            text.styled(style::BOLD, format!("{namespace}/{}", keys[0].slot.quota)).end_line();
            text.append(&quota(keys, fail_above)).end_line();
        }
        let outlooks = [
            (Outlook::Stuck, style::BAD, "would stick"),
            (Outlook::Slowed, style::DOUBTFUL, "would be slowed"),
        ];
        for (outlook, color, words) in outlooks {
            let objects = listed(usage.cramped.iter().filter(|it| it.1 == outlook).map(|it| &it.0));
            if !objects.is_empty() {
                let sentence = format!("in {namespace}, the next update of {objects} {words}");
                text.paragraph(0, (color, "warning: "), &sentence).end_line();
            }
        }
    }
    let keys = || report.iter().flat_map(|(_, usage)| &usage.keys);
    let most = fail_above.unwrap_or(NEARLY_FULL);
    let above = keys().filter(|it| it.is_above(most)).count();
    let color = match (above, fail_above) {
        (0, _) => style::GOOD,
        (_, None) => style::DOUBTFUL,
        _ => style::BAD,
    };
    let verdict =
        format!("{above} of {} above {}%.", count(keys().count(), "key"), most as f64 / 100.0);
    text.styled(color.bold(), verdict).end_line();
    text
}

fn quota(keys: &[KeyUsage], fail_above: Option<u64>) -> Text {
    let mut table = Table::new(["", "KEY", "USED", "HARD", "", "", "FREE", "A ROLLOUT NEEDS"]);
    let mut consumers = Table::new(["", "KEY", "LARGEST CONSUMERS"]);
    let plain = |it: &dyn ToString| (style::PLAIN, it.to_string());
    for key in keys {
        let color = color(key, fail_above);
        let rollout = key.largest_rollout.as_ref().map_or(plain(&""), |it| {
            let color = if it.amount.exceeds(key.free()) { style::DOUBTFUL } else { style::PLAIN };
            (color, it.amount.to_string())
        });
        let [blank, name, used, hard, free] =
            [&"" as &dyn ToString, &key.slot.key, &key.used, &key.slot.hard, &key.free()]
                .map(plain);
        table.styled_row([
            blank,
            name,
            used,
            hard,
            (color, bar(key)),
            (color, percent(key)),
            free,
            rollout,
        ]);
        for (rank, share) in key.consumers.iter().enumerate() {
            let name = if rank == 0 { key.slot.key.to_string() } else { String::new() };
            consumers.row([
                String::new(),
                name,
                share.object.to_string(),
                share.amount.to_string(),
            ]);
        }
    }
    let (mut text, consumers) = (table.to_text(), consumers.to_text());
    if !consumers.is_empty() {
        text.end_line().append(&consumers);
    }
    text
}

fn color(key: &KeyUsage, fail_above: Option<u64>) -> Style {
    match key {
        _ if key.is_above(fail_above.unwrap_or(10_000)) => style::BAD,
        _ if key.is_above(NEARLY_FULL) => style::DOUBTFUL,
        _ => style::GOOD,
    }
}

/// Only an unused key is empty, and only a full one is full.
fn bar(key: &KeyUsage) -> String {
    let filled = match key.fraction().unwrap_or(0.0) {
        ..=0.0 => 0,
        1.0.. => BAR_WIDTH,
        part => ((part * BAR_WIDTH as f64).round() as usize).clamp(1, BAR_WIDTH - 1),
    };
    "█".repeat(filled) + &"░".repeat(BAR_WIDTH - filled)
}

fn percent(key: &KeyUsage) -> String {
    match key.fraction() {
        None => String::new(),
        Some(_) if key.slot.hard.is_zero() => "over".to_owned(),
        Some(_) => format!("{:>3}%", key.used.times(100).holds(key.slot.hard)),
    }
}
