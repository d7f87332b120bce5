//! A problem crate: its program, and what its manifest says of the judge.

use super::cargo::Package;
use super::{no_program, Member, Workspace};
use crate::error::Result;
use crate::json::Value;
use crate::runner::{Limits, Program, Rules};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

const DEFAULT_TIME_LIMIT_MS: u64 = 10_000;
const DEFAULT_MEMORY_LIMIT_MB: u64 = 512;

pub struct Problem {
    pub name: String,
    pub main_file: PathBuf,
    pub edition: String,
    pub testdata: PathBuf,
    pub limits: Limits,
    pub(crate) rules: Rules,
    pub(crate) package: Package,
    /// Its own, which may not be the current one.
    pub(crate) workspace: Workspace,
}

impl Problem {
    pub(crate) fn new(Member { workspace, package }: Member) -> Result<Self> {
        let program = program(&package)?;
        let limit = |key: &str, default: u64| match package.judge_key(key) {
            Value::Null => Ok(default),
            value => match value.text().replace('_', "").parse::<u32>() {
                Ok(number @ 1..) => Ok(number.into()),
                _ => Err(package.error_at(key, &format!("{key} must be a whole number above 0"))),
            },
        };
        Ok(Problem {
            name: package.name().into(),
            main_file: program["src_path"].text().into(),
            edition: program["edition"].text().into(),
            testdata: workspace.root().join("testdata").join(package.name()),
            limits: Limits {
                time: Duration::from_millis(limit("time-limit-ms", DEFAULT_TIME_LIMIT_MS)?),
                memory_bytes: limit("memory-limit-mb", DEFAULT_MEMORY_LIMIT_MB)? << 20,
            },
            rules: rules(&package)?,
            package,
            workspace,
        })
    }

    /// A value of `[package.metadata.judge]`, or the first of a list.
    pub fn judge(&self, key: &str) -> Option<&str> {
        Some(self.package.judge_key(key).items().first()?.text()).filter(|value| !value.is_empty())
    }

    /// The names in `function solution(...)`.
    pub fn parameters(&self) -> Vec<String> {
        self.package.judge_key("parameters").items().iter().map(|it| it.text().into()).collect()
    }

    pub fn needs_javascript(&self) -> bool {
        self.is_on("Programmers")
    }

    pub(crate) fn is_on(&self, site: &str) -> bool {
        is_on(&self.package, site)
    }
}

fn rules(package: &Package) -> Result<Rules> {
    let refuse = |key: &str, form: &str| package.error_at(key, &format!("{key} must be {form}"));
    let tolerance = match package.judge_key("tolerance") {
        Value::Null => None,
        value => {
            let number = value.text().parse::<f64>().ok().filter(|it| it.is_finite() && *it >= 0.0);
            Some(number.ok_or_else(|| refuse("tolerance", "a number, such as 1e-9"))?)
        }
    };
    let checker = match package.judge_key("checker") {
        Value::Null => None,
        Value::List(words) if !words.is_empty() && words.iter().all(|it| !it.text().is_empty()) => {
            let words: Vec<OsString> = words.iter().map(|word| word.text().into()).collect();
            // Platforms differ on the folder that a relative program is looked for in.
            let is_path = Path::new(&words[0]).components().count() > 1;
            let executable =
                if is_path { package.folder().join(&words[0]).into() } else { words[0].clone() };
            Some(Program {
                folder: Some(package.folder().into()),
                ..Program::new(executable, &words[1..])
            })
        }
        _ => return Err(refuse("checker", r#"a list of words, such as ["python3", "check.py"]"#)),
    };
    Ok(Rules { tolerance, checker, is_json: is_on(package, "Programmers") })
}

fn is_on(package: &Package, site: &str) -> bool {
    package.judge_key("site").text().eq_ignore_ascii_case(site)
}

/// The one that `cargo run` would take. Where Cargo would ask, it is `src/main.rs`.
fn program(package: &Package) -> Result<&Value> {
    let programs: Vec<&Value> = package.targets(&["bin"]).collect();
    let is_default = |it: &&&Value| it["name"] == package.0["default_run"];
    let is_main = |it: &&&Value| Path::new(it["src_path"].text()).ends_with("src/main.rs");
    match (programs.iter().find(is_default).or(programs.iter().find(is_main)), &programs[..]) {
        (Some(program), _) | (None, [program]) => Ok(program),
        (None, []) => Err(no_program(package.folder())),
        (None, _) => Err(package.error_at("name", "choose one of the programs with `default-run`")),
    }
}
