//! The judges' languages, with Baekjoon's commands and allowances.

use crate::error::{Error, Result};
use crate::runner::{Interface, Limits};
use std::path::Path;
use std::time::Duration;

/// In a command, FILES stands for the source files, ENTRY for the name of the one that starts, and
/// BINARY for the executable that is built.
pub struct Language {
    pub name: &'static str,
    /// The copy that is built gets the first of these extensions.
    pub(super) extensions: &'static [&'static str],
    pub(super) build: &'static str,
    pub(super) start: Start,
    allowance: Allowance,
    /// How a bare `solution` is called, and the source that does it, if Programmers has the language.
    pub(super) caller: Option<(Interface, &'static str)>,
}

pub(super) enum Start {
    Binary,
    Command(&'static str),
}

/// Each stated limit is multiplied by its factor, and then gets its extra.
struct Allowance {
    time_factor: u32,
    extra_seconds: u64,
    memory_factor: u64,
    extra_mb: u64,
}

const AS_STATED: Allowance =
    Allowance { time_factor: 1, extra_seconds: 0, memory_factor: 1, extra_mb: 0 };
const ON_THE_JVM: Allowance =
    Allowance { time_factor: 2, extra_seconds: 1, memory_factor: 2, extra_mb: 16 };

/// Baekjoon's heap starts so large that garbage counts as memory.
pub(super) const JAVA_HEAP_ON_BAEKJOON: &str = "-Xms1024m";
/// Garbage is collected after 32 MB. Java's own choice would grow with the machine's memory.
pub(super) const JAVA_HEAP_ELSEWHERE: &str = "-Xms64m -Xmn32m";
pub(super) const JAVA_OPTIONS: &str = "-Xmx1920m -Xss512m -Dfile.encoding=UTF-8 \
    -Dstdout.encoding=UTF-8 -XX:+UseSerialGC -DONLINE_JUDGE=1 -DBOJ=1";

/// Baekjoon's stack for Node. A `solution` gets Node's usual stack instead, as on Programmers.
pub const LARGE_NODE_STACK: &str = "--stack-size=65536";

static LANGUAGES: &[Language] = &[
    Language {
        name: "Rust",
        extensions: &["rs"],
        build: "rustc --edition 2021 -O -o BINARY Main.rs",
        start: Start::Binary,
        allowance: Allowance { extra_mb: 16, ..AS_STATED },
        caller: None,
    },
    Language {
        name: "C",
        extensions: &["c"],
        build: "gcc Main.c -o BINARY -O2 -Wall -lm -static -std=gnu99 -DONLINE_JUDGE -DBOJ",
        start: Start::Binary,
        allowance: AS_STATED,
        caller: None,
    },
    Language {
        name: "C++",
        extensions: &["cc", "cpp", "cxx"],
        build: "g++ ENTRY.cc -o BINARY -O2 -Wall -lm -static -std=gnu++17 -DONLINE_JUDGE -DBOJ",
        start: Start::Binary,
        allowance: AS_STATED,
        caller: Some((Interface::Function, include_str!("../../templates/caller.cc"))),
    },
    Language {
        name: "Java",
        extensions: &["java"],
        build: "javac -encoding UTF-8 -d . FILES",
        start: Start::Command("java JAVA_HEAP JAVA_OPTIONS -cp . ENTRY"),
        allowance: ON_THE_JVM,
        caller: Some((Interface::Function, include_str!("../../templates/caller.java"))),
    },
    Language {
        name: "Kotlin",
        extensions: &["kt"],
        build: "kotlinc -include-runtime -d Main.jar Main.kt",
        start: Start::Command("java JAVA_HEAP JAVA_OPTIONS -jar Main.jar"),
        allowance: ON_THE_JVM,
        caller: None,
    },
    Language {
        name: "Python",
        extensions: &["py"],
        build: "python3 -m py_compile Main.py",
        start: Start::Command("python3 -X utf8 -W ignore ENTRY.py"),
        allowance: Allowance { time_factor: 3, extra_seconds: 2, memory_factor: 2, extra_mb: 32 },
        caller: Some((Interface::Function, include_str!("../../templates/caller.py"))),
    },
    Language {
        name: "JavaScript",
        extensions: &["js", "cjs"],
        build: "node --check Main.js",
        start: Start::Command("node NODE_STACK -r ./SolutionCaller.js Main.js"),
        allowance: Allowance { time_factor: 3, extra_seconds: 2, memory_factor: 2, extra_mb: 0 },
        caller: Some((Interface::NodeFunction, include_str!("../../templates/caller.js"))),
    },
];

impl Language {
    pub fn of(file: &Path) -> Result<&'static Language> {
        let extension = file.extension().unwrap_or_default();
        let mut known = Vec::new();
        for language in LANGUAGES {
            if language.extensions.iter().any(|own| extension.eq_ignore_ascii_case(own)) {
                return Ok(language);
            }
            known.extend_from_slice(language.extensions);
        }
        Err(Error::WrongCall(format!(
            "unexpected argument {}: a FILE ends in .{}, and a command follows --",
            file.display(),
            known.join(", .")
        )))
    }

    pub fn limits_on_baekjoon(&self, stated: Limits) -> Limits {
        let Allowance { time_factor, extra_seconds, memory_factor, extra_mb } = self.allowance;
        Limits {
            time: stated.time * time_factor + Duration::from_secs(extra_seconds),
            memory_bytes: stated.memory_bytes * memory_factor + (extra_mb << 20),
        }
    }
}
