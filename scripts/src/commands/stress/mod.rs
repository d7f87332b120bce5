//! `cargo stress`: finds an input on which a program fails. The inputs come from the crate's lab,
//! or from two programs of the user's.

mod hunt;
mod neighbours;
pub mod with_lab;
mod with_programs;

use super::cli::Call;
use super::lab_launch::hand_over;
use super::trial::Trial;
use crate::error::{Error, Result};

pub fn run(call: &Call) -> Result<()> {
    let trial = Trial::of(call)?;
    match (call.option("--gen"), call.option("--brute")) {
        (Some(generator), Some(brute_force)) => {
            with_programs::run(&trial, generator.as_ref(), brute_force.as_ref())
        }
        (None, None) => hand_over(&trial.workspace, &trial.problem),
        _ => Err(Error::WrongCall("--gen FILE and --brute FILE go together".into())),
    }
}
