//! What the name, keyword or amount under the pointer means.

use allot_lang::ide;
use lsp_types::{Hover, HoverContents, HoverParams};

use super::markdown;
use crate::snapshot::Snapshot;

pub(crate) fn hover(snapshot: &Snapshot, params: HoverParams) -> Option<Hover> {
    let (policy, offset) = snapshot.cursor(&params.text_document_position_params)?;
    let ide::Hover { span, code, doc } =
        ide::hover(&snapshot.db, policy.program, policy.file, offset)?;
    let text = format!("```allot\n{code}\n```\n\n{doc}").trim_end().to_owned();
    Some(Hover { contents: HoverContents::Markup(markdown(text)), range: Some(policy.range(span)) })
}
