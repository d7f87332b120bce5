//! Gives a program its verdict on one input.

use super::encoding::{decode, decoded_file};
use super::failures::require_accepted;
use super::program::{RunFiles, TimedRun, SPARE_OUTPUT_BYTES};
use super::{as_function, checker, compare, excerpts, node, Case, End, Limits, Program, Run};
use crate::error::{cannot, Result};
use crate::files::read;
use crate::json::Value;
use std::cell::Cell;
use std::fs;
use std::path::{Path, PathBuf};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    RuntimeError,
    OutputLimit,
}

impl Verdict {
    pub fn code(self) -> &'static str {
        match self {
            Verdict::Accepted => "AC",
            Verdict::WrongAnswer => "WA",
            Verdict::TimeLimit => "TLE",
            Verdict::MemoryLimit => "MLE",
            Verdict::RuntimeError => "RE",
            Verdict::OutputLimit => "OLE",
        }
    }
}

/// What makes an answer right. By default, it is the expected text.
#[derive(Clone, Default)]
pub struct Rules {
    pub tolerance: Option<f64>,
    /// If there is one, it decides alone, and nothing is compared.
    pub checker: Option<Program>,
    /// Whether the judge calls a `solution`, so that arguments and answers are JSON values.
    pub calls_solution: bool,
    /// How many parameters the crate names for that `solution`.
    pub parameter_count: usize,
}

pub struct Judge {
    pub program: Program,
    pub rules: Rules,
    pub limits: Limits,
    has_been_too_slow: Cell<bool>,
}

pub struct Ruling {
    pub verdict: Verdict,
    pub run: Run,
    /// What the program did instead of giving the answer.
    pub outcome: String,
    /// The same, with the input of a wrong answer or the CPU time of a slow run.
    pub explanation: String,
    /// The start of what a function has printed, apart from its answer.
    pub printed: String,
}

impl Judge {
    pub fn new(program: &Program, rules: &Rules, limits: Limits) -> Self {
        Judge {
            program: program.clone(),
            rules: rules.clone(),
            limits,
            has_been_too_slow: Cell::new(false),
        }
    }

    /// Runs every case, and names each that fails.
    pub fn check_cases(&self, cases: &[Case]) -> Result<()> {
        require_accepted(cases, &self.rule_on_cases(cases)?)
    }

    pub fn rule_on_cases(&self, cases: &[Case]) -> Result<Vec<Ruling>> {
        cases.iter().map(|case| self.rule_on_case(case)).collect()
    }

    /// The case and the output stay on disk, so the ruling's `stdout` is only the output's start.
    pub fn rule_on_case(&self, case: &Case) -> Result<Ruling> {
        let files = RunFiles::new()?;
        let input = decoded_file(&case.input_file, &files.scratch, "input")?;
        let expected = decoded_file(&case.expected_file(), &files.scratch, "expected")?;
        let mut ruling = self.rule(&files, &input, &expected)?;
        ruling.run.stdout = excerpts::start_of(&files.output)?;
        Ok(ruling)
    }

    /// Here, `Accepted` means only that the run ended well, and a slow run is not repeated.
    pub fn rule_without_answer(&self, input: Vec<u8>) -> Result<Ruling> {
        let files = RunFiles::new()?;
        let input = files.scratch.write("input", decode(input))?;
        let input = self.with_arguments_parted(&input, &files)?;
        let timed = self.run_once(&files, &input, SPARE_OUTPUT_BYTES)?;
        let mut ruling = self.rule_on_run(&files, timed, SPARE_OUTPUT_BYTES)?;
        ruling.run.stdout = files.read_output()?;
        Ok(ruling)
    }

    pub fn rule_on_input(&self, input: &[u8], expected: &str) -> Result<Ruling> {
        let files = RunFiles::new()?;
        let input = files.scratch.write("input", input)?;
        let expected = files.scratch.write("expected", expected)?;
        let mut ruling = self.rule(&files, &input, &expected)?;
        ruling.run.stdout = files.read_output()?;
        Ok(ruling)
    }

    fn rule(&self, files: &RunFiles, input: &Path, expected: &Path) -> Result<Ruling> {
        let input = self.with_arguments_parted(input, files)?;
        let mut ruling = self.rule_on_answer(files, &input, expected)?;
        if ruling.verdict != Verdict::Accepted {
            let hint = node::rounding_hint(&self.program, &input)?;
            ruling.outcome += &hint;
            ruling.explanation += &hint;
        }
        Ok(ruling)
    }

    fn rule_on_answer(&self, files: &RunFiles, input: &Path, expected: &Path) -> Result<Ruling> {
        let expected_bytes = expected.metadata().map_err(cannot("read", expected))?.len();
        let max_output = SPARE_OUTPUT_BYTES + 2 * expected_bytes;
        let ruling = self.rule_on_run(files, self.run(files, input, max_output)?, max_output)?;
        if ruling.verdict != Verdict::Accepted {
            return Ok(ruling);
        }
        let Some(mut outcome) = self.difference(input, &files.output, expected)? else {
            return Ok(ruling);
        };
        if !ruling.run.stderr.trim().is_empty() {
            outcome += &format!("\n{}", excerpts::stderr(&ruling.run.stderr));
        }
        let explanation = format!("{}\n{outcome}", excerpts::file("input", input)?);
        Ok(Ruling { verdict: Verdict::WrongAnswer, outcome, explanation, ..ruling })
    }

    fn with_arguments_parted(&self, input: &Path, files: &RunFiles) -> Result<PathBuf> {
        if self.rules.calls_solution {
            if let Some(lines) = self.rules.parted(&read(input)?) {
                return files.scratch.write("parted", lines);
            }
        }
        Ok(input.into())
    }

    /// Judges only how the run ends, whatever it prints.
    fn rule_on_run(&self, files: &RunFiles, timed: TimedRun, max_output: u64) -> Result<Ruling> {
        let TimedRun { run, cpu_time } = timed;
        let (verdict, outcome) = match run.end {
            End::TooSlow => {
                let milliseconds = self.limits.time.as_millis();
                (Verdict::TimeLimit, format!("  over the time limit of {milliseconds} ms"))
            }
            End::TooLarge => {
                let megabytes = self.limits.memory_bytes >> 20;
                let stack = "the stack counts too, so a recursion without an end also ends so";
                (
                    Verdict::MemoryLimit,
                    format!("  over the memory limit of {megabytes} MB; {stack}"),
                )
            }
            End::TooMuchOutput => {
                let megabytes = max_output >> 20;
                (Verdict::OutputLimit, format!("  over the output limit of {megabytes} MB"))
            }
            End::Exited(status) if !status.success() => {
                (Verdict::RuntimeError, format!("  {status}\n{}", excerpts::stderr(&run.stderr)))
            }
            End::Exited(_) => (Verdict::Accepted, String::new()),
        };
        let mut explanation = outcome.clone();
        if let (Verdict::TimeLimit, Some(cpu_time)) = (verdict, cpu_time) {
            explanation += &format!(", with {} ms of CPU time", cpu_time.as_millis());
        }
        let printed = excerpts::start_of(&files.printed)?;
        Ok(Ruling { verdict, run, outcome, explanation, printed })
    }

    /// A new binary may be slow to start, and a busy machine stalls any run. So the first run that
    /// is too slow does not count.
    fn run(&self, files: &RunFiles, input: &Path, max_output: u64) -> Result<TimedRun> {
        let timed = self.run_once(files, input, max_output)?;
        if !matches!(timed.run.end, End::TooSlow) || self.has_been_too_slow.get() {
            return Ok(timed);
        }
        self.has_been_too_slow.set(true);
        self.run_once(files, input, max_output)
    }

    fn run_once(&self, files: &RunFiles, input: &Path, max_output: u64) -> Result<TimedRun> {
        if self.rules.calls_solution && !self.program.is_function {
            return as_function::run(&self.program, input, files, self.limits, max_output);
        }
        self.program.run_on(input, files, self.limits, max_output)
    }

    /// How the output is wrong, if it is.
    fn difference(&self, input: &Path, output: &Path, expected: &Path) -> Result<Option<String>> {
        let Rules { tolerance, checker, calls_solution, .. } = &self.rules;
        let is_function = self.program.is_function;
        let expected_value =
            if *calls_solution || is_function { read_json(expected) } else { None };
        if is_function && expected_value.is_none() {
            unquote(output)?;
        }
        if let Some(checker) = checker {
            return checker::ask(checker, input, output, expected);
        }
        if let Some(expected) = expected_value {
            if let Some(actual) = read_answer(output) {
                return Ok(compare::json(&expected, &actual, *tolerance));
            }
        }
        compare::text(expected, output, *tolerance).map_err(cannot("read", expected))
    }
}

fn read_json(path: &Path) -> Option<Value> {
    Value::parse(&fs::read_to_string(path).ok()?)
}

/// As in solution.js, an answer that is not JSON is a string.
fn read_answer(output: &Path) -> Option<Value> {
    let text = fs::read_to_string(output).ok()?;
    Some(Value::parse(&text).unwrap_or_else(|| Value::String(text.trim_end().into())))
}

/// A returned string arrives as JSON. Where plain text is expected, it must lose its quotes.
fn unquote(output: &Path) -> Result<()> {
    if let Some(Value::String(text)) = read_json(output) {
        fs::write(output, text).map_err(cannot("write", output))?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::runner::PATIENT;

    #[test]
    fn a_returned_string_matches_an_expected_text_without_quotes() {
        let function = Program { is_function: true, ..Program::default() };
        let judge = Judge::new(&function, &Rules::default(), PATIENT);
        let is_right = |returned: &str, expected: &str| {
            let scratch = RunFiles::new().unwrap().scratch;
            let output = scratch.write("output", returned).unwrap();
            let expected = scratch.write("expected", expected).unwrap();
            judge.difference("".as_ref(), &output, &expected).unwrap().is_none()
        };
        assert!(is_right(r#""a b""#, "a b\n"));
        assert!(!is_right(r#""a c""#, "a b\n") && !is_right(r#""12""#, "12\n"));
    }
}
