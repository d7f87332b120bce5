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
    for file in ["max-chain.in", "MAX2.IN", "max3.in.txt", "max_input.txt", "more/max.in"] {
        sandbox.write(&format!("testdata/sum/{file}"), "");
    }
    let judged = sandbox.run(&["judge", "sum"]);
    assert_eq!(judged.is(0, &[&format!("1 of 1 AC, 5 {UNCHECKED}\n")]).stderr, "");
    for file in ["my-max.in", "max/1.in"] {
        sandbox.write(&format!("testdata/sum/{file}"), "");
    }
    sandbox.run(&["judge", "sum"]).is(1, &["my-max.out is missing", "2 without an .out"]);
    sandbox.run(&["inline"]).is(1, &["max/1.out is missing"]);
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
    assert!(failure.is(1, &["1 of 2 AC, 1 WA"]).stdout.len() < 2000);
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
