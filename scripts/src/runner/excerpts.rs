//! The parts of a run's files and of its stderr that are worth showing.

use crate::error::Result;
use crate::files::read_start;
use crate::terminal::excerpt;
use std::path::Path;

const STDERR_LINES_SHOWN: usize = 8;
const FILE_BYTES_SHOWN: u64 = 64 << 10;

pub fn file(title: &str, path: &Path) -> Result<String> {
    Ok(excerpt(title, &start_of(path)?))
}

pub fn start_of(path: &Path) -> Result<String> {
    let start = read_start(path, FILE_BYTES_SHOWN)?;
    let ellipsis = if start.len() as u64 == FILE_BYTES_SHOWN { "..." } else { "" };
    Ok(String::from_utf8_lossy(&start).into_owned() + ellipsis)
}

pub fn stderr(text: &str) -> String {
    excerpt("end of stderr", &last_words(text))
}

/// The last few lines, or all from the last panic on. A stack trace is cut to its first frame, so
/// that it does not crowd out its message.
pub fn last_words(text: &str) -> String {
    let is_frame = |line: &str| line.trim_start().starts_with("at ");
    let mut lines: Vec<&str> = text.lines().filter(|line| !line.trim().is_empty()).collect();
    lines.dedup_by(|line, previous| is_frame(line) && is_frame(previous));
    let mut start = lines.len().saturating_sub(STDERR_LINES_SHOWN);
    if let Some(panic) = lines.iter().rposition(|line| line.contains(" panicked at ")) {
        start = start.min(panic);
    }
    lines[start..].join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_message_outlasts_its_stack_trace() {
        let trace = format!("Error: why\n{}", "    at frame\n".repeat(50));
        assert_eq!(last_words(&trace), "Error: why\n    at frame");
        let panic = format!("noise\nthread panicked at a.rs\n{}", "detail\n".repeat(20));
        assert!(last_words(&panic).starts_with("thread panicked at a.rs\ndetail"));
    }
}
