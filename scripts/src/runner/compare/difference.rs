//! Explains the place at which two texts differ.

use super::lines::{EndBlanks, Lines};
use super::numbers::{is_near_miss, TOLERANCE_HINT};
use super::tokens::token_around;
use std::io;

const PADDING_ADVICE: &str = "\n  remove those spaces, unless the page's sample has them too; \
    then restore them in the .out, as some tools strip them, or print them in your brute force";

/// A byte of the current line.
pub struct Place<'a> {
    pub lines: Lines<'a>,
    pub byte: usize,
}

pub struct Difference<'a> {
    pub expected: Place<'a>,
    pub actual: Place<'a>,
}

impl Difference<'_> {
    pub fn explain_as_tokens(self) -> io::Result<String> {
        let expected = token_around(self.expected.lines.text(), self.expected.byte);
        let actual = token_around(self.actual.lines.text(), self.actual.byte);
        let is_near = expected != actual && is_near_miss(&expected, &actual);
        let hint = if is_near { TOLERANCE_HINT } else { "" };
        Ok(self.excerpts(EndBlanks::Dropped)? + hint)
    }

    pub fn explain_as_blanks(self) -> io::Result<String> {
        Ok(format!("  only the blanks differ\n{}", self.excerpts(EndBlanks::Quoted)?))
    }

    /// For lines that differ only in the spaces at their end.
    pub fn explain_as_padding(self) -> io::Result<String> {
        let (expected, actual) = (self.expected.lines.end_spaces(), self.actual.lines.end_spaces());
        let direction = if actual > expected { "many" } else { "few" };
        let hint = if expected == 0 { PADDING_ADVICE } else { "" };
        Ok(format!(
            "  only the blanks differ: a line ends in {} spaces too {direction}; \
             Baekjoon forgives one, and else says 출력 형식이 잘못되었습니다\n{}{hint}",
            actual.abs_diff(expected),
            self.excerpts(EndBlanks::Quoted)?
        ))
    }

    fn excerpts(self, blanks: EndBlanks) -> io::Result<String> {
        let expected = self.expected.lines.excerpt("expected", self.expected.byte, blanks)?;
        let actual = self.actual.lines.excerpt("actual", self.actual.byte, blanks)?;
        Ok(format!("{expected}\n{actual}"))
    }
}
