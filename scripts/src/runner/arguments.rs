//! An input as the arguments of a `solution` function.

use super::{decode, Case, Rules};
use crate::files::read;
use crate::json::Value;

/// The values one to a line, in the plain form that every caller template reads.
pub fn as_lines(values: &[Value]) -> String {
    values.iter().map(|value| format!("{value}\n")).collect()
}

impl Rules {
    /// The input's JSON values, if it has one for each parameter. As `parameters` may be out of
    /// date, any other count will do too, unless a space parts two values or they are a table.
    pub fn arguments(&self, input: &[u8]) -> Option<Vec<Value>> {
        let text = String::from_utf8_lossy(input);
        if self.parameter_count == 0 {
            return Value::parse_many(&text);
        }
        Value::parse_exactly(&text, self.parameter_count)
            .or_else(|| Value::parse_many(&text).filter(|values| !is_table(&text, values)))
    }

    /// The arguments on separate lines, if two of them share a line in the input. `None` for any
    /// other input, which must stay as it is so that an error gives the right line.
    pub fn parted(&self, input: &[u8]) -> Option<Vec<u8>> {
        if !has_values_side_by_side(&String::from_utf8_lossy(input)) {
            return None;
        }
        Some(as_lines(&self.arguments(input)?).into_bytes())
    }
}

/// Whether the values are rows of numbers without commas.
fn is_table(text: &str, values: &[Value]) -> bool {
    let rows = text.split(['\r', '\n']).filter(|row| !row.trim().is_empty()).count();
    let has_only_numbers = values.iter().all(|value| matches!(value, Value::Number(_)));
    1 < rows && rows < values.len() && has_only_numbers && !text.contains(',')
}

/// Whether a comma, a tab or a space inside a line stands outside all lists and strings.
fn has_values_side_by_side(json: &str) -> bool {
    let mut depth = 0;
    let mut is_in_string = false;
    for line in json.lines() {
        let mut bytes = line.trim_matches(' ').bytes();
        while let Some(byte) = bytes.next() {
            match byte {
                b'\\' => {
                    bytes.next();
                }
                b'"' => is_in_string = !is_in_string,
                _ if is_in_string => {}
                b'[' | b'{' => depth += 1,
                b']' | b'}' => depth -= 1,
                b',' | b'\t' | b' ' if depth == 0 => return true,
                _ => {}
            }
        }
    }
    false
}

impl Case {
    pub fn has_arguments(&self, rules: &Rules) -> bool {
        read(&self.input_file).is_ok_and(|input| rules.arguments(&decode(input)).is_some())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_arguments_that_share_a_line_are_parted() {
        let rules = Rules { parameter_count: 3, ..Rules::default() };
        for (input, lines) in [
            ("3, 2", "3\n2\n"),
            ("1, 2\n3, 4", "1\n2\n3\n4\n"),
            ("3\t2", "3\n2\n"),
            ("[[1], [2]], 3", "[[1],[2]]\n3\n"),
            ("3\t2\r\n", "3\n2\n"),
            ("1 [2, 3] \"a b\" \r\n", "1\n[2,3]\n\"a b\"\n"),
            ("1 2\n3", "1\n2\n3\n"),
            ("1 2, 3", "1\n2\n3\n"),
            ("3\n2\t1", "3\n2\n1\n"),
            ("[[1],\n[2]], 3, 4, 5", "[[1],[2]]\n3\n4\n5\n"),
            (r#""[\\", 1"#, "\"[\\\\\"\n1\n"),
        ] {
            assert_eq!(rules.parted(input.as_bytes()).unwrap(), lines.as_bytes());
        }
        for input in [
            "3\n2",
            "3\n\n2",
            " 3 \r\n\n2 \n1",
            "1 [2]",
            "1 2 3 4",
            "1 2 3,",
            "1 [2][3]",
            "1 2 'a'",
            "[[1],\n\t[2]]",
            r#""a\", b""#,
            r#"["]", 1]"#,
            "no, JSON",
            "1\t2\r3\t4",
        ] {
            assert_eq!(rules.parted(input.as_bytes()), None, "{input}");
        }
    }
}
