//! Points messages about a generated `Main.rs` at the files that the user edits.

const FILE: &str = "Main.rs:";

/// The user's file and line for each line of `Main.rs`.
#[derive(Clone, Default)]
pub struct SourceMap(pub Vec<Option<(String, usize)>>);

impl SourceMap {
    /// Rewrites each `Main.rs:LINE`, and the numbers beside the lines that rustc quotes.
    pub fn translate(&self, messages: &str) -> String {
        let mut quotes_main = false;
        let mut translate_line = |line: &str| {
            let start = line.trim_start();
            if start.starts_with("--> ") || start.starts_with("::: ") {
                quotes_main = line.contains(FILE);
            }
            if let Some((before, place)) = line.split_once(FILE) {
                let (file, number, after) = self.look_up(place)?;
                return Some(format!("{before}{file}:{number}{after}"));
            }
            let (_, number, code) = self.look_up(start).filter(|_| quotes_main)?;
            Some(format!("{number:>0$}{code}", line.len() - code.len()))
        };
        messages
            .split_inclusive('\n')
            .map(|line| translate_line(line).unwrap_or(line.into()))
            .collect()
    }

    /// The source of the line whose number `text` starts with, and the rest of `text`.
    fn look_up<'a>(&self, text: &'a str) -> Option<(&str, usize, &'a str)> {
        let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
        let number: usize = text[..text.len() - rest.len()].parse().ok()?;
        let (file, line) = self.0.get(number.checked_sub(1)?)?.as_ref()?;
        Some((file, *line, rest))
    }
}
