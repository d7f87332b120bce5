//! Small solutions for `main.rs` to run as processes. The argument names one.

use common::{Reader, Result, Writer};
use std::process::ExitCode;

fn main() -> ExitCode {
    match std::env::args().nth(1).as_deref() {
        Some("guess") => common::stream(guess),
        Some("write_each_kind") => common::stream(write_each_kind),
        Some("panic_midway") => common::stream(panic_midway),
        Some("count_up") => common::stream(count_up),
        Some("run_and_peek") => common::run(|input| Ok(input.peek().is_some())),
        Some("stream_and_peek") => common::stream(peek),
        Some("parse") => common::run(|input| Ok(input.read::<String>()?.parse::<i64>()? + 1)),
        other => panic!("no solution is called {other:?}"),
    }
}

fn guess(input: &mut Reader, out: &mut Writer) -> Result<()> {
    out.line("? 5");
    out.flush();
    let reply: char = input.read()?;
    out.words(['!', reply]);
    Ok(())
}

fn write_each_kind(_: &mut Reader, out: &mut Writer) -> Result<()> {
    out.word(-12);
    out.word('뱀');
    out.word("text");
    out.line(String::from("경주로"));
    write!(out, "{:.2}", 0.5);
    writeln!(out, "|{:>3}", 7);
    out.words([1, 2, 3]);
    out.words(["alone"].iter());
    out.words(0..0);
    Ok(())
}

fn panic_midway(_: &mut Reader, out: &mut Writer) -> Result<()> {
    out.line("so far");
    panic!("on purpose");
}

/// Writes far more than a block in the way that the input names. Before the last number, it waits
/// for more input.
fn count_up(input: &mut Reader, out: &mut Writer) -> Result<()> {
    const LAST: usize = 100_000;
    let way: String = input.read()?;
    let numbers = (0..=LAST).inspect(|&number| {
        if number == LAST {
            input.peek();
        }
    });
    match way.as_str() {
        "word" => numbers.for_each(|number| out.word(number)),
        "words" => out.words(numbers),
        _ => numbers.for_each(|number| write!(out, "{number} ")),
    }
    Ok(())
}

fn peek(input: &mut Reader, _: &mut Writer) -> Result<()> {
    input.peek();
    Ok(())
}
