//! One module for each Cargo alias. `stress` and `show` run inside a crate's lab.

pub(crate) mod cli;
mod clipboard;
mod destination;
mod examinee;
pub mod inline;
pub mod judge;
pub(crate) mod launch;
pub mod new_problem;
pub mod show;
pub mod stress;
