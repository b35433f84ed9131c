//! The texts that have been read, by [`FileId`].

use std::path::Path;
use std::sync::OnceLock;

use allot_engine::lines::LineIndex;
use allot_engine::manifest::{has_helm_sources, rendered_from};
use allot_lang::{Db, FileId, PathKind, Program, SourceFile, reachable_files};
use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::read::is_foreign;
use crate::{Found, Position, ReadError, path_text, read_identified, read_text};

/// A path is read once, whatever roles it has.
#[derive(Debug, Default)]
pub struct Files {
    entries: Vec<Entry>,
    by_path: FxHashMap<String, SourceFile>,
}

#[derive(Debug)]
struct Entry {
    file: SourceFile,
    lines: OnceLock<LineIndex>,
    is_from_helm: OnceLock<bool>,
}

impl Files {
    pub fn add(&mut self, db: &dyn Db, path: String, text: String) -> SourceFile {
        let id = FileId(self.entries.len() as u32);
        let file = SourceFile::new(db, id, path.clone(), text);
        self.entries.push(Entry { file, lines: OnceLock::new(), is_from_helm: OnceLock::new() });
        self.by_path.insert(path, file);
        file
    }

    pub fn get(&self, id: FileId) -> Option<SourceFile> {
        self.entries.get(id.0 as usize).map(|it| it.file)
    }

    /// In a file whose text has not been replaced since it was added.
    pub fn position(&self, db: &dyn Db, id: FileId, offset: u32) -> Option<Position> {
        let Entry { file, lines, .. } = self.entries.get(id.0 as usize)?;
        let text = file.text(db);
        Some(lines.get_or_init(|| LineIndex::new(text)).position(text, offset as usize))
    }

    /// The Helm template that a place was rendered from.
    pub fn template(&self, db: &dyn Db, id: FileId, offset: u32) -> Option<String> {
        let Entry { file, is_from_helm, .. } = self.entries.get(id.0 as usize)?;
        let text = file.text(db);
        // The way back to a document's start is short in Helm's output, and long in a dump.
        let is_from_helm = *is_from_helm.get_or_init(|| has_helm_sources(text));
        is_from_helm.then(|| rendered_from(text, offset as usize))?.map(String::from)
    }

    /// Reads on every thread. A file that was found twice, under any names, is given once.
    pub fn read(
        &mut self,
        db: &dyn Db,
        mut found: Vec<Found>,
        errors: &mut Vec<ReadError>,
    ) -> Vec<SourceFile> {
        let mut paths = FxHashSet::default();
        found.retain(|it| paths.insert(path_text(&it.path)));
        let unread = |found: &Found| {
            let path = path_text(&found.path);
            let content = (!self.by_path.contains_key(&path)).then(|| read_identified(&found.path));
            (path, content)
        };
        let contents: Vec<_> = found.par_iter().map(unread).collect();

        let mut identities = FxHashSet::default();
        let mut files = Vec::new();
        for (found, (path, content)) in found.iter().zip(contents) {
            match content {
                None => files.extend(self.by_path.get(&path)),
                Some(Err(_)) if !found.is_named && is_foreign(&found.path) => {}
                Some(Err(error)) => errors.push(error),
                Some(Ok((_, Some(identity)))) if !identities.insert(identity) => {}
                Some(Ok((text, _))) => files.push(self.add(db, path, text)),
            }
        }
        files
    }

    /// `roots` with all that their `use`s and tests reach. The compiler reports what is missing.
    pub fn program(&mut self, db: &dyn Db, roots: Vec<SourceFile>, namespace: &str) -> Program {
        let reached = reachable_files(db, &roots, |named| {
            if let Some(file) = self.by_path.get(&named.path) {
                return Some(*file);
            }
            let text = match named.kind {
                PathKind::Standard(text) => text.to_owned(),
                PathKind::Module | PathKind::Manifest => {
                    // A policy must not make its reader wait on a pipe, a device or standard input.
                    let path = Path::new(".").join(&named.path);
                    path.is_file().then(|| read_text(&path).ok())??
                }
            };
            Some(self.add(db, named.path.clone(), text))
        });
        Program::new(db, roots, reached, namespace.into())
    }
}
