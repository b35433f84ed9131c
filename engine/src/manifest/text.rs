//! From a file's bytes to its text, however an editor or a shell saved it.

use std::fmt;

use super::limits::{Limit, MAX_FILE_BYTES};

/// Why some bytes are no text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TextError {
    /// From 1, if one line is at fault.
    pub line: Option<usize>,
    pub cause: String,
}

impl fmt::Display for TextError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "line {line}: {}", self.cause),
            None => f.write_str(&self.cause),
        }
    }
}

impl std::error::Error for TextError {}

/// Reads UTF-8 or UTF-16, and drops a byte-order mark. LF and CRLF stay as they are.
pub fn decode_text(bytes: impl Into<Vec<u8>>) -> Result<String, TextError> {
    let text = decode(bytes.into())?;
    // Where lines end in CR alone, a first comment would otherwise swallow the file.
    let has_only_returns = !text.trim_end().contains('\n') && text.trim_end().contains('\r');
    Ok(if has_only_returns { text.replace('\r', "\n") } else { text })
}

fn decode(mut bytes: Vec<u8>) -> Result<String, TextError> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(TextError { line: None, cause: Limit::FileSize.to_string() });
    }
    match bytes.as_slice() {
        [0xFF, 0xFE, rest @ ..] => return utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => return utf16(rest, u16::from_be_bytes),
        // With no mark, the first characters tell, since they are ASCII in any manifest.
        [1..=127, 0, 1..=127, 0, ..] => return utf16(&bytes, u16::from_le_bytes),
        [0, 1..=127, 0, 1..=127, ..] => return utf16(&bytes, u16::from_be_bytes),
        [0xEF, 0xBB, 0xBF, ..] => drop(bytes.drain(..3)),
        _ => {}
    }
    String::from_utf8(bytes).map_err(|error| {
        let (valid, rest) = error.as_bytes().split_at(error.utf8_error().valid_up_to());
        let byte = rest.first().copied().unwrap_or(0);
        error_after(valid, format!("the byte 0x{byte:02X} is not UTF-8; save the file as UTF-8"))
    })
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, TextError> {
    let (pairs, odd) = bytes.as_chunks::<2>();
    let mut text = String::with_capacity(pairs.len());
    for character in char::decode_utf16(pairs.iter().copied().map(unit)) {
        match character {
            Ok(character) => text.push(character),
            Err(_) => {
                return Err(error_after(text.as_bytes(), "this is not valid UTF-16".to_owned()));
            }
        }
    }
    if !odd.is_empty() {
        return Err(error_after(text.as_bytes(), "the UTF-16 text is cut short".to_owned()));
    }
    Ok(text)
}

fn error_after(valid: &[u8], cause: String) -> TextError {
    TextError { line: Some(memchr::memchr_iter(b'\n', valid).count() + 1), cause }
}
