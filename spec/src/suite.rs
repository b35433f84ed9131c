//! The golden suite on disk: a YAML file for each topic, a document for each case.

use std::collections::BTreeSet;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use crate::case::Case;

/// The folder of the project's own suite.
pub const GOLDEN: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/golden");

pub struct Topic {
    pub path: PathBuf,
    pub cases: Vec<Case>,
}

impl Topic {
    pub fn read(path: &Path) -> Result<Self> {
        let read = || -> Result<Vec<Case>> {
            let text = fs::read_to_string(path)?;
            let documents = serde_yaml::Deserializer::from_str(&text);
            Ok(documents.map(Case::deserialize).collect::<Result<_, _>>()?)
        };
        let cases = read().with_context(|| format!("cannot read {}", path.display()))?;
        Ok(Self { path: path.to_owned(), cases })
    }

    /// The file's name, without `.yaml`.
    pub fn name(&self) -> &str {
        self.path.file_stem().and_then(|stem| stem.to_str()).unwrap_or_default()
    }

    pub fn write(&self) -> Result<()> {
        let text: String = self.cases.iter().map(Case::to_yaml).collect::<Result<_>>()?;
        replace_file(&self.path, &text)
    }
}

/// Reads one topic's file, or all in a folder.
pub fn read(path: &Path) -> Result<Vec<Topic>> {
    let mut files = vec![path.to_owned()];
    if path.is_dir() {
        files = fs::read_dir(path)?.map(|entry| Ok(entry?.path())).collect::<Result<_>>()?;
        files.retain(|file| file.extension().is_some_and(|extension| extension == "yaml"));
        files.sort();
    }
    let topics: Vec<Topic> = files.iter().map(|file| Topic::read(file)).collect::<Result<_>>()?;
    let mut names = BTreeSet::new();
    for case in topics.iter().flat_map(|topic| &topic.cases) {
        ensure!(names.insert(&case.name), "two cases are named {}", case.name);
    }
    ensure!(!names.is_empty(), "{} holds no cases", path.display());
    Ok(topics)
}

/// The cases that `names` pick, by their own name or their topic's; all if there are no names.
pub fn select<'a>(topics: &'a mut [Topic], names: &[String]) -> Result<Vec<&'a mut Case>> {
    for name in names {
        let has =
            |topic: &Topic| topic.name() == name || topic.cases.iter().any(|c| c.name == *name);
        ensure!(topics.iter().any(has), "no topic or case is named {name}");
    }
    let mut selected = Vec::new();
    for topic in topics {
        let whole = names.is_empty() || names.iter().any(|name| name == topic.name());
        selected.extend(topic.cases.iter_mut().filter(|case| whole || names.contains(&case.name)));
    }
    Ok(selected)
}

/// Writes beside the file and then renames, so that an interruption loses nothing.
pub(crate) fn replace_file(path: &Path, text: &str) -> Result<()> {
    let write = || -> Result<()> {
        let path = std::path::absolute(path)?;
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
        let mut file = builder.tempfile_in(path.parent().context("it has no folder")?)?;
        file.write_all(text.as_bytes())?;
        file.persist(path)?;
        Ok(())
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}
