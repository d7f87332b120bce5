//! The lab's end of a hand-over: it carries out the command line that it is given.

use crate::commands::cli::{self, Command};
use crate::commands::{show, stress};
use crate::error::Error;
use crate::lab::Input;
use crate::terminal::{note, say};
use std::io::{self, Read};
use std::process::ExitCode;

/// The `main` of a lab. Without arguments, it gives the reference's answer to standard input.
pub fn main<I: Input>() -> ExitCode {
    if std::env::args_os().len() > 1 {
        return cli::main(|call| match call.command {
            Command::Stress => stress::run::<I>(call),
            Command::Show => show::run::<I>(call),
            _ => Err(Error::WrongCall("a lab runs only `stress` and `show`".into())),
        });
    }
    let Some(input) = read_stdin::<I>() else {
        note("error: the reference cannot read this input");
        return ExitCode::FAILURE;
    };
    say(input.answer());
    ExitCode::SUCCESS
}

fn read_stdin<I: Input>() -> Option<I> {
    let mut bytes = Vec::new();
    io::stdin().take(show::MAX_INPUT_BYTES).read_to_end(&mut bytes).ok()?;
    I::read(bytes)
}
