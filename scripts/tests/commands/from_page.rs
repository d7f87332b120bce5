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
    Outcome::of(&mut from_stdin).is(0, &["Added programmers_77", "3 samples"]);

    let read = |file| sandbox.read(file).unwrap();
    assert_eq!(read("testdata/programmers_77/sample-2.in"), "[\"무지\",\"con\"]\n124000\nfalse\n");
    assert!(read("programmers_77/Cargo.toml").contains(r#"parameters = ["myWords", "K", "box"]"#));
    let code = read("programmers_77/src/main.rs");
    assert!(
        code.contains("fn solution(my_words: Vec<String>, k: f64, box_: bool) -> Vec<String> {")
    );
    sandbox.run(&["judge", "77"]).is(1, &["3 RE", "not yet implemented"]);

    let body = "if box_ || k < 6.0 { Vec::new() } else { my_words[1..].to_vec() }";
    sandbox.write("programmers_77/src/main.rs", code.replace("todo!()", body));
    assert_eq!(sandbox.run(&["judge", "77"]).is(0, &["3 of 3 AC"]).stderr, "");
}

#[test]
fn a_bad_page_creates_nothing() {
    let sandbox = plain_workspace("bad page", "");
    let cut_off = &PAGE[..PAGE.find("con").unwrap()];
    for (page, message) in [
        (cut_off.as_bytes(), "row 2 of the examples is cut off"),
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
