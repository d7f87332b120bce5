//! Reads a file one token at a time, across its lines.

use super::lines::Lines;
use std::borrow::Cow;
use std::io;

pub struct Tokens {
    lines: Lines,
    /// A byte of the current line: in the current token, or just after it.
    place: usize,
}

impl Tokens {
    pub fn of(lines: Lines) -> Self {
        Tokens::at(lines, 0)
    }

    pub fn at(lines: Lines, place: usize) -> Self {
        Tokens { lines, place }
    }

    /// Moves to the next token. False at the end of the file.
    pub fn advance(&mut self) -> io::Result<bool> {
        self.place = self.end();
        loop {
            let rest = &self.lines.current[self.place..];
            if let Some(blanks) = rest.iter().position(|byte| !byte.is_ascii_whitespace()) {
                self.place += blanks;
                return Ok(true);
            }
            self.place = 0;
            if !self.lines.advance()? {
                return Ok(false);
            }
        }
    }

    /// Empty before the first token and after the last.
    pub fn current(&self) -> &[u8] {
        let before = self.lines.current[..self.place].iter().rev();
        let start = self.place - before.take_while(|byte| !byte.is_ascii_whitespace()).count();
        &self.lines.current[start..self.end()]
    }

    pub fn text(&self) -> Cow<'_, str> {
        String::from_utf8_lossy(self.current())
    }

    pub fn excerpt(self, title: &str) -> io::Result<String> {
        self.lines.excerpt(title, self.place)
    }

    fn end(&self) -> usize {
        let rest = self.lines.current[self.place..].iter();
        self.place + rest.take_while(|byte| !byte.is_ascii_whitespace()).count()
    }
}
