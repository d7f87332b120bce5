use common::{Reader, Result};
use std::process::ExitCode;

fn main() -> ExitCode {
    common::run(solve)
}

fn solve(input: &mut Reader) -> Result<i64> {
    let (a, b): (i64, i64) = input.read()?;
    Ok(a + b)
}
