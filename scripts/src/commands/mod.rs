//! The commands. Each of `inline`, `judge`, `new_problem`, `show` and `stress` is one Cargo alias.
//! The others are shared: `cli` reads the command line, `operands` and `program` give what `judge`
//! and `stress` run, `overflow` looks for a cause of its failure, and `lab_launch` starts a lab.

pub(crate) mod cli;
pub mod inline;
pub mod judge;
pub(crate) mod lab_launch;
pub mod new_problem;
mod operands;
mod overflow;
mod program;
pub mod show;
pub mod stress;

use crate::error::Result;
use cli::{Call, Command};

pub fn run(call: &Call) -> Result<()> {
    match call.command {
        Command::Inline => inline::run(call),
        Command::Judge => judge::run(call),
        Command::NewProblem => new_problem::run(call),
        Command::Stress if call.has("--gen") || call.has("--brute") => {
            stress::with_programs::run(call)
        }
        Command::Stress | Command::Show => lab_launch::hand_over::hand_over(call),
    }
}
