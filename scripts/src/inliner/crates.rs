//! What Cargo would compile for a problem: its own crate, and at most one library.

use crate::error::Result;
use crate::json::Value;
use crate::workspace::cargo::{Built, Package};
use crate::workspace::Problem;
use std::cell::OnceCell;
use std::path::PathBuf;

const LIBRARY_KINDS: [&str; 3] = ["lib", "rlib", "dylib"];

pub struct Crate {
    /// What the solution's code calls it.
    pub name: String,
    pub folder: PathBuf,
    pub root_file: PathBuf,
    pub edition: String,
    pub features: Vec<String>,
}

/// The solution and its library, or why a single file cannot stand in for them.
pub fn resolve(problem: &Problem) -> Result<(Crate, Option<Crate>)> {
    let package = &problem.package;
    if problem.edition == "2015" {
        return Err(package.error_at("edition", "edition 2015 is not supported; set a later one"));
    }
    let build = Build { package, tree: OnceCell::new() };
    let solution = Crate {
        name: problem.name.clone(),
        folder: package.folder().into(),
        root_file: problem.main_file.clone(),
        edition: problem.edition.clone(),
        features: build.features(package)?,
    };
    let mut library = build.library(package, "")?;
    let mut dependencies = build.dependencies(package);
    dependencies.dedup_by_key(|dependency| key(dependency));
    for dependency in dependencies {
        let name = key(dependency);
        let refuse = |cause: &str| Err(package.error_at(name, cause));
        if dependency["path"] == Value::Null {
            return refuse(&format!(
                "`{name}` is a registry or git dependency, which a judge does not have"
            ));
        }
        if library.is_some() {
            return refuse("only one library can be inlined");
        }
        let folder = dependency["path"].text().as_ref();
        let provider = match problem.workspace.in_folder(folder) {
            Ok(member) => member.package,
            // Inside a workspace that does not list it, Cargo loads it only as a dependency.
            Err(cause) => package.resolved_dependency(folder).ok_or(cause)?,
        };
        if let Some(needed) = build.dependencies(&provider).first().map(|needed| key(needed)) {
            let cause =
                format!("`{needed}` cannot be inlined: the library must have no dependency");
            return Err(provider.error_at(needed, &cause));
        }
        library = build.library(&provider, dependency["rename"].text())?;
        if library.is_none() {
            return refuse(&format!("`{name}` is not a plain library, so it cannot be inlined"));
        }
    }
    Ok((solution, library))
}

/// The dependency's key in the manifest.
fn key(dependency: &Value) -> &str {
    dependency[if dependency["rename"] == Value::Null { "name" } else { "rename" }].text()
}

struct Build<'a> {
    package: &'a Package,
    /// Asked for only when there is a choice: it fails offline if any member lacks a download.
    tree: OnceCell<Result<Vec<Built>>>,
}

impl Build<'_> {
    fn find(&self, name: &str, folder: &str) -> Result<Option<&Built>> {
        let tree = self.tree.get_or_init(|| self.package.build_tree());
        let is_it =
            |it: &&Built| it.label.split(' ').next() == Some(name) && it.label.contains(folder);
        Ok(tree.as_ref().map_err(|cause| cause.to_string())?.iter().find(is_it))
    }

    /// Those that are not for tests, another platform or a feature that is off.
    fn dependencies<'a>(&self, package: &'a Package) -> Vec<&'a Value> {
        let is_built = |it: &&Value| {
            let is_sure = it["target"] == Value::Null && it["optional"] == Value::Bool(false);
            it["kind"] == Value::Null
                && (is_sure || !matches!(self.find(it["name"].text(), it["path"].text()), Ok(None)))
        };
        package.0["dependencies"].items().iter().filter(is_built).collect()
    }

    fn features(&self, package: &Package) -> Result<Vec<String>> {
        if package.targets(&["custom-build"]).count() > 0 {
            return Err(package.error_at("build", "a judge cannot run this crate's build script"));
        }
        if package.0["features"] == Value::Object(Vec::new()) {
            return Ok(Vec::new());
        }
        Ok(self.find(package.name(), "")?.map(|it| it.features.clone()).unwrap_or_default())
    }

    fn library(&self, package: &Package, alias: &str) -> Result<Option<Crate>> {
        let Some(target) = package.targets(&LIBRARY_KINDS).next() else { return Ok(None) };
        Ok(Some(Crate {
            name: if alias.is_empty() { target["name"].text() } else { alias }.replace('-', "_"),
            folder: package.folder().into(),
            root_file: target["src_path"].text().into(),
            edition: target["edition"].text().into(),
            features: self.features(package)?,
        }))
    }
}
