//! What is known of a problem before it has a crate, and the files that this makes.

use super::signature::Signature;
use crate::json::Value;
use crate::runner::Site;
use crate::terminal::escape;

const USUAL_TIME_LIMIT_MS: u32 = 2_000;
/// Programmers publishes no limits.
const PROGRAMMERS_TIME_LIMIT_MS: u32 = 10_000;
const USUAL_MEMORY_LIMIT_MB: u32 = 512;
const SORTING_BODY: &str = "let mut sorted = numbers;\n    sorted.sort_unstable();\n    sorted";

pub struct Sample {
    pub input: String,
    pub output: String,
}

/// A `title` or a `url` that is not known is empty.
#[derive(Default)]
pub struct Draft {
    pub site: Site,
    pub number: Option<u32>,
    pub title: String,
    pub url: String,
    pub stated_time_ms: Option<u32>,
    pub stated_memory_mb: Option<u32>,
    pub signature: Option<Signature>,
    pub is_plain: bool,
    pub is_interactive: bool,
    pub samples: Vec<Sample>,
    /// Tell the user how we have read the parts of a page that are open to doubt.
    pub notes: Vec<String>,
    pub warnings: Vec<String>,
}

/// A limit that a page or a post states, rounded, if it is usable.
pub fn whole_limit(limit: f64) -> Option<u32> {
    let rounded = limit.round();
    if !(1.0..=f64::from(u32::MAX)).contains(&rounded) {
        return None;
    }
    Some(rounded as u32)
}

impl Draft {
    pub fn set_number(&mut self, number: u32) {
        self.number = Some(number);
        if self.url.is_empty() {
            self.url = self.site.link(number).unwrap_or_default();
        }
    }

    /// The samples of an interactive problem are a dialogue, so they cannot be cases.
    pub fn set_interactive(&mut self) {
        self.is_interactive = true;
        self.samples.clear();
        self.warnings.push(
            "the problem is interactive, so its samples cannot be run as cases and were not saved; \
             call `out.flush()` after each question"
                .into(),
        );
    }

    pub fn time_limit_ms(&self) -> u32 {
        match self.stated_time_ms {
            Some(milliseconds) => milliseconds,
            None if self.site == Site::Programmers => PROGRAMMERS_TIME_LIMIT_MS,
            None => USUAL_TIME_LIMIT_MS,
        }
    }

    pub fn memory_limit_mb(&self) -> u32 {
        self.stated_memory_mb.unwrap_or(USUAL_MEMORY_LIMIT_MB)
    }

    /// The title and the link are escaped, so that neither can leave its comment.
    pub fn main_file(&self, name: &str) -> String {
        let title = if self.title.is_empty() { name } else { &self.title };
        let mut header = format!("//! {}\n", escape(title));
        if !self.url.is_empty() {
            header += &format!("//! <{}>\n", escape(&self.url));
        }
        format!("{header}\n{}", self.code())
    }

    /// The first draft of `main.rs`, which builds at once.
    fn code(&self) -> String {
        match &self.signature {
            Some(signature) => signature.rust_code("todo!()"),
            None if self.site == Site::Programmers => Signature::sorting().rust_code(SORTING_BODY),
            None if self.is_plain => include_str!("../../../templates/plain.rs").into(),
            None if self.prints_many_values() => {
                include_str!("../../../templates/stream.rs").into()
            }
            None => include_str!("../../../templates/main.rs").into(),
        }
    }

    fn prints_many_values(&self) -> bool {
        let has_many = |sample: &Sample| sample.output.split_whitespace().count() > 1;
        self.is_interactive || self.samples.iter().any(has_many)
    }

    fn parameters(&self) -> Vec<String> {
        match &self.signature {
            Some(signature) => signature.javascript_names(),
            None if self.site == Site::Programmers => Signature::sorting().javascript_names(),
            None => Vec::new(),
        }
    }

    /// The manifest's tables after `[package]`. The judge's comes last, as users append keys to it.
    pub fn manifest_tables(&self) -> String {
        let mut keys = Vec::new();
        for (key, text) in [("site", self.site.name()), ("title", &self.title), ("url", &self.url)]
        {
            if !text.is_empty() {
                keys.push(format!("{key} = {}", toml_string(text)));
            }
        }
        if let Some(number) = self.number {
            keys.push(format!("number = {number}"));
        }
        let names: Vec<String> = self.parameters().iter().map(|name| toml_string(name)).collect();
        if !names.is_empty() {
            keys.push(format!("parameters = [{}]", names.join(", ")));
        }
        keys.push(format!("time-limit-ms = {}", self.time_limit_ms()));
        keys.push(format!("memory-limit-mb = {}", self.memory_limit_mb()));
        let dependencies = include_str!("../../../templates/dependencies.toml");
        format!("{dependencies}\n[package.metadata.judge]\n{}\n", keys.join("\n"))
    }
}

/// A JSON string is a TOML string too, once its DEL characters are escaped.
fn toml_string(text: &str) -> String {
    Value::String(text.into()).to_string().replace('\x7f', r"\u007f")
}
