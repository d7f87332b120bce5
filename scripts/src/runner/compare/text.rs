//! Compares two files of text, and holds one line of each at a time.

use super::lines::Lines;
use super::numbers::{is_near_miss, is_within, TOLERANCE_HINT};
use super::tokens::Tokens;
use crate::runner::Site;
use crate::terminal::excerpt;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

const CHUNK_BYTES: u64 = 64 << 10;

pub fn text(
    expected: &Path,
    actual: &Path,
    tolerance: Option<f64>,
    site: &Site,
) -> io::Result<Option<String>> {
    let start = equal_start(expected, actual)?;
    let expected = Lines::open(expected, start)?;
    let actual = Lines::open(actual, start)?;
    match tolerance {
        Some(tolerance) => by_tokens(Tokens::of(expected), Tokens::of(actual), tolerance),
        None => by_lines(expected, actual, site),
    }
}

/// Compares bytes, apart from line ends, blanks at the end of a line, and blank lines at the end.
/// Baekjoon forgives only one extra space at the end of a line.
fn by_lines(mut expected: Lines, mut actual: Lines, site: &Site) -> io::Result<Option<String>> {
    let mut first_padded = None;
    let mut last_with_text = 0;
    while expected.current == actual.current {
        if !actual.current.is_empty() {
            last_with_text = actual.lines_read;
        }
        if actual.end_spaces > expected.end_spaces + 1 && first_padded.is_none() {
            first_padded = Some((actual.lines_read, explain_padding(&expected, &actual)));
        }
        let has_expected = expected.advance()?;
        let has_actual = actual.advance()?;
        if !has_expected && !has_actual {
            return Ok(match first_padded {
                Some((line, shown)) if *site == Site::Baekjoon && line <= last_with_text => {
                    Some(format!("  line {} {shown}", actual.lines_before_start()? + line))
                }
                _ => None,
            });
        }
    }
    let byte = expected.current.iter().zip(&actual.current).take_while(|(a, b)| a == b).count();
    explain(Tokens::at(expected, byte), Tokens::at(actual, byte)).map(Some)
}

fn explain_padding(expected: &Lines, actual: &Lines) -> String {
    format!(
        "ends in {} extra spaces; Baekjoon forgives one, and else says 출력 형식이 잘못되었습니다\n{}\n{}",
        actual.end_spaces - expected.end_spaces,
        excerpt("expected", &expected.quoted_end()),
        excerpt("actual", &actual.quoted_end())
    )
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
