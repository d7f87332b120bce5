use super::*;

#[test]
fn a_failed_step_leaves_no_submission() {
    let sandbox = plain_workspace("failures", "");
    let huge = format!("fn main() {{}} // {}", "x".repeat(524_288));
    let bad_key = format!("{MANIFEST}[package.metadata.judge]\ntolerance = 'some'");
    for (file, content, message) in [
        ("testdata/sum/sample-1.out", "8", "sample-1: WA"),
        (MAIN, "", "does not compile"),
        (MAIN, "mod gone;", "cannot inline"),
        (MAIN, &huge, "over the limit of 524288"),
        ("sum/Cargo.toml", &bad_key, "sum/Cargo.toml:6: tolerance must be a number"),
    ] {
        let files = [SUBMISSION, "target/submit/sum/solution.js"];
        files.iter().for_each(|file| sandbox.write(file, "old"));
        let good = sandbox.read(file).unwrap();
        sandbox.write(file, content);
        sandbox.run(&["inline"]).is(1, &[message]);
        assert_eq!(files.map(|file| sandbox.read(file)), [None, None]);
        sandbox.write(file, good);
    }
    Outcome::of(sandbox.command(&["inline"]).env("RUSTC", "no-such-rustc"))
        .is(1, &["no-such-rustc"]);
    sandbox.write("sum/Cargo.toml", "[package");
    sandbox.run(&["inline"]).is(1, &["Cargo cannot load"]);
}

#[test]
fn the_cases_run_within_the_problems_limits_and_by_its_rules() {
    let sandbox = plain_workspace("inline limits", "");
    sandbox.write(
        MAIN,
        "fn main() {
        let _held = std::hint::black_box(vec![1u8; 60 << 20]);
        std::thread::sleep(std::time::Duration::from_millis(300));
        println!(\"7.01\");
    }",
    );
    for command in ["inline", "judge"] {
        for (keys, verdict) in [("time-limit-ms = 100", "TLE"), ("memory-limit-mb = 30", "MLE")] {
            set_keys(&sandbox, keys);
            let failure = sandbox.run(&[command, "sum"]);
            let offers_no_check = failure.is(1, &[verdict]).stderr.contains("--no-check");
            assert_eq!(offers_no_check, command == "inline" && verdict == "TLE");
        }
        set_keys(&sandbox, "tolerance = 0.1");
        sandbox.run(&[command, "sum"]).is(0, &[]);
    }
}

#[test]
fn every_case_is_checked_on_a_file_that_is_built_as_the_judge_does() {
    let sandbox = plain_workspace("optimised", "");
    sandbox
        .write(MAIN, "fn main() { println!(\"{}\", if cfg!(debug_assertions) { 0 } else { 7 }) }");
    sandbox.run_optimised(&["inline"]).is(0, &["passes its 1 case"]);
    set_case(&sandbox, "z-last", "", "8");
    sandbox.run(&["inline"]).is(1, &["1 of 2 cases failed", "z-last: WA"]);
}

#[test]
fn each_problem_is_found_and_stands_alone() {
    let sandbox = plain_workspace("members", "site = 'Baekjoon'\nnumber = 1000");
    let bad_key = format!("{MANIFEST}[package.metadata.judge]\ntime-limit-ms = 0");
    sandbox.write("sub/Cargo.toml", bad_key.replace("sum", "sub"));
    sandbox.write("sub/src/main.rs", "");
    sandbox.write("target/submit/sum/solution.js", "old");
    sandbox
        .run(&["inline"])
        .is(1, &["no submission for sub", "passes its 1 case", "Baekjoon 1000"]);
    assert_eq!(sandbox.read("target/submit/sum/solution.js"), None);

    set_case(&sandbox, "wrong", "", "8");
    assert!(!sandbox
        .run(&["inline", "1000", "--no-check"])
        .is(0, &["unchecked"])
        .stdout
        .contains("passes"));
    sandbox.write("Cargo.toml", "[package]\nname = 'none'\nversion = '0.1.0'\n[workspace]");
    sandbox.write("src/lib.rs", "");
    sandbox.run(&["inline"]).is(1, &["no problem found"]);
}

#[test]
fn o_never_loses_a_file() {
    let sandbox = plain_workspace("output", "");
    let to_mine = || {
        Outcome::of(
            sandbox
                .command(&["inline", ".", "-o", "../mine.rs"])
                .current_dir(sandbox.root.join("sum")),
        )
    };
    sandbox.run(&["inline", "sum", "-o", MAIN]).is(2, &["will not replace"]);
    sandbox.write("mine.rs", "// Made by `cargo inline sum`. Edit the crate, not this file.\n");
    to_mine().is(2, &["will not replace"]);
    sandbox.write("mine.rs", "");
    sandbox.write(SUBMISSION, "out of date");
    to_mine().is(0, &[]);
    assert_eq!(sandbox.read(SUBMISSION), None);
    let written = sandbox.read("mine.rs").unwrap();
    assert_eq!(sandbox.run(&["inline", "sum", "-o", "-"]).is(0, &["passes"]).stdout, written);

    set_case(&sandbox, "wrong", "", "8");
    sandbox.write(SUBMISSION, "kept");
    for (content, code) in [(written.replace('\n', "\r\n"), 1), (written.replace('7', "8"), 2)] {
        sandbox.write("mine.rs", &content);
        to_mine().is(code, &[]);
        assert_eq!(sandbox.read("mine.rs"), Some(content));
        assert_eq!(sandbox.read(SUBMISSION).unwrap(), "kept");
    }
}

#[test]
fn the_paste_is_no_longer_than_it_must_be() {
    let sandbox = full_workspace("paste", "baekjoon");
    set_case(&sandbox, "sample-1", "3 4\n", "7\n");
    let paste = |options: &[&str]| {
        sandbox.run(&[&["inline", "sum"], options].concat()).is(0, &["passes its 1 case"]);
        sandbox.read(SUBMISSION).unwrap()
    };
    let solution = format!("/// My doc.\n{}", "fn main() -> std::process::ExitCode {\n    common::run(|input| Ok(input.read::<u8>()? + common::four()))\n}\n");
    sandbox.write(MAIN, &solution);
    let four = "use std::cmp::{max, min};\npub fn four() -> u8 { max(3, 4) }\n\
        pub fn three() -> u8 { min(3, 4) }";
    sandbox.write("common/src/lib.rs", sandbox.read("common/src/lib.rs").unwrap() + four);
    let readable = paste(&[]);
    assert!(readable.contains(&solution) && readable.contains("\n    pub fn peek("));
    assert!(readable.contains("//! Fast, checked") && !readable.contains('\t'));
    assert_eq!(readable.matches("///").count(), 1);
    assert!(readable.contains("\nuse std::cmp::max;") && readable.contains("::{self, Display};"));
    assert!(readable.contains("`common`, without the docs of its items.\n"));
    assert!(readable.contains("reach the library as `common`.\nextern crate self as common;"));
    let minified = paste(&["--minify"]);
    assert!(minified.contains(&solution) && !minified.contains("//!"));
    assert!(minified.lines().count() <= solution.lines().count() + 25, "{minified}");

    let alone = "#![allow(unused)]\nfn main() {\n    println!(\"7\");\n}\n";
    sandbox.write(MAIN, alone);
    assert_eq!(paste(&[]).split_once('\n').unwrap().1, alone);
}

/// The calls of `common` that a stopping solution makes. The search for an `exit` goes by names
/// alone, so a long table need not prune and build the real library for each row.
const STREAM_LIBRARY: &str = "pub struct Reader; pub struct Writer;
    impl Reader { pub fn read(&mut self) -> Result<u8, ()> { Ok(7) } }
    impl Writer {
        pub fn line(&mut self, value: impl std::fmt::Display) { println!(\"{value}\") }
        pub fn flush(&mut self) {}
    }
    pub fn stream(solve: fn(&mut Reader, &mut Writer) -> Result<(), ()>) -> std::process::ExitCode {
        solve(&mut Reader, &mut Writer).unwrap();
        0.into()
    }";

/// `stop` stands on line 5, and no case reaches it.
fn write_stopping_solution(sandbox: &Sandbox, stop: &str) {
    let code = "#![allow(unused)] use std::{io::Write, process};
        fn main() -> process::ExitCode { common::stream(|input, out| {
            let (number, mut raw): (u8, _) = (input.read()?, std::io::stdout());
            if number == 0 {
                out.line(-1); STOP
            }
            Ok(out.line(number))
        }) }";
    sandbox.write(MAIN, code.replace("STOP", stop));
    set_case(sandbox, "sample-1", "7", "7");
}

#[test]
fn an_exit_that_may_lose_output_is_refused() {
    let sandbox = workspace_with_library("exit", STREAM_LIBRARY);
    let message = "sum/src/main.rs:5: `exit` may lose";
    for stop in [
        "process::exit(0);",
        "use process::exit; exit(0)",
        "use process::{abort, exit as quit}; quit(0);",
        "use std::process::{self, exit}; { let exit = 1; } exit(0)",
        "use process::*; exit(0)",
        "use process::*; { let exit = 1; } exit(0)",
        "use process::*; struct Maze { exit: u8 } exit(0)",
        "use process as p; use p::*; { let exit = 1; } exit(0)",
        "use process as p; p::exit(0)",
        "use std::process::{self as p}; p::exit(0)",
        "out.flush(); out.line(1); process::exit(0)",
        "if number > 0 { out.flush(); } process::exit(0)",
        "let _ = std::io::stdout().flush(); process::exit(0)",
        "let _ = raw.flush(); process::exit(0)",
        "raw.flush(); process::exit(0)",
    ] {
        write_stopping_solution(&sandbox, stop);
        let refusal = sandbox.run(&["inline", "sum"]);
        refusal.is(1, &[message, "`out.flush();`", "no `.unwrap()`", "--no-check"]);
        assert!(!refusal.stderr.contains("return"), "{stop}");
        assert_eq!(sandbox.read(SUBMISSION), None);
    }
}

#[test]
fn with_the_real_library_only_a_checked_inline_refuses_the_exit() {
    let sandbox = full_workspace("real exit", "baekjoon");
    write_stopping_solution(&sandbox, "process::exit(0)");
    let warning = "warning: sum/src/main.rs:5: `exit` may lose";
    sandbox.run(&["inline", "sum"]).is(1, &[warning, "refused for the `exit` above"]);
    sandbox.run(&["judge", "sum"]).is(0, &[warning, "1 of 1 AC"]);
    sandbox.run(&["inline", "sum", "--no-check"]).is(0, &[warning]);
    assert!(sandbox.read(SUBMISSION).is_some());
}

#[test]
fn an_exit_that_comes_through_another_module_is_refused() {
    let sandbox = workspace_with_library("far exits", STREAM_LIBRARY);
    let exports = "pub use std::process::{exit, exit as quit};";
    let wrapper = "pub fn exit(code: i32) { std::process::exit(code) }";
    for (in_library, at_root, stop) in [
        ("", "use process::exit;", "mod inner { fn stop() { super::exit(0) } }"),
        (exports, "struct Maze { exit: u8 }", "common::exit(0)"),
        (exports, "use common::*;", "{ let exit = 1; } exit(0)"),
        (exports, "", "common::quit(0)"),
        (exports, "use common::exit as leave;", "leave(0)"),
        (wrapper, "", "common::exit(0)"),
    ] {
        sandbox.write("common/src/lib.rs", format!("{STREAM_LIBRARY}{in_library}"));
        write_stopping_solution(&sandbox, stop);
        sandbox.write(MAIN, sandbox.read(MAIN).unwrap() + at_root);
        sandbox.run(&["inline", "sum"]).is(1, &["main.rs:5: `exit` may lose", "--no-check"]);
    }
}

#[test]
fn the_refusal_of_an_exit_hides_no_error_and_no_failed_case() {
    let sandbox = full_workspace("exit last", "baekjoon");
    let fails_with = |phrase| {
        let failure = sandbox.run(&["inline", "sum"]);
        failure.is(1, &["main.rs:5: `exit` may lose", phrase]);
        assert!(!failure.stderr.contains("--no-check"), "{failure:?}");
    };
    write_stopping_solution(&sandbox, "out.flush().unwrap(); process::exit(0)");
    fails_with("no method named `unwrap`");
    write_stopping_solution(&sandbox, "process::exit(0)");
    set_case(&sandbox, "stops", "0", "-1");
    fails_with("stops: WA");
}

#[test]
fn no_check_is_not_offered_beside_a_wrong_answer() {
    let sandbox = plain_workspace("slow and wrong", "time-limit-ms = 2000");
    let code = "fn main() { while std::io::stdin().lines().count() == 0 { std::thread::park() } }";
    sandbox.write(MAIN, code);
    set_case(&sandbox, "slow", "", "7");
    let failure = sandbox.run(&["inline"]);
    assert!(!failure.is(1, &["slow: TLE", "sample-1: WA"]).stderr.contains("--no-check"));
}

#[test]
fn an_exit_after_our_flush_and_any_other_exit_are_left_alone() {
    // The real library, as an import of `exit` there would make `inline` refuse a user's own.
    let sandbox = full_workspace("other exits", "baekjoon");
    for stop in [
        "out.flush(); process::exit(0); use process::exit; let _ = out.flush(); exit(0);
        out.flush(); /* now */ ::std::process::exit(0);
        fn search(depth: u8, sink: &mut common::Writer) { sink.flush(); exit(0) }
        struct Search<'a> { depth: u8, paper: &'a mut common::Writer }
        impl Search<'_> { fn exit(&mut self) { self.paper.flush(); exit(0) } }
        Search::exit(&mut Search { depth: 0, paper: out });",
        "let exit = |row: u8| row == 9; exit(1); fn walk(exit: fn(u8) -> bool) { exit(1); }",
        "fn exit(row: u8) {} exit(1); out.flush(); process::exit(0)",
    ] {
        write_stopping_solution(&sandbox, stop);
        assert_eq!(sandbox.run(&["inline", "sum"]).is(0, &["passes its 1 case"]).stderr, "");
    }
}

#[test]
fn errors_and_panics_point_at_the_users_lines() {
    let sandbox = plain_workspace("places", "");
    sandbox.write("sum/src/helper.rs", "\n\npub fn fail() { panic!(\"last words\") }");
    sandbox.write(MAIN, "mod helper;\nfn main() {\n    let _: u8 = \"7\";\n}");
    sandbox.run(&["inline"]).is(1, &["--> sum/src/main.rs:3:17", "\n3 |     let _: u8"]);
    sandbox.write(MAIN, "mod helper;\nfn main() { helper::fail() }");
    let mut inline = sandbox.command(&["inline"]);
    Outcome::of(inline.env("RUST_BACKTRACE", "1")).is(1, &["sum/src/helper.rs:3:", "last words"]);
}

#[test]
#[cfg(unix)]
fn copy_feeds_the_clipboard_or_says_why_not() {
    let sandbox = plain_workspace("clipboard", "");
    sandbox.write(MAIN, "fn main() { println!(\"7\") } // 뱀");
    let path = path_with_clipboards(&sandbox);
    let copy = |works| {
        Outcome::of(sandbox.command(&["inline", "--copy"]).env("PATH", &path).env("WORKS", works))
    };
    copy("none").is(0, &["may still hold an older paste", "copy target/submit/sum/Main.rs"]);
    copy("xclip").is(0, &["Main.rs is on the clipboard"]);
    assert_eq!(sandbox.read("clipboard"), sandbox.read(SUBMISSION));
    copy("clip.exe").is(0, &[]);
    let utf16 = std::fs::read(sandbox.root.join("clipboard")).unwrap();
    assert!(utf16.starts_with(b"/\0/\0") && utf16.windows(2).any(|unit| unit == b"\x40\xbc"));
}
