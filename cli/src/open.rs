//! Reads all that a question is about, and refuses one that could not be read or that asks nothing.

use std::path::PathBuf;

use allot_engine::workspace;
use allot_lang::{Diagnostic, Program, SourceFile};
use allot_project::{Project, Request, STDIN, path_text};

use crate::error::{Error, Result};
use crate::live::Live;
use crate::output::{self, Progress};
use crate::report::{self, Finding};

pub struct Opened {
    pub project: Project,
    /// What `--live` was not allowed to see.
    pub unknowns: Vec<Diagnostic>,
}

impl Opened {
    /// For a command whose result has no place for findings.
    pub fn telling_unknowns(self) -> Project {
        output::eprint(&report::text::findings(&report::resolve(&self.project, &self.unknowns)));
        self.project
    }
}

pub fn open(mut request: Request, live: &Live) -> Result<Opened> {
    let cluster = live.connect()?;
    if let (None, Some(cluster)) = (&request.namespace, &cluster) {
        request.namespace = Some(cluster.namespace().to_owned());
    }
    let given = [request.paths.clone(), request.policy.clone()];
    // Whatever writes to a pipe may be asking for a password on the same terminal.
    let mut paths = given.iter().flatten().chain(&request.cluster);
    let is_on_disk = paths.all(|it| it.is_file() || it.is_dir());
    let progress = is_on_disk.then(|| Progress::start("Reading"));
    let mut project = Project::open(request)?;
    let _progress = progress.unwrap_or_else(|| Progress::start("Reading"));
    require_readable(&project)?;
    require_content(&project, &given)?;
    let Some(cluster) = cluster else { return Ok(Opened { project, unknowns: Vec::new() }) };
    let unknowns = cluster.read_into(&mut project)?;
    require_readable(&project)?;
    Ok(Opened { project, unknowns })
}

pub fn require_readable(project: &Project) -> Result<()> {
    match workspace::unreadable(&project.db, project.workspace).as_slice() {
        [] => Ok(()),
        errors => Err(report::resolve(project, errors).into()),
    }
}

/// A step before allot that failed and printed nothing must not pass for a clean change.
fn require_content(project: &Project, [paths, policy]: &[Vec<PathBuf>; 2]) -> Result<()> {
    let Project { db, workspace, .. } = project;
    let is_blank = |file: &SourceFile| {
        file.text(db)
            .lines()
            .map(str::trim)
            .all(|it| matches!(it, "" | "---") || it.starts_with('#'))
    };
    let piped = workspace.changes(db).iter().chain(workspace.policy(db));
    let piped = piped.filter(|it| it.path(db) == STDIN || it.path(db).starts_with("/dev/fd/"));
    let dumps = workspace.cluster(db).iter().filter(|it| workspace.named(db).contains(&it.id(db)));
    let dumps = dumps.filter(|it| !workspace::objects_in(db, **it).has_manifests());
    if let Some(file) = piped.chain(dumps).find(|it| is_blank(it)) {
        return Err(nothing_in(&[file.path(db).to_owned()], Vec::new())
            .with_help("see whether the command that should have written it failed"));
    }

    let has_content = |manifests: &[SourceFile], program: Program| {
        manifests.iter().any(|it| workspace::objects_in(db, *it).has_manifests())
            || !program.roots(db).iter().all(is_blank)
    };
    for (given, manifests, program) in [
        (paths, workspace.changes(db), workspace.program(db)),
        (policy, workspace.policy(db), workspace.policy_program(db)),
    ] {
        if !given.is_empty() && !has_content(manifests, program) {
            let why = report::resolve(project, &workspace::passed_over(db, *workspace));
            let names: Vec<_> = given.iter().map(|it| path_text(it)).collect();
            return Err(nothing_in(&names, why).with_help(
                "allot reads .allot, .yaml, .yml and .json files; in a folder it leaves out hidden \
                 ones and what an ignore file names",
            ));
        }
    }
    Ok(())
}

fn nothing_in(names: &[String], mut findings: Vec<Finding>) -> Error {
    let quoted = names.iter().map(|it| format!("`{it}`")).collect::<Vec<_>>().join(", ");
    let error = Error::new(format!("there is no Kubernetes object and no policy in {quoted}"));
    findings.extend(
        error.findings.into_iter().map(|it| Finding { file: names.first().cloned(), ..it }),
    );
    findings.into()
}
