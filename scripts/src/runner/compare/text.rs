//! Compares two files of text, and holds one line of each at a time.

use super::lines::Lines;
use super::numbers::{is_near_miss, is_within, TOLERANCE_HINT};
use super::tokens::Tokens;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

const CHUNK_BYTES: u64 = 64 << 10;

pub fn text(expected: &Path, actual: &Path, tolerance: Option<f64>) -> io::Result<Option<String>> {
    let start = equal_start(expected, actual)?;
    let expected = Lines::open(expected, start)?;
    let actual = Lines::open(actual, start)?;
    match tolerance {
        Some(tolerance) => by_tokens(Tokens::of(expected), Tokens::of(actual), tolerance),
        None => by_lines(expected, actual),
    }
}

/// Compares bytes, apart from line ends, blanks at the end of a line, and blank lines at the end.
fn by_lines(mut expected: Lines, mut actual: Lines) -> io::Result<Option<String>> {
    while expected.current == actual.current {
        let has_expected = expected.advance()?;
        let has_actual = actual.advance()?;
        if !has_expected && !has_actual {
            return Ok(None);
        }
    }
    let byte = expected.current.iter().zip(&actual.current).take_while(|(a, b)| a == b).count();
    explain(Tokens::at(expected, byte), Tokens::at(actual, byte)).map(Some)
}

/// Compares tokens, whatever stands between them.
fn by_tokens(
    mut expected: Tokens,
    mut actual: Tokens,
    tolerance: f64,
) -> io::Result<Option<String>> {
    while expected.current() == actual.current()
        || is_within(&expected.text(), &actual.text(), tolerance)
    {
        let has_expected = expected.advance()?;
        let has_actual = actual.advance()?;
        if !has_expected && !has_actual {
            return Ok(None);
        }
    }
    explain(expected, actual).map(Some)
}

fn explain(expected: Tokens, actual: Tokens) -> io::Result<String> {
    let is_near =
        expected.current() != actual.current() && is_near_miss(&expected.text(), &actual.text());
    let hint = if is_near { TOLERANCE_HINT } else { "" };
    Ok(format!("{}\n{}{hint}", expected.excerpt("expected")?, actual.excerpt("actual")?))
}

/// The start of a line before which the files are the same. This skips most of a long answer.
fn equal_start(first: &Path, second: &Path) -> io::Result<u64> {
    let (first, second) = (File::open(first)?, File::open(second)?);
    let mut offset = 0;
    let mut line_start = 0;
    loop {
        let chunk = read_chunk(&first)?;
        if chunk.is_empty() || chunk != read_chunk(&second)? {
            return Ok(line_start);
        }
        // `contains` is fast even in this unoptimised build, and one line may fill many chunks.
        if chunk.contains(&b'\n') {
            let partial_line = chunk.iter().rev().take_while(|&&byte| byte != b'\n').count();
            line_start = offset + (chunk.len() - partial_line) as u64;
        }
        offset += chunk.len() as u64;
    }
}

fn read_chunk(file: &File) -> io::Result<Vec<u8>> {
    let mut chunk = Vec::new();
    file.take(CHUNK_BYTES).read_to_end(&mut chunk)?;
    Ok(chunk)
}
