//! A problem as Competitive Companion describes it.

use super::draft::{Draft, Sample, Site};
use super::names::as_number;
use crate::json::Value;

/// `None` if the post is no problem.
pub fn draft(post: &Value) -> Option<Draft> {
    let (Value::String(title), Value::List(tests)) = (&post["name"], &post["tests"]) else {
        return None;
    };
    let mut samples = tests.iter().map(sample).collect::<Option<Vec<Sample>>>()?;
    if is_interactive(post) {
        samples.clear();
    }
    let url = post["url"].text();
    let usual = Draft::example(Site::Baekjoon);
    Some(Draft {
        site: site(post["group"].text()).into(),
        number: baekjoon_number(url),
        title: title.trim().into(),
        url: url.into(),
        time_limit_ms: as_number(post["timeLimit"].text()).unwrap_or(usual.time_limit_ms),
        memory_limit_mb: as_number(post["memoryLimit"].text()).unwrap_or(usual.memory_limit_mb),
        samples,
        warnings: warnings(post),
        ..usual
    })
}

fn sample(test: &Value) -> Option<Sample> {
    let (Value::String(input), Value::String(output)) = (&test["input"], &test["output"]) else {
        return None;
    };
    Some(Sample { input: input.clone(), output: output.clone() })
}

fn is_interactive(post: &Value) -> bool {
    post["interactive"] == Value::Bool(true)
}

/// A group is the judge, and then maybe ` - ` and a contest.
fn site(group: &str) -> &str {
    match group.split(" - ").next().unwrap_or(group) {
        "Baekjoon Online Judge" => Site::Baekjoon.name(),
        judge => judge,
    }
}

fn baekjoon_number(url: &str) -> Option<u32> {
    let (_, address) = url.split_once("://")?;
    let path = address.trim_start_matches("www.").strip_prefix("acmicpc.net/problem/")?;
    as_number(path.split(['/', '?', '#']).next()?)
}

fn warnings(post: &Value) -> Vec<String> {
    let mut warnings = Vec::new();
    if is_interactive(post) {
        warnings.push(
            "the problem is interactive, so its samples are no cases and were not saved; \
             use `common::stream`, and `out.flush()` after each question"
                .into(),
        );
    }
    for (side, usual) in [("input", "stdin"), ("output", "stdout")] {
        let kind = post[side]["type"].text();
        if !kind.is_empty() && kind != usual {
            warnings.push(format!(
                "the judge wants a file for the {side}, but the solution and its cases use {usual}"
            ));
        }
    }
    if let Some(size @ 2..) = as_number(post["batch"]["size"].text()) {
        warnings.push(format!("this is only the first of the contest's {size} problems"));
    }
    warnings
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_baekjoon_problem_has_a_number() {
        assert_eq!(baekjoon_number("https://www.acmicpc.net/problem/1008?x#y"), Some(1008));
        assert_eq!(baekjoon_number("https://www.acmicpc.net/contest/problem/1/2"), None);
        assert_eq!(baekjoon_number("https://example.com/acmicpc.net/problem/1008"), None);
    }
}
