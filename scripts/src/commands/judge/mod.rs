//! `cargo judge`: a verdict on each case.

mod table;

use super::cli::Call;
use super::largest;
use super::second_stage::SecondStage;
use super::trial::Trial;
use crate::error::{Error, Result};
use crate::runner::{require_an_answer, require_inputs, Answer, Case, Judge, Rules, Ruling};
use crate::terminal::{note, say};
use std::ffi::OsStr;
use table::Table;

pub fn run(call: &Call) -> Result<()> {
    let trial = Trial::of(call)?;
    let mut cases = require_inputs(&trial.problem.testdata)?;
    if let Some(name) = call.option("--case") {
        cases = only_called(cases, name)?;
    }
    if trial.is_own_solution() {
        largest::require_arguments(&cases, &trial.problem.rules)?;
    }
    cases.sort_by_key(|case| !matches!(case.answer, Answer::File(_)));
    let judge = trial.judge()?;
    let mut table = Table::new(&cases, call.has("--case"));
    if judge.program.interface.needs_arguments() {
        cases = only_with_arguments(cases, &judge.rules)?;
    }

    let second_stage = trial.second_stage()?;
    run_stages(&trial, &judge, &second_stage, &cases, &mut table)?;

    trial.give_hint(&table.failures);
    say(table.summary());
    second_stage.mention_missing_setup();
    if !table.has_only_passes() {
        return Err(Error::Reported);
    }
    if !call.has("--case") {
        require_an_answer(&cases, &trial.problem.testdata)?;
    }
    Ok(())
}

fn run_stages(
    trial: &Trial,
    judge: &Judge,
    second_stage: &SecondStage,
    cases: &[Case],
    table: &mut Table,
) -> Result<()> {
    let mut goes_on = second_stage.builds();
    // Only one stage gets the table, so the native rows wait until a failure ends the first stage.
    let mut waiting = Vec::new();
    for case in cases {
        let mut ruling = first_ruling(trial, judge, case)?;
        trial.check_for_overflow(second_stage, case, &mut ruling)?;
        goes_on &= !ruling.verdict.is_failure();
        waiting.push((case, ruling));
        if !goes_on {
            for (case, ruling) in waiting.drain(..) {
                table.add(case, ruling);
            }
        }
    }
    if !goes_on {
        return Ok(());
    }
    match trial.second_judge(second_stage) {
        Ok(judge) => run_second_stage(judge, waiting, table),
        Err(cause) => {
            show_native_passes(waiting, table);
            Err(cause)
        }
    }
}

fn first_ruling(trial: &Trial, judge: &Judge, case: &Case) -> Result<Ruling> {
    let Some(native) = trial.native_ruling_on_largest(case)? else {
        return judge.rule_on_case(case);
    };
    if native.verdict.is_failure() {
        say(format_args!("the native run, which must give {} its answer, fails:", case.name));
        return Ok(native);
    }
    judge.rule_after_native(case, &native)
}

/// `judge` runs `solution.js`. It is `None` if Node is missing.
fn run_second_stage(
    judge: Option<Judge>,
    native_passes: Vec<(&Case, Ruling)>,
    table: &mut Table,
) -> Result<()> {
    let judge_for = |case: &Case| judge.as_ref().filter(|judge| case.has_arguments(&judge.rules));
    if native_passes.iter().any(|(case, _)| judge_for(case).is_some()) {
        say("solution.js, after a native run without a failure:");
    }
    for (case, native) in native_passes {
        let Some(judge) = judge_for(case) else {
            table.native_only += 1;
            table.add(case, native);
            continue;
        };
        table.add(case, judge.rule_after_native(case, &native)?);
    }
    Ok(())
}

fn show_native_passes(native_passes: Vec<(&Case, Ruling)>, table: &mut Table) {
    say("only the native run, as solution.js does not build:");
    for (case, ruling) in native_passes {
        table.add(case, ruling);
    }
}

fn only_called(mut cases: Vec<Case>, name: &OsStr) -> Result<Vec<Case>> {
    let names: Vec<String> = cases.iter().map(|case| case.name.clone()).collect();
    cases.retain(|case| case.is_called(name));
    if cases.is_empty() {
        return Err(Error::WrongCall(format!("{name:?} is not one of: {}", names.join(", "))));
    }
    Ok(cases)
}

fn only_with_arguments(cases: Vec<Case>, rules: &Rules) -> Result<Vec<Case>> {
    let (callable, others): (Vec<Case>, _) =
        cases.into_iter().partition(|case| case.has_arguments(rules));
    for case in others {
        note(format_args!("warning: {} is not run: its input is not JSON arguments", case.name));
    }
    if callable.is_empty() {
        return Err(Error::Failed("no case can go through solution()".into()));
    }
    Ok(callable)
}
