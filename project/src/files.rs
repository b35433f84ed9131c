//! The files that have been read, by [`FileId`].

use std::path::Path;
use std::sync::OnceLock;

use allot_engine::lines::LineIndex;
use allot_lang::{Database, Db, FileId, PathKind, Program, SourceFile, reachable_files};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::read::{is_foreign, read_regular};
use crate::reading::{self, Reading};
use crate::{Found, Position, ReadError, path_text};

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

    /// Reads the files of all roles at once, on every thread. A file that a role has twice, under
    /// any names, is given once.
    pub(crate) fn read<const ROLES: usize>(
        &mut self,
        db: &Database,
        roles: &[Vec<Found>; ROLES],
        errors: &mut Vec<ReadError>,
    ) -> [Vec<SourceFile>; ROLES] {
        let mut readings = FxHashMap::default();
        for found in roles.iter().flatten() {
            let reading = || Reading::new(found, self.new_id());
            readings.entry(path_text(&found.path)).or_insert_with(reading);
        }
        reading::read_all(db, readings.values().collect());

        roles.each_ref().map(|role| {
            let (mut paths, mut identities) = (FxHashSet::default(), FxHashSet::default());
            let mut files = Vec::new();
            for found in role.iter().filter(|it| paths.insert(path_text(&it.path))) {
                match readings[&path_text(&found.path)].outcome(db) {
                    Err(_) if !found.is_named && is_foreign(&found.path) => {}
                    Err(error) => errors.push(error.clone()),
                    Ok((_, Some(identity))) if !identities.insert(identity) => {}
                    Ok((file, _)) => files.push(self.enter(db, *file)),
                }
            }
            files
        })
    }

    /// `roots` with all that their `use`s and tests reach. The compiler reports what is missing.
    pub fn program(&mut self, db: &dyn Db, roots: Vec<SourceFile>, namespace: &str) -> Program {
        let reached = reachable_files(db, &roots, |named| {
            if let Some(file) = self.by_path.get(&named.path) {
                return Some(*file);
            }
            let text = match named.kind {
                PathKind::Standard(text) => text.to_owned(),
                PathKind::Module | PathKind::Manifest => read_regular(Path::new(&named.path))?,
            };
            Some(self.add(db, named.path.clone(), text))
        });
        Program::new(db, roots, reached, namespace.into())
    }
}
