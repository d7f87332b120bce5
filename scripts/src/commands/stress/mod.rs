//! `cargo stress`: finds an input on which a program fails. The inputs come from the crate's lab,
//! or from two programs of the user's.

mod hunt;
mod neighbours;
mod with_lab;
pub(super) mod with_programs;

pub use crate::lab::search::{search, shrink, Counterexample};
pub use with_lab::run;
