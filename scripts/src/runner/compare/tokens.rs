//! Reads a file one token at a time, across its lines.

use super::lines::Lines;
use std::borrow::Cow;
use std::io;

pub struct Tokens<'a> {
    pub lines: Lines<'a>,
    /// Where in the current line the current token starts and ends.
    pub start: usize,
    end: usize,
}

impl<'a> Tokens<'a> {
    /// The first token will be the one that has this byte of the current line, or else the next.
    pub fn at(lines: Lines<'a>, byte: usize) -> Self {
        let start = token_start(lines.text(), byte);
        Tokens { lines, start, end: start }
    }

    /// Moves to the next token. False at the end of the file.
    pub fn advance(&mut self) -> io::Result<bool> {
        loop {
            let text = self.lines.text();
            self.start = self.end;
            while self.start < text.len() && text[self.start].is_ascii_whitespace() {
                self.start += 1;
            }
            self.end = token_end(text, self.start);
            if self.start < self.end {
                return Ok(true);
            }
            (self.start, self.end) = (0, 0);
            if !self.lines.advance()? {
                return Ok(false);
            }
        }
    }

    /// The current token, which is empty before the first and after the last.
    pub fn current(&self) -> &[u8] {
        &self.lines.line[self.start..self.end]
    }

    pub fn text(&self) -> Cow<'_, str> {
        String::from_utf8_lossy(self.current())
    }
}

/// The token that has this byte, or ends just before it.
pub fn token_around(text: &[u8], byte: usize) -> Cow<'_, str> {
    String::from_utf8_lossy(&text[token_start(text, byte)..token_end(text, byte)])
}

fn token_start(text: &[u8], mut byte: usize) -> usize {
    while byte > 0 && !text[byte - 1].is_ascii_whitespace() {
        byte -= 1;
    }
    byte
}

fn token_end(text: &[u8], mut byte: usize) -> usize {
    while byte < text.len() && !text[byte].is_ascii_whitespace() {
        byte += 1;
    }
    byte
}
