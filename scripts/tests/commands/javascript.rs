use super::*;

const FILE: &str = "target/submit/sum/solution.js";
const NARROW: &str = "passes natively, and fails only as solution.js. `usize` has 32 bits";
pub const UNEXPLAINED: &str = "fails only as solution.js. The failure does not show why";

#[test]
fn says_what_is_missing() {
    let sandbox = plain_workspace("no wasm", "");
    for command in ["inline", "judge"] {
        without_wasm(&sandbox, &[command, "sum", "--js"])
            .is(1, &["rustup target add wasm32-unknown-unknown"]);
    }
    assert_eq!(sandbox.read(SUBMISSION), None);
}

#[test]
#[ignore = "needs Node and the wasm32-unknown-unknown target"]
fn passes_only_what_went_through_solution() {
    let sandbox = full_workspace("js", "baekjoon");
    sandbox.write(
        "Cargo.toml",
        sandbox.read("Cargo.toml").unwrap().replace("2021", "2024").replace("1.71.1", "1.85"),
    );
    set_case(&sandbox, "text", "3 4\n", "7\n");
    assert!(!sandbox
        .run(&["inline", "sum", "--js"])
        .is(0, &["unchecked"])
        .stdout
        .contains("on Node"));
    set_case(&sandbox, "json", b"\xff\xfe3\0\n\x004\0", "7\n");
    sandbox
        .run(&["inline", "sum", "--js"])
        .is(0, &["passes 1 on Node", "1 not run through solution()"]);
    sandbox.run(&["judge", "sum", "--js"]).is(0, &["1 of 1 AC, 1 not run\n"]);
    assert!(sandbox.read(FILE).unwrap().starts_with("// Made by `cargo inline sum --js`"));

    sandbox.write(MAIN, sandbox.read(MAIN).unwrap().replace("a + b", "a as usize as i64 + b"));
    set_case(&sandbox, "json", "5000000000\n4\n", "5000000004\n");
    sandbox.run(&["inline", "sum", "--js"]).is(1, &["json: WA"]);
}

#[test]
#[cfg(unix)]
#[ignore = "needs Node and the wasm32-unknown-unknown target"]
fn copy_and_o_get_the_javascript() {
    let sandbox = full_workspace("js copy", "programmers");
    let mut inline = sandbox.command(&["inline", "sum", "--js", "--copy", "-o", "-"]);
    let printed =
        Outcome::of(inline.env("PATH", path_with_clipboards(&sandbox)).env("WORKS", "xclip"));
    assert!(printed.is(0, &[]).stdout.contains("\nfunction solution(numbers) {"));
    assert_eq!(sandbox.read("clipboard").unwrap(), printed.stdout);

    let path = format!("{}:{}", sandbox.root.display(), std::env::var("PATH").unwrap());
    for options in [&[][..], &["-o", "mine.rs"]] {
        sandbox.write("clipboard", "");
        let mut inline = sandbox.command(&[&["inline", "sum", "--copy"], options].concat());
        Outcome::of(inline.env("PATH", &path).env("WORKS", "xclip"))
            .is(0, &["solution.js is on the clipboard"]);
        assert_eq!(sandbox.read("clipboard").unwrap(), printed.stdout);
    }
    assert_eq!(sandbox.read("mine.rs"), sandbox.read(SUBMISSION));
    sandbox.run(&["inline"]).is(0, &["submit the JavaScript"]);
    assert_eq!(sandbox.read(FILE).unwrap(), printed.stdout);
}

#[test]
#[cfg(unix)]
#[ignore = "needs the wasm32-unknown-unknown target"]
fn on_another_site_the_paste_is_the_rust_even_with_js() {
    let sandbox = full_workspace("js copy rust", "baekjoon");
    let path = path_with_clipboards(&sandbox);
    let copy = |options: &[&str]| {
        sandbox.write("clipboard", "");
        let mut inline = sandbox.command(&[&["inline", "sum", "--js", "--copy"], options].concat());
        let outcome = Outcome::of(inline.env("PATH", &path).env("WORKS", "xclip"));
        assert_eq!(sandbox.read("clipboard"), sandbox.read(SUBMISSION));
        outcome
    };
    copy(&[]).is(0, &["Main.rs is on the clipboard", "submit as Rust"]);
    copy(&["-o", "mine.js"]).is(0, &["Main.rs is on the clipboard", "without --js, -o writes"]);
    assert_eq!(sandbox.read("mine.js").unwrap(), sandbox.read(FILE).unwrap());
}

#[test]
#[ignore = "needs Node and the wasm32-unknown-unknown target"]
fn returns_the_right_value_or_throws() {
    let sandbox = full_workspace("js values", "programmers");
    set_case(&sandbox, "sample-1", "[6, 10, 2]", "[2, 6, 10]");
    sandbox.run(&["inline", "--js"]).is(0, &["passes its 1 case on Node"]);

    let solution = r##"// */ `${} PARAMETERS U+2028 throw 1
        fn main() -> std::process::ExitCode { common::run(solve) }
        fn solve(input: &mut common::Reader) -> common::Result<String> {
            let [what, n] = input.json::<Vec<usize>>("numbers")?[..] else { panic!("two, 뱀") };
            Ok(match what {
                0 => common::Json(n.to_string()).to_string(),
                1 => (n * n).to_string(),
                2 => format!("[{}]", (n as u64).pow(3)),
                4 => (n as u64 * (n as u64 - 1)).to_string(),
                5 => format!(r#"[["\"9007199254740993", 1e22, -{0}], {{"a": {0}}}]"#, 1u128 << n),
                _ => std::hint::black_box([7u32; 1 << 20])[n].to_string(),
            })
        }"##;
    sandbox.write(MAIN, solution.replace("U+2028", "\u{2028}"));
    set_case(&sandbox, "sample-1", "[0, 6210]", "\"6210\"");
    sandbox.run(&["inline", "--js"]).is(0, &["passes its 1 case on Node"]);
    let file = sandbox.read(FILE).unwrap();
    assert!(file.contains("// */ `${} PARAMETERS \\u{2028}") && file.contains("1 => (n * n)"));
    let calls = "const assert = require('assert');
        assert.throws(() => solution([1, 100000]), /multiply with overflow/);
        assert.deepStrictEqual(solution([2, 1000001]), [1000003000003000001n]);
        assert.strictEqual(solution([4, 1e8]), 9999999900000000);
        const mixed = (power) => [['\"9007199254740993', 1e22, -power], { a: power }];
        assert.deepStrictEqual([solution([5, 53]), solution([5, 70])], [2 ** 53, 2n ** 70n].map(mixed));
        assert.throws(() => solution([]), /two, 뱀/);
        assert.deepStrictEqual([[0, 5], [2, 5], [3, 5]].map((it) => solution(it)), ['5', [125], 7]);";
    run_after_solution(&sandbox, calls);

    set_case(&sandbox, "sample-1", "[2, 1000001]", "[1000003000003000001]");
    set_case(&sandbox, "last-digit", "[2, 1000001]", "[1000003000003000002]");
    sandbox.run(&["judge", "sum", "--js"]).is(1, &["1 of 2 AC, 1 WA", "last-digit  WA"]);
    set_case(&sandbox, "last-digit", "[4, 100000000]", "9999999900000000");

    set_case(&sandbox, "sample-1", "[1, 100000]", "10000000000");
    sandbox
        .run(&["inline", "--js"])
        .is(1, &["sample-1: RE", "sum/src/main.rs:7:", "overflow", NARROW]);
}

/// It goes `depth` calls deep, and panics there if `numbers` is empty.
const DESCENT: &str = r#"fn main() -> std::process::ExitCode { common::run(solve) }
    fn solve(input: &mut common::Reader) -> common::Result<u32> {
        let (numbers, depth): (Vec<u8>, u32) = (input.json("numbers")?, input.json("depth")?);
        Ok(descend(depth, &numbers))
    }
    fn descend(depth: u32, numbers: &[u8]) -> u32 {
        if depth == 0 { assert!(!numbers.is_empty(), "no numbers, 뱀"); return 0 }
        (descend(depth - 1, numbers) + 1) % 1_000_000_007
    }"#;
const TOO_DEEP: &str = "has no end, or is too deep for Node; if it ends, write it as a loop";

#[test]
#[ignore = "needs Node and the wasm32-unknown-unknown target"]
fn a_deep_recursion_answers_and_only_it_needs_a_worker() {
    let sandbox = full_workspace("js depth", "programmers");
    sandbox.write(MAIN, DESCENT);
    set_case(&sandbox, "shallow", "[1]\n10", "10");
    set_case(&sandbox, "deep", "[1]\n1000000", "1000000");
    sandbox.run(&["inline"]).is(0, &["passes all 2 cases on Node"]);
    sandbox.run(&["judge", "sum", FILE]).is(0, &["2 of 2 AC"]);
    let calls = "const assert = require('assert');
        assert.throws(() => solution([], 100000), /no numbers, 뱀/);
        assert.deepStrictEqual([100000, 5, 200000].map((it) => solution([1], it)), [100000, 5, 200000]);
        require('worker_threads').Worker = function () { throw new Error('no workers here'); };
        assert.strictEqual(solution([1], 10), 10);
        assert.throws(() => solution([], 10), /no numbers, 뱀/);
        assert.throws(() => solution([1], 100000), /Maximum call stack/);";
    run_after_solution(&sandbox, calls);
}

/// A workspace that has the `solution.js` of `DESCENT`.
fn inlined_descent(name: &str) -> Sandbox {
    let sandbox = full_workspace(name, "programmers");
    sandbox.write(MAIN, DESCENT);
    sandbox.run(&["inline"]).is(0, &[]);
    sandbox
}

#[test]
#[ignore = "needs Node and the wasm32-unknown-unknown target"]
fn without_a_worker_that_starts_the_stack_overflow_is_thrown() {
    let sandbox = inlined_descent("js no worker");
    let deep_call = "assert.throws(() => solution([1], 100000), /Maximum call stack/);";
    // The timer keeps Node alive until the worker's error has arrived.
    let with_broken_worker = format!(
        "const assert = require('assert'), threads = require('worker_threads'), {{ Worker }} = threads;
        threads.Worker = function (_, options) {{ return new Worker('throw 1', options); }};
        {deep_call} setTimeout(() => console.log(7), 200);"
    );
    let as_module = format!("import assert from 'assert'; {deep_call} console.log(7);");
    set_case(&sandbox, "sample-1", "", "7");
    for (file, calls) in [("call.cjs", with_broken_worker), ("call.mjs", as_module)] {
        sandbox.write(file, sandbox.read(FILE).unwrap() + &calls);
        // Our judge ends a wait that has no end.
        sandbox.run(&["judge", "sum", "--", "node", file]).is(0, &["1 of 1 AC"]);
    }
}

#[test]
#[ignore = "needs Node and the wasm32-unknown-unknown target"]
fn a_worker_that_has_started_has_no_time_limit() {
    let sandbox = inlined_descent("js slow worker");
    let calls = "const threads = require('worker_threads'), { Worker } = threads;
        const slowly = `const quickly = runModule;
          runModule = (...all) => {
            Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 6000);
            return quickly(...all);
          };`;
        threads.Worker = function (source, options) { return new Worker(slowly + source, options); };
        require('assert').strictEqual(solution([1], 100000), 100000);";
    run_after_solution(&sandbox, calls);
}

/// Each growth of the memory takes time in proportion to the depth, so there must be none.
#[test]
#[ignore = "needs Node and the wasm32-unknown-unknown target"]
fn the_memory_does_not_grow_during_a_deep_recursion() {
    let body = r#"fn pages() -> usize {
            #[cfg(target_family = "wasm")] return std::arch::wasm32::memory_size::<0>();
            #[cfg(not(target_family = "wasm"))] 0
        }
        fn pages_at(depth: i64) -> usize {
            let kept = std::hint::black_box(vec![0_u8; 1500]);
            if depth == 0 { pages() } else { pages_at(depth - 1) + usize::from(kept[0]) }
        }
        let before = pages();
        (pages_at(n) - before) as i64"#;
    let sandbox = function_workspace("js growth", body);
    set_case(&sandbox, "deep", "170000", "0");
    sandbox.run(&["judge", "sum", "--js"]).is(0, &["1 of 1 AC"]);
}

#[test]
#[ignore = "needs Node and the wasm32-unknown-unknown target"]
fn a_recursion_that_fills_either_stack_throws() {
    let sandbox = full_workspace("js endless", "programmers");
    set_case(&sandbox, "endless", "[1]\n4000000000", "0");
    sandbox.write(MAIN, DESCENT);
    sandbox.run(&["judge", "sum", "--js"]).is(1, &["1 RE", "Maximum call stack", TOO_DEEP]);

    let with_array = "std::hint::black_box([0_u64; 64]); if depth == 0";
    sandbox.write(MAIN, DESCENT.replace("if depth == 0", with_array));
    let advice = "put a large array in a `Vec`, and if a deep recursion ends, write it as a loop";
    sandbox.run(&["judge", "sum", "--js"]).is(1, &["1 RE", "memory access out of bounds", advice]);
}

#[test]
#[ignore = "needs Node"]
fn only_a_bare_solution_under_test_has_nodes_usual_stack() {
    let sandbox = plain_workspace("js stacks", "site = 'Programmers'");
    set_case(&sandbox, "sample-1", "300000", "300000");
    let descend = "const descend = (depth) => depth === 0 ? 0 : descend(depth - 1) + 1;";
    sandbox.write("bare.js", format!("{descend} const solution = descend;"));
    sandbox.run(&["judge", "sum", "bare.js"]).is(1, &["1 RE", TOO_DEEP]);
    let catching =
        "function solution(depth) { try { return descend(depth); } catch { return -1; } }";
    sandbox.write("catching.js", format!("{descend} {catching}"));
    sandbox.run(&["judge", "sum", "catching.js"]).is(1, &["1 WA"]);

    sandbox.write("gen.js", "console.log(100000)");
    let call = ["stress", "sum", "bare.js", "--gen=gen.js", "--brute=catching.js", "--seconds=1"];
    sandbox.run(&call).is(1, &["RE on", "expected:\n    100000", TOO_DEEP]);
    sandbox.write("whole.js", format!("{descend} console.log(descend(300000))"));
    sandbox.run(&["judge", "sum", "whole.js"]).is(0, &["1 of 1 AC"]);
}

fn run_after_solution(sandbox: &Sandbox, calls: &str) {
    sandbox.write("call.cjs", sandbox.read(FILE).unwrap() + calls);
    Outcome::of(Command::new("node").arg(sandbox.root.join("call.cjs"))).is(0, &[]);
}

#[test]
#[ignore = "needs Node and the wasm32-unknown-unknown target"]
fn a_large_argument_arrives_with_its_exact_value() {
    let sandbox = full_workspace("js large", "programmers");
    let echo = r#"fn main() -> std::process::ExitCode { common::run(solve) }
        fn solve(input: &mut common::Reader) -> common::Result<common::Json<String>> {
            Ok(common::Json(input.line()?.unwrap()))
        }"#;
    sandbox.write(MAIN, echo);
    set_case(&sandbox, "factorial", "2432902008176640000", "\"2432902008176640000\"");
    set_case(&sandbox, "power", "[[1152921504606846976]]", "\"[[1152921504606846976]]\"");
    sandbox.run(&["inline", "--js"]).is(0, &["passes all 2 cases on Node"]);
    let calls = r#"const assert = require('assert');
        assert.strictEqual(solution(2n ** 63n - 1n), '9223372036854775807');
        assert.strictEqual(solution([5n, 0.5, '1', null]), '[5,0.5,"1",null]');
        assert.strictEqual(solution({ a: [-(2 ** 70)] }), '{"a":[-1180591620717411303424]}');"#;
    run_after_solution(&sandbox, calls);

    set_case(&sandbox, "factorial", "2432902008176640000", "\"wrong\"");
    set_case(&sandbox, "odd", "[9007199254740993]", "\"[9007199254740993]\"");
    let hint = "must round the input's 9007199254740993, so solution() gets 9007199254740992";
    let failure = sandbox.run(&["judge", "sum", "--js"]);
    assert_eq!(failure.is(1, &["2 WA", hint]).stdout.matches("must round").count(), 1);
    stress(&sandbox, "9007199254740993", "0").is(1, &[hint]);
    // JavaScript has its own overflow checks, so no second build looks for one.
    assert!(!sandbox.root.join("target/kept/overflow").exists());
    let only_javascript = sandbox.run(&["judge", "sum", "--case=odd"]);
    assert!(!only_javascript.is(1, &["passes natively", hint]).stdout.contains("usize"));
    set_case(&sandbox, "odd", "[9007199254740993]", "\"wrong\"");
    assert!(!sandbox.run(&["judge", "sum"]).is(1, &["2 WA"]).stdout.contains("must round"));
}

#[test]
#[ignore = "needs Node and the wasm32-unknown-unknown target"]
fn a_failure_names_only_its_own_cause() {
    let sandbox = full_workspace("js causes", "programmers");
    set_case(&sandbox, "sample-1", "[2, 1]", "[1, 2]");
    let sorting = sandbox.read(MAIN).unwrap();
    let judge = |code: String| {
        sandbox.write(MAIN, code);
        sandbox.run(&["judge", "sum", "--js"])
    };
    let typo = judge(sorting.replace("sort_unstable", "sort_unstabel"));
    assert!(!typo.is(1, &["sum/src/main.rs:", "sort_unstabel"]).stderr.contains("WebAssembly"));
    assert!(!typo.stderr.contains("fn solve"));
    let native = judge(format!("{sorting}#[cfg(target_family = \"wasm\")] use std::os::unix::fs;"));
    assert!(!native
        .is(1, &["compile as WebAssembly", "sum/src/main.rs:"])
        .stderr
        .contains("fn solve"));
    judge(sorting.replace("solve", "work")).is(1, &["solution.js needs the `fn solve`"]);

    for spawn in ["std::thread::spawn(|| ());", "std::thread::Builder::new().spawn(|| ())?;"] {
        let code = sorting.replace("let numbers", &format!("{spawn} let numbers"));
        judge(code).is(1, &["1 RE", "WebAssembly has no threads"]);
    }
}

#[test]
#[ignore = "needs Node"]
fn a_package_json_above_changes_no_verdict() {
    let sandbox = plain_workspace("js modules", "site = 'Programmers'");
    sandbox.write("package.json", r#"{"type": "module"}"#);
    set_case(&sandbox, "sample-1", "3, 4", "7");
    sandbox.write("bare.js", "const solution = (a, b) => a + b;");
    sandbox.write("whole.js", "require('fs').writeSync(1, '7');");
    for file in ["bare.js", "whole.js"] {
        sandbox.run(&["judge", "sum", file]).is(0, &["1 of 1 AC"]);
    }
}

/// `cargo stress --js` on one input and its answer.
fn stress(sandbox: &Sandbox, input: &str, answer: &str) -> Outcome {
    sandbox.write("gen.js", format!("console.log({input:?})"));
    sandbox.write("brute.js", format!("console.log({answer:?})"));
    sandbox.run(&["stress", "sum", "--js", "--gen=gen.js", "--brute=brute.js", "--seconds=1"])
}

#[test]
#[ignore = "needs Node and the wasm32-unknown-unknown target"]
fn stress_finds_what_only_32_bits_get_wrong() {
    let sandbox = full_workspace("js stress", "programmers");
    let solution = r#"fn main() -> std::process::ExitCode { common::run(solve) }
        fn solve(input: &mut common::Reader) -> common::Result<usize> {
            println!("a debug line");
            Ok(format!("{:b}", input.json::<i64>("x")? as usize).len())
        }"#;
    sandbox.write(MAIN, solution);
    stress(&sandbox, "6", "3").is(0, &["no difference"]);
    let by_default =
        || sandbox.run(&["stress", "sum", "--gen=gen.js", "--brute=brute.js", "--seconds=1"]);
    by_default().is(0, &["no difference", "of them also ran through solution.js"]);
    stress(&sandbox, "17179869190", "35").is(1, &["WA on", "actual:\n    3\n"]);
    by_default().is(1, &["WA on", "actual:\n    3\n", UNEXPLAINED]);

    stress(&sandbox, "6 and more", "3").is(1, &["must print the arguments"]);
    by_default().is(0, &["no difference", "solution.js has not run, as no input is JSON"]);
}

/// A solution whose `solution(n: i64) -> i64` has this body, on line 3.
pub fn function(body: &str) -> String {
    let code = r#"fn main() -> std::process::ExitCode { common::run(solve) }
        fn solve(input: &mut common::Reader) -> common::Result<i64> { Ok(solution(input.json("n")?)) }"#;
    format!("{code}\nfn solution(n: i64) -> i64 {{ {body} }}")
}

pub fn function_workspace(name: &str, body: &str) -> Sandbox {
    let sandbox = full_workspace(name, "programmers");
    sandbox.write(MAIN, function(body));
    sandbox
}

/// Right for a small `n`, even once the literal is cut to 32 bits.
const CUT_LITERAL: &str = "n.min(1_000_000_000_000_000_000_usize as i64)";

#[test]
#[ignore = "needs Node and the wasm32-unknown-unknown target"]
fn with_no_flag_a_pass_needs_solution_js_and_there_is_one_table() {
    let sandbox =
        function_workspace("js default", r#"println!("a debug line"); n as usize as i64"#);
    set_case(&sandbox, "small", "5", "6");
    set_case(&sandbox, "text", "5 and more", "5");
    sandbox.run(&["judge", "sum"]).is(1, &["1 of 2 AC, 1 WA\n"]);
    assert!(!sandbox.root.join("target/kept/wasm").exists());

    set_case(&sandbox, "small", "5", "5");
    sandbox.run(&["judge", "sum"]).is(0, &["2 of 2 AC, 1 not run through solution()\n"]);
    sandbox.run(&["judge", "sum", "--case=small"]).is(0, &["not judged:\n    a debug line"]);

    set_case(&sandbox, "large", "1099511627776", "1099511627776");
    let table = sandbox.run(&["judge", "sum"]);
    table.is(1, &["large  WA", "2 of 3 AC, 1 WA", UNEXPLAINED]);
    assert_eq!(table.stdout.matches("\nsmall ").count(), 1);
    for call in [&["inline"][..], &["inline", "sum", "-o", "-"]] {
        assert_eq!(sandbox.run(call).is(1, &["large: WA", UNEXPLAINED]).stdout, "");
    }
    assert_eq!(sandbox.read(SUBMISSION), None);
}

#[test]
#[ignore = "needs Node and the wasm32-unknown-unknown target"]
fn an_overflow_of_another_type_is_not_blamed_on_usize() {
    let sandbox = function_workspace("js overflow", "(n as i32 * n as i32).into()");
    set_case(&sandbox, "wraps", "65536", "0");
    for command in ["judge", "inline"] {
        let failure = sandbox.run(&[command, "sum"]);
        failure.is(1, &["RE", "multiply with overflow", "passes natively", "Use a wider type"]);
        assert!(!format!("{failure:?}").contains("usize"), "{failure:?}");
    }
}

#[test]
#[ignore = "needs Node and the wasm32-unknown-unknown target"]
fn each_call_starts_afresh() {
    let body = "use std::{cell::Cell, sync::atomic::*};
        static TOTAL: AtomicI64 = AtomicI64::new(0);
        thread_local!(static LAST: Cell<i64> = Cell::new(0));
        TOTAL.fetch_add(n, Ordering::SeqCst) + LAST.with(|last| last.replace(n)) + n";
    let sandbox = function_workspace("js statics", body);
    sandbox.run(&["inline"]).is(0, &[]);
    run_after_solution(
        &sandbox,
        "require('assert').deepStrictEqual([solution(3), solution(4)], [3, 4]);",
    );
}

#[test]
#[cfg(unix)]
#[ignore = "needs the wasm32-unknown-unknown target"]
fn without_node_the_paste_is_made_and_called_unchecked() {
    let sandbox = function_workspace("no node", "n");
    set_case(&sandbox, "sample-1", "5", "5");
    let path = std::env::var_os("PATH").unwrap();
    // Every program but Node, as Node may share its folder with the linker.
    for entry in std::env::split_paths(&path).flat_map(|it| it.read_dir()).flatten().flatten() {
        if entry.file_name() != "node" {
            let _ = std::fs::create_dir(sandbox.root.join("bin"));
            let _ = std::os::unix::fs::symlink(
                entry.path(),
                sandbox.root.join("bin").join(entry.file_name()),
            );
        }
    }
    let run =
        |call: &[&str]| Outcome::of(sandbox.command(call).env("PATH", sandbox.root.join("bin")));
    let judged = run(&["judge", "sum"]);
    assert!(judged.is(0, &["1 of 1 AC"]).stdout.ends_with("has not run: install Node\n"));
    run(&["inline"]).is(0, &["solution.js: ", "unchecked: install Node"]);

    sandbox.write(MAIN, function(CUT_LITERAL));
    for helper in ["sum/gen.rs", "sum/brute.rs"] {
        sandbox.write(helper, "fn main() { println!(\"5\") }");
    }
    for call in [&["judge", "sum"][..], &["stress", "sum", "--seconds=1"], &["inline"]] {
        run(call).is(1, &["literal out of range for `usize`"]);
    }
}

#[test]
#[ignore = "needs the wasm32-unknown-unknown target"]
fn the_native_results_are_shown_when_solution_js_does_not_build() {
    let body = format!(r#"println!("a debug line"); {CUT_LITERAL}"#);
    let sandbox = function_workspace("js unbuilt", &body);
    set_case(&sandbox, "sample-1", "5", "5");
    let table = "only the native run, as solution.js does not build:\nsample-1  AC";
    sandbox.run(&["judge", "sum"]).is(1, &[table, "literal out of range"]);
    let one_case = sandbox.run(&["judge", "sum", "--case=sample-1"]);
    one_case.is(1, &[table, "not judged:\n    a debug line", "literal out of range"]);
}

#[test]
#[ignore = "needs Node and the wasm32-unknown-unknown target"]
fn the_note_on_few_inputs_names_solution_js() {
    let sandbox = function_workspace("js few", "n");
    sandbox.write("sum/gen.js", "console.log(process.argv[2])");
    let echo = "setTimeout(() => console.log(`${require('fs').readFileSync(0)}`), 100)";
    sandbox.write("sum/brute.js", echo);
    let few = "under 50 inputs through solution.js show little";
    sandbox.run(&["stress", "sum", "--seconds=1"]).is(0, &[few]);
}

#[test]
#[ignore = "needs Node and the wasm32-unknown-unknown target"]
fn the_webassembly_is_kept() {
    let sandbox = function_workspace("js kept", "n");
    set_case(&sandbox, "sample-1", "5", "5");
    let time_of_build = || {
        sandbox.run(&["judge", "sum"]).is(0, &["1 of 1 AC"]);
        let kept = sandbox.root.join("target/kept/wasm").read_dir().unwrap().next().unwrap();
        kept.unwrap().path().join("checksum.txt").metadata().unwrap().modified().unwrap()
    };
    assert_eq!(time_of_build(), time_of_build());

    // This takes a second build, with the library pruned.
    let library = sandbox.read("common/src/lib.rs").unwrap();
    sandbox.write("common/src/lib.rs", library + "pub const INF: usize = 1e18 as usize;");
    assert_eq!(time_of_build(), time_of_build());
}

#[test]
#[ignore = "needs Node and the wasm32-unknown-unknown target"]
fn a_constant_that_needs_64_bits_of_usize_is_rustcs_error() {
    let sandbox = function_workspace("js literal", CUT_LITERAL);
    set_case(&sandbox, "sample-1", "5", "5");
    let place = "--> sum/src/main.rs:3:";
    let advice = "note: `usize` has 32 bits";
    for call in [&["judge", "sum"][..], &["judge", "sum", "--js"], &["inline", "--no-check"]] {
        sandbox.run(call).is(1, &["error: literal out of range for `usize`", place, advice]);
    }
    assert_eq!(sandbox.read(FILE), None);
    sandbox.write(MAIN, function("if n > 9 { (1_usize << 40) as i64 } else { n }"));
    sandbox.run(&["judge", "sum"]).is(1, &["will overflow", place, advice]);
}

#[test]
#[ignore = "needs the wasm32-unknown-unknown target"]
fn neither_a_cast_nor_a_lint_level_hides_such_a_constant() {
    let sandbox = function_workspace("js casts", "n");
    let values = [
        ("allow(unused)", "1e15 as usize"),
        ("allow(unused)", "10_000_000_000u64 as usize"),
        ("allow(unused)", "(-3e9) as isize"),
        ("allow(overflowing_literals)", "10_000_000_000_usize"),
        ("warn(overflowing_literals)", "0x1_0000_0000_usize"),
        ("allow(arithmetic_overflow)", "100_000_usize * 100_000"),
    ];
    let lines = values.map(|(lint, value)| format!("#[{lint}] let _ = n.min(({value}) as i64);\n"));
    sandbox.write(MAIN, function(&(lines.concat() + "n")));
    let refusal = sandbox.run(&["inline", "sum", "--js", "--no-check"]);
    refusal.is(1, &["error: literal out of range for `usize`", "1e15", "`usize` has 32 bits"]);
    for line in 3..3 + values.len() {
        refusal.is(1, &[&format!("--> sum/src/main.rs:{line}:")]);
    }
    assert!(!refusal.stderr.contains("warning") && !refusal.stderr.contains("force-warn"));
    assert_eq!(sandbox.read(FILE), None);
}

#[test]
#[ignore = "needs Node and the wasm32-unknown-unknown target"]
fn a_constant_that_32_bits_do_not_change_passes() {
    let body = r#"#![allow(overflowing_literals, arithmetic_overflow)]
        #[cfg(target_pointer_width = "64")] let _ = 1e18 as usize;
        if n < 0 { return (i32::MAX + 1).into() }
        n + (1e9 as usize) as i64 + 1e18 as i64 + (-2147483648_i64 as isize) as i64
            + 0xFFFF_FFFF_i32 as i64"#;
    let sandbox = function_workspace("js fits", body);
    set_case(&sandbox, "sample-1", "5", "999999998852516356");
    sandbox.run(&["judge", "sum"]).is(0, &["solution.js, after", "1 of 1 AC"]);
}

#[test]
#[ignore = "needs Node and the wasm32-unknown-unknown target"]
fn neither_the_users_lints_nor_an_unused_part_of_the_library_fail_it() {
    let sandbox = function_workspace("js lints", "n");
    set_case(&sandbox, "sample-1", "5", "5");
    let library = sandbox.read("common/src/lib.rs").unwrap();
    // Only in WebAssembly is this function unused.
    let strict = r#"#[deny(dead_code)] fn native() {}
        #[cfg(not(target_family = "wasm"))] pub fn call() { native() }"#;
    sandbox.write("common/src/lib.rs", format!("#![deny(warnings)] {library}{strict}"));
    let lints = "#![deny(warnings, unused)] #![cfg_attr(not(test), forbid(unsafe_code))]";
    sandbox.write(MAIN, format!("{lints} {} // The end.", function("n")));
    sandbox.run(&["judge", "sum"]).is(0, &["solution.js, after", "1 of 1 AC"]);

    for value in ["1_000_000_000_000", "1e12 as usize"] {
        sandbox.write("common/src/lib.rs", format!("{library}pub const INF: usize = {value};"));
        sandbox.write(MAIN, function("n"));
        sandbox.run(&["judge", "sum"]).is(0, &["solution.js, after", "1 of 1 AC"]);
        sandbox.write(MAIN, function("n.min(common::INF as i64)"));
        sandbox.run(&["judge", "sum"]).is(1, &["literal out of range", "--> common/src/lib.rs:"]);
    }
}

/// Natively, it saves the file `edit.rs` over its own source, as a user may during a run.
fn self_editing(sandbox: &Sandbox, value: &str) -> String {
    let (edit, main) = (sandbox.root.join("edit.rs"), sandbox.root.join(MAIN));
    function(&format!("let _ = std::fs::copy({edit:?}, {main:?}); {value}"))
}

#[test]
#[ignore = "needs Node and the wasm32-unknown-unknown target"]
fn an_edit_during_the_native_stage_changes_no_later_build() {
    let sandbox = function_workspace("js edit", "n");
    set_case(&sandbox, "large", "1099511627776", "1099511627776");
    sandbox.write("sum/gen.js", "console.log(2 ** 40)");
    sandbox.write("sum/brute.js", "console.log(2 ** 40)");
    let run_with_edit = |call: &[&str], before: &str, after: &str| {
        sandbox.write(MAIN, self_editing(&sandbox, before));
        sandbox.write("edit.rs", function(after));
        let outcome = sandbox.run(call);
        assert_eq!(sandbox.read(MAIN), sandbox.read("edit.rs"));
        outcome
    };
    for call in [&["judge", "sum"][..], &["stress", "sum", "--seconds=1"], &["inline"]] {
        run_with_edit(call, "n as usize as i64", "n").is(1, &["WA"]);
        run_with_edit(call, "n", "n + 12345").is(0, &[]);
    }
    assert!(!sandbox.read(FILE).unwrap().contains("n + 12345"));

    set_case(&sandbox, "large", "65536", "0");
    run_with_edit(&["judge", "sum"], "(n as i32 * n as i32).into()", "0").is(1, &["a wider type"]);
}

#[test]
#[ignore = "needs Node and the wasm32-unknown-unknown target"]
fn a_failure_that_shows_no_cause_gets_the_list_of_differences() {
    let sandbox = function_workspace("js differences", r#"print!("{n}"); std::process::exit(0)"#);
    set_case(&sandbox, "sample-1", "5", "5");
    let failure = sandbox.run(&["judge", "sum"]);
    failure.is(1, &["1 RE", UNEXPLAINED, "- `usize`", "- a `HashMap`", "- `process::exit`"]);
}

#[test]
#[ignore = "needs Node and the wasm32-unknown-unknown target"]
fn the_table_is_headed_solution_js_only_if_a_case_went_through_it() {
    let sandbox = function_workspace("js heading", r#"eprintln!("a debug line"); n"#);
    set_case(&sandbox, "text", "5 and more", "5");
    let native = sandbox.run(&["judge", "sum"]);
    assert!(native.is(0, &["1 not run through solution()"]).stdout.starts_with("text "));
    set_case(&sandbox, "json", "5", "5");
    let both = sandbox.run(&["judge", "sum", "--case=json"]);
    assert!(both.is(0, &["stderr:\n    a debug line"]).stdout.starts_with("solution.js, after"));
}

#[test]
#[ignore = "needs Node and the wasm32-unknown-unknown target"]
fn the_second_stage_has_the_limits_of_the_call() {
    let body = r#"while cfg!(target_family = "wasm") && std::hint::black_box(n) == 0 {} n"#;
    let sandbox = function_workspace("js limits", body);
    set_case(&sandbox, "sample-1", "0", "0");
    sandbox.run(&["judge", "sum", "--time-limit=1500"]).is(1, &["limit of 1500 ms", "natively"]);
    // Node alone needs more.
    set_case(&sandbox, "sample-1", "5", "5");
    sandbox.run(&["judge", "sum", "--memory-limit=16"]).is(1, &["limit of 16 MB", "natively"]);

    let manifest = sandbox.read("sum/Cargo.toml").unwrap();
    sandbox.write("sum/Cargo.toml", manifest.replace("limit-mb = 512", "limit-mb = 16"));
    sandbox.run(&["inline"]).is(1, &["limit of 16 MB", "natively"]);
    set_case(&sandbox, "sample-1", "0", "0");
    sandbox.write("sum/Cargo.toml", manifest.replace("limit-ms = 60000", "limit-ms = 1500"));
    sandbox.run(&["inline"]).is(1, &["limit of 1500 ms", "natively"]);
}

#[test]
#[ignore = "needs Node and the wasm32-unknown-unknown target"]
fn in_the_second_stage_of_stress_a_native_failure_still_counts() {
    let sandbox = function_workspace("js hides", "n");
    // The build of solution.js makes this folder, and WebAssembly sees no files.
    let kept = sandbox.root.join("target/kept/wasm");
    sandbox.write(MAIN, function(&format!("n + std::fs::metadata({kept:?}).is_ok() as i64")));
    sandbox.write("sum/gen.js", "console.log(5)");
    sandbox.write("sum/brute.js", "console.log(5)");
    sandbox.run(&["stress", "sum", "--seconds=1"]).is(1, &["WA on", "actual:\n    6"]);
}

#[test]
#[ignore = "needs Node and the wasm32-unknown-unknown target"]
fn stress_with_a_lab_runs_solution_js_too() {
    let sandbox = function_workspace("js lab", "n as usize as i64");
    copy(&sandbox, "scripts");
    let lab = r#"use scripts::lab::{self, Input, Random, Size};
        struct Large;
        impl std::fmt::Display for Large {
            fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
                writeln!(out, "{}", 1_u64 << 40)
            }
        }
        impl Input for Large {
            fn read(_: Vec<u8>) -> Option<Self> { Some(Large) }
            fn answer(&self) -> String { self.to_string() }
            fn generate(_: &mut Random, _: Size) -> Self { Large }
        }
        fn main() -> std::process::ExitCode { lab::main::<Large>() }"#;
    sandbox.write("sum/examples/sum_lab/main.rs", lab);
    sandbox.run(&["stress", "sum", "--seconds=1"]).is(1, &["WA on input 1", UNEXPLAINED]);
}
