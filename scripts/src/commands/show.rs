//! `cargo show`: draws the reference's run on one input.

use super::cli::Call;
use super::lab_launch::hand_over;
use crate::error::{Error, Result};
use crate::files::read_start;
use crate::lab::{Input, Screen};
use crate::runner::{decode, find_cases, Run, Site};
use crate::submission::rust::{gather, Build, AS_ON_THE_JUDGE};
use crate::terminal::{escape, note};
use crate::workspace::{Problem, Workspace};
use std::ffi::OsStr;
use std::path::PathBuf;

/// The limit on an input for a reference, which holds all of it in memory.
pub const MAX_INPUT_BYTES: u64 = 32 << 20;

pub fn run(call: &Call) -> Result<()> {
    let workspace = Workspace::for_command()?;
    hand_over(&workspace, &workspace.problem(&call.operands[0])?)
}

pub fn run_in_lab<I: Input>(call: &Call) -> Result<()> {
    let workspace = Workspace::for_command()?;
    let problem = workspace.problem(&call.operands[0])?;
    let path = input_file(&problem, &call.operands[1])?;
    let bytes = read_start(&path, MAX_INPUT_BYTES + 1)?;
    if bytes.len() as u64 > MAX_INPUT_BYTES {
        return Err(format!("the input has over {} MiB", MAX_INPUT_BYTES >> 20).into());
    }
    let mut bytes = decode(bytes);
    if problem.rules.site == Site::Programmers {
        bytes = problem.rules.parted(&bytes).unwrap_or(bytes);
    }

    let solution = gather(&problem)
        .and_then(|code| Build::kept(&workspace, &problem, &code, AS_ON_THE_JUDGE)?.submission());
    if let Ok(solution) = &solution {
        let (run, _) = solution.program.run(&bytes, problem.limits)?;
        pass_on_complaint(&run)?;
    }
    let input =
        I::read(bytes).ok_or(Error::Failed("the reference cannot read this input".into()))?;
    if solution.is_err() && !input.is_legal() {
        let cause = "this input breaks the statement; drawing it needs a solution that compiles";
        return Err(Error::Failed(cause.into()));
    }
    let mut screen = Screen::new();
    let answer = input.draw(&mut screen);
    screen.finish(&answer);
    Ok(())
}

/// Shows the solution's own warning or error about the input.
fn pass_on_complaint(run: &Run) -> Result<()> {
    let message = escape(run.stderr.lines().last().unwrap_or_default());
    if message.starts_with("warning: ") {
        note(&message);
    }
    match message.strip_prefix("error: ") {
        Some(cause) if run.end.exit_code() == Some(1) => Err(Error::Failed(cause.into())),
        _ => Ok(()),
    }
}

fn input_file(problem: &Problem, name: &OsStr) -> Result<PathBuf> {
    let mut with_extension = name.to_owned();
    with_extension.push(".in");
    let places = [name.into(), problem.testdata.join(with_extension), problem.testdata.join(name)];
    if let Some(path) = places.into_iter().find(|path: &PathBuf| path.exists() && !path.is_dir()) {
        return Ok(path);
    }
    let cases = find_cases(&problem.testdata)?;
    if let Some(case) = cases.iter().find(|case| case.is_called(name)) {
        return Ok(case.input_file.clone());
    }
    let cases: Vec<String> = cases.into_iter().map(|case| case.name).collect();
    Err(Error::WrongCall(format!("{name:?} is neither a file nor one of: {}", cases.join(", "))))
}
