//! Looks for the cause of a failure of the crate's own solution. If a step of that search fails,
//! there is no hint and no error.

use super::overflow::{first_overflow, run_on, OwnSolution};
use crate::runner::{Judge, Ruling, Verdict};
use crate::submission::javascript::NARROW_USIZE;
use crate::terminal::{escape, progress, short_path};
use std::path::PathBuf;

const OVERFLOW_THROWS: &str = "An overflow throws there, though the native build lets it wrap \
    around. Use a wider type, or a method such as `wrapping_mul`";
const OTHER_ORDER: &str =
    "a `HashMap` or `HashSet` has another order there: let no answer depend on that order";
const EXIT_THROWS: &str = "`process::exit` throws there: return the answer";

/// An input's file, and the ruling on it.
pub type Failure = (PathBuf, Ruling);

/// The note for inputs that the native build has passed and `solution.js` has failed.
pub fn only_in_javascript(solution: &OwnSolution, failures: &[Failure]) -> String {
    let note = "note: the Rust passes natively, and fails only as solution.js";
    let is_unexplained = |ruling: &Ruling| {
        !ruling.names_cause
            && matches!(ruling.verdict, Verdict::WrongAnswer | Verdict::RuntimeError)
    };
    let Some(failure) = failures.iter().find(|(_, ruling)| is_unexplained(ruling)) else {
        return note.into();
    };
    match cause_of_overflow(solution, failure) {
        Some(cause) => format!("{note}. {cause}"),
        None => format!(
            "{note}. The failure does not show why, so check what differs:\n  \
             - {NARROW_USIZE}\n  - {OTHER_ORDER}\n  - {EXIT_THROWS}"
        ),
    }
}

/// An overflow's panic names no type. But natively, only an overflow of `usize` goes away.
fn cause_of_overflow(solution: &OwnSolution, (input, ruling): &Failure) -> Option<&'static str> {
    first_overflow(&ruling.run.stderr, "")?;
    let native = run_on(&solution.judge_with_checks().ok()?, input).ok()?;
    if first_overflow(&native.run.stderr, "").is_some() {
        return Some(OVERFLOW_THROWS);
    }
    if native.verdict.is_failure() {
        return None;
    }
    Some(NARROW_USIZE)
}

/// Runs the failed inputs again with overflow checks, as a judge's build hides an overflow.
pub fn overflow(solution: &OwnSolution, failures: &[Failure]) -> Option<String> {
    let unexplained = failures.iter().filter(|(_, ruling)| !ruling.names_cause);
    // Each slow input may cost the whole time limit again, so only the first is run.
    let (slow, quick): (Vec<_>, _) =
        unexplained.partition(|(_, ruling)| ruling.verdict == Verdict::TimeLimit);
    progress("looking for an integer overflow");
    let judge = solution.judge_with_checks();
    let mut suspects = quick.into_iter().chain(slow.into_iter().take(1));
    let hint = judge.ok().and_then(|judge| suspects.find_map(|failure| hint(&judge, failure)));
    progress("");
    hint
}

fn hint(judge: &Judge, (input, ruling): &Failure) -> Option<String> {
    let stderr = run_on(judge, input).ok()?.run.stderr;
    let overflow = escape(&first_overflow(&stderr, &ruling.run.stderr)?);
    Some(format!(
        "note: on {}, an integer overflows and wraps around. \
         If you did not mean that, look at:\n  {overflow}",
        escape(&short_path(input))
    ))
}
