//! Gives a program its verdict on one input.

use super::encoding::{decode, decoded_file};
use super::program::{RunFiles, SPARE_OUTPUT_BYTES};
use super::{
    excerpts, node, Answer, Case, End, Interface, Limits, Program, Rules, Ruling, Run, Site,
    Verdict,
};
use crate::error::{cannot, Result};
use crate::files::read;
use std::cell::Cell;
use std::path::{Path, PathBuf};

pub struct Judge {
    pub program: Program,
    pub rules: Rules,
    pub limits: Limits,
    has_been_too_slow: Cell<bool>,
}

impl Judge {
    pub fn new(mut program: Program, rules: &Rules, limits: Limits) -> Self {
        if rules.site == Site::Programmers && program.interface == Interface::Streams {
            program.interface = Interface::StandIn;
        }
        Judge { program, rules: rules.clone(), limits, has_been_too_slow: Cell::new(false) }
    }

    pub fn rule_on_cases(&self, cases: &[Case]) -> Result<Vec<Ruling>> {
        cases.iter().map(|case| self.rule_on_case(case)).collect()
    }

    pub fn rule_on_case(&self, case: &Case) -> Result<Ruling> {
        let files = RunFiles::new()?;
        let input = decoded_file(&case.input_file, &files.scratch, "input")?;
        let answer = match &case.answer {
            Answer::File(file) => Answer::File(decoded_file(file, &files.scratch, "expected")?),
            other => other.clone(),
        };
        self.rule(&files, &input, &answer)
    }

    /// Judges `solution.js` on a case that the native build has passed. The native answer to a
    /// largest input is the expected one.
    pub fn rule_after_native(&self, case: &Case, native: &Ruling) -> Result<Ruling> {
        let mut ruling = match &native.unchecked_answer {
            Some(native_answer) => self.rule_by_native_answer(case, native_answer)?,
            None => self.rule_on_case(case)?,
        };
        // WebAssembly prints nothing, so the native run's prints are shown.
        ruling.printed.clone_from(&native.printed);
        ruling.run.stderr.insert_str(0, &native.run.stderr);
        Ok(ruling)
    }

    fn rule_by_native_answer(&self, case: &Case, native_answer: &str) -> Result<Ruling> {
        let files = RunFiles::new()?;
        let input = decoded_file(&case.input_file, &files.scratch, "input")?;
        let expected = files.scratch.write("expected", native_answer)?;
        let mut ruling = self.rule(&files, &input, &Answer::File(expected))?;
        if ruling.verdict == Verdict::Accepted {
            ruling.verdict = Verdict::SameAsNative;
        } else if ruling.verdict == Verdict::WrongAnswer {
            ruling.explanation += "\n  the expected answer is the native run's";
        }
        Ok(ruling)
    }

    pub fn rule_on_text(&self, input: &str, expected: &str) -> Result<Ruling> {
        let files = RunFiles::new()?;
        let input = files.scratch.write("input", input)?;
        let expected = files.scratch.write("expected", expected)?;
        self.rule(&files, &input, &Answer::File(expected))
    }

    /// All of the program's answer, if its run ends well.
    pub fn output_on(&self, input: &str) -> Result<String> {
        let files = RunFiles::new()?;
        let input = files.scratch.write("input", decode(input.into()))?;
        let Ruling { verdict, outcome, run, .. } = self.rule(&files, &input, &Answer::Missing)?;
        match verdict {
            Verdict::Unjudged => files.read_output(),
            Verdict::RuntimeError => Err(outcome.into()),
            _ => Err(format!("{outcome}\n{}", excerpts::stderr(&run.stderr)).into()),
        }
    }

    fn rule(&self, files: &RunFiles, input: &Path, answer: &Answer) -> Result<Ruling> {
        let input = self.with_arguments_parted(input, files)?;
        let max_output = output_limit(&input, answer)?;
        let mut run = self.program.run_on(&input, files, self.limits, max_output)?;
        // A new binary may be slow to start, and a busy machine stalls any run. So the first time
        // that a case is too slow does not count.
        let can_pass = *answer != Answer::Missing;
        if can_pass && matches!(run.end, End::TooSlow) && !self.has_been_too_slow.get() {
            self.has_been_too_slow.set(true);
            run = self.program.run_on(&input, files, self.limits, max_output)?;
        }

        let (verdict, mut outcome) = match (self.bad_end(&run, max_output), answer) {
            (Some(failure), _) => failure,
            (None, Answer::File(expected)) => {
                self.compare(&run, &input, &files.output, expected)?
            }
            (None, Answer::NotNeeded) => (Verdict::WithinLimits, String::new()),
            (None, Answer::Missing) => (Verdict::Unjudged, String::new()),
        };
        let unchecked_answer =
            if verdict == Verdict::WithinLimits { Some(files.read_output()?) } else { None };
        let mut names_cause = false;
        if verdict.is_failure() && self.program.interface == Interface::NodeFunction {
            if let Some(cause) = node::cause(&run.stderr, &input)? {
                outcome += &format!("\n  {cause}");
                names_cause = true;
            }
        }
        Ok(Ruling {
            verdict,
            explanation: explain(verdict, &outcome, &run, &input)?,
            outcome,
            names_cause,
            interface: self.program.interface,
            run,
            output: excerpts::start_of(&files.output)?,
            unchecked_answer,
            printed: excerpts::start_of(&files.printed)?,
        })
    }

    fn with_arguments_parted(&self, input: &Path, files: &RunFiles) -> Result<PathBuf> {
        if self.program.interface != Interface::Streams {
            if let Some(lines) = self.rules.parted(&read(input)?) {
                return files.scratch.write("parted", lines);
            }
        }
        Ok(input.into())
    }

    /// The verdict and the outcome of a run that has crashed or reached a limit.
    fn bad_end(&self, run: &Run, max_output: u64) -> Option<(Verdict, String)> {
        Some(match run.end {
            End::Exited(status) if status.success() => return None,
            End::Exited(status) => {
                (Verdict::RuntimeError, format!("  {status}\n{}", excerpts::stderr(&run.stderr)))
            }
            End::TooSlow => {
                let milliseconds = self.limits.time.as_millis();
                (Verdict::TimeLimit, format!("  over the time limit of {milliseconds} ms"))
            }
            End::TooLarge => {
                let limit = format!("the memory limit of {} MB", self.limits.memory_bytes >> 20);
                let stack = "the stack counts too, so a recursion without an end also ends so";
                (Verdict::MemoryLimit, format!("  over {limit}; {stack}"))
            }
            End::TooMuchOutput => {
                let megabytes = max_output >> 20;
                (Verdict::OutputLimit, format!("  over the output limit of {megabytes} MB"))
            }
        })
    }

    /// The verdict and the outcome of a run that has ended well.
    fn compare(
        &self,
        run: &Run,
        input: &Path,
        output: &Path,
        expected: &Path,
    ) -> Result<(Verdict, String)> {
        let difference = self.rules.difference(self.program.interface, input, output, expected)?;
        let Some(mut outcome) = difference else { return Ok((Verdict::Accepted, String::new())) };
        if !run.stderr.trim().is_empty() {
            outcome += &format!("\n{}", excerpts::stderr(&run.stderr));
        }
        Ok((Verdict::WrongAnswer, outcome))
    }
}

/// Without an answer, the input's size stands in for the answer's.
fn output_limit(input: &Path, answer: &Answer) -> Result<u64> {
    let file = match answer {
        Answer::File(expected) => expected,
        Answer::NotNeeded | Answer::Missing => input,
    };
    Ok(SPARE_OUTPUT_BYTES + 2 * file.metadata().map_err(cannot("read", file))?.len())
}

fn explain(verdict: Verdict, outcome: &str, run: &Run, input: &Path) -> Result<String> {
    Ok(match (verdict, run.cpu_time) {
        (Verdict::WrongAnswer, _) => format!("{}\n{outcome}", excerpts::file("input", input)?),
        (Verdict::TimeLimit, Some(cpu_time)) => {
            format!("{outcome}, with {} ms of CPU time", cpu_time.as_millis())
        }
        _ => outcome.into(),
    })
}
