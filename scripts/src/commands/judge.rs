//! `cargo judge`: a verdict on each case.

use super::cli::Call;
use super::operands::Operands;
use super::{overflow, program};
use crate::error::{Error, Result};
use crate::files::read;
use crate::runner::{node, require_inputs, Case, Explained, Judge, Rules, Ruling, Run, Verdict};
use crate::terminal::{escape, long_excerpt, note, paint, say, short_path, Colour};
use crate::workspace::Workspace;
use std::collections::BTreeMap;
use std::ffi::OsStr;

pub fn run(call: &Call) -> Result<()> {
    let workspace = Workspace::for_command()?;
    let problem = Operands::of(call).problem(&workspace)?;
    let mut cases = require_inputs(&problem.testdata)?;
    if let Some(name) = call.option("--case") {
        cases = only_called(cases, name)?;
    }
    let judge = program::prepare(call, &workspace, &problem)?;
    let all_cases = cases.len();
    if judge.program.is_function {
        cases = only_with_arguments(cases, &judge.rules)?;
    }
    let not_run = all_cases - cases.len();
    let width = cases.iter().map(|case| case.name.chars().count()).max().unwrap_or(0);
    let (pairs, lone_inputs): (Vec<Case>, _) = cases.into_iter().partition(Case::has_answer);

    let mut tally = Tally { verdicts: Vec::new(), lone_inputs: lone_inputs.len(), not_run };
    let mut explained = Explained::default();
    let (mut accepted, mut failures) = (Vec::new(), Vec::new());
    for case in pairs {
        let ruling = judge.rule_on_case(&case)?;
        say(format_args!("{:width$}  {} {}", case.name, label(&ruling), cost(&ruling.run)));
        if explained.admits(&ruling) {
            say(&ruling.explanation);
        }
        if call.has("--case") {
            show_output(&ruling);
        }
        tally.verdicts.push(ruling.verdict);
        if ruling.verdict == Verdict::Accepted {
            accepted.push(case);
        } else {
            failures.push((case.input_file, ruling));
        }
    }
    for case in lone_inputs {
        let ruling = run_lone_input(&judge, &case, width)?;
        if ruling.verdict != Verdict::Accepted {
            failures.push((case.input_file, ruling));
        }
    }

    overflow::mention(call, &workspace, &problem, &failures);
    let too_deep =
        if judge.program.is_function { node::warn_if_too_deep(&judge, &accepted)? } else { 0 };
    program::mention_allowance(call, &problem, &tally.verdicts);
    say(tally.summary() + &node::stack_doubt(too_deep));
    if accepted.len() < tally.cases_run() {
        return Err(Error::Reported);
    }
    Ok(())
}

fn run_lone_input(judge: &Judge, case: &Case, width: usize) -> Result<Ruling> {
    let ruling = judge.rule_without_answer(read(&case.input_file)?)?;
    if ruling.verdict == Verdict::Accepted {
        say(format_args!("{:width$}  ?   {}", case.name, cost(&ruling.run)));
    } else {
        say(format_args!("{:width$}  {} {}", case.name, label(&ruling), cost(&ruling.run)));
        say(&ruling.explanation);
    }
    say(format_args!("  {} is missing", escape(&short_path(&case.expected_file()))));
    show_output(&ruling);
    Ok(ruling)
}

fn show_output(Ruling { run, printed, .. }: &Ruling) {
    say(long_excerpt("output", &run.stdout));
    if !printed.is_empty() {
        say(long_excerpt("printed, but not judged", printed));
    }
    if !run.stderr.is_empty() {
        say(long_excerpt("stderr", &run.stderr));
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

fn label(ruling: &Ruling) -> String {
    let colour = if ruling.verdict == Verdict::Accepted { Colour::Green } else { Colour::Red };
    paint(&format!("{:3}", ruling.verdict.code()), colour)
}

/// The time and the memory.
fn cost(run: &Run) -> String {
    let memory = match run.peak_bytes {
        Some(bytes) => format!("{:.1} MB", bytes as f64 / f64::from(1 << 20)),
        None => "-".into(),
    };
    format!("{:6} ms {memory:>9}", run.time.as_millis())
}

/// What became of the cases.
struct Tally {
    verdicts: Vec<Verdict>,
    lone_inputs: usize,
    not_run: usize,
}

impl Tally {
    fn cases_run(&self) -> usize {
        self.verdicts.len() + self.lone_inputs
    }

    fn summary(&self) -> String {
        let mut counts = BTreeMap::<Verdict, usize>::new();
        for &verdict in &self.verdicts {
            *counts.entry(verdict).or_default() += 1;
        }
        let accepted = counts.remove(&Verdict::Accepted).unwrap_or(0);
        let mut summary = format!("{accepted} of {} AC", self.cases_run());
        for (verdict, count) in counts {
            summary += &format!(", {count} {}", verdict.code());
        }
        if self.lone_inputs > 0 {
            summary += &format!(", {} without an .out", self.lone_inputs);
        }
        if self.not_run > 0 {
            summary += &format!(", {} not run", self.not_run);
        }
        summary
    }
}
