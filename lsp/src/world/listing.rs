//! The files of a folder, in the roles that `allot check` gives them when it is run there.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use allot_lang::{Database, FileId, SourceFile};
use allot_project::{Config, Found, Language, ReadError, Request, read_identified};
use rayon::prelude::*;
use rustc_hash::FxHashSet;
use smol_str::SmolStr;

use super::texts::{Texts, key_of_path};

#[derive(Clone, Default)]
pub(super) struct Listing {
    pub(super) change: Role,
    pub(super) policy: Role,
    pub(super) cluster: Role,
    pub(super) named: BTreeSet<FileId>,
    pub(super) nodes: Option<u64>,
    pub(super) faults: Vec<ReadError>,
    namespace: Option<String>,
    /// The paths that `allot.toml` gives.
    asked_for: Vec<PathBuf>,
}

#[derive(Clone, Default)]
pub(super) struct Role {
    pub(super) policies: Vec<SourceFile>,
    pub(super) manifests: Vec<SourceFile>,
}

impl Role {
    pub(super) fn add(&mut self, file: SourceFile, language: Language) {
        match language {
            Language::Allot => self.policies.push(file),
            Language::Manifest => self.manifests.push(file),
        }
    }
}

impl Listing {
    pub(super) fn of_folder(db: &mut Database, texts: &mut Texts, root: &Path) -> Listing {
        let config = Config::locate(root);
        let real_root = root.canonicalize().unwrap_or_else(|_| root.to_owned());
        let mut scan = Scan { db, texts, root, real_root, config, listing: Listing::default() };
        let request = scan.request();
        let [change, policy, cluster] = request.find();
        Listing {
            change: scan.role(change, &request.paths),
            policy: scan.role(policy, &request.policy),
            cluster: scan.role(cluster, &request.cluster),
            nodes: request.nodes,
            namespace: request.namespace,
            ..scan.listing
        }
    }

    pub(super) fn namespace(&self) -> SmolStr {
        self.namespace.as_deref().unwrap_or("default").into()
    }

    /// Whether a path is, or holds, one that `allot.toml` gives; or is a file of ours in a hidden one.
    pub(super) fn asks_for(&self, path: &Path) -> bool {
        let is_ours = Language::of_path(path).is_some() || path.is_dir();
        let leads_to = |it: &PathBuf| path.starts_with(it) && is_ours && !is_hidden(path, it);
        self.asked_for.iter().any(|it| it.starts_with(path) || leads_to(it))
    }

    /// Whether all that may be policy could be read. A stray JSON file in Latin-1 is none.
    pub(super) fn is_whole(&self) -> bool {
        self.faults
            .iter()
            .all(|it| Language::of_path(Path::new(&it.path)) == Some(Language::Manifest))
    }
}

/// Whether a walk from `root` passes over a path for the dot that a part of it starts with.
pub(super) fn is_hidden(path: &Path, root: &Path) -> bool {
    let mut parts = path.strip_prefix(root).into_iter().flatten();
    parts.any(|it| it.as_encoded_bytes().starts_with(b"."))
}

struct Scan<'a> {
    db: &'a mut Database,
    texts: &'a mut Texts,
    root: &'a Path,
    real_root: PathBuf,
    config: Option<PathBuf>,
    listing: Listing,
}

impl Scan<'_> {
    fn request(&mut self) -> Request {
        let loaded = self.config.as_deref().map(Config::load).transpose();
        let config = loaded.map_err(|fault| self.report(fault)).ok().flatten();
        let whole_folder = || Request { paths: vec![self.root.to_owned()], ..Request::default() };
        config.map_or_else(whole_folder, |it| it.request())
    }

    /// `allot.toml` is found by its real path, and the editor may know the folder by a link.
    fn key(&self, path: &Path) -> String {
        let inside = path.strip_prefix(&self.real_root).ok().filter(|_| self.config.is_some());
        key_of_path(&inside.map_or(path.to_owned(), |it| self.root.join(it)))
    }

    fn report(&mut self, fault: ReadError) {
        // A file that is not there cannot be opened to see its error.
        let fault = match &self.config {
            Some(config) if !Path::new(&fault.path).is_file() => {
                ReadError::new(config, None, fault.to_string())
            }
            _ => fault,
        };
        self.listing.faults.push(ReadError { path: self.key(Path::new(&fault.path)), ..fault });
    }

    fn role(&mut self, found: Vec<Result<Found, ReadError>>, paths: &[PathBuf]) -> Role {
        let found = found.into_iter().filter_map(|it| it.map_err(|it| self.report(it)).ok());
        let mut found: Vec<Found> = found.collect();
        found.iter_mut().for_each(|it| it.path = self.key(&it.path).into());
        for path in paths {
            let path = PathBuf::from(self.key(path));
            self.add_unsaved(&mut found, &path);
            self.listing.asked_for.push(path);
        }
        // A name in `allot.toml` must not make us wait on a pipe or a device.
        found.retain(|it| !it.is_named || it.path.is_file() || !it.path.exists());
        let contents: Vec<_> = found.par_iter().map(|it| read_identified(&it.path)).collect();

        let (mut role, mut identities) = (Role::default(), FxHashSet::default());
        for (Found { path, is_named }, content) in found.into_iter().zip(contents) {
            let key = key_of_path(&path);
            let text = match content {
                Ok((_, Some(identity))) if !identities.insert(identity) => continue,
                Ok((text, _)) => Some(text),
                Err(_) if self.texts.is_open(&key) => None,
                Err(fault) => {
                    self.report(fault);
                    None
                }
            };
            let Some(file) = self.texts.put(self.db, &key, text) else { continue };
            role.add(file, self.texts.language(self.db, file));
            if is_named {
                self.listing.named.insert(file.id(self.db));
            }
        }
        role
    }

    /// An open file that is not on disk counts where it will stand once it is saved.
    fn add_unsaved(&self, found: &mut Vec<Found>, folder: &Path) {
        for path in self.texts.open_keys().into_iter().map(PathBuf::from) {
            let is_inside = path.starts_with(folder) && !is_hidden(&path, folder);
            let is_listed = || found.iter().any(|it| it.path == path);
            if is_inside && Language::of_path(&path).is_some() && !path.exists() && !is_listed() {
                let next =
                    found.iter().position(|it| it.path.starts_with(folder) && it.path > path);
                found.insert(next.unwrap_or(found.len()), Found { path, is_named: false });
            }
        }
    }
}
