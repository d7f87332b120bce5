//! What every form of `cargo stress` does: it judges inputs, and saves and explains a failure.

use super::tally::Tally;
use crate::commands::second_stage::SecondStage;
use crate::commands::trial::Trial;
use crate::error::{Error, Result};
use crate::files::write_whole;
use crate::runner::{Judge, Ruling, Verdict};
use crate::terminal::{excerpt, note, progress, say, shell_word, short_path};
use std::cell::{Cell, RefCell};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};

const DEFAULT_SECONDS: u64 = 10;

pub struct Hunt<'a> {
    trial: &'a Trial<'a>,
    pub judge: Judge,
    second_stage: SecondStage,
    /// The judge of `solution.js`, once the second stage has begun.
    second_judge: Option<Judge>,
    pub seed: u64,
    time_for_stage: Duration,
    start: Instant,
    /// The input of a failure is saved here, and its answer beside it.
    pub counterexample_file: PathBuf,
    pub tally: RefCell<Tally>,
    /// How many inputs were too slow once, but not again.
    stalls: Cell<usize>,
}

impl<'a> Hunt<'a> {
    pub fn start(trial: &'a Trial) -> Result<Self> {
        let Trial { call, workspace, problem, .. } = trial;
        let seconds = call.number("--seconds", 1)?.unwrap_or(DEFAULT_SECONDS);
        let clock = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
        let seed = call.number("--seed", 0)?.unwrap_or(clock.subsec_micros().into());
        let (judge, second_stage) = (trial.judge()?, trial.second_stage()?);
        let stages = if second_stage.runs() { 2 } else { 1 };
        let folder = workspace.target().join("stress").join(&problem.name);
        say(format_args!("seed {seed}"));
        Ok(Hunt {
            trial,
            judge,
            second_stage,
            second_judge: None,
            seed,
            time_for_stage: Duration::from_secs(seconds) / stages,
            start: Instant::now(),
            counterexample_file: folder.join("counterexample.in"),
            tally: RefCell::default(),
            stalls: Cell::new(0),
        })
    }

    /// Runs `stage` natively, and again for `solution.js` if that can run. `stage` must start from
    /// the seed each time, so that the seed repeats a run on any machine. It fails with `Reported`
    /// once it has shown a failure.
    pub fn run(&mut self, mut stage: impl FnMut(&Self) -> Result<()>) -> Result<()> {
        stage(self)?;
        self.second_judge = self.trial.second_judge(&self.second_stage)?;
        if self.second_judge.is_some() {
            self.start = Instant::now();
            stage(self)?;
        }
        Ok(())
    }

    /// Shows the progress, and says whether there is time for another input.
    pub fn goes_on(&self, inputs_tried: usize) -> bool {
        let mut tally = self.tally.borrow_mut();
        tally.rounds = tally.rounds.max(inputs_tried);
        let (elapsed, seconds) = (self.start.elapsed(), self.time_for_stage.as_secs_f64());
        let stage = if self.second_judge.is_some() { "solution.js: " } else { "" };
        progress(format_args!(
            "{stage}{inputs_tried} inputs, {} of {seconds} s",
            elapsed.as_secs()
        ));
        elapsed < self.time_for_stage
    }

    /// Judges the input. `solution.js` gets only JSON arguments that the native build has passed.
    pub fn failure_on(&self, input: &str, expected: &str) -> Result<Option<Ruling>> {
        self.tally.borrow_mut().inputs.add(input);
        let failure = self.failure_of(&self.judge, input, expected)?;
        match &self.second_judge {
            Some(judge)
                if failure.is_none() && judge.rules.arguments(input.as_bytes()).is_some() =>
            {
                self.tally.borrow_mut().calls.add(input);
                self.failure_of(judge, input, expected)
            }
            _ => Ok(failure),
        }
    }

    /// A failure counts the first time. Only a TLE must repeat, as a busy machine stalls any run.
    fn failure_of(&self, judge: &Judge, input: &str, expected: &str) -> Result<Option<Ruling>> {
        let mut ruling = judge.rule_on_text(input, expected)?;
        if ruling.verdict == Verdict::TimeLimit {
            ruling = judge.rule_on_text(input, expected)?;
            if !ruling.verdict.is_failure() {
                self.count_stall();
            }
        }
        Ok(if ruling.verdict.is_failure() { Some(ruling) } else { None })
    }

    fn count_stall(&self) {
        if self.stalls.get() == 0 {
            progress("");
            say("a TLE did not repeat on the same input, so the search continues");
        }
        self.stalls.set(self.stalls.get() + 1);
    }

    /// `sizes` follows the count of inputs, and may be empty.
    pub fn report_no_difference(&self, sizes: &str) {
        let tally = self.tally.borrow();
        let repeats = match tally.repeats() {
            0 => String::new(),
            count => format!(" and {count} repeats"),
        };
        say(format_args!("no difference in {} inputs{repeats}{sizes}", tally.inputs.count()));
        if self.stalls.get() > 0 {
            say(format_args!("{} of them were too slow once, but not again", self.stalls.get()));
        }
        match (&self.second_judge, tally.calls.count()) {
            (None, _) => {}
            (Some(_), 0) => say("solution.js has not run, as no input is JSON arguments"),
            (Some(_), calls) => say(format_args!("{calls} of them also ran through solution.js")),
        }
        if let Some(advice) = tally.advice_on_time() {
            say(advice);
        }
        self.second_stage.mention_missing_setup();
    }

    pub fn save(&self, input: &str, expected: &str) -> Result<()> {
        write_whole(&self.counterexample_file, input)?;
        write_whole(&self.counterexample_file.with_extension("out"), expected)
    }

    /// Explains the failure on the saved counterexample, whose input the caller has shown.
    pub fn explain(&self, ruling: Ruling, expected: &str) {
        if ruling.verdict == Verdict::WrongAnswer {
            // The outcome of a WA has the expected answer already.
            say(&ruling.outcome);
        } else {
            say(excerpt("expected", expected));
            say(&ruling.explanation);
        }
        self.trial.give_hint(&[(self.counterexample_file.clone(), ruling)]);
    }

    /// Ends the report with the commands that make a case of the counterexample.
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
        self.second_stage.mention_missing_setup();
    }
}

/// The failure that has been found matters more than an error in the search for a shorter one.
pub fn warn_that_shortening_ends(cause: &Error) {
    progress("");
    note(format_args!("warning: the search for a shorter input ends: {cause}"));
}

pub fn path_word(path: &Path) -> String {
    shell_word(&short_path(path))
}
