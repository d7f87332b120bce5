//! Baekjoon 15552: a count and that many pairs, and a line with each pair's sum.

use common::{Reader, Result, Writer};

fn main() -> std::process::ExitCode {
    common::stream(solve)
}

fn solve(input: &mut Reader, out: &mut Writer) -> Result<()> {
    for _ in 0..input.read::<usize>()? {
        let (a, b): (i64, i64) = input.read()?;
        out.line(a + b);
    }
    Ok(())
}
