//! Tells the editor of the files whose diagnostics differ from what it was last told.

use std::collections::BTreeSet;
use std::sync::Arc;

use lsp_types::{Diagnostic, PublishDiagnosticsParams, Url};
use rustc_hash::{FxHashMap, FxHashSet};

use super::{Outcome, Part, Topic};

/// A mistake in a profile is met in every namespace that applies it. It is shown once, with links
/// to this many of them.
const MAX_LINKS: usize = 32;

#[derive(Default)]
pub(crate) struct Publisher {
    last: Outcome,
    /// The parts that speak of each file.
    topics: FxHashMap<Url, FxHashSet<Topic>>,
    published: FxHashMap<Url, Vec<Diagnostic>>,
}

impl Publisher {
    /// A file that was edited is among them even if nothing differs, since the editor has moved its
    /// marks with the text. It comes last.
    pub(crate) fn updates(&mut self, outcome: Outcome) -> Vec<PublishDiagnosticsParams> {
        let old = std::mem::replace(&mut self.last, outcome);
        let mut touched = BTreeSet::new();
        for (topic, part) in differing(&old.parts, &self.last.parts) {
            for uri in part.keys() {
                self.topics.get_mut(uri).map(|it| it.remove(topic));
                touched.insert(uri.clone());
            }
        }
        for (topic, part) in differing(&self.last.parts, &old.parts) {
            for uri in part.keys() {
                self.topics.entry(uri.clone()).or_default().insert(topic.clone());
                touched.insert(uri.clone());
            }
        }
        let versions = &self.last.versions;
        let is_edited =
            |uri: &Url| versions.get(uri).is_some_and(|it| old.versions.get(uri) != Some(it));
        touched.extend(versions.keys().filter(|uri| is_edited(uri)).cloned());

        let mut updates = Vec::new();
        for uri in touched {
            let diagnostics = self.of_file(&uri);
            let before =
                self.published.insert(uri.clone(), diagnostics.clone()).unwrap_or_default();
            if before != diagnostics || is_edited(&uri) {
                let version = versions.get(&uri).copied();
                updates.push(PublishDiagnosticsParams { uri, diagnostics, version });
            }
        }
        updates.sort_by_key(|it| is_edited(&it.uri));
        updates
    }

    fn of_file(&self, uri: &Url) -> Vec<Diagnostic> {
        let topics = self.topics.get(uri).into_iter().flatten();
        let shown = topics.filter_map(|topic| self.last.parts.get(topic)?.get(uri)).flatten();
        merged(shown.map(|it| &it.diagnostic).collect())
    }
}

/// Those of `ours` that `theirs` lacks, or has otherwise.
fn differing<'a>(
    ours: &'a FxHashMap<Topic, Part>,
    theirs: &'a FxHashMap<Topic, Part>,
) -> impl Iterator<Item = (&'a Topic, &'a Part)> {
    ours.iter().filter(|(topic, part)| theirs.get(topic).is_none_or(|it| !Arc::ptr_eq(it, part)))
}

/// In an order that does not depend on the history of edits, with those that say the same as one.
fn merged(mut all: Vec<&Diagnostic>) -> Vec<Diagnostic> {
    let links = |it: &'_ Diagnostic| it.related_information.clone().unwrap_or_default();
    all.sort_by_cached_key(|it| {
        let links =
            links(it).into_iter().map(|it| (it.location.uri, it.location.range.start, it.message));
        (it.range.start, it.range.end, it.message.clone(), links.collect::<Vec<_>>())
    });
    let merge = |alike: &[&Diagnostic]| {
        let mut related = Vec::new();
        for link in alike.iter().flat_map(|it| links(it)) {
            if related.len() < MAX_LINKS && !related.contains(&link) {
                related.push(link);
            }
        }
        let related_information = Some(related).filter(|it| !it.is_empty());
        Diagnostic { related_information, ..alike[0].clone() }
    };
    all.chunk_by(|a, b| a.range == b.range && a.message == b.message).map(merge).collect()
}
