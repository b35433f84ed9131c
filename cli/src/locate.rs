//! `file:line`, for the commands that name a place without showing its text.

use allot_engine::workspace;
use allot_lang::diagnostic::Located;
use allot_lang::policy::Site;
use allot_project::Project;

pub fn place(project: &Project, located: Located) -> Option<String> {
    let (Project { db, files, .. }, span) = (project, located.span());
    let path = files.get(span.file)?.path(db);
    Some(match files.position(db, span.file, span.start) {
        Some(position) => format!("{path}:{}", position.line),
        None => format!("{path} (changed since it was read)"),
    })
}

pub fn site(project: &Project, namespace: &str, site: &Site) -> Option<String> {
    place(
        project,
        workspace::origins(&project.db, project.workspace, namespace.into()).locate(site)?,
    )
}

#[cfg(test)]
mod tests {
    use allot_lang::Span;
    use allot_project::Request;

    use super::*;

    #[test]
    fn a_place_in_a_file_that_has_changed_says_so() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a.yaml");
        std::fs::write(&path, "a: 1\nb: 2\n").unwrap();
        let open = || Project::open(Request { paths: vec![path.clone()], ..Request::default() });
        let second_line = |project: Project| {
            let file = project.workspace.changes(&project.db)[0].id(&project.db);
            place(&project, Located::At(Span::new(file, 5..6))).unwrap()
        };
        assert!(second_line(open().unwrap()).ends_with("a.yaml:2"));

        let project = open().unwrap();
        std::fs::write(&path, "c: 3\n").unwrap();
        assert!(second_line(project).ends_with("a.yaml (changed since it was read)"));
    }
}
