//! Looks for the cause of a failure of the crate's own solution. If a step of that search fails,
//! there is no hint and no error.

use crate::error::Result;
use crate::inliner::Code;
use crate::runner::{Answer, Case, Judge, Limits, Ruling, Verdict};
use crate::submission::javascript::NARROW_USIZE;
use crate::submission::rust::{Build, WITH_OVERFLOW_CHECKS};
use crate::terminal::{escape, progress, short_path};
use crate::workspace::{Problem, Workspace};
use std::path::{Path, PathBuf};

const OVERFLOW_THROWS: &str = "An overflow throws there, though the native build lets it wrap \
    around. Use a wider type, or a method such as `wrapping_mul`";
const OTHER_ORDER: &str =
    "a `HashMap` or `HashSet` has another order there: let no answer depend on that order";
const EXIT_THROWS: &str = "`process::exit` throws there: return the answer";

/// An input's file, and the ruling on it.
pub type Failure = (PathBuf, Ruling);

pub struct Hints<'a> {
    pub workspace: &'a Workspace,
    pub problem: &'a Problem,
    pub code: &'a Code,
    pub limits: Limits,
}

impl Hints<'_> {
    /// The note for inputs that the native build has passed and `solution.js` has failed.
    pub fn only_in_javascript(&self, failures: &[Failure]) -> String {
        let note = "note: the Rust passes natively, and fails only as solution.js";
        let is_unexplained = |ruling: &Ruling| {
            !ruling.blames_node
                && matches!(ruling.verdict, Verdict::WrongAnswer | Verdict::RuntimeError)
        };
        let Some(failure) = failures.iter().find(|(_, ruling)| is_unexplained(ruling)) else {
            return note.into();
        };
        match self.cause_of_overflow(failure) {
            Some(cause) => format!("{note}. {cause}"),
            None => format!(
                "{note}. The failure does not show why, so check what differs:\n  \
                 - {NARROW_USIZE}\n  - {OTHER_ORDER}\n  - {EXIT_THROWS}"
            ),
        }
    }

    /// An overflow's panic names no type. But natively, only an overflow of `usize` goes away.
    fn cause_of_overflow(&self, (input, ruling): &Failure) -> Option<&'static str> {
        first_overflow(&ruling.run.stderr, "")?;
        let native = run_on(&self.judge_with_checks().ok()?, input)?;
        if first_overflow(&native.run.stderr, "").is_some() {
            return Some(OVERFLOW_THROWS);
        }
        if native.verdict.is_failure() {
            return None;
        }
        Some(NARROW_USIZE)
    }

    /// Runs the failed inputs again with overflow checks, as a judge's build hides an overflow.
    pub fn overflow(&self, failures: &[Failure]) -> Option<String> {
        progress("looking for an integer overflow");
        let judge = self.judge_with_checks();
        // Each slow input may cost the whole time limit again, so only the first is run.
        let (slow, quick): (Vec<_>, _) =
            failures.iter().partition(|(_, ruling)| ruling.verdict == Verdict::TimeLimit);
        let mut suspects = quick.into_iter().chain(slow.into_iter().take(1));
        let hint = judge.ok().and_then(|judge| suspects.find_map(|failure| hint(&judge, failure)));
        progress("");
        hint
    }

    fn judge_with_checks(&self) -> Result<Judge> {
        let build = Build::kept(self.workspace, self.problem, self.code, WITH_OVERFLOW_CHECKS)?;
        let mut program = build.submission()?.program;
        program.variables.push(("RUST_BACKTRACE", "1".into()));
        Ok(Judge::new(program, &self.problem.rules, self.limits))
    }
}

fn hint(judge: &Judge, (input, ruling): &Failure) -> Option<String> {
    let stderr = run_on(judge, input)?.run.stderr;
    let overflow = escape(&first_overflow(&stderr, &ruling.run.stderr)?);
    Some(format!(
        "note: on {}, an integer overflows and wraps around. \
         If you did not mean that, look at:\n  {overflow}",
        escape(&short_path(input))
    ))
}

fn run_on(judge: &Judge, input: &Path) -> Option<Ruling> {
    let case = Case { name: String::new(), input_file: input.into(), answer: Answer::Missing };
    judge.rule_on_case(&case).ok()
}

fn first_overflow(stderr: &str, shown: &str) -> Option<String> {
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
