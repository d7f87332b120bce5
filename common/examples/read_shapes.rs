//! Reads an input of the shape that its argument names, and prints a checksum. `cargo bench` races
//! it against the standard library.

use common::{Reader, Result};

fn main() -> std::process::ExitCode {
    common::run(solve)
}

fn solve(input: &mut Reader) -> Result<usize> {
    let count = input.read()?;
    let mut sum = 0;
    match std::env::args().nth(1).as_deref() {
        Some("chars") => {
            for _ in 0..count {
                sum += input.read::<char>()? as usize;
            }
        }
        Some("ints") => {
            for _ in 0..count {
                sum += input.int("number", 0..=1_000_000_000)?;
            }
        }
        Some("words") => {
            let words: Vec<String> = input.vec(count)?;
            sum = words.iter().map(String::len).sum();
        }
        Some("byte-grid") => {
            let rows: Vec<Vec<u8>> = input.vec(count)?;
            sum = rows.iter().map(Vec::len).sum();
        }
        Some("char-grid") => {
            let rows: Vec<Vec<char>> = input.vec(count)?;
            sum = rows.iter().map(Vec::len).sum();
        }
        Some("floats") => {
            for _ in 0..count {
                sum += input.read::<f64>()? as usize;
            }
        }
        Some("lines") => {
            let mut rows = Vec::new();
            while let Some(row) = input.line()? {
                rows.push(row);
            }
            sum = rows.iter().map(String::len).sum();
        }
        _ => {
            for _ in 0..count {
                sum += input.read::<usize>()?;
            }
        }
    }
    Ok(sum)
}
