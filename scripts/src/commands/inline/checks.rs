//! Runs a crate's cases on a submission, for `cargo inline`. A check fails, or else returns what
//! it has shown, in words. `cases` is `None` with `--no-check`.

use crate::error::Result;
use crate::runner::{excerpts, node, Case, Judge, Program, Run};
use crate::submission::Submission;
use crate::terminal::note;
use crate::workspace::{Problem, Workspace};
use std::process::Command;

const SKIPPED: &str = "compiled, but unchecked: --no-check skipped the cases";

pub fn rust(problem: &Problem, submission: &Submission, cases: Option<&[Case]>) -> Result<String> {
    let Some(cases) = cases else { return Ok(SKIPPED.into()) };
    let runs = judge(problem, &submission.program).check_cases(cases)?;
    warn_of_stderr(cases, &runs);
    Ok(passes(cases))
}

/// One case is enough to show it.
fn warn_of_stderr(cases: &[Case], runs: &[Run]) {
    if let Some((case, run)) = cases.iter().zip(runs).find(|(_, run)| !run.stderr.is_empty()) {
        note(format_args!(
            "warning: {} wrote to stderr; a leftover `dbg!` or `eprintln!` costs time\n{}",
            case.name,
            excerpts::stderr(&run.stderr)
        ));
    }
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
    check_on_node(&judge(problem, &submission.as_function(workspace)?), &calls)?;
    check_on_node(&judge(problem, &submission.program), &texts)?;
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

fn check_on_node(judge: &Judge, cases: &[Case]) -> Result<()> {
    judge.check_cases(cases)?;
    node::warn_if_too_deep(judge, cases)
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
