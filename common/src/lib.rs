//! Fast, checked input and output. Start with `run` or `stream`.

mod decoder;
mod digits;
mod json;
mod reader;
mod values;
mod writer;

pub use json::Json;
pub use reader::Reader;
pub use writer::Writer;

use std::fmt::{self, Display};
use std::io::{self, IsTerminal, Write};
use std::process::{self, ExitCode};

const BLOCK_BYTES: usize = 64 << 10;
/// For one token, line or run of blanks.
const MAX_RUN_BYTES: usize = 16 << 20;

/// One line that says what is wrong, and where.
#[derive(Debug)]
pub struct Error(String);

impl Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0)
    }
}

pub type Result<T> = std::result::Result<T, Error>;

/// Prints the one answer that `solve` makes of standard input.
pub fn run<T: Display>(solve: impl FnOnce(&mut Reader) -> Result<T>) -> ExitCode {
    on_stdin(|input| {
        let answer = solve(input)?;
        input.check()?;
        print(format!("{answer}\n").as_bytes());
        Ok(())
    })
}

/// Lets `solve` write any number of answers while it reads standard input.
pub fn stream(solve: impl FnOnce(&mut Reader, &mut Writer) -> Result<()>) -> ExitCode {
    on_stdin(|input| {
        let mut out = Writer::new();
        let outcome = solve(input, &mut out);
        out.flush();
        outcome.and_then(|()| input.check())
    })
}

fn on_stdin(answer: impl FnOnce(&mut Reader) -> Result<()>) -> ExitCode {
    let mut input = Reader::over(io::stdin());
    if let Err(error) = answer(&mut input) {
        let _ = writeln!(io::stderr(), "error: {error}");
        return ExitCode::FAILURE;
    }
    // On a terminal, a look for more would wait for Ctrl-D.
    if !io::stdin().is_terminal() && input.peek().is_some() {
        if let Err(extra) = input.word("extra input ignored", "nothing more", |_| None::<()>) {
            let _ = writeln!(io::stderr(), "warning: {extra}");
        }
    }
    ExitCode::SUCCESS
}

/// A closed stdout ends the program quietly.
fn print(bytes: &[u8]) {
    match io::stdout().write_all(bytes).and_then(|()| io::stdout().flush()) {
        Ok(()) => {}
        Err(cause) if cause.kind() == io::ErrorKind::BrokenPipe => process::exit(0),
        Err(cause) => {
            let _ = writeln!(io::stderr(), "error: cannot write the answer: {cause}");
            process::exit(1)
        }
    }
}

#[cfg(test)]
mod tests;
