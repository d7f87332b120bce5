//! A Programmers crate is judged as the function that it will be on the site.

use super::*;

pub const SOLUTION: &str = r#"fn main() -> std::process::ExitCode { common::run(solve) }
    fn solve(input: &mut common::Reader) -> common::Result<usize> {
        let (a, b) = (input.int("a", 0..=9)?, input.json::<usize>("b")?);
        let rows: Vec<Vec<String>> = input.json("rows")?;
        println!("a debug line");
        print!("1");
        Ok(a + b + rows[0][0].len())
    }"#;

#[test]
fn commas_may_part_the_arguments_and_only_the_returned_value_counts() {
    let sandbox = full_workspace("function", "programmers");
    assert!(sandbox.read(MAIN).unwrap().contains("`usize` has 32 bits on the site"));
    sandbox.write(MAIN, SOLUTION);
    set_case(&sandbox, "commas", r#"3, 2, [["a, b", ""]]"#, "9");
    set_case(&sandbox, "lines", "3\n2\n[[\"a\"]]", "6");
    sandbox.run(&["inline", "sum"]).is(0, &["passes all 2 cases"]);
    sandbox.run(&["judge", "sum", SUBMISSION]).is(0, &["2 of 2 AC"]);
    let shown = "output:\n    9\n  printed, but not judged:\n    a debug line\n    1\n";
    sandbox.run(&["judge", "sum", "--case=commas"]).is(0, &[shown]);

    set_case(&sandbox, "lines", "3\n2\n[[\"a\"]]", "16");
    sandbox.run(&["judge", "sum"]).is(1, &["1 of 2 AC, 1 WA"]);

    // On another judge, all that is printed counts, and a comma is part of its token.
    let manifest = sandbox.read("sum/Cargo.toml").unwrap();
    sandbox.write("sum/Cargo.toml", manifest.replace("Programmers", "Baekjoon"));
    set_case(&sandbox, "lines", "3\n2\n[[\"a\"]]", "a debug line\n16");
    sandbox.run(&["judge", "sum"]).is(1, &["1 of 2 AC, 1 RE", "found \"3,\""]);
}

#[test]
fn a_bare_solution_that_we_cannot_call_is_refused_before_any_case() {
    let sandbox = plain_workspace("no caller", "site = 'Programmers'");
    for (file, source, language) in [
        ("a.kt", "// No main.\nclass Solution { fun solution(n: Int): Int = n }", "Kotlin"),
        ("a.c", "int solution(int n) { return n; }", "C"),
        ("a.rs", "fn solution(n: i64) -> i64 { n }", "Rust"),
    ] {
        sandbox.write(file, source);
        let refusal = sandbox.run(&["judge", "sum", file]);
        refusal.is(2, &[&format!("cannot call a bare `solution` in {language};")]);
        assert!(!refusal.stdout.contains("sample-1"));
    }
    sandbox
        .write("a.rs", "fn solution(n: u8) -> u8 { n } fn main() { print!(\"{}\", solution(7)) }");
    sandbox.run(&["judge", "sum", "a.rs"]).is(0, &["1 of 1 AC"]);
}

#[test]
fn a_table_of_numbers_keeps_its_lines_unless_it_is_the_arguments() {
    let sandbox = plain_workspace("table", "site = 'Programmers'\nparameters = ['a', 'b', 'c']");
    sandbox.write(MAIN, "fn main() { println!(\"{}\", std::io::stdin().lines().count()) }");
    set_case(&sandbox, "sample-1", "3\n0\t0\t0\n0\t2\t0\n0\t0\t0\n", "4");
    set_case(&sandbox, "commas", "2\r\n0,0\r\n0,0\r\n", "5");
    set_case(&sandbox, "arguments", "1\n2\t3\n", "3");
    without_wasm(&sandbox, &["judge", "sum"]).is(0, &["3 of 3 AC"]);
}

#[test]
fn every_program_gets_the_arguments_on_lines() {
    let sandbox = plain_workspace("argument lines", "site = 'Programmers'");
    let sum_of_lines = r#"fn main() {
        let lines = std::io::stdin().lines().map(|line| line.unwrap().parse::<u8>().unwrap());
        println!("{}", lines.sum::<u8>())
    }"#;
    sandbox.write("lines.rs", sum_of_lines);
    set_case(&sandbox, "sample-1", "4, 5", "9");
    set_case(&sandbox, "tab", "4\t5", "9");
    sandbox.write("testdata/sum/lone.in", "40, 2");
    sandbox.run(&["judge", "sum", "lines.rs"]).is(1, &["2 of 3 AC", "output:\n    42"]);

    sandbox.write("gen.rs", one_input_generator(r#"println!("4, 5")"#));
    let found = sandbox.run(&["stress", "sum", "--gen=gen.rs", "--brute=lines.rs"]);
    found.is(1, &["expected:\n    9\n  actual:\n    7"]);
}

#[test]
fn a_space_parts_arguments_only_if_that_gives_one_for_each_parameter() {
    let sandbox = plain_workspace("spaces", "site = 'Programmers'\nparameters = ['n', 'v']");
    sandbox.write(MAIN, "fn main() { println!(\"{}\", std::io::stdin().lines().count()) }");
    set_case(&sandbox, "sample-1", "1 [2, 3]", "2");
    set_case(&sandbox, "three", "1 2 3", "1");
    without_wasm(&sandbox, &["judge", "sum"]).is(0, &["2 of 2 AC"]);
}

#[test]
fn without_the_target_the_rust_is_judged_and_the_last_line_says_what_is_missing() {
    let sandbox = plain_workspace("native only", "site = 'Programmers'");
    sandbox.write("sum/gen.rs", format!("fn main() {{ {} }}", stress::print_slowly("1")));
    sandbox.write("sum/brute.rs", sandbox.read(MAIN).unwrap());
    let check = |call: &[&str], code, phrase| {
        let outcome = without_wasm(&sandbox, call);
        let last = outcome.is(code, &[phrase]).stdout.lines().last().unwrap();
        assert!(
            last.contains("solution.js") && last.contains("`rustup target add wasm32-"),
            "{last}"
        );
    };
    check(&["judge", "sum"], 0, "1 of 1 AC\nsolution.js, which Programmers takes, has not run");
    check(&["stress", "sum", "--seconds=1"], 0, "no difference");
    check(&["inline"], 0, "Main.rs: ");
    assert_eq!(sandbox.read("target/submit/sum/solution.js"), None);

    sandbox.write(MAIN, "fn main() {}");
    sandbox.write("sum/gen.rs", one_input_generator("println!(\"1\")"));
    check(&["judge", "sum"], 1, "1 WA");
    check(&["stress", "sum"], 1, "WA on");
}

#[test]
#[cfg(unix)]
fn without_the_target_nothing_is_copied() {
    let sandbox = plain_workspace("nothing to copy", "site = 'Programmers'");
    let mut inline = sandbox.command(&["inline", "sum", "--copy"]);
    inline.env("RUSTC", misbehaving_program(&sandbox, "no-wasm"));
    inline.env("PATH", path_with_clipboards(&sandbox)).env("WORKS", "xclip");
    Outcome::of(&mut inline).is(1, &["rustup target add wasm32-unknown-unknown"]);
    assert_eq!(sandbox.read("clipboard"), None);
}
