//! The objects in each file, and which files speak of which namespace.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use allot_lang::Database;
use allot_lang::{Code, Db, Diagnostic, Severity, SourceFile, beside, named_paths, queries};
use rustc_hash::FxHashSet;
use smol_str::SmolStr;

use super::{Layer, Workspace, in_parallel};
use crate::admission::Classes;
use crate::check::Cluster;
use crate::manifest::{self, Manifest, Reason, Skipped};
use crate::object::{Body, Object};

#[derive(Debug, Default, PartialEq, Eq)]
pub struct FileObjects {
    pub objects: Vec<Arc<Object>>,
    /// Indexes into `objects` by the namespace that they state, which is empty if they state none.
    /// A Namespace is under its own name.
    by_namespace: BTreeMap<SmolStr, Vec<usize>>,
    diagnostics: Vec<Diagnostic>,
    skipped: Vec<Skipped>,
    patches: Vec<String>,
}

impl FileObjects {
    /// What is wrong with the file, if it was asked for by name.
    pub fn first_error(&self) -> Option<&Diagnostic> {
        let skipped = self.skipped.iter().map(|it| &it.diagnostic);
        self.diagnostics.iter().chain(skipped).find(|it| it.is_error())
    }

    /// Whether anything in the file was meant for the server, though it might be refused.
    pub fn has_manifests(&self) -> bool {
        !self.objects.is_empty() || !self.diagnostics.is_empty()
    }
}

#[salsa::tracked]
pub fn objects_in(db: &dyn Db, file: SourceFile) -> FileObjects {
    let Some(text) = file.content(db).lend() else {
        let message = format!("{} changed while it was being read", file.path(db));
        let diagnostics = vec![Diagnostic::new(Code::UnreadableManifest, message)];
        return FileObjects { diagnostics, ..FileObjects::default() };
    };
    let Manifest { objects, diagnostics, skipped, patches } = manifest::read(file.id(db), &text);
    let mut by_namespace = BTreeMap::<_, Vec<_>>::new();
    for (index, object) in objects.iter().enumerate() {
        let namespace = match &object.body {
            Body::Namespace => Some(object.meta.name.clone()),
            _ if object.kind.built_in().is_some_and(|it| !it.is_namespaced) => continue,
            _ => object.meta.namespace.clone(),
        };
        by_namespace.entry(namespace.unwrap_or_default()).or_default().push(index);
    }
    FileObjects { objects, by_namespace, diagnostics, skipped, patches }
}

/// What the whole workspace needs of a file. Cached so that most edits stay within their namespace.
#[derive(Debug, PartialEq, Eq)]
struct Outline {
    namespaces: Vec<SmolStr>,
    /// Nodes, classes and definitions.
    global: Vec<Arc<Object>>,
    patches: Vec<String>,
}

#[salsa::tracked]
fn outline(db: &dyn Db, file: SourceFile) -> Outline {
    let read = objects_in(db, file);
    let is_global =
        |it: &&Arc<Object>| matches!(it.body, Body::Node(_)) || Classes::default().put(it);
    Outline {
        namespaces: read.by_namespace.keys().cloned().collect(),
        global: read.objects.iter().filter(is_global).cloned().collect(),
        patches: read.patches.iter().map(|patch| beside(file.path(db), patch)).collect(),
    }
}

fn given(db: &dyn Db, workspace: Workspace) -> impl Iterator<Item = (Layer, SourceFile)> {
    let layers = [
        (Layer::Cluster, workspace.cluster(db)),
        (Layer::Policy, workspace.policy(db)),
        (Layer::Change, workspace.changes(db)),
    ];
    layers.into_iter().flat_map(|(layer, files)| files.iter().map(move |file| (layer, *file)))
}

/// Parses every file, on every core. Nothing needs it but speed.
pub fn read_all(db: &Database, workspace: Workspace) {
    let files: Vec<SourceFile> = given(db, workspace).map(|(_, file)| file).collect();
    in_parallel(db, &files, |db, file| _ = outline(db, *file));
    let roots: Vec<SourceFile> =
        workspace.programs(db).iter().flat_map(|it| it.roots(db)).copied().collect();
    in_parallel(db, &roots, |db, file| _ = named_paths(db, *file));
}

/// The files that count, in order: not the patches that a Kustomization names, and none twice.
#[salsa::tracked(returns(deref))]
pub(super) fn sources(db: &dyn Db, workspace: Workspace) -> Vec<(Layer, SourceFile)> {
    let patches: FxHashSet<&String> =
        given(db, workspace).flat_map(|(_, file)| &outline(db, file).patches).collect();
    let is_patch =
        |file: SourceFile| !patches.is_empty() && patches.contains(&beside("", file.path(db)));
    let mut seen = FxHashSet::default();
    given(db, workspace)
        .filter(|&(layer, file)| !is_patch(file) && seen.insert((layer == Layer::Cluster, file)))
        .collect()
}

#[salsa::tracked]
fn files_by_namespace(
    db: &dyn Db,
    workspace: Workspace,
) -> BTreeMap<SmolStr, Vec<(Layer, SourceFile)>> {
    let mut index = BTreeMap::<_, Vec<_>>::new();
    for &source in sources(db, workspace) {
        for stated in &outline(db, source.1).namespaces {
            let name = if stated.is_empty() { workspace.default_namespace(db) } else { stated };
            let files = index.entry(name.clone()).or_default();
            if files.last() != Some(&source) {
                files.push(source);
            }
        }
    }
    index
}

/// Cached so that a new namespace leaves the others alone.
#[salsa::tracked(returns(deref))]
fn files_of(db: &dyn Db, workspace: Workspace, namespace: SmolStr) -> Vec<(Layer, SourceFile)> {
    files_by_namespace(db, workspace).get(&namespace).cloned().unwrap_or_default()
}

/// A namespace's objects, layer by layer and in order.
pub(super) fn objects_of<'db>(
    db: &'db dyn Db,
    workspace: Workspace,
    namespace: &SmolStr,
) -> Vec<(Layer, &'db Arc<Object>)> {
    let mut objects = Vec::new();
    for &(layer, file) in files_of(db, workspace, namespace.clone()) {
        let read = objects_in(db, file);
        let under = |name: &str| read.by_namespace.get(name).into_iter().flatten().copied();
        let mut indexes: Vec<usize> = under(namespace).collect();
        if namespace == workspace.default_namespace(db) && !namespace.is_empty() {
            indexes.extend(under(""));
            indexes.sort_unstable();
        }
        objects.extend(indexes.into_iter().map(|index| (layer, &read.objects[index])));
    }
    objects
}

/// The namespaces that a file's objects go to. There are none if the file does not count.
pub(super) fn namespaces_in(db: &dyn Db, workspace: Workspace, file: SourceFile) -> Vec<SmolStr> {
    let index = files_by_namespace(db, workspace).iter();
    index.filter(|(_, files)| files.iter().any(|it| it.1 == file)).map(|it| it.0.clone()).collect()
}

/// Every namespace that an object or a block names, sorted.
#[salsa::tracked(returns(deref))]
pub fn namespaces(db: &dyn Db, workspace: Workspace) -> Vec<SmolStr> {
    let written = workspace.programs(db).into_iter().flat_map(|it| queries::namespaces(db, it));
    BTreeSet::from_iter(files_by_namespace(db, workspace).keys().chain(written))
        .into_iter()
        .cloned()
        .collect()
}

#[salsa::tracked]
pub fn cluster(db: &dyn Db, workspace: Workspace) -> Arc<Cluster> {
    let (mut classes, mut nodes) = (Classes::default(), indexmap::IndexMap::new());
    for object in sources(db, workspace).iter().flat_map(|(_, file)| &outline(db, *file).global) {
        if !classes.put(object) {
            nodes.insert(&object.meta.name, object.clone());
        }
    }
    Arc::new(Cluster {
        classes: Arc::new(classes),
        nodes: nodes.into_values().collect(),
        node_count: workspace.node_count(db),
        is_given: !workspace.cluster(db).is_empty(),
    })
}

/// Why the question cannot be read. Unless this is empty, no other answer may be shown as a verdict.
pub fn unreadable(db: &Database, workspace: Workspace) -> Vec<Diagnostic> {
    read_all(db, workspace);
    reading_errors(db, workspace)
}

/// Cached so that an edit which leaves a file readable stops here.
#[salsa::tracked(returns(copy))]
pub(super) fn is_readable(db: &dyn Db, file: SourceFile) -> bool {
    objects_in(db, file).diagnostics.iter().all(|it| it.code != Code::UnreadableManifest)
}

pub(super) fn reading_errors(db: &dyn Db, workspace: Workspace) -> Vec<Diagnostic> {
    let written = workspace.programs(db).into_iter().flat_map(|it| queries::diagnostics(db, it));
    let mut errors: Vec<Diagnostic> = written.filter(|it| it.is_error()).cloned().collect();
    let mut skipped = sources(db, workspace).iter().flat_map(|it| &objects_in(db, it.1).skipped);
    let may_be_patched = skipped.any(|it| it.reason == Reason::Kustomization);
    for &(_, file) in sources(db, workspace) {
        let read = objects_in(db, file);
        errors.extend(
            read.diagnostics.iter().filter(|it| it.code == Code::UnreadableManifest).cloned(),
        );
        let is_named = workspace.named(db).contains(&file.id(db));
        let is_fault =
            |it: &&Skipped| is_named || (it.reason == Reason::Incomplete && !may_be_patched);
        errors.extend(read.skipped.iter().filter(is_fault).map(|it| it.diagnostic.clone()));
    }
    super::outcome::without_repeats(errors)
}

/// What is amiss in a manifest that could still be read. A dump is not ours to mend.
pub fn remarks(db: &dyn Db, workspace: Workspace) -> impl Iterator<Item = Diagnostic> {
    let ours = sources(db, workspace).iter().filter(|(layer, _)| *layer != Layer::Cluster);
    let all = ours.flat_map(|(_, file)| &objects_in(db, *file).diagnostics);
    all.filter(|it| it.code != Code::UnreadableManifest).cloned()
}

/// A note for each sort of file that was found, is meant for Kubernetes, and is no whole object.
pub fn passed_over(db: &dyn Db, workspace: Workspace) -> Vec<Diagnostic> {
    let mut by_reason = BTreeMap::<Reason, Vec<&Skipped>>::new();
    for (_, file) in sources(db, workspace) {
        if let Some(skipped) =
            objects_in(db, *file).skipped.iter().find(|it| it.reason != Reason::NotKubernetes)
        {
            by_reason.entry(skipped.reason).or_default().push(skipped);
        }
    }
    let note = |all: Vec<&Skipped>| {
        let note = Diagnostic { code: Code::NotUnderstood, ..all[0].diagnostic.clone() };
        note.with_severity(Severity::Note).with_note(match all.len() - 1 {
            0 => "it was not checked".to_owned(),
            1 => "it was not checked, nor was one more file like it".to_owned(),
            more => format!("it was not checked, nor were {more} more files like it"),
        })
    };
    by_reason.into_values().map(note).collect()
}
