//! The one runner of cases, behind `cargo test`, `cargo judge` and the check in `cargo inline`.

mod cases;
mod process;
mod source_map;

pub use cases::{find_cases, require_cases, Case};
pub use process::{End, Limits, Program, Run};
pub(crate) use source_map::SourceMap;

use crate::error::{cannot, Result};
use crate::terminal::excerpt;
use std::path::Path;

const STDERR_LINES_SHOWN: usize = 8;

impl Case {
    pub fn judge(&self, program: &Program, limits: Limits) -> Result<Trial> {
        let read = |path: &Path| std::fs::read(path).map_err(cannot("read", path));
        let expected = decode(&read(&self.expected_file())?);
        Trial::run(program, read(&self.input_file)?, expected, limits)
    }
}

/// Runs every case, and names each that fails.
pub fn check_cases(program: &Program, cases: &[Case], limits: Limits) -> Result<()> {
    let mut failures = Vec::new();
    for case in cases {
        let trial = case.judge(program, limits)?;
        if trial.verdict != Verdict::Accepted {
            failures.push(format!("{}: {}\n{}", case.name, trial.verdict.code(), trial.explain()));
        }
    }
    if failures.is_empty() {
        return Ok(());
    }
    Err(format!("{} of {} cases failed\n{}", failures.len(), cases.len(), failures.join("\n"))
        .into())
}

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

/// One run of a program against a known answer.
pub struct Trial {
    pub verdict: Verdict,
    pub input: Vec<u8>,
    pub expected: String,
    pub run: Run,
    limits: Limits,
}

impl Trial {
    pub fn run(
        program: &Program,
        input: Vec<u8>,
        expected: String,
        limits: Limits,
    ) -> Result<Self> {
        let run = program.run(&input, limits)?;
        let verdict = match run.end {
            End::TooSlow => Verdict::TimeLimit,
            End::TooLarge => Verdict::MemoryLimit,
            End::TooMuchOutput => Verdict::OutputLimit,
            End::Exited(status) if !status.success() => Verdict::RuntimeError,
            End::Exited(_) if tidy(&run.stdout) == tidy(&expected) => Verdict::Accepted,
            End::Exited(_) => Verdict::WrongAnswer,
        };
        Ok(Trial { verdict, input, expected, run, limits })
    }

    /// Why the trial failed, with the input of a wrong answer.
    pub fn explain(&self) -> String {
        match self.verdict {
            Verdict::WrongAnswer => {
                format!("{}\n{}", excerpt("input", &decode(&self.input)), self.outcome())
            }
            _ => self.outcome(),
        }
    }

    /// What the program did instead of giving the answer.
    pub fn outcome(&self) -> String {
        match self.run.end {
            End::TooSlow => format!("  over the time limit of {} ms", self.limits.time.as_millis()),
            End::TooLarge => {
                format!("  over the memory limit of {} MB", self.limits.memory_bytes >> 20)
            }
            End::TooMuchOutput => {
                format!("  over the output limit of {} MB", process::MAX_OUTPUT_BYTES >> 20)
            }
            End::Exited(status) if !status.success() => {
                let lines: Vec<&str> = self.run.stderr.trim_end().lines().collect();
                let end = lines[lines.len().saturating_sub(STDERR_LINES_SHOWN)..].join("\n");
                format!("  {status}\n{}", excerpt("end of stderr", &end))
            }
            End::Exited(_) => {
                let (expected, actual) = (tidy(&self.expected), tidy(&self.run.stdout));
                let agreed = expected.iter().zip(&actual).take_while(|(a, b)| a == b).count();
                let from =
                    if agreed > 0 { format!(" from line {}", agreed + 1) } else { "".into() };
                let show = |title, lines: &[&str]| {
                    excerpt(&format!("{title}{from}"), &lines[agreed..].join("\n"))
                };
                format!("{}\n{}", show("expected", &expected), show("actual", &actual))
            }
        }
    }
}

/// The lines without what a judge ignores: spaces at their ends, and blank lines at the end.
fn tidy(output: &str) -> Vec<&str> {
    let lines = output.trim_end().lines().flat_map(|line| line.trim_end().split('\r'));
    lines.map(str::trim_end).collect()
}

/// A case file's text, also as Notepad and PowerShell save it.
fn decode(bytes: &[u8]) -> String {
    let units = bytes.chunks_exact(2).map(|pair| u16::from_le_bytes([pair[0], pair[1]]));
    let text = match bytes {
        [0xff, 0xfe, ..] => String::from_utf16_lossy(&units.collect::<Vec<_>>()),
        [0xfe, 0xff, ..] => {
            String::from_utf16_lossy(&units.map(u16::swap_bytes).collect::<Vec<_>>())
        }
        _ => String::from_utf8_lossy(bytes).into_owned(),
    };
    text.trim_start_matches('\u{feff}').to_string()
}
