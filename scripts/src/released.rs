//! Calls that were released, and that the commands no longer use. Each is re-exported under the
//! path that it was released with.

use crate::commands::cli::Call;
use crate::error::Result;
use crate::files::read;
use crate::inliner::stamp::stamp;
use crate::inliner::{Code, Layout};
use crate::runner::{decode, Case, Judge, Limits, Program, Rules, Ruling, Run, Verdict};
use crate::submission::Submission;
use crate::workspace::{Problem, Workspace};
use std::ffi::OsString;

impl Problem {
    /// A value of `[package.metadata.judge]`, or the first of a list.
    pub fn judge(&self, key: &str) -> Option<&str> {
        self.judge_key(key)
    }

    #[doc(hidden)]
    pub fn needs_javascript(&self) -> bool {
        self.calls_solution()
    }

    /// The problem's limits, as far as the call's options do not replace them.
    pub fn limits_for(&self, call: &Call) -> Result<Limits> {
        call.limits(self.limits)
    }
}

pub struct Bundle {
    pub text: String,
    pub warnings: Vec<String>,
}

/// The solution with all of its library. `extra_items` join the solution's root.
pub fn inline(problem: &Problem, extra_items: &str) -> Result<Bundle> {
    let code = Code::gather(problem)?;
    let text = stamp(&problem.name, &code.join(extra_items, Layout::Readable)?.text);
    Ok(Bundle { text, warnings: code.warnings })
}

/// A crate's submission, or a command in its place.
pub enum Candidate {
    Own(Submission),
    Given(Program),
}

impl Candidate {
    /// The command that `words` make up, or else the crate's submission.
    pub fn new(workspace: &Workspace, problem: &Problem, words: &[OsString]) -> Result<Self> {
        let candidate = match words.split_first() {
            Some((executable, arguments)) => Candidate::Given(Program::new(executable, arguments)),
            None => Candidate::Own(Submission::rust(workspace, problem)?),
        };
        crate::system::adopt_orphans();
        Ok(candidate)
    }

    pub fn program(&self) -> &Program {
        match self {
            Candidate::Own(submission) => &submission.program,
            Candidate::Given(program) => program,
        }
    }
}

/// Runs every case under the default rules, and names each that fails.
pub fn check_cases(program: &Program, cases: &[Case], limits: Limits) -> Result<()> {
    Judge::new(program, &Rules::default(), limits).check_cases(cases)
}

impl Case {
    pub fn judge(&self, program: &Program, limits: Limits) -> Result<Trial> {
        let expected = String::from_utf8_lossy(&decode(read(&self.expected_file())?)).into_owned();
        Trial::run(program, decode(read(&self.input_file)?), expected, limits)
    }
}

/// One run of a program against a known answer, under the default rules.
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
        let judge = Judge::new(program, &Rules::default(), limits);
        let Ruling { verdict, run, outcome, explanation, .. } =
            judge.rule_on_input(&input, &expected)?;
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::commands::cli::parse;
    use std::time::Duration;

    #[test]
    fn a_problem_needs_javascript_if_it_is_on_programmers() {
        for problem in Workspace::current().unwrap().problems().unwrap() {
            assert_eq!(problem.needs_javascript(), problem.is_on("Programmers"));
        }
    }

    #[test]
    fn an_option_replaces_only_its_own_limit() {
        let problem = Workspace::current().unwrap().problems().unwrap().remove(0);
        let call = parse(&["judge", "any", "--time-limit=7"].map(OsString::from)).unwrap().unwrap();
        let limits = problem.limits_for(&call).unwrap();
        assert_eq!(limits.time, Duration::from_millis(7));
        assert_eq!(limits.memory_bytes, problem.limits.memory_bytes);
    }
}
