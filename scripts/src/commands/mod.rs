//! One module for each Cargo alias. `stress` and `show` run inside a crate's lab.

pub(crate) mod cli;
mod clipboard;
mod destination;
mod forms;
pub(crate) mod hand_over;
mod hunt;
pub mod inline;
mod inline_checks;
pub mod judge;
pub(crate) mod lab_main;
pub mod new_problem;
mod program;
pub mod show;
pub mod stress;
