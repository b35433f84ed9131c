//! The findings that a team has accepted for now, so that only new ones fail.
//!
//! An entry says what is wrong and with which object, and not where: lines and files may move. The
//! names and amounts in the message are part of it, so a second fault in the same object, or a worse
//! one, is new. The other words are not, since a later release may change them.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use allot_project::{ReadError, read_text};
use serde::{Deserialize, Serialize};

use crate::error::{Error, Result};
use crate::output;
use crate::report::{Accepted, Finding};

const VERSION: u64 = 1;

pub struct Baseline(BTreeMap<Key, Allowance>);

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
struct Key {
    namespace: Option<String>,
    object: Option<String>,
    code: String,
    severity: String,
    facts: BTreeSet<String>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
struct Allowance {
    /// For whoever reviews the file.
    message: String,
    /// How often the finding may occur.
    count: usize,
}

#[derive(Serialize, Deserialize)]
struct Entry {
    #[serde(flatten)]
    key: Key,
    #[serde(flatten)]
    allowance: Allowance,
}

#[derive(Serialize, Deserialize)]
struct Stored<Findings> {
    version: u64,
    findings: Findings,
}

impl Key {
    fn of(finding: &Finding) -> Key {
        // What is said of the place at fault has the amount, if the message has not.
        let detail = finding.labels.first().map_or("", |it| it.message.as_str());
        let words = finding.message.split_whitespace().chain(detail.split_whitespace());
        let words = words.map(|it| it.trim_matches([',', ':', ';', '.', '(', ')']));
        Key {
            namespace: finding.namespace.clone(),
            object: finding.object.clone(),
            code: finding.code_name().to_owned(),
            severity: finding.severity.as_str().to_owned(),
            facts: words.filter(|it| is_fact(it)).map(str::to_owned).collect(),
        }
    }
}

/// An amount, a quoted name, a key or a resource.
fn is_fact(word: &str) -> bool {
    word.contains(|it: char| it.is_ascii_digit() || matches!(it, '`' | '.' | '/'))
        || matches!(word, "cpu" | "memory" | "storage" | "ephemeral-storage")
}

impl Baseline {
    pub fn of(findings: &[Finding]) -> Baseline {
        Baseline::from_entries(findings.iter().map(|it| Entry {
            key: Key::of(it),
            allowance: Allowance { message: it.message.clone(), count: 1 },
        }))
    }

    fn from_entries(entries: impl Iterator<Item = Entry>) -> Baseline {
        let mut all = BTreeMap::<Key, Allowance>::new();
        for Entry { key, allowance: Allowance { message, count } } in entries {
            let total = all.entry(key).or_default();
            *total = Allowance { message, count: total.count.saturating_add(count) };
        }
        Baseline(all)
    }

    pub fn read(path: &Path) -> Result<Baseline> {
        let help = "--write-baseline FILE writes one";
        let text = read_text(path).map_err(|error| Error::from(error).with_help(help))?;
        let invalid = |error: serde_json::Error| {
            let cause = format!("this is not a baseline: {error}");
            Error::from(ReadError::new(path, Some(error.line().max(1)), cause)).with_help(help)
        };
        // Another version may have entries of another shape.
        let Stored::<Option<serde::de::IgnoredAny>> { version, .. } =
            serde_json::from_str(&text).map_err(invalid)?;
        if version != VERSION {
            let cause =
                format!("the baseline has version {version}, and this allot reads {VERSION}");
            return Err(Error::from(ReadError::new(path, None, cause)).with_help(help));
        }
        let stored: Stored<Vec<Entry>> = serde_json::from_str(&text).map_err(invalid)?;
        Ok(Baseline::from_entries(stored.findings.into_iter()))
    }

    /// Sorted, so that a change to it reads well in review. It replaces no other kind of file.
    pub fn write(&self, path: &Path) -> Result<()> {
        let is_baseline = |text: &str| {
            text.trim().is_empty()
                || ["\"version\"", "\"findings\""].iter().all(|it| text.contains(it))
        };
        if path.is_file() && !is_baseline(&read_text(path)?) {
            let refusal = std::io::Error::other("it exists, and is not a baseline");
            return Err(Error::writing(path, &refusal));
        }
        let entries =
            self.0.iter().map(|(key, it)| Entry { key: key.clone(), allowance: it.clone() });
        let stored = Stored { version: VERSION, findings: entries.collect::<Vec<_>>() };
        output::write_file(path, output::to_json(&stored)?)
    }

    /// Takes the accepted ones out of `findings`.
    pub fn accept(mut self, findings: &mut Vec<Finding>) -> Accepted {
        let before = findings.len();
        findings.retain(|finding| match self.0.get_mut(&Key::of(finding)) {
            Some(Allowance { count: left @ 1.., .. }) => {
                *left -= 1;
                false
            }
            _ => true,
        });
        let stale = self.0.into_values().map(|it| it.count).fold(0, usize::saturating_add);
        Accepted { accepted: before - findings.len(), stale }
    }
}
