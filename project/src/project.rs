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
        let (db, mut files, mut errors) = (Database::default(), Files::default(), Vec::new());
        let found = request.find().map(|role| {
            role.into_iter().filter_map(|it| it.map_err(|it| errors.push(it)).ok()).collect()
        });
        let read = files.read(&db, &found, &mut errors);
        let named: BTreeSet<FileId> =
            found.iter().zip(&read).flat_map(|(found, read)| named(&db, found, read)).collect();
        let [changes, owned, existing] = read.map(|it| Role::of(&db, it));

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

/// Those of `read` that were given by name.
fn named(db: &Database, found: &[Found], read: &[SourceFile]) -> Vec<FileId> {
    let names: FxHashSet<_> =
        found.iter().filter(|it| it.is_named).map(|it| path_text(&it.path)).collect();
    read.iter().filter(|it| names.contains(it.path(db))).map(|it| it.id(db)).collect()
}

struct Role {
    allot: Vec<SourceFile>,
    manifests: Vec<SourceFile>,
}

impl Role {
    fn of(db: &Database, files: Vec<SourceFile>) -> Role {
        let (allot, manifests) = files.into_iter().partition(|it| {
            Language::of(Path::new(it.path(db)), || it.text(db)) == Language::Allot
        });
        Role { allot, manifests }
    }
}
