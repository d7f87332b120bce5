//! The checks that the tests of every problem crate make. Each panics with what went wrong.

use crate::error::cannot;
use crate::lab::search::{search, shrink};
use crate::lab::{Input, Random, Size};
use crate::runner::{check_cases, require_cases, Limits, Program, Run, Trial, Verdict};
use crate::submission::rust::pruned_text;
use crate::submission::{rustc, Submission};
use crate::workspace::Workspace;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

/// Only to end a hang: a test must not depend on how busy the machine is.
pub const PATIENT: Limits = Limits { time: Duration::from_secs(60), memory_bytes: 2 << 30 };

/// The `Solution` of the crate whose test calls this.
#[macro_export]
macro_rules! solution {
    () => {
        $crate::testing::Solution::new(
            env!("CARGO_PKG_NAME"),
            env!(concat!("CARGO_BIN_EXE_", env!("CARGO_PKG_NAME"))),
        )
    };
}

/// A crate's real binary, and its cases.
pub struct Solution {
    name: String,
    program: Program,
    testdata: PathBuf,
}

impl Solution {
    pub fn new(name: &str, binary: &str) -> Self {
        // Cargo runs a test in its crate's folder.
        Solution {
            name: name.into(),
            program: Program::new(binary, &[]),
            testdata: Path::new("../testdata").join(name),
        }
    }

    pub fn run(&self, input: impl AsRef<[u8]>) -> Run {
        or_panic(self.program.run(input.as_ref(), PATIENT))
    }

    pub fn passes_every_case(&self) {
        let cases = or_panic(require_cases(&self.testdata));
        or_panic(check_cases(&self.program, &cases, PATIENT));
    }

    pub fn inlines_in_every_edition(&self) {
        for edition in ["2018", "2021", "2024"] {
            self.inlines_without_a_warning(&mut rustc(), edition);
        }
    }

    pub fn inlines_for_the_oldest_compiler(&self) {
        let path = std::env::var_os("OLD_RUSTC").expect("set OLD_RUSTC, as .ci/run does");
        let version = or_panic(Command::new(&path).arg("--version").output()).stdout;
        assert!(String::from_utf8_lossy(&version).contains(env!("CARGO_PKG_RUST_VERSION")));
        for edition in ["2018", "2021"] {
            self.inlines_without_a_warning(&mut Command::new(&path), edition);
        }
    }

    fn inlines_without_a_warning(&self, rustc: &mut Command, edition: &str) {
        let workspace = or_panic(Workspace::current());
        let text =
            or_panic(pruned_text(&workspace, &or_panic(workspace.problem(self.name.as_ref()))));
        let built =
            or_panic(Submission::compile(&workspace, text, edition, rustc.arg("-Dwarnings")));
        or_panic(check_cases(&built.program, &or_panic(require_cases(&self.testdata)), PATIENT));
    }

    #[track_caller]
    pub fn answers(&self, input: &str, expected: impl ToString) {
        let trial =
            or_panic(Trial::run(&self.program, input.into(), expected.to_string(), PATIENT));
        assert!(trial.verdict == Verdict::Accepted, "on this input:\n{input}\n{}", trial.outcome());
        assert_eq!(trial.run.stderr, "", "on this input:\n{input}");
    }

    /// Each row is an input and the message that it must get.
    #[track_caller]
    pub fn refuses(&self, table: &[(&str, &str)]) {
        for (input, message) in table {
            let run = self.run(input);
            let expected = (Some(1), String::new(), format!("error: {message}\n"));
            assert_eq!((run.exit_code(), run.stdout, run.stderr), expected, "on {input:?}");
        }
    }

    pub fn agrees_with_reference<I: Input>(&self, size: Size, count: usize) {
        let mut random = Random::new(1);
        for _ in 0..count {
            let input = I::generate(&mut random, size);
            assert!(input.is_legal(), "the generator made an illegal input:\n{input}");
            self.answers(&input.to_string(), input.answer());
        }
    }

    /// A damaged input gets one line of error, or else the reference's answer.
    pub fn survives_mangling<I: Input>(&self, count: usize) {
        let junk =
            ["0", "1", "-1", "9", " ", "\n", "\r", "[", "]", ",", "L", "x", "\0", "\x1b", "뱀"];
        let junk = junk.into_iter().chain(["\u{feff}", "1000", "99999999999999999999"]);
        let junk: Vec<&[u8]> = junk.map(str::as_bytes).collect();
        let (mut random, mut refused) = (Random::new(2), 0);
        for _ in 0..count {
            let good = I::generate(&mut random, Size::Small).to_string();
            let input = random.mangle(good.as_bytes(), &junk);
            let run = self.run(&input);
            let context = format!("on \"{}\": {run:?}", input.escape_ascii());
            if run.exit_code() == Some(0) {
                let expected = I::read(input).map(|input| input.answer() + "\n");
                assert_eq!(Some(run.stdout), expected, "{context}");
            } else {
                let is_one_line = run.stderr.matches(char::is_control).eq(["\n"]);
                assert!(is_one_line && run.stderr.starts_with("error: line "), "{context}");
                assert!(run.exit_code() == Some(1) && run.stdout.is_empty(), "{context}");
                refused += 1;
            }
        }
        assert!(0 < refused && refused < count, "{refused} of {count} were refused");
    }

    /// The named case is legal, and `wrong` fails it.
    #[track_caller]
    pub fn case_catches<I: Input>(&self, case: &str, wrong: impl Fn(&I) -> String) {
        let read = |extension| {
            let path = self.testdata.join(case).with_extension(extension);
            or_panic(std::fs::read(&path).map_err(cannot("read", &path)))
        };
        let input = I::read(read("in")).filter(I::is_legal).expect("the case is legal");
        assert_eq!((input.answer() + "\n").into_bytes(), read("out"), "{case}");
        assert_ne!(wrong(&input), input.answer(), "{case} does not catch its mistake");
    }
}

/// From each of several seeds, `cargo stress` would catch `wrong` in as few runs as a slow
/// program gets, and shrink the input until it `is_small`.
#[track_caller]
pub fn stress_catches<I: Input>(
    name: &str,
    wrong: impl Fn(&I) -> String,
    is_small: impl Fn(&I) -> bool,
) {
    let attempt = |input: &I| Ok((wrong(input) != input.answer()).then_some(()));
    for seed in 0..10 {
        let mut random = Random::new(seed);
        let found = or_panic(search(&mut random, attempt, |runs| runs < 100));
        let found = found.unwrap_or_else(|| panic!("seed {seed} does not catch {name}"));
        let input = or_panic(shrink(found, &mut random, attempt, |runs| runs < 100)).input;
        let is_counterexample = input.is_legal() && wrong(&input) != input.answer();
        assert!(is_counterexample && is_small(&input), "{name}, seed {seed}, shrinks to:\n{input}");
    }
}

#[track_caller]
fn or_panic<T>(outcome: Result<T, impl std::fmt::Display>) -> T {
    match outcome {
        Ok(value) => value,
        Err(error) => panic!("{error}"),
    }
}
