//! The reader and the writer in memory. `tests/programs` has what needs a real process.

use super::json::FromJson;
use super::reader::MAX_RUN_BYTES;
use super::text::{first_token, skip_blanks};
use super::values::Readable;
use super::writer::Writable;
use super::{Json, Reader, Result};
use std::fmt::{Debug, Display};
use std::io::{self, Cursor, Read};
use std::panic::{self, RefUnwindSafe};
use std::str::FromStr;

/// Gives at most so many bytes a read.
struct Blocks(Cursor<Vec<u8>>, usize);

impl Read for Blocks {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.by_ref().take(self.1 as u64).read(buffer)
    }
}

/// Seeded numbers of our own, so that `common` can be copied out alone.
struct Random(u64);

impl Random {
    fn below(&mut self, count: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (self.0 >> 33) as usize % count
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }
}

fn reader(text: &str) -> Reader {
    Reader::new(text.into()).unwrap()
}

/// And once as a whole, in memory.
fn cut_at_every_size(bytes: &[u8]) -> impl Iterator<Item = Reader> + '_ {
    let cut = |size| Reader::over(Box::new(Blocks(Cursor::new(bytes.to_vec()), size)));
    (1..=bytes.len()).map(cut).chain(Reader::new(bytes.to_vec()))
}

fn with_and_without_bom(text: &str) -> [Vec<u8>; 2] {
    [text.into(), format!("\u{feff}{text}").into()]
}

fn refusal<T: Debug>(outcome: Result<T>) -> String {
    outcome.unwrap_err().to_string()
}

fn lines(input: &mut Reader) -> Vec<String> {
    std::iter::from_fn(|| input.line().unwrap()).collect()
}

#[test]
fn blocks_of_every_size_read_the_same() {
    let mut random = Random(1);
    for _ in 0..12 {
        let numbers: Vec<i64> = (0..8).map(|_| number(&mut random).parse().unwrap_or(7)).collect();
        let mut text = String::new();
        for number in &numbers {
            text += &format!("{number}{}", random.pick(&[" ", "\t", "\u{a0}", "\u{3000}\u{200b}"]));
        }
        text += "뱀🐍 \n 가\u{3000}나 \n\n[\"é \\\"\", \"\"]\n\n12x4";
        text += random.pick(&["", "\n", "\x1a", "\n\x1a\n\x1a "]);
        for bytes in with_and_without_bom(&text.replace('\n', random.pick(&["\n", "\r\n", "\r"]))) {
            for mut input in cut_at_every_size(&bytes) {
                assert_eq!(input.vec::<i64>(8).unwrap(), numbers);
                assert_eq!(input.read::<String>().unwrap(), "뱀🐍");
                assert_eq!(
                    [(); 2].map(|()| input.line().unwrap().unwrap()),
                    [" 가\u{3000}나 ", ""]
                );
                assert_eq!(input.json::<Vec<String>>("names").unwrap(), ["é \"", ""]);
                let expected = "line 6: value: expected an integer from 0 to 255, found";
                assert_eq!(refusal(input.read::<u8>()), format!("{expected} \"12x4\""));
                assert_eq!(refusal(input.read::<u8>()), format!("{expected} the end of the input"));
            }
        }
    }
}

#[test]
fn blocks_of_every_size_give_the_same_lines() {
    for (text, expected) in [
        ("\n\r\n a b\r\r가 \n", &["", "", " a b", "", "가 "][..]),
        ("a b\r\n\x1a\r\n\u{a0}\x1a ", &["a b"]),
        ("a \x1a\n\né", &["a \x1a", "", "é"]),
        ("", &[]),
    ] {
        for bytes in with_and_without_bom(text) {
            for mut input in cut_at_every_size(&bytes) {
                assert_eq!(lines(&mut input), expected);
                let last_line = format!("line {}: ", expected.len().max(1));
                assert!(refusal(input.read::<u8>()).starts_with(&last_line));
            }
        }
    }
}

#[test]
fn no_character_is_cut_however_long_the_input_has_no_ascii() {
    let count = 2_000_000;
    let text = format!("aaa{}", "가나\u{3000}".repeat(count));
    let mut input = Reader::over(Box::new(Cursor::new(text)));
    assert_eq!(input.read::<String>().unwrap(), "aaa가나");
    assert!((1..count).all(|_| input.read::<String>().unwrap() == "가나"));
    assert_eq!(input.peek(), None);
}

#[test]
fn an_early_ctrl_z_stays_in_its_token() {
    for mut input in cut_at_every_size(b"1\x1a \x1a\n2 3\x1a\n") {
        assert_eq!(input.vec::<String>(4).unwrap(), ["1\x1a", "\x1a", "2", "3"]);
    }
}

#[test]
fn bytes_that_are_not_utf8_are_an_error_once_a_read_gets_there() {
    let error = |line| format!("line {line}: input: expected text, found bytes that are not UTF-8");
    for broken in [&b"\xb0\xa1 4\n"[..], b"x\xeb\xb1", b"\xff"] {
        let bytes = [b"1 \x1a\r\n\n3 ", broken].concat();
        for mut input in cut_at_every_size(&bytes) {
            assert_eq!(input.vec::<char>(3).unwrap(), ['1', '\x1a', '3']);
            assert_eq!(refusal(input.read::<String>()), error(3));
        }
        for mut input in cut_at_every_size(&bytes) {
            assert_eq!([(); 2].map(|()| input.line().unwrap().unwrap()), ["1 \x1a", ""]);
            assert_eq!(refusal(input.line()), error(3));
        }
    }
    for mut input in cut_at_every_size(b"\xff\xfe1\0 \x002\0") {
        assert_eq!(refusal(input.read::<u8>()), error(1));
    }
}

/// Text near the ends of every integer type, and sometimes no number at all.
fn number(random: &mut Random) -> String {
    let digits: String = if random.below(5) < 2 {
        let power = 1u128 << random.pick(&[7, 8, 15, 16, 31, 32, 63, 64, 127]);
        (power - 2 + random.below(4) as u128).to_string()
    } else {
        (0..=random.below(24)).map(|_| random.pick(b"00123456789") as char).collect()
    };
    let sign = random.pick(&["", "", "", "-", "-", "+", "--"]);
    let junk =
        if random.below(10) == 0 { random.pick(&["/", ":", "x", "뱀", "-", "\0"]) } else { "" };
    let (before, after) = digits.split_at(random.below(digits.len() + 1));
    format!("{sign}{before}{junk}{after}")
}

#[test]
fn the_fast_paths_agree_with_the_standard_library() {
    fn compare<T>(tokens: &[String])
    where
        T: Readable + Writable + FromJson + FromStr + Display + Debug + PartialOrd,
    {
        let mut random = Random(3);
        let gaps = [" ", "\n", "\r\n", " \r\n", "\t", "  ", "\x0b", "\u{a0}"];
        let text: String = tokens.iter().map(|token| token.clone() + random.pick(&gaps)).collect();
        let mut input = reader(&text);
        for token in tokens {
            let value = input.read::<T>().ok();
            assert_eq!(value, token.parse().ok(), "{token}");
            if let Some(value) = value {
                let mut written = b"x".to_vec();
                value.append_to(&mut written);
                assert_eq!(written, format!("x{value}").as_bytes());
            }
        }
        let mut input = reader(&format!("[{}]", tokens.join(",")));
        let items = input.list("list", |input, _| Ok(input.json::<T>("item").ok())).unwrap();
        assert!(items.into_iter().eq(tokens.iter().map(|token| token.parse().ok())));
    }
    let mut random = Random(2);
    // These stand early, as the last few tokens never take the fast path.
    let mut tokens = ["1", "-", "+", "-0", "007", "+5", "1234567890"].map(String::from).to_vec();
    tokens.extend((0..4_000).map(|_| number(&mut random)));
    tokens.extend((0..39).flat_map(|n| [10u128.pow(n), 10u128.pow(n) - 1]).map(|n| n.to_string()));
    tokens.extend((0..10_000).map(|fours| (fours * 10_001).to_string()));
    let signed = [compare::<i8>, compare::<i16>, compare::<i32>, compare::<i64>, compare::<i128>];
    let unsigned = [compare::<u8>, compare::<u16>, compare::<u32>, compare::<u64>, compare::<u128>];
    signed.iter().chain(&unsigned).for_each(|compare| compare(&tokens));
}

#[test]
fn int_agrees_with_the_standard_library() {
    let mut random = Random(4);
    let mut tokens = ["-", "1.5", "1/2", "1-", "-0"].map(String::from).to_vec();
    tokens.extend((0..4_000).map(|_| number(&mut random)));
    let range = -40_000..=1i64 << 40;
    let parse = |token: &String| token.parse().ok().filter(|value| range.contains(value));
    let expected: Vec<Option<i64>> = tokens.iter().map(parse).collect();
    let next = |input: &mut Reader| input.int("n", range.clone()).ok();

    let mut input = reader(&tokens.join(" \r\n"));
    assert_eq!(tokens.iter().map(|_| next(&mut input)).collect::<Vec<_>>(), expected);
    let mut input = reader(&format!("[{}]", tokens.join(", ")));
    assert_eq!(input.list("list", |input, _| Ok(next(input))).unwrap(), expected);
}

#[test]
fn a_comma_ends_a_token_only_inside_a_list() {
    let mut input = reader(&format!("[1,2] 1,000 1,000 1,000 a,b{}", " ".repeat(50)));
    assert_eq!(input.json::<Vec<u32>>("list").unwrap(), [1, 2]);
    let found = [input.read(), input.int("n", 0..=9_999), input.json::<u32>("n")].map(refusal);
    assert!(found.iter().all(|message| message.ends_with(r#"found "1,000""#)), "{found:?}");
    assert_eq!(input.read::<String>().unwrap(), "a,b");
}

#[test]
fn a_list_that_failed_has_ended() {
    for broken in ["null", "[x", "[1 2", "[[1,x"] {
        let mut input = reader(&format!("{broken} a,b"));
        assert!(input.json::<Vec<Vec<u8>>>("list").is_err());
        let rest = std::iter::from_fn(|| input.read::<String>().ok());
        assert_eq!(rest.last().unwrap(), "a,b", "{broken}");
    }
}

#[test]
fn reads_floats_and_characters() {
    let mut input = reader("-1.5e3 뱀 ab nan 1e999");
    assert_eq!((input.read::<f64>().unwrap(), input.read::<char>().unwrap()), (-1500.0, '뱀'));
    assert_eq!(
        refusal(input.read::<char>()),
        r#"line 1: value: expected one character, found "ab""#
    );
    assert!(input.read::<f32>().is_err() && input.read::<f64>().is_err());
}

#[test]
fn the_fast_path_for_characters_agrees_with_the_standard_library() {
    let mut random = Random(5);
    let choices = ["a", "~", "가", "힣", "é", "🐍", "ab", "가나", "가a", "a가"];
    let tokens: Vec<&str> = (0..2_000).map(|_| random.pick(&choices)).collect();
    let gaps = [" ", "\r\n", "\u{3000}", " \u{a0}"];
    let text: String = tokens.iter().flat_map(|&token| [token, random.pick(&gaps)]).collect();
    let mut input = reader(&text);
    for token in tokens {
        assert_eq!(input.read::<char>().ok(), token.parse().ok(), "{token}");
    }
}

#[test]
fn reads_tuples_and_grids() {
    let mut input = reader("1 a\n2 b\n-3 0.5 뱀\n1 2 3 4\n.#\r\n#. \r\n가나\n7 x");
    assert_eq!(input.vec::<(u8, char)>(2).unwrap(), [(1, 'a'), (2, 'b')]);
    assert_eq!(input.read::<(i32, f64, String)>().unwrap(), (-3, 0.5, "뱀".into()));
    assert_eq!(input.read::<(u8, u16, u32, u64)>().unwrap(), (1, 2, 3, 4));
    assert_eq!(input.vec::<Vec<u8>>(2).unwrap(), [b".#", b"#."]);
    assert_eq!(input.read::<Vec<char>>().unwrap(), ['가', '나']);
    assert!(refusal(input.read::<(u8, u8)>()).starts_with("line 8: value: expected an integer"));
    let end = "line 8: value: expected a word, found the end of the input";
    assert_eq!(refusal(input.read::<Vec<u8>>()), end);
}

#[test]
fn a_tuple_has_up_to_six_values() {
    let mut input = reader("1 2 3 4 e\n6 7 8 9 10 -11");
    assert_eq!(input.read::<(u8, u8, u8, u8, char)>().unwrap(), (1, 2, 3, 4, 'e'));
    assert_eq!(input.vec::<(u8, u8, u8, u8, u8, i8)>(1).unwrap(), [(6, 7, 8, 9, 10, -11)]);
}

#[test]
fn the_blanks_are_white_space_and_what_is_invisible() {
    for letter in '\0'..=char::MAX {
        let is_invisible = matches!(letter, '\u{200b}'..='\u{200d}' | '\u{2060}' | '\u{feff}');
        let is_blank = letter.is_whitespace() || is_invisible;
        let text = format!("a{letter}");
        assert_eq!(skip_blanks(&text, 1), if is_blank { text.len() } else { 1 }, "{letter:?}");
        assert_eq!(first_token(&text, false), if is_blank { "a" } else { &text });
    }
}

#[test]
fn a_token_ends_at_a_blank_in_any_place_and_at_nothing_else() {
    for middle in ('\0'..='\u{ff}').chain(['\u{200b}', '\u{3000}', '\u{feff}', '→', '뱀']) {
        let is_blank = skip_blanks(&middle.to_string(), 0) > 0;
        let is_mark = matches!(middle, '[' | ']' | ',');
        for place in 1..20 {
            let text = format!("{}{middle}#.#.#.#.# #", &"!~".repeat(10)[..place]);
            let token = |is_end| &text[..if is_end { place } else { text.len() - 2 }];
            assert_eq!(first_token(&text, false), token(is_blank));
            assert_eq!(first_token(&text, true), token(is_blank || is_mark));
        }
    }
}

#[test]
fn peek_sees_past_blank_lines_that_line_still_returns() {
    let mut input = reader(&format!("{}x", "\r\n".repeat(1_000_000)));
    let mut count = 0;
    while input.peek().is_some() {
        input.line().unwrap();
        count += 1;
    }
    assert_eq!(count, 1_000_001);
}

#[test]
fn integers_reach_the_ends_of_their_ranges() {
    let mut input = reader("18446744073709551615 -128 +7 007 18446744073709551616 256 -1 1");
    assert_eq!(input.int("a", 0..=u64::MAX).unwrap(), u64::MAX);
    assert_eq!([(); 3].map(|()| input.int("b", i8::MIN..=i8::MAX).unwrap()), [-128, 7, 7]);
    assert!(input.int("c", 0..=u64::MAX).is_err());
    assert!(input.int("d", 0..=u8::MAX).is_err() && input.int("e", 0..=u8::MAX).is_err());
}

#[test]
fn a_false_count_allocates_nothing() {
    assert!(refusal(reader("1 2").vec::<u64>(usize::MAX)).ends_with("the end of the input"));
}

#[test]
fn an_error_counts_lines_and_quotes_safely() {
    let long = ("뱀".repeat(99), format!("\"{}\"...", "뱀".repeat(20)));
    for (text, line, found) in [
        ("\r\n\r\nx", 3, r#""x""#),
        (&format!("{}x", "\n".repeat(100_000)), 100_001, r#""x""#),
        ("\x1b[2J", 1, r#""\u{1b}[2J""#),
        ("\n\n", 1, "the end of the input"),
        (&long.0, 1, &long.1),
    ] {
        let expected = format!("line {line}: K: expected an integer from 0 to 9, found {found}");
        assert_eq!(refusal(reader(text).int("K", 0..=9)), expected);
    }
    let mut input = reader("a\n\n\nb");
    let place = |input: &Reader| input.error("", "", "").to_string()[..6].to_string();
    input.line().unwrap();
    assert_eq!(place(&input), "line 1");
    input.peek();
    assert_eq!(place(&input), "line 4");
    input.line().unwrap();
    assert_eq!(place(&input), "line 2");
}

/// If each error counted from the start, this would take hours.
#[test]
fn any_number_of_errors_may_be_ignored() {
    let count = 200_000;
    let mut input = reader(&format!("[{}7]", "null,\r\n".repeat(count)));
    let items = input.list("list", |input, index| {
        let item = input.json::<i64>("item").ok();
        assert_eq!(
            input.error("a", "b", "c").0,
            format!("line {}: a: expected b, found c", index + 1)
        );
        Ok(item)
    });
    assert_eq!(items.unwrap()[count - 1..], [None, Some(7)]);
}

#[test]
fn lines_keep_their_text() {
    assert_eq!(lines(&mut reader("\n a  b \n\n가\u{200d}\t")), ["", " a  b ", "", "가\u{200d}\t"]);
    assert_eq!(lines(&mut reader("a\n\n")), ["a", ""]);
    assert!(lines(&mut reader("")).is_empty());
    for (text, rest) in [("1 \n\n b", &["", " b"][..]), ("1 a \n", &[" a "]), ("1 ", &[])] {
        let mut input = reader(text);
        assert_eq!(input.read::<u8>().unwrap(), 1);
        input.peek();
        assert_eq!(lines(&mut input), rest);
    }
}

#[test]
fn json_reads_what_it_writes() {
    let words =
        vec![vec![], vec!["".to_string(), " [a, b] \"\\/\n\r\t\0\x1a 뱀\u{3000}🐍\\".into()]];
    let floats = vec![0.1, -2.0, 1e300];
    let text = format!("{} {} {}", Json(&words), Json(&floats), Json(vec![true, false]));
    assert!(text.starts_with(r#"[[],[""," [a, b] \"\\/\n\r\t\u0000\u001a 뱀"#), "{text}");
    let mut input = reader(&format!("{text}\n{}\n\"\\ud83d\\uDC0D\\/\\b\\f\"", Json(i64::MIN)));
    assert_eq!(input.json::<Vec<Vec<String>>>("words").unwrap(), words);
    assert_eq!(input.json::<Vec<f64>>("floats").unwrap(), floats);
    assert_eq!(input.json::<Vec<bool>>("flags").unwrap(), [true, false]);
    assert_eq!(input.json::<i64>("least").unwrap(), i64::MIN);
    assert_eq!(input.json::<String>("escapes").unwrap(), "🐍/\x08\x0c");
    assert_eq!(Json(f64::NAN).to_string(), "null");
}

#[test]
fn bad_json_names_its_place() {
    for (text, message) in [
        ("[\"a\",\n7]", r#"line 2: s[1]: expected a string in double quotes, found "7""#),
        ("[\"a\",]", r#"line 1: s[1]: expected a string in double quotes, found "]""#),
        ("[\n\"a\n\"]", "line 2: s[0]: expected a closing quote, found the end of the line"),
        (r#"["\ud83d"]"#, r#"line 1: s[0]: expected JSON's escapes, found "\\ud83d""#),
        (r#"["\u12"]"#, r#"line 1: s[0]: expected JSON's escapes, found "\\u12""#),
        (r#"["\뱀"]"#, r#"line 1: s[0]: expected JSON's escapes, found "\\뱀""#),
    ] {
        assert_eq!(refusal(reader(text).json::<Vec<String>>("s")), message);
    }
}

#[test]
fn only_an_endless_run_is_refused() {
    let endless = |byte| Reader::over(Box::new(Cursor::new("\n\"").chain(io::repeat(byte))));
    let expected = "line 2: input: expected at most 64 MiB, found more";
    assert_eq!(refusal(endless(b'1').read::<u8>()), expected);
    assert_eq!(refusal(endless(b' ').vec::<char>(2)), expected);
    assert_eq!(refusal(endless(b' ').json::<String>("s")), expected);
    assert_eq!(refusal(endless(0x1a).read::<String>()), expected);
    assert_eq!(refusal(endless(0xea).read::<String>()), expected);
    let mut input = endless(b' ');
    assert_eq!((input.line().unwrap(), refusal(input.line())), (Some("".into()), expected.into()));
}

#[test]
fn the_limit_is_exact_and_a_reader_over_memory_has_none() {
    let over = |text: String| Reader::over(Box::new(Cursor::new(text)));
    let longest = "x".repeat(MAX_RUN_BYTES);
    let mut input = over(format!("{longest}\n{longest}"));
    assert!(
        input.read::<String>().unwrap() == longest && input.line().unwrap().unwrap() == longest
    );
    assert_eq!(over(" ".repeat(MAX_RUN_BYTES) + "7").read::<u8>().unwrap(), 7);

    let too_long = longest + "x";
    assert!(refusal(over(too_long.clone()).read::<String>()).contains("at most 64 MiB"));
    assert!(reader(&too_long).read::<String>().unwrap() == too_long);
}

/// Fails once, and then has ended.
struct Failing(Option<io::ErrorKind>);

impl Read for Failing {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        match self.0.take() {
            Some(kind) => Err(io::Error::new(kind, "broken")),
            None => Ok(0),
        }
    }
}

fn failing_after(text: &'static str) -> Reader {
    Reader::over(Box::new(text.as_bytes().chain(Failing(Some(io::ErrorKind::BrokenPipe)))))
}

#[test]
fn a_failed_read_is_not_the_end_of_the_input() {
    let expected = "cannot read the input: broken";
    for text in ["", "12"] {
        assert_eq!(refusal(failing_after(text).line()), expected);
        assert_eq!(refusal(failing_after(text).read::<u8>()), expected);
    }
}

#[test]
fn a_token_before_a_space_a_tab_or_a_line_end_waits_for_no_more_input() {
    for text in ["12 ", "12\t", "12\n", "12\r"] {
        assert_eq!(failing_after(text).read::<u8>().unwrap(), 12, "{text:?}");
    }
}

#[test]
fn an_interrupted_read_is_tried_again() {
    let signal = Failing(Some(io::ErrorKind::Interrupted));
    let mut input = Reader::over(Box::new(b"1 2".chain(signal).chain(&b"3 4"[..])));
    assert_eq!(input.vec::<u8>(3).unwrap(), [1, 23, 4]);
}

#[test]
fn a_reader_can_go_to_a_thread_and_into_catch_unwind() {
    fn share<T: Send + Sync + RefUnwindSafe>(value: T) -> T {
        value
    }
    let mut input = share(reader("7"));
    assert_eq!(panic::catch_unwind(move || input.read::<u8>().unwrap()).unwrap(), 7);
}
