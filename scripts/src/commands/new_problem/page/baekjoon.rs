//! A Baekjoon page: a row of limits, and each half of a sample under a heading of its own.

use super::text::{is_blank, is_hangul, quote_start, trim};
use crate::commands::new_problem::draft::{whole_limit, Draft, Sample};
use crate::commands::new_problem::words::as_number;
use crate::error::{Error, Result};

/// Without their blanks.
const HEADINGS_AFTER_SAMPLES: [&str; 5] = ["힌트", "노트", "출처", "비슷한문제", "알고리즘분류"];

#[derive(Clone, Copy, PartialEq)]
enum Side {
    Input,
    Output,
}

/// The input or the output of a sample, with the lines up to the next heading.
struct Half<'a> {
    side: Side,
    number: u32,
    lines: Vec<&'a str>,
}

pub fn is_page(lines: &[&str]) -> bool {
    lines.iter().any(|line| start_half(line).is_some() || is_limits_header(line))
}

pub fn parse(lines: &[&str]) -> Result<Draft> {
    let mut draft = Draft::default();
    let mut below_header = lines.iter().skip_while(|line| !is_limits_header(line)).skip(1);
    if let Some(row) = below_header.find(|line| !trim(line).is_empty()) {
        draft.stated_time_ms = number_before("초", row).and_then(|it| whole_limit(it * 1000.0));
        draft.stated_memory_mb = number_before("MB", row).and_then(whole_limit);
    }

    let mut halves = find_halves(lines);
    if halves.is_empty() {
        let cause =
            "this Baekjoon page has no sample: copy it down to the end of its last 예제 출력";
        return Err(Error::Failed(cause.into()));
    }
    drop_line_under_headings(&mut halves);
    for pair in halves.chunks(2) {
        let (input, output) = as_sample(pair)?;
        let answer = without_explanation(output, &mut draft);
        draft.samples.push(Sample { input: join(&input.lines), output: join(answer) });
    }
    let last_line = lines.iter().rfind(|line| !trim(line).is_empty());
    if let Some(Half { side: Side::Output, number, .. }) =
        last_line.and_then(|line| start_half(line))
    {
        draft.warnings.push(format!(
            "the page ends at the heading of sample {number}'s output, so that was saved as empty"
        ));
    }
    Ok(draft)
}

/// A heading is compared in this form, as its spacing varies.
fn without_blanks(line: &str) -> String {
    line.replace(is_blank, "")
}

fn is_limits_header(line: &str) -> bool {
    without_blanks(line).starts_with("시간제한메모리제한")
}

/// As 0.5 stands before `초` in `0.5 초 (추가 시간 없음)`.
fn number_before(unit: &str, row: &str) -> Option<f64> {
    let (before, _) = row.split_once(unit)?;
    trim(before).rsplit(char::is_whitespace).next()?.parse().ok()
}

/// If the line is a heading such as `예제 입력 1 복사`, the half that it starts.
fn start_half<'a>(line: &str) -> Option<Half<'a>> {
    let heading = without_blanks(line);
    for (title, side) in [("예제입력", Side::Input), ("예제출력", Side::Output)] {
        if let Some(rest) = heading.strip_prefix(title) {
            let number = as_number(rest.trim_end_matches("복사"))?;
            return Some(Half { side, number, lines: Vec::new() });
        }
    }
    None
}

fn find_halves<'a>(lines: &[&'a str]) -> Vec<Half<'a>> {
    let mut halves: Vec<Half> = Vec::new();
    for line in lines {
        if let Some(half) = start_half(line) {
            halves.push(half);
        } else if let Some(half) = halves.last_mut() {
            let is_heading = HEADINGS_AFTER_SAMPLES.contains(&without_blanks(line).as_str());
            if is_heading && half.side == Side::Output {
                break;
            }
            half.lines.push(line);
        }
    }
    halves
}

/// An empty line under every heading comes from the browser, and not from the samples.
fn drop_line_under_headings(halves: &mut [Half]) {
    if halves.iter().all(|half| half.lines.iter().take(1).all(|line| line.is_empty())) {
        for half in halves.iter_mut().filter(|half| !half.lines.is_empty()) {
            half.lines.remove(0);
        }
    }
}

fn as_sample<'a>(pair: &'a [Half]) -> Result<(&'a Half<'a>, &'a Half<'a>)> {
    let Half { side, number, .. } = pair[0];
    let missing = match pair {
        _ if side == Side::Output => "input",
        [input, output] if output.side == Side::Output && output.number == number => {
            return Ok((input, output));
        }
        _ => "output",
    };
    Err(format!("sample {number} has no {missing}; copy the page again, with whole samples").into())
}

/// Nothing marks where an explanation starts, but it is in Korean, and few answers are.
fn without_explanation<'a>(output: &'a Half, draft: &mut Draft) -> &'a [&'a str] {
    let Half { number, lines, .. } = output;
    let Some(korean) = lines.iter().position(|line| line.contains(is_hangul)) else { return lines };
    if lines[..korean].iter().all(|line| trim(line).is_empty()) {
        draft.warnings.push(format!(
            "the output of sample {number} is in Korean; check that no explanation was saved with it"
        ));
        return lines;
    }
    let start = quote_start(lines[korean]);
    draft.notes.push(format!("The output of sample {number} is taken to end before {start}."));
    &lines[..korean]
}

/// Without the blank lines at the end. A browser may have made a space a no-break one.
fn join(lines: &[&str]) -> String {
    let length = lines.iter().rposition(|line| !trim(line).is_empty()).map_or(0, |last| last + 1);
    lines[..length].iter().map(|line| line.replace('\u{a0}', " ") + "\n").collect()
}

#[cfg(test)]
mod tests {
    use super::super::parse;

    /// Each sample, as its input, `=>` and its output.
    fn samples(page: &str) -> Vec<String> {
        let samples = parse(page).unwrap().samples;
        samples.iter().map(|sample| format!("{}=>{}", sample.input, sample.output)).collect()
    }

    #[test]
    fn a_whole_page_gives_its_limits_and_samples_without_explanations() {
        let page =
            "출처\n시간 제한\t메모리 제한\t제출\n0.15 초 (추가 시간 없음)\t1024 MB\t7\n문제\n\
            5 초 뒤\n예제 입력 1 \n5 3\n예제 출력 1 \n2\n\n5 - 3 이다.\n9\n\n\
            예제\u{a0}입력 2복사\n노트\n예제 출력 2\n-3\n힌트\n7\n예제 입력 1\n";
        for line_end in ["\n", "\r\n", "\r"] {
            assert_eq!(samples(&page.replace('\n', line_end)), ["5 3\n=>2\n", "노트\n=>-3\n"]);
        }
        let draft = parse(page).unwrap();
        assert_eq!((draft.stated_time_ms, draft.stated_memory_mb), (Some(150), Some(1024)));
        assert_eq!(draft.notes, ["The output of sample 1 is taken to end before \"5 - 3 이다.\"."]);
        assert!(draft.warnings.is_empty());
    }

    #[test]
    fn spaces_and_inner_blank_lines_are_kept_and_a_half_may_be_empty() {
        let page = "예제 입력 1  복사\n\n2\n\n a\u{a0}b \n예제 출력 1  복사\n  *\n\n* *\n\n\
            예제 입력 2\n예제 출력 2\n예제 입력 3\n1\n예제 출력 3\n*";
        assert_eq!(samples(page), ["\n2\n\n a b \n=>  *\n\n* *\n", "=>", "1\n=>*\n"]);
        assert_eq!(parse(page).unwrap().stated_time_ms, None);
        assert_eq!(samples("예제 입력 1\n\n1\n\n예제 출력 1\n\n 2\n\n"), ["1\n=> 2\n"]);
    }

    #[test]
    fn a_doubtful_output_is_kept_with_a_warning() {
        for (rest, output, warning) in [
            ("홀수\n1\n알고리즘 분류\n수학", "홀수\n1\n", "sample 4 is in Korean"),
            ("", "", "heading of sample 4's output"),
        ] {
            let draft = parse(&format!("예제 입력 4\n3\n예제 출력 4\n{rest}")).unwrap();
            assert_eq!(draft.samples[0].output, output);
            assert!(draft.warnings[0].contains(warning), "{:?}", draft.warnings);
        }
    }

    #[test]
    fn half_a_sample_is_named() {
        for (page, cause) in [
            ("예제 입력 1\n3\n예제 출력 1\n9\n예제 입력 2\n4", "sample 2 has no output"),
            ("예제 입력 1\n3\n예제 입력 2\n4\n예제 출력 2\n5", "sample 1 has no output"),
            ("예제 입력 1\n3\n예제 출력 2\n5", "sample 1 has no output"),
            ("3\n예제 출력 1\n9\n예제 입력 2\n4\n예제 출력 2\n5", "sample 1 has no input"),
            ("시간 제한\t메모리 제한\n1 초\t128 MB\n문제", "has no sample"),
        ] {
            let error = parse(page).err().unwrap().to_string();
            assert!(error.contains(cause), "{error}");
        }
    }
}
