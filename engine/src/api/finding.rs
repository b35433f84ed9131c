//! A diagnostic as an embedder gets it: plain text and numbers.

use std::fmt;

use allot_lang::{Diagnostic, FileId};
use serde::Serialize;

use crate::lines::LineIndex;

/// One thing that allot has to say about a policy or a request.
///
/// It serializes with the keys that `allot check -o json` gives a finding. Codes and keys are kept
/// for good, and the wording of messages is not.
///
/// ```
/// # use allot_engine::{Object, Policy, Request, Severity};
/// let policy = Policy::compile("limits small {\n  container { memory { max 1Gi } }\n}")?;
/// let request = Request::create(Object::from_json(r#"{"kind": "Pod", "metadata": {"name": "web"},
///     "spec": {"containers": [{"name": "app", "resources": {"limits": {"memory": "2Gi"}}}]}}"#)?);
///
/// let finding = &policy.decide(&request).findings()[0];
/// assert_eq!((finding.code, finding.severity), ("limit-range-violation", Severity::Error));
/// assert_eq!((finding.file.as_deref(), finding.line), (Some("policy.allot"), Some(2)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Finding {
    /// Names the fault, such as `quota-exceeded`. `allot explain CODE` describes each.
    pub code: &'static str,
    /// How much it matters.
    pub severity: Severity,
    /// The namespace that it is about.
    pub namespace: Option<String>,
    /// The object that it is about, as `Kind/name`.
    pub object: Option<String>,
    /// The source that it points at. For a request, that is the part of the policy that it broke.
    pub file: Option<String>,
    /// The line in that source, from 1.
    pub line: Option<usize>,
    /// The character in that line, from 1.
    pub column: Option<usize>,
    /// One line that stands on its own.
    pub message: String,
    /// The API server's own reason, where it would refuse something.
    pub server: Option<String>,
    /// What would pass.
    pub help: Option<String>,
}

/// How much a [`Finding`] matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Severity {
    /// Worth knowing, such as a rule that needs a fact which was not given.
    Note,
    /// Nothing is refused for it.
    Warning,
    /// The answer is no.
    Error,
}

impl fmt::Display for Severity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Severity::Note => "note",
            Severity::Warning => "warning",
            Severity::Error => "error",
        })
    }
}

/// `FILE:LINE:COLUMN: SEVERITY[CODE]: MESSAGE`
impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let (Some(file), Some(line), Some(column)) = (&self.file, self.line, self.column) {
            write!(f, "{file}:{line}:{column}: ")?;
        }
        write!(f, "{}[{}]: {}", self.severity, self.code, self.message)
    }
}

/// The texts that a policy was compiled from, by [`FileId`], which turn spans into lines.
#[derive(Debug, Default)]
pub(super) struct Texts(Vec<Text>);

#[derive(Debug)]
struct Text {
    path: String,
    text: String,
    lines: LineIndex,
}

impl Texts {
    pub fn add(&mut self, path: &str, text: &str) -> FileId {
        let lines = LineIndex::new(text);
        self.0.push(Text { path: path.to_owned(), text: text.to_owned(), lines });
        FileId(self.0.len() as u32 - 1)
    }

    pub fn finding(&self, diagnostic: Diagnostic) -> Finding {
        let place = diagnostic.place().and_then(|span| {
            let Text { path, text, lines } = self.0.get(span.file.0 as usize)?;
            Some((path, lines.position(text, span.start as usize)))
        });
        Finding {
            code: diagnostic.code.as_str(),
            severity: match diagnostic.severity {
                allot_lang::Severity::Note => Severity::Note,
                allot_lang::Severity::Warning => Severity::Warning,
                _ => Severity::Error,
            },
            namespace: diagnostic.namespace.map(String::from),
            object: diagnostic.object.map(String::from),
            file: place.map(|it| it.0.clone()),
            line: place.map(|it| it.1.line),
            column: place.map(|it| it.1.column),
            message: diagnostic.message,
            server: diagnostic.server,
            help: diagnostic.help,
        }
    }
}
