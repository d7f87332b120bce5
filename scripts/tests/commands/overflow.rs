//! The hint that a wrong answer comes from an integer overflow.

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
    let outcome = sandbox.run(&["judge", "sum"]);
    assert!(outcome.is(code, &[]).stdout.ends_with(&format!("\n{summary}\n")), "{outcome:?}");
    outcome.stdout.replace('\\', "/")
}

const HINT: &str = "sum/src/main.rs:5: attempt to multiply with overflow\n";

#[test]
fn the_first_wrong_answer_is_run_again_after_the_verdicts() {
    let sandbox = plain_workspace("overflow", "site = 'Programmers'");
    set_solution(&sandbox, "a * b");
    set_case(&sandbox, "sample-1", "65536 65536", "0");
    assert!(!judge(&sandbox, 0, "1 of 1 AC").contains("overflows"));
    assert!(!sandbox.root.join("target/overflow").exists());

    set_case(&sandbox, "sample-2", "70000, 70000", "4900000000");
    set_case(&sandbox, "sample-3", "80000 80000", "6400000000");
    let printed = judge(&sandbox, 1, "1 of 3 AC, 2 WA");
    let (_, after_verdicts) = printed.split_once("sample-3  WA").unwrap();
    assert!(after_verdicts.contains("sample-2.in, an integer overflows"), "{printed}");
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
fn stress_finds_the_overflow_of_its_counterexample() {
    let sandbox = plain_workspace("stress overflow", "");
    set_solution(&sandbox, "[a, b].iter().product::<i32>()");
    sandbox.write("gen.rs", "fn main() { println!(\"70000 70000\") }");
    sandbox.write("brute.rs", "fn main() { println!(\"4900000000\") }");
    let found = sandbox.run(&["stress", "sum", "--gen=gen.rs", "--brute=brute.rs"]);
    // `product` panics in the standard library. Only Linux is sure to give its caller's line.
    let hint = if cfg!(target_os = "linux") { HINT } else { "attempt to multiply with overflow" };
    found.is(1, &["WA on", hint]);
}
