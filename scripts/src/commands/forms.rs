//! What each command takes, and its help.

use super::cli::Command;
use crate::error::Error;
use std::ops::RangeInclusive;

pub struct Form {
    pub command: Command,
    pub name: &'static str,
    pub arguments: &'static str,
    /// How many arguments are not options.
    pub operands: RangeInclusive<usize>,
    pub options: &'static [&'static str],
    pub help: &'static str,
}

/// The options without a value.
pub const FLAGS: &[&str] = &["--", "--js", "--copy", "--minify", "--no-check"];

pub static FORMS: [Form; 5] = [
    Form {
        command: Command::Inline,
        name: "inline",
        arguments: "[CRATE...] [--js] [--copy] [--minify] [--no-check] [-o FILE]",
        operands: 0..=usize::MAX,
        options: &["--js", "--copy", "--minify", "--no-check", "-o"],
        help: "\
Writes target/submit/<crate>/Main.rs, once it has built alone and passed the crate's cases.
CRATE is a member's name, its problem's number or a crate's folder; the default is every problem.

  --js        also write solution.js, for Programmers
  --copy      put the submission on the clipboard
  --minify    fold the library into one line, without comments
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

impl Form {
    pub fn usage(&self) -> String {
        format!("usage: cargo {} {}", self.name, self.arguments)
    }

    pub fn wrong_call(&self, cause: &str) -> Error {
        Error::WrongCall(format!("{cause}\n{}", self.usage()))
    }
}
