//! Makes a new crate a member of the workspace.

use crate::error::{cannot, Error, Result};
use crate::files::write_whole;
use crate::workspace::Workspace;
use std::fs;
use std::path::Path;

const OWN_KEYS: &str = "version = \"0.1.0\"\nedition = \"2021\"\npublish = false\n";
const INHERITED_KEYS: &str = "version.workspace = true\nedition.workspace = true\n\
    rust-version.workspace = true\npublish.workspace = true\n";

/// Writes the crate's manifest, in which `tables` follow `[package]`. Unless a pattern covers the
/// crate, it is listed among the members. After an error, that list is as it was.
pub fn join_workspace(root: &Path, name: &str, tables: &str) -> Result<()> {
    let write_manifest = |keys: &str| {
        let text = format!("[package]\nname = \"{name}\"\n{keys}\n{tables}");
        write_whole(&root.join(name).join("Cargo.toml"), &text)
    };
    write_manifest(OWN_KEYS)?;
    if !is_member(root, name)? {
        list_as_member(root, name)?;
    }
    // Only Cargo can tell whether the workspace defines the keys that the crate would inherit.
    let inherits = write_manifest(INHERITED_KEYS).is_ok() && is_member(root, name).is_ok();
    if !inherits {
        write_manifest(OWN_KEYS)?;
    }
    Ok(())
}

fn is_member(root: &Path, name: &str) -> Result<bool> {
    Ok(Workspace::around(root)?.packages.iter().any(|package| package.name() == name))
}

fn list_as_member(root: &Path, name: &str) -> Result<()> {
    let path = root.join("Cargo.toml");
    let original = fs::read_to_string(&path).map_err(cannot("read", &path))?;
    write_whole(&path, &with_member(&original, name)?)?;
    let refusal = match is_member(root, name) {
        Ok(true) => return Ok(()),
        Ok(false) => format!("Cargo does not take {name} as a member").into(),
        Err(cause) => cause,
    };
    write_whole(&path, &original)?;
    Err(refusal)
}

/// The workspace's manifest with one more member, laid out as the first one is.
fn with_member(manifest: &str, name: &str) -> Result<String> {
    let Some(start) = start_of_members(manifest) else {
        return Err(Error::Failed("the workspace has no list of members".into()));
    };
    let (before, list) = manifest.split_at(start);
    let indent = &list[..list.len() - list.trim_start().len()];
    let space = if indent.is_empty() { " " } else { "" };
    Ok(format!("{before}{indent}\"{name}\",{space}{list}"))
}

/// The offset just after the `[` of `members = [`.
fn start_of_members(manifest: &str) -> Option<usize> {
    let mut line_start = 0;
    for line in manifest.split_inclusive('\n') {
        let (key, _) = line.split_once('=').unwrap_or_default();
        if matches!(key.trim(), "members" | "workspace.members") {
            return Some(line_start + line.find('[')? + 1);
        }
        line_start += line.len();
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_member_is_laid_out_like_the_first() {
        let add = |manifest| with_member(manifest, "b").unwrap();
        assert_eq!(add("# [x]\nmembers = ['a']"), "# [x]\nmembers = [\"b\", 'a']");
        assert_eq!(add("members = [\r\n  'a',\r\n]"), "members = [\r\n  \"b\",\r\n  'a',\r\n]");
        assert!(with_member("default-members = ['a']", "b").is_err());
    }
}
