//! The table of examples on a Programmers page, as a person copies it: with a tab between cells.

use super::draft::{Draft, Sample};
use super::signature::{Parameter, Signature, Type};
use crate::error::{Error, Result};
use crate::json::Value;
use crate::runner::decode;
use crate::terminal::{excerpt, note};
use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, IsTerminal, Read};

const HEADING: &str = "입출력 예";
const RESULT_NAMES: [&str; 3] = ["result", "return", "answer"];
const MAX_PAGE_BYTES: usize = 16 << 20;

/// `-` is standard input.
pub fn read(file: &OsStr) -> Result<Draft> {
    let bytes = read_bytes(file).map_err(|cause| {
        Error::WrongCall(format!("cannot read {}: {cause}", file.to_string_lossy()))
    })?;
    if bytes.len() > MAX_PAGE_BYTES {
        return Err(format!("the page has over {} MiB", MAX_PAGE_BYTES >> 20).into());
    }
    match String::from_utf8(decode(bytes)) {
        Ok(page) => parse(&page),
        Err(_) => Err(Error::Failed("the page is not UTF-8; save it as that".into())),
    }
}

fn read_bytes(file: &OsStr) -> io::Result<Vec<u8>> {
    if file == "-" && io::stdin().is_terminal() {
        let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
        note(format_args!("Paste the page, and then press {end} on a line of its own."));
    }
    let source: Box<dyn Read> =
        if file == "-" { Box::new(io::stdin()) } else { Box::new(File::open(file)?) };
    let mut bytes = Vec::new();
    source.take(MAX_PAGE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn parse(page: &str) -> Result<Draft> {
    let lines: Vec<&str> = page.split(['\n', '\r']).map(trim).filter(|it| !it.is_empty()).collect();
    let Some((header, below)) = from_header_on(&lines).split_first() else {
        return Err(Error::Failed(format!(
            "no table of examples: it starts with a row of names that ends in result, return or \
             answer, with a tab between cells, under {HEADING:?}"
        )));
    };
    let mut table = Table::new(header);
    for (index, row) in below.iter().take_while(|line| is_row(line)).enumerate() {
        table.add(row).map_err(|cause| {
            format!("row {} of the examples {cause}\n{}", index + 1, excerpt("the row", row))
        })?;
    }
    if table.samples.is_empty() {
        return Err(Error::Failed("row 1 of the examples is missing".into()));
    }
    let signature = Signature { parameters: table.parameters, result: table.result };
    Ok(Draft { samples: table.samples, ..Draft::of_function(&signature, "todo!()") })
}

/// The statement may have other tables before the heading.
fn from_header_on<'a>(lines: &'a [&'a str]) -> &'a [&'a str] {
    let is_heading = |line: &&str| line.split_whitespace().eq(HEADING.split(' '));
    let below = &lines[lines.iter().position(is_heading).unwrap_or(0)..];
    &below[below.iter().position(|line| is_header(line)).unwrap_or(below.len())..]
}

fn is_header(line: &str) -> bool {
    let Some((_, last)) = line.rsplit_once('\t') else { return false };
    RESULT_NAMES.iter().any(|name| trim(last).eq_ignore_ascii_case(name))
}

/// A row that is cut off in its first cell has no tab, but starts like a value.
fn is_row(line: &str) -> bool {
    line.contains('\t') || line.starts_with(['[', '"']) || parse_cell(line).is_some()
}

/// A browser copies invisible spaces too.
fn trim(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || c.is_control() || c == '\u{200b}')
}

struct Table {
    parameters: Vec<Parameter>,
    result: Type,
    samples: Vec<Sample>,
}

impl Table {
    fn new(header: &str) -> Self {
        let parameter = |name| Parameter { name: trim(name).into(), kind: Type::Unknown };
        let mut parameters: Vec<Parameter> = header.split('\t').map(parameter).collect();
        parameters.pop();
        Table { parameters, result: Type::Unknown, samples: Vec::new() }
    }

    /// The error ends a sentence about the row.
    fn add(&mut self, row: &str) -> Result<()> {
        let cells: Vec<&str> = row.split('\t').map(trim).collect();
        let (found, needed) = (cells.len(), self.parameters.len() + 1);
        if found < needed {
            return Err(format!("is cut off: it has {found} of {needed} cells").into());
        }
        if found > needed {
            return Err(format!("has {found} cells, but the first row names {needed}").into());
        }
        let mut input = String::new();
        for (cell, Parameter { name, kind }) in cells.iter().zip(&mut self.parameters) {
            input += &read_cell(cell, name, kind)?;
        }
        let output = read_cell(cells[needed - 1], "result", &mut self.result)?;
        self.samples.push(Sample { input, output });
        Ok(())
    }
}

/// Returns the cell as a line of a case, and widens its column's type to hold it.
fn read_cell(cell: &str, column: &str, kind: &mut Type) -> Result<String> {
    let Some(value) = parse_cell(cell) else {
        let cause = "it is cut off, or a string lacks its double quotes";
        return Err(format!("has no JSON under {column:?}: {cause}").into());
    };
    let Some(widened) = kind.clone().widened(&value) else {
        return Err(Error::Failed(format!(
            "does not fit one type under {column:?}: i64, f64, bool, String or a list of one type"
        )));
    };
    *kind = widened;
    Ok(format!("{value}\n"))
}

fn parse_cell(cell: &str) -> Option<Value> {
    if has_thousands_commas(cell) {
        return Value::parse(&cell.replace(',', ""));
    }
    Value::parse(cell)
}

/// As in `124,000`.
fn has_thousands_commas(cell: &str) -> bool {
    let Some((first, others)) = cell.split_once(',') else { return false };
    let is_group = |group: &str| group.len() == 3 && group.bytes().all(|it| it.is_ascii_digit());
    matches!(first.parse::<i32>(), Ok(-999..=999)) && others.split(',').all(is_group)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cases(page: &str) -> Vec<String> {
        let samples = parse(page).unwrap().samples;
        samples.iter().map(|sample| format!("{}=> {}", sample.input, sample.output)).collect()
    }

    #[test]
    fn takes_only_the_table_under_the_heading() {
        let page = "a\tresult\n1\t1\n입출력\u{a0}예\r\n\r\nnames\t k\tReturn \r\n\
            [\"무지\", \"a\"]\t124,000\t[1, 0]\r\n\r\n[]\t-5\u{200b}\t[]\t\n입출력 예 설명\n1\t2\t3";
        assert_eq!(cases(page), ["[\"무지\",\"a\"]\n124000\n=> [1,0]\n", "[]\n-5\n=> []\n"]);
        assert_eq!(cases("n\tanswer\n1\ttrue\n1번 예시"), ["1\n=> true\n"]);
    }

    #[test]
    fn a_bad_row_is_named() {
        for (row, cause) in [
            ("[1, 2", "is cut off: it has 1 of 3"),
            ("[1]\t2", "is cut off: it has 2 of 3"),
            ("[1]\t2\t\"ab", "has no JSON under \"result\""),
            ("[1]\t2\t\"a\"\t4", "has 4 cells"),
            ("[1]\t12,34\t\"a\"", "has no JSON under \"b\""),
            ("[1]\t2\tword", "has no JSON under \"result\": it is cut off, or a string lacks"),
            ("[\"1\"]\t2\t\"a\"", "does not fit one type under \"a\""),
        ] {
            let error = parse(&format!("a\tb\tresult\n[1]\t2\t\"a\"\n{row}")).err().unwrap();
            assert!(
                error.to_string().contains(&format!("row 2 of the examples {cause}")),
                "{error}"
            );
        }
        for page in ["", "a b result\n1 2 3", "a\tresult\n설명"] {
            assert!(parse(page).is_err());
        }
    }
}
