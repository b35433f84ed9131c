//! The files that have been read, by [`FileId`].

use std::path::Path;
use std::sync::OnceLock;

use allot_engine::lines::LineIndex;
use allot_engine::workspace::{in_parallel, objects_in};
use allot_lang::{Database, Db, FileId, PathKind, Program, SourceFile, reachable_files};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::read::{Identity, is_foreign};
use crate::{Found, Language, Position, ReadError, on_disk, path_text, read_identified, read_text};

/// A path is read once, whatever roles it has.
#[derive(Debug, Default)]
pub struct Files {
    by_id: FxHashMap<FileId, Entry>,
    by_path: FxHashMap<String, SourceFile>,
    ids_given: u32,
}

#[derive(Debug)]
struct Entry {
    file: SourceFile,
    lines: OnceLock<LineIndex>,
}

impl Files {
    pub fn add(&mut self, db: &dyn Db, path: String, text: String) -> SourceFile {
        let file = SourceFile::new(db, self.new_id(), path, text.into());
        self.enter(db, file)
    }

    fn new_id(&mut self) -> FileId {
        self.ids_given += 1;
        FileId(self.ids_given - 1)
    }

    fn enter(&mut self, db: &dyn Db, file: SourceFile) -> SourceFile {
        self.by_id.insert(file.id(db), Entry { file, lines: OnceLock::new() });
        self.by_path.insert(file.path(db).to_owned(), file);
        file
    }

    pub fn get(&self, id: FileId) -> Option<SourceFile> {
        self.by_id.get(&id).map(|it| it.file)
    }

    /// `None` in a file that has changed since it was read.
    pub fn position(&self, db: &dyn Db, id: FileId, offset: u32) -> Option<Position> {
        let Entry { file, lines } = self.by_id.get(&id)?;
        let text = file.content(db).hold()?;
        Some(lines.get_or_init(|| LineIndex::new(text)).position(text, offset as usize))
    }

    /// Reads on every thread. A file that was found twice, under any names, is given once.
    pub fn read(
        &mut self,
        db: &Database,
        found: Vec<Found>,
        errors: &mut Vec<ReadError>,
    ) -> Vec<SourceFile> {
        let mut paths = FxHashSet::default();
        let found = found.into_iter().filter(|it| paths.insert(path_text(&it.path)));
        let tasks: Vec<_> = found.map(|it| (it, self.new_id(), OnceLock::new())).collect();
        in_parallel(db, &tasks, |db, (Found { path, .. }, id, outcome)| {
            outcome.get_or_init(|| match self.by_path.get(&path_text(path)) {
                Some(known) => Ok((*known, None)),
                None => read_file(db, *id, path),
            });
        });

        let mut identities = FxHashSet::default();
        let mut files = Vec::new();
        for (found, outcome) in tasks.into_iter().filter_map(|it| Some((it.0, it.2.into_inner()?)))
        {
            match outcome {
                Err(_) if !found.is_named && is_foreign(&found.path) => {}
                Err(error) => errors.push(error),
                Ok((_, Some(identity))) if !identities.insert(identity) => {}
                Ok((file, _)) => files.push(self.enter(db, file)),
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

/// Takes a manifest's facts at once, so that each thread has one text in memory at a time.
fn read_file(
    db: &dyn Db,
    id: FileId,
    path: &Path,
) -> Result<(SourceFile, Option<Identity>), ReadError> {
    let (text, identity) = read_identified(path)?;
    // What has no identity, such as a pipe, cannot be read twice.
    if identity.is_none() || Language::of_path(path) != Some(Language::Manifest) {
        return Ok((SourceFile::new(db, id, path_text(path), text.into()), identity));
    }
    let file = SourceFile::new(db, id, path_text(path), on_disk::text(path.to_owned(), text));
    objects_in(db, file);
    Ok((file, identity))
}
