//! An input as the arguments of a `solution` function.

use super::{decode, Case, Rules, Site};
use crate::files::read;
use crate::json::Value;

/// The input's JSON values, one to a line, in the plain form that every caller template reads.
/// `None` if the input is not JSON.
pub fn as_lines(input: &[u8]) -> Option<String> {
    let values = Value::parse_many(&String::from_utf8_lossy(input))?;
    Some(values.iter().map(|value| format!("{value}\n")).collect())
}

impl Rules {
    /// As `as_lines`, but also `None` for rows of numbers without commas, unless they have one
    /// number for each parameter. Other inputs are not counted, as `parameters` may be out of date.
    pub fn arguments(&self, input: &[u8]) -> Option<String> {
        let lines = as_lines(input)?;
        let count = lines.lines().count();
        let text = String::from_utf8_lossy(input);
        let rows = text.split(['\r', '\n']).filter(|row| !row.trim().is_empty()).count();
        let has_only_numbers = lines.lines().all(|line| line.parse::<f64>().is_ok());
        let is_table = 1 < rows && rows < count && has_only_numbers && !text.contains(',');
        if is_table && self.parameter_count > 0 && self.parameter_count != count {
            return None;
        }
        Some(lines)
    }

    /// The arguments on separate lines, if two of them share a line in the input. `None` for any
    /// other input, which must stay as it is so that an error gives the right line.
    pub fn parted(&self, input: &[u8]) -> Option<Vec<u8>> {
        if self.site != Site::Programmers || !has_values_side_by_side(input) {
            return None;
        }
        self.arguments(input).map(String::into_bytes)
    }
}

/// Whether a comma or a tab stands outside all lists and strings.
fn has_values_side_by_side(json: &[u8]) -> bool {
    let mut depth = 0;
    let mut is_in_string = false;
    let mut bytes = json.iter();
    while let Some(byte) = bytes.next() {
        match byte {
            b'\\' => {
                bytes.next();
            }
            b'"' => is_in_string = !is_in_string,
            _ if is_in_string => {}
            b'[' | b'{' => depth += 1,
            b']' | b'}' => depth -= 1,
            b',' | b'\t' if depth == 0 => return true,
            _ => {}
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
        let rules = Rules { site: Site::Programmers, parameter_count: 3, ..Rules::default() };
        for (input, lines) in [
            ("3, 2", "3\n2\n"),
            ("1, 2\n3, 4", "1\n2\n3\n4\n"),
            ("3\t2", "3\n2\n"),
            ("[[1], [2]], 3", "[[1],[2]]\n3\n"),
            ("3\t2\r\n", "3\n2\n"),
            ("3\n2\t1", "3\n2\n1\n"),
            ("[[1],\n[2]], 3, 4, 5", "[[1],[2]]\n3\n4\n5\n"),
            (r#""[\\", 1"#, "\"[\\\\\"\n1\n"),
        ] {
            assert_eq!(rules.parted(input.as_bytes()).unwrap(), lines.as_bytes());
        }
        for input in [
            "3\n2",
            "3\n\n2",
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
