//! NAME: the link, the task, the idea and its complexity go here.
//!
//! Until you replace `solution`, it sorts a list. A case has one JSON argument on each line.

use common::{Json, Reader, Result};
use std::fmt::Display;
use std::process::ExitCode;

fn main() -> ExitCode {
    common::run(solve)
}

fn solve(input: &mut Reader) -> Result<impl Display> {
    Ok(Json(solution(input.json("numbers")?)))
}

fn solution(mut numbers: Vec<i64>) -> Vec<i64> {
    numbers.sort_unstable();
    numbers
}
