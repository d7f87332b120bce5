//! A crate's lab is its example `<crate>_lab`. `cargo stress` and `cargo show` build it and hand
//! it their command line. That is how they know a problem that these scripts do not name.

use crate::commands::cli::Call;
use crate::commands::operands::Operands;
use crate::error::{Error, Result};
use crate::terminal::short_path;
use crate::workspace::{Problem, Workspace};
use std::path::PathBuf;
use std::process;

/// Lets the lab of the call's crate carry out the call.
pub fn hand_over(call: &Call) -> Result<()> {
    let workspace = Workspace::for_command()?;
    let lab = build(&workspace, &Operands::of(call).problem(&workspace)?, false)?;
    let mut command = process::Command::new(&lab);
    command.args(std::env::args_os().skip(1));
    // As one process, the lab gets every signal that is meant for us.
    #[cfg(unix)]
    let cause = std::os::unix::process::CommandExt::exec(&mut command);
    #[cfg(not(unix))]
    let cause = match command.status() {
        Ok(status) => process::exit(status.code().unwrap_or(1)),
        Err(cause) => cause,
    };
    Err(format!("cannot start {}: {cause}", lab.display()).into())
}

/// Returns the lab's executable.
pub fn build(workspace: &Workspace, problem: &Problem, is_release: bool) -> Result<PathBuf> {
    let name = format!("{}_lab", problem.name.replace('-', "_"));
    let source = problem.package.folder().join("examples").join(&name);
    if !source.join("main.rs").is_file() && !source.with_extension("rs").is_file() {
        return Err(Error::WrongCall(format!(
            "{0} has no reference and generator yet. To stress it with two programs of your own:\n  \
             cargo stress {0} --gen gen.py --brute brute.py\n\
             Shrinking and `cargo show` need a lab. Add {1}, which implements \
             `scripts::lab::Input` and calls `scripts::lab::main`; \
             scripts/src/lab/README.md has one to copy",
            problem.name,
            short_path(&source.join("main.rs")),
        )));
    }
    let profile = if is_release { "release" } else { "dev" };
    problem.package.build_example(&name, profile, &workspace.target())
}
