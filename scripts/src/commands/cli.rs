//! The command line: its forms, its help and its exit status.

use crate::error::{Error, Result};
use crate::runner::Limits;
use crate::terminal::{note, say};
use std::ffi::{OsStr, OsString};
use std::ops::RangeInclusive;
use std::process::ExitCode;
use std::time::Duration;

#[derive(Clone, Copy)]
pub enum Command {
    Inline,
    Judge,
    Stress,
    Show,
    NewProblem,
}

struct Form {
    command: Command,
    name: &'static str,
    arguments: &'static str,
    /// How many arguments are not options.
    operands: RangeInclusive<usize>,
    options: &'static [&'static str],
    help: &'static str,
}

/// The options without a value.
const FLAGS: [&str; 4] = ["--", "--js", "--copy", "--no-check"];

static FORMS: [Form; 5] = [
    Form {
        command: Command::Inline,
        name: "inline",
        arguments: "[CRATE...] [--js] [--copy] [--no-check] [-o FILE]",
        operands: 0..=usize::MAX,
        options: &["--js", "--copy", "--no-check", "-o"],
        help: "\
Writes target/submit/<crate>/Main.rs, once it has built alone and passed the crate's cases.
CRATE is a member's name, its problem's number or a crate's folder; the default is every problem.

  --js        also write solution.js, for Programmers
  --copy      put the submission on the clipboard
  --no-check  compile it, but skip the cases
  -o FILE     write the submission to FILE instead; `-o -` prints it",
    },
    Form {
        command: Command::Judge,
        name: "judge",
        arguments:
            "CRATE [--case NAME] [--time-limit MS] [--memory-limit MB] [FILE | -- COMMAND...]",
        operands: 1..=2,
        options: &["--case", "--time-limit", "--memory-limit", "--"],
        help: "\
Gives the crate's submission, FILE or COMMAND a verdict on each of the crate's cases.
FILE is Rust, C++, Java, Kotlin, Python or JavaScript.

  --case NAME        run only this case
  --time-limit MS    replace the time limit
  --memory-limit MB  replace the memory limit",
    },
    Form {
        command: Command::Stress,
        name: "stress",
        arguments: "CRATE [--seed N] [--seconds N] [--time-limit MS] [--memory-limit MB] \
                    [FILE | -- COMMAND...]",
        operands: 1..=2,
        options: &["--seed", "--seconds", "--time-limit", "--memory-limit", "--"],
        help: "\
Hunts for a legal input on which the crate's submission, FILE or COMMAND fails, and shrinks it.
FILE is Rust, C++, Java, Kotlin, Python or JavaScript.

  --seed N           repeat an earlier run
  --seconds N        how long to search (default 10)
  --time-limit MS    replace the time limit
  --memory-limit MB  replace the memory limit",
    },
    Form {
        command: Command::Show,
        name: "show",
        arguments: "CRATE CASE_OR_FILE",
        operands: 2..=2,
        options: &[],
        help: "Draws the reference's run on a case, such as sample-1, or on an input file.",
    },
    Form {
        command: Command::NewProblem,
        name: "new-problem",
        arguments: "NAME [--site programmers]",
        operands: 1..=1,
        options: &["--site"],
        help: "\
Adds a problem crate, its test and its testdata folder to the workspace.

  --site SITE  baekjoon (the default), or programmers for a function with JSON in and out",
    },
];

pub struct Call {
    pub command: Command,
    pub operands: Vec<OsString>,
    /// What follows `--`, as it was given.
    pub program: Vec<OsString>,
    options: Vec<(&'static str, OsString)>,
}

impl Call {
    pub fn option(&self, name: &str) -> Option<&OsStr> {
        let mut given = self.options.iter().rev();
        given.find(|(option, _)| *option == name).map(|(_, value)| value.as_os_str())
    }

    pub(crate) fn has(&self, name: &str) -> bool {
        self.option(name).is_some()
    }

    /// These limits, as far as the options do not replace them.
    pub(crate) fn limits(&self, usual: Limits) -> Result<Limits> {
        let time = self.number("--time-limit", 1)?.map_or(usual.time, Duration::from_millis);
        let megabytes = self.number("--memory-limit", 1)?;
        Ok(Limits {
            time,
            memory_bytes: megabytes.map_or(usual.memory_bytes, |it| it.saturating_mul(1 << 20)),
        })
    }

    pub fn number(&self, name: &str, least: u64) -> Result<Option<u64>> {
        let Some(value) = self.option(name) else { return Ok(None) };
        match value.to_string_lossy().parse() {
            Ok(number) if number >= least => Ok(Some(number)),
            _ => Err(Error::WrongCall(format!(
                "{name} takes a whole number from {least} up, not {value:?}"
            ))),
        }
    }
}

/// Reads the command line, hands it to `run`, and turns the outcome into an exit status.
pub fn main(run: impl FnOnce(&Call) -> Result<()>) -> ExitCode {
    let arguments: Vec<OsString> = std::env::args_os().skip(1).collect();
    let outcome = parse(&arguments).and_then(|call| call.as_ref().map_or(Ok(()), run));
    let Err(error) = outcome else { return ExitCode::SUCCESS };
    if !matches!(error, Error::Reported) {
        note(format_args!("error: {error}"));
    }
    ExitCode::from(if matches!(error, Error::WrongCall(_)) { 2 } else { 1 })
}

/// `None` if the call only asked for help.
fn parse(arguments: &[OsString]) -> Result<Option<Call>> {
    let Some(form) = FORMS.iter().find(|form| arguments.first() == Some(&form.name.into())) else {
        let names = FORMS.iter().map(|form| form.name).collect::<Vec<_>>().join(", ");
        return Err(Error::WrongCall(format!("the commands are {names}; each has --help")));
    };
    let usage = format!("usage: cargo {} {}", form.name, form.arguments);
    let wrong = |problem: &str| Error::WrongCall(format!("{problem}\n{usage}"));
    let mut call =
        Call { command: form.command, operands: vec![], program: vec![], options: vec![] };
    let mut rest = arguments[1..].iter().cloned();
    while let Some(argument) = rest.next() {
        let text = argument.to_string_lossy();
        if text == "--help" || text == "-h" {
            say(format_args!("{usage}\n\n{}", form.help));
            return Ok(None);
        }
        if !text.starts_with('-') {
            call.operands.push(argument);
            continue;
        }
        let (name, attached) = text.split_once('=').map_or((&*text, None), |(n, v)| (n, Some(v)));
        match (form.options.iter().find(|option| **option == name), attached) {
            (Some(&"--"), None) if rest.len() == 0 => return Err(wrong("no command follows --")),
            (Some(&"--"), None) => call.program.extend(&mut rest),
            (Some(flag), None) if FLAGS.contains(flag) => {
                call.options.push((flag, OsString::new()))
            }
            (Some(flag), Some(_)) if FLAGS.contains(flag) => {
                return Err(wrong(&format!("{flag} takes no value")))
            }
            (None, _) => return Err(wrong(&format!("unknown option {text:?}"))),
            (Some(option), _) => {
                let value = attached.map(OsString::from).or_else(|| rest.next());
                let value = value.ok_or_else(|| wrong(&format!("{option} needs a value")))?;
                call.options.push((option, value));
            }
        }
    }
    match call.operands.get(*form.operands.end()) {
        Some(extra) => Err(wrong(&format!("unexpected argument {extra:?}"))),
        None if call.operands.len() < *form.operands.start() => {
            Err(wrong("an argument is missing"))
        }
        None => Ok(Some(call)),
    }
}
