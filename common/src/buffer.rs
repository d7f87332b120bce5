//! The input's bytes, a block at a time. What has been read is dropped, but its lines are counted.

use super::{saved, Error, Result, BLOCK_BYTES};
use std::io::{self, BufRead, BufReader, Read};
use std::panic::{RefUnwindSafe, UnwindSafe};

/// For one token, line or run of blanks.
pub const MAX_RUN_BYTES: usize = 16 << 20;

/// With these traits, a `Reader` can go to another thread or into `catch_unwind`.
pub type Input = Box<dyn Read + Send + Sync + UnwindSafe + RefUnwindSafe>;

pub struct Buffer {
    input: BufReader<Input>,
    bytes: Vec<u8>,
    /// Where in `bytes` the last read ended.
    position: usize,
    dropped_bytes: usize,
    dropped_lines: usize,
    has_started: bool,
    has_ended: bool,
    /// Why the input ended early.
    failure: Option<String>,
}

impl Buffer {
    pub fn new(input: Input) -> Self {
        Buffer {
            input: BufReader::with_capacity(BLOCK_BYTES, input),
            // A made-up line 0 has just been read, so the first line needs no special case.
            bytes: b"0\n".to_vec(),
            position: 1,
            dropped_bytes: 0,
            dropped_lines: 0,
            has_started: false,
            has_ended: false,
            failure: None,
        }
    }

    /// What has arrived and is not yet read.
    #[inline(always)]
    pub fn rest(&self) -> &[u8] {
        &self.bytes[self.position..]
    }

    #[inline(always)]
    pub fn advance(&mut self, length: usize) {
        self.position += length;
    }

    /// Where `rest` starts in the whole input.
    #[inline]
    pub fn offset(&self) -> usize {
        self.dropped_bytes + self.position
    }

    /// The number of the line on which `rest()[index]` stands.
    pub fn line_at(&self, index: usize) -> usize {
        let line = self.dropped_lines + count_line_ends(&self.bytes[..self.position + index]);
        line.max(1)
    }

    /// Fails if the input ended early.
    #[inline]
    pub fn check(&self) -> Result<()> {
        match &self.failure {
            Some(failure) => Err(Error(failure.clone())),
            None => Ok(()),
        }
    }

    /// `rest()[index]`, once it has arrived, or `None` at the end of the input.
    #[inline]
    pub fn byte_at(&mut self, index: usize) -> Result<Option<u8>> {
        // A block that held only a BOM adds nothing.
        while index == self.rest().len() && !self.has_ended {
            self.refill()?;
        }
        Ok(self.rest().get(index).copied())
    }

    /// Where in `rest` the run that begins at `start` ends. `measure` says how many of the bytes
    /// that it is given belong to the run. If all do, it is given the next block.
    #[inline]
    pub fn scan(&mut self, start: usize, mut measure: impl FnMut(&[u8]) -> usize) -> Result<usize> {
        self.check()?;
        let mut end = start;
        while self.byte_at(end)?.is_some() {
            end += measure(&self.rest()[end..]);
            if end - start > MAX_RUN_BYTES {
                let line = self.line_at(start);
                self.failure =
                    Some(format!("line {line}: input: expected at most 16 MiB, found more"));
                self.check()?;
            }
            if end < self.rest().len() {
                break;
            }
        }
        Ok(end)
    }

    #[cold]
    fn refill(&mut self) -> Result<()> {
        self.drop_read_bytes();
        if let Err(cause) = self.add_block() {
            self.failure = Some(format!("cannot read the input: {cause}"));
        }
        self.check()
    }

    /// The last of them stays, as a `\r` tells whether the `\n` after it is a line end of its own.
    fn drop_read_bytes(&mut self) {
        self.dropped_lines += count_line_ends(&self.bytes[..self.position]);
        self.dropped_bytes += self.position - 1;
        self.bytes.drain(..self.position - 1);
        self.position = 1;
    }

    fn add_block(&mut self) -> io::Result<()> {
        let start = self.bytes.len();
        self.bytes.extend_from_slice(self.input.fill_buf()?);
        self.input.consume(self.bytes.len() - start);
        self.has_ended = self.bytes.len() == start;

        // Only broken text can reach this limit, and it is then refused as one endless token.
        let limit = self.bytes.len() + MAX_RUN_BYTES;
        while !self.has_ended && ends_inside_character(&self.bytes) && self.bytes.len() <= limit {
            match self.input.by_ref().bytes().next() {
                Some(byte) => self.bytes.push(byte?),
                None => self.has_ended = true,
            }
        }

        if saved::needs_repair(&self.bytes[start..], !self.has_started) {
            let block = self.bytes.split_off(start);
            self.bytes.extend(saved::repair(block, !self.has_started, &mut self.input)?);
        }
        self.has_started = true;
        Ok(())
    }
}

/// In UTF-8, a character's first byte says how many follow: 0xc0 one, 0xe0 two and 0xf0 three.
fn ends_inside_character(bytes: &[u8]) -> bool {
    matches!(bytes, [.., 0xc0..=0xff] | [.., 0xe0..=0xff, 0x80..=0xbf])
        || matches!(bytes, [.., 0xf0..=0xff, 0x80..=0xbf, 0x80..=0xbf])
}

/// Counts each `\r`, `\n` and `\r\n` after the first byte.
fn count_line_ends(bytes: &[u8]) -> usize {
    let mut count = 0;
    // A sum that fits in one byte is one that the compiler works out 16 bytes at a time.
    for (previous, current) in bytes.chunks(128).zip(bytes[1..].chunks(128)) {
        let ends = previous.iter().zip(current).map(|(&previous, &byte)| {
            u8::from((byte == b'\r') | ((byte == b'\n') & (previous != b'\r')))
        });
        count += usize::from(ends.sum::<u8>());
    }
    count
}
