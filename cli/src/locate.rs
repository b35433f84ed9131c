//! `file:line`, for the commands that name a place without showing its text.

use allot_engine::workspace;
use allot_lang::diagnostic::Located;
use allot_lang::policy::Site;
use allot_project::Project;

pub fn place(project: &Project, located: Located) -> Option<String> {
    let (Project { db, files, .. }, span) = (project, located.span());
    let line = files.position(db, span.file, span.start)?.line;
    Some(format!("{}:{line}", files.get(span.file)?.path(db)))
}

pub fn site(project: &Project, namespace: &str, site: &Site) -> Option<String> {
    place(
        project,
        workspace::origins(&project.db, project.workspace, namespace.into()).locate(site)?,
    )
}
