use super::*;

/// Judges `misbehave.rs` with some arguments, in a sandbox that has it as `program`.
fn judge(sandbox: &Sandbox, options: &[&str], how: &[&str]) -> Outcome {
    let program = sandbox.root.join("program").with_extension(std::env::consts::EXE_EXTENSION);
    sandbox.run(
        &[
            &["judge", "sum", "--time-limit=60000"],
            options,
            &["--", program.to_str().unwrap()],
            how,
        ]
        .concat(),
    )
}

fn workspace(name: &str, judge_keys: &str) -> Sandbox {
    let sandbox = plain_workspace(name, judge_keys);
    misbehaving_program(&sandbox, "program");
    sandbox
}

/// Each row is an expected output, an actual one, and a phrase of the verdict.
fn compares(sandbox: &Sandbox, table: &[(&[u8], &[u8], &str)]) {
    for (expected, actual, phrase) in table {
        set_case(sandbox, "sample-1", actual, expected);
        judge(sandbox, &[], &["cat"]).is(i32::from(*phrase != "AC"), &[phrase]);
    }
}

#[test]
fn gives_each_verdict() {
    let sandbox = workspace("verdicts", "site = 'Baekjoon'");
    let wrong = judge(&sandbox, &[], &["lie"]);
    assert!(!wrong
        .is(1, &["WA", "    3 4", "    7", r"8\u{1b}[2J", "a debug line"])
        .stdout
        .contains('\x1b'));
    assert!(
        judge(&sandbox, &[], &["crash"]).is(1, &["RE", ": 3", "last words"]).stdout.len() < 2000
    );
    judge(&sandbox, &[], &["add-up-to-8", "abort"]).is(1, &["1 RE"]);
    judge(&sandbox, &[], &["flood"]).is(1, &["OLE"]);
    judge(&sandbox, &["--time-limit=100"], &["hang"])
        .is(1, &["TLE", "100 ms, with ", " ms of CPU time", "allowance"]);
    judge(&sandbox, &["--memory-limit=30"], &["swell"])
        .is(1, &["MLE", "30 MB", "the stack counts too"]);
}

#[test]
fn compares_bytes_and_decodes_cases() {
    let long = "1\n".repeat(100_000);
    let wide = "1 ".repeat(1000);
    compares(
        &workspace("text", ""),
        &[
            (b"7\n8", b"7 \t\r8\r\n\r\n", "AC"),
            (b"\xff\xfe7\0\r\0\n\0", b"\xef\xbb\xbf7", "AC"),
            (b"7", b"\xfe\xff\x007", "AC"),
            (b"\xb0\xa1", b"\xb0\xa1 \n", "AC"),
            (b"\xb0\xa1", b"\xb0\xa2", "is not UTF-8"),
            (b"7\n8", b"7\n\n8", "from line 2"),
            (b" *\n**", b"*\n**", "WA"),
            (b"7\n8", b"7\n 8", "WA"),
            (b"7\r8", b"7\r 8", "WA"),
            (b"\xb0\xa1", b" \xb0\xa1", "WA"),
            (b"7", b"\n7", "WA"),
            (b"7 8", b"7  8", "WA"),
            (b"Yes", b"YES", "WA"),
            (b"7\n8", b"7", "WA"),
            (b"7", b"7\n\n\n8", "WA"),
            (b"1 0.5", b"1 0.50", "`tolerance` in Cargo.toml, under [package.metadata.judge]"),
            (long.as_bytes(), format!("{long}1").as_bytes(), "from line 100001"),
            (format!("{wide}2").as_bytes(), format!("{wide}3").as_bytes(), "1 1 3"),
        ],
    );
}

#[test]
fn on_baekjoon_a_line_may_end_in_one_space_more_or_fewer() {
    let sandbox = workspace("padding", "site = 'Baekjoon'");
    let (stars, centred) = (b"  *\n ***\n*****\n", b"  *  \n *** \n*****\n");
    let long = "1\n".repeat(100_000);
    compares(
        &sandbox,
        &[
            (stars, centred, "only the blanks differ: a line ends in 2 spaces too many"),
            (
                stars,
                centred,
                "expected:\n    \"  *\"\n    \" ***\"\n    \"*****\"\n  actual:\n    \"  *  \"\n",
            ),
            (stars, centred, "remove those spaces, unless the page's sample has them too; then"),
            (stars, centred, "restore them in the .out"),
            (b"1\n2\n3", b"1  \n2    \n3", "2 spaces too many"),
            (b"1\n2", b"1  \n2\n   ", "2 spaces too many"),
            (centred, stars, "a line ends in 2 spaces too few"),
            (b"*   \n***", b"*\n***", "3 spaces too few"),
            (stars, b"  * \r\n *** \r\n***** ", "AC"),
            (b"1  \n2   ", b"1   \n2  ", "AC"),
            (b"1 \n2 ", b"1\n2", "AC"),
            (b"1\t\t\n2", "1\n2\u{a0}\u{3000}\t".as_bytes(), "AC"),
            (b"1  \n2", b"1    \n2", "2 spaces too many"),
            (b"1\r2\r3", b"1\r2  \r3", "actual from line 2:\n    \"2  \"\n    \"3\""),
            (b"1\n2", b"1\n2   ", "3 spaces too many"),
            (b"1\n2   ", b"1\n2", "3 spaces too few"),
            (b"1\n\n2", b"1\n  \n2", "actual from line 2:\n    \"  \""),
            (b"1", b"1\n   \n\n  ", "AC"),
            (b"1\n   \n\n  ", b"1", "AC"),
            (b"1\n2", b"1  \n3", "actual from line 2:\n    3"),
            (format!("{long}2").as_bytes(), format!("{long}2  ").as_bytes(), "from line 100001"),
        ],
    );
    set_case(&sandbox, "sample-1", "1    ", "1 ");
    assert!(!judge(&sandbox, &[], &["cat"]).is(1, &["too many"]).stdout.contains("restore"));
    for keys in [
        "site = 'Codeforces'",
        "",
        "site = 'Baekjoon'\ntolerance = 0",
        "site = 'Baekjoon'\nchecker = ['../program', 'check']",
    ] {
        set_keys(&sandbox, keys);
        compares(&sandbox, &[(stars, centred, "AC"), (centred, stars, "AC")]);
    }

    set_keys(&sandbox, "site = 'Baekjoon'");
    set_case(&sandbox, "sample-1", "", "7");
    sandbox.write("gen.rs", one_input_generator(""));
    sandbox.write("brute.rs", sandbox.read(MAIN).unwrap());
    sandbox.write(MAIN, "fn main() { println!(\"7  \") }");
    for call in [&["inline"][..], &["stress", "sum", "--gen=gen.rs", "--brute=brute.rs"]] {
        sandbox.run(call).is(1, &["WA", "2 spaces too many", "remove those spaces"]);
    }
}

#[test]
fn on_baekjoon_one_line_end_may_stand_for_one_space() {
    let sandbox = workspace("breaks", "site = 'Baekjoon'");
    let (row, column) = ("12 ".repeat(50_000), "12\n".repeat(50_000));
    let blanks = "only the blanks differ";
    compares(
        &sandbox,
        &[
            (b"1 2 3", b"1\n2\n3", "AC"),
            (b"1 2 3 \n4 5\n", b"1 2\r\n3\r\n4\r5 ", "AC"),
            (row.as_bytes(), column.as_bytes(), "AC"),
            (b"1\n2", b"1 2", blanks),
            (b"1 2\n3", b"1\n2 3", blanks),
            (b"1 2", b"1\n\n2", blanks),
            (b"1 2", b"1 \n2", blanks),
            (b"1 2", b"1\n 2", blanks),
            (b"1  2", b"1\n2", blanks),
            (b"1\t2", b"1\n2", blanks),
            (b"1 2", b"1\t\n2", r#""1\t""#),
            (b" 1", b"\n1", blanks),
            (b"1 2", b"1\n2  ", "2 spaces too many"),
            (b"12", b"1\n2", "actual:\n    1\n    2\n"),
            (b"1 2 3", b"1 2", "expected:\n    1 2 3\n  actual:\n    1 2\n"),
            (b"1 2 3", b"1\n2\n34", "actual from line 2:\n    2\n    34\n"),
            (
                format!("{row}3").as_bytes(),
                format!("{column}4").as_bytes(),
                "from line 50000:\n    12\n    4\n",
            ),
        ],
    );
    set_keys(&sandbox, "site = 'Codeforces'");
    compares(&sandbox, &[(b"1 2 3", b"1\n2\n3", blanks)]);
}

#[test]
fn blanks_are_blamed_and_shown_only_if_nothing_else_differs() {
    let sandbox = workspace("blanks", "");
    compares(
        &sandbox,
        &[
            (
                b"1\n2",
                b"1 2",
                "differ\n  expected:\n    \"1\"\n    \"2\"\n  actual:\n    \"1 2\"\n",
            ),
            (b"7\n8", b"7\n\n8", "actual from line 2:\n    \"\"\n    \"8\"\n"),
            (b"ab cd", b"ab  cd", "actual:\n    \"ab  cd\"\n"),
        ],
    );
    for actual in ["ab  cd\nx", "ab  cd", "ab  cd\ne\nf", "a b cd\ne"] {
        set_case(&sandbox, "sample-1", actual, "ab cd\ne");
        let wrong = judge(&sandbox, &[], &["cat"]);
        assert!(!wrong.is(1, &["expected:\n    ab cd\n"]).stdout.contains("blanks"), "{actual}");
    }
}

#[test]
fn a_tolerance_is_absolute_or_relative() {
    // The files are the same up to byte 65,536, which is inside their last number.
    let [early, late] = [1, 2].map(|digit| format!("{}0.0000000000{digit}", "1\n".repeat(32_765)));
    compares(
        &workspace("tolerance", "tolerance = 1e-9"),
        &[
            (b"x 0.33333333333333333333 1e12", b"x 0.3333333333 1000000000100", "AC"),
            (b"0.5 1\n2", b"0.500000001\r\n\n 1 2", "AC"),
            (b"1\n0.5", b"1 0.50001", "expected from line 2"),
            (b"0.5", b"0.50001", "`tolerance`"),
            (b"0.5", b"0.49999", "WA"),
            (b"-1e12", b"-1000000000100", "AC"),
            (b"0.5", b"-0.5", "WA"),
            (b"yes", b"no", "WA"),
            (early.as_bytes(), late.as_bytes(), "AC"),
            (b"0.5", b"nan", "WA"),
            (b"inf", b"5", "WA"),
            (b"0.5 1", b"0.5", "WA"),
            (b"0.5", b"0.5\n0", "WA"),
        ],
    );
}

#[test]
fn a_tolerance_without_its_minus_sign_is_warned_of() {
    let sandbox = plain_workspace("wide tolerance", "tolerance = 1e6");
    let warning = "warning: sum/Cargo.toml:6: a tolerance of 1 or more";
    sandbox.run(&["judge", "sum"]).is(0, &[warning]);
    sandbox.run(&["inline", "sum"]).is(0, &[warning]);
    set_keys(&sandbox, "tolerance = 1e-6");
    assert_eq!(sandbox.run(&["judge", "sum"]).is(0, &[]).stderr, "");
}

#[test]
fn in_a_key_an_underscore_means_a_dash() {
    let sandbox = plain_workspace("underscores", "");
    let program = misbehaving_program(&sandbox, "program");
    let judge_with = |keys, how| {
        set_keys(&sandbox, keys);
        sandbox.run(&["judge", "sum", "--", &program, how])
    };
    assert_eq!(judge_with("time_limit_ms = 100", "hang").is(1, &["limit of 100 ms"]).stderr, "");
    judge_with("memory_limit_mb = 30", "swell").is(1, &["limit of 30 MB"]);
    judge_with("time_limit-ms = 'short'", "add").is(1, &["Cargo.toml:6: time_limit-ms must be"]);
    for keys in
        ["time-limit-ms = 100\ntime_limit_ms = 200", "time-limit-ms = 200\ntime_limit_ms = 100"]
    {
        judge_with(keys, "hang").is(1, &["limit of 100 ms", "time-limit-ms is set twice"]);
    }
}

#[test]
fn an_unknown_key_is_named_and_the_crate_still_opens() {
    let sandbox = plain_workspace("unknown key", "title = 'Sum'\ntolerence = 1e-6");
    for command in ["judge", "inline"] {
        let outcome = sandbox.run(&[command, "sum"]);
        outcome.is(0, &["warning: sum/Cargo.toml: the judge key \"tolerence\" is ignored"]);
        assert_eq!(outcome.stderr.lines().count(), 1);
    }
}

#[test]
fn without_a_crate_the_one_around_is_meant() {
    let sandbox = plain_workspace("inside", "");
    sandbox.write("sum/src/other.rs", "fn main() { println!(\"8\") }");
    let inside = |call: &[&str]| {
        Outcome::of(sandbox.command(call).current_dir(sandbox.root.join("sum/src")))
    };
    inside(&["judge"]).is(0, &["1 of 1 AC"]);
    inside(&["judge", "other.rs"]).is(1, &["1 WA"]);
    sandbox.write("sum/src/make.rs", one_input_generator(""));
    inside(&["stress", "--gen=make.rs", "--brute=other.rs"]).is(1, &["WA on", "actual:\n    7"]);
    inside(&["stress"]).is(2, &["sum has no"]);
    inside(&["inline", "."]).is(0, &["passes its 1 case"]);
    inside(&["inline", "nope"]).is(2, &["one of: sum"]);
    sandbox.write("sum/src/other.go", "");
    inside(&["judge", "other.go"]).is(2, &["one of: sum"]);
}

#[test]
fn what_an_interrupted_command_left_is_removed_but_not_what_is_in_use() {
    let sandbox = workspace("leftovers", "");
    let scratch_folders = || {
        let Ok(entries) = sandbox.root.join("target/tmp").read_dir() else { return 0 };
        entries.count()
    };
    sandbox.write("target/tmp/scratch-of-mine/notes.txt", "");
    let waits = "fn main() { std::fs::write(STARTED, \"\").unwrap();
        while std::fs::metadata(STARTED).is_ok() { std::thread::yield_now() } }";
    sandbox.write(MAIN, waits.replace("STARTED", &format!("{:?}", sandbox.root.join("started"))));
    let mut command = sandbox.command(&["judge", "sum", "--time-limit=60000"]);
    // Once it is killed, the files of its run must not stay in the system's folder.
    let mut running = command.env("TMPDIR", &sandbox.root).spawn().unwrap();
    while sandbox.read("started").is_none() {
        assert_eq!(running.try_wait().unwrap(), None);
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    judge(&sandbox, &[], &["add-up-to-8"]).is(0, &["AC"]);
    assert_eq!(scratch_folders(), 2);

    running.kill().unwrap();
    running.wait().unwrap();
    std::fs::remove_file(sandbox.root.join("started")).unwrap();
    assert_eq!(scratch_folders(), 2);
    judge(&sandbox, &[], &["add-up-to-8"]).is(0, &["AC"]);
    assert_eq!(scratch_folders(), 1);
    assert!(sandbox.read("target/tmp/scratch-of-mine/notes.txt").is_some());
}

#[test]
fn programmers_answers_are_json_values() {
    compares(
        &workspace("json", "site = 'Programmers'"),
        &[
            (b"[2, 1.0, \"\\uBC40\"]", "[2,1,\"뱀\"]".as_bytes(), "AC"),
            (b"\"a b\"", b"a b\n", "AC"),
            (b"a b", b"a b", "AC"),
            (b"[2, 1]", b"[1,2]", "WA"),
            (b"[1, 2, 3]", b"[1,2]", "WA"),
            (b"[[1], []]", b"[[1],[2]]", "WA"),
            (b"[1, 2]", b"[1,3]", "WA"),
            (b"-1", b"1", "WA"),
            (b"true", b"false", "WA"),
            (b"true", b"1", "WA"),
            (b"\"ab\"", b"\"aB\"", "WA"),
            (b"\"a\"", b"\"a \"", "WA"),
            (b"\"a\"", b" a", "WA"),
            (b"[0.333333]", b"[0.33333333]", "`tolerance`"),
            (b"\"6210\"", b"6210", "Json("),
            (b"9007199254740993", b"9007199254740992", "WA"),
            (b"999000000000000000000001", b"9.99e+23", "WA"),
        ],
    );
}

#[test]
fn programmers_answers_get_the_tolerance_too() {
    compares(
        &workspace("json tolerance", "site = 'Programmers'\ntolerance = 1e-3"),
        &[(b"[0.3333, 2]", b"[0.33333333,2]", "AC"), (b"[0.3333]", b"[0.34]", "WA")],
    );
}

#[test]
fn a_checker_decides() {
    let sandbox = workspace("checker", "checker = ['../program', 'check']");
    set_case(&sandbox, "sample-1", "2 1", "1 2");
    judge(&sandbox, &[], &["cat"]).is(0, &["AC"]);
    judge(&sandbox, &[], &["lie"]).is(1, &["WA", "not the same words"]);
    set_keys(&sandbox, "checker = ['../program', 'crash']");
    let failed = judge(&sandbox, &[], &["cat"]);
    assert_eq!(failed.is(1, &["error: the checker exits 3", "last words"]).stdout, "");
    set_keys(&sandbox, "checker = ['no-such-checker']");
    judge(&sandbox, &[], &["cat"]).is(1, &["the checker: cannot start"]);
}

#[test]
fn a_program_gets_a_file_and_is_charged_only_its_own_memory() {
    let sandbox = workspace("large", "");
    let lines = "1234567\n".repeat(5 << 20);
    set_case(&sandbox, "sample-1", &lines, &lines);
    judge(&sandbox, &["--memory-limit=16"], &["needs-a-file", "cat"]).is(0, &["AC"]);
}

#[test]
fn the_stack_is_as_large_as_the_memory_limit() {
    let sandbox = plain_workspace("stack", "");
    sandbox.write(MAIN, include_str!("../support/deep.rs"));
    sandbox.run(&["judge", "sum"]).is(0, &["AC"]);
}

#[test]
fn runs_what_is_plainly_a_case_and_names_the_rest() {
    let sandbox = workspace("cases", "");
    for file in [
        "B.IN",
        "b.OUT",
        "c.in.txt",
        "c.out.txt",
        "input1.txt",
        "output1.txt",
        "more/d.in",
        "more/d.ans",
        "notes.md",
        "input2.txt",
        ".keep",
    ] {
        sandbox.write(&format!("testdata/sum/{file}"), file);
    }
    let all = judge(&sandbox, &[], &["cat"]);
    all.is(
        1,
        &[
            "0 of 5 AC, 5 WA",
            "\nB ",
            "\nc ",
            "\ninput1 ",
            "\nmore/d ",
            "notes.md is not run",
            "input2.txt is not run",
        ],
    );
    assert_eq!((all.stdout.matches("expected:").count(), all.stderr.lines().count()), (2, 2));
    judge(&sandbox, &["--case", "c"], &["cat"]).is(1, &["0 of 1 AC", "c.out.txt"]);
    assert_eq!(judge(&sandbox, &[], &["crash"]).stdout.matches("last words").count(), 1);
}

#[test]
fn two_answers_to_one_input_must_agree() {
    let sandbox = plain_workspace("two answers", "");
    for other in ["sample-1.ans", "sample-1.out.txt"] {
        let file = format!("testdata/sum/{other}");
        for different in ["8", "7 7", ""] {
            sandbox.write(&file, different);
            let error = format!("sample-1.out and {file} are different answers to one input");
            sandbox.run(&["judge", "sum"]).is(1, &[&error]);
            sandbox.run(&["inline"]).is(1, &[&error]);
        }
        sandbox.write(&file, b"\xff\xfe \x007\0\r\0\n\0");
        assert_eq!(sandbox.run(&["judge", "sum"]).is(0, &["1 of 1 AC"]).stderr, "");
    }
}

#[test]
fn a_lone_input_is_run_but_is_no_case() {
    let sandbox = workspace("lone", "");
    set_case(&sandbox, "sample-1", "7", "7");
    sandbox.write("testdata/sum/half.in", "what it printed");
    let phrases = ["half.out is missing", "    what it printed", "1 of 2 AC, 1 without an .out"];
    judge(&sandbox, &[], &["cat"]).is(1, &phrases);
    judge(&sandbox, &["--case=half"], &["crash"])
        .is(1, &["RE", "last words", "0 of 1 AC, 1 RE, 1 without"]);
    sandbox.run(&["inline"]).is(1, &["half.out is missing"]);
    std::fs::remove_file(sandbox.root.join("testdata/sum/half.in")).unwrap();
    sandbox.write("testdata/sum/more/deep.in", "what it printed");
    judge(&sandbox, &[], &["cat"]).is(1, &["\nmore/deep ", "1 of 2 AC, 1 without an .out"]);
    sandbox.run(&["inline"]).is(1, &["more/deep.out is missing"]);
    sandbox.write("testdata/sum/hello.out", "");
    judge(&sandbox, &[], &["cat"]).is(1, &["hello.in is missing", "add an empty .in"]);
}

#[test]
fn the_first_slow_run_is_repeated() {
    let sandbox = workspace("stall", "");
    judge(&sandbox, &["--time-limit=3000"], &["hang-once", "add-up-to-8"]).is(0, &["1 of 1 AC"]);
    assert!(sandbox.root.join("hung").exists());
}

#[test]
fn the_stderr_of_a_passing_case_can_be_seen() {
    let sandbox = plain_workspace("stderr", "");
    assert!(!sandbox.run(&["inline"]).is(0, &[]).stderr.contains("warning"));
    sandbox.write(MAIN, "fn main() { println!(\"{}\", dbg!(3 + 4)) }");
    assert!(!sandbox.run(&["judge", "sum"]).is(0, &[]).stdout.contains("3 + 4"));
    sandbox.run(&["judge", "sum", "--case=sample-1"]).is(0, &["output:\n    7\n", "3 + 4 = 7"]);
    sandbox.run(&["inline"]).is(0, &["warning: sample-1 wrote to stderr", "3 + 4 = 7"]);
}

#[test]
fn a_child_does_not_outlive_a_program_that_is_killed() {
    let sandbox = workspace("orphan", "");
    judge(&sandbox, &[], &["spawn-a-writer", "flood"]).is(1, &["OLE"]);
    let written = sandbox.read("written").unwrap();
    std::thread::sleep(std::time::Duration::from_millis(300));
    assert_eq!(sandbox.read("written").unwrap(), written);
}

#[test]
#[cfg(target_os = "linux")]
fn children_end_with_the_program_and_on_a_signal() {
    let sandbox = plain_workspace("children", "");
    let program = misbehaving_program(&sandbox, "program");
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
