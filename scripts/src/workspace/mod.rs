//! Finds problem crates, and what their manifests say of the judge.

pub(crate) mod manifest;

use crate::error::{cannot, Error, Result};
use crate::runner::Limits;
use crate::workspace::manifest::Manifest;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::time::Duration;

const DEFAULT_TIME_LIMIT_MS: u64 = 10_000;
const DEFAULT_MEMORY_LIMIT_MB: u64 = 512;

pub struct Workspace {
    pub(crate) manifest: Manifest,
}

impl Workspace {
    pub fn current() -> Result<Self> {
        let current = std::env::current_dir().map_err(cannot("find", Path::new(".")))?;
        Self::around(&current)?
            .ok_or_else(|| Error::WrongCall("run this inside a Cargo workspace".into()))
    }

    pub(crate) fn around(folder: &Path) -> Result<Option<Self>> {
        for folder in folder.ancestors().filter(|folder| folder.join("Cargo.toml").is_file()) {
            let manifest = Manifest::read(folder)?;
            if manifest.has_table("workspace") {
                return Ok(Some(Workspace { manifest }));
            }
        }
        Ok(None)
    }

    pub fn root(&self) -> &Path {
        &self.manifest.folder
    }

    /// Where results go. Their paths are public, so `CARGO_TARGET_DIR` does not move them.
    pub fn target(&self) -> PathBuf {
        self.root().join("target")
    }

    pub(crate) fn members(&self) -> Result<Vec<Manifest>> {
        let mut folders = Vec::new();
        for member in self.manifest.list("workspace.members") {
            let Some(parent) = member.strip_suffix("/*") else {
                folders.push(self.root().join(member));
                continue;
            };
            let parent = self.root().join(parent);
            let entries = parent.read_dir().map_err(cannot("read", &parent))?;
            folders.extend(entries.flatten().map(|entry| entry.path()));
        }
        folders.retain(|folder| folder.join("Cargo.toml").is_file());
        folders.iter().map(|folder| Manifest::read(folder)).collect()
    }

    /// The members that have a program, but for these scripts.
    pub fn problems(&self) -> Result<Vec<Problem>> {
        let mut members = self.members()?;
        members.retain(|member| {
            main_file(member).is_some()
                && member.get("package.name") != Some(env!("CARGO_PKG_NAME"))
        });
        members.into_iter().map(Problem::new).collect()
    }

    /// The crate that a command line names, as a member or by its folder.
    pub fn problem(&self, name: &OsStr) -> Result<Problem> {
        let mut problems = self.problems()?;
        if let Some(index) = problems.iter().position(|problem| name == &*problem.name) {
            return Ok(problems.swap_remove(index));
        }
        let folder = real_path(Path::new(name));
        if folder.join("Cargo.toml").is_file() {
            return Problem::new(Manifest::read(&folder)?);
        }
        let names: Vec<String> = problems.into_iter().map(|problem| problem.name).collect();
        Err(Error::WrongCall(format!(
            "{name:?} is neither a crate's folder nor one of: {}",
            names.join(", ")
        )))
    }
}

pub struct Problem {
    pub name: String,
    pub main_file: PathBuf,
    pub edition: String,
    pub testdata: PathBuf,
    pub limits: Limits,
    pub(crate) manifest: Manifest,
}

impl Problem {
    fn new(manifest: Manifest) -> Result<Self> {
        let (Some(name), Some(main_file)) = (manifest.get("package.name"), main_file(&manifest))
        else {
            let folder = manifest.folder.display();
            return Err(Error::WrongCall(format!("{folder} is not a crate with a src/main.rs")));
        };
        // The name becomes a folder of results.
        if name.is_empty() || !name.chars().all(|c| c.is_alphanumeric() || "-_".contains(c)) {
            return Err(manifest.error_at(0, &format!("{name:?} is not a package name")));
        }
        let limit = |key: &str, default: u64| {
            let Some(entry) = manifest.entry(&judge_key(key)) else { return Ok(default) };
            let number = entry.value.replace('_', "").parse::<u32>().ok().filter(|&n| n > 0);
            let cause = format!("{key} must be a whole number above 0");
            number.map(u64::from).ok_or_else(|| manifest.error_at(entry.offset, &cause))
        };
        let workspace = Workspace::around(&manifest.folder)?;
        let root = workspace.as_ref().map_or(&*manifest.folder, Workspace::root);
        Ok(Problem {
            name: name.into(),
            main_file,
            edition: edition(&manifest)?,
            testdata: root.join("testdata").join(name),
            limits: Limits {
                time: Duration::from_millis(limit("time-limit-ms", DEFAULT_TIME_LIMIT_MS)?),
                memory_bytes: limit("memory-limit-mb", DEFAULT_MEMORY_LIMIT_MB)? << 20,
            },
            manifest,
        })
    }

    /// A value of `[package.metadata.judge]`.
    pub fn judge(&self, key: &str) -> Option<&str> {
        self.manifest.get(&judge_key(key)).filter(|value| !value.is_empty())
    }

    /// The names in `function solution(...)`.
    pub fn parameters(&self) -> Vec<String> {
        self.manifest.list(&judge_key("parameters"))
    }

    pub fn needs_javascript(&self) -> bool {
        self.judge("site").is_some_and(|site| site.eq_ignore_ascii_case("Programmers"))
    }
}

fn judge_key(key: &str) -> String {
    format!("package.metadata.judge.{key}")
}

fn main_file(manifest: &Manifest) -> Option<PathBuf> {
    let paths = [manifest.get("bin.path"), Some("src/main.rs")].into_iter().flatten();
    paths.map(|path| manifest.folder.join(path)).find(|file| file.is_file())
}

pub(crate) fn edition(manifest: &Manifest) -> Result<String> {
    let edition = match manifest.get("package.edition.workspace") {
        None => manifest.get("package.edition").map(String::from),
        Some(_) => Workspace::around(&manifest.folder)?
            .and_then(|root| root.manifest.get("workspace.package.edition").map(String::from)),
    };
    Ok(edition.unwrap_or_else(|| "2015".into()))
}

/// The path without `..` and links, if it exists.
pub(crate) fn real_path(path: &Path) -> PathBuf {
    let real = path.canonicalize().unwrap_or_else(|_| path.into());
    // Windows adds a prefix under which `/` and `..` stop working.
    let plain = real.to_str().and_then(|text| text.strip_prefix(r"\\?\"));
    plain.filter(|text| !text.starts_with("UNC")).map_or_else(|| real.clone(), PathBuf::from)
}
