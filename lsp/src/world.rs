//! The files as the editor sees them, kept in step with the database.
//!
//! A keystroke sets one text. The lists of files are made anew only when a file comes or goes, is
//! opened or closed, or names other files than before.

mod listing;
mod texts;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use allot_engine::workspace::Workspace;
use allot_lang::{Database, Program, SourceFile, named_paths, reachable_files};
use allot_project::{Language, decides_what_is_found};
use lsp_types::{DidChangeTextDocumentParams, TextDocumentItem, Url};
use rustc_hash::{FxHashMap, FxHashSet};
use salsa::{Durability, Setter};

use crate::cache;
use crate::editor::Abilities;
use crate::snapshot::{Catalog, Home, Index, Snapshot, Unit};
use listing::{Listing, Role};
use texts::Texts;
pub(crate) use texts::key;

pub(crate) enum Change {
    Opened(TextDocumentItem),
    Edited(DidChangeTextDocumentParams),
    Saved(Url),
    Closed(Url),
    /// Made, changed or deleted.
    OnDisk(Vec<Url>),
    Folders {
        added: Vec<Url>,
        removed: Vec<Url>,
    },
}

/// What a change leaves to be done. Each includes those before it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Work {
    Nothing,
    /// Follow the `use`s again, and see which open files no folder has.
    Link,
    /// Read every folder again.
    Scan,
}

pub(crate) struct World {
    db: Database,
    abilities: Abilities,
    texts: Texts,
    folders: BTreeMap<PathBuf, Listing>,
    catalog: Catalog,
    index: Arc<Index>,
    /// Whether a panic cut the last changes short, so that nothing here can be relied on.
    is_torn: bool,
}

/// Sets a field of a salsa input, unless that would disturb its readers for nothing.
macro_rules! update {
    ($db:expr, $input:expr, $get:ident, $set:ident, $value:expr) => {{
        let (old, new) = ($input.$get($db).to_owned(), $value);
        if old != new {
            $input.$set($db).to(new);
        }
    }};
}

impl World {
    pub(crate) fn new(db: Database, abilities: Abilities) -> World {
        World {
            catalog: Catalog::new(&db, Vec::new(), abilities.encoding),
            db,
            abilities,
            texts: Texts::default(),
            folders: BTreeMap::new(),
            index: Arc::default(),
            is_torn: false,
        }
    }

    pub(crate) fn snapshot(&self) -> Snapshot {
        Snapshot {
            db: self.db.clone(),
            abilities: self.abilities,
            catalog: self.catalog,
            index: self.index.clone(),
            versions: self.texts.versions(),
        }
    }

    /// It stays the same through changes that change nothing, as to a file that is none of ours.
    pub(crate) fn state(&self) -> salsa::Revision {
        salsa::plumbing::current_revision(&self.db)
    }

    /// Cancels the readers of earlier snapshots, if anything differs.
    pub(crate) fn apply(&mut self, changes: Vec<Change>) {
        let was_torn = std::mem::replace(&mut self.is_torn, true);
        let mut work = if was_torn { Work::Scan } else { Work::Nothing };
        let mut touched = FxHashSet::default();
        for change in changes {
            work = work.max(self.note(change, &mut touched));
        }
        for key in &touched {
            if work < Work::Scan {
                work = work.max(self.refresh(key));
            }
        }
        if work >= Work::Scan {
            self.texts.forget_disk();
            for (root, listing) in &mut self.folders {
                *listing = Listing::of_folder(&mut self.db, &mut self.texts, root);
            }
        }
        if work >= Work::Link {
            self.link();
        }
        self.is_torn = false;
    }

    /// Adds the files whose text may have changed to `touched`.
    fn note(&mut self, change: Change, touched: &mut FxHashSet<String>) -> Work {
        match change {
            Change::Opened(document) => {
                let key = key(&document.uri);
                let is_new = !self.texts.has(&key) && self.is_in_folder(&key);
                if !self.texts.open(&key, document) {
                    return Work::Nothing;
                }
                touched.insert(key);
                if is_new { Work::Scan } else { Work::Link }
            }
            Change::Edited(edits) => {
                let key = key(&edits.text_document.uri);
                if self.texts.edit(&key, edits, self.abilities.encoding) {
                    touched.insert(key);
                }
                Work::Nothing
            }
            Change::Closed(uri) => {
                let key = key(&uri);
                self.texts.close(&key);
                touched.insert(key);
                Work::Link
            }
            Change::Saved(uri) => {
                let key = key(&uri);
                let is_watched = self.abilities.watches_files && self.is_in_folder(&key);
                if is_watched { self.note_on_disk(key, touched) } else { Work::Scan }
            }
            Change::OnDisk(uris) => {
                let works = uris.iter().map(|uri| self.note_on_disk(key(uri), touched));
                works.max().unwrap_or(Work::Nothing)
            }
            Change::Folders { added, removed } => {
                let root = |uri: &Url| uri.to_file_path().ok().map(|_| PathBuf::from(key(uri)));
                for root in removed.iter().filter_map(root) {
                    self.folders.remove(&root);
                }
                self.folders
                    .extend(added.iter().filter_map(root).map(|it| (it, Listing::default())));
                Work::Scan
            }
        }
    }

    fn note_on_disk(&self, key: String, touched: &mut FxHashSet<String>) -> Work {
        let path = Path::new(&key);
        if self.texts.has(&key) && path.is_file() {
            touched.insert(key);
            return Work::Nothing;
        }
        let is_hidden = |root: &PathBuf| listing::is_hidden(path, root);
        let may_be_found = (Language::of_path(path).is_some() || path.is_dir())
            && !self.folders.keys().filter(|it| path.starts_with(it)).all(is_hidden);
        let is_asked_for = self.folders.values().any(|it| it.asks_for(path));
        match may_be_found
            || is_asked_for
            || decides_what_is_found(path)
            || self.texts.wants_within(&key)
        {
            true => Work::Scan,
            false => Work::Nothing,
        }
    }

    fn refresh(&mut self, key: &str) -> Work {
        let Some(file) = self.texts.file(key) else { return Work::Nothing };
        let is_policy = self.texts.language(&self.db, file) == Language::Allot;
        let names = |db: &Database| is_policy.then(|| named_paths(db, file).to_vec());
        let before = names(&self.db);
        match self.texts.reload(&mut self.db, key) {
            None => Work::Scan,
            Some(_) if names(&self.db) != before => Work::Link,
            Some(_) => Work::Nothing,
        }
    }

    fn is_in_folder(&self, key: &str) -> bool {
        self.folders.keys().any(|root| Path::new(key).starts_with(root))
    }

    fn link(&mut self) {
        let mut index = Index::default();
        for (root, listing) in self.folders.clone() {
            self.add_unit(&mut index, root, &listing, true);
        }
        for (place, listing) in self.loose_files(&index) {
            // Nobody can mend an old version, or our own copy of the standard library.
            let is_editable = place.is_absolute() && !cache::holds(&place)
                || place.to_string_lossy().starts_with("untitled:");
            self.add_unit(&mut index, place, &listing, is_editable);
        }
        self.index = Arc::new(index);
        update!(&mut self.db, self.catalog, files, set_files, self.texts.catalog());
    }

    /// The open files that no folder has, with those of one directory together.
    fn loose_files(&mut self, index: &Index) -> BTreeMap<PathBuf, Listing> {
        let mut groups = BTreeMap::<_, Listing>::new();
        for key in self.texts.open_keys() {
            let Some(file) = self.texts.load(&mut self.db, &key) else { continue };
            let language = self.texts.language(&self.db, file);
            // A manifest that its folder leaves out is left out on purpose.
            if index.homes.contains_key(&key)
                || language == Language::Manifest && self.is_in_folder(&key)
            {
                continue;
            }
            let path = Path::new(&key);
            let place = path.parent().filter(|_| path.is_absolute()).unwrap_or(path);
            groups.entry(place.to_owned()).or_default().change.add(file, language);
        }
        groups
    }

    fn add_unit(&mut self, index: &mut Index, root: PathBuf, listing: &Listing, is_checked: bool) {
        let known = self.index.units.iter().filter(|it| it.root == root).map(|it| it.workspace);
        let mut free = known.filter(|it| index.units.iter().all(|unit| unit.workspace != *it));
        let workspace = free.next().unwrap_or_else(|| empty_workspace(&self.db));
        let [program, policy_program] = workspace.programs(&self.db);
        self.link_program(program, &listing.change, listing);
        self.link_program(policy_program, &listing.policy, listing);

        let db = &mut self.db;
        update!(db, workspace, changes, set_changes, listing.change.manifests.clone());
        update!(db, workspace, policy, set_policy, listing.policy.manifests.clone());
        update!(db, workspace, cluster, set_cluster, listing.cluster.manifests.clone());
        update!(db, workspace, named, set_named, listing.named.clone());
        update!(db, workspace, node_count, set_node_count, listing.nodes);
        update!(db, workspace, default_namespace, set_default_namespace, listing.namespace());

        let mut homes = FxHashMap::default();
        let manifests =
            [&listing.change, &listing.policy, &listing.cluster].map(|it| &it.manifests);
        homes.extend(manifests.into_iter().flatten().map(|file| (*file, None)));
        for program in [policy_program, program] {
            let modules = allot_lang::queries::modules(db, program);
            homes.extend(modules.iter().map(|file| (*file, Some(program))));
        }
        for (file, program) in homes {
            let home = Home { unit: index.units.len(), file, program };
            index.homes.entry(file.path(db).to_owned()).or_insert(home);
        }
        let (faults, is_whole) = (listing.faults.clone(), listing.is_whole());
        index.units.push(Unit { root, workspace, faults, is_whole, is_checked });
    }

    fn link_program(&mut self, program: Program, role: &Role, listing: &Listing) {
        // Loading a file writes to the database, which cannot happen in the middle of a walk.
        let files = loop {
            let mut unread = Vec::new();
            let files = reachable_files(&self.db, &role.policies, |named| {
                self.texts.loaded(&named.path).unwrap_or_else(|| {
                    unread.push(named.clone());
                    None
                })
            });
            if unread.is_empty() {
                break files;
            }
            unread.iter().for_each(|named| self.texts.load_named(&mut self.db, named));
        };
        let db = &mut self.db;
        update!(db, program, roots, set_roots, role.policies.clone());
        update!(db, program, files, set_files, files);
        update!(db, program, default_namespace, set_default_namespace, listing.namespace());
    }
}

/// The lists of files are not durable. What is made from them will rest on a text that is being
/// typed, and salsa takes a result that has lost durability for one that has changed.
fn empty_workspace(db: &Database) -> Workspace {
    let none = Vec::<SourceFile>::new;
    let program = || {
        let builder = Program::builder(none(), BTreeMap::new(), "".into());
        builder.durability(Durability::HIGH).roots_durability(Durability::LOW).new(db)
    };
    Workspace::new(db, none(), none(), none(), [].into(), program(), program(), "".into(), None)
}
