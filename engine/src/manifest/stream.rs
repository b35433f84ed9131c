//! A file as a row of documents.
//!
//! kubectl cuts YAML at each `---` line before it parses any. Doing likewise makes documents
//! independent: one that is broken spoils no other, and threads can share them out.

use std::ops::Range;

use allot_lang::{Code, Diagnostic, FileId, Severity, Span};
use rayon::prelude::*;
use smol_str::SmolStr;

use super::document::Document;
use super::json;
use super::limits::{Limit, MAX_FILE_BYTES};
use super::node::Node;
use super::skipped::{Reason, Skipped};
use super::tree::{Broken, Builder, Cause, Via};
use super::{Manifest, dump, yaml};

/// Below this, handing work to other threads costs more than it saves.
const PARALLEL_BYTES: usize = 128 * 1024;
const DOCUMENTS_PER_TASK: usize = 16;
const HELM_SOURCE: &str = "# Source: ";
const INVALID_YAML: &str = "invalid YAML";

pub(super) fn read(file: FileId, text: &str) -> Manifest {
    let mut manifest = Manifest::default();
    if text.len() > MAX_FILE_BYTES {
        let broken = Broken { cause: Cause::Limit(Limit::FileSize), at: 0, after: 0 };
        manifest.diagnostics.push(diagnose(file, text, &broken));
        return manifest;
    }
    let mut start = text.len() - text.trim_start_matches('\u{feff}').len();
    let mut builder = Builder::new(file, text, Via::Kubectl);
    while text[start..].trim_ascii_start().starts_with('{') {
        builder.reset();
        let mut document = Document::default();
        let mut sink = |item: Node<'_>, list: Option<&_>| document.early_item(item, list);
        match json::parse(&mut builder, start, &mut sink) {
            Ok(end) => {
                manifest.append(document.root(Node::last(&builder.tree)));
                start = end;
            }
            Err(broken) => {
                manifest.append(read_flow_yaml(file, text, start, &broken));
                return manifest;
            }
        }
    }
    manifest.append(read_yaml(file, text, start));
    manifest
}

/// YAML in flow style starts as JSON does. If the text is neither, and its first key is quoted,
/// what is wrong with it as JSON is the more useful to hear.
fn read_flow_yaml(file: FileId, text: &str, start: usize, as_json: &Broken) -> Manifest {
    let mut manifest = read_yaml(file, text, start);
    let first_key = text[start..].trim_start_matches(|it: char| it == '{' || it.is_whitespace());
    let skipped = manifest.skipped.iter_mut().map(|it| &mut it.diagnostic);
    if first_key.starts_with('"')
        && manifest.objects.is_empty()
        && let Some(first) = manifest.diagnostics.iter_mut().chain(skipped).next()
        && first.message.starts_with(INVALID_YAML)
    {
        *first = diagnose(file, text, as_json);
    }
    manifest
}

fn read_yaml(file: FileId, text: &str, start: usize) -> Manifest {
    let read_all = |documents: &[Range<usize>]| {
        let (mut builder, mut manifest) =
            (Builder::new(file, text, Via::Kubectl), Manifest::default());
        for range in documents {
            manifest.append(read_document(&mut builder, range.clone()));
        }
        manifest
    };
    let documents = split(text, start);
    if text.len() < PARALLEL_BYTES || documents.len() <= DOCUMENTS_PER_TASK {
        return read_all(&documents);
    }
    Manifest::join(documents.par_chunks(DOCUMENTS_PER_TASK).map(read_all).collect())
}

/// Each document but the first begins with its `---` line.
fn split(text: &str, start: usize) -> Vec<Range<usize>> {
    let cuts =
        memchr::memmem::find_iter(&text.as_bytes()[start..], b"\n---").map(|at| start + at + 1);
    let mut from = start;
    cuts.chain([text.len()]).map(|to| std::mem::replace(&mut from, to)..to).collect()
}

fn read_document(builder: &mut Builder<'_>, mut range: Range<usize>) -> Manifest {
    let (file, text) = (builder.tree.file, builder.tree.text);
    if let Some(rest) = text[range.clone()].strip_prefix("---") {
        let line = rest.split(['\n', '\r']).next().unwrap_or(rest);
        if !matches!(line.trim_start().chars().next(), None | Some('#')) {
            let cause = Cause::Yaml("kubectl takes nothing but a comment after `---`".to_owned());
            let at = range.start + 3 + line.len() - line.trim_start().len();
            return unparsed(file, text, range.clone(), &Broken { cause, at, after: range.start });
        }
        range.start += 3 + line.len();
    }
    // Files that were joined keep their byte-order marks.
    if let Some(rest) =
        text[range.clone()].trim_start_matches(['\r', '\n']).strip_prefix('\u{feff}')
    {
        range.start = range.end - rest.len();
    }
    if range.len() >= PARALLEL_BYTES
        && let Some(manifest) = dump::read(file, text, range.clone())
    {
        return manifest;
    }
    builder.reset();
    let mut document =
        Document { source: helm_source(&text[range.clone()]), ..Document::default() };
    match yaml::parse(builder, range.clone(), &mut |item, list| document.early_item(item, list)) {
        Ok(ignored) => {
            let mut manifest = document.root(Node::last(&builder.tree));
            let is_manifest = !manifest.objects.is_empty();
            manifest.diagnostics.extend(ignored.filter(|_| is_manifest).map(|at| {
                Diagnostic::new(
                    Code::NotUnderstood,
                    "kubectl ignores what follows the document's end",
                )
                .with_severity(Severity::Warning)
                .with_label(character_at(file, text, at), "not applied, and not checked")
                .with_help("start another document with a line of `---`")
            }));
            manifest
        }
        Err(broken) => unparsed(file, text, range, &broken),
    }
}

pub fn has_helm_sources(text: &str) -> bool {
    memchr::memmem::find(text.as_bytes(), HELM_SOURCE.as_bytes()).is_some()
}

/// The template that Helm rendered the document at `offset` from. It is asked of the text, so that
/// a document that could not be read has one too.
pub fn rendered_from(text: &str, offset: usize) -> Option<SmolStr> {
    let before = &text.as_bytes()[..offset.min(text.len())];
    let document = &text[memchr::memmem::rfind(before, b"\n---").map_or(0, |at| at + 1)..];
    helm_source(document.strip_prefix("---").unwrap_or(document))
}

/// The template named in the comments that open a document.
fn helm_source(document: &str) -> Option<SmolStr> {
    if !document.trim_ascii_start().starts_with('#') {
        return None;
    }
    let mut comments =
        document.lines().map(str::trim).take_while(|it| it.is_empty() || it.starts_with('#'));
    comments.find_map(|it| it.strip_prefix(HELM_SOURCE)).map(SmolStr::new)
}

fn unparsed(file: FileId, text: &str, document: Range<usize>, broken: &Broken) -> Manifest {
    let mut manifest = Manifest::default();
    let is_limit = matches!(broken.cause, Cause::Limit(_));
    if !is_limit && let Some(at) = action_near(text, broken) {
        manifest.skipped.push(Skipped::template(Span::new(file, at..at + 2)));
        return manifest;
    }
    let diagnostic = diagnose(file, text, broken);
    if is_limit || mentions_a_type(&text[document]) {
        manifest.diagnostics.push(diagnostic);
    } else {
        manifest.skipped.push(Skipped { reason: Reason::NotKubernetes, diagnostic });
    }
    manifest
}

/// Whether a document that does not parse may have been meant for Kubernetes.
fn mentions_a_type(document: &str) -> bool {
    document.contains("apiVersion")
        || document.lines().any(|it| it.starts_with("kind:") || it.starts_with("metadata:"))
}

/// A template's `{{` on the lines where parsing failed. One that stands earlier was inside a text.
fn action_near(text: &str, broken: &Broken) -> Option<usize> {
    let lines = lines_at_fault(text, broken);
    text[lines.clone()].find("{{").map(|at| lines.start + at)
}

/// From the line of the last part that made sense to the line where parsing failed.
fn lines_at_fault(text: &str, broken: &Broken) -> Range<usize> {
    let [first, last] = [broken.after.min(broken.at), broken.after.max(broken.at)]
        .map(|at| text.floor_char_boundary(at));
    let from = text[..first].rfind('\n').map_or(0, |at| at + 1);
    from..text[last..].find('\n').map_or(text.len(), |at| last + at)
}

fn diagnose(file: FileId, text: &str, broken: &Broken) -> Diagnostic {
    let message = match &broken.cause {
        Cause::Yaml(cause) => format!("{INVALID_YAML}: {cause}"),
        Cause::Json(cause) => format!("invalid JSON: {cause}"),
        Cause::Limit(limit) => limit.to_string(),
    };
    let diagnostic = Diagnostic::new(Code::UnreadableManifest, message)
        .with_label(character_at(file, text, broken.at), "reading stopped here");
    // An unquoted string runs on over line ends, so the parser may stop some lines after the cause.
    let Range { start, end } = lines_at_fault(text, broken);
    let start = text[..start].rmatch_indices('\n').nth(2).map_or(0, |(at, _)| at + 1);
    let help = pasted_in(&text[start..end]).map(str::to_owned);
    Diagnostic { help, ..diagnostic }
}

/// What comes along when a manifest is copied from a page or a terminal.
fn pasted_in(lines: &str) -> Option<&'static str> {
    let starts_with = |mark| lines.lines().any(|it| it.trim_start().starts_with(mark));
    if lines.contains('\u{a0}') {
        Some("a no-break space (U+00A0) stands here or just above; make it a plain space")
    } else if starts_with("```") {
        Some("take out the Markdown fence")
    } else if starts_with("//") {
        Some("JSON has no comments, and YAML's start with `#`")
    } else if starts_with("<<<<<<<") || starts_with("=======") {
        Some("finish the merge")
    } else {
        None
    }
}

/// At the end of the text, its last character that shows.
fn character_at(file: FileId, text: &str, at: usize) -> Span {
    let mut start = text.floor_char_boundary(at);
    if text[start..].trim_start().is_empty() {
        start = text.floor_char_boundary(text.trim_end().len().saturating_sub(1));
    }
    Span::new(file, start..text.ceil_char_boundary(start + 1))
}
