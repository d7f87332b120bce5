//! A source file in any of the judges' languages, built and run with Baekjoon's commands.

use super::{rustc, Submission};
use crate::error::{Error, Result};
use crate::inliner::lexer::{lex, Kind};
use crate::runner::{Limits, Program};
use crate::workspace::Workspace;
use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

/// The name of a template's file and class.
const CALLER: &str = "SolutionCaller";

/// In a command, SOURCES stands for the files, ENTRY for the name of the one that starts, and
/// BINARY for the executable that is built.
pub struct Language {
    pub name: &'static str,
    /// The first is the one that the judge's copy gets.
    extensions: &'static [&'static str],
    build: &'static str,
    run: &'static str,
    /// Baekjoon's allowance: a factor, and then so many seconds or megabytes more.
    time: (u32, u64),
    memory: (u64, u64),
    /// Calls a bare `solution`. Empty if Programmers has no such language.
    template: &'static str,
}

#[rustfmt::skip]
static LANGUAGES: [Language; 6] = [
    Language {
        name: "Rust", extensions: &["rs"], time: (1, 0), memory: (1, 16), template: "",
        build: "rustc --edition 2021 -O -o BINARY Main.rs",
        run: "BINARY",
    },
    Language {
        name: "C++", extensions: &["cc", "cpp", "cxx"], time: (1, 0), memory: (1, 0),
        template: include_str!("../../templates/caller.cc"),
        build: "g++ ENTRY.cc -o BINARY -O2 -Wall -lm -static -std=gnu++17 -DONLINE_JUDGE -DBOJ",
        run: "BINARY",
    },
    Language {
        name: "Java", extensions: &["java"], time: (2, 1), memory: (2, 16),
        template: include_str!("../../templates/caller.java"),
        build: "javac -encoding UTF-8 -d . SOURCES",
        run: "java JAVA_OPTIONS -cp . ENTRY",
    },
    Language {
        name: "Kotlin", extensions: &["kt"], time: (2, 1), memory: (2, 16), template: "",
        build: "kotlinc -include-runtime -d Main.jar Main.kt",
        run: "java JAVA_OPTIONS -jar Main.jar",
    },
    Language {
        name: "Python", extensions: &["py"], time: (3, 2), memory: (2, 32),
        template: include_str!("../../templates/caller.py"),
        build: "python3 -m py_compile Main.py",
        run: "python3 -X utf8 -W ignore ENTRY.py",
    },
    Language {
        name: "JavaScript", extensions: &["js", "cjs"], time: (3, 2), memory: (2, 0),
        template: include_str!("../../templates/caller.js"),
        build: "node --check Main.js",
        run: "node --stack-size=65536 -r ./SolutionCaller.js Main.js",
    },
];
const JAVA_OPTIONS: &str =
    "-Xms1024m -Xmx1920m -Xss512m -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 \
    -XX:+UseSerialGC -DONLINE_JUDGE=1 -DBOJ=1";

impl Language {
    pub fn of(file: &Path) -> Result<&'static Language> {
        let extension = file.extension().unwrap_or_default();
        let fits = |it: &&Language| {
            it.extensions.iter().any(|known| extension.eq_ignore_ascii_case(known))
        };
        LANGUAGES.iter().find(fits).ok_or_else(|| {
            let known: Vec<&str> = LANGUAGES.iter().flat_map(|it| it.extensions).copied().collect();
            Error::WrongCall(format!(
                "unexpected argument {}: a FILE ends in .{}, and a command follows --",
                file.display(),
                known.join(", .")
            ))
        })
    }

    pub fn allowance(&self, stated: Limits) -> Limits {
        Limits {
            time: stated.time * self.time.0 + Duration::from_secs(self.time.1),
            memory_bytes: stated.memory_bytes * self.memory.0 + (self.memory.1 << 20),
        }
    }

    /// Whether the source has a `solution` that takes arguments, and we can call it.
    pub fn can_call(&self, source: &str) -> bool {
        let declares = |(at, word): (usize, &str)| {
            let is_whole = !source[..at].ends_with(|c: char| c.is_alphanumeric() || c == '_');
            let after = source[at + word.len()..].trim_start();
            let parameters = after.strip_prefix('(').map(str::trim_start);
            is_whole
                && (after.starts_with('=') || parameters.is_some_and(|it| !it.starts_with(')')))
        };
        !self.template.is_empty() && source.match_indices("solution").any(declares)
    }

    /// Builds a copy of the source. If `is_function`, the program calls its `solution`.
    pub fn build(
        &self,
        workspace: &Workspace,
        source: String,
        is_function: bool,
    ) -> Result<Submission> {
        let (scratch, extension) = (workspace.scratch()?, self.extensions[0]);
        let (stem, class) = match self.name {
            "Java" => java_classes(&source, if is_function { "solution" } else { "main" }),
            _ => ("Main".into(), "Main".into()),
        };
        let (main_file, caller_file) =
            (format!("{stem}.{extension}"), format!("{CALLER}.{extension}"));
        scratch.write(&main_file, &source)?;
        scratch.write(&caller_file, self.template.replace("SOLUTION_CLASS", &class))?;
        let entry = if is_function { CALLER } else { &class };
        // Each word is filled in once, so a class of the user's is never taken for a placeholder.
        let fill_in = |word: &str| -> Vec<OsString> {
            match word {
                "BINARY" => vec![scratch.folder.join(format!("Main{EXE_SUFFIX}")).into()],
                "SOURCES" if is_function => vec![(&main_file).into(), (&caller_file).into()],
                "SOURCES" => vec![(&main_file).into()],
                "JAVA_OPTIONS" => JAVA_OPTIONS.split(' ').map(OsString::from).collect(),
                _ if word.starts_with("ENTRY") => vec![word.replace("ENTRY", entry).into()],
                _ => here(word).into_iter().collect(),
            }
        };
        let program = |command: &str| {
            let words: Vec<OsString> = command.split(' ').flat_map(fill_in).collect();
            Program { folder: Some(scratch.folder.clone()), ..Program::new(&words[0], &words[1..]) }
        };

        let mut compiler: Command = program(self.build).command();
        let built = compiler.output().map_err(|cause| {
            format!(
                "{} needs {:?}, which cannot be started: {cause}",
                self.name,
                compiler.get_program()
            )
        })?;
        if !built.status.success() {
            let messages =
                String::from_utf8_lossy(&[built.stdout, built.stderr].concat()).into_owned();
            return Err(format!(
                "the file does not compile as {main_file}\n{}",
                messages.trim_end()
            )
            .into());
        }
        let program = Program { is_function, is_ours: self.run == "BINARY", ..program(self.run) };
        Ok(Submission { text: source, program, _scratch: scratch })
    }
}

/// A word of the judge's command, as it must be on this machine.
fn here(word: &str) -> Option<OsString> {
    Some(match word {
        "rustc" => rustc().get_program().into(),
        "python3" if cfg!(windows) => "python".into(),
        "kotlinc" if cfg!(windows) => "kotlinc.bat".into(),
        "-static" if cfg!(target_os = "macos") => return None,
        _ => word.into(),
    })
}

/// The name that javac wants for the file, and the full name of the class with this method.
/// Java's comments and strings are close enough to Rust's for our lexer.
fn java_classes(source: &str, method: &str) -> (String, String) {
    let is_code = |(kind, _): &(Kind, &str)| matches!(kind, Kind::Word | Kind::Mark);
    let tokens: Vec<&str> = lex(source).filter(is_code).map(|(_, text)| text).collect();
    let (mut package, mut file, mut class, mut owner) = (String::new(), "Main", "Main", None);
    let (mut depth, mut is_public) = (0, false);
    for (at, pair) in tokens.windows(2).enumerate() {
        match (depth, pair[0]) {
            (_, "{") => depth += 1,
            (_, "}") => depth -= 1,
            (0, "package") => {
                package = tokens[at + 1..]
                    .iter()
                    .take_while(|it| **it != ";")
                    .copied()
                    .chain(["."])
                    .collect()
            }
            (0, "public") => is_public = true,
            (0, "class" | "interface" | "enum" | "record") => {
                class = pair[1];
                file = if std::mem::take(&mut is_public) { class } else { file };
            }
            (1, name) if name == method && pair[1] == "(" => owner = owner.or(Some(class)),
            _ => {}
        }
    }
    (file.into(), package + owner.unwrap_or(file))
}
