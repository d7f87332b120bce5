use common::{Reader, Result, Writer};
use std::process::ExitCode;

fn main() -> ExitCode {
    common::stream(solve)
}

fn solve(input: &mut Reader, out: &mut Writer) -> Result<()> {
    let (a, b): (i64, i64) = input.read()?;
    out.line(a + b);
    Ok(())
}
