//! The two ways in which a question cannot be read. A "no" is never an error.

use std::fmt;

use super::Finding;
use crate::manifest::DecodeError;

/// A policy has errors, so none of it is enforced. It displays as one line for each.
///
/// ```
/// let error = allot_engine::Policy::compile("quota q { pods <= many }").unwrap_err();
/// assert_eq!(error.findings()[0].code, "unknown-name");
/// assert!(error.to_string().starts_with("policy.allot:1:19: error[unknown-name]"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CompileError(pub(super) Vec<Finding>);

impl CompileError {
    /// Every error, by file and position.
    pub fn findings(&self) -> &[Finding] {
        &self.0
    }
}

impl fmt::Display for CompileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Vec::from_iter(self.0.iter().map(Finding::to_string)).join("\n"))
    }
}

impl std::error::Error for CompileError {}

/// Some JSON is not an object or a review. A server answers this with 400.
///
/// ```
/// let error = allot_engine::Object::from_json(r#"{"apiVersion": "v1"}"#).unwrap_err();
/// assert_eq!(error.to_string(), "Object 'Kind' is missing");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RequestError(pub(super) String);

impl RequestError {
    pub(super) fn decoding(error: DecodeError) -> RequestError {
        RequestError(error.message)
    }
}

impl fmt::Display for RequestError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for RequestError {}
