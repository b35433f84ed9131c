//! Everything that one question is asked about, read into one database.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use allot_engine::workspace::Workspace;
use allot_lang::{Database, FileId, SourceFile};
use rustc_hash::FxHashSet;
use salsa::Setter;

use crate::{Files, Filter, Found, Language, ReadError, find, path_text};

/// Which files have which role.
#[derive(Clone, Debug, Default)]
pub struct Request {
    /// The change: manifests and `.allot` files.
    pub paths: Vec<PathBuf>,
    /// Policy that someone else owns.
    pub policy: Vec<PathBuf>,
    /// What exists already.
    pub cluster: Vec<PathBuf>,
    /// Where an object with no namespace goes, if not to `default`.
    pub namespace: Option<String>,
    pub nodes: Option<u64>,
    pub filter: Filter,
}

impl Request {
    /// The files of the change, of the policy and of the cluster.
    pub fn find(&self) -> [Vec<Result<Found, ReadError>>; 3] {
        let Request { paths, policy, cluster, filter, .. } = self;
        [
            find(paths, &filter.without(policy.iter().chain(cluster))),
            find(policy, &filter.without(paths.iter().chain(cluster))),
            find(cluster, &filter.without(paths.iter().chain(policy))),
        ]
    }
}

pub struct Project {
    pub db: Database,
    pub files: Files,
    pub workspace: Workspace,
}

impl Project {
    pub fn open(request: Request) -> Result<Project, Vec<ReadError>> {
        let namespace = request.namespace.as_deref().unwrap_or("default");
        let mut reader = Reader::default();
        let [changes, owned, existing] = request.find().map(|found| reader.read(found));
        let Reader { db, mut files, named, mut errors } = reader;

        for file in existing.allot.iter().filter(|it| named.contains(&it.id(&db))) {
            let cause = "a cluster is given as YAML or JSON; give an .allot file with -p";
            errors.push(ReadError::new(Path::new(file.path(&db)), None, cause));
        }
        if !errors.is_empty() {
            return Err(errors);
        }
        let program = files.program(&db, changes.allot, namespace);
        let policy_program = files.program(&db, owned.allot, namespace);
        let workspace = Workspace::new(
            &db,
            changes.manifests,
            owned.manifests,
            existing.manifests,
            named,
            program,
            policy_program,
            namespace.into(),
            request.nodes,
        );
        Ok(Project { db, files, workspace })
    }

    /// Adds a dump that is in no file, as older than all else that exists.
    pub fn add_dump(&mut self, name: String, text: String) {
        let dump = self.files.add(&self.db, name, text);
        let cluster = [&[dump], self.workspace.cluster(&self.db)].concat();
        self.workspace.set_cluster(&mut self.db).to(cluster);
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
    fn read(&mut self, found: Vec<Result<Found, ReadError>>) -> Role {
        let Reader { db, files, named, errors } = self;
        let found = found.into_iter();
        let found: Vec<_> = found.filter_map(|it| it.map_err(|it| errors.push(it)).ok()).collect();
        let names: FxHashSet<_> =
            found.iter().filter(|it| it.is_named).map(|it| path_text(&it.path)).collect();
        let read = files.read(db, found, errors);
        named.extend(read.iter().filter(|it| names.contains(it.path(db))).map(|it| it.id(db)));
        let (allot, manifests) = read.into_iter().partition(|it| {
            Language::of(Path::new(it.path(db)), || it.text(db)) == Language::Allot
        });
        Role { allot, manifests }
    }
}
