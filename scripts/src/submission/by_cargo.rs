//! A crate's solution as Cargo builds it. That is quicker than its submission, since the library
//! stays built.

use super::rust::gather_and_warn;
use crate::error::Result;
use crate::runner::Program;
use crate::workspace::cargo::built_executable;
use crate::workspace::{Problem, Workspace};
use std::process::Stdio;

/// One way to build. Each has its own folder in `target`: with other flags in the same folder,
/// Cargo would build the library again each time.
struct Style {
    folder: &'static str,
    flags: &'static [&'static str],
}

/// These replace the user's flags, and override the profile and lints: a judge knows none of them.
const SHARED_FLAGS: [&str; 3] = ["-Copt-level=3", "-Cdebug-assertions=off", "-Aunsafe_code"];

const AS_ON_THE_JUDGE: Style = Style { folder: "judge", flags: &["-Coverflow-checks=off"] };
const CHECKED: Style = Style {
    folder: "overflow",
    flags: &["-Coverflow-checks=on", "-Cdebuginfo=line-tables-only", "-Cstrip=none"],
};

/// Shows the warnings of the inliner, and what the compiler says.
pub fn build(workspace: &Workspace, problem: &Problem) -> Result<Program> {
    gather_and_warn(problem)?;
    build_copy(workspace, problem, AS_ON_THE_JUDGE, Stdio::inherit())
}

/// The same, if it compiles. It prints nothing.
pub fn build_quietly(workspace: &Workspace, problem: &Problem) -> Option<Program> {
    build_copy(workspace, problem, AS_ON_THE_JUDGE, Stdio::null()).ok()
}

/// As `build_quietly`, but the program panics on an overflow, and its backtrace has line numbers.
pub fn build_with_overflow_checks(workspace: &Workspace, problem: &Problem) -> Option<Program> {
    build_copy(workspace, problem, CHECKED, Stdio::null()).ok()
}

fn build_copy(
    workspace: &Workspace,
    problem: &Problem,
    style: Style,
    messages: Stdio,
) -> Result<Program> {
    let mut cargo = problem.package.build_command(&problem.workspace.target().join(style.folder));
    cargo.args(["--release", "--bin", &problem.program_name]).stderr(messages);
    cargo.env("CARGO_ENCODED_RUSTFLAGS", [&SHARED_FLAGS, style.flags].concat().join("\x1f"));
    let executable = built_executable(&mut cargo, &problem.program_name)?;
    // A later build must not change a program that is being run.
    Program::copy_of(&executable, workspace.scratch()?)
}
