//! Each file's text: the editor's while it is open, and otherwise the disk's.

use std::collections::BTreeMap;
use std::path::Path;

use allot_lang::{Database, FileId, NamedPath, PathKind, STANDARD_FOLDER, SourceFile, beside};
use allot_project::{Language, path_text, read_regular};
use lsp_types::{DidChangeTextDocumentParams, TextDocumentItem, Url};
use rustc_hash::FxHashMap;
use salsa::{Durability, Setter};

use crate::cache;
use crate::lines::{self, Encoding};

/// The one name of a file, however its URI was spelt. It is also its path in the database.
pub(crate) fn key(uri: &Url) -> String {
    match uri.to_file_path() {
        Ok(path) if uri.scheme() == "file" => key_of_path(&path),
        _ => uri.to_string(),
    }
}

pub(super) fn key_of_path(path: &Path) -> String {
    beside("", &path_text(path))
}

struct Buffer {
    uri: Url,
    version: i32,
    text: String,
    language: Language,
}

#[derive(Default)]
pub(super) struct Texts {
    /// By [`FileId`]. salsa never forgets an input, so a file that comes back gets its old one.
    catalog: Vec<(SourceFile, Option<Url>)>,
    files: FxHashMap<String, SourceFile>,
    buffers: BTreeMap<String, Buffer>,
    /// What has been asked for since the last scan, and whether it was there.
    loaded: BTreeMap<String, Option<SourceFile>>,
}

/// The editor's side
impl Texts {
    /// Whether it is in one of our languages. Any other file is passed over.
    pub(super) fn open(&mut self, key: &str, document: TextDocumentItem) -> bool {
        let TextDocumentItem { uri, language_id, version, text } = document;
        let language = Language::of_path(Path::new(uri.path())).or(match language_id.as_str() {
            "allot" => Some(Language::Allot),
            "yaml" => Some(Language::Manifest),
            _ => self.has(key).then(|| Language::of(Path::new(key), || &text)),
        });
        let Some(language) = language else { return false };
        self.loaded.remove(key);
        self.buffers.insert(key.to_owned(), Buffer { uri, version, text, language });
        true
    }

    /// Whether the file was open.
    pub(super) fn edit(
        &mut self,
        key: &str,
        edits: DidChangeTextDocumentParams,
        encoding: Encoding,
    ) -> bool {
        let Some(buffer) = self.buffers.get_mut(key) else { return false };
        buffer.version = edits.text_document.version;
        edits
            .content_changes
            .into_iter()
            .for_each(|it| lines::apply(&mut buffer.text, it, encoding));
        true
    }

    pub(super) fn close(&mut self, key: &str) {
        self.buffers.remove(key);
    }

    pub(super) fn is_open(&self, key: &str) -> bool {
        self.buffers.contains_key(key)
    }

    pub(super) fn open_keys(&self) -> Vec<String> {
        self.buffers.keys().cloned().collect()
    }

    pub(super) fn versions(&self) -> FxHashMap<Url, i32> {
        self.buffers.values().map(|it| (it.uri.clone(), it.version)).collect()
    }
}

/// The database's side
impl Texts {
    pub(super) fn catalog(&self) -> Vec<(SourceFile, Option<Url>)> {
        self.catalog.clone()
    }

    /// Even one that is gone.
    pub(super) fn file(&self, key: &str) -> Option<SourceFile> {
        self.files.get(key).copied()
    }

    pub(super) fn has(&self, key: &str) -> bool {
        self.loaded(key).flatten().is_some()
    }

    /// `None` if nothing has asked for it yet.
    pub(super) fn loaded(&self, key: &str) -> Option<Option<SourceFile>> {
        self.loaded.get(key).copied()
    }

    /// Whether anything has asked for this path, or for one below it.
    pub(super) fn wants_within(&self, key: &str) -> bool {
        let below = self.loaded.range(format!("{key}/")..).next();
        self.loaded.contains_key(key) || below.is_some_and(|it| Path::new(it.0).starts_with(key))
    }

    pub(super) fn language(&self, db: &Database, file: SourceFile) -> Language {
        let of_text = || Language::of(Path::new(file.path(db)), || file.text(db));
        self.buffers.get(file.path(db)).map_or_else(of_text, |it| it.language)
    }

    pub(super) fn forget_disk(&mut self) {
        self.loaded.clear();
    }

    pub(super) fn load(&mut self, db: &mut Database, key: &str) -> Option<SourceFile> {
        self.loaded(key).unwrap_or_else(|| self.reload(db, key))
    }

    pub(super) fn reload(&mut self, db: &mut Database, key: &str) -> Option<SourceFile> {
        // A policy must not make its reader wait on a pipe or a device.
        let (path, is_open) = (Path::new(key), self.is_open(key));
        let on_disk = (!is_open).then(|| read_regular(path)).flatten();
        self.put(db, key, on_disk)
    }

    pub(super) fn load_named(&mut self, db: &mut Database, named: &NamedPath) {
        match named.kind {
            PathKind::Standard(text) => self.put(db, &named.path, Some(text.to_owned())),
            PathKind::Module | PathKind::Manifest => self.load(db, &named.path),
        };
    }

    /// Takes a file's text from its buffer, or else from what was read.
    pub(super) fn put(
        &mut self,
        db: &mut Database,
        key: &str,
        read: Option<String>,
    ) -> Option<SourceFile> {
        let buffer = self.buffers.get(key);
        let (text, uri) =
            (buffer.map(|it| it.text.clone()).or(read), buffer.map(|it| it.uri.clone()));
        let file = text.map(|text| self.set_text(db, key, text));
        // The editor is answered in its own spelling.
        if let Some((file, uri)) = file.zip(uri) {
            self.catalog[file.id(db).0 as usize].1 = Some(uri);
        }
        self.loaded.insert(key.to_owned(), file);
        file
    }

    fn set_text(&mut self, db: &mut Database, key: &str, text: String) -> SourceFile {
        if let Some(file) = self.file(key) {
            if file.text(db) != text {
                // What rests on durable texts alone, salsa keeps through a keystroke without a look.
                let durability = if self.is_open(key) { Durability::LOW } else { Durability::HIGH };
                file.set_content(db).with_durability(durability).to(text.into());
            }
            return file;
        }
        let uri = match key.strip_prefix(STANDARD_FOLDER) {
            Some(name) => cache::store(&text, name, &text).ok(),
            None => Url::from_file_path(key).ok(),
        };
        let id = FileId(self.catalog.len() as u32);
        let file = SourceFile::builder(id, key.to_owned(), text.into())
            .durability(Durability::HIGH)
            .new(db);
        self.catalog.push((file, uri));
        self.files.insert(key.to_owned(), file);
        file
    }
}
