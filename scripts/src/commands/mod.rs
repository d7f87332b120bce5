//! One module for each Cargo alias. `show` and a plain `stress` run inside a crate's lab.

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
mod node_stack;
mod program;
pub mod show;
pub mod stress;
mod stress_files;

use crate::error::Result;
use cli::{Call, Command};

pub fn run(call: &Call) -> Result<()> {
    match call.command {
        Command::Inline => inline::run(call),
        Command::Judge => judge::run(call),
        Command::NewProblem => new_problem::run(call),
        Command::Stress if call.has("--gen") || call.has("--brute") => stress_files::run(call),
        Command::Stress | Command::Show => hand_over::hand_over(call),
    }
}
