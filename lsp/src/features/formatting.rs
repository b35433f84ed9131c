//! `allot fmt`, as edits to the lines that differ, so that the cursor and the marks stay put.

use std::time::Duration;

use lsp_types::{DocumentFormattingParams, TextEdit};
use similar::{DiffTag, TextDiff};

use crate::snapshot::Snapshot;

/// After this, the edits are only larger than they need be.
const DIFF_TIME: Duration = Duration::from_millis(200);

/// A file with syntax errors is left as it is: it has its diagnostics, and saving should not nag.
pub(crate) fn format(
    snapshot: &Snapshot,
    params: DocumentFormattingParams,
) -> Option<Vec<TextEdit>> {
    let policy = snapshot.policy(&params.text_document.uri)?;
    let lines = policy.lines;
    let formatted = allot_lang::format(policy.file.id(&snapshot.db), lines.text).ok()?;
    let diff = TextDiff::configure().timeout(DIFF_TIME).diff_lines(lines.text, &formatted);
    let new_starts = crate::lines::line_starts(&formatted);
    let bytes = |starts: &[usize], text: &str, lines: std::ops::Range<usize>| {
        let start = |line| starts.get(line).copied().unwrap_or(text.len());
        start(lines.start)..start(lines.end)
    };
    let edits = diff.ops().iter().filter(|it| it.tag() != DiffTag::Equal).map(|it| {
        let new = &formatted[bytes(&new_starts, &formatted, it.new_range())];
        TextEdit::new(lines.range(bytes(lines.starts, lines.text, it.old_range())), new.to_owned())
    });
    Some(edits.collect())
}
