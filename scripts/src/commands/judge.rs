//! `cargo judge`: a verdict on each case.

use super::cli::Call;
use super::program;
use crate::error::{Error, Result};
use crate::runner::{require_cases, Case, Explained, Ruling, Verdict};
use crate::terminal::{note, paint, say, Colour};
use crate::workspace::Workspace;
use std::collections::BTreeMap;
use std::ffi::OsStr;

pub fn run(call: &Call) -> Result<()> {
    let workspace = Workspace::current()?;
    let problem = workspace.problem(&call.operands[0])?;
    let mut cases = require_cases(&problem.testdata)?;
    if let Some(name) = call.option("--case") {
        cases = only_called(cases, name)?;
    }
    let judge = program::prepare(call, &workspace, &problem)?;
    if judge.program.is_function {
        cases = only_with_arguments(cases)?;
    }

    let width = cases.iter().map(|case| case.name.chars().count()).max().unwrap_or(0);
    let mut verdicts = Vec::new();
    let mut explained = Explained::default();
    for case in &cases {
        let ruling = judge.rule_on_case(case)?;
        say(format_args!("{:width$}  {}", case.name, columns(&ruling)));
        if explained.admits(&ruling) {
            say(&ruling.explanation);
        }
        verdicts.push(ruling.verdict);
    }

    program::mention_allowance(call, &problem, &verdicts);
    say(summary(&verdicts));
    if verdicts.iter().any(|&verdict| verdict != Verdict::Accepted) {
        return Err(Error::Reported);
    }
    Ok(())
}

fn only_called(mut cases: Vec<Case>, name: &OsStr) -> Result<Vec<Case>> {
    let names: Vec<String> = cases.iter().map(|case| case.name.clone()).collect();
    cases.retain(|case| case.is_called(name));
    if cases.is_empty() {
        return Err(Error::WrongCall(format!("{name:?} is not one of: {}", names.join(", "))));
    }
    Ok(cases)
}

fn only_with_arguments(cases: Vec<Case>) -> Result<Vec<Case>> {
    let (callable, others): (Vec<Case>, _) = cases.into_iter().partition(Case::has_arguments);
    for case in others {
        note(format_args!("warning: {} is not run: its input is not JSON", case.name));
    }
    if callable.is_empty() {
        return Err(Error::Failed("no case can go through solution()".into()));
    }
    Ok(callable)
}

/// The verdict, the time and the memory.
fn columns(ruling: &Ruling) -> String {
    let colour = if ruling.verdict == Verdict::Accepted { Colour::Green } else { Colour::Red };
    let verdict = paint(&format!("{:3}", ruling.verdict.code()), colour);
    let memory = match ruling.run.peak_bytes {
        Some(bytes) => format!("{:.1} MB", bytes as f64 / f64::from(1 << 20)),
        None => "-".into(),
    };
    format!("{verdict} {:6} ms {memory:>9}", ruling.run.time.as_millis())
}

fn summary(verdicts: &[Verdict]) -> String {
    let mut counts = BTreeMap::<Verdict, usize>::new();
    for &verdict in verdicts {
        *counts.entry(verdict).or_default() += 1;
    }
    let accepted = counts.remove(&Verdict::Accepted).unwrap_or(0);
    let mut summary = format!("{accepted} of {} AC", verdicts.len());
    for (verdict, count) in counts {
        summary += &format!(", {count} {}", verdict.code());
    }
    summary
}
