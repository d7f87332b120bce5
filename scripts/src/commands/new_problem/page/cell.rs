//! The cells of a Programmers table, and their values.

use super::text::{has_text, is_blank, trim};
use crate::json::Value;

const LIST_MARKS: [char; 3] = ['[', ',', ']'];

pub fn has_tab(line: &str) -> bool {
    trim(line).contains('\t')
}

pub fn cells(line: &str) -> Vec<&str> {
    line.trim_start_matches(is_blank).split('\t').map(trim).collect()
}

/// A header has no cell that is JSON, so a row of values is never taken for one.
pub fn is_header(line: &str) -> bool {
    has_tab(line) && cells(line).iter().all(|cell| as_json(cell).is_none())
}

pub fn as_json(cell: &str) -> Option<Value> {
    if has_thousands_commas(cell) {
        return Value::parse(&cell.replace(',', ""));
    }
    Value::parse(cell)
}

/// Whether the cell is a number such as `124,000`.
fn has_thousands_commas(cell: &str) -> bool {
    let Some((first, others)) = cell.split_once(',') else { return false };
    let is_group = |group: &str| group.len() == 3 && group.bytes().all(|it| it.is_ascii_digit());
    matches!(first.parse::<i32>(), Ok(-999..=999)) && others.split(',').all(is_group)
}

/// Whether the column has strings without quotes, alone or in lists. A value that is cut off must
/// not count as one.
pub fn are_bare_strings(column: &[&str]) -> bool {
    let items: Vec<&str> = column.iter().flat_map(|cell| items(cell)).collect();
    let is_marked = |item: &&str| item.is_empty() || item.starts_with(['{', '"', '\'', '“']);
    !items.iter().any(is_marked) && !items.iter().all(|item| may_be_number_or_bool(item))
}

/// The items of a list, at any depth. A cell that is no list is one item.
fn items(cell: &str) -> Vec<&str> {
    if !cell.starts_with('[') {
        return vec![cell];
    }
    cell.split(LIST_MARKS).filter(|item| has_text(item)).map(trim).collect()
}

/// Whether the item is a number or a boolean, whole or cut off, or the `...` of a shortened list.
fn may_be_number_or_bool(item: &str) -> bool {
    let starts_number =
        ["", "0", "00", "000"].iter().any(|rest| as_json(&format!("{item}{rest}")).is_some());
    starts_number || ["true", "false", "...", "…"].iter().any(|word| word.starts_with(item))
}

/// The value that the cell would have with quotes around each item.
pub fn as_bare_strings(cell: &str) -> Option<Value> {
    if !cell.starts_with('[') {
        return Some(Value::String(cell.into()));
    }
    let mut json = String::new();
    for piece in cell.split_inclusive(LIST_MARKS) {
        let (item, mark) = piece.split_at(piece.trim_end_matches(LIST_MARKS).len());
        if has_text(item) {
            json += &Value::String(trim(item).into()).to_string();
        }
        json += mark;
    }
    Value::parse(&json)
}
