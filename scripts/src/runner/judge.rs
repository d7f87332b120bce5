//! Gives a program its verdict on one input.

use super::process::{RunFiles, SPARE_OUTPUT_BYTES};
use super::{compare, decode, Case, End, Limits, Program, Run, PATIENT};
use crate::error::{cannot, Result};
use crate::files::real_path;
use crate::json::Value;
use crate::terminal::excerpt;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

const STDERR_LINES_SHOWN: usize = 8;
const FILE_BYTES_SHOWN: u64 = 64 << 10;
const FAILURES_EXPLAINED: usize = 2;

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
    /// It has the only word.
    pub checker: Option<Program>,
    /// Whether answers are JSON values.
    pub is_json: bool,
}

#[derive(Clone, Copy)]
pub struct Judge<'a> {
    pub program: &'a Program,
    pub rules: &'a Rules,
    pub limits: Limits,
}

pub struct Ruling {
    pub verdict: Verdict,
    pub run: Run,
    /// What the program did instead of giving the answer.
    pub outcome: String,
    /// The same, with the input of a wrong answer.
    pub explanation: String,
}

/// Picks the failures that are worth explaining: the first few that differ.
#[derive(Default)]
pub struct Explained(Vec<String>);

impl Explained {
    pub fn admit<'a>(&mut self, ruling: &'a Ruling) -> Option<&'a str> {
        let is_new = self.0.len() < FAILURES_EXPLAINED && !self.0.contains(&ruling.outcome);
        (is_new && ruling.verdict != Verdict::Accepted).then(|| {
            self.0.push(ruling.outcome.clone());
            ruling.explanation.as_str()
        })
    }
}

impl Judge<'_> {
    /// Runs every case, and names each that fails.
    pub fn check<'c>(&self, cases: impl IntoIterator<Item = &'c Case>) -> Result<()> {
        let (mut count, mut failures, mut explained) = (0, Vec::new(), Explained::default());
        for case in cases {
            let ruling = self.case(case)?;
            count += 1;
            if ruling.verdict != Verdict::Accepted {
                let why =
                    explained.admit(&ruling).map(|why| format!("\n{why}")).unwrap_or_default();
                failures.push(format!("{}: {}{why}", case.name, ruling.verdict.code()));
            }
        }
        match failures.len() {
            0 => Ok(()),
            failed => {
                Err(format!("{failed} of {count} cases failed\n{}", failures.join("\n")).into())
            }
        }
    }

    /// The case and the output stay on disk, so the ruling's `run` has no `stdout`.
    pub fn case(&self, case: &Case) -> Result<Ruling> {
        let files = RunFiles::new()?;
        let input = decoded(&case.input_file, &files, "input")?;
        self.rule(&files, &input, &decoded(&case.expected_file(), &files, "expected")?)
    }

    pub fn answer(&self, input: &[u8], expected: &str) -> Result<Ruling> {
        let files = RunFiles::new()?;
        let [input, expected] =
            [files.scratch.write("input", input)?, files.scratch.write("expected", expected)?];
        let mut ruling = self.rule(&files, &input, &expected)?;
        ruling.run.stdout = files.read_output()?;
        Ok(ruling)
    }

    fn rule(&self, files: &RunFiles, input: &Path, expected: &Path) -> Result<Ruling> {
        let Judge { program, limits, .. } = *self;
        let given = if program.is_function {
            files.scratch.write("arguments", arguments(input)?)?
        } else {
            input.into()
        };
        let max_output =
            SPARE_OUTPUT_BYTES + 2 * expected.metadata().map_err(cannot("read", expected))?.len();
        let run = program.run_on(&given, &files.output, limits, max_output)?;
        let over = |kind: &str, limit: u64, unit: &str| {
            format!("  over the {kind} limit of {limit} {unit}")
        };
        let (verdict, outcome) = match run.end {
            End::TooSlow => {
                (Verdict::TimeLimit, over("time", limits.time.as_millis() as u64, "ms"))
            }
            End::TooLarge => {
                (Verdict::MemoryLimit, over("memory", limits.memory_bytes >> 20, "MB"))
            }
            End::TooMuchOutput => (Verdict::OutputLimit, over("output", max_output >> 20, "MB")),
            End::Exited(status) if !status.success() => {
                (Verdict::RuntimeError, format!("  {status}\n{}", stderr_excerpt(&run.stderr)))
            }
            End::Exited(_) => match self.difference(files, input, expected)? {
                None => (Verdict::Accepted, String::new()),
                Some(shown) if run.stderr.trim().is_empty() => (Verdict::WrongAnswer, shown),
                Some(shown) => {
                    (Verdict::WrongAnswer, format!("{shown}\n{}", stderr_excerpt(&run.stderr)))
                }
            },
        };
        let explanation = match verdict {
            Verdict::WrongAnswer => format!("{}\n{outcome}", file_excerpt("input", input)?),
            _ => outcome.clone(),
        };
        Ok(Ruling { verdict, run, outcome, explanation })
    }

    fn difference(
        &self,
        files: &RunFiles,
        input: &Path,
        expected: &Path,
    ) -> Result<Option<String>> {
        let (Rules { tolerance, checker, is_json }, output) = (self.rules, &files.output);
        let mut values = None;
        if *is_json || self.program.is_function {
            let text_of = |path| fs::read_to_string(path).ok();
            // As in solution.js, an answer that is not JSON is a string.
            let answer = text_of(output.as_path()).map(|text| {
                Value::parse(&text).unwrap_or_else(|| Value::String(text.trim_end().into()))
            });
            match (text_of(expected).and_then(|text| Value::parse(&text)), answer) {
                (None, Some(Value::String(text))) if self.program.is_function => {
                    drop(files.scratch.write("output", text)?)
                }
                (expected, answer) => values = expected.zip(answer),
            }
        }
        match (checker, values) {
            (Some(checker), _) => ask_checker(checker, [input, output, expected]),
            (None, Some((expected, actual))) => Ok(compare::json(&expected, &actual, *tolerance)),
            (None, None) => {
                compare::text(expected, output, *tolerance).map_err(cannot("read", expected))
            }
        }
    }
}

impl Case {
    /// Whether its input is JSON, and so can be the arguments of a `solution` function.
    pub(crate) fn has_arguments(&self) -> bool {
        arguments(&self.input_file).is_ok()
    }
}

/// The input's JSON values, one to a line, in the plain form that every template reads.
fn arguments(input: &Path) -> Result<String> {
    let bytes = decode(fs::read(input).map_err(cannot("read", input))?);
    let values = Value::parse_many(&String::from_utf8_lossy(&bytes));
    let values =
        values.ok_or("solution() cannot be called, as the input is not JSON".to_string())?;
    Ok(values.iter().map(|value| format!("{value}\n")).collect())
}

/// The paths are the input, the output and the expected output, as testlib takes them.
fn ask_checker(checker: &Program, paths @ [_, output, _]: [&Path; 3]) -> Result<Option<String>> {
    let mut checker = checker.clone();
    checker.arguments.extend(paths.map(|path| real_path(path).into()));
    let run = checker.run(&[], PATIENT).map_err(|cause| format!("the checker: {cause}"))?;
    match run.exit_code() {
        Some(0) => Ok(None),
        Some(code) => {
            let said = end_of(&(run.stdout + &run.stderr));
            Ok(Some(format!(
                "{}\n{}",
                file_excerpt("actual", output)?,
                excerpt(&format!("the checker exits {code}, saying"), &said)
            )))
        }
        None => Err(format!("the checker crashed or hung\n{}", stderr_excerpt(&run.stderr)).into()),
    }
}

/// The file itself, or a plain copy if it starts with a byte order mark.
fn decoded(path: &Path, files: &RunFiles, name: &str) -> Result<PathBuf> {
    let start = start_of(path, 3)?;
    match decode(start.clone()) == start {
        true => Ok(path.into()),
        false => files.scratch.write(name, decode(fs::read(path).map_err(cannot("read", path))?)),
    }
}

fn start_of(path: &Path, length: u64) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(length).read_to_end(&mut bytes));
    read.map(|_| bytes).map_err(cannot("read", path))
}

fn file_excerpt(title: &str, path: &Path) -> Result<String> {
    Ok(excerpt(title, &String::from_utf8_lossy(&start_of(path, FILE_BYTES_SHOWN)?)))
}

fn stderr_excerpt(stderr: &str) -> String {
    excerpt("end of stderr", &end_of(stderr))
}

/// Of a stack trace only the first frame counts, so that its message is not crowded out.
fn end_of(text: &str) -> String {
    let is_frame = |line: &&str| line.trim_start().starts_with("at ");
    let mut lines: Vec<&str> = text.lines().filter(|line| !line.trim().is_empty()).collect();
    lines.dedup_by(|line, previous| is_frame(line) && is_frame(previous));
    let panic = lines.iter().rposition(|line| line.contains(" panicked at "));
    let start = lines.len().saturating_sub(STDERR_LINES_SHOWN).min(panic.unwrap_or(usize::MAX));
    lines[start..].join("\n")
}
