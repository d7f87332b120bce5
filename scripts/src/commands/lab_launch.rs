//! A crate's lab is its example `<crate>_lab`. `cargo stress` and `cargo show` build it and hand
//! it their command line. That is how they know a problem that these scripts do not name.

use super::cli::{self, Command};
use super::{show, stress};
use crate::error::{Error, Result};
use crate::lab::Input;
use crate::terminal::{note, say, short_path};
use crate::workspace::{Problem, Workspace};
use std::io::{self, Read};
use std::path::PathBuf;
use std::process::{self, ExitCode};

fn lab_name(problem: &Problem) -> String {
    format!("{}_lab", problem.name.replace('-', "_"))
}

fn lab_folder(problem: &Problem) -> PathBuf {
    problem.package.folder().join("examples").join(lab_name(problem))
}

pub fn has_lab(problem: &Problem) -> bool {
    let folder = lab_folder(problem);
    folder.join("main.rs").is_file() || folder.with_extension("rs").is_file()
}

pub fn hand_over(workspace: &Workspace, problem: &Problem) -> Result<()> {
    if !has_lab(problem) {
        return Err(Error::WrongCall(format!(
            "{0} has no reference and generator yet. To stress it, put two programs of your own, \
             such as gen.py and brute.rs, in its folder, or name them:\n  \
             cargo stress {0} --gen gen.py --brute brute.py\n\
             Shrinking and `cargo show` need a lab. Add {1}, which implements \
             `scripts::lab::Input` and calls `scripts::lab::main`; \
             scripts/src/lab/README.md has one to copy",
            problem.name,
            short_path(&lab_folder(problem).join("main.rs")),
        )));
    }
    let lab = problem.package.build_example(&lab_name(problem), &workspace.target())?;
    let mut command = process::Command::new(&lab);
    command.args(std::env::args_os().skip(1));
    // `exec` replaces our process, so the lab gets every signal that is meant for us.
    #[cfg(unix)]
    let cause = std::os::unix::process::CommandExt::exec(&mut command);
    #[cfg(not(unix))]
    let cause = match command.status() {
        Ok(status) => process::exit(status.code().unwrap_or(1)),
        Err(cause) => cause,
    };
    Err(format!("cannot start {}: {cause}", lab.display()).into())
}

/// The `main` of a lab. Without arguments, it gives the reference's answer to standard input.
pub fn main<I: Input>() -> ExitCode {
    if std::env::args_os().len() > 1 {
        return cli::main(|call| match call.command {
            Command::Stress => stress::with_lab::run::<I>(call),
            Command::Show => show::run_in_lab::<I>(call),
            _ => Err(Error::WrongCall("a lab runs only `stress` and `show`".into())),
        });
    }
    let Some(input) = read_stdin::<I>() else {
        note("error: the reference cannot read this input");
        return ExitCode::FAILURE;
    };
    say(input.answer());
    ExitCode::SUCCESS
}

fn read_stdin<I: Input>() -> Option<I> {
    let mut bytes = Vec::new();
    io::stdin().take(show::MAX_INPUT_BYTES).read_to_end(&mut bytes).ok()?;
    I::read(bytes)
}
