//! Finds an integer overflow, which a judge's build lets wrap around.

use crate::error::Result;
use crate::inliner::Code;
use crate::runner::{Answer, Case, Judge, Limits, Ruling};
use crate::submission::rust::{Build, WITH_OVERFLOW_CHECKS};
use crate::workspace::{Problem, Workspace};
use std::path::Path;

/// The crate's own solution, as the command has read it, and its limits.
pub struct OwnSolution<'a> {
    pub workspace: &'a Workspace,
    pub problem: &'a Problem,
    pub code: &'a Code,
    pub limits: Limits,
}

impl OwnSolution<'_> {
    pub fn judge_with_checks(&self) -> Result<Judge> {
        let build = Build::kept(self.workspace, self.problem, self.code, WITH_OVERFLOW_CHECKS)?;
        let mut program = build.submission()?.program;
        program.variables.push(("RUST_BACKTRACE", "1".into()));
        Ok(Judge::new(program, &self.problem.rules, self.limits))
    }
}

pub fn run_on(judge: &Judge, input: &Path) -> Result<Ruling> {
    let case = Case { name: String::new(), input_file: input.into(), answer: Answer::Missing };
    judge.rule_on_case(&case)
}

pub fn first_overflow(stderr: &str, shown: &str) -> Option<String> {
    stderr.split("panicked at ").skip(1).find_map(|panic| describe(panic, shown))
}

/// Where and what the overflow is. `None` for any other panic, and for one that the stderr in
/// `shown` has already. `panic` is the text after `panicked at`.
fn describe(panic: &str, shown: &str) -> Option<String> {
    let mut lines = panic.lines();
    let first_line = lines.next()?;
    // Before Rust 1.73, the message came first, in quotes.
    let (message, place) = match first_line.strip_prefix('\'') {
        Some(rest) => rest.rsplit_once("', ")?,
        None => (lines.next()?, first_line),
    };
    let is_overflow = message.starts_with("attempt to ") && message.ends_with(" with overflow");
    if !is_overflow || (shown.contains(place) && shown.contains(message)) {
        return None;
    }
    // `sum` and `pow` panic inside the standard library, and only the backtrace has their caller.
    let mut frames = lines.filter_map(|line| line.trim_start().strip_prefix("at "));
    let caller = frames.find(|frame| !is_in_standard_library(frame));
    let place = if is_in_standard_library(place) { caller.unwrap_or(place) } else { place };
    Some(format!("{}: {message}", file_and_line(place)))
}

fn is_in_standard_library(place: &str) -> bool {
    let place = place.replace('\\', "/");
    ["core", "alloc", "std"].iter().any(|name| place.contains(&format!("library/{name}/src/")))
}

/// Shortens `./a.rs:12:5:` to `a.rs:12`.
fn file_and_line(place: &str) -> &str {
    let Some(extension) = place.rfind(".rs:") else { return place };
    let line = extension + ".rs:".len();
    let end = place[line..].find(':').map_or(place.len(), |length| line + length);
    place[..end].trim_start_matches("./")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_older_rusts_panic_is_read_too() {
        let overflow =
            describe("'attempt to add with overflow', a/src/main.rs:12:5\nnote: ...", "");
        assert_eq!(overflow.unwrap(), "a/src/main.rs:12: attempt to add with overflow");
        assert_eq!(describe("'attempt to divide by zero', a/src/main.rs:12:5", ""), None);
    }
}
