//! Tokens, lines, and errors that say where they are. The input arrives in blocks that end after a
//! space, a tab or a line end, so a token is always a whole slice of checked text.

use super::text::{
    count_line_ends, drop_final_ctrl_z, first_token, line_length, skip_blanks, starts_letter,
};
use super::{Error, Result, BLOCK_BYTES};
use std::fmt::Display;
use std::io::{self, Read};
use std::ops::RangeInclusive;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::result;
use std::str::{self, FromStr};
use std::sync::Mutex;

/// For one line, one run of blanks, or one stretch in which no block can end.
pub const MAX_RUN_BYTES: usize = 64 << 20;
const MAX_QUOTED_CHARS: usize = 20;

/// With these traits, a `Reader` can go to another thread or into `catch_unwind`.
type ByteStream = Box<dyn Read + Send + Sync + UnwindSafe + RefUnwindSafe>;

/// How many line ends the input has before this place in `text`.
#[derive(Default)]
struct LineCount {
    place: usize,
    line_ends: usize,
}

#[derive(Default)]
pub struct Reader {
    /// `None` once it has ended.
    input: Option<ByteStream>,
    /// What has arrived after the last block.
    bytes: Vec<u8>,
    /// Why the input ended early.
    failure: Option<String>,
    /// The blocks. What has been read is dropped at a refill, but its lines are counted.
    pub(super) text: String,
    /// The next count goes on from here, as a solution may ignore any number of errors. `error`
    /// takes `&self`, and a `Cell` could not be shared between threads.
    last_count: Mutex<LineCount>,
    /// Whether anything was read before `text`, or an empty line at its start.
    has_begun: bool,
    /// Where in `text` the last read ended.
    pub(super) position: usize,
    /// Where in `text` the last `peek` stopped. The next need not cross those blanks again.
    pub(super) peeked: usize,
    /// Whether it found a token, and no line has been read since.
    has_peeked: bool,
    pub(super) list_depth: usize,
}

impl Reader {
    /// A reader over memory.
    pub fn new(bytes: Vec<u8>) -> Result<Self> {
        match String::from_utf8(bytes) {
            Ok(mut text) => {
                drop_final_ctrl_z(&mut text);
                Ok(Reader { text, ..Reader::default() })
            }
            // As on standard input, the error waits until a read gets there.
            Err(broken) => Ok(Reader::over(Box::new(io::Cursor::new(broken.into_bytes())))),
        }
    }

    pub(super) fn over(input: ByteStream) -> Self {
        Reader { input: Some(input), ..Reader::default() }
    }

    /// Reads an integer within `range`. An error calls it `name`.
    #[inline]
    pub fn int<T>(&mut self, name: impl Display, range: RangeInclusive<T>) -> Result<T>
    where
        T: FromStr + PartialOrd + Display,
    {
        let value = self.parse_token(|token| token.parse().ok().filter(|it| range.contains(it)));
        value.map_err(|found| {
            let (low, high) = range.into_inner();
            self.error(name, format_args!("an integer from {low} to {high}"), found)
        })
    }

    /// Reads a token that `parse` accepts, and `expected` describes.
    #[inline]
    pub fn word<T>(
        &mut self,
        name: impl Display,
        expected: impl Display,
        parse: impl FnOnce(&str) -> Option<T>,
    ) -> Result<T> {
        self.parse_token(parse).map_err(|found| self.error(name, expected, found))
    }

    /// The error is what was found instead.
    #[inline(always)]
    fn parse_token<T>(
        &mut self,
        parse: impl FnOnce(&str) -> Option<T>,
    ) -> result::Result<T, String> {
        self.peek().ok_or("the end of the input")?;
        let start = self.peeked;
        let token = first_token(&self.text[start..], self.list_depth > 0);
        self.position = start + token.len();
        parse(token).ok_or_else(|| quote(token))
    }

    /// The first byte of the next token, or `None` at the end of the input.
    #[inline(always)]
    pub fn peek(&mut self) -> Option<u8> {
        loop {
            self.peeked = skip_blanks(&self.text, self.peeked.max(self.position));
            self.has_peeked = self.peeked < self.text.len();
            if self.has_peeked || !self.refill() {
                return self.text.as_bytes().get(self.peeked).copied();
            }
        }
    }

    /// The next line without its line end, or `None` at the end of the input. After a token it is
    /// the rest of that line, unless that is blank.
    pub fn line(&mut self) -> Result<Option<String>> {
        self.has_peeked = false;
        let start = self.start_of_line();
        if self.byte_at(start).is_none() {
            self.check()?;
            return Ok(None);
        }
        self.has_begun = true;
        self.position += start;
        let length = self.scan(line_length);
        self.check()?;
        let line = self.text[self.position..][..length].to_string();
        self.position += length;
        Ok(Some(line))
    }

    /// Where in `rest` the line starts that `line` must read.
    fn start_of_line(&mut self) -> usize {
        let length = self.scan(line_length);
        if self.position == 0 && !self.has_begun {
            let has_bom = self.text.starts_with('\u{feff}');
            return if has_bom { 3 } else { 0 };
        }
        if skip_blanks(&self.text[self.position..][..length], 0) < length {
            return 0;
        }
        let is_crlf =
            self.byte_at(length) == Some(b'\r') && self.byte_at(length + 1) == Some(b'\n');
        length + if is_crlf { 2 } else { 1 }
    }

    /// An error on the line that was read last.
    #[cold]
    pub fn error(&self, name: impl Display, expected: impl Display, found: impl Display) -> Error {
        if let Err(failure) = self.check() {
            return failure;
        }
        let place = if self.has_peeked { self.peeked.max(self.position) } else { self.position };
        Error(format!("line {}: {name}: expected {expected}, found {found}", self.line_at(place)))
    }

    fn line_at(&self, place: usize) -> usize {
        let bytes = self.text.as_bytes();
        let mut count = self.last_count.lock().unwrap();
        if place >= count.place {
            count.line_ends += count_line_ends(&bytes[count.place..place]);
        } else {
            count.line_ends -= count_line_ends(&bytes[place..count.place]);
        }
        count.place = place;
        1 + count.line_ends
    }

    /// After a failure, the input looks as if it had ended, and only this can tell.
    #[inline]
    pub(super) fn check(&self) -> Result<()> {
        match &self.failure {
            Some(failure) => Err(Error(failure.clone())),
            None => Ok(()),
        }
    }

    /// What has not been read of the blocks.
    #[inline(always)]
    pub(super) fn rest(&self) -> &[u8] {
        &self.text.as_bytes()[self.position..]
    }

    #[inline]
    fn byte_at(&mut self, index: usize) -> Option<u8> {
        if index == self.rest().len() {
            self.refill();
        }
        self.rest().get(index).copied()
    }

    /// The length of a line or a JSON string, which may have spaces and so fill several blocks.
    #[inline(always)]
    pub(super) fn scan(&mut self, measure: impl Fn(&[u8]) -> usize) -> usize {
        let mut length = 0;
        loop {
            length += measure(&self.rest()[length..]);
            if length < self.rest().len() || !self.refill() {
                return length;
            }
        }
    }

    /// Drops what has been read, and adds a block. False at the end of the input.
    #[cold]
    fn refill(&mut self) -> bool {
        if self.input.is_none() {
            return false;
        }
        let line_ends = self.line_at(self.position) - 1;
        self.last_count = Mutex::new(LineCount { place: 0, line_ends });
        self.has_begun |= self.position > 0;
        self.text.drain(..self.position);
        self.peeked = self.peeked.saturating_sub(self.position);
        self.position = 0;

        let old_length = self.text.len();
        if let Err(Error(failure)) = self.receive().and_then(|length| self.add_block(length)) {
            (self.input, self.failure) = (None, Some(failure));
        }
        self.text.len() > old_length
    }

    /// Reads until `bytes` holds a block, and returns its length.
    fn receive(&mut self) -> Result<usize> {
        let mut may_have_ended = false;
        while let Some(input) = &mut self.input {
            let start = self.bytes.len();
            let room = (MAX_RUN_BYTES + 1).saturating_sub(start.max(self.text.len()));
            if room == 0 {
                return Err(self.bad_input("at most 64 MiB", "more"));
            }
            self.bytes.resize(start + room.min(BLOCK_BYTES), 0);
            match read_past_signals(input, &mut self.bytes[start..]) {
                Ok(count) => self.bytes.truncate(start + count),
                Err(cause) => return Err(Error(format!("cannot read the input: {cause}"))),
            }
            let new = &self.bytes[start..];
            // A Ctrl-Z may be final until a letter follows it.
            if let Some(&last) = new.iter().rfind(|&&byte| byte == 0x1a || starts_letter(byte)) {
                may_have_ended = last == 0x1a;
            }
            if new.is_empty() {
                self.input = None;
            } else if !may_have_ended && block_length(new) > 0 {
                return Ok(start + block_length(new));
            }
        }
        Ok(self.bytes.len())
    }

    /// Moves so many bytes to `text`. If some are not UTF-8, the tokens before them go first.
    fn add_block(&mut self, length: usize) -> Result<()> {
        match str::from_utf8(&self.bytes[..length]) {
            Ok(block) => self.text += block,
            Err(broken) => {
                self.input = Some(Box::new(io::empty()));
                return match block_length(&self.bytes[..broken.valid_up_to()]) {
                    0 => Err(self.bad_input("text", "bytes that are not UTF-8")),
                    before => self.add_block(before),
                };
            }
        }
        self.bytes.drain(..length);
        // A very long token must not keep its memory here, too.
        self.bytes.shrink_to(4 << 20);
        if self.input.is_none() {
            drop_final_ctrl_z(&mut self.text);
        }
        Ok(())
    }

    fn bad_input(&self, expected: &str, found: &str) -> Error {
        let line = self.line_at(self.text.len());
        Error(format!("line {line}: input: expected {expected}, found {found}"))
    }
}

/// A signal may interrupt a read, which is no failure.
fn read_past_signals(input: &mut ByteStream, buffer: &mut [u8]) -> io::Result<usize> {
    loop {
        match input.read(buffer) {
            Err(cause) if cause.kind() == io::ErrorKind::Interrupted => {}
            outcome => return outcome,
        }
    }
}

/// Up to and with the last space, tab or line end.
fn block_length(bytes: &[u8]) -> usize {
    bytes.iter().rposition(u8::is_ascii_whitespace).map_or(0, |last| last + 1)
}

/// The start of `text`, safe to print.
#[cold]
pub fn quote(text: &str) -> String {
    match text.char_indices().nth(MAX_QUOTED_CHARS) {
        Some((cut, _)) => format!("{:?}...", &text[..cut]),
        None => format!("{text:?}"),
    }
}
