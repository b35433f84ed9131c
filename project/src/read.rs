//! From a path to its text, and which language that is in.

use std::fs::{File, Metadata};
use std::io::{self, Read};
use std::path::{MAIN_SEPARATOR, Path};

use allot_engine::manifest::decode_text;
use allot_engine::manifest::limits::MAX_FILE_BYTES;

use crate::ReadError;

/// What standard input is called in findings.
pub const STDIN: &str = "<stdin>";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    Allot,
    /// YAML or JSON.
    Manifest,
}

impl Language {
    /// `None` for a file that a folder walk passes over.
    pub fn of_path(path: &Path) -> Option<Language> {
        match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "allot" => Some(Language::Allot),
            "yaml" | "yml" | "json" => Some(Language::Manifest),
            _ => None,
        }
    }

    /// A pipe has no telling name, so its first words decide.
    pub fn of<'t>(path: &Path, text: impl FnOnce() -> &'t str) -> Language {
        Language::of_path(path).unwrap_or_else(|| Language::of_text(text()))
    }

    /// No manifest starts with a keyword that no colon follows.
    fn of_text(text: &str) -> Language {
        const KEYWORDS: &str = "use let profile namespace pool limits quota budget rule assume \
                                apply override test labels annotations silence";
        let code = text.lines().filter(|line| !line.trim_start().starts_with('#'));
        let mut words = code.flat_map(str::split_whitespace);
        let is_keyword = words.next().is_some_and(|it| KEYWORDS.split(' ').any(|k| k == it));
        match is_keyword && words.next().is_some_and(|it| !it.starts_with(':')) {
            true => Language::Allot,
            false => Language::Manifest,
        }
    }
}

/// A path as findings show it: with `/` between its parts, and no leading `./`.
pub fn path_text(path: &Path) -> String {
    if is_stdin(path) {
        return STDIN.to_owned();
    }
    let path = path.strip_prefix(".").ok().filter(|it| *it != Path::new("")).unwrap_or(path);
    path.to_string_lossy().replace(MAIN_SEPARATOR, "/")
}

pub(crate) fn is_stdin(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// The text of a file, or of standard input for `-`, however it was encoded.
pub fn read_text(path: &Path) -> Result<String, ReadError> {
    read_identified(path).map(|(text, _)| text)
}

/// As [`read_text`], where nothing may make its reader wait on a pipe, a device or standard input.
pub fn read_regular(path: &Path) -> Option<String> {
    // With a folder before it, `-` is a file's name.
    let path = Path::new(".").join(path);
    path.is_file().then(|| read_text(&path).ok())?
}

/// Equal for two paths that lead to one file.
pub type Identity = (u64, u64);

/// As [`read_text`], with the means to tell that two paths led to one file.
pub fn read_identified(path: &Path) -> Result<(String, Option<Identity>), ReadError> {
    let (bytes, identity) = read_bytes(path).map_err(|error| ReadError::io(path, &error))?;
    let text = decode_text(bytes).map_err(|error| ReadError::new(path, error.line, error.cause))?;
    Ok((text, identity))
}

/// Whether a file that is no text was plainly meant for some other program.
pub(crate) fn is_foreign(path: &Path) -> bool {
    Language::of_path(path) == Some(Language::Manifest)
        && read_bytes(path).is_ok_and(|(mut bytes, _)| {
            // Without them, UTF-16 spells the word too.
            bytes.retain(|byte| *byte != 0);
            !String::from_utf8_lossy(&bytes).contains("apiVersion")
        })
}

fn read_bytes(path: &Path) -> io::Result<(Vec<u8>, Option<Identity>)> {
    // One byte past the limit shows that an endless stream is too long.
    let most = MAX_FILE_BYTES as u64 + 1;
    let mut bytes = Vec::new();
    if is_stdin(path) {
        io::stdin().lock().take(most).read_to_end(&mut bytes)?;
        return Ok((bytes, None));
    }
    let file = File::open(path)?;
    let metadata = file.metadata()?;
    if metadata.len() >= most {
        let limit = MAX_FILE_BYTES >> 20;
        return Err(io::Error::other(format!(
            "the file is past allot's size limit of {limit} MiB"
        )));
    }
    bytes.reserve_exact(metadata.len() as usize);
    file.take(most).read_to_end(&mut bytes)?;
    Ok((bytes, identity(&metadata)))
}

#[cfg(unix)]
fn identity(metadata: &Metadata) -> Option<Identity> {
    use std::os::unix::fs::MetadataExt;
    (metadata.is_file() && metadata.ino() != 0).then(|| (metadata.dev(), metadata.ino()))
}

#[cfg(not(unix))]
fn identity(_: &Metadata) -> Option<Identity> {
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pipe_is_told_by_its_first_words() {
        let of = Language::of_text;
        assert_eq!(of("# ours\n\nnamespace shop {}"), Language::Allot);
        assert_eq!(of("use std.sizes"), Language::Allot);
        assert_eq!(of("silence max-becomes-default because \"builds\""), Language::Allot);
        assert_eq!(of("namespace: shop"), Language::Manifest);
        assert_eq!(of("namespace : shop"), Language::Manifest);
        assert_eq!(of("{\"kind\": \"Pod\"}"), Language::Manifest);
        assert_eq!(of(""), Language::Manifest);
    }
}
