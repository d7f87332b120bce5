//! A problem crate: its program, and what its manifest says of the judge.

use super::cargo::Package;
use super::{no_program, Member, Workspace};
use crate::error::Result;
use crate::json::Value;
use crate::runner::Limits;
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
        is_on(&self.package, "Programmers")
    }
}

pub(crate) fn is_on(package: &Package, site: &str) -> bool {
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
