//! Compares two JSON values.

use super::numbers::{is_near_miss, is_within, is_written_as_float, TOLERANCE_HINT};
use crate::json::Value;
use crate::terminal::excerpt;
use std::fmt::Debug;

/// From 2^53 on, a float cannot tell every integer from the next.
const FIRST_INEXACT: f64 = (1u64 << 53) as f64;

/// The first parts of two values that differ.
struct Difference<'a> {
    /// The way to the parts, such as `[2][0]`. It is empty if they are the whole values.
    place: String,
    expected: &'a Value,
    actual: &'a Value,
}

pub fn json(expected: &Value, actual: &Value, tolerance: Option<f64>) -> Option<String> {
    let difference = first_difference(expected, actual, tolerance)?;
    let mut shown = excerpt("expected", &expected.to_string());
    shown += &format!("\n{}", excerpt("actual", &actual.to_string()));
    shown += &difference.describe();
    let (expected_part, actual_part) = (difference.expected, difference.actual);
    if matches!(expected_part, Value::String(_)) != matches!(actual_part, Value::String(_)) {
        shown += "\n  one is a string and the other is not; in Rust, `Json(answer)` keeps the type";
    }
    if matches!(actual_part, Value::String(text) if *text == expected_part.to_string()) {
        shown += "\n  if the answer should be a string, the sample needs quotes in its .out file, \
            as some pages leave them out";
    }
    if let (Value::Number(wanted), Value::Number(given)) = (expected_part, actual_part) {
        if is_near_miss(wanted, given) {
            shown += TOLERANCE_HINT;
        }
    }
    Some(shown)
}

fn first_difference<'a>(
    expected: &'a Value,
    actual: &'a Value,
    tolerance: Option<f64>,
) -> Option<Difference<'a>> {
    match (expected, actual) {
        (Value::List(wanted), Value::List(given)) if wanted.len() == given.len() => {
            let mut pairs = wanted.iter().zip(given).enumerate();
            pairs.find_map(|(index, (a, b))| Some(first_difference(a, b, tolerance)?.under(index)))
        }
        (Value::Object(wanted), Value::Object(given)) if have_same_keys(wanted, given) => {
            let mut fields = wanted.iter();
            fields.find_map(|(key, value)| {
                Some(first_difference(value, &actual[key], tolerance)?.under(key))
            })
        }
        (Value::Number(wanted), Value::Number(given)) if is_same(wanted, given, tolerance) => None,
        _ if expected == actual => None,
        _ => Some(Difference { place: String::new(), expected, actual }),
    }
}

impl Difference<'_> {
    fn under(self, index: impl Debug) -> Self {
        Difference { place: format!("[{index:?}]{}", self.place), ..self }
    }

    /// The lines that follow the excerpts of the whole values, which may end before the difference.
    fn describe(&self) -> String {
        let Difference { place, expected, actual } = self;
        let show_both = |place: &str, values: [String; 2]| {
            let expected = excerpt(&format!("expected {place}"), &values[0]);
            format!("\n{expected}\n{}", excerpt(&format!("actual {place}"), &values[1]))
        };
        match (expected, actual) {
            (Value::List(wanted), Value::List(given)) => show_both(
                &format!("length of answer{place}"),
                [wanted, given].map(|it| it.len().to_string()),
            ),
            (Value::String(wanted), Value::String(given)) => {
                let index = wanted.chars().zip(given.chars()).take_while(|(a, b)| a == b).count();
                let rest =
                    |text: &String| Value::String(text.chars().skip(index).collect()).to_string();
                show_both(&format!("answer{place}[{index}..]"), [wanted, given].map(rest))
            }
            _ if place.is_empty() => String::new(),
            _ => show_both(&format!("answer{place}"), [expected, actual].map(|it| it.to_string())),
        }
    }
}

fn have_same_keys(first: &[(String, Value)], second: &[(String, Value)]) -> bool {
    let is_in_second = |key: &String| second.iter().any(|(other, _)| other == key);
    first.len() == second.len() && first.iter().all(|(key, _)| is_in_second(key))
}

fn is_same(expected: &str, actual: &str, tolerance: Option<f64>) -> bool {
    if let Some(tolerance) = tolerance {
        return is_within(expected, actual, tolerance);
    }
    let (Ok(wanted), Ok(given)) = (expected.parse::<f64>(), actual.parse::<f64>()) else {
        return false;
    };
    let has_integer = !is_written_as_float(expected) || !is_written_as_float(actual);
    let is_rounded = has_integer && wanted.abs() >= FIRST_INEXACT;
    wanted == given && !is_rounded
}

#[cfg(test)]
mod tests {
    use super::*;

    fn differ(expected: &str, actual: &str) -> bool {
        json(&Value::parse(expected).unwrap(), &Value::parse(actual).unwrap(), None).is_some()
    }

    #[test]
    fn a_sample_is_doubted_only_if_quotes_would_make_it_right() {
        let is_doubted = |expected, actual| {
            let [expected, actual] = [expected, actual].map(|text| Value::parse(text).unwrap());
            json(&expected, &actual, None).unwrap().contains("the sample needs quotes")
        };
        assert!(is_doubted("14", r#""14""#) && is_doubted("[1]", r#"["1"]"#));
        assert!(!is_doubted("14", r#""15""#) && !is_doubted(r#""14""#, "14"));
    }

    #[test]
    fn the_first_difference_is_shown_with_its_place() {
        for (expected, actual, place, parts) in [
            ("[1, 2, 3]", "[1, 5, 6]", "answer[1]", ["2", "5"]),
            (r#"[0, {"a": [7]}]"#, r#"[0, {"a": [[]]}]"#, r#"answer[1]["a"][0]"#, ["7", "[]"]),
            ("[1, 2, 3]", "[1, 2]", "length of answer", ["3", "2"]),
            ("[[1], []]", "[[1], [2]]", "length of answer[1]", ["0", "1"]),
            (r#""뱀뱀ab""#, r#""뱀뱀c""#, "answer[2..]", [r#""ab""#, r#""c""#]),
            (r#"["a "]"#, r#"["a"]"#, "answer[0][1..]", [r#"" ""#, r#""""#]),
        ] {
            let [expected, actual] = [expected, actual].map(|text| Value::parse(text).unwrap());
            let shown = json(&expected, &actual, None).unwrap();
            let [wanted, given] = parts;
            let end =
                format!("\n  expected {place}:\n    {wanted}\n  actual {place}:\n    {given}");
            assert!(shown.ends_with(&end), "{shown}");
        }
    }

    #[test]
    fn objects_are_equal_by_their_keys_and_values() {
        assert!(!differ(r#"{"a": 1, "b": [2]}"#, r#"{"b": [2.0], "a": 1}"#));
        assert!(differ(r#"{"a": 1}"#, r#"{"a": 2}"#));
        assert!(differ(r#"{"a": 1}"#, r#"{"b": 1}"#));
        assert!(differ(r#"{"a": null}"#, r#"{"b": null}"#));
        assert!(differ(r#"{"a": 1}"#, r#"{"a": 1, "b": 1}"#));
    }
}
