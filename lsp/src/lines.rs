//! Between our offsets in bytes and the editor's lines and columns.

use std::ops;

use lsp_types::{Position, Range, TextDocumentContentChangeEvent};

/// What a column counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Encoding {
    Utf8,
    #[default]
    Utf16,
}

impl Encoding {
    fn width(self, character: char) -> usize {
        match self {
            Encoding::Utf8 => character.len_utf8(),
            Encoding::Utf16 => character.len_utf16(),
        }
    }

    pub(crate) fn length(self, text: &str) -> usize {
        text.chars().map(|it| self.width(it)).sum()
    }
}

/// Where each line of a text starts. For the protocol, `\n`, `\r\n` and `\r` all end one.
pub(crate) fn line_starts(text: &str) -> Vec<usize> {
    let breaks = memchr::memchr2_iter(b'\n', b'\r', text.as_bytes());
    let ends = breaks.filter(|at| !text[*at..].starts_with("\r\n"));
    std::iter::once(0).chain(ends.map(|at| at + 1)).collect()
}

/// A place outside the text, or inside a character, is taken as the nearest one before it.
#[derive(Clone, Copy)]
pub(crate) struct Lines<'a> {
    pub(crate) text: &'a str,
    /// The [`line_starts`] of `text`.
    pub(crate) starts: &'a [usize],
    pub(crate) encoding: Encoding,
}

impl Lines<'_> {
    pub(crate) fn offset(self, position: Position) -> usize {
        let Some(&start) = self.starts.get(position.line as usize) else { return self.text.len() };
        let (mut offset, mut column) = (start, 0);
        for character in self.text[start..].chars() {
            column += self.encoding.width(character);
            if matches!(character, '\n' | '\r') || column > position.character as usize {
                break;
            }
            offset += character.len_utf8();
        }
        offset
    }

    pub(crate) fn offsets(self, range: Range) -> ops::Range<usize> {
        let (start, end) = (self.offset(range.start), self.offset(range.end));
        start.min(end)..start.max(end)
    }

    pub(crate) fn position(self, offset: usize) -> Position {
        let offset = self.text.floor_char_boundary(offset);
        let line = self.starts.partition_point(|start| *start <= offset) - 1;
        let before = self.text[self.starts[line]..offset].trim_end_matches('\r');
        Position::new(line as u32, self.encoding.length(before) as u32)
    }

    pub(crate) fn end_of_line(self, line: u32) -> Position {
        self.position(self.offset(Position::new(line, u32::MAX)))
    }

    pub(crate) fn range(self, offsets: ops::Range<usize>) -> Range {
        Range::new(self.position(offsets.start), self.position(offsets.end))
    }
}

pub(crate) fn apply(text: &mut String, edit: TextDocumentContentChangeEvent, encoding: Encoding) {
    match edit.range {
        Some(range) => {
            let offsets = Lines { text, starts: &line_starts(text), encoding }.offsets(range);
            text.replace_range(offsets, &edit.text);
        }
        None => *text = edit.text,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const TEXT: &str = "é🦀x\r\nb\rc\n";

    #[test]
    fn columns_count_the_agreed_units() {
        let starts = &line_starts(TEXT);
        assert_eq!(starts, &[0, 9, 11, 13]);
        for (encoding, column) in [(Encoding::Utf8, 6), (Encoding::Utf16, 3)] {
            let lines = Lines { text: TEXT, starts, encoding };
            assert_eq!(lines.position(6), Position::new(0, column));
            assert_eq!(lines.offset(Position::new(0, column)), 6);
        }
    }

    #[test]
    fn a_place_that_does_not_exist_is_the_one_before_it() {
        let lines = Lines { text: TEXT, starts: &line_starts(TEXT), encoding: Encoding::Utf16 };
        assert_eq!(lines.offset(Position::new(0, 2)), 2);
        assert_eq!(lines.offset(Position::new(0, u32::MAX)), 7);
        assert_eq!(lines.offset(Position::new(u32::MAX, 0)), TEXT.len());
        assert_eq!(lines.position(4), Position::new(0, 1));
        assert_eq!(lines.position(8), Position::new(0, 4));
        assert_eq!(lines.position(usize::MAX), Position::new(3, 0));
    }
}
