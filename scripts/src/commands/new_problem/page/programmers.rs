//! A Programmers page: its examples are a table, with a tab between cells. The first line of the
//! table names the columns, and each further one is a sample.

use super::cell::{are_bare_strings, as_bare_strings, as_json, cells, has_tab, is_header};
use super::table_end::count_rows;
use super::text::{has_text, is_hangul, quote_start, trim};
use crate::commands::new_problem::draft::{Draft, Sample};
use crate::commands::new_problem::signature::{Parameter, Signature, Type};
use crate::error::{Error, Result};
use crate::json::Value;
use crate::runner::Site;
use crate::terminal::excerpt;

/// Spelled as `as_heading` gives them.
const HEADINGS: [&str; 4] = ["입출력예", "입출력예제", "입출력예시", "예제입출력"];
const RESULT_NAMES: [&str; 3] = ["result", "return", "answer"];
const LABEL_NAMES: [&str; 4] = ["no", "no.", "예제", "번호"];
const REMARK_NAMES: [&str; 2] = ["설명", "비고"];

const NO_TABLE: &str = "no table of examples, and no sample: a Programmers page has a table under \
    \"입출력 예\", with a tab between cells, and a Baekjoon page has \"예제 입력 1\"";
const UPRIGHT: &str =
    "these examples are upright tables, one for each example, and cannot be read as rows";
const READS_STDIN: &str =
    "this problem reads standard input, which solution.js cannot do, so it cannot be submitted from Rust";

pub fn parse(lines: &[&str]) -> Result<Draft> {
    let lines: Vec<&str> = lines.iter().copied().filter(|line| has_text(line)).collect();
    let from_header = from_header_on(&lines)?;
    let (header, below) = (from_header[0], &from_header[1..]);
    let below = below.split(|line| is_explanation_heading(line)).next().unwrap_or(below);
    let (rows, after) = below.split_at(count_rows(below));

    let mut draft = Draft { site: Site::Programmers, ..Draft::default() };
    if let Some(line) = after.first() {
        draft.notes.push(format!("The examples are taken to end before {}.", quote_start(line)));
    }
    Table::new(header, rows)?.read_into(&mut draft)?;
    Ok(draft)
}

/// `None` if nothing shows that the page is from Programmers. A problem that reads standard input
/// has no function to submit, so it gets the site "practice".
pub fn site(lines: &[&str]) -> Option<Site> {
    let shows_examples =
        |line: &&str| is_examples_heading(line) || has_tab(line) || trim(line).starts_with("입력:");
    if lines.iter().any(|line| is_stdin_heading(line)) {
        Some(Site::named("practice"))
    } else if lines.iter().any(shows_examples) {
        Some(Site::Programmers)
    } else {
        None
    }
}

/// The lines from the examples' header on. The statement may have other tables before the examples,
/// and a copy may have nothing but their table.
fn from_header_on<'a>(lines: &'a [&'a str]) -> Result<&'a [&'a str]> {
    let start = match lines.iter().position(|line| is_examples_heading(line)) {
        Some(heading) => {
            let is_stop = |line: &str| {
                has_tab(line) || is_explanation_heading(line) || is_stdin_heading(line)
            };
            (heading..lines.len()).find(|&at| is_stop(lines[at])).unwrap_or(lines.len())
        }
        None => lines.iter().position(|line| names_result(line)).unwrap_or(0),
    };
    let from_header = &lines[start..];
    let cause = match from_header.first() {
        Some(line) if as_heading(line) == "매개변수값" => UPRIGHT,
        Some(line) if is_header(line) => return Ok(from_header),
        _ if lines.iter().any(|line| is_stdin_heading(line)) => READS_STDIN,
        _ => NO_TABLE,
    };
    Err(Error::Failed(cause.into()))
}

/// The line without its blanks, brackets and bullets, which vary from page to page.
fn as_heading(line: &str) -> String {
    line.chars().filter(|&letter| letter.is_alphanumeric() || letter == '#').collect()
}

fn is_examples_heading(line: &str) -> bool {
    HEADINGS.contains(&as_heading(line).as_str())
}

/// Whether the line is a heading such as `입출력 예 설명`.
fn is_explanation_heading(line: &str) -> bool {
    let heading = as_heading(line);
    heading.starts_with("입출력") && heading.ends_with("설명")
}

fn is_stdin_heading(line: &str) -> bool {
    as_heading(line) == "입력#1"
}

fn names_result(line: &str) -> bool {
    let names = cells(trim(line));
    is_header(line) && is_one_of(&RESULT_NAMES, names[result_column(&names)])
}

fn result_column(names: &[&str]) -> usize {
    names.iter().rposition(|name| !is_one_of(&REMARK_NAMES, name)).unwrap_or(0)
}

fn is_one_of(names: &[&str], name: &str) -> bool {
    names.iter().any(|known| known.eq_ignore_ascii_case(name))
}

struct Table<'a> {
    names: Vec<&'a str>,
    /// Each row has a cell for every name.
    rows: &'a [&'a str],
}

struct Column {
    kind: Type,
    /// One value for each row.
    values: Vec<Value>,
}

impl<'a> Table<'a> {
    fn new(header: &'a str, rows: &'a [&'a str]) -> Result<Self> {
        let table = Table { names: cells(trim(header)), rows };
        if !rows.first().is_some_and(|row| has_tab(row)) {
            let line = rows.first().unwrap_or(&"");
            return Err(bad_row(0, line, "is missing, or has no tab between its cells"));
        }
        let needed = table.names.len();
        for (index, row) in rows.iter().enumerate() {
            if !has_tab(row) {
                return Err(bad_row(index, row, "is cut off, or has no tab between its cells"));
            }
            let found = cells(trim(row)).len();
            // The last cell may be an empty remark, which `trim` hides.
            if cells(row).len() < needed {
                let cause = format!("is cut off: it has {found} of {needed} cells, between tabs");
                return Err(bad_row(index, row, &cause));
            }
            if found > needed {
                let cause = format!("has {found} cells, but the table names {needed}");
                return Err(bad_row(index, row, &cause));
            }
        }
        Ok(table)
    }

    fn read_into(&self, draft: &mut Draft) -> Result<()> {
        let last = result_column(&self.names);
        let first = if last > 1 && self.has_labels() { 1 } else { 0 };
        let mut parameters = Vec::new();
        let mut inputs = vec![String::new(); self.rows.len()];
        for at in first..last {
            let Column { kind, values } = self.read_column(at, draft)?;
            parameters.push(Parameter { name: parameter_name(self.names[at]).into(), kind });
            for (input, value) in inputs.iter_mut().zip(values) {
                *input += &format!("{value}\n");
            }
        }
        if parameters.is_empty() {
            return Err(Error::Failed(NO_TABLE.into()));
        }
        let result = self.read_column(last, draft)?;
        for (input, value) in inputs.into_iter().zip(result.values) {
            draft.samples.push(Sample { input, output: format!("{value}\n") });
        }
        draft.signature = Some(Signature { parameters, result: result.kind });
        Ok(())
    }

    fn column(&self, at: usize) -> Vec<&'a str> {
        self.rows.iter().map(|row| cells(row)[at]).collect()
    }

    /// Whether the first column only numbers the rows, as `no` may also be a parameter.
    fn has_labels(&self) -> bool {
        let is_label =
            |(cell, row): (&&str, usize)| as_json(cell).is_none() || *cell == row.to_string();
        is_one_of(&LABEL_NAMES, self.names[0]) && self.column(0).iter().zip(1..).all(is_label)
    }

    fn read_column(&self, at: usize, draft: &mut Draft) -> Result<Column> {
        let (name, cells) = (self.names[at], self.column(at));
        let is_bare = are_bare_strings(&cells);
        if is_bare {
            draft.notes.push(format!("The column {name:?} has no quotes, and is read as strings."));
        }
        let mut column = Column { kind: Type::Unknown, values: Vec::new() };
        for (index, cell) in cells.iter().enumerate() {
            let refusal = |cause: String| bad_row(index, self.rows[index], &cause);
            let value = if is_bare { as_bare_strings(cell) } else { as_json(cell) };
            let Some(value) = value else {
                let cause = "it is cut off, or a string lacks its double quotes";
                return Err(refusal(format!("has no JSON under {name:?}: {cause}")));
            };
            let Some(kind) = column.kind.widened(&value) else {
                let kinds = "i64, f64, bool, String or a list of one type";
                return Err(refusal(format!("does not fit one type under {name:?}: {kinds}")));
            };
            column.kind = kind;
            column.values.push(value);
        }
        Ok(column)
    }
}

fn bad_row(index: usize, row: &str, cause: &str) -> Error {
    format!("row {} of the examples {cause}\n{}", index + 1, excerpt("the row", trim(row))).into()
}

/// `캐시크기(cacheSize)` names `cacheSize`.
fn parameter_name(column: &str) -> &str {
    match column.trim_end_matches(')').split_once('(') {
        Some((before, inside)) if before.contains(is_hangul) => trim(inside),
        _ => column,
    }
}

#[cfg(test)]
mod tests {
    use super::super::parse;

    fn cases(page: &str) -> Vec<String> {
        let samples = parse(page).unwrap().samples;
        samples.iter().map(|sample| format!("{}=> {}", sample.input, sample.output)).collect()
    }

    fn declaration(page: &str) -> String {
        parse(page).unwrap().signature.unwrap().rust_declaration()
    }

    #[track_caller]
    fn assert_refused(page: &str, cause: &str) {
        let error = parse(page).err().expect(page).to_string();
        assert!(error.contains(cause), "{error}");
    }

    #[test]
    fn takes_only_the_table_under_the_heading() {
        let page = "a\tresult\n1\t1\n입출력\u{a0}예\r\n\r\nnames\t k\tReturn \r\n\
            [\"무지\", \"a\"]\t124,000\t[1, 0]\r\n\r\n[]\t-5\u{200b}\t[]\t\n입출력 예 설명\n1\t2\t3";
        for heading in
            ["입출력\u{a0}예", "[입출력 예]", "입출력 예제", "입출력 예시", "예제 입출력"]
        {
            assert_eq!(
                cases(&page.replace("입출력\u{a0}예", heading)),
                ["[\"무지\",\"a\"]\n124000\n=> [1,0]\n", "[]\n-5\n=> []\n"]
            );
        }
        assert_eq!(cases("문제\nx\ty\nn\tanswer\t설명\n1\ttrue\t참"), ["1\n=> true\n"]);
    }

    #[test]
    fn labels_and_remarks_are_no_arguments() {
        assert_eq!(cases("no\ts\tresult\n예1\t\"A\"\t\"a\""), ["\"A\"\n=> \"a\"\n"]);
        let page = "예제\tdarts\tanswer\t설명\n1\t2A3B\t5\t2 + 3\n2\t10\t10\t";
        assert_eq!(cases(page), ["\"2A3B\"\n=> 5\n", "\"10\"\n=> 10\n"]);
        assert_eq!(declaration("no\tk\tresult\n4\t1\t2"), "fn solution(no: i64, k: i64) -> i64");
    }

    #[test]
    fn a_korean_name_gives_way_to_the_one_in_its_parentheses() {
        let draft = parse("캐시크기(cacheSize)\t도시 (cities)\t실행시간\n2\t[\"a\"]\t10").unwrap();
        assert_eq!(draft.signature.unwrap().javascript_names(), ["cacheSize", "cities"]);
    }

    #[test]
    fn one_string_without_quotes_makes_its_whole_column_strings() {
        let page = "s\tt\tresult\nabba\t007\t1\n12\tt\t0\nE=M*C^2\t1,000\t0";
        assert_eq!(declaration(page), "fn solution(s: String, t: String) -> i64");
        assert_eq!(cases(page)[1..], ["\"12\"\n\"t\"\n=> 0\n", "\"E=M*C^2\"\n\"1,000\"\n=> 0\n"]);
    }

    #[test]
    fn strings_without_quotes_may_stand_in_lists_of_any_depth() {
        let page = "a\tb\tresult\n[cat, red fox]\t[[a, 1], []]\t[1]\n[12]\t[[무지]]\t[]";
        let types = "fn solution(a: Vec<String>, b: Vec<Vec<String>>) -> Vec<i64>";
        assert_eq!(declaration(page), types);
        let first = "[\"cat\",\"red fox\"]\n[[\"a\",\"1\"],[]]\n=> [1]\n";
        assert_eq!(cases(page), [first, "[\"12\"]\n[[\"무지\"]]\n=> []\n"]);
    }

    #[test]
    fn a_no_break_space_in_a_string_is_a_space() {
        assert_eq!(cases("s\tresult\n\"a\u{a0} b\"\tA\u{a0}B"), ["\"a  b\"\n=> \"A B\"\n"]);
    }

    #[test]
    fn a_bad_row_is_named() {
        for (row, cause) in [
            ("[1, 2", "is cut off, or has no tab"),
            ("[\"무", "is cut off, or has no tab"),
            ("[1] 2 \"가 나\"", "is cut off, or has no tab"),
            ("[1]\t2", "is cut off: it has 2 of 3"),
            ("[1]\t2\t", "has no JSON under \"result\""),
            ("[1]\t2\t\"ab", "has no JSON under \"result\""),
            ("[1]\t2\t\"a\"\t4", "has 4 cells"),
            ("[1]\t12,34\t\"a\"", "has no JSON under \"b\""),
            ("[1]\t2\tword", "has no JSON under \"result\": it is cut off, or a string lacks"),
            ("[\"1\"]\t2\t\"a\"", "does not fit one type under \"a\""),
        ] {
            let page = format!("a\tb\tresult\n[1]\t2\t\"a\"\n{row}");
            assert_refused(&page, &format!("row 2 of the examples {cause}"));
        }
    }

    #[test]
    fn a_value_that_is_cut_off_never_becomes_a_string() {
        let lists = ["[1, 2", "[1, 2, ...]", "[cat, red", "[[a], [b]", "[a, ]", "[a, \"b\"]"];
        for cell in lists.into_iter().chain(["\"ab", "fal", "-", "1.", "124,0"]) {
            assert_refused(&format!("n\tresult\n1\t{cell}"), "row 1 of the examples has no JSON");
        }
    }

    #[test]
    fn a_row_with_spaces_for_its_tabs_is_not_dropped() {
        for page in [
            "n\tresult\n1\t2\n3 6\n5\t10",
            "n\tresult\n1\t2\n-3 6\n입출력 예 설명",
            "s\tresult\nabba\t1\ncd cd 0",
            "no\ts\tresult\n예1\t\"A\"\t1\n예2 \"B\" 2",
            "s\tresult\n가\t1\n나 2\n다\t3",
        ] {
            assert_refused(page, "row 2 of the examples is cut off, or has no tab");
        }
    }

    #[test]
    fn the_line_after_a_whole_table_is_no_row() {
        let lines =
            "[입출력 예 설명]|[그림 1] 두 배|\"1\"은 작다.|1번 예시|예를 들어|#1|[Figure 1]|\
            solution.js|표 1\n단계\t값\n1\t2";
        for table in ["n\tresult\n1\t2", "a\tresult\n[1]\t2", "no\ts\tresult\n예1\t\"1\"\t2"] {
            for line in lines.split('|') {
                assert_eq!(cases(&format!("{table}\n{line}")), cases(table), "{line}");
            }
        }
        assert_eq!(cases("n\tresult\n1\t2\n\n단계\t값\n3\t4"), ["1\n=> 2\n"]);
        let notes = parse("n\tresult\n1\t2\n[그림 1]").unwrap().notes;
        assert_eq!(notes, ["The examples are taken to end before \"[그림 1]\"."]);
    }

    #[test]
    fn a_page_without_rows_of_examples_is_told_why() {
        for (page, cause) in [
            ("", "no table of examples"),
            ("a b result\n1 2 3", "no table of examples"),
            ("입출력 예\n1\t2\n3\t6", "no table of examples"),
            ("입출력 예\na b\n입출력 예 설명\nx\tresult\n1\t2", "no table of examples"),
            ("a\tb\n1\t2\n입출력 예", "no table of examples"),
            ("a\tresult\n설명", "row 1 of the examples is missing"),
            ("입출력 예제\n매개변수\t값\nn\t2\n출력\t[\"#\"]", "upright tables"),
            ("입출력 예\n입력 #1\na\tb\n출력 #1\n24", "reads standard input"),
        ] {
            assert_refused(page, cause);
        }
    }
}
