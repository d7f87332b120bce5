//! Runs a crate's cases on a submission, for `cargo inline`. A check fails, or else returns what
//! it has shown, in words. `cases` is `None` with `--no-check`.

use crate::commands::hints::Hints;
use crate::commands::second_stage::SecondStage;
use crate::error::Result;
use crate::runner::{excerpts, require_accepted, Case, Judge, Ruling, Verdict};
use crate::submission::Submission;
use crate::terminal::note;
use crate::workspace::Problem;

const SKIPPED: &str = "compiled, but unchecked: --no-check skipped the cases";

pub fn rust(problem: &Problem, submission: &Submission, cases: Option<&[Case]>) -> Result<String> {
    let Some(cases) = cases else { return Ok(SKIPPED.into()) };
    let rulings = rule(problem, submission, cases)?;
    require_passes(cases, &rulings)?;
    warn_of_stderr(cases, &rulings);
    Ok(passes(cases))
}

fn rule(problem: &Problem, submission: &Submission, cases: &[Case]) -> Result<Vec<Ruling>> {
    Judge::new(submission.program.clone(), &problem.rules, problem.limits).rule_on_cases(cases)
}

fn require_passes(cases: &[Case], rulings: &[Ruling]) -> Result<()> {
    let Err(failures) = require_accepted(cases, rulings) else { return Ok(()) };
    // Any other failure would be one on the judge too.
    if rulings.iter().all(|it| matches!(it.verdict, Verdict::Accepted | Verdict::TimeLimit)) {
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

/// Judges what `solution()` returns. The Rust has passed every case already.
pub fn javascript(
    stage: &SecondStage,
    hints: &Hints,
    submission: &Submission,
    cases: Option<&[Case]>,
) -> Result<String> {
    let Some(cases) = cases else { return Ok(SKIPPED.into()) };
    if cases.is_empty() {
        return Ok(passes(cases));
    }
    let SecondStage::BuildAndRun { node_version: version } = stage else {
        return Ok("compiled, but unchecked: install Node to run it".into());
    };
    let problem = hints.problem;
    let calls: Vec<Case> =
        cases.iter().filter(|case| case.has_arguments(&problem.rules)).cloned().collect();
    if calls.is_empty() {
        return Ok("unchecked, as no case is JSON that could go through solution()".into());
    }
    let rulings = rule(problem, submission, &calls)?;
    if let Err(report) = require_passes(&calls, &rulings) {
        let inputs = calls.into_iter().map(|case| case.input_file);
        let failures: Vec<_> =
            inputs.zip(rulings).filter(|(_, it)| it.verdict.is_failure()).collect();
        let hint = hints.only_in_javascript(&failures);
        return Err(format!("{report}\n{hint}").into());
    }
    Ok(match cases.len() - calls.len() {
        0 => format!("{} on Node {version}", passes(cases)),
        others => {
            format!("passes {} on Node {version}; {others} not run through solution()", calls.len())
        }
    })
}

fn passes(cases: &[Case]) -> String {
    match cases.len() {
        0 => "compiled, but nothing was run: the crate has no cases".into(),
        1 => "passes its 1 case".into(),
        count => format!("passes all {count} cases"),
    }
}
