//! What Cargo would compile for a problem: its own crate, and at most one library.

use crate::error::Result;
use crate::workspace::manifest::{Entry, Manifest};
use crate::workspace::{edition, real_path, Problem, Workspace};
use std::path::PathBuf;

pub struct Package {
    /// What the solution's code calls it.
    pub name: String,
    pub folder: PathBuf,
    pub root_file: PathBuf,
    pub edition: String,
    pub features: Vec<String>,
}

/// The solution and its library, or why a single file cannot stand in for them.
pub fn resolve(problem: &Problem) -> Result<(Package, Option<Package>)> {
    let manifest = &problem.manifest;
    if problem.edition == "2015" {
        let offset = manifest.entry("package.edition").map_or(0, |entry| entry.offset);
        return Err(manifest.error_at(offset, "edition 2015 is not supported; set a later one"));
    }
    let solution =
        package(manifest, &problem.name, problem.main_file.clone(), vec!["default".into()])?;
    let mut libraries = Vec::new();
    if library_file(manifest).is_file() {
        let name = manifest.get("lib.name").unwrap_or(&problem.name);
        libraries.push(package(manifest, name, library_file(manifest), vec!["default".into()])?);
    }
    for (name, key, entry) in dependencies(manifest) {
        libraries.push(library(manifest, &solution, name, key, entry)?);
        if libraries.len() > 1 {
            return Err(manifest.error_at(entry.offset, "only one library can be inlined"));
        }
    }
    Ok((solution, libraries.pop()))
}

fn library(
    user: &Manifest,
    solution: &Package,
    name: &str,
    key: &str,
    entry: &Entry,
) -> Result<Package> {
    let field =
        |manifest: &Manifest, key: &str, field: &str| manifest.list(&format!("{key}.{field}"));
    let mut wanted = field(user, key, "features");
    let workspace = match field(user, key, "workspace").is_empty() {
        true => None,
        false => Workspace::around(&user.folder)?,
    };
    let inherited_key = format!("workspace.dependencies.{name}");
    let (owner, key) =
        workspace.as_ref().map_or((user, key), |root| (&root.manifest, &inherited_key));
    let Some(path) = field(owner, key, "path").pop() else {
        let cause =
            format!("`{name}` is a registry or git dependency, which a judge does not have");
        return Err(user.error_at(entry.offset, &cause));
    };
    let manifest = Manifest::read(&real_path(&owner.folder.join(path)))
        .map_err(|cause| user.error_at(entry.offset, &cause.to_string()))?;
    if let Some((needed, _, entry)) = dependencies(&manifest).first() {
        let cause = format!("`{needed}` cannot be inlined: the library must have no dependency");
        return Err(manifest.error_at(entry.offset, &cause));
    }

    wanted.extend(field(owner, key, "features"));
    if field(owner, key, "default-features") != ["false"] {
        wanted.push("default".into());
    }
    let forwarded = solution.features.iter().filter_map(|feature| feature.split_once('/'));
    wanted.extend(forwarded.map(|(_, feature)| feature.to_string()));
    let is_renamed = !field(owner, key, "package").is_empty();
    let name = manifest.get("lib.name").filter(|_| !is_renamed).unwrap_or(name);
    package(&manifest, name, library_file(&manifest), wanted)
}

fn library_file(manifest: &Manifest) -> PathBuf {
    manifest.folder.join(manifest.get("lib.path").unwrap_or("src/lib.rs"))
}

fn package(
    manifest: &Manifest,
    name: &str,
    root_file: PathBuf,
    wanted: Vec<String>,
) -> Result<Package> {
    let build = manifest.entry("package.build");
    if build.map_or(manifest.folder.join("build.rs").is_file(), |entry| entry.value != "false") {
        let offset = build.map_or(0, |entry| entry.offset);
        return Err(manifest.error_at(offset, "a judge cannot run this crate's build script"));
    }
    let (mut features, mut wanted) = (Vec::new(), wanted);
    while let Some(feature) = wanted.pop() {
        if !features.contains(&feature) {
            wanted.extend(manifest.list(&format!("features.{feature}")));
            features.push(feature);
        }
    }
    let (name, folder) = (name.replace('-', "_"), manifest.folder.clone());
    Ok(Package { name, folder, root_file, edition: edition(manifest)?, features })
}

/// The name, the key and the first entry of each dependency that is not for tests or builds.
fn dependencies(manifest: &Manifest) -> Vec<(&str, &str, &Entry)> {
    let mut found: Vec<(&str, &str, &Entry)> = Vec::new();
    for entry in manifest.entries() {
        let for_target = entry.key.split_once(".dependencies.").map(|(_, rest)| rest);
        let for_target = for_target.filter(|_| entry.key.starts_with("target."));
        let Some(rest) = entry.key.strip_prefix("dependencies.").or(for_target) else { continue };
        let name = rest.split('.').next().unwrap_or(rest);
        if found.iter().all(|(known, ..)| *known != name) {
            found.push((name, &entry.key[..entry.key.len() - rest.len() + name.len()], entry));
        }
    }
    found
}
