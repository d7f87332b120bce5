//! The commands. Each of `inline`, `judge`, `new_problem`, `show` and `stress` is one Cargo alias.
//! The others are shared: `cli` reads the command line, `trial` is what `judge` and `stress` run,
//! `second_stage` says whether `solution.js` follows, `largest` checks an input without an answer,
//! `hints` looks for a cause of a failure, `overflow` serves those two, and `lab_launch` starts
//! a lab.

mod cli;
mod hints;
mod inline;
mod judge;
pub mod lab_launch;
mod largest;
mod new_problem;
mod overflow;
mod second_stage;
mod show;
mod stress;
mod trial;

use cli::Command;
use std::process::ExitCode;

pub fn main() -> ExitCode {
    cli::main(|call| match call.command {
        Command::Inline => inline::run(call),
        Command::Judge => judge::run(call),
        Command::NewProblem => new_problem::run(call),
        Command::Show => show::run(call),
        Command::Stress => stress::run(call),
    })
}
