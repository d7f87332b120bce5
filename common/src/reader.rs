//! Tokens, lines, and errors that say where they are.

use super::blocks::next_block;
use super::text::{blanks_length, count_line_ends, is_mark, line_length, token_length};
use super::{Error, Result, MAX_RUN_BYTES};
use std::fmt::Display;
use std::io::{Cursor, Read};
use std::ops::RangeInclusive;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::str::FromStr;

const MAX_QUOTED_CHARS: usize = 20;

/// With these traits, a `Reader` can go to another thread or into `catch_unwind`.
type ByteStream = Box<dyn Read + Send + Sync + UnwindSafe + RefUnwindSafe>;

pub struct Reader {
    /// `None` once it has ended.
    input: Option<ByteStream>,
    has_started: bool,
    /// Why the input ended early.
    failure: Option<String>,
    /// What has arrived. What has been read is dropped at a refill, but its lines are counted.
    bytes: Vec<u8>,
    dropped_lines: usize,
    /// Where in `bytes` the last read ended.
    pub(super) position: usize,
    /// Where in `bytes` a `peek` last found a token. The next need not cross those blanks again.
    pub(super) peeked: usize,
    /// Whether an error is about that token, rather than about a line read since.
    has_peeked: bool,
    pub(super) list_depth: usize,
    /// The number that `int` is reading. It is kept for its memory.
    number: String,
}

impl Reader {
    /// A reader over memory.
    pub fn new(bytes: Vec<u8>) -> Result<Self> {
        Ok(Self::over(Box::new(Cursor::new(bytes))))
    }

    pub(super) fn over(input: ByteStream) -> Self {
        Reader {
            input: Some(input),
            has_started: false,
            failure: None,
            // A made-up line 0 has just been read, so the first line needs no special case.
            bytes: b"0\n".to_vec(),
            dropped_lines: 0,
            position: 1,
            peeked: 0,
            has_peeked: false,
            list_depth: 0,
            number: String::new(),
        }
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
        let rest = self.bytes[self.position..].get(..32)?;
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
        self.position += end;
        Some(value)
    }

    /// Whether a fast path can be sure that this byte ends a token.
    #[inline(always)]
    pub(super) fn is_plain_end(&self, byte: u8) -> bool {
        byte.is_ascii_whitespace() || (self.list_depth > 0 && is_mark(byte))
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
        let token = String::from_utf8_lossy(self.token(&name, &expected)?);
        let value = parse(&token).ok_or_else(|| quote(&token));
        value.map_err(|found| self.error(name, expected, found))
    }

    #[inline(always)]
    pub(super) fn token(&mut self, name: &dyn Display, expected: &dyn Display) -> Result<&[u8]> {
        if self.peek().is_none() {
            return Err(self.error(name, expected, "the end of the input"));
        }
        self.position = self.peeked;
        let is_in_list = self.list_depth > 0;
        let length = self.scan(|bytes| token_length(bytes, is_in_list));
        // A list's mark ends a token, and is one itself.
        self.take(length.max(1))
    }

    /// The first byte of the next token, or `None` at the end of the input.
    #[inline(always)]
    pub fn peek(&mut self) -> Option<u8> {
        if self.peeked <= self.position {
            let blanks = self.scan(blanks_length);
            self.rest().get(blanks)?;
            self.peeked = self.position + blanks;
        }
        self.has_peeked = true;
        self.bytes.get(self.peeked).copied()
    }

    /// The next line without its line end, or `None` at the end of the input. After a token it is
    /// the rest of that line, unless that is blank.
    pub fn line(&mut self) -> Result<Option<String>> {
        self.has_peeked = false;
        let blanks = self.scan(|bytes| blanks_length(&bytes[..line_length(bytes)]));
        let start = match self.byte_at(blanks) {
            Some(b'\r') if self.byte_at(blanks + 1) == Some(b'\n') => blanks + 2,
            Some(b'\r' | b'\n') | None => blanks + 1,
            Some(_) => 0,
        };
        if self.byte_at(start).is_none() {
            self.check()?;
            return Ok(None);
        }
        self.position += start;
        let length = self.scan(line_length);
        Ok(Some(String::from_utf8_lossy(self.take(length)?).into_owned()))
    }

    /// An error on the line that was read last.
    #[cold]
    pub fn error(&self, name: impl Display, expected: impl Display, found: impl Display) -> Error {
        if let Err(failure) = self.check() {
            return failure;
        }
        let place = if self.has_peeked { self.peeked.max(self.position) } else { self.position };
        let line = (self.dropped_lines + count_line_ends(&self.bytes[..place])).max(1);
        Error(format!("line {line}: {name}: expected {expected}, found {found}"))
    }

    /// What has arrived and is not yet read.
    #[inline(always)]
    pub(super) fn rest(&self) -> &[u8] {
        &self.bytes[self.position..]
    }

    fn byte_at(&mut self, index: usize) -> Option<u8> {
        if index == self.rest().len() {
            self.refill();
        }
        self.rest().get(index).copied()
    }

    /// The length of the run that `rest` starts with. `measure` says how many of the bytes that it
    /// is given belong to the run. If all do, it is given the next block.
    #[inline(always)]
    pub(super) fn scan(&mut self, mut measure: impl FnMut(&[u8]) -> usize) -> usize {
        let mut length = 0;
        loop {
            length += measure(&self.rest()[length..]);
            if length > MAX_RUN_BYTES {
                self.fail(self.error("input", "at most 16 MiB", "more").0);
            }
            if length < self.rest().len() || !self.refill() {
                return length;
            }
        }
    }

    /// Reads a run that `scan` has measured, unless a failure has cut it short.
    #[inline(always)]
    pub(super) fn take(&mut self, length: usize) -> Result<&[u8]> {
        self.check()?;
        self.position += length;
        Ok(&self.bytes[self.position - length..self.position])
    }

    /// False at the end of the input.
    #[cold]
    fn refill(&mut self) -> bool {
        let Some(input) = &mut self.input else { return false };
        // The last byte that was read stays, as `count_line_ends` looks back by one.
        self.dropped_lines += count_line_ends(&self.bytes[..self.position]);
        self.bytes.drain(..self.position - 1);
        self.position = 1;
        self.peeked = 0;
        match next_block(input, !self.has_started) {
            Ok(block) if block.is_empty() => self.input = None,
            Ok(block) => self.bytes.extend(block),
            Err(cause) => self.fail(format!("cannot read the input: {cause}")),
        }
        self.has_started = true;
        self.input.is_some()
    }

    /// From here on, the input looks as if it had ended, and only `check` can tell.
    fn fail(&mut self, cause: String) {
        self.failure = Some(cause);
        self.input = None;
        self.bytes.truncate(self.position);
    }

    #[inline(always)]
    pub(super) fn check(&self) -> Result<()> {
        match &self.failure {
            Some(failure) => Err(Error(failure.clone())),
            None => Ok(()),
        }
    }
}

/// The start of `text`, safe to print.
#[cold]
pub fn quote(text: &str) -> String {
    match text.char_indices().nth(MAX_QUOTED_CHARS) {
        Some((cut, _)) => format!("{:?}...", &text[..cut]),
        None => format!("{text:?}"),
    }
}
