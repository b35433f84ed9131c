//! Reads manifests as kubectl does, and requests as the API server does, into the facts of
//! [`Object`]s.
//!
//! A text is cut into documents (`stream`). Each is parsed (`yaml`, `json`) to a `tree` that lives
//! only until its facts are taken (`extract`).

mod assumed;
mod document;
mod dump;
mod extract;
mod fault;
mod fingerprint;
mod go_types;
mod json;
mod known;
pub mod limits;
mod node;
mod request;
pub(crate) mod scalar;
mod served;
mod skipped;
mod stream;
mod text;
mod tree;
mod yaml;

use std::sync::Arc;

use allot_lang::{Code, Diagnostic, FileId};

pub use assumed::assumed_workload;
pub use fault::DecodeError;
pub use node::Node;
pub use request::{Json, from_json, from_value, from_value_as};
pub use skipped::{Reason, Skipped};
pub use stream::{has_helm_sources, rendered_from};
pub use text::{TextError, decode_text};
pub use yaml::AsciiInput;

use crate::object::{Body, Object};

/// What one file holds.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Manifest {
    /// The whole objects that could be read, in their order.
    pub objects: Vec<Arc<Object>>,
    /// What is wrong, however the file was come by.
    pub diagnostics: Vec<Diagnostic>,
    /// What is no manifest: an error in a file that was named, and nothing in one that was found.
    pub skipped: Vec<Skipped>,
    /// The files that a Kustomization names as patches, relative to its folder.
    pub patches: Vec<String>,
}

/// Reads YAML or JSON, with any number of documents and lists.
pub fn read(file: FileId, text: &str) -> Manifest {
    let mut manifest = stream::read(file, text);
    manifest.judge_whole();
    manifest.objects.shrink_to_fit();
    manifest
}

impl Manifest {
    /// Whether every document was understood. The server may still refuse what one says.
    pub fn is_readable(&self) -> bool {
        self.diagnostics.iter().all(|it| it.code != Code::UnreadableManifest)
    }

    fn append(&mut self, mut other: Manifest) {
        self.objects.append(&mut other.objects);
        self.diagnostics.append(&mut other.diagnostics);
        self.skipped.append(&mut other.skipped);
        self.patches.append(&mut other.patches);
    }

    fn join(parts: Vec<Manifest>) -> Manifest {
        let mut whole = Manifest::default();
        whole.objects.reserve(parts.iter().map(|it| it.objects.len()).sum());
        parts.into_iter().for_each(|part| whole.append(part));
        whole
    }

    /// A document's neighbours tell what it is.
    fn judge_whole(&mut self) {
        if let Some(at) = self.skipped.iter().position(|it| it.reason == Reason::Template) {
            // What parses in a template may still stand inside an `if` or a `range`.
            *self = Manifest { skipped: vec![self.skipped.swap_remove(at)], ..Manifest::default() };
            return;
        }
        let has_pods =
            self.objects.iter().any(|it| matches!(it.body, Body::Pod(_) | Body::Workload(_)));
        let is_for_kubectl = !self.objects.is_empty() || !self.diagnostics.is_empty();
        let mistakes = self.skipped.extract_if(.., |it| match it.reason {
            Reason::NotKubernetes => is_for_kubectl,
            Reason::Patch | Reason::Incomplete => has_pods,
            Reason::Template | Reason::Kustomization => false,
        });
        self.diagnostics.extend(mistakes.map(|it| it.diagnostic));
        self.diagnostics.sort_by_key(|it| it.place().copied());
    }
}

#[cfg(test)]
mod tests;
