//! From texts to a policy, by the same queries as `allot check`.

use std::sync::Arc;

use allot_lang::{Database, Diagnostic, PathKind, Program, SourceFile, reachable_files};
use smol_str::SmolStr;

use super::finding::Texts;
use super::policy::{Compiled, Scope};
use super::{CompileError, Policy};
use crate::namespace::Namespace;
use crate::workspace::{self, Workspace};

/// The texts that make up a policy. A path names its text in findings, and is where the text's
/// `use`s start from. No file is ever opened.
///
/// ```
/// # use allot_engine::Sources;
/// let quota = "{apiVersion: v1, kind: ResourceQuota, metadata: {name: q}, spec: {hard: {pods: 9}}}";
/// let policy = Sources::new()
///     .manifests("quota.yaml", quota)
///     .allot("teams/shop.allot", "use \"../rules.allot\" as rules\napply rules.usual()")
///     .default_namespace("shop")
///     .compile_with(|path| {
///         let module = "profile usual() { rule sized { deny pod when best_effort } }";
///         (path == "rules.allot").then(|| module.to_owned())
///     })?;
/// assert_eq!(policy.rules(), ["sized"]);
/// # Ok::<(), allot_engine::CompileError>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Sources {
    allot: Vec<(String, String)>,
    manifests: Vec<(String, String)>,
    default_namespace: Option<String>,
}

impl Sources {
    /// No texts yet.
    pub fn new() -> Sources {
        Sources::default()
    }

    /// Adds an `.allot` text.
    pub fn allot(mut self, path: impl Into<String>, text: impl Into<String>) -> Sources {
        self.allot.push((path.into(), text.into()));
        self
    }

    /// Adds Kubernetes YAML or JSON, of any number of documents. Its LimitRanges, quotas, budgets,
    /// Namespaces, classes and CustomResourceDefinitions count, and the rest is passed over.
    pub fn manifests(mut self, path: impl Into<String>, text: impl Into<String>) -> Sources {
        self.manifests.push((path.into(), text.into()));
        self
    }

    /// Where a block, an object or a request that names no namespace goes, if not to `default`.
    pub fn default_namespace(self, namespace: impl Into<String>) -> Sources {
        Sources { default_namespace: Some(namespace.into()), ..self }
    }

    /// Compiles the texts. A `use` reaches them and the standard library.
    pub fn compile(self) -> Result<Policy, CompileError> {
        self.compile_with(|_| None)
    }

    /// As [`Sources::compile`], but asks `module` for the text of each other path that a `use`
    /// names, once.
    pub fn compile_with(
        self,
        mut module: impl FnMut(&str) -> Option<String>,
    ) -> Result<Policy, CompileError> {
        let (db, mut texts) = (&Database::default(), Texts::default());
        let mut add = |(path, text): (String, String)| {
            SourceFile::new(db, texts.add(&path, &text), path, text.into())
        };
        let roots: Vec<SourceFile> = self.allot.into_iter().map(&mut add).collect();
        let manifests: Vec<SourceFile> = self.manifests.into_iter().map(&mut add).collect();
        let reached = reachable_files(db, &roots, |named| {
            let text = match named.kind {
                PathKind::Standard(text) => text.to_owned(),
                PathKind::Module => module(&named.path)?,
                // Only a `test` names these, and none is run here.
                PathKind::Manifest => String::new(),
            };
            Some(add((named.path.clone(), text)))
        });
        let namespace = SmolStr::new(self.default_namespace.as_deref().unwrap_or("default"));
        let named = manifests.iter().map(|it| it.id(db)).collect();
        let workspace = Workspace::new(
            db,
            manifests,
            Vec::new(),
            Vec::new(),
            named,
            Program::new(db, roots, reached, namespace.clone()),
            Program::new(db, Vec::new(), Default::default(), namespace.clone()),
            namespace,
            None,
        );
        compile(db, workspace, texts)
    }
}

fn compile(db: &Database, workspace: Workspace, texts: Texts) -> Result<Policy, CompileError> {
    let mut found = workspace::unreadable(db, workspace);
    let names = workspace::namespaces(db, workspace);
    if found.is_empty() {
        found = workspace::findings_across_namespaces(db, workspace);
        for name in names {
            found.extend_from_slice(workspace::policy_findings(db, workspace, name.clone()));
        }
    }
    if found.iter().any(Diagnostic::is_error) {
        let errors = found.into_iter().filter(Diagnostic::is_error);
        return Err(CompileError(errors.map(|it| texts.finding(it)).collect()));
    }
    let classes = &workspace::cluster(db, workspace).classes;
    let scope = |name: SmolStr| {
        let tables = workspace::tables(db, workspace, name.clone()).clone();
        Scope {
            unused: Namespace::new(&name, tables.clone(), classes.clone()).ledger().clone(),
            labels: workspace::labels(db, workspace, name.clone()).clone(),
            origins: workspace::origins(db, workspace, name).clone(),
            tables,
        }
    };
    Ok(Policy(Arc::new(Compiled {
        named: names.iter().map(|name| (name.clone(), scope(name.clone()))).collect(),
        others: scope(workspace::unnamed_namespace()),
        default_namespace: workspace.default_namespace(db).clone(),
        classes: classes.clone(),
        findings: found.into_iter().map(|it| texts.finding(it)).collect(),
        texts,
    })))
}
