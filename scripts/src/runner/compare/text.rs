//! Compares two files of text, and holds one line of each at a time.

use super::difference::{Difference, Place};
use super::lines::Lines;
use super::numbers::is_within;
use super::tokens::Tokens;
use crate::runner::Site;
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
        Some(_) => {
            let difference = by_tokens(Tokens::at(expected, 0), Tokens::at(actual, 0), tolerance)?;
            difference.map(Difference::explain_as_tokens).transpose()
        }
        None => by_lines(expected, actual, site),
    }
}

/// Compares bytes, apart from line ends, blanks at the end of a line, and blank lines at the end.
/// On Baekjoon, a line may end in only one space more or fewer, and a line end may stand for a space.
fn by_lines(mut expected: Lines, mut actual: Lines, site: &Site) -> io::Result<Option<String>> {
    let is_baekjoon = *site == Site::Baekjoon;
    let mut first_padded = None;
    let mut last_with_text = 0;
    loop {
        let mut covered = 0;
        if is_baekjoon && expected.text().len() > actual.text().len() {
            covered = pass_breaks(expected.text(), &mut actual)?;
        }
        if expected.text()[covered..] != *actual.text() {
            return explain_mismatch(expected, covered, actual).map(Some);
        }
        if !actual.text().is_empty() {
            last_with_text = actual.lines_read;
        }
        let is_padded = is_baekjoon && actual.end_spaces().abs_diff(expected.end_spaces()) > 1;
        if is_padded && first_padded.is_none() {
            first_padded = Some(Difference {
                expected: Place { byte: expected.text().len(), lines: expected.fork()? },
                actual: Place { byte: actual.text().len(), lines: actual.fork()? },
            });
        }
        let has_expected = expected.advance()?;
        let has_actual = actual.advance()?;
        if !has_expected && !has_actual {
            break;
        }
    }
    match first_padded {
        Some(padded) if padded.actual.lines.lines_read <= last_with_text => {
            padded.explain_as_padding().map(Some)
        }
        _ => Ok(None),
    }
}

/// Skips the actual lines that end where `expected` has a space, and returns how many bytes of
/// `expected` they cover. After a mismatch it goes back one line, as an excerpt must show both.
fn pass_breaks(expected: &[u8], actual: &mut Lines) -> io::Result<usize> {
    let mut covered = 0;
    let mut line_before = None;
    while !actual.text().is_empty() {
        let rest = &expected[covered..];
        if rest == actual.text() {
            return Ok(covered);
        }
        let Some([b' ', ..]) = rest.strip_prefix(&actual.line[..]) else { break };
        line_before = Some(covered);
        covered += actual.line.len() + 1;
        actual.advance()?;
    }
    let Some(start) = line_before else { return Ok(0) };
    actual.go_back(&expected[start..covered - 1]);
    Ok(start)
}

/// Explains why the actual line is not the expected line from the byte `covered` on.
fn explain_mismatch(mut expected: Lines, covered: usize, mut actual: Lines) -> io::Result<String> {
    let pairs = expected.text()[covered..].iter().zip(actual.text());
    let shared = pairs.take_while(|(a, b)| a == b).count();
    let difference = Difference {
        expected: Place { lines: expected.fork()?, byte: covered + shared },
        actual: Place { lines: actual.fork()?, byte: shared },
    };
    match by_tokens(Tokens::at(expected, covered + shared), Tokens::at(actual, shared), None)? {
        Some(_) => difference.explain_as_tokens(),
        None => difference.explain_as_blanks(),
    }
}

fn by_tokens<'a>(
    mut expected: Tokens<'a>,
    mut actual: Tokens<'a>,
    tolerance: Option<f64>,
) -> io::Result<Option<Difference<'a>>> {
    while expected.current() == actual.current()
        || tolerance.is_some_and(|it| is_within(&expected.text(), &actual.text(), it))
    {
        let has_expected = expected.advance()?;
        let has_actual = actual.advance()?;
        if !has_expected && !has_actual {
            return Ok(None);
        }
    }
    Ok(Some(Difference {
        expected: Place { byte: expected.start, lines: expected.lines },
        actual: Place { byte: actual.start, lines: actual.lines },
    }))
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
