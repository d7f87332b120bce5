//! The checks that the tests of every problem crate make. Each panics with what went wrong.

use crate::files::{read, real_path};
use crate::lab::search::{search, shrink, Counterexample};
use crate::lab::{Input, Random, Screen, Size};
use crate::runner::{
    decode, require_cases, require_no_failure, End, Judge, Program, Run, Verdict, EXECUTABLE,
    PATIENT,
};
use crate::submission::rust::{gather, Build, MainFile};
use crate::submission::{rustc, Submission};
use crate::workspace::{Problem, Workspace};
use std::ffi::OsStr;
use std::path::Path;
use std::process::Command;
use std::sync::OnceLock;

/// What mangling puts into an input.
const JUNK: [&str; 18] = [
    "0",
    "1",
    "-1",
    "9",
    " ",
    "\n",
    "\r",
    "[",
    "]",
    ",",
    "L",
    "x",
    "\0",
    "\x1b",
    "뱀",
    "\u{feff}",
    "1000",
    "99999999999999999999",
];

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
    problem: Problem,
    program: Program,
}

#[derive(Debug)]
pub struct Output {
    pub end: End,
    pub stdout: String,
    /// The last 64 KiB of the program's stderr.
    pub stderr: String,
}

impl Output {
    pub fn exit_code(&self) -> Option<i32> {
        self.end.exit_code()
    }
}

/// Cargo is asked once for all tests.
fn workspace() -> &'static Workspace {
    static WORKSPACE: OnceLock<Workspace> = OnceLock::new();
    WORKSPACE.get_or_init(|| or_panic(Workspace::current()))
}

impl Solution {
    pub fn new(name: &str, binary: &str) -> Self {
        let problem = or_panic(workspace().problem(name.as_ref()));
        problem.warn_of_doubtful_keys();
        Solution { problem, program: as_on_a_judge(binary.as_ref()) }
    }

    fn judge(&self, build: &Program) -> Judge {
        Judge::new(build.clone(), &self.problem.rules, PATIENT)
    }

    fn check_cases(&self, build: &Program) {
        let cases = or_panic(require_cases(&self.problem.testdata));
        or_panic(require_no_failure(&cases, &or_panic(self.judge(build).rule_on_cases(&cases))));
    }

    pub fn run(&self, input: impl AsRef<[u8]>) -> Output {
        let (Run { end, stderr, .. }, stdout) = or_panic(self.program.run(input.as_ref(), PATIENT));
        Output { end, stdout, stderr }
    }

    pub fn passes_every_case(&self) {
        self.check_cases(&self.program);
    }

    pub fn inlines_in_every_edition(&self) {
        self.inlines_without_a_warning(rustc().get_program(), &["2018", "2021", "2024"]);
    }

    pub fn inlines_for_the_oldest_compiler(&self) {
        let path = std::env::var_os("OLD_RUSTC").expect("set OLD_RUSTC, as .ci/run does");
        let version = or_panic(Command::new(&path).arg("--version").output()).stdout;
        assert!(String::from_utf8_lossy(&version).contains(env!("CARGO_PKG_RUST_VERSION")));
        self.inlines_without_a_warning(&path, &["2018", "2021"]);
    }

    fn inlines_without_a_warning(&self, rustc: &OsStr, editions: &[&str]) {
        let file = or_panic(MainFile::pruned(workspace(), &self.problem));
        for edition in editions {
            let mut rustc = Command::new(rustc);
            // One optimised build is enough, as an edition changes nothing in the optimiser.
            let is_pasted = *edition == self.problem.edition;
            rustc.args(["-Dwarnings", if is_pasted { "-O" } else { "-Cdebug-assertions=off" }]);
            let build =
                Build::of_file(or_panic(workspace().scratch()), file.clone(), edition, &mut rustc);
            let submission = or_panic(build.and_then(Build::report));
            self.check_cases(&or_panic(submission.checked_for_size("Main.rs")).program);
        }
    }

    /// Node runs `solution.js` and then `code`, and must print nothing. Returns the file's text.
    #[track_caller]
    pub fn javascript_passes(&self, code: &str) -> String {
        let gathered = or_panic(gather(&self.problem));
        let text = or_panic(Submission::javascript(workspace(), &self.problem, &gathered)).text;
        let script = text.clone() + code;
        let (run, stdout) = or_panic(Program::new("node", &[]).run(script.as_bytes(), PATIENT));
        assert_eq!((run.end.exit_code(), &*stdout, &*run.stderr), (Some(0), "", ""));
        text
    }

    #[track_caller]
    pub fn answers(&self, input: &str, expected: impl ToString) {
        let judge = self.judge(&self.program);
        let ruling = or_panic(judge.rule_on_text(input, &expected.to_string()));
        assert!(ruling.verdict == Verdict::Accepted, "on this input:\n{input}\n{}", ruling.outcome);
        assert_eq!(ruling.run.stderr, "", "on this input:\n{input}");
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
        let junk = JUNK.map(str::as_bytes);
        let mut random = Random::new(2);
        let mut refused = 0;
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
        let file = |extension| self.problem.testdata.join(case).with_extension(extension);
        let half = |extension| decode(or_panic(read(&file(extension))));
        let input = I::read(half("in")).filter(I::is_legal).expect("the case is legal");
        assert_eq!((input.answer() + "\n").into_bytes(), half("out"), "{case}");
        assert_ne!(wrong(&input), input.answer(), "{case} does not catch its mistake");
    }
}

/// Gives Cargo's build a folder of its own, and the large stack.
fn as_on_a_judge(binary: &Path) -> Program {
    let scratch = or_panic(workspace().scratch());
    if !cfg!(windows) {
        return Program::new(real_path(binary), &[]).inside(scratch);
    }
    // On Windows, a larger stack means a change to the executable, so a copy is run.
    or_panic(std::fs::copy(binary, scratch.folder.join(EXECUTABLE)));
    Program::built_in(scratch)
}

/// Checks that `cargo stress`, from each of several seeds, catches `wrong` within 100 inputs and
/// shrinks the input until it `is_small`.
#[track_caller]
pub fn stress_catches<I: Input>(
    name: &str,
    wrong: impl Fn(&I) -> String,
    is_small: impl Fn(&I) -> bool,
) {
    let attempt = |input: &I| Ok(wrong_answer(&wrong, input));
    for seed in 0..10 {
        let mut random = Random::new(seed);
        let found = or_panic(search(&mut random, attempt, |runs| runs < 100));
        let mut found = found.unwrap_or_else(|| panic!("seed {seed} does not catch {name}"));
        or_panic(shrink(&mut found, &mut random, attempt, |runs| runs < 100));
        let input = found.input;
        let is_counterexample = input.is_legal() && wrong(&input) != input.answer();
        assert!(is_counterexample && is_small(&input), "{name}, seed {seed}, shrinks to:\n{input}");
    }
}

/// The frames that `cargo show` gives a pipe for this input, and the answer.
pub fn picture<I: Input>(input: &str) -> String {
    let mut screen = Screen::recorder();
    let answer = I::read(input.into()).expect("the reference reads the input").draw(&mut screen);
    screen.recording.unwrap_or_default() + &answer
}

/// `simpler` alone takes a full-size input on which `wrong` fails down to one that `is_small`.
#[track_caller]
pub fn shrinks_from_full_size<I: Input>(
    wrong: impl Fn(&I) -> String,
    is_small: impl Fn(&I) -> bool,
) {
    let attempt = |input: &I| Ok(wrong_answer(&wrong, input));
    let mut random = Random::new(1);
    let mut inputs = (0..100).map(|_| I::generate(&mut random, Size::Full));
    let input = inputs
        .find(|input| !is_small(input) && wrong(input) != input.answer())
        .expect("a full-size input fails");
    // With `Size::Small`, the shrinking tries no newly generated inputs.
    let mut found = Counterexample { failure: wrong(&input), input, size: Size::Small };
    or_panic(shrink(&mut found, &mut random, attempt, |runs| runs < 5_000));
    let input = found.input;
    assert!(
        input.is_legal() && wrong(&input) != input.answer() && is_small(&input),
        "it shrinks to:\n{input}"
    );
}

fn wrong_answer<I: Input>(solver: impl Fn(&I) -> String, input: &I) -> Option<String> {
    let answer = solver(input);
    if answer == input.answer() {
        return None;
    }
    Some(answer)
}

#[track_caller]
fn or_panic<T>(outcome: Result<T, impl std::fmt::Display>) -> T {
    match outcome {
        Ok(value) => value,
        Err(error) => panic!("{error}"),
    }
}
