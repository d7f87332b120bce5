//! The standard streams, through real processes.

use common::Reader;
use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

/// The path of an example. In this profile, `cargo test` has mostly built it already.
fn example(name: &str) -> String {
    let build = ["build", "--profile=test", "--message-format=json", "--example", name];
    let output = Command::new(env!("CARGO")).args(build).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let messages = String::from_utf8(output.stdout).unwrap();
    let (_, path) = messages.rsplit_once("\"executable\":").unwrap();
    Reader::new(path.into()).unwrap().json("path").unwrap()
}

fn start(command: &mut Command) -> Child {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

fn many_sums() -> Child {
    start(&mut Command::new(example("many_sums")))
}

fn solution(name: &str) -> Child {
    start(Command::new(example("test_solutions")).arg(name))
}

/// The exit code, stdout and stderr.
fn finish(mut child: Child, input: impl Into<Vec<u8>>) -> (Option<i32>, String, String) {
    let mut stdin = child.stdin.take().unwrap();
    let input = input.into();
    thread::spawn(move || stdin.write_all(&input));
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code(), text(output.stdout), text(output.stderr))
}

/// Fails the test instead of hanging it.
fn in_time<T: Send + 'static>(wait: impl FnOnce() -> T + Send + 'static) -> T {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || sender.send(wait()));
    receiver.recv_timeout(Duration::from_secs(60)).expect("the program hangs")
}

#[test]
fn streams_more_than_64_mib() {
    let pairs = format!("{} -1\r\n", i64::MAX).repeat(3_000_000);
    let (code, sums, errors) = finish(many_sums(), format!("3000000\n{pairs}"));
    assert_eq!((code, &*errors), (Some(0), ""));
    assert!(sums == format!("{}\n", i64::MAX - 1).repeat(3_000_000));
}

#[test]
fn each_way_to_write_prints_its_text() {
    let expected = "-12 뱀 text 경주로\n0.50|  7\n1 2 3\nalone\n\n";
    let outcome = finish(solution("write_each_kind"), String::new());
    assert_eq!(outcome, (Some(0), expected.into(), "".into()));
}

#[test]
fn a_full_buffer_is_printed_before_the_end() {
    for way in ["word", "words", "write!"] {
        let mut child = solution("count_up");
        writeln!(child.stdin.as_ref().unwrap(), "{way}").unwrap();
        let mut stdout = child.stdout.take().unwrap();
        let start = in_time(move || {
            let mut start = [0; 6];
            stdout.read_exact(&mut start).unwrap();
            start
        });
        assert_eq!(&start, b"0 1 2 ", "{way}");
        child.wait().unwrap();
    }
}

#[test]
fn a_bad_token_ends_the_answers() {
    let (code, sums, errors) = finish(many_sums(), "2\n1 2\n3 -");
    assert_eq!((code, &*sums), (Some(1), "3\n"));
    assert!(errors.starts_with("error: line 3: value: ") && errors.ends_with("found \"-\"\n"));
}

#[test]
fn bytes_that_are_not_utf8_end_the_answers_unless_they_are_extra() {
    let cause = "line 3: input: expected text, found bytes that are not UTF-8\n";
    let outcome = finish(many_sums(), b"2\n1 2\n3 \xff\n");
    assert_eq!(outcome, (Some(1), "3\n".into(), format!("error: {cause}")));
    let outcome = finish(many_sums(), b"1\n1 2\n\xff\n");
    assert_eq!(outcome, (Some(0), "3\n".into(), format!("warning: {cause}")));
}

#[test]
fn a_panic_loses_no_output() {
    let (code, output, errors) = finish(solution("panic_midway"), String::new());
    assert_eq!((code, &*output), (Some(101), "so far\n"));
    assert!(errors.contains("on purpose"), "{errors}");
}

#[test]
fn a_standard_error_is_reported_like_any_other() {
    assert_eq!(finish(solution("parse"), "3"), (Some(0), "4\n".into(), "".into()));
    let error = "error: invalid digit found in string\n";
    assert_eq!(finish(solution("parse"), "x"), (Some(1), "".into(), error.into()));
}

#[test]
fn a_failed_read_is_not_the_end_of_the_input() {
    let error = "error: line 1: input: expected at most 64 MiB, found more\n";
    for name in ["run_and_peek", "stream_and_peek"] {
        let outcome = finish(solution(name), " ".repeat(65 << 20));
        assert_eq!(outcome, (Some(1), "".into(), error.into()), "{name}");
    }
}

#[test]
fn looks_for_extra_input_after_the_answer() {
    let mut child = many_sums();
    child.stdin.as_ref().unwrap().write_all(b"1\r1 2\r").unwrap();
    let mut answer = String::new();
    BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut answer).unwrap();
    assert_eq!(answer, "3\n");
    let warning = "warning: line 4: extra input ignored: expected nothing more, found \"7\"\n";
    assert_eq!(finish(child, "\n\n7 L"), (Some(0), "".into(), warning.into()));
}

#[test]
fn run_warns_of_extra_input_too() {
    let warning = "warning: line 2: extra input ignored: expected nothing more, found \"9\"\n";
    assert_eq!(finish(solution("parse"), "3\n9"), (Some(0), "4\n".into(), warning.into()));
}

#[test]
fn an_interactive_solution_exits_while_its_input_is_open() {
    let mut child = solution("guess");
    let mut partner = child.stdin.take().unwrap();
    let mut question = String::new();
    BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut question).unwrap();
    assert_eq!(question, "? 5\n");
    partner.write_all(b"=\n").unwrap();
    let output = in_time(move || child.wait_with_output().unwrap());
    assert_eq!((output.status.code(), &output.stdout[..]), (Some(0), &b"! =\n"[..]));
}

#[test]
fn a_closed_stdout_is_a_quiet_exit() {
    let mut child = many_sums();
    drop(child.stdout.take());
    assert_eq!(finish(child, "1 1 2"), (Some(0), "".into(), "".into()));
}

#[test]
#[ignore = "needs util-linux's `script`, for a terminal"]
fn a_pasted_sample_is_answered_without_ctrl_d() {
    let mut terminal = Command::new("script");
    terminal.args(["-qec", "timeout --foreground 60 \"$PROGRAM\"", "/dev/null"]);
    let mut child = start(terminal.env("PROGRAM", example("many_sums")));
    let mut keyboard = child.stdin.take().unwrap();
    keyboard.write_all(b"1\n20 22\n").unwrap();
    let screen = child.wait_with_output().unwrap();
    assert!(screen.status.success() && screen.stdout.ends_with(b"42\r\n"), "{screen:?}");
}
