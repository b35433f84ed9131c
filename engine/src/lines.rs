//! From a byte offset to a line and a column.

use memchr::{memchr_iter, memrchr};

/// Both count from 1, and the column counts characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Position {
    pub line: usize,
    pub column: usize,
}

const STRIDE: usize = 1024;

/// The position at every [`STRIDE`]th byte. Unlike a list of line starts, this is small for a long
/// stream, and as quick for a file that is one long line.
#[derive(Debug)]
pub struct LineIndex(Vec<Position>);

impl LineIndex {
    pub fn new(text: &str) -> LineIndex {
        let mut marks = vec![Position { line: 1, column: 1 }];
        for block in 0..text.len() / STRIDE {
            marks.push(advance(marks[block], text, block * STRIDE, (block + 1) * STRIDE));
        }
        LineIndex(marks)
    }

    /// `text` is the one that the index was made from.
    pub fn position(&self, text: &str, offset: usize) -> Position {
        let offset = offset.min(text.len());
        let block = (offset / STRIDE).min(self.0.len() - 1);
        advance(self.0[block], text, block * STRIDE, offset)
    }
}

fn advance(mut position: Position, text: &str, start: usize, end: usize) -> Position {
    let bytes = text.as_bytes();
    let mut rest = &bytes[start..end];
    let lone_returns =
        memchr_iter(b'\r', rest).filter(|at| bytes.get(start + at + 1) != Some(&b'\n'));
    if let Some(last) = memrchr(b'\n', rest).max(lone_returns.clone().next_back()) {
        let line = position.line + memchr_iter(b'\n', rest).count() + lone_returns.count();
        (position, rest) = (Position { line, column: 1 }, &rest[last + 1..]);
    }
    position.column += rest.iter().filter(|byte| **byte & 0xC0 != 0x80).count();
    position
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_return_alone_ends_a_line() {
        let text = "a\rb\r\nc\rd";
        assert_eq!(LineIndex::new(text).position(text, 7), Position { line: 4, column: 1 });
    }

    #[test]
    fn every_position_agrees_with_counting_from_the_start() {
        let text = format!("a\r\n{}\n\n{}\r\nend", "é€😀".repeat(300), "x\r\n".repeat(700));
        let index = LineIndex::new(&text);
        let mut want = Position { line: 1, column: 1 };
        for (offset, character) in text.char_indices() {
            assert_eq!(index.position(&text, offset), want);
            want = match character {
                '\n' => Position { line: want.line + 1, column: 1 },
                _ => Position { column: want.column + 1, ..want },
            };
        }
        assert_eq!(index.position(&text, usize::MAX), want);
    }
}
