//! Which namespaces a file speaks of, and which of them its mistakes leave in doubt.

use std::collections::BTreeSet;

use rustc_hash::FxHashSet;
use smol_str::SmolStr;

use crate::eval::{self, EVERY_NAMESPACE};
use crate::{Db, Program, SourceFile, Span, queries, uses};

/// Each block of a file, with the span of its namespace's name. `*` is no namespace.
pub fn namespace_blocks(db: &dyn Db, program: Program, file: SourceFile) -> Vec<(SmolStr, Span)> {
    let blocks = eval::contents(db, program, file).blocks.iter();
    let named = blocks.filter(|(name, _)| *name != EVERY_NAMESPACE);
    let mut all: Vec<_> =
        named.flat_map(|(name, blocks)| blocks.iter().map(|it| (name.clone(), it.span))).collect();
    all.sort_by_key(|(_, span)| *span);
    all
}

/// The namespaces whose policy may be only a part of what was meant. Nothing may be judged by it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Doubt {
    is_total: bool,
    /// Most of these name no namespace, which does no harm.
    words: BTreeSet<SmolStr>,
}

impl Doubt {
    pub fn is_empty(&self) -> bool {
        !self.is_total && self.words.is_empty()
    }

    pub fn covers(&self, namespace: &str) -> bool {
        self.is_total || self.words.contains(namespace)
    }

    /// A text that cannot be read may be about any namespace that it spells, or about the default.
    pub fn add_text(&mut self, text: &str, default_namespace: &SmolStr) {
        let words = text.split(|it: char| !it.is_ascii_alphanumeric() && it != '-');
        self.words.extend(words.filter(|it| !it.is_empty()).map(SmolStr::new));
        self.words.insert(default_namespace.clone());
    }

    /// Adds what the files with errors speak of, and the files that use those.
    pub fn add_program(&mut self, db: &dyn Db, program: Program) {
        for file in files_in_doubt(db, program) {
            let (text, blocks) = (file.text(db), &eval::contents(db, program, file).blocks);
            self.add_text(text, program.default_namespace(db));
            // A name may be computed, and a `*` may be in a head that cannot be read.
            self.words.extend(blocks.keys().cloned());
            let has_star_block = text.split('*').skip(1).any(|it| it.trim_start().starts_with('{'));
            self.is_total |= has_star_block || blocks.contains_key(EVERY_NAMESPACE);
        }
    }
}

fn files_in_doubt(db: &dyn Db, program: Program) -> FxHashSet<SourceFile> {
    let errors = queries::diagnostics(db, program).iter().filter(|it| it.is_error());
    let at_fault: FxHashSet<_> = errors.flat_map(|it| &it.labels).map(|it| it.place.file).collect();
    let mut doubted = FxHashSet::default();
    let mut has_grown = !at_fault.is_empty();
    while std::mem::take(&mut has_grown) {
        for &file in queries::modules(db, program) {
            if at_fault.contains(&file.id(db))
                || uses::used_files(db, program, file).iter().any(|it| doubted.contains(it))
            {
                has_grown |= doubted.insert(file);
            }
        }
    }
    doubted
}
