//! What a problem implements to get `cargo stress` and `cargo show`.

use super::{Random, Screen};
use std::fmt::Display;

#[derive(Clone, Copy, PartialEq)]
pub enum Size {
    /// Small enough to follow by hand.
    Small,
    Medium,
    /// At the statement's limits.
    Full,
}

/// One input of a problem. `Display` writes it as a program reads it.
pub trait Input: Display + Sized {
    /// Reads a file that the solution accepts.
    fn read(bytes: Vec<u8>) -> Option<Self>;

    /// The reference's answer.
    fn answer(&self) -> String;

    /// An input that is legal by the statement.
    fn generate(random: &mut Random, size: Size) -> Self;

    /// Inputs that are one step simpler, the boldest step first. Illegal ones are skipped.
    fn simpler(&self) -> Vec<Self> {
        Vec::new()
    }

    /// Whether the statement allows this input.
    fn is_legal(&self) -> bool {
        true
    }

    /// Draws the reference's run, and returns its answer.
    fn draw(&self, _screen: &mut Screen) -> String {
        self.answer()
    }
}
