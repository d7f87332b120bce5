//! A Rust FILE, generator or brute force that uses the crate's library.

use super::*;

const LIBRARY: &str = "pub fn seven() -> u8 { 7 }\npub fn eight() -> u8 { 8 }";

fn prints(value: &str) -> String {
    format!("fn main() {{\n    println!(\"{{}}\", {value})\n}}")
}

#[test]
fn an_attempt_is_joined_with_the_library_and_its_errors_point_at_it() {
    let sandbox = workspace_with_library("attempt", LIBRARY);
    let judge = |code: &[u8]| {
        sandbox.write("slow.rs", code);
        sandbox.run(&["judge", "sum", "slow.rs"])
    };
    let right = prints("common::seven()");
    let joined = "slow.rs is joined with the crate's library, so it cannot be pasted";
    assert_eq!(judge(right.as_bytes()).is(0, &[joined, "1 of 1 AC"]).stderr, "");
    let utf16 = format!("\u{feff}{right}");
    judge(&utf16.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>()).is(0, &["AC"]);
    sandbox.write("solver.rs", format!("pub {right}"));
    judge(b"mod solver; fn main() { solver::main() }").is(0, &["1 of 1 AC"]);

    for (value, message) in [
        ("common::nine()", "--> slow.rs:2:"),
        ("common::seven(", "slow.rs:3: `}` closes nothing"),
        ("common::seven().checked_sub(8).unwrap()", "panicked at slow.rs:2:"),
    ] {
        let failure = judge(prints(value).as_bytes());
        assert!(!failure.is(1, &[message]).stderr.contains("Main.rs"), "{failure:?}");
    }
}

#[test]
fn a_file_that_does_not_need_the_library_stands_alone() {
    let sandbox = workspace_with_library("alone", LIBRARY);
    let judge = |code: String| {
        sandbox.write("alone.rs", code);
        sandbox.run(&["judge", "sum", "alone.rs"])
    };
    // The inliner would refuse `option_env!`.
    judge(prints("{ let common = 7; option_env!(\"NONE\").map_or(common, str::len) }"))
        .is(0, &["1 of 1 AC"]);
    let own = "mod common { pub fn eight() -> u8 { 7 } }";
    judge(prints("common::eight()") + own).is(0, &["1 of 1 AC"]);
    judge(prints("common::seven()") + own).is(1, &["does not compile as Main.rs"]);

    sandbox.write(MAIN, prints("common::seven()"));
    let paste = sandbox.run(&["inline", "sum", "-o", "-"]).stdout;
    assert!(!judge(paste.clone()).is(0, &["1 of 1 AC"]).stdout.contains("joined"));
    judge(paste.replace("common::seven()", "common::eight() - 1"))
        .is(1, &["does not compile as Main.rs"]);
}

#[test]
fn a_generator_and_a_brute_force_may_use_the_library() {
    let sandbox = workspace_with_library("helpers with library", LIBRARY);
    sandbox.write("numbers.txt", "3");
    let number = "std::fs::read_to_string(\"numbers.txt\").unwrap()";
    sandbox.write(
        "gen.rs",
        one_input_generator(&format!("println!(\"{{}}{{}}\", {number}, common::seven())")),
    );
    sandbox.write("slow.rs", prints("common::eight()"));
    let found = sandbox.run(&["stress", "sum", "--gen=gen.rs", "--brute=slow.rs"]);
    found.is(1, &["input:\n    37\n  expected:\n    8\n  actual:\n    7"]);
}

#[test]
fn on_programmers_only_what_an_attempt_returns_counts() {
    let sandbox = full_workspace("function attempt", "programmers");
    sandbox.write(MAIN, "fn main() { println!(\"8\") }");
    sandbox.write("slow.rs", programmers::SOLUTION);
    let input = r#"3, 2, [["a, b"]]"#;
    set_case(&sandbox, "sample-1", input, "9");
    sandbox.run(&["judge", "sum", "slow.rs"]).is(0, &["1 of 1 AC"]);
    sandbox.write("gen.rs", one_input_generator(&format!("println!({input:?})")));
    let found = sandbox.run(&["stress", "sum", "--gen=gen.rs", "--brute=slow.rs"]);
    found.is(1, &["expected:\n    9\n  actual:\n    8"]);
}
