//! Reads many files into the database at once.

use std::cmp::Reverse;
use std::path::Path;
use std::sync::OnceLock;

use allot_engine::workspace::{in_parallel, objects_in};
use allot_lang::{Database, Db, FileId, SourceFile};

use crate::read::Identity;
use crate::{Found, Language, ReadError, on_disk, path_text, read_identified};

type Outcome = Result<(SourceFile, Option<Identity>), ReadError>;

/// A file that is read once, by whichever thread first asks for it.
pub(crate) struct Reading<'a> {
    found: &'a Found,
    id: FileId,
    outcome: OnceLock<Outcome>,
}

impl Reading<'_> {
    pub fn new(found: &Found, id: FileId) -> Reading<'_> {
        Reading { found, id, outcome: OnceLock::new() }
    }

    pub fn outcome(&self, db: &dyn Db) -> &Outcome {
        self.outcome.get_or_init(|| read_file(db, self.id, &self.found.path))
    }
}

pub(crate) fn read_all(db: &Database, mut readings: Vec<&Reading<'_>>) {
    // A dump or a policy is found last and is often the largest. Begun last, it would end alone.
    readings.sort_unstable_by_key(|it| Reverse(it.id));
    std::thread::scope(|scope| {
        // One program may write to several pipes, in any order, so none may wait for another.
        for pipe in readings.iter().filter(|it| it.found.is_named && is_special(&it.found.path)) {
            let db = db.clone();
            scope.spawn(move || _ = pipe.outcome(&db));
        }
        in_parallel(db, &readings, |db, it| _ = it.outcome(db));
    });
}

fn is_special(path: &Path) -> bool {
    path.metadata().is_ok_and(|it| !it.is_file())
}

fn read_file(db: &dyn Db, id: FileId, path: &Path) -> Outcome {
    let (text, identity) = read_identified(path)?;
    // What has no identity, such as a pipe, cannot be read twice.
    if identity.is_none() || Language::of_path(path) != Some(Language::Manifest) {
        return Ok((SourceFile::new(db, id, path_text(path), text.into()), identity));
    }
    let file = SourceFile::new(db, id, path_text(path), on_disk::text(path.to_owned(), text));
    // As the text's first use this frees it, so each thread has one in memory at a time.
    objects_in(db, file);
    Ok((file, identity))
}

#[cfg(all(test, unix))]
mod tests {
    use std::process::Command;
    use std::time::Duration;

    use crate::{Project, Request};

    #[test]
    fn pipes_may_be_written_in_any_order() {
        let folder = tempfile::tempdir().unwrap();
        let paths = ["a.yaml", "b.yaml", "c.yaml"].map(|it| folder.path().join(it)).to_vec();
        assert!(Command::new("mkfifo").args(&paths).status().unwrap().success());
        let (changes, policy) = (paths[..2].to_vec(), paths[2..].to_vec());
        let request = Request { paths: changes, policy, ..Request::default() };
        let (done, answer) = std::sync::mpsc::channel();
        std::thread::spawn(move || {
            [1, 2, 0].into_iter().try_for_each(|at| std::fs::write(&paths[at], "a: 1"))
        });
        std::thread::spawn(move || {
            let Project { db, workspace, .. } = Project::open(request).unwrap();
            done.send(workspace.changes(&db).len() + workspace.policy(&db).len())
        });
        assert_eq!(answer.recv_timeout(Duration::from_secs(60)), Ok(3));
    }
}
