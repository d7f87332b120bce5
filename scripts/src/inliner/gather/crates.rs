//! What Cargo would compile for a problem: its own crate, and at most one library.

use crate::error::Result;
use crate::json::Value;
use crate::workspace::cargo::{Package, ResolvedPackage};
use crate::workspace::Problem;
use std::cell::OnceCell;
use std::path::PathBuf;

const LIBRARY_KINDS: [&str; 3] = ["lib", "rlib", "dylib"];

pub struct Crate {
    /// The name under which the solution uses this crate.
    pub name: String,
    pub folder: PathBuf,
    pub root_file: PathBuf,
    /// The root file's text, if that has been read already.
    pub source: Option<String>,
    pub edition: String,
    pub features: Vec<String>,
}

/// The solution and its library, or why a single file cannot stand in for them.
pub fn resolve(problem: &Problem) -> Result<(Crate, Option<Crate>)> {
    let package = &problem.package;
    if problem.edition == "2015" {
        return Err(package.error_at("edition", "edition 2015 is not supported; set a later one"));
    }
    let build = Build { package, resolved: OnceCell::new() };
    let solution = Crate {
        name: problem.name.clone(),
        folder: package.folder().into(),
        root_file: problem.main_file.clone(),
        source: None,
        edition: problem.edition.clone(),
        features: build.features(package)?,
    };
    let mut library = build.library(package, None)?;
    let mut dependencies = build.dependencies(package);
    dependencies.dedup_by_key(|dependency| key(dependency));
    for dependency in dependencies {
        let name = key(dependency);
        if dependency["path"] == Value::Null {
            let cause =
                format!("`{name}` is a registry or git dependency, which a judge does not have");
            return Err(package.error_at(name, &cause));
        }
        if library.is_some() {
            return Err(package.error_at(name, "only one library can be inlined"));
        }
        library = Some(build.path_dependency(problem, dependency)?);
    }
    Ok((solution, library))
}

fn key(dependency: &Value) -> &str {
    new_name(dependency).unwrap_or(dependency["name"].text())
}

fn new_name(dependency: &Value) -> Option<&str> {
    match &dependency["rename"] {
        Value::String(name) => Some(name),
        _ => None,
    }
}

/// A build of one package, as Cargo would do it on the judge.
struct Build<'a> {
    package: &'a Package,
    /// Cargo is asked only if it must be, as it fails offline if any member lacks a download.
    resolved: OnceCell<Result<Vec<ResolvedPackage>>>,
}

impl Build<'_> {
    fn path_dependency(&self, problem: &Problem, dependency: &Value) -> Result<Crate> {
        let folder = dependency["path"].text().as_ref();
        let provider = match problem.workspace.in_folder(folder) {
            Ok(member) => member.package,
            // A library in a workspace that does not list it loads only as a dependency.
            Err(cause) => self.package.resolved_dependency(folder).ok_or(cause)?,
        };
        if let Some(needed) = self.dependencies(&provider).first().map(|needed| key(needed)) {
            let cause =
                format!("`{needed}` cannot be inlined: the library must have no dependency");
            return Err(provider.error_at(needed, &cause));
        }
        self.library(&provider, new_name(dependency))?.ok_or_else(|| {
            let name = key(dependency);
            let cause = format!("`{name}` is not a plain library, so it cannot be inlined");
            self.package.error_at(name, &cause)
        })
    }

    fn find(&self, name: &str, folder: &str) -> Result<Option<&ResolvedPackage>> {
        match self.resolved.get_or_init(|| self.package.resolve()) {
            Ok(packages) => Ok(packages.iter().find(|package| package.is(name, folder))),
            Err(cause) => Err(cause.to_string().into()),
        }
    }

    /// The dependencies that are not for tests, another platform or a feature that is off.
    fn dependencies<'a>(&self, package: &'a Package) -> Vec<&'a Value> {
        let declared = package.0["dependencies"].items();
        declared.iter().filter(|dependency| self.is_needed(dependency)).collect()
    }

    fn is_needed(&self, dependency: &Value) -> bool {
        if dependency["kind"] != Value::Null {
            return false;
        }
        if dependency["target"] == Value::Null && dependency["optional"] == Value::Bool(false) {
            return true;
        }
        // If Cargo cannot tell, the dependency counts as needed.
        !matches!(self.find(dependency["name"].text(), dependency["path"].text()), Ok(None))
    }

    fn features(&self, package: &Package) -> Result<Vec<String>> {
        if package.targets(&["custom-build"]).count() > 0 {
            return Err(package.error_at("build", "a judge cannot run this crate's build script"));
        }
        if package.0["features"] == Value::Object(Vec::new()) {
            return Ok(Vec::new());
        }
        let resolved = self.find(package.name(), "")?;
        Ok(resolved.map(|package| package.features.clone()).unwrap_or_default())
    }

    fn library(&self, package: &Package, new_name: Option<&str>) -> Result<Option<Crate>> {
        let Some(target) = package.targets(&LIBRARY_KINDS).next() else { return Ok(None) };
        Ok(Some(Crate {
            name: new_name.unwrap_or(target["name"].text()).replace('-', "_"),
            folder: package.folder().into(),
            root_file: target["src_path"].text().into(),
            source: None,
            edition: target["edition"].text().into(),
            features: self.features(package)?,
        }))
    }
}
