//! Asks Cargo what it knows of a package, and has it build an example.

use crate::error::{Error, Result};
use crate::json::Value;
use crate::terminal::short_path;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Arc;

/// The judge's platform, as features and dependencies may differ by platform.
const JUDGE_PLATFORM: &str = "x86_64-unknown-linux-gnu";

/// The Cargo that started us, or the usual one.
fn cargo() -> Command {
    Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()))
}

fn ask(question: &[&str], manifest: &Path) -> Result<String> {
    let mut command = cargo();
    command.args(question).args(["--offline", "--color=never", "--manifest-path"]).arg(manifest);
    let output = command.output().map_err(|cause| format!("cannot start cargo: {cause}"))?;
    if !output.status.success() {
        let cause = String::from_utf8_lossy(&output.stderr);
        let cause = cause.trim().trim_start_matches("error: ");
        return Err(format!("Cargo cannot load {}: {cause}", short_path(manifest)).into());
    }
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}

/// The root and the members of the workspace that a manifest belongs to.
pub fn members(manifest: &Path) -> Result<(PathBuf, Vec<Package>)> {
    metadata("--no-deps", manifest)
}

fn metadata(scope: &str, manifest: &Path) -> Result<(PathBuf, Vec<Package>)> {
    let answer = ask(&["metadata", scope, "--format-version=1"], manifest)?;
    let answer = Value::parse(&answer).ok_or("cannot read Cargo's metadata".to_string())?;
    let packages = answer["packages"].items().iter().cloned();
    let packages = packages.map(|package| Package(Arc::new(package))).collect();
    Ok((answer["workspace_root"].text().into(), packages))
}

/// One of the packages of `cargo metadata`.
#[derive(Clone)]
pub struct Package(pub Arc<Value>);

/// A package in a build, with the features that it has there.
pub struct ResolvedPackage {
    /// As Cargo shows it: `name v1.0.0 (folder)`.
    label: String,
    pub features: Vec<String>,
}

impl ResolvedPackage {
    pub fn is(&self, name: &str, folder: &str) -> bool {
        self.label.split(' ').next() == Some(name) && self.label.contains(folder)
    }
}

impl Package {
    pub fn name(&self) -> &str {
        self.0["name"].text()
    }

    pub fn manifest(&self) -> &Path {
        self.0["manifest_path"].text().as_ref()
    }

    pub fn folder(&self) -> &Path {
        self.manifest().parent().unwrap_or(self.manifest())
    }

    pub fn targets<'a>(&'a self, kinds: &'a [&str]) -> impl Iterator<Item = &'a Value> {
        let is_wanted = |kind: &Value| kinds.contains(&kind.text());
        self.0["targets"]
            .items()
            .iter()
            .filter(move |target| target["kind"].items().iter().any(is_wanted))
    }

    pub fn judge_key(&self, key: &str) -> &Value {
        &self.0["metadata"]["judge"][key]
    }

    /// The keys of `[package.metadata.judge]`, as they are spelled there.
    pub fn judge_keys(&self) -> Vec<&str> {
        let Value::Object(fields) = &self.0["metadata"]["judge"] else { return Vec::new() };
        fields.iter().map(|(key, _)| key.as_str()).collect()
    }

    /// Returns the example's executable.
    pub fn build_example(&self, name: &str, target: &Path) -> Result<PathBuf> {
        let mut build = cargo();
        build.args(["build", "-q", "--message-format=json-render-diagnostics"]);
        build.args(["-p", self.name(), "--example", name, "--manifest-path"]).arg(self.manifest());
        build.arg("--target-dir").arg(target).stderr(Stdio::inherit());
        let output = build.output().map_err(|cause| format!("cannot start cargo: {cause}"))?;
        if !output.status.success() {
            return Err(format!("{name} does not compile").into());
        }
        for message in String::from_utf8_lossy(&output.stdout).lines().filter_map(Value::parse) {
            if message["target"]["name"].text() == name && message["executable"] != Value::Null {
                return Ok(message["executable"].text().into());
            }
        }
        Err(format!("Cargo built no executable for {name}").into())
    }

    /// What a build of this package alone compiles on the judge's platform.
    pub fn resolve(&self) -> Result<Vec<ResolvedPackage>> {
        let mut question = vec!["tree", "-p", self.name(), "--target", JUDGE_PLATFORM];
        question.extend(["--edges=normal", "--prefix=none", "--format={f}|{p}"]);
        let mut packages = Vec::new();
        for line in ask(&question, self.manifest())?.lines() {
            if let Some((features, label)) = line.split_once('|') {
                let features = features.split_terminator(',').map(String::from).collect();
                packages.push(ResolvedPackage { label: label.into(), features });
            }
        }
        Ok(packages)
    }

    /// The dependency in this folder, from a full resolution of this package's workspace.
    pub fn resolved_dependency(&self, folder: &Path) -> Option<Package> {
        let (_, packages) =
            metadata(&format!("--filter-platform={JUDGE_PLATFORM}"), self.manifest()).ok()?;
        packages.into_iter().find(|package| package.folder() == folder)
    }

    /// An error on the manifest's line that sets `key`. Cargo tells no lines, so this is a search.
    pub fn error_at(&self, key: &str, cause: &str) -> Error {
        let text = std::fs::read_to_string(self.manifest()).unwrap_or_default();
        let sets_key = |line: &str| {
            let name = line.split(['=', '#']).next().unwrap_or(line);
            name.split(|c: char| " \t.[]\"'".contains(c)).any(|word| word == key)
        };
        let line = 1 + text.lines().position(sets_key).unwrap_or(0);
        format!("{}:{line}: {cause}", short_path(self.manifest())).into()
    }
}
