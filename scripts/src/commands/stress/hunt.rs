//! What every form of `cargo stress` does: it confirms a failure, and then saves and explains it.

use crate::commands::trial::Trial;
use crate::error::Result;
use crate::files::write_whole;
use crate::runner::{node, Judge, Ruling, Verdict};
use crate::terminal::{excerpt, progress, say, shell_word, short_path};
use std::cell::Cell;
use std::path::{Path, PathBuf};
use std::time::{Instant, SystemTime};

const DEFAULT_SECONDS: u64 = 10;

pub struct Hunt<'a> {
    trial: &'a Trial<'a>,
    pub judge: Judge,
    pub seed: u64,
    seconds: u64,
    start: Instant,
    /// The input of a failure is saved here, and its answer beside it.
    pub counterexample_file: PathBuf,
    /// How many inputs failed once, but not again.
    flukes: Cell<usize>,
}

impl<'a> Hunt<'a> {
    pub fn start(trial: &'a Trial) -> Result<Self> {
        let Trial { call, workspace, problem, .. } = trial;
        let seconds = call.number("--seconds", 1)?.unwrap_or(DEFAULT_SECONDS);
        let clock = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
        let seed = call.number("--seed", 0)?.unwrap_or(clock.subsec_micros().into());
        let mut judge = trial.judge()?;
        // An input that only a larger stack can hold is worth finding.
        if judge.program.interface.needs_arguments() {
            node::use_usual_stack(&mut judge.program);
        }
        let folder = workspace.target().join("stress").join(&problem.name);
        say(format_args!("seed {seed}"));
        Ok(Hunt {
            trial,
            judge,
            seed,
            seconds,
            start: Instant::now(),
            counterexample_file: folder.join("counterexample.in"),
            flukes: Cell::new(0),
        })
    }

    /// Shows the progress, and says whether there is time for another input.
    pub fn goes_on(&self, inputs_tried: usize) -> bool {
        let elapsed = self.start.elapsed().as_secs();
        progress(format_args!("{inputs_tried} inputs, {elapsed} of {} s", self.seconds));
        elapsed < self.seconds
    }

    /// The program's failure on this input, if it fails twice. A busy machine can stall any once.
    pub fn confirmed_failure(&self, input: &str, expected: &str) -> Result<Option<Ruling>> {
        let first = self.judge.rule_on_text(input, expected)?;
        if first.verdict == Verdict::Accepted {
            return Ok(None);
        }
        let second = self.judge.rule_on_text(input, expected)?;
        if second.verdict != Verdict::Accepted {
            return Ok(Some(second));
        }
        if self.flukes.get() == 0 {
            progress("");
            let code = first.verdict.code();
            say(format_args!("a {code} did not repeat on the same input, so the search continues"));
        }
        self.flukes.set(self.flukes.get() + 1);
        Ok(None)
    }

    pub fn report_flukes(&self) {
        if self.flukes.get() > 0 {
            say(format_args!("{} of them failed once, but not again", self.flukes.get()));
        }
    }

    pub fn save(&self, input: &str, expected: &str) -> Result<()> {
        write_whole(&self.counterexample_file, input)?;
        write_whole(&self.counterexample_file.with_extension("out"), expected)
    }

    /// For the failure on the input that has been saved.
    pub fn explain(&self, failure: Ruling, expected: &str) {
        if failure.verdict == Verdict::WrongAnswer {
            // The input has been shown, and this has the expected answer.
            say(&failure.outcome);
        } else {
            say(excerpt("expected", expected));
            say(&failure.explanation);
        }
        if self.judge.program.interface.needs_arguments() {
            node::explain_stack_overflow(&failure);
        }
        self.trial.give_hint(&[(self.counterexample_file.clone(), failure)]);
    }

    /// Prints the commands that make a case of the counterexample.
    pub fn say_how_to_keep(&self) {
        let mut case = self.trial.problem.testdata.join(format!("stress-{}", self.seed));
        while case.with_extension("in").exists() {
            case.as_mut_os_string().push("b");
        }
        for (label, extension) in [("keep it:", "in"), ("", "out")] {
            let from = path_word(&self.counterexample_file.with_extension(extension));
            let to = path_word(&case.with_extension(extension));
            say(format_args!("{label:8} cp {from} {to}"));
        }
    }
}

pub fn path_word(path: &Path) -> String {
    shell_word(&short_path(path))
}
