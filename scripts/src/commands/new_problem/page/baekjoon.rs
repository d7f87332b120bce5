//! A Baekjoon page: a row of limits, and each half of a sample under a heading of its own.

use super::text::{has_text, is_blank, is_hangul, quote_start, trim};
use crate::commands::new_problem::draft::{whole_limit, Draft, Sample};
use crate::commands::new_problem::words::as_number;
use crate::error::{Error, Result};

/// Spelled as `without_blanks` gives them.
const HEADINGS_AFTER_SAMPLES: [&str; 5] = ["힌트", "노트", "출처", "비슷한문제", "알고리즘분류"];

const SPECIAL_JUDGE: &str = "This problem has a special judge (스페셜 저지): other answers are \
    accepted too, so it may need `tolerance` or `checker` under [package.metadata.judge].";
const NO_SAMPLE: &str = "this Baekjoon page has no sample; if the problem has any, copy the page \
    down to the end of its last 예제 출력";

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
    if let Some(header) = lines.iter().position(|line| is_limits_header(line)) {
        if let Some(row) = lines[header + 1..].iter().find(|line| has_text(line)) {
            read_limits(row, &mut draft);
        }
        draft.number = problem_number(&lines[..header]);
        if let Some(title) = lines[..header].iter().rfind(|line| has_text(line)) {
            draft.title = trim(title).into();
            draft.notes.push(format!("The page's title is {}.", quote_start(title)));
        }
        let title = without_blanks(&draft.title);
        if title.contains("인터랙티브") {
            draft.set_interactive();
            return Ok(draft);
        }
        if title.contains("스페셜저지") {
            draft.notes.push(SPECIAL_JUDGE.into());
        }
    }
    read_samples(lines, &mut draft)?;
    Ok(draft)
}

/// A whole page has a menu above its title, whose first lines are such as `2294번` and `제출`.
fn problem_number(top: &[&str]) -> Option<u32> {
    let tabs: Vec<String> =
        top.iter().filter(|it| has_text(it)).map(|it| without_blanks(it)).collect();
    let mut before_submit = tabs.windows(2).filter(|pair| pair[1] == "제출");
    before_submit.find_map(|pair| as_number(pair[0].strip_suffix('번')?))
}

fn read_limits(row: &str, draft: &mut Draft) {
    draft.stated_time_ms = number_before("초", row).and_then(|it| whole_limit(it * 1000.0));
    draft.stated_memory_mb = number_before("MB", row).and_then(whole_limit);
}

fn read_samples(lines: &[&str], draft: &mut Draft) -> Result<()> {
    let mut halves = find_halves(lines);
    drop_rest_of_page(&mut halves);
    drop_line_under_headings(&mut halves);
    let Some(last) = halves.last() else { return Err(Error::Failed(NO_SAMPLE.into())) };
    for pair in halves.chunks(2) {
        let (input, output) = as_sample(pair)?;
        let answer = without_explanation(output, draft);
        draft.samples.push(Sample { input: join(&input.lines), output: join(answer) });
    }
    // An empty last output may mean a cut-off copy, or an answer that reads like a heading.
    if !last.lines.iter().any(|line| has_text(line)) {
        let number = last.number;
        draft.warnings.push(format!(
            "the output of sample {number} was saved as empty; check that against the page"
        ));
    }
    Ok(())
}

/// A heading is compared in this form, as its spacing varies.
fn without_blanks(line: &str) -> String {
    line.replace(is_blank, "")
}

fn is_limits_header(line: &str) -> bool {
    without_blanks(line).starts_with("시간제한메모리제한")
}

/// For the unit `초`, the row `0.5 초 (추가 시간 없음)` gives 0.5.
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
            half.lines.push(line);
        }
    }
    halves
}

/// A heading such as `힌트` ends the samples. If another sample follows, that line is an answer.
fn drop_rest_of_page(halves: &mut Vec<Half>) {
    let is_heading = |line: &&str| HEADINGS_AFTER_SAMPLES.contains(&without_blanks(line).as_str());
    for at in 0..halves.len() {
        let half = &halves[at];
        let is_continued = halves.get(at + 1).is_some_and(|next| next.number > half.number);
        if half.side == Side::Input || is_continued {
            continue;
        }
        if let Some(heading) = half.lines.iter().position(is_heading) {
            halves[at].lines.truncate(heading);
            halves.truncate(at + 1);
            return;
        }
    }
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

/// What a line is written in, from the most usual in an answer to the least.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Alphabet {
    Ascii,
    Other,
    Hangul,
}

fn alphabet(line: &str) -> Alphabet {
    if line.contains(is_hangul) {
        Alphabet::Hangul
    } else if without_blanks(line).is_ascii() {
        Alphabet::Ascii
    } else {
        Alphabet::Other
    }
}

/// The page does not mark where an explanation starts. So the output ends at the first line whose
/// alphabet is less usual than the first line's.
fn without_explanation<'a>(output: &'a Half, draft: &mut Draft) -> &'a [&'a str] {
    let Half { number, lines, .. } = output;
    let Some(first_line) = lines.iter().find(|line| has_text(line)) else { return lines };
    let of_answer = alphabet(first_line);
    if of_answer != Alphabet::Ascii {
        let kind = if of_answer == Alphabet::Hangul { "in Korean" } else { "not ASCII" };
        draft.warnings.push(format!(
            "the output of sample {number} is {kind}; check that no explanation was saved with it"
        ));
    }
    let Some(end) = lines.iter().position(|line| alphabet(line) > of_answer) else { return lines };
    let start = quote_start(lines[end]);
    draft.notes.push(format!("The output of sample {number} is taken to end before {start}."));
    &lines[..end]
}

/// Joins the lines, and drops the blank ones at the end.
fn join(lines: &[&str]) -> String {
    let length = lines.iter().rposition(|line| has_text(line)).map_or(0, |last| last + 1);
    lines[..length].iter().map(|line| format!("{line}\n")).collect()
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
        assert_eq!(
            draft.notes,
            [
                "The page's title is \"출처\".",
                "The output of sample 1 is taken to end before \"5 - 3 이다.\"."
            ]
        );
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
            ("┌┐\n└┘\n네모이다.", "┌┐\n└┘\n", "sample 4 is not ASCII"),
            ("", "", "sample 4 was saved as empty"),
            ("노트\n출처", "", "sample 4 was saved as empty"),
        ] {
            let draft = parse(&format!("예제 입력 4\n3\n예제 출력 4\n{rest}")).unwrap();
            assert_eq!(draft.samples[0].output, output);
            assert!(draft.warnings[0].contains(warning), "{:?}", draft.warnings);
        }
    }

    #[test]
    fn an_output_ends_at_a_character_outside_ascii_that_is_no_blank() {
        let page = "\u{feff}예제 입력 1\n3\n예제 출력 1\u{feff}\n2\n1\u{a0}2\u{200b}\n3 → 6\n9";
        assert_eq!(samples(page), ["3\n=>2\n1 2\u{200b}\n"]);
        let notes = parse(page).unwrap().notes;
        assert_eq!(notes, ["The output of sample 1 is taken to end before \"3 → 6\"."]);
    }

    #[test]
    fn a_heading_ends_the_samples_unless_a_later_one_comes_next() {
        for heading in ["힌트", "노트", "출처", "비슷한 문제", "알고리즘 분류"] {
            let page = format!(
                "예제 입력 1\n1\n예제 출력 1\n{heading}\n예제 입력 2\n2\n예제 출력 2\n연필\n\
                 {heading}\n7\n예제 입력 2\n2"
            );
            assert_eq!(samples(&page), [&format!("1\n=>{heading}\n"), "2\n=>연필\n"]);
        }
    }

    #[test]
    fn only_the_title_tells_of_a_special_judge_or_a_dialogue() {
        let with_title = |title: &str| {
            let limits = "시간 제한\t메모리 제한\n1 초\t8 MB";
            let other = "인터랙티브 스페셜 저지";
            parse(&format!("{other}\n{title}\n \n{limits}\n{other}\n예제 입력 1\n예제 출력 1\n2"))
                .unwrap()
        };
        let usual = with_title("합");
        assert!(usual.notes == ["The page's title is \"합\"."] && usual.warnings.is_empty());

        let special = with_title("합 성공스페셜 저지다국어");
        assert!(special.notes[1].contains("`tolerance` or `checker`"));
        assert_eq!(special.samples.len(), 1);

        let dialogue = with_title("합 서브태스크인터랙티브");
        assert!(dialogue.warnings[0].contains("interactive") && dialogue.samples.is_empty());
        assert_eq!(dialogue.stated_memory_mb, Some(8));
    }

    #[test]
    fn the_number_is_the_tab_before_submit() {
        let number = |top: &str| {
            let page =
                format!("{top}\n합\n시간 제한\t메모리 제한\n예제 입력 1\n7번\n제출\n예제 출력 1");
            parse(&page).unwrap().number
        };
        for tab in ["2294번", " 2294번", "2294 번\n"] {
            assert_eq!(number(&format!("1번\n{tab}\n제출\n맞힌 사람")), Some(2294));
        }
        assert_eq!(number("2294번"), None);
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
