//! `cargo judge`: a verdict on each case.

use super::cli::Call;
use super::trial::Trial;
use crate::error::{Error, Result};
use crate::runner::{node, require_inputs, Case, Explained, Rules, Ruling, Run, Verdict};
use crate::terminal::{long_excerpt, note, paint, say, Colour};
use std::collections::BTreeMap;
use std::ffi::OsStr;

pub fn run(call: &Call) -> Result<()> {
    let trial = Trial::of(call)?;
    let mut cases = require_inputs(&trial.problem.testdata)?;
    if let Some(name) = call.option("--case") {
        cases = only_called(cases, name)?;
    }
    cases.sort_by_key(|case| case.expected_file.is_none());
    let judge = trial.judge()?;
    let mut table = Table::new(&cases, call.has("--case"));
    if judge.program.interface.needs_arguments() {
        cases = only_with_arguments(cases, &judge.rules)?;
    }

    let (mut accepted, mut failures) = (Vec::new(), Vec::new());
    for case in cases {
        let ruling = judge.rule_on_case(&case)?;
        table.add(&case, &ruling);
        if ruling.verdict.is_failure() {
            failures.push((case.input_file, ruling));
        } else if ruling.verdict == Verdict::Accepted {
            accepted.push(case);
        }
    }

    trial.give_hint(&failures);
    let too_deep = if judge.program.interface.needs_arguments() {
        node::warn_if_too_deep(&judge, &accepted)?
    } else {
        0
    };
    say(table.summary() + &node::stack_doubt(too_deep));
    if accepted.len() < table.verdicts.len() + table.lone_inputs {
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

/// Prints a row for each case, and counts what became of them.
#[derive(Default)]
struct Table {
    name_width: usize,
    shows_every_output: bool,
    explained: Explained,
    all_cases: usize,
    verdicts: Vec<Verdict>,
    lone_inputs: usize,
}

impl Table {
    fn new(cases: &[Case], shows_every_output: bool) -> Self {
        let name_width = cases.iter().map(|case| case.name.chars().count()).max().unwrap_or(0);
        Table { name_width, shows_every_output, all_cases: cases.len(), ..Table::default() }
    }

    fn add(&mut self, case: &Case, ruling: &Ruling) {
        let (name, width) = (&case.name, self.name_width);
        say(format_args!("{name:width$}  {} {}", label(ruling.verdict), cost(&ruling.run)));
        if self.explained.admits(ruling)
            || (case.expected_file.is_none() && ruling.verdict.is_failure())
        {
            say(&ruling.explanation);
        }
        if case.expected_file.is_none() {
            say(format_args!("  {}", case.missing_answer()));
            self.lone_inputs += 1;
        } else {
            self.verdicts.push(ruling.verdict);
        }
        if self.shows_every_output || case.expected_file.is_none() {
            show_output(ruling);
        }
    }

    fn summary(&self) -> String {
        let mut counts = BTreeMap::<Verdict, usize>::new();
        for &verdict in &self.verdicts {
            *counts.entry(verdict).or_default() += 1;
        }
        let accepted = counts.remove(&Verdict::Accepted).unwrap_or(0);
        let cases_run = self.verdicts.len() + self.lone_inputs;
        let mut summary = format!("{accepted} of {cases_run} AC");
        for (verdict, count) in counts {
            summary += &format!(", {count} {}", verdict.code());
        }
        if self.lone_inputs > 0 {
            summary += &format!(", {} without an .out", self.lone_inputs);
        }
        if cases_run < self.all_cases {
            summary += &format!(", {} not run", self.all_cases - cases_run);
        }
        summary
    }
}

fn label(verdict: Verdict) -> String {
    let code = format!("{:3}", verdict.code());
    match verdict {
        Verdict::Accepted => paint(&code, Colour::Green),
        Verdict::Unjudged => code,
        _ => paint(&code, Colour::Red),
    }
}

/// The time and the memory.
fn cost(run: &Run) -> String {
    let memory = match run.peak_bytes {
        Some(bytes) => format!("{:.1} MB", bytes as f64 / f64::from(1 << 20)),
        None => "-".into(),
    };
    format!("{:6} ms {memory:>9}", run.time.as_millis())
}

fn show_output(Ruling { run, output, printed, .. }: &Ruling) {
    say(long_excerpt("output", output));
    if !printed.is_empty() {
        say(long_excerpt("printed, but not judged", printed));
    }
    if !run.stderr.is_empty() {
        say(long_excerpt("stderr", &run.stderr));
    }
}
