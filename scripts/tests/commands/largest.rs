//! An input named `max*`, which needs no answer.

use super::javascript::{function, function_workspace, UNEXPLAINED};
use super::*;

const UNCHECKED: &str = "within the limits (answer unchecked)";
const AS_NATIVE: &str = "within the limits (same answer as the native run)";

#[test]
fn it_is_shown_once_and_counted_once_and_is_no_ac() {
    let sandbox = plain_workspace("largest", "site = 'Baekjoon'");
    sandbox.write(
        MAIN,
        "fn main() { std::io::copy(&mut std::io::stdin(), &mut std::io::stdout()).unwrap(); }",
    );
    set_case(&sandbox, "sample-1", "7", "7");
    sandbox.write("testdata/sum/max.in", "its whole output");
    let judged = sandbox.run(&["judge", "sum"]);
    let lines: Vec<&str> = judged.is(0, &[]).stdout.lines().collect();
    let [_, row, summary] = lines[..] else { panic!("{lines:?}") };
    assert!(row.starts_with("max       -  ") && row.contains(" ms ") && row.ends_with(UNCHECKED));
    assert_eq!(summary, format!("1 of 1 AC, 1 {UNCHECKED}"));
    let alone = sandbox.run(&["judge", "sum", "--case=max"]);
    assert!(!alone.is(0, &["its whole output"]).stdout.contains("AC"));
    sandbox.run(&["inline"]).is(0, &[&format!("passes its 1 case; max is {UNCHECKED}\n")]);
    assert!(sandbox.read(SUBMISSION).is_some());

    sandbox.write("testdata/sum/max.out", "another output");
    sandbox.run(&["judge", "sum"]).is(1, &["1 of 2 AC, 1 WA\n"]);
}

#[test]
fn it_may_have_any_name_of_an_input_that_starts_with_max() {
    let sandbox = plain_workspace("largest names", "");
    for file in [
        "max-chain.in",
        "MAX2.IN",
        "max3.in.txt",
        "max_input.txt",
        "more/max.in",
        "max_input",
        "max_input.2",
        "max_input.json",
    ] {
        sandbox.write(&format!("testdata/sum/{file}"), "");
    }
    let judged = sandbox.run(&["judge", "sum"]);
    assert_eq!(judged.is(0, &[&format!("1 of 1 AC, 8 {UNCHECKED}\n")]).stderr, "");
    for file in ["my-max.in", "max/1.in"] {
        sandbox.write(&format!("testdata/sum/{file}"), "");
    }
    sandbox.run(&["judge", "sum"]).is(1, &["my-max.out is missing", "2 without an .out"]);
    sandbox.run(&["inline"]).is(1, &["max/1.out is missing"]);
}

#[test]
fn the_script_that_writes_it_is_no_input() {
    let sandbox = plain_workspace("largest script", "");
    for file in ["max_input.py", "max-input.ps1", "max.py"] {
        sandbox.write(&format!("testdata/sum/{file}"), "print(1)");
    }
    let warnings = ["max_input.py is not run", "max-input.ps1 is not run", "max.py is not run"];
    sandbox.run(&["judge", "sum"]).is(0, &warnings).is(0, &["\n1 of 1 AC\n"]);
}

/// Prints `total`, on line 4, of the input's `numbers`. The largest input overflows an `i32` sum.
fn set_total(sandbox: &Sandbox, total: &str) {
    let code = r#"fn main() {
        let text = std::io::read_to_string(std::io::stdin()).unwrap();
        let numbers = text.split_whitespace().map(|it| it.parse::<i32>().unwrap());
        println!("{}", TOTAL);
    }"#;
    sandbox.write(MAIN, code.replace("TOTAL", total));
    sandbox.write("testdata/sum/max.in", "1000000000\n".repeat(3));
}

const I32_SUM: &str = "numbers.fold(0, |a, b| a + b)";
const OVERFLOW: &str = "main.rs:4: attempt to add with overflow";

#[test]
fn an_overflow_on_it_fails_and_each_way_out_passes() {
    let sandbox = plain_workspace("largest overflow", "site = 'Baekjoon'");
    set_total(&sandbox, I32_SUM);
    let explanation = [OVERFLOW, "`i64`", "`wrapping_add`", "max.out"];
    let judged = sandbox.run(&["judge", "sum"]);
    judged.is(1, &explanation).is(1, &["\nmax       RE ", "\n1 of 2 AC, 1 RE\n"]);
    assert_eq!(judged.stdout.matches(OVERFLOW).count(), 1, "{judged:?}");
    sandbox.run(&["inline"]).is(1, &explanation).is(1, &["max: RE"]);
    assert_eq!(sandbox.read(SUBMISSION), None);

    // The crate's overflow says nothing of another program.
    sandbox.write("other.rs", "fn main() { println!(\"7\") }");
    sandbox.run(&["judge", "sum", "other.rs"]).is(0, &[UNCHECKED]);

    for total in ["numbers.map(i64::from).sum::<i64>()", "numbers.fold(0, i32::wrapping_add)"] {
        set_total(&sandbox, total);
        assert_eq!(sandbox.run(&["judge", "sum"]).is(0, &[UNCHECKED]).stderr, "");
        sandbox.run(&["inline"]).is(0, &[UNCHECKED]);
    }
    set_total(&sandbox, I32_SUM);
    sandbox.write("testdata/sum/max.out", "-1294967296");
    sandbox.run(&["judge", "sum"]).is(0, &["2 of 2 AC"]);
    sandbox.run(&["inline"]).is(0, &["passes all 2 cases"]);
}

#[test]
fn only_an_overflow_counts_in_the_run_with_checks() {
    let sandbox = plain_workspace("largest checks", "time-limit-ms = 2000\nmemory-limit-mb = 30");
    // Only the run with checks has this variable.
    let with_checks = |statements: &str, total: &str| {
        format!(r#"{{ if std::env::var("RUST_BACKTRACE").is_ok() {{ {statements} }} {total} }}"#)
    };
    let costly = "let _held = std::hint::black_box(vec![1u8; 60 << 20]); \
        std::thread::sleep(std::time::Duration::from_millis(2100));";
    for (total, code, phrase) in [("numbers.count()", 0, UNCHECKED), (I32_SUM, 1, OVERFLOW)] {
        set_total(&sandbox, &with_checks(costly, total));
        let judged = sandbox.run(&["judge", "sum", "--case=max"]);
        let row: Vec<&str> = judged.is(code, &[phrase]).stdout.split_whitespace().collect();
        let [milliseconds, megabytes] = [row[2], row[4]].map(|it| it.parse::<f64>().unwrap());
        assert!(milliseconds <= 2000.0 && megabytes <= 30.0, "{judged:?}");
        assert_eq!(judged.stderr, "");
    }
    set_total(&sandbox, &with_checks("std::process::exit(3)", I32_SUM));
    sandbox.run(&["judge", "sum"]).is(0, &[UNCHECKED, "max does not run to its end"]);
}

#[test]
fn on_programmers_the_native_run_finds_the_overflow_if_solution_js_cannot() {
    let sandbox = plain_workspace("largest no wasm", "site = 'Programmers'");
    set_total(&sandbox, I32_SUM);
    for command in ["judge", "inline"] {
        let failure = without_wasm(&sandbox, &[command, "sum"]);
        // With an answer too, solution.js would throw.
        assert!(!format!("{:?}", failure.is(1, &[OVERFLOW, "`i64`"])).contains("max.out"));
    }
}

#[test]
fn on_programmers_it_must_be_arguments() {
    let sandbox = plain_workspace("largest text", "site = 'Programmers'\nparameters = ['n', 'v']");
    let refusal = ["max.in cannot reach solution.js", "arguments of solution() as JSON"];
    for input in ["1 ['a']", "2\n5 6", "1 [5] 6", ""] {
        sandbox.write("testdata/sum/max.in", input);
        for call in [&["judge", "sum"][..], &["judge", "sum", "--js"], &["inline"]] {
            without_wasm(&sandbox, call).is(1, &refusal);
        }
    }
    assert_eq!(sandbox.read(SUBMISSION), None);
    without_wasm(&sandbox, &["judge", "sum", MAIN]).is(0, &[UNCHECKED]);
    sandbox.write("testdata/sum/max.out", "7");
    without_wasm(&sandbox, &["judge", "sum"]).is(0, &["2 of 2 AC"]);
}

#[test]
fn input_that_is_left_unread_is_warned_of_and_no_print_is_blamed() {
    let sandbox = full_workspace("largest unread", "baekjoon");
    set_case(&sandbox, "sample-1", "3 4", "7");
    sandbox.write("testdata/sum/max.in", "1\n2\n3\n4\n");
    let warning = "warning: max: line 3: extra input ignored: expected nothing more, found \"3\"\n";
    for command in ["judge", "inline"] {
        assert_eq!(sandbox.run(&[command, "sum"]).is(0, &[UNCHECKED]).stderr, warning);
    }
    sandbox
        .write(MAIN, sandbox.read(MAIN).unwrap().replace("a + b", r#"{ eprint!("mine"); a + b }"#));
    sandbox.run(&["inline"]).is(0, &[warning, "a leftover `dbg!`", "stderr:\n    mine\n"]);
}

#[test]
fn its_output_may_have_32_mb_and_twice_its_size() {
    let sandbox = plain_workspace("largest output", "");
    let program = misbehaving_program(&sandbox, "program");
    sandbox.write("testdata/sum/max.in", "1234567\n".repeat(5 << 20));
    let judge = |how| sandbox.run(&["judge", "sum", "--case=max", "--", &program, how]);
    judge("cat").is(0, &[UNCHECKED]);
    judge("flood").is(1, &["OLE", "over the output limit of 112 MB"]);
}

#[test]
fn it_fails_as_any_case_does() {
    let sandbox = plain_workspace("largest fails", "time-limit-ms = 1000\nmemory-limit-mb = 30");
    let code = r#"fn main() {
        match std::io::read_to_string(std::io::stdin()).unwrap().as_str() {
            "RE" => panic!(),
            "TLE" => std::thread::park(),
            "MLE" => {
                std::hint::black_box(vec![1u8; 60 << 20]);
            }
            _ => println!("7"),
        }
    }"#;
    sandbox.write(MAIN, code);
    for verdict in ["RE", "TLE", "MLE"] {
        sandbox.write(&format!("testdata/sum/max-{verdict}.in"), verdict);
    }
    sandbox.run(&["judge", "sum"]).is(1, &["\n1 of 4 AC, 1 TLE, 1 MLE, 1 RE\n"]);
    sandbox.run(&["inline"]).is(1, &["max-RE: RE", "max-TLE: TLE", "max-MLE: MLE"]);
    assert_eq!(sandbox.read(SUBMISSION), None);
}

#[test]
fn its_first_slow_run_is_repeated() {
    let sandbox = plain_workspace("largest stall", "time-limit-ms = 2000");
    sandbox.write("testdata/sum/max.in", "");
    let program = misbehaving_program(&sandbox, "program");
    sandbox.run(&["judge", "sum", "--case=max", "--", &program, "hang-once"]).is(0, &[UNCHECKED]);
    assert!(sandbox.root.join("hung").exists());
}

#[test]
fn alone_it_checks_no_answer() {
    let sandbox = plain_workspace("only largest", "");
    std::fs::remove_dir_all(sandbox.root.join("testdata")).unwrap();
    sandbox.write("testdata/sum/max.in", "");
    sandbox
        .run(&["judge", "sum"])
        .is(1, &[UNCHECKED, "error: no answer was checked: add sample-1"]);
    let inlined = sandbox.run(&["inline"]);
    assert!(!inlined.is(0, &["no answer was checked; max is within"]).stdout.contains("passes"));
}

#[test]
#[ignore = "needs Node and the wasm32-unknown-unknown target"]
fn javascript_must_give_the_native_answer() {
    let sandbox = function_workspace("largest js", "n as usize as i64");
    set_case(&sandbox, "sample-1", "5", "5");
    sandbox.write("testdata/sum/max.in", "7000000000");
    let difference = "expected:\n    7000000000\n  actual:\n    2705032704\n  \
        the expected answer is the native run's";
    let notes = [difference, UNEXPLAINED, "`usize` has 32 bits"];
    sandbox.run(&["judge", "sum"]).is(1, &notes).is(1, &["1 of 2 AC, 1 WA\n"]);
    sandbox.run(&["inline"]).is(1, &notes).is(1, &["max: WA"]);
    sandbox.run(&["judge", "sum", "--js"]).is(1, &[difference]);

    sandbox.write(MAIN, function(r#"println!("a debug line"); n"#));
    for call in [&["judge", "sum"][..], &["judge", "sum", "--js"]] {
        sandbox.run(call).is(0, &[&format!("\n1 of 1 AC, 1 {AS_NATIVE}\n")]);
    }
    sandbox.run(&["inline"]).is(0, &["passes its 1 case on Node", &format!("max is {AS_NATIVE}")]);
    assert!(sandbox.read("target/submit/sum/solution.js").is_some());

    sandbox.write(MAIN, function(r#"assert!(n == 5 || cfg!(target_family = "wasm")); n"#));
    sandbox.run(&["judge", "sum", "--js"]).is(1, &["must give max its answer, fails", "1 RE"]);
}

#[test]
#[ignore = "needs Node and the wasm32-unknown-unknown target"]
fn javascript_is_compared_on_all_of_a_long_answer() {
    let sandbox = full_workspace("largest list", "programmers");
    set_case(&sandbox, "sample-1", "[2, 1]", "[1, 2]");
    let numbers: Vec<i64> = (1..300_000).chain([7_000_000_000]).collect();
    sandbox.write("testdata/sum/max.in", format!("{numbers:?}"));
    let judged = sandbox.run(&["judge", "sum"]);
    assert!(judged.is(0, &[AS_NATIVE]).stdout.len() < 500);
    sandbox.run(&["inline"]).is(0, &[AS_NATIVE]);

    let cut = "    sorted.iter().map(|&it| it as usize as i64).collect()\n";
    sandbox.write(MAIN, sandbox.read(MAIN).unwrap().replace("    sorted\n", cut));
    let failure = sandbox.run(&["judge", "sum"]);
    let place =
        "expected answer[299999]:\n    7000000000\n  actual answer[299999]:\n    2705032704";
    assert!(failure.is(1, &["1 of 2 AC, 1 WA", place]).stdout.len() < 2000);
}

#[test]
#[ignore = "needs Node and the wasm32-unknown-unknown target"]
fn javascript_is_compared_by_the_problems_rules() {
    let sandbox = function_workspace("largest rules", r#"n + cfg!(target_family = "wasm") as i64"#);
    misbehaving_program(&sandbox, "program");
    sandbox.write("testdata/sum/max.in", "7000000000");
    let manifest = sandbox.read("sum/Cargo.toml").unwrap();
    for (key, code, phrase) in [
        ("tolerance = 1e-12", 1, "1 WA"),
        ("tolerance = 1e-9", 0, AS_NATIVE),
        ("checker = ['../program', 'accept']", 0, AS_NATIVE),
    ] {
        sandbox.write("sum/Cargo.toml", manifest.replace("site =", &format!("{key}\nsite =")));
        sandbox.run(&["judge", "sum", "--case=max"]).is(code, &[phrase]);
    }
}

#[test]
#[ignore = "needs Node and the wasm32-unknown-unknown target"]
fn javascript_gets_arguments_that_a_space_parts() {
    let sandbox = full_workspace("largest spaces", "programmers");
    let manifest = sandbox.read("sum/Cargo.toml").unwrap();
    sandbox.write("sum/Cargo.toml", manifest.replace(r#"["numbers"]"#, "['n', 'v']"));
    let code = r#"fn main() -> std::process::ExitCode { common::run(solve) }
        fn solve(input: &mut common::Reader) -> common::Result<i64> {
            let (n, v): (i64, Vec<i64>) = (input.json("n")?, input.json("v")?);
            Ok(n + v[0] as usize as i64)
        }"#;
    sandbox.write(MAIN, code);
    set_case(&sandbox, "sample-1", "1 [5, 2]", "6");
    sandbox.write("testdata/sum/max.in", "1 [1000000000000, 2]");
    sandbox.run(&["judge", "sum"]).is(1, &["1 of 2 AC, 1 WA\n"]);
    sandbox.run(&["inline"]).is(1, &["max: WA"]);
    assert_eq!(sandbox.read("target/submit/sum/solution.js"), None);

    sandbox.write(MAIN, code.replace(" as usize as i64", ""));
    sandbox.run(&["judge", "sum"]).is(0, &[&format!("\n1 of 1 AC, 1 {AS_NATIVE}\n")]);
    assert!(!sandbox.root.join("target/kept/overflow").exists());

    sandbox.write("testdata/sum/max.in", "1, [2], 3");
    for call in [&["judge", "sum"][..], &["judge", "sum", "--js"]] {
        sandbox.run(call).is(0, &["warning: max: line 3: extra input ignored"]);
    }
}
