//! Runs a crate's cases on a submission, for `cargo inline`. A check fails, or else returns what
//! it has shown, in words. `cases` is `None` with `--no-check`.

use crate::error::Result;
use crate::runner::{excerpts, node, require_accepted, Case, Judge, Program, Ruling, Verdict};
use crate::submission::Submission;
use crate::terminal::note;
use crate::workspace::{Problem, Workspace};
use std::process::Command;

const SKIPPED: &str = "compiled, but unchecked: --no-check skipped the cases";

pub fn rust(problem: &Problem, submission: &Submission, cases: Option<&[Case]>) -> Result<String> {
    let Some(cases) = cases else { return Ok(SKIPPED.into()) };
    let rulings = check(&judge(problem, &submission.program), cases)?;
    warn_of_stderr(cases, &rulings);
    Ok(passes(cases))
}

fn check(judge: &Judge, cases: &[Case]) -> Result<Vec<Ruling>> {
    let rulings = judge.rule_on_cases(cases)?;
    let Err(failures) = require_accepted(cases, &rulings) else { return Ok(rulings) };
    if rulings.iter().any(|ruling| ruling.verdict == Verdict::TimeLimit) {
        let advice = "if this machine is busy or slower than the judge, --no-check skips the cases";
        return Err(format!("{failures}\nnote: {advice}").into());
    }
    Err(failures)
}

/// One case is enough to show it.
fn warn_of_stderr(cases: &[Case], rulings: &[Ruling]) {
    let runs = rulings.iter().map(|ruling| &ruling.run);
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
    let (calls, texts): (Vec<Case>, _) =
        cases.iter().cloned().partition(|case| case.has_arguments(&problem.rules));
    let mut too_deep = 0;
    for (program, cases) in
        [(&submission.as_function(workspace)?, &calls), (&submission.program, &texts)]
    {
        let judge = judge(problem, program);
        check(&judge, cases)?;
        too_deep += node::warn_if_too_deep(&judge, cases)?;
    }
    if calls.is_empty() {
        return Ok("unchecked, as no case is JSON that could go through solution()".into());
    }
    let version = String::from_utf8_lossy(&node.stdout);
    let mut result = format!("{} on Node {}", passes(cases), version.trim());
    if !texts.is_empty() {
        result += &format!(", {} of them through solution()", calls.len());
    }
    Ok(result + &node::stack_doubt(too_deep))
}

fn judge(problem: &Problem, program: &Program) -> Judge {
    Judge::new(program.clone(), &problem.rules, problem.limits)
}

fn passes(cases: &[Case]) -> String {
    match cases.len() {
        0 => "compiled, but nothing was run: the crate has no cases".into(),
        1 => "passes its 1 case".into(),
        count => format!("passes all {count} cases"),
    }
}
