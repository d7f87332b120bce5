//! Compares two files of text, and holds one line of each at a time.

use super::lines::Lines;
use super::numbers::is_within;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

const CHUNK_BYTES: u64 = 64 << 10;

/// Compares bytes, apart from line ends, blanks at the end of a line, and blank lines at the end.
pub fn text(expected: &Path, actual: &Path, tolerance: Option<f64>) -> io::Result<Option<String>> {
    let start = equal_start(expected, actual)?;
    let mut expected = Lines::open(expected, start)?;
    let mut actual = Lines::open(actual, start)?;
    loop {
        let has_expected = expected.advance()?;
        let has_actual = actual.advance()?;
        if !has_expected && !has_actual {
            return Ok(None);
        }
        let is_close = |tolerance| are_close(&expected.current, &actual.current, tolerance);
        if expected.current != actual.current && !tolerance.is_some_and(is_close) {
            break;
        }
    }
    let byte = expected.current.iter().zip(&actual.current).take_while(|(a, b)| a == b).count();
    Ok(Some(format!(
        "{}\n{}",
        expected.excerpt("expected", byte)?,
        actual.excerpt("actual", byte)?
    )))
}

/// Whether two lines have the same tokens, but for numbers that are within the tolerance.
fn are_close(expected: &[u8], actual: &[u8], tolerance: f64) -> bool {
    let (expected, actual) = (String::from_utf8_lossy(expected), String::from_utf8_lossy(actual));
    let (expected, actual) = (expected.split_ascii_whitespace(), actual.split_ascii_whitespace());
    expected.clone().count() == actual.clone().count()
        && expected.zip(actual).all(|(a, b)| a == b || is_within(a, b, tolerance))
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
