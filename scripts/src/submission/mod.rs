//! From source to a program that runs, built the way a judge would: one file, alone in a folder.

mod javascript;
pub(crate) mod languages;
pub(crate) mod rust;

pub use rust::rustc;

use crate::error::Result;
use crate::files::Scratch;
use crate::runner::Program;
use crate::workspace::{Problem, Workspace};
use std::ffi::OsString;

/// Believed to be Baekjoon's. Programmers publishes none.
const MAX_SOURCE_BYTES: usize = 524_288;

pub struct Submission {
    pub text: String,
    /// Runs the submission on standard input, for as long as this value lives.
    pub program: Program,
    _scratch: Scratch,
}

/// What `judge` and `stress` examine.
pub enum Candidate {
    Own(Submission),
    Given(Program),
}

impl Candidate {
    /// The program that follows `--`, or else the crate's submission.
    pub fn new(workspace: &Workspace, problem: &Problem, words: &[OsString]) -> Result<Self> {
        let candidate = match words.split_first() {
            Some((executable, arguments)) => Candidate::Given(Program::new(executable, arguments)),
            None => Candidate::Own(Submission::rust(workspace, problem)?),
        };
        crate::system::adopt_orphans();
        Ok(candidate)
    }

    pub fn program(&self) -> &Program {
        match self {
            Candidate::Own(submission) => &submission.program,
            Candidate::Given(program) => program,
        }
    }
}

fn check_size(text: &str, name: &str) -> Result<()> {
    match text.len() {
        0..=MAX_SOURCE_BYTES => Ok(()),
        size => {
            Err(format!("{name} has {size} bytes, over the limit of {MAX_SOURCE_BYTES}").into())
        }
    }
}
