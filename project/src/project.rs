//! Everything that one question is asked about, read into one database.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use allot_lang::{Database, FileId, Program, SourceFile};
use rustc_hash::FxHashSet;

use crate::{Files, Filter, Language, ReadError, find, path_text};

/// Which files have which role.
#[derive(Clone, Debug, Default)]
pub struct Request {
    /// The change: manifests and `.allot` files.
    pub paths: Vec<PathBuf>,
    /// Policy that someone else owns.
    pub policy: Vec<PathBuf>,
    /// What exists already.
    pub cluster: Vec<PathBuf>,
    /// The name and text of a dump that is in no file. It comes before `cluster`.
    pub fetched: Option<(String, String)>,
    /// Where an object with no namespace goes, if not to `default`.
    pub namespace: Option<String>,
    pub nodes: Option<u64>,
    pub filter: Filter,
}

pub struct Project {
    pub db: Database,
    pub files: Files,
    /// The YAML and JSON of each role, in order.
    pub changes: Vec<SourceFile>,
    pub policy: Vec<SourceFile>,
    pub cluster: Vec<SourceFile>,
    /// Given by name or on standard input, and not met in a folder.
    pub named: BTreeSet<FileId>,
    /// The `.allot` files of the change.
    pub program: Program,
    pub policy_program: Program,
}

impl Project {
    pub fn open(request: Request) -> Result<Project, Vec<ReadError>> {
        let Request { paths, policy, cluster, fetched, namespace, filter, .. } = request;
        let namespace = namespace.as_deref().unwrap_or("default");
        let mut reader = Reader::default();
        let changes = reader.read(&paths, &filter.without(policy.iter().chain(&cluster)));
        let owned = reader.read(&policy, &filter.without(paths.iter().chain(&cluster)));
        let mut existing = reader.read(&cluster, &filter.without(paths.iter().chain(&policy)));
        let Reader { db, mut files, named, mut errors } = reader;

        for file in existing.allot.iter().filter(|it| named.contains(&it.id(&db))) {
            let cause = "a cluster is given as YAML or JSON; give an .allot file with -p";
            errors.push(ReadError::new(Path::new(file.path(&db)), None, cause));
        }
        if !errors.is_empty() {
            return Err(errors);
        }
        existing.manifests.splice(..0, fetched.map(|(name, text)| files.add(&db, name, text)));
        Ok(Project {
            program: files.program(&db, changes.allot, namespace),
            policy_program: files.program(&db, owned.allot, namespace),
            changes: changes.manifests,
            policy: owned.manifests,
            cluster: existing.manifests,
            named,
            files,
            db,
        })
    }
}

#[derive(Default)]
struct Reader {
    db: Database,
    files: Files,
    named: BTreeSet<FileId>,
    errors: Vec<ReadError>,
}

struct Role {
    allot: Vec<SourceFile>,
    manifests: Vec<SourceFile>,
}

impl Reader {
    fn read(&mut self, paths: &[PathBuf], filter: &Filter) -> Role {
        let Reader { db, files, named, errors } = self;
        let found = find(paths, filter).into_iter();
        let found: Vec<_> = found.filter_map(|it| it.map_err(|it| errors.push(it)).ok()).collect();
        let names: FxHashSet<_> =
            found.iter().filter(|it| it.is_named).map(|it| path_text(&it.path)).collect();
        let read = files.read(db, found, errors);
        named.extend(read.iter().filter(|it| names.contains(it.path(db))).map(|it| it.id(db)));
        let (allot, manifests) = read
            .into_iter()
            .partition(|it| Language::of(Path::new(it.path(db)), it.text(db)) == Language::Allot);
        Role { allot, manifests }
    }
}
