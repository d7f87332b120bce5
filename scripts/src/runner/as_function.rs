//! Runs a Programmers crate as its `solution.js` would run: it gets one argument to a line, and
//! only the value that it returns is its answer.

use super::program::{RunFiles, TimedRun};
use super::{arguments, Limits, Program};
use crate::error::{cannot, Result};
use crate::files::read;
use std::fs;
use std::path::{Path, PathBuf};

/// `common::run` prints this variable's value just before the answer.
const MARK_VARIABLE: &str = "COMMON_ANSWER_MARK";
const MARK: &str = "\x1e[answer]\x1e";

pub(super) fn run(
    solution: &Program,
    input: &Path,
    files: &RunFiles,
    limits: Limits,
    max_output: u64,
) -> Result<TimedRun> {
    let mut program = solution.clone();
    program.variables.push((MARK_VARIABLE, MARK.into()));
    let timed = program.run_on(&without_commas(input, files)?, files, limits, max_output)?;
    // A solution that does not use `common::run` prints no mark, and all of its output counts.
    if let Some((printed, answer)) = files.read_output()?.split_once(MARK) {
        fs::write(&files.printed, printed).map_err(cannot("write", &files.printed))?;
        fs::write(&files.output, answer).map_err(cannot("write", &files.output))?;
    }
    Ok(timed)
}

/// Any other input stays as it is, so that an error gives the right line.
fn without_commas(input: &Path, files: &RunFiles) -> Result<PathBuf> {
    let bytes = read(input)?;
    if has_comma_between_values(&bytes) {
        if let Some(lines) = arguments::as_lines(&bytes) {
            return files.scratch.write("arguments", lines);
        }
    }
    Ok(input.into())
}

fn has_comma_between_values(json: &[u8]) -> bool {
    let mut depth = 0;
    let mut is_in_string = false;
    let mut bytes = json.iter();
    while let Some(byte) = bytes.next() {
        match byte {
            b'\\' => {
                bytes.next();
            }
            b'"' => is_in_string = !is_in_string,
            _ if is_in_string => {}
            b'[' | b'{' => depth += 1,
            b']' | b'}' => depth -= 1,
            b',' if depth == 0 => return true,
            _ => {}
        }
    }
    false
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_comma_in_a_list_or_a_string_is_not_between_values() {
        for json in ["3, 2", "[[1], [2]], 3", r#""[\\", 1"#] {
            assert!(has_comma_between_values(json.as_bytes()), "{json}");
        }
        for json in ["3\n2", "[[1], [2]]", r#""a\", b""#, r#"["]", 1]"#] {
            assert!(!has_comma_between_values(json.as_bytes()), "{json}");
        }
    }
}
