//! `cargo judge`: a verdict on each case.

use super::cli::Call;
use super::hints::Failure;
use super::trial::Trial;
use crate::error::{Error, Result};
use crate::runner::{require_inputs, Case, Explained, Judge, Rules, Ruling, Run, Verdict};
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

    let second_stage = trial.second_stage()?;
    let mut goes_on = second_stage.builds();

    // There is one table, so native passes wait until it is clear that theirs is the one.
    let mut waiting = Vec::new();
    for case in &cases {
        let ruling = judge.rule_on_case(case)?;
        goes_on &= !ruling.verdict.is_failure();
        waiting.push((case, ruling));
        if !goes_on {
            for (case, ruling) in waiting.drain(..) {
                table.add(case, ruling);
            }
        }
    }
    if goes_on {
        match trial.second_judge(&second_stage) {
            Ok(judge) => run_second_stage(judge, waiting, &mut table)?,
            Err(cause) => {
                show_native_passes(waiting, &mut table);
                return Err(cause);
            }
        }
    }

    trial.give_hint(&table.failures);
    say(table.summary());
    second_stage.mention_missing_setup();
    if table.verdicts.iter().any(|&verdict| verdict != Verdict::Accepted) {
        return Err(Error::Reported);
    }
    Ok(())
}

/// `judge` is that of `solution.js`, if it can run.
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
        let mut ruling = judge.rule_on_case(case)?;
        // WebAssembly prints nothing.
        ruling.printed = native.printed;
        ruling.run.stderr.insert_str(0, &native.run.stderr);
        table.add(case, ruling);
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

/// Prints a row for each case, and counts what became of them.
#[derive(Default)]
struct Table {
    name_width: usize,
    shows_every_output: bool,
    explained: Explained,
    all_cases: usize,
    verdicts: Vec<Verdict>,
    failures: Vec<Failure>,
    lone_inputs: usize,
    /// How many the second stage could not give to `solution()`.
    native_only: usize,
}

impl Table {
    fn new(cases: &[Case], shows_every_output: bool) -> Self {
        let name_width = cases.iter().map(|case| case.name.chars().count()).max().unwrap_or(0);
        Table { name_width, shows_every_output, all_cases: cases.len(), ..Table::default() }
    }

    fn add(&mut self, case: &Case, ruling: Ruling) {
        let (name, width) = (&case.name, self.name_width);
        say(format_args!("{name:width$}  {} {}", label(ruling.verdict), cost(&ruling.run)));
        if self.explained.admits(&ruling) {
            say(&ruling.explanation);
        }
        if case.expected_file.is_none() {
            say(format_args!("  {}", case.missing_answer()));
            self.lone_inputs += 1;
        }
        if self.shows_every_output || case.expected_file.is_none() {
            show_output(&ruling);
        }
        self.verdicts.push(ruling.verdict);
        if ruling.verdict.is_failure() {
            self.failures.push((case.input_file.clone(), ruling));
        }
    }

    fn summary(&self) -> String {
        let mut counts = BTreeMap::<Verdict, usize>::new();
        for &verdict in &self.verdicts {
            *counts.entry(verdict).or_default() += 1;
        }
        let accepted = counts.remove(&Verdict::Accepted).unwrap_or(0);
        counts.remove(&Verdict::Unjudged);
        let cases_run = self.verdicts.len();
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
        if self.native_only > 0 {
            summary += &format!(", {} not run through solution()", self.native_only);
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
