//! The workspace's commands, and what the tests and labs of the problem crates share.
//!
//! A problem crate gets [`lab`], [`testing`] and [`solution!`].

/// What a problem's reference solver, generator and picture plug into.
pub mod lab {
    mod input;
    mod screen;
    pub(crate) mod search;

    pub use crate::commands::lab_launch::main;
    pub use crate::random::Random;
    pub use crate::terminal::Colour;
    pub use input::{Input, Size};
    pub use screen::{Cell, Screen};
}
pub mod testing;

/// For our own `main.rs`.
#[doc(hidden)]
pub use commands::main;

mod commands;
mod error;
mod files;
mod inliner;
mod json;
mod random;
mod runner;
mod submission;
mod system;
mod terminal;
mod workspace;
