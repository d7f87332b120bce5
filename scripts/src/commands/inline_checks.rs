//! Runs a crate's cases on a submission, for `cargo inline`. A check fails, or else returns what
//! it has shown, in words. `cases` is `None` with `--no-check`.

use crate::error::Result;
use crate::runner::{Case, Judge, Program};
use crate::submission::Submission;
use crate::workspace::{Problem, Workspace};
use std::process::Command;

const SKIPPED: &str = "compiled, but unchecked: --no-check skipped the cases";

pub fn rust(problem: &Problem, submission: &Submission, cases: Option<&[Case]>) -> Result<String> {
    let Some(cases) = cases else { return Ok(SKIPPED.into()) };
    judge(problem, &submission.program).check_cases(cases)?;
    Ok(passes(cases))
}

/// Judges what `solution()` returns. A case that is not JSON can only go in as text.
pub fn javascript(
    workspace: &Workspace,
    problem: &Problem,
    submission: &Submission,
    cases: Option<&[Case]>,
) -> Result<String> {
    let Some(cases) = cases else { return Ok(SKIPPED.into()) };
    if cases.is_empty() {
        return Ok(passes(cases));
    }
    let Ok(node) = Command::new("node").arg("--version").output() else {
        return Ok("unchecked, as `node` was not found".into());
    };
    let (calls, texts): (Vec<Case>, _) = cases.iter().cloned().partition(Case::has_arguments);
    judge(problem, &submission.as_function(workspace)?).check_cases(&calls)?;
    judge(problem, &submission.program).check_cases(&texts)?;
    if calls.is_empty() {
        return Ok("unchecked, as no case is JSON that could go through solution()".into());
    }
    let version = String::from_utf8_lossy(&node.stdout);
    let mut result = format!("{} on Node {}", passes(cases), version.trim());
    if !texts.is_empty() {
        result += &format!(", {} of them through solution()", calls.len());
    }
    Ok(result)
}

fn judge(problem: &Problem, program: &Program) -> Judge {
    Judge::new(program, &problem.rules, problem.limits)
}

fn passes(cases: &[Case]) -> String {
    match cases.len() {
        0 => "compiled, but nothing was run: the crate has no cases".into(),
        1 => "passes its 1 case".into(),
        count => format!("passes all {count} cases"),
    }
}
