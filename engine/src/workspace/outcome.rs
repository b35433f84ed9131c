//! The answers about a whole workspace.

use std::sync::Arc;

use allot_lang::Database;
use allot_lang::policy::Meta;
use allot_lang::{Code, Db, Diagnostic, queries};
use rayon::prelude::*;
use rustc_hash::FxHashSet;
use smol_str::SmolStr;

use super::assemble::assembled;
use super::{Layer, Workspace, files, in_parallel, namespace};
use crate::analysis::{self, PoolMember};
use crate::check::{QuotaRow, Settled, WorkloadRow};
use crate::emit::Document;
use crate::object::Body;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Outcome {
    /// Those of no one namespace first, then by namespace and in the order of application.
    pub findings: Vec<Diagnostic>,
    pub namespaces: Vec<NamespaceOutcome>,
    pub counts: Counts,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NamespaceOutcome {
    pub name: SmolStr,
    pub workloads: Arc<[WorkloadRow]>,
    pub quotas: Arc<[QuotaRow]>,
}

/// How much was checked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counts {
    /// The objects in the manifests of the change, of any kind.
    pub objects: usize,
    /// The objects that exist already.
    pub existing: usize,
    pub workloads: usize,
    /// In force after the change, wherever they came from.
    pub limit_ranges: usize,
    pub quotas: usize,
    pub budgets: usize,
    /// Distinct by name.
    pub rules: usize,
    pub pools: usize,
}

/// What happens when the change is applied. It means nothing unless
/// [`unreadable`](super::unreadable) is empty.
pub fn check(db: &Database, workspace: Workspace) -> Outcome {
    files::read_all(db, workspace);
    let names = files::namespaces(db, workspace);
    in_parallel(db, names, |db, name| _ = namespace::findings(db, workspace, name.clone()));

    let mut findings = files::passed_over(db, workspace);
    findings.extend(findings_across_namespaces(db, workspace));
    findings.extend(
        names.iter().flat_map(|it| namespace::findings(db, workspace, it.clone())).cloned(),
    );
    let outcome = |name: &SmolStr| {
        let report = namespace::report(db, workspace, name.clone());
        NamespaceOutcome {
            name: name.clone(),
            workloads: report.workloads.clone(),
            quotas: report.quotas.clone(),
        }
    };
    Outcome {
        findings,
        namespaces: names.iter().map(outcome).collect(),
        counts: counts(db, workspace),
    }
}

/// Every namespace once the change is applied and nothing moves, in the order of their names.
pub fn settle_all(db: &Database, workspace: Workspace) -> Vec<Settled> {
    files::read_all(db, workspace);
    let names = files::namespaces(db, workspace).iter();
    let inputs: Vec<_> = names.map(|it| namespace::input(db, workspace, it.clone())).collect();
    inputs.par_iter().map(crate::check::settle).collect()
}

/// The findings that [`findings`](super::findings) gives for no namespace.
pub fn findings_across_namespaces(db: &dyn Db, workspace: Workspace) -> Vec<Diagnostic> {
    let mut found: Vec<Diagnostic> = files::remarks(db, workspace).collect();
    found.extend_from_slice(namespace::policy_findings(
        db,
        workspace,
        namespace::unnamed_namespace(),
    ));
    found.extend_from_slice(pool_findings(db, workspace));
    found.extend(cluster_without_policy(db, workspace));
    without_repeats(found)
}

/// Cached so that an edit to a workload proves no pool again.
#[salsa::tracked(returns(deref))]
fn pool_findings(db: &dyn Db, workspace: Workspace) -> Vec<Diagnostic> {
    let pools = workspace.programs(db).into_iter().flat_map(|it| queries::pools(db, it));
    let members = std::cell::LazyCell::new(|| pool_members(db, workspace));
    pools.flat_map(|pool| analysis::pool(pool, &members)).collect()
}

/// Every namespace, as a pool sees it.
pub fn pool_members(db: &dyn Db, workspace: Workspace) -> Vec<PoolMember<'_>> {
    let member = |name: &SmolStr| {
        let assembled = assembled(db, workspace, name.clone());
        let tables = namespace::tables(db, workspace, name.clone());
        PoolMember {
            name: name.clone(),
            tables,
            origins: &assembled.origins,
            declared_at: assembled.declared_at,
        }
    };
    files::namespaces(db, workspace).iter().map(member).collect()
}

fn cluster_without_policy(db: &dyn Db, workspace: Workspace) -> Option<Diagnostic> {
    let mut objects =
        workspace.cluster(db).iter().flat_map(|it| &files::objects_in(db, *it).objects);
    let is_dump = objects.clone().any(|it| it.meta.uid.is_some());
    (is_dump && !objects.any(|it| matches!(it.body, Body::Policy(_)))).then(|| {
        Diagnostic::new(
            Code::NotUnderstood,
            "the cluster's dump has no LimitRange, quota or budget",
        )
        .with_help(
            "`kubectl get all` leaves them out: ask for `all,limitranges,resourcequotas,pdb,pvc`",
        )
    })
}

fn counts(db: &dyn Db, workspace: Workspace) -> Counts {
    let mut counts = Counts::default();
    for (layer, file) in files::sources(db, workspace) {
        let objects = files::objects_in(db, *file).objects.len();
        match layer {
            Layer::Cluster => counts.existing += objects,
            Layer::Change => counts.objects += objects,
            Layer::Policy => {}
        }
    }
    let shared = namespace::tables(db, workspace, namespace::unnamed_namespace());
    let mut rules: FxHashSet<&SmolStr> = shared.policy.rules.iter().map(|it| &it.name).collect();
    for name in files::namespaces(db, workspace) {
        let policy = &namespace::tables(db, workspace, name.clone()).policy;
        counts.workloads += namespace::report(db, workspace, name.clone()).workloads.len();
        counts.limit_ranges += policy.limit_ranges.len();
        counts.quotas += policy.quotas.len();
        counts.budgets += policy.budgets.len();
        rules.extend(policy.rules.iter().map(|it| &it.name));
    }
    let pools = workspace.programs(db).iter().map(|it| queries::pools(db, *it).len()).sum();
    Counts { rules: rules.len(), pools, ..counts }
}

/// The Kubernetes objects of the change's `.allot` files. If a finding is an error, there are none.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Compiled {
    pub documents: Vec<Document>,
    pub findings: Vec<Diagnostic>,
}

pub fn compile(db: &Database, workspace: Workspace, with_namespaces: bool) -> Compiled {
    let mut findings = findings_across_namespaces(db, workspace);
    for name in files::namespaces(db, workspace) {
        findings.extend_from_slice(namespace::policy_findings(db, workspace, name.clone()));
    }
    let (program, mut documents) = (workspace.program(db), Vec::new());
    if findings.iter().any(Diagnostic::is_error) {
        return Compiled { documents, findings };
    }
    for name in queries::namespaces(db, program) {
        let namespace = Some(name.as_str()).filter(|name| !name.is_empty());
        if with_namespaces && namespace.is_some() {
            let queries::NamespaceMeta { labels, annotations } =
                queries::namespace_meta(db, program, name.clone()).clone();
            documents.push(Document::namespace(&Meta { name: name.clone(), labels, annotations }));
        }
        let objects = queries::policy(db, program, name.clone()).natives();
        documents.extend(objects.map(|object| Document::native(&object, namespace)));
    }
    Compiled { documents, findings }
}

/// A file that is in both programs is reported by both.
pub(super) fn without_repeats(all: Vec<Diagnostic>) -> Vec<Diagnostic> {
    indexmap::IndexSet::<Diagnostic>::from_iter(all).into_iter().collect()
}
