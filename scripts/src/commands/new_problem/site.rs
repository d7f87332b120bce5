//! The names and links that a judge gives its problems.

use super::words::snake_case;
use crate::runner::Site;

impl Site {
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
