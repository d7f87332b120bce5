//! The workspace's commands, and what the tests and labs of the problem crates share.
//!
//! A problem crate needs [`lab`], [`testing`] and [`solution!`]. The hidden modules are public
//! because they were released that way, and each of their paths must keep working.

/// What a problem's reference solver, generator and picture plug into.
pub mod lab {
    mod input;
    mod random;
    mod screen;
    pub(crate) mod search;

    #[doc(hidden)]
    pub use crate::commands::lab_launch::hand_over::{build, hand_over};
    pub use crate::commands::lab_launch::lab_main::main;
    pub use crate::terminal::Colour;
    pub use input::{Input, Size};
    pub use random::Random;
    pub use screen::{Cell, Screen};
}
pub mod testing;

#[doc(hidden)]
pub mod cli {
    pub use crate::commands::cli::{main, Call, Command};
    pub use crate::error::{cannot, Error, Result};
}
#[doc(hidden)]
pub mod commands;
#[doc(hidden)]
pub mod inliner;
#[doc(hidden)]
pub mod runner;
#[doc(hidden)]
pub mod submission;
#[doc(hidden)]
pub mod workspace;

mod error;
mod files;
mod json;
mod released;
mod system;
mod terminal;
