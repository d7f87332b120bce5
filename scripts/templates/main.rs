//! NAME: the link, the task, the input, the idea and its complexity go here.
//!
//! Until you replace `solve`, it adds two integers.

use common::{Reader, Result};
use std::process::ExitCode;

const MAX_VALUE: i64 = 1_000_000_000;

fn main() -> ExitCode {
    common::run(solve)
}

fn solve(input: &mut Reader) -> Result<i64> {
    let a = input.int("A", -MAX_VALUE..=MAX_VALUE)?;
    let b = input.int("B", -MAX_VALUE..=MAX_VALUE)?;
    Ok(a + b)
}
