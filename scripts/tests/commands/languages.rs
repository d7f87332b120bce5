//! `cargo judge CRATE FILE`, on files as people keep them.

use super::*;

fn judge(sandbox: &Sandbox, name: &str, source: impl AsRef<[u8]>) -> Outcome {
    let file = format!("내 풀이/{name}");
    sandbox.write(&file, source);
    let outcome = sandbox.run(&["judge", "sum", &file]);
    std::fs::remove_file(sandbox.root.join(file)).unwrap();
    std::fs::remove_dir(sandbox.root.join("내 풀이")).expect("nothing is written beside the file");
    outcome
}

#[test]
fn a_rust_file_gets_its_allowance() {
    let sandbox = plain_workspace("rust file", "site = 'Baekjoon'\nmemory-limit-mb = 128");
    judge(&sandbox, "a b.rs", "fn main() { println!(\"7\") }")
        .is(0, &["10000 ms and 144 MB", "allowance", "1 of 1 AC"]);
    set_keys(&sandbox, "site = 'Codeforces'\nmemory-limit-mb = 128");
    judge(&sandbox, "a.rs", "fn main() { println!(\"7\") }").is(0, &["10000 ms and 128 MB\n"]);
    sandbox.write("bad.rs", "fn main() { nope }");
    let failed = sandbox.run(&["judge", "sum", "--memory-limit=9", "bad.rs", "--time-limit=8"]);
    assert_eq!(
        failed.is(1, &["8 ms and 9 MB", "does not compile"]).stderr.matches("error[").count(),
        1
    );
    let mut without_compiler = sandbox.command(&["judge", "sum", "bad.rs"]);
    Outcome::of(without_compiler.env("RUSTC", "no-such-rustc")).is(1, &["needs \"no-such-rustc\""]);
}

#[test]
#[ignore = "needs gcc, g++, a JDK, kotlinc, python3 and Node"]
fn whole_programs_run_in_every_language() {
    let sandbox = plain_workspace("programs", "site = 'Baekjoon'\ntime-limit-ms = 9000");
    let table: [(&str, &[u8], &str); 8] = [
        ("a.c", b"#include <stdio.h>\nint main() { int new, b; scanf(\"%d %d\", &new, &b); printf(\"%d\", new + b); }", "C: 9000 ms"),
        ("b.java", b"public class BINARY { public static void main(String[] x) { System.out.println(7); } }", "AC"),
        ("합 1.cpp", b"#include <cstdio>\nint main() {\n#ifndef ONLINE_JUDGE\nfreopen(\"in.txt\", \"r\", stdin);\n#endif\n\
          int a, b; scanf(\"%d %d\", &a, &b); printf(\"%d\", a + b); }", "9000 ms and 512 MB"),
        ("합.java", b"package boj.easy; // \xb0\xa1 public class No\nclass Pair {}\npublic final class Boj1000 {\n\
          public static void main(String[] x) { var s = new java.util.Scanner(System.in); System.out.println(s.nextInt() + s.nextInt()); } }", "19000 ms and 1040 MB"),
        ("a.kt", b"package boj\nfun main() = println(readLine()!!.split(' ').sumOf { it.toInt() })", "19000 ms and 1040 MB"),
        ("json.py", b"\xef\xbb\xbfimport json\nprint(sum(map(json.loads, input().split())))", "29000 ms and 1056 MB"),
        ("a.js", b"const [a, b] = require('fs').readFileSync('/dev/stdin', 'utf8').split(' '); console.log(+a + +b);", "29000 ms and 1024 MB"),
        ("b.js", b"if (require.main === module) console.log(eval(`${require('fs').readFileSync('dev/stdin')}`.replace(' ', '+')));", "AC"),
    ];
    for (name, source, phrase) in table {
        judge(&sandbox, name, source).is(0, &[phrase, "1 of 1 AC"]);
    }
    assert_eq!(judge(&sandbox, "bad.py", "def").is(1, &["SyntaxError"]).stdout.lines().count(), 1);
}

#[test]
#[ignore = "needs a JDK"]
fn java_that_baekjoon_would_not_start_runs_but_is_no_paste() {
    let sandbox = plain_workspace("java names", "site = 'Baekjoon'");
    let is_called_no_paste = |heading: &str| {
        let body = "{ public static void main(String[] x) { System.out.println(7); } }";
        let outcome = judge(&sandbox, "a.java", format!("{heading} {body}"));
        outcome.is(0, &["1 of 1 AC"]).stdout.contains("a.java cannot be pasted as it is")
    };
    for heading in ["package boj; public class Main", "class Boj", "public class A {} class Main"] {
        assert!(is_called_no_paste(heading), "{heading}");
    }
    assert!(!is_called_no_paste("class Pair {} public class Main"));
    set_keys(&sandbox, "site = 'SWEA'");
    assert!(!is_called_no_paste("class Solution"));
}

#[test]
#[ignore = "needs a JDK"]
fn the_java_class_that_the_site_starts_is_judged() {
    let sandbox = plain_workspace("java classes", "");
    set_case(&sandbox, "sample-1", "3, 4", "7");
    for (site, class, method) in [
        ("Baekjoon", "Main", "public static void main(String[] x) { System.out.println(@); }"),
        ("Programmers", "Solution", "public int solution(int a, int b) { return @; }"),
    ] {
        set_keys(&sandbox, &format!("site = '{site}'"));
        for (scratch, real, code, verdict) in [("7", "8", 1, "1 WA"), ("8", "7", 0, "1 of 1 AC")] {
            let [scratch, real] = [scratch, real].map(|answer| method.replace('@', answer));
            let source = format!("class Scratch {{ {scratch} }} class {class} {{ {real} }}");
            let outcome = judge(&sandbox, "a.java", source);
            assert!(!outcome.is(code, &[verdict]).stdout.contains("cannot be pasted"));
        }
    }
}

#[test]
#[ignore = "needs g++, a JDK, python3 and Node"]
fn a_bare_solution_is_judged_by_what_it_returns() {
    let sandbox = plain_workspace("functions", "site = 'Programmers'");
    let input = "[[], [\"뱀 \\\"\\\\\\n\", \"\"]]\ntrue, 3000000000, [0.5]";
    set_case(&sandbox, "json", input, "[\"뱀 \\\"\\\\\\n\", \"3000000001\"]");
    for (name, source) in [
        ("a.js", "const solution = (a, yes, n, x) => (console.log(1), [a[1][0], `${yes ? n + 2 * x[0] : 0}`]); // end"),
        ("a.py", "def solution(a, yes, n, x):\n    print(1)\n    return [a[1][0], str(int(n + 2 * x[0]) * yes)]\nsolution([[], ['']], 1, 1, [1])"),
        ("a.java", "package p; class List {} class Solution { public String[] solution(String[][] a, boolean yes, long n, double[] x) {\n\
          System.out.println(1); return new String[] {a[1][0], \"\" + (yes ? n + (long) (2 * x[0]) : 0)}; } }"),
        ("a.cc", "#include <string>\n#include <vector>\nusing namespace std;\nint in, left;\n\
          vector<string> solution(vector<vector<string>> a, bool yes, long long n, const vector<double> &x) {\n\
          puts(\"1\"); return {a[1][0], to_string(yes ? n + int(2 * x[0]) : 0)}; }\nint main() { return 1; }"),
    ] {
        judge(&sandbox, name, source).is(0, &["solution()", "1 of 1 AC", "sample-1 is not run"]);
    }
    set_case(&sandbox, "json", "[6, 10, 2]", "\"6210\"");
    judge(&sandbox, "a.py", "def solution(a):\n    print('\"6210\"')\n    return 6210")
        .is(1, &["WA"]);
    let flood = "def solution(a):\n    print('noise\\n' * 6_000_000)\n    return '6210'";
    sandbox.write("flood.py", flood);
    sandbox
        .run(&["judge", "sum", "flood.py", "--case=json"])
        .is(0, &["printed, but not judged:\n    noise"]);
    judge(&sandbox, "whole.py", "def solution():\n    print('\"6210\"')\nsolution()")
        .is(1, &["1 of 2 AC"]);
}

#[test]
#[ignore = "needs python3"]
fn arguments_with_a_comma_are_never_skipped_as_a_table() {
    let sandbox = plain_workspace("no table", "site = 'Programmers'\nparameters = ['numbers']");
    set_case(&sandbox, "sample-1", "1, 0, 6", "7");
    set_case(&sandbox, "two-rows", "4, 5\n6\n", "15");
    judge(&sandbox, "a.py", "def solution(a, b, c):\n    return a + c")
        .is(1, &["1 of 2 AC, 1 WA\n"]);
}

#[test]
#[ignore = "needs python3 and Node"]
fn only_javascript_is_said_to_round_an_argument() {
    let sandbox = plain_workspace("rounding", "site = 'Programmers'");
    set_case(&sandbox, "sample-1", "9007199254740993", "1");
    judge(&sandbox, "a.js", "const solution = (n) => 0;").is(1, &["1 WA", "must round"]);
    let python = judge(&sandbox, "a.py", "def solution(n):\n    return 0");
    assert!(!python.is(1, &["1 WA"]).stdout.contains("must round"));
}

#[test]
#[ignore = "needs python3 and Node"]
fn a_bare_solution_can_be_the_brute_force() {
    let sandbox = plain_workspace("bare brute force", "site = 'Programmers'");
    sandbox.write("gen.py", "import sys\nprint([int(sys.argv[1]) % 5, 10])");
    sandbox.write("brute.py", "def solution(a):\n    print('noise')\n    return str(sum(a))");
    sandbox.write("mine.js", "function solution(a) { return `${a[0] % 4 + a[1]}`; }");
    let call = ["stress", "sum", "--seed=0", "--seconds=60", "--gen=gen.py", "--brute=brute.py"];
    let stress = || sandbox.run(&[&call[..], &["mine.js"]].concat());
    stress().is(1, &["WA on the generator's seed 4", "[4, 10]", "\"14\""]);
    sandbox.write("gen.py", "print(1, 2)");
    stress().is(1, &["error: the generator gen.py must print the arguments", "    1 2"]);
}

#[test]
#[ignore = "needs g++, a JDK, python3 and Node"]
fn a_generator_in_any_language_finds_the_files_beside_it() {
    let sandbox = plain_workspace("imports", "");
    let files = [
        ("gen.py", "import seven\nprint(seven.VALUE)"),
        ("seven.py", "VALUE = 7"),
        ("gen.cpp", "#include \"testlib.h\"\nint main() { puts(\"7\"); }"),
        ("testlib.h", "#include <cstdio>"),
        ("gen.js", "console.log(require('./seven'))"),
        ("seven.js", "module.exports = 7"),
        ("Gen.java", "class Gen { public static void main(String[] x) { Tool.print(); } }"),
        ("Tool.java", "class Tool { static void print() { System.out.println(7); } }"),
    ];
    for (name, source) in files {
        sandbox.write(&format!("도구/{name}"), source);
    }
    for (generator, brute_force) in [("gen.py", "gen.js"), ("gen.cpp", "Gen.java")] {
        let options = [format!("--gen=도구/{generator}"), format!("--brute=도구/{brute_force}")];
        let call = ["stress", "sum", "--seconds=1", &options[0], &options[1]];
        sandbox.run(&call).is(0, &["no difference"]);
    }
    assert_eq!(sandbox.root.join("도구").read_dir().unwrap().count(), files.len());
}

#[test]
#[ignore = "needs Node"]
fn forced_colour_changes_no_verdict() {
    let sandbox = plain_workspace("forced colour", "");
    sandbox.write("a.js", "console.log(7)");
    for call in [&["judge", "sum", "a.js"][..], &["judge", "sum", "--", "node", "a.js"]] {
        Outcome::of(sandbox.command(call).env("FORCE_COLOR", "1")).is(0, &["1 of 1 AC"]);
    }
}

#[test]
#[ignore = "needs a JDK"]
fn only_on_baekjoon_does_javas_garbage_count_as_memory() {
    let sandbox = plain_workspace("java garbage", "");
    let source = "public class Main { public static void main(String[] x) {
        int[][] kept = new int[KEPT_MB << 10][];
        for (int at = 0; at < 700 << 10; at++) kept[at % kept.length] = new int[252];
        System.out.println(7);
    } }";
    for (site, kept_mb, code, verdict) in
        [("SWEA", "1", 0, "1 of 1 AC"), ("SWEA", "320", 1, "1 MLE"), ("Baekjoon", "1", 1, "1 MLE")]
    {
        set_keys(&sandbox, &format!("site = '{site}'"));
        sandbox.write("a.java", source.replace("KEPT_MB", kept_mb));
        sandbox.run(&["judge", "sum", "a.java", "--memory-limit=200"]).is(code, &[verdict]);
    }
}

#[test]
#[ignore = "needs a JDK"]
fn neither_a_comment_nor_a_helper_hides_javas_main() {
    let sandbox = plain_workspace("java main", "site = 'Baekjoon'");
    let main = "public static void main(String[] x) { System.out.println(7); }";
    for before in ["/* see src/*.txt */", "class Main { static int main(int n) { return n; } }"] {
        judge(&sandbox, "a.java", format!("{before} public class Boj {{ {main} }}"))
            .is(0, &["1 of 1 AC", "cannot be pasted as it is"]);
    }
}

#[test]
#[ignore = "needs a JDK"]
fn an_annotated_parameter_does_not_hide_javas_main() {
    let sandbox = plain_workspace("java annotation", "site = 'Baekjoon'");
    let source = r#"class Scratch { public static void main(String[] a) {} }
        public class Main {
            public static void main(@SuppressWarnings("unused") String[] a) { System.out.println(7); }
        }"#;
    assert!(!judge(&sandbox, "a.java", source).is(0, &["1 of 1 AC"]).stdout.contains("pasted"));
}

#[test]
#[ignore = "needs a JDK and python3"]
fn a_whole_program_may_mention_solution_in_a_comment() {
    let sandbox = plain_workspace("mentions", "site = 'Programmers'");
    set_case(&sandbox, "sample-1", "3, 4", "7");
    let java = "class Main { public static void main(String[] a) { System.out.println(7); } }";
    judge(&sandbox, "a.java", format!("// as solution(n)\n{java}")).is(0, &["1 of 1 AC"]);
    judge(&sandbox, "a.py", "# as solution(n)\nprint(7)").is(0, &["1 of 1 AC"]);
}

#[test]
fn a_nested_java_solution_is_refused_before_any_case() {
    let sandbox = plain_workspace("nested", "site = 'Programmers'");
    let source = "class Main { static class Solution { int solution(int n) { return n; } } }";
    let refusal = judge(&sandbox, "a.java", source);
    assert!(!refusal.is(2, &["nested in another, move it out"]).stdout.contains("sample-1"));
}
