//! The commands as a user calls them, on a problem that `new-problem` makes.

mod support;

use std::process::Command;
use support::{Outcome, Sandbox};

const SUBMISSION: &str = "target/submit/sum/Main.rs";

/// A workspace like ours, with the problem `sum` and one case.
fn workspace(name: &str) -> Sandbox {
    let sandbox = Sandbox::new(name);
    let (before, members) = include_str!("../../Cargo.toml").split_once("members = [").unwrap();
    let after = members.split_once(']').unwrap().1.replace("opt-level = 1", "opt-level = 0");
    sandbox.write("Cargo.toml", format!("{before}members = [\"common\"]{after}"));
    for folder in ["common", "scripts"] {
        copy(&sandbox, folder);
    }
    sandbox.run(&["new-problem", "sum"]).is(0, &["cargo test -p sum"]);
    sandbox.write("testdata/sum/sample-1.in", "3 4\n");
    sandbox.write("testdata/sum/sample-1.out", "7\n");
    sandbox
}

fn copy(sandbox: &Sandbox, path: &str) {
    match std::fs::read_dir(format!("../{path}")) {
        Ok(entries) => entries.for_each(|entry| {
            copy(sandbox, &format!("{path}/{}", entry.unwrap().file_name().to_str().unwrap()))
        }),
        Err(_) => sandbox.write(path, std::fs::read(format!("../{path}")).unwrap()),
    }
}

/// Builds `misbehave.rs`, and returns its path.
fn misbehaving_program(sandbox: &Sandbox) -> String {
    let program = sandbox.root.join("misbehave").with_extension(std::env::consts::EXE_EXTENSION);
    let mut rustc = Command::new("rustc");
    Outcome::of(rustc.args(["--edition=2021", "tests/support/misbehave.rs", "-o"]).arg(&program))
        .is(0, &[]);
    program.to_str().unwrap().into()
}

#[test]
fn help_exits_0_and_a_wrong_call_exits_2() {
    let sandbox = workspace("calls");
    for command in ["inline", "judge", "stress", "show", "new-problem"] {
        sandbox.run(&[command, "--help"]).is(0, &[&format!("usage: cargo {command} ")]);
        sandbox.run(&[command, "--what"]).is(2, &["unknown option"]);
    }
    for (call, message) in [
        ("inline nope", "one of: sum"),
        ("inline common", "not a crate with a src/main.rs"),
        ("inline sum sum -o x", "-o takes one CRATE"),
        ("inline sum -o", "-o needs a value"),
        ("judge", "missing"),
        ("judge sum python3", "unexpected argument"),
        ("judge sum --", "no command"),
        ("judge sum --time-limit=0", "a whole number from 1"),
        ("judge sum -- ./no-such-program", "cannot start"),
        ("stress sum", "Add sum/examples/sum_lab/main.rs"),
    ] {
        assert_eq!(sandbox.run(&call.split(' ').collect::<Vec<_>>()).is(2, &[message]).stdout, "");
    }
}

#[test]
fn new_problem_refuses_a_bad_name_and_changes_nothing() {
    let sandbox = workspace("names");
    sandbox.write("testdata/old-cases/a.in", "");
    let state = || (sandbox.read("Cargo.toml"), sandbox.root.read_dir().unwrap().count());
    let before = state();
    for name in ["sum", "common", "old_cases", "target", "fn", "com1", "1a", "A", "../a", "a b", ""]
    {
        sandbox.run(&["new-problem", name]).is(2, &[&format!("{name:?} is ")]);
        assert_eq!(state(), before);
    }
}

#[test]
fn a_failed_step_leaves_no_submission() {
    let sandbox = workspace("inline");
    let huge = format!("fn main() {{}} // {}", "x".repeat(524_288));
    for (file, content, message) in [
        ("testdata/sum/sample-1.out", "8", "sample-1: WA"),
        ("common/src/lib.rs", "", "does not compile"),
        ("sum/src/main.rs", "mod gone;", "cannot inline"),
        ("sum/src/main.rs", &huge, "over the limit of 524288"),
    ] {
        sandbox.run(&["inline"]).is(0, &["Main.rs: ", "passes its 1 case", "Baekjoon"]);
        assert!(sandbox.read(SUBMISSION).is_some());
        let good = sandbox.read(file).unwrap();
        sandbox.write(file, content);
        sandbox.run(&["inline"]).is(1, &[message]);
        assert_eq!(sandbox.read(SUBMISSION), None);
        sandbox.write(file, good);
    }
    Outcome::of(sandbox.command(&["inline"]).env("RUSTC", "no-such-rustc"))
        .is(1, &["no-such-rustc"]);
}

#[test]
fn inline_replaces_only_its_own_files() {
    let sandbox = workspace("output");
    let source = sandbox.read("sum/src/main.rs");
    sandbox.run(&["inline", "sum", "-o", "sum/src/main.rs"]).is(2, &["will not replace"]);
    assert_eq!(sandbox.read("sum/src/main.rs"), source);
    for _ in 0..2 {
        let mut from_inside = sandbox.command(&["inline", ".", "-o", "../out/a.rs"]);
        Outcome::of(from_inside.current_dir(sandbox.root.join("sum"))).is(0, &[]);
    }
    std::fs::remove_dir_all(sandbox.root.join("testdata")).unwrap();
    let printed = sandbox.run(&["inline", "sum", "-o", "-"]);
    assert_eq!(
        Some(&printed.is(0, &["nothing was run"]).stdout),
        sandbox.read("out/a.rs").as_ref()
    );
    assert_eq!(sandbox.read(SUBMISSION), None);
}

#[test]
fn judge_gives_each_verdict() {
    let sandbox = workspace("judge");
    // More than a pipe holds, for programs that never read it.
    sandbox.write("testdata/sum/sample-1.in", format!("3 4\n{}", " ".repeat(1 << 20)));
    sandbox.write("testdata/sum/sample-1.out", b"\xff\xfe7\0\r\0\n\0");
    sandbox.run(&["judge", "sum"]).is(0, &["sample-1  AC", "1 of 1 AC"]);
    let program = misbehaving_program(&sandbox);
    let judge =
        |limit, how| sandbox.run(&["judge", "sum", "--time-limit", limit, "--", &program, how]);
    judge("60000", "pad").is(0, &["AC"]);
    let wrong = judge("60000", "lie");
    assert!(!wrong.is(1, &["WA", "    3 4", "    7", r"8\u{1b}[2J"]).stdout.contains('\x1b'));
    assert!(judge("60000", "crash").is(1, &["RE", ": 3", "last words"]).stdout.len() < 2000);
    judge("60000", "flood").is(1, &["OLE"]);
    judge("100", "hang").is(1, &["TLE", "100 ms"]);
    if cfg!(target_os = "linux") {
        judge("60000", "swell").is(1, &["MLE", "512 MB"]);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn children_end_with_the_program_and_on_a_signal() {
    let sandbox = workspace("children");
    let program = misbehaving_program(&sandbox);
    let assert_all_ended = || {
        for id in sandbox.read("children").unwrap().split(' ') {
            assert!(!std::path::Path::new("/proc").join(id).exists(), "{id} lives on");
        }
        std::fs::remove_file(sandbox.root.join("children")).unwrap();
    };
    sandbox.run(&["judge", "sum", "--time-limit=60000", "--", &program, "spawn"]).is(0, &["AC"]);
    assert_all_ended();

    let call = ["judge", "sum", "--time-limit=60000", "--", &program, "spawn", "hang"];
    let mut judge = sandbox.command(&call).spawn().unwrap();
    while sandbox.read("children").unwrap_or_default().is_empty() {
        assert_eq!(judge.try_wait().unwrap(), None);
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    // Not SIGINT, which a test that runs in the background inherits as ignored.
    Outcome::of(Command::new("sh").args(["-c", &format!("kill -TERM {}", judge.id())])).is(0, &[]);
    assert_eq!(std::os::unix::process::ExitStatusExt::signal(&judge.wait().unwrap()), Some(15));
    assert_all_ended();
}

#[test]
fn a_new_problem_can_be_tested_stressed_and_shown() {
    let sandbox = workspace("lab");
    let test = || sandbox.cargo(&["test", "-q", "-p", "sum"]);
    test().is(0, &["1 passed"]);
    for case in ["a", "b"] {
        sandbox.write(&format!("testdata/sum/{case}.in"), "1 1");
        test().is(101, &[&format!("{case}.out is missing")]);
        sandbox.write(&format!("testdata/sum/{case}.out"), "3");
    }
    test().is(101, &["a: WA", "b: WA"]);
    std::fs::remove_dir_all(sandbox.root.join("testdata/sum")).unwrap();
    test().is(101, &["no cases in"]);

    let manual = include_str!("../README.md");
    let lab = manual.split("```rust\n").find(|block| block.contains("impl Input for")).unwrap();
    sandbox.write("sum/examples/sum_lab/main.rs", lab.split("```").next().unwrap());
    sandbox.run(&["stress", "sum", "--seconds", "1"]).is(0, &["seed ", "no difference"]);

    let solution = sandbox.read("sum/src/main.rs").unwrap();
    sandbox.write("sum/src/main.rs", solution.replace("a + b", "a.min(8) + b"));
    let stress = || sandbox.run(&["stress", "sum", "--seed", "5"]);
    let file = "target/stress/sum/counterexample.in";
    assert_eq!(stress().is(1, &["seed 5", "WA", "cargo show sum", "cp "]).stdout, stress().stdout);
    assert_eq!(sandbox.read(file).unwrap(), "9 0\n");
    assert_eq!(sandbox.read("target/stress/sum/counterexample.out").unwrap(), "9\n");

    assert_eq!(sandbox.run(&["show", "sum", file]).is(0, &[]).stdout, "answer: 9\n");
    sandbox.write("bad.in", "1\nx");
    sandbox.run(&["show", "sum", "bad.in"]).is(1, &["error: line 2: value: expected an integer"]);
    sandbox.run(&["show", "sum", "nope"]).is(2, &["neither a file"]);
}

#[test]
fn js_says_what_is_missing() {
    let sandbox = workspace("no wasm");
    let mut inline = sandbox.command(&["inline", "sum", "--js"]);
    let outcome = Outcome::of(inline.env("RUSTC", misbehaving_program(&sandbox)));
    outcome.is(1, &["rustup target add wasm32-unknown-unknown"]);
    assert_eq!(sandbox.read(SUBMISSION), None);
}

#[test]
#[ignore = "needs Node and the wasm32-unknown-unknown target"]
fn js_works_for_any_problem() {
    let sandbox = workspace("js");
    sandbox.write("testdata/sum/json.in", "-3\n4\n");
    sandbox.write("testdata/sum/json.out", "1\n");
    sandbox.write("Cargo.toml", sandbox.read("Cargo.toml").unwrap().replace("2021", "2024"));
    sandbox.run(&["inline", "sum", "--js"]).is(0, &["passes all 2 cases on Node"]);
    let file = sandbox.read("target/submit/sum/solution.js").unwrap();
    assert!(file.starts_with("// Made by `cargo inline sum --js`"));
    sandbox.write("call.cjs", file + "console.log(solution(20, 22) === 42);");
    Outcome::of(Command::new("node").arg(sandbox.root.join("call.cjs"))).is(0, &["true"]);
}
