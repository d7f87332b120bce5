//! The released calls of the runner: `Judge` with the default rules, and everything in memory.

use super::{decode, Case, Judge, Limits, Program, Rules, Ruling, Run, Verdict};
use crate::error::{cannot, Result};
use std::path::Path;

/// Runs every case, and names each that fails.
pub fn check_cases(program: &Program, cases: &[Case], limits: Limits) -> Result<()> {
    Judge { program, rules: &Rules::default(), limits }.check(cases)
}

impl Case {
    pub fn judge(&self, program: &Program, limits: Limits) -> Result<Trial> {
        let read = |path: &Path| std::fs::read(path).map(decode).map_err(cannot("read", path));
        let expected = String::from_utf8_lossy(&read(&self.expected_file())?).into_owned();
        Trial::run(program, read(&self.input_file)?, expected, limits)
    }
}

/// One run of a program against a known answer.
pub struct Trial {
    pub verdict: Verdict,
    pub input: Vec<u8>,
    pub expected: String,
    pub run: Run,
    outcome: String,
    explanation: String,
}

impl Trial {
    pub fn run(
        program: &Program,
        input: Vec<u8>,
        expected: String,
        limits: Limits,
    ) -> Result<Self> {
        let judge = Judge { program, rules: &Rules::default(), limits };
        let Ruling { verdict, run, outcome, explanation } = judge.answer(&input, &expected)?;
        Ok(Trial { verdict, input, expected, run, outcome, explanation })
    }

    /// Why the trial failed, with the input of a wrong answer.
    pub fn explain(&self) -> String {
        self.explanation.clone()
    }

    /// What the program did instead of giving the answer.
    pub fn outcome(&self) -> String {
        self.outcome.clone()
    }
}
