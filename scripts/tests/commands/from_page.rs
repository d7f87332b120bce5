//! `cargo new-problem --from`.

use super::*;

const PAGE: &str = "문제 설명\n이름\t값\n무지\t1\n입출력 예\nmyWords\t K\tbox\tresult\n\
    []\t5\ttrue\t[]\n[\"무지\", \"con\"]\t124,000\tfalse\t[\"con\"]\n[\"a\"]\t5.5\ttrue\t[]\n\
    입출력 예 설명\n";

#[test]
fn a_copied_page_becomes_a_crate_that_needs_only_its_body() {
    let sandbox = full_workspace("page", "baekjoon");
    let utf16 = format!("\u{feff}{}", PAGE.replace('\n', "\r\n"));
    sandbox.write("page.txt", utf16.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>());
    let mut from_stdin = sandbox.command(&["new-problem", "77", "--from", "-"]);
    from_stdin.stdin(std::fs::File::open(sandbox.root.join("page.txt")).unwrap());
    let declaration = "fn solution(my_words: Vec<String>, k: f64, box_: bool) -> Vec<String>";
    Outcome::of(&mut from_stdin)
        .is(0, &["Added programmers_77", "3 samples", declaration, "10000 ms is assumed"]);

    let read = |file| sandbox.read(file).unwrap();
    assert_eq!(read("testdata/programmers_77/sample-2.in"), "[\"무지\",\"con\"]\n124000\nfalse\n");
    assert!(read("programmers_77/Cargo.toml").contains(r#"parameters = ["myWords", "K", "box"]"#));
    let code = read("programmers_77/src/main.rs");
    assert!(code.contains(declaration));
    sandbox.run(&["judge", "77"]).is(1, &["3 RE", "not yet implemented"]);

    let body = "if box_ || k < 6.0 { Vec::new() } else { my_words[1..].to_vec() }";
    sandbox.write("programmers_77/src/main.rs", code.replace("todo!()", body));
    assert_eq!(sandbox.run(&["judge", "77"]).is(0, &["3 of 3 AC"]).stderr, "");
}

const SAMPLES: &str =
    "예제 입력 1\n5 3\n예제 출력 1\n8\n합은 8이다.\n예제 입력 2\n1 4\n예제 출력 2\n5\n";

#[test]
fn a_baekjoon_page_becomes_a_crate_with_its_link_limits_and_samples() {
    let sandbox = full_workspace("baekjoon page", "baekjoon");
    sandbox
        .write("page.txt", format!("A+B 성공\n시간 제한\t메모리 제한\n45 초\t128 MB\n{SAMPLES}"));
    let added = sandbox.run(&["new-problem", "1000", "--from", "page.txt"]);
    assert!(!added
        .is(0, &["Added boj_1000", "2 samples", "title is \"A+B 성공\""])
        .stdout
        .contains("assumed"));
    let manifest = sandbox.read("boj_1000/Cargo.toml").unwrap();
    assert!(manifest.contains("time-limit-ms = 45000\nmemory-limit-mb = 128"));
    let advice = "Baekjoon 1000: https://acmicpc.net/problem/1000";
    sandbox.run(&["inline", "1000"]).is(0, &["passes all 2 cases", advice]);

    sandbox.write("page.txt", SAMPLES);
    let add = |site| sandbox.run(&["new-problem", "7", "--from=page.txt", "--site", site]);
    add("programmers").is(2, &["this is a page of Baekjoon"]);
    add("swea").is(0, &["Added swea_7", "2000 ms is assumed", "512 MB is assumed"]);
}

#[test]
fn another_problems_page_is_refused() {
    let sandbox = full_workspace("stale page", "baekjoon");
    let top = " 2294번\n제출\n맞힌 사람\n동전 \"2\"\n시간 제한\t메모리 제한\n1 초\t128 MB";
    sandbox.write("page.txt", format!("{top}\n{SAMPLES}"));
    let add = |name| sandbox.run(&["new-problem", name, "--from=page.txt"]);
    for name in ["1000", "boj_1000"] {
        add(name).is(2, &["you asked for problem 1000, but the page is of problem 2294"]);
        assert!(!sandbox.root.join("boj_1000").exists());
    }
    for (name, folder) in [("2294", "boj_2294"), ("coins", "coins")] {
        add(name).is(0, &[]);
        let keys =
            "title = \"동전 \\\"2\\\"\"\nurl = \"https://acmicpc.net/problem/2294\"\nnumber = 2294";
        assert!(sandbox.read(&format!("{folder}/Cargo.toml")).unwrap().contains(keys));
    }
}

#[test]
fn a_plain_solution_is_pasted_as_it_is_and_can_switch_to_common() {
    let sandbox = full_workspace("plain", "baekjoon");
    sandbox.write("page.txt", SAMPLES);
    sandbox.run(&["new-problem", "1000", "--plain", "--from=page.txt"]).is(0, &["2 samples"]);
    let pasted = sandbox.run(&["inline", "1000", "-o", "-"]);
    let code = pasted.is(0, &["passes all 2 cases"]).stdout.split_once('\n').unwrap().1;
    assert_eq!(sandbox.read("boj_1000/src/main.rs").unwrap(), code);
    assert!(code.contains("BufWriter") && !code.contains("common"));

    let read = "tokens.next().unwrap().parse().unwrap()";
    let in_map = code.replace(read, &format!("(0..1).map(|_| -> i64 {{ {read} }}).sum()"));
    assert_ne!(in_map, code);
    sandbox.write("boj_1000/src/main.rs", &in_map);
    sandbox.write("testdata/boj_1000/sample-2.in", "1");
    let line = 1 + in_map.lines().position(|line| line.contains("let b")).unwrap();
    sandbox.run(&["judge", "1000"]).is(1, &["1 of 2 AC, 1 RE", &format!("main.rs:{line}:")]);
    sandbox.write("testdata/boj_1000/sample-2.in", "1 4");

    let stops_early = "fn main() -> std::process::ExitCode { common::stream(|input, out| {
        out.line(input.read::<u8>()? + input.read::<u8>()?);
        std::process::exit(0)
    }) }";
    sandbox.write("boj_1000/src/main.rs", stops_early);
    sandbox
        .run(&["judge", "1000"])
        .is(1, &["2 WA", "warning: boj_1000/src/main.rs:3: `exit` may lose"]);
}

#[test]
fn an_interactive_problem_gets_common_in_spite_of_plain() {
    let sandbox = full_workspace("plain dialogue", "baekjoon");
    sandbox.write("page.txt", "숫자 맞히기 인터랙티브\n시간 제한\t메모리 제한\n1 초\t8 MB");
    sandbox
        .run(&["new-problem", "1", "--plain", "--from=page.txt"])
        .is(0, &["in spite of --plain"]);
    assert!(sandbox.read("boj_1/src/main.rs").unwrap().contains("common::stream(solve)"));
    let usual = sandbox.run(&["new-problem", "2", "--from=page.txt"]);
    assert!(!usual.is(0, &["`out.flush()`"]).stdout.contains("--plain"));
    assert!(sandbox.read("boj_2/src/main.rs").unwrap().contains("common::stream(solve)"));
}

#[test]
fn an_answer_of_several_tokens_gets_a_draft_that_can_print_them() {
    let sandbox = full_workspace("stream draft", "baekjoon");
    let draft = |number: &str, last_answer: &str, options: &[&str]| {
        sandbox.write("page.txt", format!("{SAMPLES}예제 입력 3\n0 0\n예제 출력 3\n{last_answer}"));
        sandbox.run(&[&["new-problem", number, "--from=page.txt"], options].concat()).is(0, &[]);
        sandbox.read(&format!("boj_{number}/src/main.rs")).unwrap()
    };
    let signature = "fn solve(input: &mut Reader, out: &mut Writer) -> Result<()>";
    assert!(draft("1", "0\n0\n", &[]).contains(signature));
    assert!(draft("2", "0 0", &[]).contains(signature));
    assert!(draft("3", " 0 \n\n", &[]).contains("common::run(solve)"));
    assert!(!draft("4", "0\n0\n", &["--plain"]).contains("common"));
    assert_eq!(sandbox.run(&["judge", "1"]).is(1, &["2 of 3 AC, 1 WA"]).stderr, "");
}

#[test]
fn plain_is_a_wrong_call_for_programmers() {
    let sandbox = plain_workspace("not plain", "");
    sandbox.write("page.txt", PAGE);
    for source in ["--from=page.txt", "--site=programmers"] {
        sandbox.run(&["new-problem", "words", "--plain", source]).is(2, &["not for Programmers"]);
        assert!(!sandbox.root.join("words").exists());
        assert!(!sandbox.root.join("testdata/words").exists());
    }
}

#[test]
fn a_bad_page_creates_nothing() {
    let sandbox = plain_workspace("bad page", "");
    let cut_off = &PAGE[..PAGE.find("con").unwrap()];
    let too_long = format!("{SAMPLES}{}", " ".repeat(16 << 20));
    for (page, message) in [
        (too_long.as_bytes(), "the page has over 16 MiB"),
        (cut_off.as_bytes(), "row 2 of the examples is cut off"),
        ("예제 입력 2\n4".as_bytes(), "sample 2 has no output"),
        (b"no table", "no table of examples"),
        (b"a\tresult\n\"\xb0\xa1\"\t1", "not UTF-8"),
        // The page is good, but this workspace has no `common`.
        (PAGE.as_bytes(), "Cargo cannot load"),
    ] {
        sandbox.write("page.txt", page);
        sandbox.run(&["new-problem", "words", "--from", "page.txt"]).is(1, &[message]);
        assert!(
            !sandbox.root.join("words").exists() && !sandbox.root.join("testdata/words").exists()
        );
    }
}

#[test]
fn a_page_without_samples_gets_the_command_that_needs_no_page() {
    let sandbox = plain_workspace("no samples", "");
    let limits = "시간 제한\t메모리 제한\n1 초\t8 MB";
    for (page, options, advised) in [
        (limits, "", ""),
        (limits, "--plain --site=swea", " --site swea --plain"),
        ("입출력 예제\n입력: [1]\n출력: 1", "--plain", " --site programmers"),
        ("입력: [1]\n출력: 1", "", " --site programmers"),
        ("매개변수\t값\nn\t2", "", " --site programmers"),
        ("입출력 예\n입력 #1\n4\n출력 #1\n24", "", " --site practice"),
        ("some other page", "", ""),
    ] {
        sandbox.write("page.txt", page);
        let mut call = sandbox.command(&["new-problem", "17", "--from=page.txt"]);
        let command = format!("\n  cargo new-problem 17{advised}\n");
        Outcome::of(call.args(options.split_whitespace())).is(1, &[&command]);
    }
}

#[test]
fn a_missing_last_line_is_not_blamed_on_the_sample() {
    let sandbox = plain_workspace("off by one", "site = 'Baekjoon'");
    set_case(&sandbox, "sample-1", "", "7\n8\n");
    let printed = sandbox.run(&["judge", "sum"]).is(1, &["1 WA"]).stdout.clone();
    assert!(printed.ends_with("actual from line 2: nothing\n0 of 1 AC, 1 WA\n"), "{printed}");
}
