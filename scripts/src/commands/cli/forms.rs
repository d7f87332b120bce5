//! What each command takes, and its help.

use crate::error::Error;
use std::ops::RangeInclusive;

#[derive(Clone, Copy)]
pub enum Command {
    Inline,
    Judge,
    Stress,
    Show,
    NewProblem,
}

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
pub const FLAGS: &[&str] =
    &["--", "--js", "--copy", "--minify", "--no-check", "--listen", "--plain"];

pub static FORMS: [Form; 5] = [
    Form {
        command: Command::Inline,
        name: "inline",
        arguments: "[CRATE...] [--js] [--copy] [--minify] [--no-check] [-o FILE]",
        operands: 0..=usize::MAX,
        options: &["--js", "--copy", "--minify", "--no-check", "-o"],
        help: "\
Writes target/submit/<crate>/Main.rs, once it has built alone and passed the crate's cases.
For Programmers, it also writes and checks solution.js, which is the file to paste.
CRATE is a member's name, its problem's number or a crate's folder; the default is every problem.
Inside a crate's folder, `cargo inline .` means that crate.

  --js        fail unless solution.js can be made; a CRATE that you name gets it on any site
  --copy      put the file to paste on the clipboard
  --minify    fold the library into one line, without comments
  --no-check  compile it, but skip the cases, and only warn of an `exit` without a flush
  -o FILE     write Main.rs, or with --js solution.js, to FILE instead; `-o -` prints it",
    },
    Form {
        command: Command::Judge,
        name: "judge",
        arguments: "[CRATE] [--case NAME] [--time-limit MS] [--memory-limit MB] \
                    [--js | FILE | -- COMMAND...]",
        operands: 0..=2,
        options: &["--js", "--case", "--time-limit", "--memory-limit", "--"],
        help: "\
Gives the crate's solution, FILE or COMMAND a verdict on each of the crate's cases.
Without CRATE, it means the crate that you are in.
FILE is Rust, C, C++, Java, Kotlin, Python or JavaScript.

  --js               run only solution.js; for Programmers, it otherwise follows a native pass
  --case NAME        run only this case, and show its output and stderr
  --time-limit MS    replace the time limit
  --memory-limit MB  replace the memory limit",
    },
    Form {
        command: Command::Stress,
        name: "stress",
        arguments: "[CRATE] [--gen FILE --brute FILE] [--seed N] [--seconds N] \
                    [--time-limit MS] [--memory-limit MB] [--js | FILE | -- COMMAND...]",
        operands: 0..=2,
        options: &[
            "--js",
            "--gen",
            "--brute",
            "--seed",
            "--seconds",
            "--time-limit",
            "--memory-limit",
            "--",
        ],
        help: "\
Searches for a short input on which the crate's solution, FILE or COMMAND fails. The inputs and their
answers come from --gen and --brute, or the crate's lab, or else gen.* and brute.* in its folder.
Without CRATE, it means the crate that you are in.
FILE is Rust, C, C++, Java, Kotlin, Python or JavaScript.

  --js               run only solution.js; for Programmers, it otherwise follows a native pass
  --gen FILE         gets a seed as its argument, and prints an input
  --brute FILE       prints the right answer; for Programmers, it may be a bare `solution`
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
        arguments: "NAME [--site SITE] [--from FILE] [--plain]\n       \
                    cargo new-problem [NAME] --listen [--plain]",
        operands: 0..=1,
        options: &["--site", "--from", "--listen", "--plain"],
        help: "\
Adds a problem crate, its test and its testdata folder to the workspace.
A number as NAME makes boj_NUMBER or programmers_NUMBER, with its link.

  --site SITE  any judge's name; the default is baekjoon. With programmers, the crate is a function
  --from FILE  take the samples from a copied page of Baekjoon or Programmers; `-` is stdin
  --listen     take the link, the limits and the samples from Competitive Companion
  --plain      start with a solution that uses the standard library alone; not for Programmers",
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
