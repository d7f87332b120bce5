//! A problem crate: its program, and what its manifest says of the judge.

use super::cargo::Package;
use super::{no_program, Member, Workspace};
use crate::error::{Error, Result};
use crate::json::Value;
use crate::runner::{Limits, Program, Rules, Site};
use crate::terminal::{note, short_path};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

const KEYS: [&str; 9] = [
    "site",
    "number",
    "url",
    "title",
    "time-limit-ms",
    "memory-limit-mb",
    "parameters",
    "tolerance",
    "checker",
];
const DEFAULT_TIME_LIMIT_MS: u64 = 10_000;
const DEFAULT_MEMORY_LIMIT_MB: u64 = 512;

pub struct Problem {
    pub name: String,
    pub main_file: PathBuf,
    pub edition: String,
    pub testdata: PathBuf,
    pub limits: Limits,
    pub rules: Rules,
    pub package: Package,
    /// The problem's own workspace, which may not be the current one.
    pub workspace: Workspace,
}

impl Problem {
    pub fn new(Member { workspace, package }: Member) -> Result<Self> {
        let program = program(&package)?;
        Ok(Problem {
            name: package.name().into(),
            main_file: program["src_path"].text().into(),
            edition: program["edition"].text().into(),
            testdata: workspace.root().join("testdata").join(package.name()),
            limits: limits(&package)?,
            rules: Rules {
                site: Site::named(package.judge_key("site").text()),
                tolerance: tolerance(&package)?,
                checker: checker(&package)?,
                parameter_count: package.judge_key("parameters").items().len(),
            },
            package,
            workspace,
        })
    }

    /// A value of `[package.metadata.judge]`, or the first of a list.
    pub fn judge_key(&self, key: &str) -> Option<&str> {
        let value = self.package.judge_key(key).items().first()?;
        if value.text().is_empty() {
            return None;
        }
        Some(value.text())
    }

    pub fn parameters(&self) -> Vec<String> {
        let names = self.package.judge_key("parameters").items();
        names.iter().map(|name| name.text().into()).collect()
    }

    pub fn warn_of_doubtful_keys(&self) {
        let manifest = short_path(self.package.manifest());
        for key in self.package.judge_keys() {
            if !KEYS.contains(&with_dashes(key).as_str()) {
                let known = KEYS.join(", ");
                note(format_args!(
                    "warning: {manifest}: the judge key {key:?} is ignored, as it is none of: {known}"
                ));
            }
        }
        for key in KEYS {
            if spellings(&self.package, key).len() > 1 {
                note(format_args!("warning: {manifest}: {key} is set twice, and the lower counts"));
            }
        }
        // `1e6` is an easy slip for `1e-6`.
        if self.rules.tolerance.is_some_and(|tolerance| tolerance >= 1.0) {
            let cause = "a tolerance of 1 or more accepts almost any number; \
                is a minus sign missing, as in 1e-6?";
            note(format_args!("warning: {}", self.package.error_at("tolerance", cause)));
        }
    }
}

/// In a key, `_` means `-`.
fn with_dashes(key: &str) -> String {
    key.replace('_', "-")
}

/// Each spelling under which the manifest sets this key.
fn spellings<'a>(package: &'a Package, key: &str) -> Vec<&'a str> {
    package.judge_keys().into_iter().filter(|spelling| with_dashes(spelling) == key).collect()
}

fn limits(package: &Package) -> Result<Limits> {
    let milliseconds = limit(package, "time-limit-ms", DEFAULT_TIME_LIMIT_MS)?;
    let megabytes = limit(package, "memory-limit-mb", DEFAULT_MEMORY_LIMIT_MB)?;
    Ok(Limits { time: Duration::from_millis(milliseconds), memory_bytes: megabytes << 20 })
}

/// Of two spellings, the lower value counts, so that neither limit is passed unnoticed.
fn limit(package: &Package, key: &str, default: u64) -> Result<u64> {
    let mut values = Vec::new();
    for spelling in spellings(package, key) {
        match package.judge_key(spelling).text().replace('_', "").parse::<u32>() {
            Ok(number) if number > 0 => values.push(u64::from(number)),
            _ => return Err(bad_key(package, spelling, "a whole number above 0")),
        }
    }
    Ok(values.into_iter().min().unwrap_or(default))
}

fn tolerance(package: &Package) -> Result<Option<f64>> {
    let value = package.judge_key("tolerance");
    if *value == Value::Null {
        return Ok(None);
    }
    match value.text().parse::<f64>() {
        Ok(number) if number.is_finite() && number >= 0.0 => Ok(Some(number)),
        _ => Err(bad_key(package, "tolerance", "a number, such as 1e-9")),
    }
}

fn checker(package: &Package) -> Result<Option<Program>> {
    let is_word = |word: &Value| !word.text().is_empty();
    let mut words: Vec<OsString> = match package.judge_key("checker") {
        Value::Null => return Ok(None),
        Value::List(words) if !words.is_empty() && words.iter().all(is_word) => {
            words.iter().map(|word| word.text().into()).collect()
        }
        _ => {
            let form = r#"a list of words, such as ["python3", "check.py"]"#;
            return Err(bad_key(package, "checker", form));
        }
    };
    let mut executable = words.remove(0);
    // Platforms differ on the folder that a relative program is looked for in.
    if Path::new(&executable).components().count() > 1 {
        executable = package.folder().join(executable).into();
    }
    Ok(Some(Program { folder: Some(package.folder().into()), ..Program::new(executable, &words) }))
}

fn bad_key(package: &Package, key: &str, form: &str) -> Error {
    package.error_at(key, &format!("{key} must be {form}"))
}

/// The program that `cargo run` would take. Where Cargo would ask, it is `src/main.rs`.
fn program(package: &Package) -> Result<&Value> {
    let programs: Vec<&Value> = package.targets(&["bin"]).collect();
    for program in &programs {
        if program["name"] == package.0["default_run"] {
            return Ok(program);
        }
    }
    for program in &programs {
        if Path::new(program["src_path"].text()).ends_with("src/main.rs") {
            return Ok(program);
        }
    }
    match programs[..] {
        [only] => Ok(only),
        [] => Err(no_program(package.folder())),
        _ => Err(package.error_at("name", "choose one of the programs with `default-run`")),
    }
}
