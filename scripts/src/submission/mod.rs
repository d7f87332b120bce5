//! Builds what a user submits, the way a judge would: one file, alone in a folder.

mod javascript;
mod scratch;

use crate::error::Result;
use crate::inliner;
use crate::runner::Program;
use crate::terminal::note;
use crate::workspace::{Problem, Workspace};
use scratch::Scratch;
use std::ffi::OsString;
use std::process::Command;

/// Believed to be Baekjoon's. Programmers publishes none.
const MAX_SOURCE_BYTES: usize = 524_288;

pub struct Submission {
    pub text: String,
    /// Runs the submission on standard input, for as long as this value lives.
    pub program: Program,
    _scratch: Scratch,
}

impl Submission {
    pub fn rust(workspace: &Workspace, problem: &Problem) -> Result<Self> {
        let bundle =
            inliner::inline(problem, "").map_err(|cause| format!("cannot inline: {cause}"))?;
        for warning in &bundle.warnings {
            note(format_args!("warning: {warning}"));
        }
        Self::compile(workspace, bundle.text, &problem.edition, &mut rustc())
    }

    /// Builds any Rust file with Baekjoon's command.
    pub fn compile(
        workspace: &Workspace,
        text: String,
        edition: &str,
        rustc: &mut Command,
    ) -> Result<Self> {
        check_size(&text, "Main.rs")?;
        let scratch = Scratch::new(workspace)?;
        let binary = scratch.0.join("Main").with_extension(std::env::consts::EXE_EXTENSION);
        scratch.compile(&text, edition, &binary, rustc.arg("-O"))?;
        Ok(Submission { text, program: Program::new(binary, &[]), _scratch: scratch })
    }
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

/// The compiler that `RUSTC` names, or the usual one.
pub fn rustc() -> Command {
    Command::new(
        std::env::var_os("RUSTC").filter(|name| !name.is_empty()).unwrap_or("rustc".into()),
    )
}
