//! The standard streams, through the example `many_sums` as a real process.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

const RUN_EXAMPLE: [&str; 4] = ["run", "-q", "--example", "many_sums"];

fn start(command: &mut Command) -> Child {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

fn many_sums() -> Child {
    start(Command::new(env!("CARGO")).args(RUN_EXAMPLE))
}

/// The exit code, stdout and stderr.
fn finish(mut child: Child, input: String) -> (Option<i32>, String, String) {
    let mut stdin = child.stdin.take().unwrap();
    std::thread::spawn(move || stdin.write_all(input.as_bytes()));
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code(), text(output.stdout), text(output.stderr))
}

#[test]
fn streams_more_than_16_mib() {
    let pairs = format!("{} -1\r\n", i64::MAX).repeat(800_000);
    let (code, sums, errors) = finish(many_sums(), format!("800000\n{pairs}"));
    assert_eq!((code, &*errors), (Some(0), ""));
    assert!(sums == format!("{}\n", i64::MAX - 1).repeat(800_000));
}

#[test]
fn a_bad_token_ends_the_answers() {
    let (code, sums, errors) = finish(many_sums(), "2\n1 2\n3 -".into());
    assert_eq!((code, &*sums), (Some(1), "3\n"));
    assert!(errors.starts_with("error: line 3: value: ") && errors.ends_with("found \"-\"\n"));
}

#[test]
fn looks_for_extra_input_after_the_answer() {
    let mut child = many_sums();
    child.stdin.as_ref().unwrap().write_all(b"1\r1 2\r").unwrap();
    let mut answer = String::new();
    BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut answer).unwrap();
    assert_eq!(answer, "3\n");
    let warning = "warning: line 4: extra input ignored: expected nothing more, found \"7\"\n";
    assert_eq!(finish(child, "\n\n7 L".into()), (Some(0), "".into(), warning.into()));
}

#[test]
fn a_closed_stdout_is_a_quiet_exit() {
    let mut child = many_sums();
    drop(child.stdout.take());
    assert_eq!(finish(child, "1 1 2".into()), (Some(0), "".into(), "".into()));
}

#[test]
#[ignore = "needs util-linux's `script`, for a terminal"]
fn a_pasted_sample_is_answered_without_ctrl_d() {
    let command = format!("timeout --foreground 60 \"$CARGO\" {}", RUN_EXAMPLE.join(" "));
    let mut child = start(Command::new("script").args(["-qec", &command, "/dev/null"]));
    let mut keyboard = child.stdin.take().unwrap();
    keyboard.write_all(b"1\n20 22\n").unwrap();
    let screen = child.wait_with_output().unwrap();
    assert!(screen.status.success() && screen.stdout.ends_with(b"42\r\n"), "{screen:?}");
}
