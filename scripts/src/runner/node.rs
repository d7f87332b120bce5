//! We give Node the large stack that Baekjoon does. Programmers may give it only the usual one.

use super::{Case, Judge, Program, Ruling, Verdict};
use crate::error::Result;
use crate::terminal::{note, say};
use std::ffi::OsString;

/// Runs cases that have passed once more, with the usual stack. Only Node has anything to lose.
pub fn warn_if_too_deep(judge: &Judge, passed: &[Case]) -> Result<()> {
    if !judge.program.arguments.iter().any(is_stack_option) {
        return Ok(());
    }
    let mut program = judge.program.clone();
    use_usual_stack(&mut program);
    let usual = Judge::new(&program, &judge.rules, judge.limits);
    for case in passed {
        let verdict = usual.rule_on_case(case)?.verdict;
        if matches!(verdict, Verdict::RuntimeError | Verdict::WrongAnswer) {
            note(format_args!(
                "warning: {} passes only with a larger stack than Node's usual one, so the site \
                 may fail it; write the recursion as a loop",
                case.name
            ));
        }
    }
    Ok(())
}

pub fn use_usual_stack(program: &mut Program) {
    program.arguments.retain(|argument| !is_stack_option(argument));
}

/// For a failure with the usual stack.
pub fn explain_overflow(failure: &Ruling) {
    if failure.run.stderr.contains("Maximum call stack size exceeded") {
        say("note: this is too deep for Node's usual stack, so the site may fail it too; \
             write the recursion as a loop");
    }
}

fn is_stack_option(argument: &OsString) -> bool {
    argument.to_string_lossy().starts_with("--stack-size=")
}
