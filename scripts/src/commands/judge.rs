//! `cargo judge`: a verdict on each case.

use super::cli::Call;
use crate::error::{Error, Result};
use crate::runner::{require_cases, Verdict};
use crate::submission::Candidate;
use crate::terminal::{paint, say, Colour};
use crate::workspace::Workspace;
use std::collections::BTreeMap;

pub fn run(call: &Call) -> Result<()> {
    let workspace = Workspace::current()?;
    let problem = workspace.problem(&call.operands[0])?;
    let limits = call.limits(problem.limits)?;
    let cases = require_cases(&problem.testdata)?;
    let candidate = Candidate::new(&workspace, &problem, &call.program)?;

    let width = cases.iter().map(|case| case.name.chars().count()).max().unwrap_or(0);
    let mut counts: BTreeMap<Verdict, usize> = BTreeMap::new();
    for case in &cases {
        let trial = case.judge(candidate.program(), limits)?;
        let is_accepted = trial.verdict == Verdict::Accepted;
        let colour = if is_accepted { Colour::Green } else { Colour::Red };
        let verdict = paint(&format!("{:3}", trial.verdict.code()), colour);
        let milliseconds = trial.run.time.as_millis();
        let megabytes = |bytes| format!("{:.1} MB", bytes as f64 / f64::from(1 << 20));
        let memory = trial.run.peak_bytes.map_or("-".into(), megabytes);
        say(format_args!("{:width$}  {verdict} {milliseconds:6} ms {memory:>9}", case.name));
        if !is_accepted {
            say(trial.explain());
        }
        *counts.entry(trial.verdict).or_default() += 1;
    }

    let accepted = counts.remove(&Verdict::Accepted).unwrap_or(0);
    let others = counts.iter().map(|(verdict, count)| format!(", {count} {}", verdict.code()));
    say(format_args!("{accepted} of {} AC{}", cases.len(), others.collect::<String>()));
    if counts.is_empty() {
        Ok(())
    } else {
        Err(Error::Reported)
    }
}
