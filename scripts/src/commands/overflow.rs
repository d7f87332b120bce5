//! Finds the integer overflow behind a failure, which a judge's build hides.

use super::cli::Call;
use super::operands::Operands;
use crate::runner::Judge;
use crate::submission::by_cargo;
use crate::terminal::{escape, progress, say, short_path};
use crate::workspace::{Problem, Workspace};
use std::path::Path;

/// Runs the crate's own solution once more, if that is what the call has run. This is only a hint,
/// so a step that fails ends it quietly.
pub fn mention(call: &Call, workspace: &Workspace, problem: &Problem, input: &Path) {
    if Operands::of(call).file.is_some() || !call.program.is_empty() || call.has("--js") {
        return;
    }
    progress("looking for an integer overflow");
    let stderr = stderr_with_checks(call, workspace, problem, input).unwrap_or_default();
    progress("");
    if let Some(overflow) = stderr.split(" panicked at ").skip(1).find_map(describe) {
        let input = escape(&short_path(input));
        say(format_args!("note: on {input}, an integer overflows, which a judge's build hides:"));
        say(format_args!("  {}", escape(&overflow)));
    }
}

fn stderr_with_checks(
    call: &Call,
    workspace: &Workspace,
    problem: &Problem,
    input: &Path,
) -> Option<String> {
    let mut program = by_cargo::build_with_overflow_checks(workspace, problem)?;
    program.variables.push(("RUST_BACKTRACE", "1".into()));
    let limits = call.limits(problem.limits).ok()?;
    let ruling = Judge::new(&program, &problem.rules, limits).rule_on_lone_input(input).ok()?;
    Some(ruling.run.stderr)
}

/// The line and the operation, if the panic is an overflow. `panic` starts after `panicked at`.
fn describe(panic: &str) -> Option<String> {
    let mut lines = panic.lines();
    let first_line = lines.next()?;
    // Before Rust 1.73, the message came first, in quotes.
    let (message, place) = match first_line.strip_prefix('\'') {
        Some(rest) => rest.rsplit_once("', ")?,
        None => (lines.next()?, first_line),
    };
    if !message.starts_with("attempt to ") || !message.ends_with(" with overflow") {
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
        let overflow = describe("'attempt to add with overflow', a/src/main.rs:12:5\nnote: ...");
        assert_eq!(overflow.unwrap(), "a/src/main.rs:12: attempt to add with overflow");
        assert_eq!(describe("'attempt to divide by zero', a/src/main.rs:12:5"), None);
    }
}
