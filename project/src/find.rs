//! From the paths that a user gave to the files that they stand for, in one order on every machine.

use std::path::{Path, PathBuf};
use std::sync::Mutex;

use ignore::gitignore::{Gitignore, GitignoreBuilder};
use ignore::{DirEntry, WalkBuilder};
use rustc_hash::FxHashSet;

use crate::read::is_stdin;
use crate::{CONFIG_FILE, Language, ReadError};

const IGNORE_FILE: &str = ".allotignore";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Found {
    pub path: PathBuf,
    /// Given by name or on standard input, and not met in a folder.
    pub is_named: bool,
}

/// What a folder walk leaves out, besides hidden files and what ignore files name.
#[derive(Clone, Debug, Default)]
pub struct Filter {
    /// Rooted at a canonical path.
    excluded: Option<Gitignore>,
    /// Canonical paths.
    elsewhere: Vec<PathBuf>,
}

impl Filter {
    /// Leaves out what `patterns`, written as in a `.gitignore` in `folder`, match.
    pub(crate) fn excluding(folder: &Path, patterns: &[String]) -> Result<Filter, ignore::Error> {
        let mut builder = GitignoreBuilder::new(folder.join(".").canonicalize()?);
        for pattern in patterns {
            builder.add_line(None, pattern)?;
        }
        let excluded = Some(builder.build()?).filter(|it| !it.is_empty());
        Ok(Filter { excluded, elsewhere: Vec::new() })
    }

    /// Also leaves out `paths` where they lie inside a walked folder, since they have another role:
    /// in `check . -p policy`, the policy is not part of the change.
    pub fn without<'a>(&self, paths: impl IntoIterator<Item = &'a PathBuf>) -> Filter {
        let mut filter = self.clone();
        filter.elsewhere.extend(paths.into_iter().filter_map(|it| it.canonicalize().ok()));
        filter
    }

    fn refuses(&self, path: &Path, is_folder: bool) -> bool {
        let matches = |patterns: &Gitignore| {
            path.starts_with(patterns.path()) && patterns.matched(path, is_folder).is_ignore()
        };
        self.elsewhere.iter().any(|it| it == path) || self.excluded.as_ref().is_some_and(matches)
    }
}

/// Each path in turn: a file as it is, and a folder as its `.allot`, YAML and JSON files, sorted.
pub fn find(paths: &[PathBuf], filter: &Filter) -> Vec<Result<Found, ReadError>> {
    let mut found = Vec::new();
    for path in paths {
        match !is_stdin(path) && path.is_dir() {
            true => found.extend(walk(path, filter).filter_map(|entry| file_of(path, entry))),
            false => found.push(Ok(Found { path: path.clone(), is_named: true })),
        }
    }
    found
}

/// Whether a change to this file can change which others are found.
pub fn decides_what_is_found(path: &Path) -> bool {
    [CONFIG_FILE, IGNORE_FILE, ".gitignore", ".ignore"].iter().any(|name| path.ends_with(name))
}

fn walk(folder: &Path, filter: &Filter) -> ignore::Walk {
    let (root, filter) = (folder.to_owned(), filter.clone());
    let real_root = folder.canonicalize().unwrap_or_else(|_| folder.to_owned());
    let is_in_repository = real_root.ancestors().any(|it| it.join(".git").exists());
    let linked = Mutex::new(FxHashSet::default());
    let is_wanted = move |entry: &DirEntry| {
        let is_folder = entry.file_type().is_some_and(|it| it.is_dir());
        let inside = entry.path().strip_prefix(&root).unwrap_or(entry.path());
        if filter.refuses(&real_root.join(inside), is_folder) {
            return false;
        }
        // Links that fork and meet again would multiply the walk, with no loop among them.
        let is_first_visit = |target| linked.lock().is_ok_and(|mut it| it.insert(target));
        !(is_folder && entry.path_is_symlink())
            || entry.path().canonicalize().is_ok_and(is_first_visit)
    };
    WalkBuilder::new(folder)
        .follow_links(true)
        // One user's own ignore files would make their answer differ from CI's.
        .git_global(false)
        .git_exclude(false)
        .require_git(is_in_repository)
        .parents(is_in_repository)
        .add_custom_ignore_filename(IGNORE_FILE)
        .sort_by_file_name(Ord::cmp)
        .filter_entry(is_wanted)
        .build()
}

fn file_of(
    folder: &Path,
    entry: Result<DirEntry, ignore::Error>,
) -> Option<Result<Found, ReadError>> {
    match entry {
        Ok(entry) => {
            let is_file = entry.file_type().is_some_and(|it| it.is_file());
            (is_file && Language::of_path(entry.path()).is_some())
                .then(|| Ok(Found { path: entry.into_path(), is_named: false }))
        }
        Err(error) => {
            let path = path_at_fault(&error).unwrap_or(folder);
            // A loop has no I/O error, and a dead link matters only if it stood for an input.
            let cause = error.io_error()?;
            (Language::of_path(path).is_some() || path.is_dir())
                .then(|| Err(ReadError::io(path, cause)))
        }
    }
}

fn path_at_fault(error: &ignore::Error) -> Option<&Path> {
    match error {
        ignore::Error::WithPath { path, .. } => Some(path),
        ignore::Error::WithDepth { err, .. } => path_at_fault(err),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    fn folder(files: &[(&str, &str)]) -> tempfile::TempDir {
        let folder = tempfile::tempdir().unwrap();
        for (path, text) in files {
            let path = folder.path().join(path);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        }
        folder
    }

    fn names(root: &Path, filter: &Filter) -> Vec<String> {
        let name = |it: Found| crate::path_text(it.path.strip_prefix(root).unwrap());
        find(&[root.to_owned()], filter).into_iter().map(|it| name(it.unwrap())).collect()
    }

    #[test]
    fn a_walk_is_sorted_and_obeys_ignore_files() {
        let root = folder(&[
            ("z.yml", ""),
            ("a/b.allot", ""),
            ("a/notes.txt", ""),
            ("c.JSON", ""),
            (".github/ci.yaml", ""),
            ("built/out.yaml", ""),
            ("old.yaml", ""),
            (".gitignore", "built/"),
            (".allotignore", "old.yaml"),
        ]);
        assert_eq!(names(root.path(), &Filter::default()), ["a/b.allot", "c.JSON", "z.yml"]);
    }

    #[test]
    fn a_filter_leaves_out_patterns_and_paths_with_another_role() {
        let root = folder(&[("a.yaml", ""), ("policy/q.yaml", ""), ("vendor/b.yaml", "")]);
        let policy = root.path().join("policy");
        let filter =
            Filter::excluding(root.path(), &["/vendor".into()]).unwrap().without([&policy]);
        assert_eq!(names(root.path(), &filter), ["a.yaml"]);
        assert_eq!(names(&policy, &filter), ["q.yaml"]);
    }

    #[cfg(unix)]
    #[test]
    fn loops_and_dead_links_are_survived() {
        use std::os::unix::fs::symlink;
        let root = folder(&[("a/web.yaml", "")]);
        symlink("..", root.path().join("a/up")).unwrap();
        symlink("self", root.path().join("self")).unwrap();
        symlink("nowhere", root.path().join("dead")).unwrap();
        assert_eq!(names(root.path(), &Filter::default()), ["a/web.yaml"]);

        symlink("nowhere", root.path().join("dead.yaml")).unwrap();
        let found = find(&[root.path().to_owned()], &Filter::default());
        assert!(found[1].as_ref().is_err_and(|it| it.path.ends_with("dead.yaml")));
    }
}
