//! Tokens, lines, and errors that say where they are.

use super::buffer::{Buffer, Input};
use super::saved::{blank_length, may_start_blank};
use super::{Error, Result};
use std::fmt::Display;
use std::io::Cursor;
use std::ops::RangeInclusive;
use std::str::FromStr;

const MAX_QUOTED_CHARS: usize = 20;

pub struct Reader {
    pub(super) buffer: Buffer,
    /// Where in the whole input `peek` last found a token. It need not cross those blanks again.
    peeked_offset: usize,
    /// Whether an error is about that token, rather than about a line read since.
    has_peeked: bool,
    /// Inside a JSON list, commas and brackets end a token too.
    pub(super) list_depth: usize,
    /// The number that `int` is reading. It is kept for its memory.
    number: String,
}

impl Reader {
    /// A reader over memory.
    pub fn new(bytes: Vec<u8>) -> Result<Self> {
        Ok(Self::over(Box::new(Cursor::new(bytes))))
    }

    pub(super) fn over(input: Input) -> Self {
        let buffer = Buffer::new(input);
        Reader { buffer, peeked_offset: 0, has_peeked: false, list_depth: 0, number: String::new() }
    }

    /// Reads an integer within `range`. An error calls it `name`.
    #[inline(always)]
    pub fn int<T>(&mut self, name: impl Display, range: RangeInclusive<T>) -> Result<T>
    where
        T: FromStr + PartialOrd + Display,
    {
        match self.plain_int(&range) {
            Some(value) => Ok(value),
            None => self.any_int(name, range),
        }
    }

    /// The fast path: a number after ASCII blanks, well inside this block. It reads nothing unless
    /// it succeeds. A copy of the digits is text at once, which is quicker than a check for UTF-8.
    #[inline(always)]
    fn plain_int<T: FromStr + PartialOrd>(&mut self, range: &RangeInclusive<T>) -> Option<T> {
        let rest = self.buffer.rest().get(..32)?;
        let mut end = rest.iter().position(|byte| !byte.is_ascii_whitespace())?;
        self.number.clear();
        // One range is quicker to test than two. `parse` refuses the `.` and `/` that it lets in.
        while (b'-'..=b'9').contains(rest.get(end)?) {
            self.number.push(char::from(rest[end]));
            end += 1;
        }
        if self.number.is_empty() || !self.is_plain_end(rest[end]) {
            return None;
        }
        let value = self.number.parse().ok().filter(|value| range.contains(value))?;
        self.buffer.advance(end);
        Some(value)
    }

    #[cold]
    pub(super) fn any_int<T>(&mut self, name: impl Display, range: RangeInclusive<T>) -> Result<T>
    where
        T: FromStr + PartialOrd + Display,
    {
        let (low, high) = (range.start(), range.end());
        self.word(name, format_args!("an integer from {low} to {high}"), |token| {
            token.parse().ok().filter(|value| range.contains(value))
        })
    }

    /// Reads a token that `parse` accepts, and `expected` describes.
    pub fn word<T>(
        &mut self,
        name: impl Display,
        expected: impl Display,
        parse: impl FnOnce(&str) -> Option<T>,
    ) -> Result<T> {
        let length = self.go_to_token(&name, &expected)?;
        let token = String::from_utf8_lossy(&self.buffer.rest()[..length]);
        let value = parse(&token).ok_or_else(|| self.error(name, expected, quote(&token)));
        self.buffer.advance(length);
        value
    }

    /// The next line without its line end, or `None` at the end of the input. After a token it is
    /// the rest of that line, unless that is blank.
    pub fn line(&mut self) -> Result<Option<String>> {
        self.has_peeked = false;
        let Some(start) = self.line_start()? else { return Ok(None) };
        self.buffer.advance(start);
        let length = self.buffer.scan(0, line_length)?;
        let line = String::from_utf8_lossy(&self.buffer.rest()[..length]).into_owned();
        self.buffer.advance(length);
        Ok(Some(line))
    }

    /// The first byte of the next token, or `None` at the end of the input.
    #[inline]
    pub fn peek(&mut self) -> Option<u8> {
        // The buffer remembers a failure, and `run` and `stream` report it.
        let start = self.buffer.scan(self.peeked_index(), blanks_length).ok()?;
        let first = *self.buffer.rest().get(start)?;
        self.peeked_offset = self.buffer.offset() + start;
        self.has_peeked = true;
        Some(first)
    }

    /// An error on the line that was read last.
    pub fn error(&self, name: impl Display, expected: impl Display, found: impl Display) -> Error {
        if let Err(failure) = self.buffer.check() {
            return failure;
        }
        let line = self.buffer.line_at(if self.has_peeked { self.peeked_index() } else { 0 });
        Error(format!("line {line}: {name}: expected {expected}, found {found}"))
    }

    /// Passes the blanks before the next token, and returns the token's length.
    #[inline]
    pub(super) fn go_to_token(
        &mut self,
        name: &dyn Display,
        expected: &dyn Display,
    ) -> Result<usize> {
        match self.go_to_plain_token() {
            Some(length) => Ok(length),
            None => self.go_to_any_token(name, expected),
        }
    }

    /// The fast path: a token after ASCII blanks, inside this block.
    #[inline]
    fn go_to_plain_token(&mut self) -> Option<usize> {
        let rest = self.buffer.rest();
        let start = rest.iter().position(|byte| !byte.is_ascii_whitespace())?;
        let may_end = |&byte: &u8| may_start_blank(byte) || self.is_list_mark(byte);
        let length = rest[start..].iter().position(may_end)?;
        if length == 0 || !self.is_plain_end(rest[start + length]) {
            return None;
        }
        self.buffer.advance(start);
        Some(length)
    }

    /// Whether a fast path can be sure that this byte ends a token.
    #[inline(always)]
    pub(super) fn is_plain_end(&self, byte: u8) -> bool {
        byte.is_ascii_whitespace() || self.is_list_mark(byte)
    }

    #[inline(always)]
    fn is_list_mark(&self, byte: u8) -> bool {
        self.list_depth > 0 && is_comma_or_bracket(byte)
    }

    fn go_to_any_token(&mut self, name: &dyn Display, expected: &dyn Display) -> Result<usize> {
        let Some(first) = self.peek() else {
            return Err(self.error(name, expected, "the end of the input"));
        };
        self.buffer.advance(self.peeked_index());
        if self.is_list_mark(first) {
            return Ok(1);
        }
        let is_in_list = self.list_depth > 0;
        self.buffer.scan(0, |bytes| token_length(bytes, is_in_list))
    }

    /// Where in the buffer's `rest` the peeked token starts, or 0 once it is read.
    #[inline]
    pub(super) fn peeked_index(&self) -> usize {
        self.peeked_offset.saturating_sub(self.buffer.offset())
    }

    /// Where in the buffer's `rest` the next line starts, if there is one.
    fn line_start(&mut self) -> Result<Option<usize>> {
        let blanks = self.buffer.scan(0, |bytes| blanks_length(&bytes[..line_length(bytes)]))?;
        let start = match self.buffer.byte_at(blanks)? {
            Some(b'\r') if self.buffer.byte_at(blanks + 1)? == Some(b'\n') => blanks + 2,
            Some(b'\r' | b'\n') => blanks + 1,
            Some(_) => 0,
            None => return Ok(None),
        };
        if self.buffer.byte_at(start)?.is_none() {
            return Ok(None);
        }
        Ok(Some(start))
    }
}

#[inline]
fn blanks_length(bytes: &[u8]) -> usize {
    let mut length = 0;
    while blank_length(&bytes[length..]) > 0 {
        length += blank_length(&bytes[length..]);
    }
    length
}

fn token_length(bytes: &[u8], is_in_list: bool) -> usize {
    for (index, &byte) in bytes.iter().enumerate() {
        if blank_length(&bytes[index..]) > 0 || (is_in_list && is_comma_or_bracket(byte)) {
            return index;
        }
    }
    bytes.len()
}

fn line_length(bytes: &[u8]) -> usize {
    let is_end = |byte: &u8| (*byte == b'\n') | (*byte == b'\r');
    // With no early exit inside a chunk, the compiler tests its 16 bytes at once.
    let has_no_end = |chunk: &&[u8]| chunk.iter().fold(true, |all, byte| all & !is_end(byte));
    let start = 16 * bytes.chunks_exact(16).take_while(has_no_end).count();
    start + bytes[start..].iter().take_while(|byte| !is_end(byte)).count()
}

#[inline]
fn is_comma_or_bracket(byte: u8) -> bool {
    matches!(byte, b'[' | b']' | b',')
}

/// The start of `text`, safe to print.
#[cold]
pub fn quote(text: &str) -> String {
    match text.char_indices().nth(MAX_QUOTED_CHARS) {
        Some((cut, _)) => format!("{:?}...", &text[..cut]),
        None => format!("{text:?}"),
    }
}
