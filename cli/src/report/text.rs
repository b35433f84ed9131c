//! Findings for a terminal, within 100 columns.
//!
//! ariadne draws the [`marks`](super::marks) under each line.
//! The frame around them is drawn here, because ariadne numbers lines only by reading a whole file.

use std::borrow::Cow;

use allot_lang::Severity;
use anstyle::Style;
use rayon::prelude::*;
use unicode_width::UnicodeWidthStr;

use super::finding::{Finding, Label, Place};
use super::marks::Drawings;
use crate::output::{Text, WIDTH, printable, style, wrap};

/// A message quotes the user's text, which may be of any length.
const MOST_CHARACTERS: usize = 2000;

/// With an empty line between each two.
pub fn findings(findings: &[Finding]) -> Text {
    let mut text = Text::new();
    parts(findings).iter().for_each(|it| _ = text.append(it));
    text
}

/// [`findings`], not yet joined.
pub(super) fn parts(findings: &[Finding]) -> Vec<Text> {
    let draw = |drawings: &mut Drawings, (at, it): (usize, &Finding)| {
        let mut text = finding(it, drawings);
        if at + 1 < findings.len() {
            text.end_line();
        }
        text
    };
    findings.par_iter().enumerate().with_min_len(64).map_init(Drawings::default, draw).collect()
}

pub fn severity_style(severity: Severity) -> Style {
    match severity {
        Severity::Error => style::BAD,
        Severity::Warning => style::DOUBTFUL,
        _ => style::ASIDE,
    }
}

fn finding(finding: &Finding, drawings: &mut Drawings) -> Text {
    let digits = finding.labels.iter().map(|it| it.place.line.ilog10() as usize + 1).max();
    let mut frame = Frame { text: Text::new(), finding, digits, drawings };
    frame.heading();
    frame.sources();
    frame.remarks();
    if let Some(digits) = digits {
        frame.text.styled(style::DIM, "─".repeat(digits + 2) + "╯").end_line();
    }
    frame.text
}

struct Frame<'a> {
    text: Text,
    finding: &'a Finding,
    /// The width of line numbers. With no labels there is no margin.
    digits: Option<usize>,
    drawings: &'a mut Drawings,
}

impl Frame<'_> {
    fn heading(&mut self) {
        let Finding { severity, code, message, .. } = self.finding;
        let code = code.map(|it| format!("[{it}]")).unwrap_or_default();
        let title = format!("{}{code}", severity.as_str());
        self.text.styled(severity_style(*severity).bold(), &title);
        let message = format!("{title}: {}", shortened(message));
        for (index, line) in wrap(&message, WIDTH - 2).into_iter().enumerate() {
            match index {
                0 => self.text.styled(style::BOLD, &line[title.len()..]),
                _ => self.text.plain("  ").styled(style::BOLD, line),
            }
            .end_line();
        }
    }

    /// Each file in the order of its first label, and its lines from the top.
    fn sources(&mut self) {
        let labels = &self.finding.labels;
        let first_in_file = |label: &Label| {
            labels.iter().position(|it| it.place.file == label.place.file).unwrap_or(0)
        };
        let mut sorted: Vec<_> = labels.iter().collect();
        sorted.sort_by_key(|it| (first_in_file(it), it.place.line, it.place.column));
        for file in sorted.chunk_by(|a, b| a.place.file == b.place.file) {
            let is_first = first_in_file(file[0]) == 0;
            self.location(if is_first { &labels[0].place } else { &file[0].place }, is_first);
            let is_same_line = |a: &&Label, b: &&Label| {
                (a.place.line, &a.excerpt.text) == (b.place.line, &b.excerpt.text)
            };
            for line in file.chunk_by(is_same_line) {
                self.source_line(line);
            }
        }
    }

    fn location(&mut self, place: &Place, is_first: bool) {
        let indent = " ".repeat(self.digits.unwrap_or(0) + 2);
        let corner = if is_first { '╭' } else { '├' };
        self.text.styled(style::DIM, format!("{indent}{corner}─[ "));
        self.text.plain(format!("{}:{}:{}", place.file, place.line, place.column));
        self.text.styled(style::DIM, " ]");
        if let (true, Some(namespace)) = (is_first, &self.finding.namespace) {
            self.text.styled(style::DIM, format!(" in namespace {}", shortened(namespace)));
        }
        self.text.end_line();
    }

    fn source_line(&mut self, labels: &[&Label]) {
        let at_fault = &self.finding.labels[0];
        let color = match labels.iter().any(|it| std::ptr::eq(*it, at_fault)) {
            true => severity_style(self.finding.severity),
            false => style::ASIDE,
        };
        self.margin(Some(labels[0].place.line)).line(labels[0].excerpt.text.trim_end());
        let mut messages = labels.iter().map(|it| shortened(&it.message));
        for row in self.drawings.marks(labels) {
            if !row.contains('╰') {
                let is_bare = labels.iter().all(|it| it.message.is_empty());
                let row = if is_bare { row.replace('┬', "▲") } else { row };
                self.margin(None).styled(color, row).end_line();
            } else if let Some(message) = messages.next().filter(|it| !it.is_empty()) {
                self.hanging(color, &row, &message);
            }
        }
    }

    fn remarks(&mut self) {
        for (index, (title, remark)) in self.finding.remarks().enumerate() {
            let is_advice = matches!(title, "help:" | "fix:");
            let style = if is_advice { style::GOOD.bold() } else { style::BOLD };
            if let (0, Some(digits)) = (index, self.digits) {
                self.text.styled(style::DIM, " ".repeat(digits + 2) + "│").end_line();
            }
            self.hanging(style, title, &shortened(remark));
        }
    }

    /// `words` after `lead`, with further lines under the first word.
    fn hanging(&mut self, style: Style, lead: &str, words: &str) {
        let taken = self.digits.map_or(2, |it| it + 4) + lead.width() + 1;
        let room = WIDTH.saturating_sub(taken).max(24);
        for (index, line) in wrap(words, room).into_iter().enumerate() {
            match index {
                0 => self.margin(None).styled(style, lead),
                _ => self.margin(None).plain(" ".repeat(lead.width())),
            }
            .plain(' ')
            .line(line);
        }
    }

    fn margin(&mut self, line: Option<usize>) -> &mut Text {
        let number = line.map(|it| it.to_string()).unwrap_or_default();
        match self.digits {
            Some(digits) => self.text.styled(style::DIM, format!(" {number:>digits$} │ ")),
            None => self.text.plain("  "),
        }
    }
}

fn shortened(text: &str) -> Cow<'_, str> {
    let may_be_long = text.len() > MOST_CHARACTERS;
    match may_be_long.then(|| text.char_indices().nth(MOST_CHARACTERS)).flatten() {
        Some((end, _)) => format!("{}…", printable(&text[..end])).into(),
        None => printable(text),
    }
}
