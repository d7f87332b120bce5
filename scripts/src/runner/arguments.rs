//! An input as the arguments of a `solution` function.

use super::{decode, Case};
use crate::files::read;
use crate::json::Value;

/// The input's JSON values, one to a line, in the plain form that every caller template reads.
/// `None` if the input is not JSON.
pub fn as_lines(input: &[u8]) -> Option<String> {
    let values = Value::parse_many(&String::from_utf8_lossy(input))?;
    Some(values.iter().map(|value| format!("{value}\n")).collect())
}

/// The same, but `None` unless two arguments share a line. Any other input can stay as it is, so
/// that an error gives the right line.
pub fn parted(input: &[u8]) -> Option<String> {
    if !has_values_side_by_side(input) {
        return None;
    }
    as_lines(input)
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
    pub(crate) fn has_arguments(&self) -> bool {
        read(&self.input_file).is_ok_and(|input| as_lines(&decode(input)).is_some())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_arguments_that_share_a_line_are_parted() {
        for (input, lines) in [
            ("3, 2", "3\n2\n"),
            ("3\t2", "3\n2\n"),
            ("[[1], [2]], 3", "[[1],[2]]\n3\n"),
            (r#""[\\", 1"#, "\"[\\\\\"\n1\n"),
        ] {
            assert_eq!(parted(input.as_bytes()).unwrap(), lines);
        }
        for input in ["3\n2", "[[1],\n\t[2]]", r#""a\", b""#, r#"["]", 1]"#, "no, JSON"] {
            assert_eq!(parted(input.as_bytes()), None, "{input}");
        }
    }
}
