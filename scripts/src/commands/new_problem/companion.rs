//! A problem as Competitive Companion describes it.

use super::draft::{whole_limit, Draft, Sample};
use super::site::address;
use super::words::as_number;
use crate::json::Value;
use crate::runner::Site;

/// `None` if the post does not describe a problem.
pub fn draft(post: &Value) -> Option<Draft> {
    let (Value::String(title), Value::List(tests)) = (&post["name"], &post["tests"]) else {
        return None;
    };
    let mut draft = Draft {
        title: title.trim().into(),
        stated_time_ms: limit(&post["timeLimit"]),
        stated_memory_mb: limit(&post["memoryLimit"]),
        samples: tests.iter().map(sample).collect::<Option<_>>()?,
        warnings: warnings(post),
        ..Draft::default()
    };
    if post["interactive"] == Value::Bool(true) {
        draft.set_interactive();
    }
    let url = post["url"].text();
    if let Some(number) = baekjoon_number(url) {
        draft.set_number(number);
    } else {
        draft.site = site(post["group"].text());
        draft.url = url.into();
    }
    Some(draft)
}

fn limit(value: &Value) -> Option<u32> {
    whole_limit(value.text().parse().ok()?)
}

fn sample(test: &Value) -> Option<Sample> {
    let (Value::String(input), Value::String(output)) = (&test["input"], &test["output"]) else {
        return None;
    };
    Some(Sample { input: input.clone(), output: output.clone() })
}

/// Competitive Companion's `group` is the judge's name, and then maybe ` - ` and a contest.
fn site(group: &str) -> Site {
    Site::named(group.split(" - ").next().unwrap_or(group))
}

fn baekjoon_number(url: &str) -> Option<u32> {
    let path = address(url).strip_prefix("acmicpc.net/problem/")?;
    as_number(path.split(['/', '?', '#']).next()?)
}

fn warnings(post: &Value) -> Vec<String> {
    let mut warnings = Vec::new();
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
        assert_eq!(baekjoon_number("https://acmicpc.net/problem/1008"), Some(1008));
        assert_eq!(baekjoon_number("https://www.acmicpc.net/contest/problem/1/2"), None);
        assert_eq!(baekjoon_number("https://example.com/acmicpc.net/problem/1008"), None);
    }
}
