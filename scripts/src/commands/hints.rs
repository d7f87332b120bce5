//! What may be behind a failure of the crate's own solution. These are hints, so a step that fails
//! ends the search quietly.

use crate::error::Result;
use crate::runner::{Case, Judge, Limits, Ruling, Verdict};
use crate::submission::rust::{Build, WITH_OVERFLOW_CHECKS};
use crate::terminal::{escape, progress, short_path};
use crate::workspace::{Problem, Workspace};
use std::path::{Path, PathBuf};

const NARROW_USIZE: &str = ". `usize` has 32 bits there: keep large values in `u64` or `i64`";
const OVERFLOW_THROWS: &str =
    ", which throws on an overflow that the native build lets wrap around. \
    Use a wider type, or a method such as `wrapping_mul`";

/// An input's file, and the ruling on it.
pub type Failure = (PathBuf, Ruling);

/// For failures of `solution.js` on inputs that the native build has passed.
pub fn only_in_javascript(
    workspace: &Workspace,
    problem: &Problem,
    limits: Limits,
    failures: &[Failure],
) -> String {
    let note = "note: the Rust passes natively, and fails only as solution.js";
    let is_unexplained = |ruling: &Ruling| {
        !ruling.blames_node
            && matches!(ruling.verdict, Verdict::WrongAnswer | Verdict::RuntimeError)
    };
    let Some((input, ruling)) = failures.iter().find(|(_, ruling)| is_unexplained(ruling)) else {
        return note.into();
    };
    // The panic does not name its type. One that is no `usize` overflows natively too.
    let overflows_natively = ruling.run.stderr.contains(" with overflow")
        && judge_with_checks(workspace, problem, limits)
            .is_ok_and(|judge| overflow_on(&judge, input, "").is_some());
    let cause = if overflows_natively { OVERFLOW_THROWS } else { NARROW_USIZE };
    format!("{note}{cause}")
}

/// For native failures, as a judge's build hides an overflow.
pub fn overflow(
    workspace: &Workspace,
    problem: &Problem,
    limits: Limits,
    failures: &[Failure],
) -> Option<String> {
    progress("looking for an integer overflow");
    let judge = judge_with_checks(workspace, problem, limits);
    // Each slow input may cost the whole time limit again, so one must do.
    let (slow, quick): (Vec<_>, _) =
        failures.iter().partition(|(_, ruling)| ruling.verdict == Verdict::TimeLimit);
    let mut suspects = quick.into_iter().chain(slow.into_iter().take(1));
    let hint = judge.ok().and_then(|judge| suspects.find_map(|failure| hint(&judge, failure)));
    progress("");
    hint
}

fn judge_with_checks(workspace: &Workspace, problem: &Problem, limits: Limits) -> Result<Judge> {
    let mut program =
        Build::of_solution(workspace, problem, WITH_OVERFLOW_CHECKS)?.submission()?.program;
    program.variables.push(("RUST_BACKTRACE", "1".into()));
    Ok(Judge::new(program, &problem.rules, limits))
}

fn hint(judge: &Judge, (input, ruling): &Failure) -> Option<String> {
    let overflow = escape(&overflow_on(judge, input, &ruling.run.stderr)?);
    Some(format!(
        "note: on {}, an integer overflows and wraps around. \
         If you did not mean that, look at:\n  {overflow}",
        escape(&short_path(input))
    ))
}

fn overflow_on(judge: &Judge, input: &Path, shown: &str) -> Option<String> {
    let case = Case { name: String::new(), input_file: input.into(), expected_file: None };
    let stderr = judge.rule_on_case(&case).ok()?.run.stderr;
    stderr.split(" panicked at ").skip(1).find_map(|panic| describe(panic, shown))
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
