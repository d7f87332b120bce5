//! The hint that a failure may come from an integer overflow.

use super::*;

/// Prints `expression` of the input's two numbers, on line 5.
fn set_solution(sandbox: &Sandbox, expression: &str) {
    let code = r#"fn main() {
        let text = std::io::read_to_string(std::io::stdin()).unwrap();
        let numbers: Vec<i32> = text.split_whitespace().map(|it| it.parse().unwrap()).collect();
        let [a, b] = numbers[..] else { panic!() };
        println!("{}", EXPRESSION);
    }"#;
    sandbox.write(MAIN, code.replace("EXPRESSION", expression));
}

/// What is printed on stdout, with the slashes of Unix.
fn judge(sandbox: &Sandbox, code: i32, summary: &str) -> String {
    let outcome = without_wasm(sandbox, &["judge", "sum"]);
    let verdicts = outcome.is(code, &[]).stdout.split("solution.js, which").next().unwrap();
    assert!(verdicts.ends_with(&format!("\n{summary}\n")), "{outcome:?}");
    outcome.stdout.replace('\\', "/")
}

const HINT: &str = "sum/src/main.rs:5: attempt to multiply with overflow\n";

#[test]
fn the_first_wrong_answer_is_run_again_after_the_verdicts() {
    let sandbox = plain_workspace("overflow", "site = 'Programmers'");
    set_solution(&sandbox, "a * b");
    set_case(&sandbox, "sample-1", "65536 65536", "0");
    assert!(!judge(&sandbox, 0, "1 of 1 AC").contains("overflows"));
    assert!(!sandbox.root.join("target/kept/overflow").exists());

    set_case(&sandbox, "sample-2", "70000, 70000", "4900000000");
    set_case(&sandbox, "sample-3", "80000 80000", "6400000000");
    let printed = judge(&sandbox, 1, "1 of 3 AC, 2 WA");
    let (_, after_verdicts) = printed.split_once("sample-3  WA").unwrap();
    assert!(after_verdicts.contains("sample-2.in, an integer overflows"), "{printed}");
    assert!(after_verdicts.contains("If you did not mean that, look at"), "{printed}");
    assert_eq!(after_verdicts.matches(HINT).count(), 1, "{printed}");

    // The crate's overflow says nothing of another program.
    sandbox.write("other.rs", "fn main() { println!(\"0\") }");
    let file = sandbox.run(&["judge", "sum", "other.rs"]);
    assert!(!file.is(1, &["2 WA"]).stdout.contains("overflows"));
    let program = misbehaving_program(&sandbox, "program");
    let command = sandbox.run(&["judge", "sum", "--", &program, "lie"]);
    assert!(!command.is(1, &["3 WA"]).stdout.contains("overflows"));

    set_solution(&sandbox, "a.wrapping_mul(b)");
    assert!(!judge(&sandbox, 1, "1 of 3 AC, 2 WA").contains("overflows"));
}

#[test]
fn any_failure_is_run_again_unless_its_panic_shows_the_overflow() {
    let sandbox = plain_workspace("any overflow", "");
    let expression = "match a {
        1 => numbers[numbers.len() - 6],
        2 => { let (mut p, pause) = (b, std::time::Duration::from_millis(1)); while p < 2_000_000_000 { p *= 4; std::thread::sleep(pause) } p }
        3 => i32::MIN / b,
        _ => 0,
    }";
    set_solution(&sandbox, expression);
    // The first failure has no overflow.
    set_case(&sandbox, "sample-1", "0 0", "7");
    set_case(&sandbox, "sample-2", "1 0", "7");
    let printed = judge(&sandbox, 1, "0 of 2 AC, 1 WA, 1 RE");
    assert!(printed.contains("main.rs:6: attempt to subtract with overflow"), "{printed}");

    set_case(&sandbox, "sample-2", "2 1", "7");
    let slow = sandbox.run(&["judge", "sum", "--case=sample-2", "--time-limit=1000"]);
    slow.is(1, &["1 TLE", "main.rs:7: attempt to multiply with overflow"]);

    set_case(&sandbox, "sample-2", "3 -1", "7");
    let printed = judge(&sandbox, 1, "0 of 2 AC, 1 WA, 1 RE");
    assert_eq!(printed.matches("attempt to divide with overflow").count(), 1, "{printed}");

    sandbox.write("testdata/sum/lone.in", "1 0");
    let printed = judge(&sandbox, 1, "0 of 3 AC, 1 WA, 2 RE, 1 without an .out");
    assert!(printed.contains("lone.in, an integer overflows"), "{printed}");
}

#[test]
fn of_several_slow_inputs_only_the_first_is_run_again() {
    let sandbox = plain_workspace("slow overflow", "time-limit-ms = 1000");
    set_solution(&sandbox, "{ std::hint::black_box(a * b); std::thread::park(); 0 }");
    set_case(&sandbox, "sample-2", "70000 70000", "7");
    assert!(!judge(&sandbox, 1, "0 of 2 AC, 2 TLE").contains("overflows"));
    sandbox.run(&["judge", "sum", "--case=sample-2"]).is(1, &["an integer overflows"]);
}

#[test]
#[cfg(target_os = "linux")]
fn of_two_calls_into_the_standard_library_the_one_that_overflows_is_named() {
    let sandbox = plain_workspace("two powers", "");
    set_solution(&sandbox, "{ let power = a.pow(b as u32);\n power ^ power.pow(b as u32 * 30) }");
    // Only an optimised build may merge the two calls.
    let judged = sandbox.run_optimised(&["judge", "sum"]);
    let printed = &judged.is(1, &[]).stdout;
    assert!(printed.ends_with("\n0 of 1 AC, 1 WA\n"), "{printed}");
    assert!(printed.contains("\n  sum/src/main.rs:6: attempt to "), "{printed}");
}

#[test]
fn stress_finds_the_overflow_of_its_counterexample() {
    let sandbox = plain_workspace("stress overflow", "");
    set_solution(&sandbox, "[a, b].iter().product::<i32>()");
    sandbox.write("gen.rs", one_input_generator("println!(\"70000 70000\")"));
    sandbox.write("brute.rs", "fn main() { println!(\"4900000000\") }");
    let found = sandbox.run_optimised(&["stress", "sum", "--gen=gen.rs", "--brute=brute.rs"]);
    // `product` panics in the standard library. Only Linux is sure to give its caller's line.
    let whole_line = format!("\n  {HINT}");
    let hint =
        if cfg!(target_os = "linux") { &whole_line } else { "attempt to multiply with overflow" };
    found.is(1, &["WA on", hint]);
}

#[test]
fn an_edit_during_the_run_does_not_reach_the_search_for_an_overflow() {
    let sandbox = plain_workspace("edited overflow", "");
    let code = r#"fn main() {
        std::fs::write(SOURCE, "fn main() {}").unwrap();
        println!("{}", std::hint::black_box(255_u8) + 1)
    }"#;
    sandbox.write(MAIN, code.replace("SOURCE", &format!("{:?}", sandbox.root.join(MAIN))));
    sandbox.run(&["judge", "sum"]).is(1, &["main.rs:3: attempt to add with overflow"]);
}
