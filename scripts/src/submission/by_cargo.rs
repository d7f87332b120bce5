//! A crate's solution as Cargo builds it. That is quicker than its submission, since the library
//! stays built.

use super::rust::gather_and_warn;
use crate::error::Result;
use crate::runner::Program;
use crate::workspace::cargo::built_executable;
use crate::workspace::{Problem, Workspace};
use std::process::Stdio;

/// These replace the user's flags, and override the profile and lints: a judge knows none of them.
const JUDGE_FLAGS: [&str; 4] =
    ["-Copt-level=3", "-Cdebug-assertions=off", "-Coverflow-checks=off", "-Aunsafe_code"];

/// Shows the warnings of the inliner, and what the compiler says.
pub fn build(workspace: &Workspace, problem: &Problem) -> Result<Program> {
    gather_and_warn(problem)?;
    build_copy(workspace, problem, Stdio::inherit())
}

/// The same, if it compiles. It prints nothing.
pub fn build_quietly(workspace: &Workspace, problem: &Problem) -> Option<Program> {
    build_copy(workspace, problem, Stdio::null()).ok()
}

fn build_copy(workspace: &Workspace, problem: &Problem, messages: Stdio) -> Result<Program> {
    // With other flags in the same folder, Cargo would build the library again each time.
    let mut cargo = problem.package.build_command(&problem.workspace.target().join("judge"));
    cargo.args(["--release", "--bin", &problem.program_name]).stderr(messages);
    cargo.env("CARGO_ENCODED_RUSTFLAGS", JUDGE_FLAGS.join("\x1f"));
    let executable = built_executable(&mut cargo, &problem.program_name)?;
    // A later build must not change a program that is being run.
    Program::copy_of(&executable, workspace.scratch()?)
}
