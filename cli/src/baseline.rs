//! The findings that a team has accepted for now, so that only new ones fail.
//!
//! An entry says what is wrong and with which object, and not where: lines and files may move. The
//! message is part of it, so a second fault in the same object, or a worse one, is new.

use std::collections::BTreeMap;
use std::path::Path;

use allot_project::{ReadError, read_text};
use serde::{Deserialize, Serialize};

use crate::error::{Error, Result};
use crate::output;
use crate::report::{Accepted, Finding};

const VERSION: u64 = 1;

/// How often each finding may occur.
pub struct Baseline(BTreeMap<Key, usize>);

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
struct Key {
    namespace: Option<String>,
    object: Option<String>,
    code: String,
    severity: String,
    message: String,
    /// What is said of the place at fault, which has the amount if the message has not.
    detail: Option<String>,
}

#[derive(Serialize, Deserialize)]
struct Entry {
    #[serde(flatten)]
    key: Key,
    count: usize,
}

#[derive(Serialize, Deserialize)]
struct Stored<Findings> {
    version: u64,
    findings: Findings,
}

impl Key {
    fn of(finding: &Finding) -> Key {
        Key {
            namespace: finding.namespace.clone(),
            object: finding.object.clone(),
            code: finding.code_name().to_owned(),
            severity: finding.severity.as_str().to_owned(),
            message: finding.message.clone(),
            detail: finding.labels.first().map(|it| it.message.clone()),
        }
    }
}

impl Baseline {
    pub fn of(findings: &[Finding]) -> Baseline {
        Baseline::from_counts(findings.iter().map(|it| (Key::of(it), 1)))
    }

    fn from_counts(counts: impl Iterator<Item = (Key, usize)>) -> Baseline {
        let mut all = BTreeMap::<_, usize>::new();
        for (key, count) in counts {
            let total = all.entry(key).or_default();
            *total = total.saturating_add(count);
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
        Ok(Baseline::from_counts(stored.findings.into_iter().map(|it| (it.key, it.count))))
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
        let entries = self.0.iter().map(|(key, count)| Entry { key: key.clone(), count: *count });
        let stored = Stored { version: VERSION, findings: entries.collect::<Vec<_>>() };
        output::write_file(path, output::to_json(&stored)?)
    }

    /// Takes the accepted ones out of `findings`.
    pub fn accept(mut self, findings: &mut Vec<Finding>) -> Accepted {
        let before = findings.len();
        findings.retain(|finding| match self.0.get_mut(&Key::of(finding)) {
            Some(left @ 1..) => {
                *left -= 1;
                false
            }
            _ => true,
        });
        let stale = self.0.into_values().fold(0, usize::saturating_add);
        Accepted { accepted: before - findings.len(), stale }
    }
}
