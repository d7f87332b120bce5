use super::*;

#[test]
fn refuses_a_bad_name_and_changes_nothing() {
    let sandbox = plain_workspace("names", "");
    sandbox.write("testdata/old-cases/a.in", "");
    let state = || (sandbox.read("Cargo.toml"), sandbox.root.read_dir().unwrap().count());
    let before = state();
    for name in ["sum", "old_cases", "target", "fn", "com1", "1a", "A", "../a", "a b", ""] {
        sandbox.run(&["new-problem", name]).is(2, &[&format!("{name:?} is ")]);
        assert_eq!(state(), before);
    }
    let owner = r#""old_cases" is taken by testdata/old-cases"#;
    sandbox.run(&["new-problem", "old_cases"]).is(2, &[owner]);
    sandbox.run(&["new-problem", "without_common"]).is(1, &["Cargo cannot load"]);
    assert_eq!(state(), before);
}

#[test]
fn fits_a_workspace_with_patterns_and_nothing_to_inherit() {
    let sandbox = plain_workspace("patterns", "");
    for library in ["common", "scripts"] {
        sandbox.write(&format!("{library}/Cargo.toml"), MANIFEST.replace("sum", library));
        sandbox.write(&format!("{library}/src/lib.rs"), "");
    }
    let before = sandbox.read("Cargo.toml").unwrap();
    sandbox.run(&["new-problem", "sub"]).is(0, &[]);
    assert_eq!(sandbox.read("Cargo.toml").unwrap(), before);
    sandbox.run(&["new-problem", "other"]).is(0, &[]);
    assert_eq!(sandbox.read("Cargo.toml").unwrap(), before.replace("['su*", "[\"other\", 'su*"));
    sandbox.cargo(&["tree", "--offline", "-p", "sub", "-p", "other"]).is(0, &["common"]);
}

/// This is one test, because each workspace that runs a test or a lab must build the scripts.
#[test]
fn a_new_problem_can_be_tested_stressed_and_shown() {
    let sandbox = full_workspace("lab", "baekjoon");
    copy(&sandbox, "scripts");
    let test = || sandbox.cargo(&["test", "-q", "-p", "sum", "--test", "cases"]);
    test().is(101, &["no cases in"]);
    sandbox.write("testdata/sum/max.in", "1000000000 1000000000\n");
    test().is(101, &["no answer was checked"]);
    sandbox.write("testdata/sum/sample-1.in", "3 4\n");
    test().is(101, &["sample-1.out is missing"]);
    set_case(&sandbox, "sample-1", "3 4\n", "7\n");
    test().is(0, &["1 passed"]);
    set_case(&sandbox, "near", "3 4\n", "7.001\n");
    sandbox.write("testdata/sum/max-cut-off.in", "3");
    test().is(101, &["near: WA", "max-cut-off: RE"]);
    let (manifest, solution) =
        (sandbox.read("sum/Cargo.toml").unwrap(), sandbox.read(MAIN).unwrap());
    sandbox.write("sum/Cargo.toml", manifest.replace("site =", "tolerance = 1e-3\nsite ="));
    sandbox.write(MAIN, include_str!("../support/deep.rs"));
    test().is(0, &["1 passed"]);
    sandbox.write("sum/input.txt", "7");
    sandbox.write(MAIN, build::READS_A_FILE);
    test().is(101, &["sample-1: RE"]);

    sandbox.run(&["new-problem", "function", "--site=programmers"]).is(0, &[]);
    sandbox.write("function/src/main.rs", programmers::SOLUTION);
    sandbox.write("testdata/function/commas.in", r#"3, 2, [["a, b", ""]]"#);
    sandbox.write("testdata/function/commas.out", "9");
    sandbox.cargo(&["test", "-q", "-p", "function", "--test", "cases"]).is(0, &["1 passed"]);

    let manual = include_str!("../../src/lab/README.md");
    let lab = manual.split("```rust\n").find(|block| block.contains("impl Input for")).unwrap();
    sandbox.write("sum/examples/sum_lab/main.rs", lab.split("```").next().unwrap());
    let program = misbehaving_program(&sandbox, "program");
    let stress =
        |how| sandbox.run(&["stress", "sum", "--seed=5", "--seconds=1", "--", &program, how]);
    stress("add").is(0, &["no difference", " full-size"]);
    let file = "target/stress/sum/counterexample.in";
    assert_eq!(sandbox.read(file), None);
    assert_eq!(
        stress("add-up-to-8").is(1, &["seed 5", "WA", "cargo show sum", "cp "]).stdout,
        stress("add-up-to-8").stdout
    );
    assert_eq!(sandbox.read(file).unwrap(), "9 0\n");
    assert_eq!(sandbox.read("target/stress/sum/counterexample.out").unwrap(), "9\n");

    // No shrinking loses a failure that does not repeat, and no error during it does.
    sandbox.run(&["stress", "sum", "--", &program, "crash-once", "add"]).is(1, &["RE on input 1"]);
    let checker = "checker = ['../program', 'reject-once-and-then-fail']\nsite =";
    sandbox.write("sum/Cargo.toml", manifest.replace("site =", checker));
    stress("add").is(1, &["shorter input ends: the checker exits 3", "WA on input 1"]);
    sandbox.write("sum/Cargo.toml", &manifest);

    sandbox.write(MAIN, &solution);
    sandbox.write("bad.in", "1\nx");
    sandbox.run(&["show", "sum", "bad.in"]).is(1, &["error: line 2: value: expected an integer"]);
    sandbox.write("utf16.in", b"\xff\xfe3\0 \x004\0");
    sandbox.run(&["show", "sum", "utf16.in"]).is(0, &["answer: 7"]);
    sandbox.write("huge.in", " ".repeat(32 << 20) + "3 4");
    sandbox.run(&["show", "sum", "huge.in"]).is(1, &["the input has over 32 MiB"]);
    sandbox.run(&["show", "sum", "nope"]).is(2, &["neither a file"]);
    sandbox.write(
        "sum/Cargo.toml",
        manifest.replace("\"Baekjoon\"", "'Programmers'\nparameters = ['pair']"),
    );
    sandbox.write("bad.in", "1\t1001\n3\t4");
    sandbox.write(
        MAIN,
        solution.replace("input.read()?", "(input.read()?, input.int(\"B\", 0..=9)?)"),
    );
    sandbox.run(&["show", "sum", "bad.in"]).is(1, &["error: line 1: B"]);
    sandbox.write(MAIN, "not Rust yet");
    sandbox.write(file, "9 0\n");
    assert_eq!(sandbox.run(&["show", "sum", file]).is(0, &[]).stdout, "answer: 9\n");
    sandbox.write("sum/Cargo.toml", manifest.replace("Baekjoon", "Programmers"));
    sandbox.write("commas.in", "3, 4");
    sandbox.run(&["show", "sum", "commas.in"]).is(0, &["answer: 7"]);
}

#[test]
fn a_number_gives_the_name_and_the_link_and_unsafe_is_allowed() {
    let sandbox = full_workspace("numbers", "baekjoon");
    sandbox.run(&["new-problem", "15552"]).is(0, &["Added boj_15552"]);
    sandbox.write(
        "boj_15552/src/main.rs",
        "fn main() { unsafe { std::hint::unreachable_unchecked() } }",
    );
    sandbox.cargo(&["check", "-q", "-p", "boj_15552"]).is(0, &[]);
    let advice = "Baekjoon 15552: https://acmicpc.net/problem/15552";
    sandbox.run(&["inline", "15552"]).is(0, &[advice]);
    sandbox
        .run(&["new-problem", "42746", "--site=programmers"])
        .is(0, &["judge programmers_42746`, then `cargo inline programmers_42746`"]);
    assert!(sandbox.read("programmers_42746/src/main.rs").unwrap().contains("/lessons/42746>"));
}

#[test]
fn any_judge_can_be_named_and_a_new_file_has_no_comment_to_remove() {
    let sandbox = full_workspace("other site", "SWEA");
    sandbox.run(&["inline", "sum"]).is(0, &["submit as Rust 2021 to SWEA\n"]);
    sandbox.run(&["new-problem", "sort", "--site=프로그래머스"]).is(0, &["Added sort", "10000 ms"]);
    let comments = |file| {
        let code = sandbox.read(file).unwrap();
        code.lines().filter(|line| line.contains("//")).collect::<Vec<_>>().join("\n")
    };
    assert_eq!(comments(MAIN), "//! sum");
    let width = "// `usize` has 32 bits on the site, so large values need `i64` or `u64`.";
    assert_eq!(comments("sort/src/main.rs"), format!("//! sort\n{width}"));
}

#[test]
fn the_second_step_asks_for_a_largest_input() {
    let sandbox = full_workspace("largest case", "baekjoon");
    let step = "largest values there as max.in. It needs no answer.\n  3. Run";
    for site in ["programmers", "baekjoon"] {
        sandbox.run(&["new-problem", "1", "--site", site]).is(0, &[step]);
    }
}

#[test]
fn a_key_that_is_appended_to_the_manifest_is_a_judge_key() {
    let sandbox = full_workspace("appended key", "baekjoon");
    misbehaving_program(&sandbox, "program");
    let checker = "checker = ['../program', 'accept']\n";
    sandbox.write("sum/Cargo.toml", sandbox.read("sum/Cargo.toml").unwrap() + checker);
    set_case(&sandbox, "sample-1", "3 4", "any answer");
    sandbox.run(&["judge", "sum"]).is(0, &["1 of 1 AC"]);
}
