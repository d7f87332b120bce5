//! `cargo new-problem`: adds all of a crate, or nothing.

use super::cli::Call;
use crate::error::{cannot, Error, Result};
use crate::files::write_whole;
use crate::terminal::{say, short_path};
use crate::workspace::manifest::Manifest;
use crate::workspace::Workspace;
use std::fs;
use std::path::Path;

const FILES: [(&str, &str); 3] = [
    ("Cargo.toml", include_str!("../../templates/manifest.toml")),
    ("src/main.rs", include_str!("../../templates/main.rs")),
    ("tests/cases.rs", include_str!("../../templates/cases.rs")),
];
const MAX_NAME_LENGTH: usize = 64;
/// Rust's keywords and crates, Cargo's folders, and the devices of Windows.
const RESERVED: &str = "abstract as async await become box break const continue crate do dyn \
    else enum extern false final fn for gen if impl in let loop macro match mod move mut override \
    priv pub ref return self static struct super trait true try type typeof unsafe unsized use \
    virtual where while yield alloc core proc_macro std test build deps examples incremental \
    target testdata aux con nul prn";

pub fn run(call: &Call) -> Result<()> {
    let workspace = Workspace::current()?;
    let name = call.operands[0].to_string_lossy();
    check_name(&workspace, &name)?;
    let members = with_member(&workspace.manifest, &name)?;
    let folder = workspace.root().join(&*name);
    let testdata = workspace.root().join("testdata").join(&*name);

    fs::create_dir(&folder).map_err(cannot("create", &folder))?;
    let created = FILES
        .iter()
        .try_for_each(|(file, text)| write_whole(&folder.join(file), &text.replace("NAME", &name)))
        .and_then(|()| fs::create_dir_all(&testdata).map_err(cannot("create", &testdata)))
        .and_then(|()| write_whole(&workspace.manifest.path(), &members));
    if created.is_err() {
        let _ = (fs::remove_dir_all(&folder), fs::remove_dir(&testdata));
        return created;
    }
    say(format_args!(
        "Added {name}. Next:\n  \
         1. Write the solution in {}, and the judge's limits in {}.\n  \
         2. Save a case as sample-1.in and sample-1.out in {}.\n  \
         3. Run `cargo test -p {name}`, then `cargo inline {name}`.",
        short_path(&folder.join("src/main.rs")),
        short_path(&folder.join("Cargo.toml")),
        short_path(&testdata),
    ));
    Ok(())
}

fn check_name(workspace: &Workspace, name: &str) -> Result<()> {
    let refuse = |cause: &str| Err(Error::WrongCall(format!("{name:?} {cause}")));
    if !name.starts_with(|c: char| c.is_ascii_lowercase())
        || !name.chars().all(|c| matches!(c, 'a'..='z' | '0'..='9' | '_' | '-'))
        || name.len() > MAX_NAME_LENGTH
    {
        return refuse(&format!(
            "is no crate name: use up to {MAX_NAME_LENGTH} of a-z, 0-9, _ and -, a letter first"
        ));
    }
    // Cargo takes `-` for `_`, and some file systems ignore case.
    let fold = |name: &str| name.to_lowercase().replace('-', "_");
    let is_port = matches!(
        name.as_bytes(),
        [b'c', b'o', b'm', b'1'..=b'9'] | [b'l', b'p', b't', b'1'..=b'9']
    );
    if is_port || RESERVED.split_whitespace().any(|word| word == fold(name)) {
        return refuse("is reserved");
    }
    let holds_name = |folder: &Path| {
        let mut entries = folder.read_dir().into_iter().flatten().flatten();
        entries.any(|entry| fold(&entry.file_name().to_string_lossy()) == fold(name))
    };
    let is_member = |member: &Manifest| member.get("package.name").map(fold) == Some(fold(name));
    if holds_name(workspace.root())
        || holds_name(&workspace.root().join("testdata"))
        || workspace.members()?.iter().any(is_member)
    {
        return refuse("is taken");
    }
    Ok(())
}

/// The workspace's manifest with one more member, laid out as the first one is.
fn with_member(manifest: &Manifest, name: &str) -> Result<String> {
    let Some(first) = manifest.entry("workspace.members") else {
        return Err(manifest.error_at(0, "the workspace has no list of members"));
    };
    if manifest.list("workspace.members").iter().any(|member| member == name) {
        return Ok(manifest.text.clone());
    }
    let (before, after) = manifest.text.split_at(first.offset);
    let gap = &before[before.trim_end().len()..];
    Ok(format!("{before}\"{name}\",{}{after}", if gap.is_empty() { " " } else { gap }))
}
