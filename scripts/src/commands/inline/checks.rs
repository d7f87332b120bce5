//! Runs a crate's cases on a submission, for `cargo inline`.

use crate::commands::hints;
use crate::commands::largest;
use crate::commands::overflow::OwnSolution;
use crate::commands::second_stage::SecondStage;
use crate::error::Result;
use crate::runner::{excerpts, require_no_failure, Case, Judge, Ruling, Verdict};
use crate::submission::Submission;
use crate::terminal::note;
use crate::workspace::Problem;

pub const SKIPPED: &str = "compiled, but unchecked: --no-check skipped the cases";
const NO_CASES: &str = "compiled, but nothing was run: the crate has no cases";

/// The cases that a submission has passed, and its ruling on each.
pub struct Passes {
    cases: Vec<Case>,
    rulings: Vec<Ruling>,
}

pub fn rust(
    stage: &SecondStage,
    solution: &OwnSolution,
    submission: &Submission,
    cases: Vec<Case>,
) -> Result<Passes> {
    largest::require_arguments(&cases, &solution.problem.rules)?;
    let mut rulings = judge_of(solution.problem, submission).rule_on_cases(&cases)?;
    for (case, ruling) in cases.iter().zip(&mut rulings) {
        largest::check_for_overflow(solution, stage, case, ruling)?;
        ruling.warn_of_extra_input(case);
    }
    require_passes(&cases, &rulings)?;
    warn_of_stderr(&cases, &rulings);
    Ok(Passes { cases, rulings })
}

/// Judges what `solution()` returns, and says in words what that has shown.
pub fn javascript(
    stage: &SecondStage,
    solution: &OwnSolution,
    submission: &Submission,
    native: &Passes,
) -> Result<String> {
    if native.cases.is_empty() {
        return Ok(NO_CASES.into());
    }
    let SecondStage::BuildAndRun { node_version } = stage else {
        return Ok("compiled, but unchecked: install Node to run it".into());
    };
    let judge = judge_of(solution.problem, submission);
    let (mut cases, mut rulings) = (Vec::new(), Vec::new());
    for (case, native_ruling) in native.cases.iter().zip(&native.rulings) {
        if case.has_arguments(&judge.rules) {
            rulings.push(judge.rule_after_native(case, native_ruling)?);
            cases.push(case.clone());
        }
    }
    if cases.is_empty() {
        return Ok("unchecked, as no case is JSON that could go through solution()".into());
    }
    if let Err(report) = require_passes(&cases, &rulings) {
        let inputs = cases.into_iter().map(|case| case.input_file);
        let failures: Vec<_> =
            inputs.zip(rulings).filter(|(_, it)| it.verdict.is_failure()).collect();
        let hint = hints::only_in_javascript(solution, &failures);
        return Err(format!("{report}\n{hint}").into());
    }
    Ok(Passes { cases, rulings }.describe_on_node(node_version, native))
}

impl Passes {
    /// Such as "passes all 3 cases".
    pub fn describe(&self) -> String {
        if self.cases.is_empty() {
            return NO_CASES.into();
        }
        self.describe_answers() + &self.describe_largest_inputs()
    }

    fn describe_on_node(&self, version: &str, native: &Passes) -> String {
        let largest_inputs = self.describe_largest_inputs();
        match native.cases.len() - self.cases.len() {
            0 => format!("{} on Node {version}{largest_inputs}", self.describe_answers()),
            others => format!(
                "passes {} on Node {version}{largest_inputs}; {others} not run through solution()",
                self.count_accepted()
            ),
        }
    }

    fn describe_answers(&self) -> String {
        match self.count_accepted() {
            0 => "no answer was checked".into(),
            1 => "passes its 1 case".into(),
            count => format!("passes all {count} cases"),
        }
    }

    fn describe_largest_inputs(&self) -> String {
        let mut words = String::new();
        for (case, ruling) in self.cases.iter().zip(&self.rulings) {
            if let Some(checked) = ruling.verdict.what_was_checked() {
                words += &format!("; {} is {checked}", case.name);
            }
        }
        words
    }

    fn count_accepted(&self) -> usize {
        self.rulings.iter().filter(|ruling| ruling.verdict == Verdict::Accepted).count()
    }
}

fn judge_of(problem: &Problem, submission: &Submission) -> Judge {
    Judge::new(submission.program.clone(), &problem.rules, problem.limits)
}

fn require_passes(cases: &[Case], rulings: &[Ruling]) -> Result<()> {
    let Err(failures) = require_no_failure(cases, rulings) else { return Ok(()) };
    // Any failure but a TLE would be one on the judge too.
    if rulings.iter().all(|it| it.verdict.is_pass() || it.verdict == Verdict::TimeLimit) {
        let advice = "if this machine is busy or slower than the judge, --no-check skips the cases";
        return Err(format!("{failures}\nnote: {advice}").into());
    }
    Err(failures)
}

/// Names only the first case on which the solution itself wrote to stderr.
fn warn_of_stderr(cases: &[Case], rulings: &[Ruling]) {
    let texts = rulings.iter().map(|ruling| ruling.split_stderr().0);
    if let Some((case, text)) = cases.iter().zip(texts).find(|(_, text)| !text.is_empty()) {
        note(format_args!(
            "warning: {} wrote to stderr; a leftover `dbg!` or `eprintln!` costs time\n{}",
            case.name,
            excerpts::stderr(text)
        ));
    }
}
