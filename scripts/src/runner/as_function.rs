//! Runs a whole program for Programmers as its `solution.js` would run: only the value that it
//! returns to `common::run` is its answer.

use super::program::{RunFiles, TimedRun};
use super::{Limits, Program};
use crate::error::{cannot, Result};
use std::fs;
use std::path::Path;

/// `common::run` prints this variable's value just before the answer.
const MARK_VARIABLE: &str = "COMMON_ANSWER_MARK";
const MARK: &str = "\x1e[answer]\x1e";

pub(super) fn run(
    solution: &Program,
    input: &Path,
    files: &RunFiles,
    limits: Limits,
    max_output: u64,
) -> Result<TimedRun> {
    let mut program = solution.clone();
    program.variables.push((MARK_VARIABLE, MARK.into()));
    let timed = program.run_on(input, files, limits, max_output)?;
    // A solution that does not use `common::run` prints no mark, and all of its output counts.
    if let Some((printed, answer)) = files.read_output()?.split_once(MARK) {
        fs::write(&files.printed, printed).map_err(cannot("write", &files.printed))?;
        fs::write(&files.output, answer).map_err(cannot("write", &files.output))?;
    }
    Ok(timed)
}
