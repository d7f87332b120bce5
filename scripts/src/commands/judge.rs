//! `cargo judge`: a verdict on each case.

use super::cli::Call;
use super::examinee::Examinee;
use crate::error::{Error, Result};
use crate::runner::{require_cases, Case, Explained, Verdict};
use crate::terminal::{note, paint, say, Colour};
use crate::workspace::Workspace;
use std::collections::BTreeMap;

pub fn run(call: &Call) -> Result<()> {
    let workspace = Workspace::current()?;
    let problem = workspace.problem(&call.operands[0])?;
    let mut cases = require_cases(&problem.testdata)?;
    if let Some(wanted) = call.option("--case") {
        let names: Vec<String> = cases.iter().map(|case| case.name.clone()).collect();
        cases.retain(|case| case.is_called(wanted));
        if cases.is_empty() {
            return Err(Error::WrongCall(format!(
                "{wanted:?} is not one of: {}",
                names.join(", ")
            )));
        }
    }
    let examinee = Examinee::new(call, &workspace, &problem)?;
    let judge = examinee.judge();
    if judge.program.is_function {
        let (callable, others): (Vec<Case>, _) = cases.into_iter().partition(Case::has_arguments);
        others.iter().for_each(|case| {
            note(format_args!("warning: {} is not run: its input is not JSON", case.name))
        });
        cases = Some(callable)
            .filter(|it| !it.is_empty())
            .ok_or("no case can go through solution()".to_string())?;
    }

    let width = cases.iter().map(|case| case.name.chars().count()).max().unwrap_or(0);
    let (mut counts, mut explained) = (BTreeMap::<Verdict, usize>::new(), Explained::default());
    for case in &cases {
        let ruling = judge.case(case)?;
        let colour = if ruling.verdict == Verdict::Accepted { Colour::Green } else { Colour::Red };
        let verdict = paint(&format!("{:3}", ruling.verdict.code()), colour);
        let milliseconds = ruling.run.time.as_millis();
        let megabytes = |bytes| format!("{:.1} MB", bytes as f64 / f64::from(1 << 20));
        let memory = ruling.run.peak_bytes.map_or("-".into(), megabytes);
        say(format_args!("{:width$}  {verdict} {milliseconds:6} ms {memory:>9}", case.name));
        explained.admit(&ruling).into_iter().for_each(say);
        *counts.entry(ruling.verdict).or_default() += 1;
    }

    let accepted = counts.remove(&Verdict::Accepted).unwrap_or(0);
    examinee.mention_allowance(counts.keys().copied());
    let others = counts.iter().map(|(verdict, count)| format!(", {count} {}", verdict.code()));
    say(format_args!("{accepted} of {} AC{}", cases.len(), others.collect::<String>()));
    match counts.is_empty() {
        true => Ok(()),
        false => Err(Error::Reported),
    }
}
