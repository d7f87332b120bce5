//! Compares two JSON values.

use super::numbers::{is_near_miss, is_within, is_written_as_float, TOLERANCE_HINT};
use crate::json::Value;
use crate::terminal::excerpt;

/// From 2^53 on, a float cannot tell every integer from the next.
const FIRST_INEXACT: f64 = (1u64 << 53) as f64;

pub fn json(expected: &Value, actual: &Value, tolerance: Option<f64>) -> Option<String> {
    let (expected_part, actual_part) = first_difference(expected, actual, tolerance)?;
    let mut shown = excerpt("expected", &expected.to_string());
    shown += &format!("\n{}", excerpt("actual", &actual.to_string()));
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
) -> Option<(&'a Value, &'a Value)> {
    match (expected, actual) {
        (Value::List(wanted), Value::List(given)) if wanted.len() == given.len() => {
            wanted.iter().zip(given).find_map(|(a, b)| first_difference(a, b, tolerance))
        }
        (Value::Object(wanted), Value::Object(given)) if have_same_keys(wanted, given) => {
            wanted.iter().find_map(|(key, value)| first_difference(value, &actual[key], tolerance))
        }
        (Value::Number(wanted), Value::Number(given)) if is_same(wanted, given, tolerance) => None,
        _ if expected == actual => None,
        _ => Some((expected, actual)),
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
    fn objects_are_equal_by_their_keys_and_values() {
        assert!(!differ(r#"{"a": 1, "b": [2]}"#, r#"{"b": [2.0], "a": 1}"#));
        assert!(differ(r#"{"a": 1}"#, r#"{"a": 2}"#));
        assert!(differ(r#"{"a": 1}"#, r#"{"b": 1}"#));
        assert!(differ(r#"{"a": null}"#, r#"{"b": null}"#));
        assert!(differ(r#"{"a": 1}"#, r#"{"a": 1, "b": 1}"#));
    }
}
