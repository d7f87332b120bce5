//! `common`, mostly through one real program, as it owns the standard streams.

use scripts::solution;
use std::io::Write;
use std::process::{Child, Command, Stdio};

const GAME: &str = "6\n1\n3 4\n1\n3 D\n";

fn start() -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_snake"));
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

#[test]
fn reads_text_however_it_was_saved() {
    let utf16 = |to_bytes: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{GAME}").replace('\n', "\r\n").encode_utf16().flat_map(to_bytes).collect()
    };
    let mut inputs: Vec<Vec<u8>> = vec![utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)];
    for gap in [" ", "\t", "\r", "\r\n", " \n\n", "\u{a0}", "\u{3000}", "\u{200b}", " \u{feff}"] {
        inputs.push(GAME.replace([' ', '\n'], gap).into());
    }
    for (start, end) in [("", ""), ("\u{feff}", "\n"), ("\n", "\x1a"), ("", "\r\n\x1a\r\n")] {
        inputs.push(format!("{start}{}{end}", GAME.trim_end()).into());
    }
    for input in inputs {
        let run = solution!().run(&input);
        assert_eq!((&*run.stdout, &*run.stderr), ("9\n", ""), "{}", input.escape_ascii());
    }
}

#[test]
fn counts_lines_and_quotes_safely() {
    let refusal = |line, found| {
        format!("line {line}: apple count K: expected an integer from 0 to 100000, found {found}")
    };
    solution!().refuses(&[
        ("6\r\n\r\nx", &refusal(3, r#""x""#)),
        ("6\r\rx", &refusal(3, r#""x""#)),
        ("6 \x1b[2J", &refusal(1, r#""\u{1b}[2J""#)),
        (&format!("6 {}", "뱀".repeat(99)), &refusal(1, &format!("\"{}\"...", "뱀".repeat(20)))),
    ]);
}

#[test]
fn warns_of_extra_input() {
    let run = solution!().run(format!("{GAME}\n7 L"));
    let warning = "warning: line 7: extra input ignored: expected nothing more, found \"7\"\n";
    assert_eq!((run.exit_code(), &*run.stdout, &*run.stderr), (Some(0), "9\n", warning));
}

#[test]
fn takes_16_mib_and_refuses_an_endless_stream() {
    solution!().answers(&(GAME.to_string() + &" ".repeat((16 << 20) - GAME.len())), 9);
    let mut child = start();
    let mut stdin = child.stdin.take().unwrap();
    while stdin.write_all(&[b'1'; 1 << 16]).is_ok() {}
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), &*output.stdout), (Some(1), &b""[..]));
    assert_eq!(output.stderr, b"error: line 1: input: expected at most 16 MiB, found more\n");
}

#[test]
fn a_closed_stdout_is_a_quiet_exit() {
    let mut child = start();
    drop(child.stdout.take());
    child.stdin.take().unwrap().write_all(GAME.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), &*output.stderr), (Some(0), &b""[..]));
}

#[test]
fn integers_reach_the_ends_of_their_types() {
    let text = "18446744073709551615 -128 +7 007 18446744073709551616 256 -1 1";
    let mut input = common::Reader::new(text.into()).unwrap();
    assert_eq!(input.int("a", 0..=u64::MAX).unwrap(), u64::MAX);
    assert_eq!([(); 3].map(|()| input.int("b", i8::MIN..=i8::MAX).unwrap()), [-128, 7, 7]);
    assert!(input.int("c", 0..=u64::MAX).is_err());
    assert!(input.int("d", 0..=u8::MAX).is_err() && input.int("e", 0..=u8::MAX).is_err());
}
