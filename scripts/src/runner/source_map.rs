//! Points messages about a generated `Main.rs` at the files that the user edits.

const FILE: &str = "Main.rs:";

/// The user's line for each line of `Main.rs`.
#[derive(Clone, Default)]
pub struct SourceMap(pub Vec<Option<SourceLine>>);

#[derive(Clone)]
pub struct SourceLine {
    pub file: String,
    pub number: usize,
}

impl SourceMap {
    /// Rewrites each `Main.rs:LINE`, and the numbers beside the lines that rustc quotes.
    pub fn translate(&self, messages: &str) -> String {
        let mut translated = String::new();
        let mut is_quoting_main = false;
        for line in messages.split_inclusive('\n') {
            let start = line.trim_start();
            if start.starts_with("--> ") || start.starts_with("::: ") {
                is_quoting_main = line.contains(FILE);
            }
            let rewritten = if line.contains(FILE) {
                self.translate_place(line)
            } else if is_quoting_main {
                self.translate_quote(line)
            } else {
                None
            };
            translated += rewritten.as_deref().unwrap_or(line);
        }
        translated
    }

    fn translate_place(&self, line: &str) -> Option<String> {
        let (before, place) = line.split_once(FILE)?;
        let (source, after) = self.look_up(place)?;
        Some(format!("{before}{}:{}{after}", source.file, source.number))
    }

    /// Rewrites the number in a quoted line such as `12 |     code`.
    fn translate_quote(&self, line: &str) -> Option<String> {
        let (source, code) = self.look_up(line.trim_start())?;
        let width = line.len() - code.len();
        Some(format!("{:>width$}{code}", source.number))
    }

    /// The user's line for the line number that `text` starts with, and the rest of `text`.
    fn look_up<'a>(&self, text: &'a str) -> Option<(&SourceLine, &'a str)> {
        let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
        let number: usize = text[..text.len() - rest.len()].parse().ok()?;
        let source = self.0.get(number.checked_sub(1)?)?.as_ref()?;
        Some((source, rest))
    }
}
