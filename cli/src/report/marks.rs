//! The marks and arrows under one line of source.

use std::collections::HashMap;
use std::ops::Range;

use ariadne::{Config, LabelAttach, Report, ReportKind, Source};

use super::finding::Label;

/// What has been drawn, by the columns marked. A fleet's findings mark the same few again and again.
#[derive(Default)]
pub(super) struct Drawings(HashMap<Vec<Range<usize>>, Vec<String>>);

impl Drawings {
    /// The rows under a source line: the marks, and an arrow for each of `labels` in turn.
    pub fn marks(&mut self, labels: &[&Label]) -> Vec<String> {
        // Other characters may be wide, and move the marks.
        if !labels[0].excerpt.text.is_ascii() {
            return draw(labels);
        }
        let columns = labels.iter().map(|it| it.excerpt.marked.clone()).collect();
        self.0.entry(columns).or_insert_with(|| draw(labels)).clone()
    }
}

fn draw(labels: &[&Label]) -> Vec<String> {
    const ROWS_ABOVE: usize = 4;
    const MARGIN: &str = "   │ ";
    let drawn = labels.iter().zip(0..).map(|(label, order)| {
        ariadne::Label::new(label.excerpt.marked.clone()).with_message("").with_order(order)
    });
    let config = Config::new().with_color(false).with_label_attach(LabelAttach::Start);
    let report = Report::build(ReportKind::Error, 0..0).with_config(config).with_labels(drawn);
    let mut bytes = Vec::new();
    // Writing to memory cannot fail.
    let _ = report.finish().write(Source::from(labels[0].excerpt.text.as_str()), &mut bytes);
    let drawing = String::from_utf8_lossy(&bytes);
    let rows = drawing.lines().skip(ROWS_ABOVE).filter_map(|row| row.strip_prefix(MARGIN));
    rows.map(|row| short_arrow(row.trim_end())).collect()
}

/// ariadne runs each arrow past the end of the last mark, which would leave no room for words.
fn short_arrow(row: &str) -> String {
    match row.split_once('╰') {
        Some((before, _)) => format!("{before}╰─"),
        None => row.to_owned(),
    }
}
