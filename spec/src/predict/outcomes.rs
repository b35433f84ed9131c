//! allot's answers about rollouts and drains, through the functions that its commands call.

use allot_engine::drain::{self, Nodes, Options};
use allot_engine::workspace::{self, Workspace};
use allot_lang::{Database, FileId, SourceFile};
use anyhow::{Result, anyhow, bail};
use serde_json::{Map, Value, json};

use crate::case::{Drain, Object, Rollout};

/// A workspace in which `changes` are applied over `existing`.
pub fn workspace(db: &Database, changes: &[Object], existing: &[Object]) -> Result<Workspace> {
    let files = |id, path: &str, objects: &[Object]| {
        let items: Vec<Value> = objects.iter().map(Object::manifest).collect();
        let text = json!({"apiVersion": "v1", "kind": "List", "items": items}).to_string();
        let file = SourceFile::new(db, FileId(id), path.to_owned(), text.into());
        if objects.is_empty() { Vec::new() } else { vec![file] }
    };
    let (changes, existing) =
        (files(0, "changes.json", changes), files(1, "cluster.json", existing));
    let (named, no_program) = ([FileId(0), FileId(1)].into(), db.program(&[], 0));
    let workspace = Workspace::new(
        db,
        changes,
        Vec::new(),
        existing,
        named,
        no_program,
        no_program,
        "default".into(),
        None,
    );
    if let Some(problem) = workspace::unreadable(db, workspace).first() {
        bail!("allot cannot read it: {}", problem.message);
    }
    Ok(workspace)
}

pub(super) fn rollout(rollout: &Rollout) -> Result<Value> {
    let db = Database::default();
    let outcome = workspace::check(&db, workspace(&db, &rollout.objects, &rollout.before)?);
    let mut tallies = Map::new();
    for row in outcome.namespaces.iter().flat_map(|namespace| namespace.workloads.iter()) {
        let is_asked =
            |object: &Object| object.kind.is_workload() && object.to_string() == row.object;
        if rollout.objects.iter().any(is_asked) {
            let tally = json!({"desired": row.desired, "pods": row.pods, "updated": row.updated, "complete": row.complete});
            tallies.insert(row.object.to_string(), tally);
        }
    }
    Ok(tallies.into())
}

pub(super) fn drain(case: &Drain) -> Result<Value> {
    let mut options = Options { nodes: Nodes::Named(case.nodes.clone()), ..Options::default() };
    for flag in &case.flags {
        match flag.as_str() {
            "--ignore-daemonsets" => options.ignores_daemon_sets = true,
            "--delete-emptydir-data" => options.deletes_empty_dirs = true,
            "--force" => options.is_forced = true,
            "--disable-eviction" => options.disables_eviction = true,
            _ => bail!("the flag {flag} is not known"),
        }
    }
    let db = Database::default();
    let workspace = workspace(&db, &[], &case.cluster)?;
    let namespaces = workspace::settle_all(&db, workspace);
    let report = drain::drain(&workspace::cluster(&db, workspace).nodes, namespaces, &options)
        .map_err(|why| anyhow!("{why}"))?;
    Ok(json!({"outcome": report.outcome().as_str(), "remaining": report.remaining()}))
}
