//! Tells of the cases that have failed, without saying the same thing many times.

use super::{Case, Ruling};
use crate::error::Result;

const FAILURES_EXPLAINED: usize = 2;

/// Picks the failures that are worth explaining: the first few that differ.
#[derive(Default)]
pub struct Explained {
    outcomes: Vec<String>,
}

impl Explained {
    pub fn admits(&mut self, ruling: &Ruling) -> bool {
        if !ruling.verdict.is_failure()
            || self.outcomes.len() == FAILURES_EXPLAINED
            || self.outcomes.contains(&ruling.outcome)
        {
            return false;
        }
        self.outcomes.push(ruling.outcome.clone());
        true
    }
}

/// Fails with the name of every case that has failed. `rulings` has one for each case.
pub fn require_no_failure(cases: &[Case], rulings: &[Ruling]) -> Result<()> {
    let mut failures = Vec::new();
    let mut explained = Explained::default();
    for (case, ruling) in cases.iter().zip(rulings) {
        let heading = format!("{}: {}", case.name, ruling.verdict.code());
        if explained.admits(ruling) {
            failures.push(format!("{heading}\n{}", ruling.explanation));
        } else if ruling.verdict.is_failure() {
            failures.push(heading);
        }
    }
    if failures.is_empty() {
        return Ok(());
    }
    let summary = format!("{} of {} cases failed", failures.len(), cases.len());
    Err(format!("{summary}\n{}", failures.join("\n")).into())
}
