//! Fast, checked input and output, with the standard library alone.

pub use json::Json;
pub use reader::Reader;
pub use writer::Writer;

use std::fmt::{self, Display};
use std::io::{self, IsTerminal, Write};
use std::process::{self, ExitCode};

const BLOCK_BYTES: usize = 64 << 10;

/// One line that says what is wrong, and where.
#[derive(Debug)]
pub struct Error(String);

impl Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0)
    }
}

/// Lets `?` pass on a standard error, as in `text.parse::<i64>()?`.
impl<E: std::error::Error> From<E> for Error {
    fn from(cause: E) -> Self {
        Error(cause.to_string())
    }
}

pub type Result<T> = std::result::Result<T, Error>;

/// Prints the one answer that `solve` makes of standard input.
pub fn run<T: Display>(solve: impl FnOnce(&mut Reader) -> Result<T>) -> ExitCode {
    on_stdin(|input| {
        let answer = solve(input)?;
        input.check()?;
        // Our runner sets this, to tell a Programmers answer from what `solve` has printed.
        let mark = std::env::var("COMMON_ANSWER_MARK").unwrap_or_default();
        print(format!("{mark}{answer}\n").as_bytes());
        warn_of_extra_input(input);
        Ok(())
    })
}

/// Lets `solve` write any number of answers while it reads standard input.
pub fn stream(solve: impl FnOnce(&mut Reader, &mut Writer) -> Result<()>) -> ExitCode {
    on_stdin(|input| {
        let mut out = Writer::new();
        solve(input, &mut out)?;
        input.check()?;
        out.print_buffer();
        // The partner of an interactive solution may never close the input.
        if !out.is_interactive {
            warn_of_extra_input(input);
        }
        Ok(())
    })
}

fn on_stdin(answer: impl FnOnce(&mut Reader) -> Result<()>) -> ExitCode {
    match answer(&mut Reader::over(Box::new(io::stdin()))) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            let _ = writeln!(io::stderr(), "error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn warn_of_extra_input(input: &mut Reader) {
    // On a terminal, a look for more would wait for Ctrl-D.
    if io::stdin().is_terminal() || (input.peek().is_none() && input.check().is_ok()) {
        return;
    }
    if let Err(extra) = input.word("extra input ignored", "nothing more", |_| None::<()>) {
        let _ = writeln!(io::stderr(), "warning: {extra}");
    }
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

// In the order to read them, from the calls down to the bytes.
mod reader;

mod values;

mod text;

mod writer;

mod digits;

mod json;

#[cfg(test)]
mod tests;
