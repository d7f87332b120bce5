//! Tokens, lines, and errors that say where they are.

use super::decoder::{is_blank, Decoder};
use super::{Error, Result, MAX_RUN_BYTES};
use std::fmt::Display;
use std::io::{Cursor, Read};
use std::ops::RangeInclusive;
use std::str::FromStr;

const MAX_QUOTED_CHARS: usize = 20;

pub struct Reader {
    input: Box<dyn Read + Send + Sync>,
    decoder: Decoder,
    /// The current block. The input starts after a made-up line end.
    pub(super) text: String,
    /// Where the last read ended.
    pub(super) position: usize,
    /// Where `peek` last found a token.
    peeked: usize,
    lines_dropped: usize,
    /// Inside a JSON list, commas and brackets end a token too.
    pub(super) list_depth: usize,
    /// Why the input ended early.
    failure: Option<String>,
}

impl Reader {
    /// A reader over memory.
    pub fn new(bytes: Vec<u8>) -> Result<Self> {
        Ok(Self::over(Cursor::new(bytes)))
    }

    pub(super) fn over(bytes: impl Read + Send + Sync + 'static) -> Self {
        Self {
            input: Box::new(bytes),
            decoder: Decoder::default(),
            text: "\n".into(),
            position: 0,
            peeked: 0,
            lines_dropped: 0,
            list_depth: 0,
            failure: None,
        }
    }

    pub fn int<T>(&mut self, name: impl Display, range: RangeInclusive<T>) -> Result<T>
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
        let start = self.plain_token().unwrap_or_else(|| self.any_token());
        let token = &self.text[start..self.position];
        let value = if token.is_empty() { None } else { parse(token) };
        value.ok_or_else(|| self.refuse(&name, &expected, token))
    }

    /// The next line without its line end, or `None` at the end of the input. After a token it is
    /// the rest of that line, unless that is blank.
    pub fn line(&mut self) -> Result<Option<String>> {
        let blanks = self.scan(0, |c| c != '\n' && is_blank(c));
        let start = match self.rest().as_bytes().get(blanks) {
            Some(b'\n') => blanks + 1,
            Some(_) => 0,
            None => return self.check().map(|()| None),
        };
        self.peeked = self.position + start;
        let end = self.scan(start, |c| c != '\n');
        self.peeked = 0;
        self.check()?;
        if start == self.rest().len() {
            return Ok(None);
        }
        let line = self.rest()[start..end].to_string();
        self.position += end;
        Ok(Some(line))
    }

    /// The first byte of the next token, or `None` at the end of the input.
    pub fn peek(&mut self) -> Option<u8> {
        let blanks = self.scan(0, is_blank);
        let first = *self.rest().as_bytes().get(blanks)?;
        self.peeked = self.position + blanks;
        Some(first)
    }

    /// An error on the line that was read last.
    pub fn error(&self, name: impl Display, expected: impl Display, found: impl Display) -> Error {
        let read = &self.text[..self.position.max(self.peeked)];
        let line = 1.max(self.lines_dropped + count_lines(read));
        let message = format!("line {line}: {name}: expected {expected}, found {found}");
        Error(self.failure.clone().unwrap_or(message))
    }

    #[cold]
    pub(super) fn refuse(&self, name: &dyn Display, expected: &dyn Display, token: &str) -> Error {
        let found = match token.char_indices().nth(MAX_QUOTED_CHARS) {
            _ if token.is_empty() => "the end of the input".into(),
            Some((cut, _)) => format!("{:?}...", &token[..cut]),
            None => format!("{token:?}"),
        };
        self.error(name, expected, found)
    }

    pub(super) fn check(&self) -> Result<()> {
        self.failure.clone().map_or(Ok(()), |failure| Err(Error(failure)))
    }

    pub(super) fn rest(&self) -> &str {
        &self.text[self.position..]
    }

    /// The fast path of `any_token`: ASCII between two separators.
    #[inline]
    fn plain_token(&mut self) -> Option<usize> {
        let (bytes, start) = (self.text.as_bytes(), self.position + 1);
        if self.list_depth > 0 || !is_separator(*bytes.get(self.position)?) {
            return None;
        }
        let end = start + bytes[start..].iter().position(|byte| !byte.is_ascii_graphic())?;
        self.position = Some(end).filter(|&end| end > start && is_separator(bytes[end]))?;
        Some(start)
    }

    /// Returns the token's start. It is empty at the end of the input.
    fn any_token(&mut self) -> usize {
        let Some(first) = self.peek() else { return self.position };
        self.position = self.peeked;
        let in_list = self.list_depth > 0;
        let is_mark = |c: char| in_list && matches!(c, '[' | ']' | ',');
        let is_inside = |c| !is_blank(c) && !is_mark(c);
        let length = if is_mark(first.into()) { 1 } else { self.scan(0, is_inside) };
        self.position += length;
        self.position - length
    }

    /// Where in `rest` the run from `start` ends. It may read on.
    pub(super) fn scan(&mut self, start: usize, mut belongs: impl FnMut(char) -> bool) -> usize {
        let mut end = start;
        loop {
            let stop = self.rest()[end..].find(|c| !belongs(c));
            end = stop.map_or(self.rest().len(), |length| end + length);
            if end - start > MAX_RUN_BYTES {
                self.failure = Some(self.error("input", "at most 16 MiB", "more").0);
                self.text.truncate(self.position + start);
                self.peeked = 0;
                return start;
            }
            if stop.is_some() || !self.refill() {
                return end;
            }
        }
    }

    /// Drops what has been read, and adds a block. False if there is none.
    #[cold]
    fn refill(&mut self) -> bool {
        self.lines_dropped += count_lines(&self.text[..self.position]);
        self.text.drain(..self.position);
        (self.position, self.peeked) = (0, self.peeked.saturating_sub(self.position));
        let length = self.text.len();
        if self.failure.is_none() {
            let cause = self.decoder.read(&mut self.input, &mut self.text).err();
            self.failure = cause.map(|cause| format!("cannot read the input: {cause}"));
        }
        self.text.len() > length
    }
}

pub fn is_separator(byte: u8) -> bool {
    (byte == b' ') | (byte == b'\n')
}

/// Sums in bytes, which the compiler does 16 at a time.
fn count_lines(text: &str) -> usize {
    let count = |piece: &[u8]| piece.iter().map(|&byte| u8::from(byte == b'\n')).sum::<u8>();
    text.as_bytes().chunks(128).map(|piece| usize::from(count(piece))).sum()
}
