//! Nothing marks the end of a Programmers table, so it ends at the first line that is no row.
//!
//! A broken row counts as a row, so that it gets an error and is not lost.

use super::cell::{as_json, cells, has_tab, is_header};
use super::text::{is_hangul, trim};
use std::collections::HashSet;

/// How many of the lines under the header are rows.
pub fn count_rows(lines: &[&str]) -> usize {
    let Some(first_row) = lines.first() else { return 0 };
    let is_json = cells(trim(first_row)).iter().all(|cell| as_json(cell).is_some());
    for at in 1..lines.len() {
        let (above, line, below) = (lines[at - 1], lines[at], lines.get(at + 1).unwrap_or(&""));
        let is_row = if has_tab(line) {
            // Below rows of JSON, a line of Korean words is the header of another table.
            !(is_json && is_header(line) && outside_quotes(line).contains(is_hangul))
        } else {
            looks_like(line, above) || is_whole_row(below, above)
        };
        if !is_row {
            return at;
        }
    }
    lines.len()
}

fn is_whole_row(line: &str, other_row: &str) -> bool {
    cells(line).len() == cells(other_row).len() && !is_header(line)
}

/// Whether the line starts as the row does, and has only letters that the row has too.
fn looks_like(line: &str, row: &str) -> bool {
    opening(line) == opening(row) && letters(line).is_subset(&letters(row))
}

/// The line's first character. Every start of a number or an ASCII word gives `0`.
fn opening(line: &str) -> Option<char> {
    let first = trim(line).chars().next()?;
    Some(if first.is_ascii_alphanumeric() || first == '-' { '0' } else { first })
}

/// The line's letters outside quotes. Every ASCII letter gives `a`.
fn letters(line: &str) -> HashSet<char> {
    let code = outside_quotes(line);
    let letters = code.chars().filter(|letter| letter.is_alphabetic());
    letters.map(|letter| if letter.is_ascii() { 'a' } else { letter }).collect()
}

fn outside_quotes(line: &str) -> String {
    line.replace("\\\"", "").split('"').step_by(2).collect()
}
