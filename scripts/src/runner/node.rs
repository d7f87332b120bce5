//! Failures that come from Node: its stack, and its numbers.
//!
//! We give it the large stack that Baekjoon does. Programmers may give it only the usual one.

use super::{is_written_as_float, Case, Judge, Program, Ruling, Verdict};
use crate::error::Result;
use crate::files::read;
use crate::json::Value;
use crate::terminal::{note, say};
use std::ffi::OsString;
use std::path::Path;

/// Runs cases that have passed once more, with the usual stack, and counts those that then fail.
/// Only Node has anything to lose.
pub fn warn_if_too_deep(judge: &Judge, passed: &[Case]) -> Result<usize> {
    if !judge.program.arguments.iter().any(is_stack_option) {
        return Ok(0);
    }
    let mut program = judge.program.clone();
    use_usual_stack(&mut program);
    let usual = Judge::new(program, &judge.rules, judge.limits);
    let mut too_deep = 0;
    for case in passed {
        let verdict = usual.rule_on_case(case)?.verdict;
        if matches!(verdict, Verdict::RuntimeError | Verdict::WrongAnswer) {
            note(format_args!(
                "warning: {} passes only with a larger stack than Node's usual one, so the site \
                 may fail it; write the recursion as a loop",
                case.name
            ));
            too_deep += 1;
        }
    }
    Ok(too_deep)
}

/// What a result line must add for so many cases.
pub fn stack_doubt(too_deep: usize) -> String {
    if too_deep == 0 {
        return String::new();
    }
    format!(", but {too_deep} only with a larger stack than the site may give")
}

pub fn use_usual_stack(program: &mut Program) {
    program.arguments.retain(|argument| !is_stack_option(argument));
}

/// For a failure with the usual stack.
pub fn explain_stack_overflow(failure: &Ruling) {
    if failure.run.stderr.contains("Maximum call stack size exceeded") {
        say("note: this is too deep for Node's usual stack, so the site may fail it too; \
             write the recursion as a loop");
    }
}

fn is_stack_option(argument: &OsString) -> bool {
    argument.to_string_lossy().starts_with("--stack-size=")
}

/// What the failure of a JavaScript `solution` must add, if an argument has reached it rounded.
pub(super) fn rounding_hint(input: &Path) -> Result<String> {
    let arguments = Value::parse_many(&String::from_utf8_lossy(&read(input)?)).unwrap_or_default();
    Ok(match arguments.iter().find_map(first_rounded) {
        Some((written, held)) => {
            format!("\n  JavaScript must round the input's {written}, so solution() gets {held}")
        }
        None => String::new(),
    })
}

/// An integer as it is written, and as a Number holds it.
fn first_rounded(value: &Value) -> Option<(&str, String)> {
    match value {
        Value::Number(written) if !is_written_as_float(written) => {
            let held = format!("{:.0}", written.parse::<f64>().ok()?);
            if held == *written {
                return None;
            }
            Some((written, held))
        }
        Value::List(items) => items.iter().find_map(first_rounded),
        _ => None,
    }
}
