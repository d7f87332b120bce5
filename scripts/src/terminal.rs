//! Printing: colour and progress for a terminal only, and other programs' text made safe.

use std::ffi::OsString;
use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::sync::OnceLock;

pub const EXCERPT_LINES: usize = 10;
const EXCERPT_COLUMNS: usize = 160;
const LONG_EXCERPT_LINES: usize = 1_000;
const LONG_EXCERPT_COLUMNS: usize = 10_000;

#[derive(Clone, Copy, PartialEq)]
pub enum Colour {
    Red = 31,
    Green = 32,
    Yellow = 33,
    Blue = 34,
    Magenta = 35,
    Cyan = 36,
    Grey = 90,
}

/// A line on stdout. Unlike `println!`, it outlives a closed pipe.
pub fn say(line: impl Display) {
    let _ = writeln!(io::stdout(), "{line}");
}

/// A line on stderr.
pub fn note(line: impl Display) {
    let _ = writeln!(io::stderr(), "{line}");
}

/// Whether the stream is a terminal that understands escape sequences.
pub fn is_capable(stream: impl IsTerminal) -> bool {
    stream.is_terminal() && std::env::var_os("TERM") != Some("dumb".into())
}

/// Whether the stream gets colour and progress.
fn is_decorated(stream: impl IsTerminal) -> bool {
    is_capable(stream) && allows_colour(|name| std::env::var_os(name))
}

fn allows_colour(variable: impl Fn(&str) -> Option<OsString>) -> bool {
    variable("NO_COLOR").unwrap_or_default().is_empty()
}

/// Colours text that is bound for stdout.
pub fn paint(text: &str, colour: Colour) -> String {
    static HAS_COLOUR: OnceLock<bool> = OnceLock::new();
    if *HAS_COLOUR.get_or_init(|| is_decorated(io::stdout())) {
        format!("\x1b[{}m{text}\x1b[0m", colour as u8)
    } else {
        text.to_string()
    }
}

/// Replaces the progress line; an empty text removes it.
pub fn progress(text: impl Display) {
    if is_decorated(io::stderr()) {
        let _ = io::stderr().write_all(format!("\x1b[K{text}\r").as_bytes());
    }
}

/// Spells out control and invisible characters, so that they cannot steer the terminal.
pub fn escape(text: &str) -> String {
    let spell = |c: char| match c {
        '"' | '\'' | '\\' => c.to_string(),
        _ => c.escape_debug().to_string(),
    };
    text.chars().map(spell).collect()
}

/// A titled, indented and escaped start of `text`.
pub fn excerpt(title: &str, text: &str) -> String {
    excerpt_within(title, text, EXCERPT_LINES, EXCERPT_COLUMNS)
}

/// An `excerpt` with far higher limits, for a text that the user has asked to see.
pub fn long_excerpt(title: &str, text: &str) -> String {
    excerpt_within(title, text, LONG_EXCERPT_LINES, LONG_EXCERPT_COLUMNS)
}

fn excerpt_within(title: &str, text: &str, max_lines: usize, max_columns: usize) -> String {
    let mut shown = format!("  {title}:");
    for line in text.lines().take(max_lines) {
        let cut = line.char_indices().nth(max_columns).map_or(line.len(), |(at, _)| at);
        let ellipsis = if cut < line.len() { "..." } else { "" };
        shown += &format!("\n    {}{ellipsis}", escape(&line[..cut]));
    }
    match text.lines().count() {
        0 => shown + " nothing",
        lines if lines > max_lines => shown + "\n    ...",
        _ => shown,
    }
}

/// The path from the current folder, if it lies below it.
pub fn short_path(path: &Path) -> String {
    let current = std::env::current_dir().unwrap_or_default();
    path.strip_prefix(current).unwrap_or(path).display().to_string()
}

/// Quotes a word of a command that the user may copy: for PowerShell on Windows, else for `sh`.
pub fn shell_word(word: &str) -> String {
    let plain_marks = if cfg!(windows) { "-_./:\\" } else { "-_./:" };
    if word.chars().all(|c| c.is_alphanumeric() || plain_marks.contains(c)) {
        return word.to_string();
    }
    let inner_quote = if cfg!(windows) { "''" } else { r"'\''" };
    format!("'{}'", word.replace('\'', inner_quote))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_word_is_quoted_if_a_shell_would_read_it() {
        assert_eq!(shell_word("testdata/뱀/a-1.in"), "testdata/뱀/a-1.in");
        assert_eq!(shell_word("my $file"), "'my $file'");
        assert_eq!(shell_word("it's"), if cfg!(windows) { "'it''s'" } else { r"'it'\''s'" });
    }

    #[test]
    fn no_color_counts_unless_it_is_empty() {
        let with =
            |key: &str, value: &str| allows_colour(|name| (name == key).then(|| value.into()));
        assert!(!with("NO_COLOR", "1"));
        assert!(with("NO_COLOR", "") && with("OTHER", "1"));
    }

    #[test]
    fn an_excerpt_is_short_and_harmless() {
        assert_eq!(excerpt("a", ""), "  a: nothing");
        assert_eq!(excerpt("a", "\x1b[2J \"뱀\""), "  a:\n    \\u{1b}[2J \"뱀\"");
        let long = excerpt("a", &format!("{}\n", "뱀".repeat(200)).repeat(20));
        assert_eq!((long.matches("뱀").count(), long.matches("...").count()), (1600, 11));
    }
}
