//! Failures of a `solution` that come from Node or from WebAssembly.

use super::compare::is_written_as_float;
use crate::error::Result;
use crate::files::read;
use crate::json::Value;
use std::path::Path;

/// Pairs of a text in stderr and the cause that it shows.
const CAUSES: [(&str, &str); 3] = [
    (
        "Maximum call stack size exceeded",
        "the recursion has no end, or is too deep for Node; if it ends, write it as a loop",
    ),
    (
        "memory access out of bounds",
        "calls and their local arrays share 64 MB; put a large array in a `Vec`, \
         and if a deep recursion ends, write it as a loop",
    ),
    (
        " on this platform",
        "WebAssembly has no threads, files or clock; in place of `spawn`, call the function",
    ),
];

/// The cause of a failure, if its stderr or its input shows one.
pub fn cause(stderr: &str, input: &Path) -> Result<Option<String>> {
    if let Some((_, cause)) = CAUSES.iter().find(|(sign, _)| stderr.contains(sign)) {
        return Ok(Some(cause.to_string()));
    }
    let arguments = Value::parse_many(&String::from_utf8_lossy(&read(input)?)).unwrap_or_default();
    let Some((written, held)) = arguments.iter().find_map(first_rounded) else { return Ok(None) };
    Ok(Some(format!("JavaScript must round the input's {written}, so solution() gets {held}")))
}

/// The first integer that JavaScript must round: as it is written, and as a Number holds it.
fn first_rounded(value: &Value) -> Option<(&str, String)> {
    match value {
        Value::Number(written) if !is_written_as_float(written) => {
            let held = format!("{:.0}", written.parse::<f64>().ok()?);
            if held == *written {
                return None;
            }
            Some((written, held))
        }
        Value::List(items) => items.iter().find_map(first_rounded),
        _ => None,
    }
}
