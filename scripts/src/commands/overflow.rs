//! Looks for an integer overflow behind a failure, as a judge's build hides one.

use crate::error::Result;
use crate::runner::{Case, Judge, Limits, Ruling, Verdict};
use crate::submission::rust::{Build, WITH_OVERFLOW_CHECKS};
use crate::terminal::{escape, progress, say, short_path};
use crate::workspace::{Problem, Workspace};
use std::path::PathBuf;

/// An input's file, and the ruling on it.
pub type Failure = (PathBuf, Ruling);

/// For failures of the crate's own solution. This is a hint, so a step that fails ends it quietly.
pub fn mention(workspace: &Workspace, problem: &Problem, limits: Limits, failures: &[Failure]) {
    if failures.is_empty() {
        return;
    }
    progress("looking for an integer overflow");
    let judge = judge_with_checks(workspace, problem, limits);
    // Each slow input may cost the whole time limit again, so one must do.
    let (slow, quick): (Vec<_>, _) =
        failures.iter().partition(|(_, ruling)| ruling.verdict == Verdict::TimeLimit);
    let mut suspects = quick.into_iter().chain(slow.into_iter().take(1));
    let hint = judge.ok().and_then(|judge| suspects.find_map(|failure| hint(&judge, failure)));
    progress("");
    if let Some(hint) = hint {
        say(hint);
    }
}

fn judge_with_checks(workspace: &Workspace, problem: &Problem, limits: Limits) -> Result<Judge> {
    let mut program =
        Build::of_solution(workspace, problem, WITH_OVERFLOW_CHECKS)?.submission()?.program;
    program.variables.push(("RUST_BACKTRACE", "1".into()));
    Ok(Judge::new(program, &problem.rules, limits))
}

fn hint(judge: &Judge, (input, ruling): &Failure) -> Option<String> {
    let case = Case { name: String::new(), input_file: input.clone(), expected_file: None };
    let stderr = judge.rule_on_case(&case).ok()?.run.stderr;
    let mut panics = stderr.split(" panicked at ").skip(1);
    let overflow = escape(&panics.find_map(|panic| describe(panic, &ruling.run.stderr))?);
    Some(format!(
        "note: on {}, an integer overflows and wraps around. \
         If you did not mean that, look at:\n  {overflow}",
        escape(&short_path(input))
    ))
}

/// The line and the operation, if the panic is an overflow that `shown` does not have already.
/// `panic` starts after `panicked at`.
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

/// `a.rs:12` of `./a.rs:12:5:`.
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
