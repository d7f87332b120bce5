//! What is known of a problem before it has a crate, and the files that this makes.

use super::signature::Signature;
use crate::json::Value;
use crate::terminal::escape;

#[derive(Clone, Copy)]
pub enum Site {
    Baekjoon,
    Programmers,
}

impl Site {
    pub fn name(self) -> &'static str {
        match self {
            Site::Baekjoon => "Baekjoon",
            Site::Programmers => "Programmers",
        }
    }

    pub fn crate_name(self, number: u32) -> String {
        match self {
            Site::Baekjoon => format!("boj_{number}"),
            Site::Programmers => format!("programmers_{number}"),
        }
    }

    fn link(self, number: u32) -> String {
        let problems = match self {
            Site::Baekjoon => "https://www.acmicpc.net/problem",
            Site::Programmers => "https://school.programmers.co.kr/learn/courses/30/lessons",
        };
        format!("{problems}/{number}")
    }
}

pub struct Sample {
    pub input: String,
    pub output: String,
}

/// A text that is not known is empty.
#[derive(Default)]
pub struct Draft {
    pub site: String,
    pub number: Option<u32>,
    pub title: String,
    pub url: String,
    pub time_limit_ms: u32,
    pub memory_limit_mb: u32,
    pub parameters: Vec<String>,
    /// `main.rs`, from the end of its title on.
    pub code: String,
    pub samples: Vec<Sample>,
    pub warnings: Vec<String>,
}

impl Draft {
    /// A solution to start from, which builds and runs.
    pub fn example(site: Site) -> Self {
        match site {
            Site::Baekjoon => Draft {
                site: site.name().into(),
                time_limit_ms: 2_000,
                memory_limit_mb: 512,
                code: include_str!("../../../templates/main.rs").into(),
                ..Draft::default()
            },
            Site::Programmers => {
                let body = "// This example sorts the list.\n    \
                    let mut sorted = numbers;\n    sorted.sort_unstable();\n    sorted";
                Draft::of_function(&Signature::list_to_list("numbers"), body)
            }
        }
    }

    pub fn of_function(signature: &Signature, body: &str) -> Self {
        Draft {
            site: Site::Programmers.name().into(),
            time_limit_ms: 10_000,
            memory_limit_mb: 512,
            parameters: signature.javascript_names(),
            code: signature.rust_code(body),
            ..Draft::default()
        }
    }

    pub fn numbered(self, site: Site, number: Option<u32>) -> Self {
        Draft { number, url: number.map(|number| site.link(number)).unwrap_or_default(), ..self }
    }

    /// The title and the link are escaped, so that neither can leave its comment.
    pub fn main_file(&self, name: &str) -> String {
        let title = if self.title.is_empty() { name } else { &self.title };
        let mut header = format!("//! {}\n", escape(title));
        if !self.url.is_empty() {
            header += &format!("//! <{}>\n", escape(&self.url));
        }
        format!("{header}//!\n{}", self.code)
    }

    /// What follows `[package]`.
    pub fn manifest_tables(&self) -> String {
        let mut keys = Vec::new();
        for (key, text) in [("site", &self.site), ("title", &self.title), ("url", &self.url)] {
            if !text.is_empty() {
                keys.push(format!("{key} = {}", toml_string(text)));
            }
        }
        if let Some(number) = self.number {
            keys.push(format!("number = {number}"));
        }
        if !self.parameters.is_empty() {
            let names: Vec<String> = self.parameters.iter().map(|name| toml_string(name)).collect();
            keys.push(format!("parameters = [{}]", names.join(", ")));
        }
        keys.push(format!("time-limit-ms = {}", self.time_limit_ms));
        keys.push(format!("memory-limit-mb = {}", self.memory_limit_mb));
        let dependencies = include_str!("../../../templates/dependencies.toml");
        format!("[package.metadata.judge]\n{}\n\n{dependencies}", keys.join("\n"))
    }
}

/// TOML takes a JSON string, but for one more control character.
fn toml_string(text: &str) -> String {
    Value::String(text.into()).to_string().replace('\x7f', r"\u007f")
}
