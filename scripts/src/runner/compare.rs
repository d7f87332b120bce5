//! Whether an output is the expected one, and if not, how it differs.

use crate::json::Value;
use crate::terminal::{excerpt, EXCERPT_LINES};
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom};
use std::path::Path;

const CHUNK_BYTES: u64 = 64 << 10;
/// Of two long lines, so many equal bytes are shown before the first that differs.
const CONTEXT_BYTES: usize = 60;
/// From here on, a float cannot tell every integer from the next.
const FIRST_INEXACT: f64 = (1u64 << 53) as f64;

/// Compares bytes, apart from line ends, blanks at the end of a line, and blank lines at the end.
/// It holds one line at a time.
pub fn text(expected: &Path, actual: &Path, tolerance: Option<f64>) -> io::Result<Option<String>> {
    let start = equal_start(expected, actual)?;
    let (mut ours, mut theirs) = (Lines::from(expected, start)?, Lines::from(actual, start)?);
    let mut agreed = 0;
    let [expected_line, actual_line] = loop {
        let lines = match (ours.next()?, theirs.next()?) {
            (None, None) => return Ok(None),
            (ours, theirs) => [ours.unwrap_or(&[]), theirs.unwrap_or(&[])],
        };
        if lines[0] != lines[1] && !tolerance.is_some_and(|it| are_close(lines, it)) {
            break lines.map(<[u8]>::to_vec);
        }
        agreed += 1;
    };

    agreed += BufReader::new(File::open(expected)?.take(start)).split(b'\n').count();
    let equal = expected_line.iter().zip(&actual_line).take_while(|(a, b)| a == b).count();
    let mut skipped = equal.saturating_sub(CONTEXT_BYTES);
    while skipped > 0 && matches!(expected_line[skipped], 0x80..=0xbf) {
        skipped -= 1;
    }
    let from = match (agreed, skipped) {
        (0, 0) => String::new(),
        (_, 0) => format!(" from line {}", agreed + 1),
        _ => format!(" from line {}, byte {}", agreed + 1, skipped + 1),
    };
    let show = |title: &str, first: &[u8], mut lines: Lines| -> io::Result<String> {
        let mut bytes = first[skipped..].to_vec();
        for _ in 0..EXCERPT_LINES {
            bytes.extend([b"\n", lines.next()?.unwrap_or(&[])].concat());
        }
        let shown = excerpt(&format!("{title}{from}"), String::from_utf8_lossy(&bytes).trim_end());
        Ok(match std::str::from_utf8(&bytes) {
            Ok(_) => shown,
            Err(_) => format!("{shown}\n  the {title} output is not UTF-8; is it CP949?"),
        })
    };
    Ok(Some(format!(
        "{}\n{}",
        show("expected", &expected_line, ours)?,
        show("actual", &actual_line, theirs)?
    )))
}

/// The start of a line before which the files are the same. This skips most of a long answer.
fn equal_start(first: &Path, second: &Path) -> io::Result<u64> {
    let (files, mut offset, mut line_start) = ([File::open(first)?, File::open(second)?], 0, 0);
    loop {
        let mut chunks = [Vec::new(), Vec::new()];
        for (file, chunk) in files.iter().zip(&mut chunks) {
            file.take(CHUNK_BYTES).read_to_end(chunk)?;
        }
        if chunks[0].is_empty() || chunks[0] != chunks[1] {
            return Ok(line_start);
        }
        if chunks[0].contains(&b'\n') {
            line_start =
                offset + 1 + chunks[0].iter().rposition(|&byte| byte == b'\n').unwrap_or(0) as u64;
        }
        offset += chunks[0].len() as u64;
    }
}

struct Lines {
    file: BufReader<File>,
    /// Up to a `\n`. A lone `\r` in it ends a line too.
    buffer: Vec<u8>,
    used: usize,
}

impl Lines {
    fn from(path: &Path, start: u64) -> io::Result<Self> {
        let mut file = BufReader::new(File::open(path)?);
        file.seek(SeekFrom::Start(start))?;
        Ok(Lines { file, buffer: Vec::new(), used: 0 })
    }

    fn next(&mut self) -> io::Result<Option<&[u8]>> {
        if self.used >= self.buffer.len() {
            self.buffer.clear();
            if self.file.read_until(b'\n', &mut self.buffer)? == 0 {
                return Ok(None);
            }
            self.buffer.truncate(trim_end(&self.buffer).len());
            self.used = 0;
        }
        let mut line = &self.buffer[self.used..];
        if line.contains(&b'\r') {
            line = line.split(|&byte| byte == b'\r').next().unwrap_or(line);
        }
        self.used += line.len() + 1;
        Ok(Some(if self.used > self.buffer.len() { line } else { trim_end(line) }))
    }
}

fn trim_end(line: &[u8]) -> &[u8] {
    match std::str::from_utf8(line) {
        Ok(text) => text.trim_end().as_bytes(),
        Err(_) => {
            &line
                [..line.iter().rposition(|byte| !byte.is_ascii_whitespace()).map_or(0, |at| at + 1)]
        }
    }
}

/// Whether two lines have the same tokens, but for numbers that are within the tolerance.
fn are_close(lines: [&[u8]; 2], tolerance: f64) -> bool {
    let [expected, actual] =
        lines.map(|line| line.split(u8::is_ascii_whitespace).filter(|it| !it.is_empty()));
    let number = |token| std::str::from_utf8(token).ok()?.parse().ok();
    expected.clone().count() == actual.clone().count()
        && expected.zip(actual).all(|(a, b)| a == b || is_within(number(a), number(b), tolerance))
}

/// Absolutely or relatively.
fn is_within(expected: Option<f64>, actual: Option<f64>, tolerance: f64) -> bool {
    expected.zip(actual).is_some_and(|(expected, actual)| {
        expected.is_finite() && (expected - actual).abs() <= tolerance * expected.abs().max(1.0)
    })
}

pub fn json(expected: &Value, actual: &Value, tolerance: Option<f64>) -> Option<String> {
    let (ours, theirs) = first_difference(expected, actual, tolerance)?;
    let mut shown = [("expected", expected), ("actual", actual)]
        .map(|(title, it)| excerpt(title, &it.to_string()))
        .join("\n");
    if matches!(ours, Value::String(_)) != matches!(theirs, Value::String(_)) {
        shown += "\n  one is a string and the other is not; in Rust, `Json(answer)` keeps the type";
    }
    Some(shown)
}

fn first_difference<'a>(
    expected: &'a Value,
    actual: &'a Value,
    tolerance: Option<f64>,
) -> Option<(&'a Value, &'a Value)> {
    let is_same = match (expected, actual) {
        (Value::List(ours), Value::List(theirs)) if ours.len() == theirs.len() => {
            return ours.iter().zip(theirs).find_map(|(a, b)| first_difference(a, b, tolerance))
        }
        (Value::Object(ours), Value::Object(theirs)) if ours.len() == theirs.len() => {
            return ours
                .iter()
                .find_map(|(key, value)| first_difference(value, &actual[key], tolerance))
        }
        (Value::Number(ours), Value::Number(theirs)) if ours != theirs => {
            let [a, b] = [ours, theirs].map(|text| text.parse::<f64>().ok());
            let has_integer = [ours, theirs].iter().any(|text| !text.contains(['.', 'e', 'E']));
            let is_rounded = has_integer && a.is_some_and(|it| it.abs() >= FIRST_INEXACT);
            tolerance.map_or(a == b && !is_rounded, |it| is_within(a, b, it))
        }
        _ => expected == actual,
    };
    (!is_same).then_some((expected, actual))
}
