//! `cargo stress`: finds an input on which a program fails. The inputs come from the crate's lab,
//! or from two programs of the user's.

mod hunt;
mod neighbours;
mod tally;
pub mod with_lab;
mod with_programs;

use super::cli::Call;
use super::lab_launch::{hand_over, has_lab};
use super::trial::{is_source_file, Trial};
use crate::error::{cannot, Error, Result};
use crate::terminal::short_path;
use std::path::{Path, PathBuf};

pub fn run(call: &Call) -> Result<()> {
    let trial = Trial::of(call)?;
    match (call.option("--gen"), call.option("--brute")) {
        (Some(generator), Some(brute_force)) => {
            with_programs::run(&trial, generator.as_ref(), brute_force.as_ref())
        }
        (None, None) => run_without_options(&trial),
        _ => Err(Error::WrongCall("--gen FILE and --brute FILE go together".into())),
    }
}

fn run_without_options(trial: &Trial) -> Result<()> {
    if !has_lab(&trial.problem) {
        let folder = trial.problem.package.folder();
        if let (Some(generator), Some(brute_force)) =
            (find_source(folder, "gen")?, find_source(folder, "brute")?)
        {
            return with_programs::run(trial, &generator, &brute_force);
        }
    }
    hand_over(&trial.workspace, &trial.problem)
}

/// The folder's one source file that has this name, in any language.
fn find_source(folder: &Path, stem: &str) -> Result<Option<PathBuf>> {
    let mut found = Vec::new();
    for entry in folder.read_dir().map_err(cannot("read", folder))?.flatten() {
        let path = entry.path();
        let has_stem = path.file_stem().is_some_and(|it| it.eq_ignore_ascii_case(stem));
        if has_stem && is_source_file(&path) {
            found.push(short_path(&path));
        }
    }
    if found.len() > 1 {
        let files = found.join(" and ");
        return Err(Error::WrongCall(format!("there are {files}; choose with --gen and --brute")));
    }
    Ok(found.pop().map(PathBuf::from))
}
