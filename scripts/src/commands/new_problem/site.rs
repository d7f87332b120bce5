//! The judge that a problem is from.

use super::words::snake_case;

#[derive(Clone, Default, PartialEq)]
pub enum Site {
    #[default]
    Baekjoon,
    Programmers,
    /// Like Baekjoon, it gives a program standard input.
    Other(String),
}

impl Site {
    pub fn named(name: &str) -> Self {
        match name.trim().to_lowercase().as_str() {
            "baekjoon" | "baekjoon online judge" | "boj" | "백준" => Site::Baekjoon,
            "programmers" | "프로그래머스" => Site::Programmers,
            _ => Site::Other(name.trim().into()),
        }
    }

    pub fn name(&self) -> &str {
        match self {
            Site::Baekjoon => "Baekjoon",
            Site::Programmers => "Programmers",
            Site::Other(name) => name,
        }
    }

    pub fn crate_name(&self, number: u32) -> String {
        match self {
            Site::Baekjoon => format!("boj_{number}"),
            _ => format!("{}_{number}", snake_case(self.name(), "problem")),
        }
    }

    pub fn link(&self, number: u32) -> Option<String> {
        let problems = match self {
            Site::Baekjoon => "https://acmicpc.net/problem",
            Site::Programmers => "https://school.programmers.co.kr/learn/courses/30/lessons",
            Site::Other(_) => return None,
        };
        Some(format!("{problems}/{number}"))
    }
}

/// A link without the parts that do not change its page: `https://`, `www.` and a final `/`.
pub fn address(url: &str) -> &str {
    let address = url.split_once("://").map_or(url, |(_, address)| address);
    address.trim_start_matches("www.").trim_end_matches('/')
}
