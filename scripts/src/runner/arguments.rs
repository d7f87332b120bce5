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

impl Case {
    pub(crate) fn has_arguments(&self) -> bool {
        read(&self.input_file).is_ok_and(|input| as_lines(&decode(input)).is_some())
    }
}
