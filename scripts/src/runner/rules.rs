//! What makes an answer right.

use super::{checker, compare, Interface, Program};
use crate::error::{cannot, Result};
use crate::json::Value;
use std::fs;
use std::path::Path;

#[derive(Clone, Default, PartialEq)]
pub enum Site {
    #[default]
    Baekjoon,
    /// The site calls a `solution`, so arguments and answers are JSON values.
    Programmers,
    /// Any other site, which gives a program standard input, as Baekjoon does.
    Other(String),
}

impl Site {
    pub fn named(name: &str) -> Self {
        match name.trim().to_lowercase().as_str() {
            "baekjoon" | "baekjoon online judge" | "boj" | "백준" => Site::Baekjoon,
            "programmers" | "프로그래머스" => Site::Programmers,
            _ => Site::Other(name.trim().into()),
        }
    }
}

#[derive(Clone, Default)]
pub struct Rules {
    pub site: Site,
    pub tolerance: Option<f64>,
    /// A checker decides alone, and then nothing is compared.
    pub checker: Option<Program>,
    /// How many parameters the crate names for its `solution`.
    pub parameter_count: usize,
}

impl Rules {
    /// How the output is wrong, if it is.
    pub(super) fn difference(
        &self,
        interface: Interface,
        input: &Path,
        output: &Path,
        expected: &Path,
    ) -> Result<Option<String>> {
        let expected_value =
            if interface == Interface::Streams { None } else { read_json(expected) };
        if interface.needs_arguments() && expected_value.is_none() {
            unquote(output)?;
        }
        if let Some(checker) = &self.checker {
            return checker::ask(checker, input, output, expected);
        }
        if let Some(expected) = expected_value {
            if let Some(actual) = read_answer(output) {
                return Ok(compare::json(&expected, &actual, self.tolerance));
            }
        }
        compare::text(expected, output, self.tolerance, &self.site)
            .map_err(cannot("read", expected))
    }
}

fn read_json(path: &Path) -> Option<Value> {
    Value::parse(&fs::read_to_string(path).ok()?)
}

/// As in solution.js, an answer that is not JSON is a string.
fn read_answer(output: &Path) -> Option<Value> {
    let text = fs::read_to_string(output).ok()?;
    Some(Value::parse(&text).unwrap_or_else(|| Value::String(text.trim_end().into())))
}

/// A returned string arrives as JSON. Where plain text is expected, it must lose its quotes.
fn unquote(output: &Path) -> Result<()> {
    if let Some(Value::String(text)) = read_json(output) {
        fs::write(output, text).map_err(cannot("write", output))?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::files::Scratch;

    #[test]
    fn a_returned_string_matches_an_expected_text_without_quotes() {
        let is_right = |returned: &str, expected: &str| {
            let scratch = Scratch::inside(&std::env::temp_dir()).unwrap();
            let output = scratch.write("output", returned).unwrap();
            let expected = scratch.write("expected", expected).unwrap();
            let difference =
                Rules::default().difference(Interface::Function, "".as_ref(), &output, &expected);
            difference.unwrap().is_none()
        };
        assert!(is_right(r#""a b""#, "a b\n"));
        assert!(!is_right(r#""a c""#, "a b\n") && !is_right(r#""12""#, "12\n"));
    }
}
