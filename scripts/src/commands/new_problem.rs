//! `cargo new-problem`: adds all of a crate, or nothing.

use super::cli::Call;
use crate::error::{cannot, Error, Result};
use crate::files::write_whole;
use crate::terminal::{say, short_path};
use crate::workspace::Workspace;
use std::fs;
use std::path::Path;

const MANIFEST: &str = include_str!("../../templates/manifest.toml");
const BAEKJOON_KEYS: &str = r#"site = "Baekjoon"
# number = 1000
# url = "https://www.acmicpc.net/problem/1000"
time-limit-ms = 2000"#;
const PROGRAMMERS_KEYS: &str = r#"site = "Programmers"
# number = 42746
parameters = ["numbers"]
time-limit-ms = 10000"#;
const INHERITED_KEYS: &str = "version.workspace = true\nedition.workspace = true\n\
    rust-version.workspace = true\npublish.workspace = true\n";
const OWN_KEYS: &str = "version = \"0.1.0\"\nedition = \"2021\"\npublish = false\n";
const INHERITED_LINTS: &str = "\n[lints]\nworkspace = true\n";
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
    let root_manifest = workspace.root().join("Cargo.toml");
    let root_text = fs::read_to_string(&root_manifest).map_err(cannot("read", &root_manifest))?;
    let folder = workspace.root().join(&*name);
    let testdata = workspace.root().join("testdata").join(&*name);
    let (judge_keys, main) = match call.option("--site").map(|site| site.to_ascii_lowercase()) {
        Some(site) if site == "programmers" => {
            (PROGRAMMERS_KEYS, include_str!("../../templates/programmers.rs"))
        }
        Some(site) if site != "baekjoon" => {
            return Err(Error::WrongCall(format!(
                "--site takes baekjoon or programmers, not {site:?}"
            )))
        }
        _ => (BAEKJOON_KEYS, include_str!("../../templates/main.rs")),
    };
    let manifest = MANIFEST.replace("# JUDGE KEYS", judge_keys);
    let files =
        [("src/main.rs", main), ("tests/cases.rs", include_str!("../../templates/cases.rs"))];

    fs::create_dir(&folder).map_err(cannot("create", &folder))?;
    let created = files
        .iter()
        .try_for_each(|(file, text)| write_whole(&folder.join(file), &text.replace("NAME", &name)))
        .and_then(|()| fs::create_dir_all(&testdata).map_err(cannot("create", &testdata)))
        .and_then(|()| {
            join_workspace(workspace.root(), &name, &manifest.replace("NAME", &name), &root_text)
        });
    if created.is_err() {
        let _ = (fs::remove_dir_all(&folder), fs::remove_dir(&testdata));
        return created;
    }
    say(format_args!(
        "Added {name}. Next:\n  \
         1. Write the solution in {}, and the judge's limits in {}.\n  \
         2. Save a case as sample-1.in and sample-1.out in {}.\n  \
         3. Run `cargo test -p {name}`, then `cargo inline {name}{}`.",
        short_path(&folder.join("src").join("main.rs")),
        short_path(&folder.join("Cargo.toml")),
        short_path(&testdata),
        if judge_keys == PROGRAMMERS_KEYS { " --js" } else { "" },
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
    if holds_name(workspace.root())
        || holds_name(&workspace.root().join("testdata"))
        || workspace.packages.iter().any(|package| fold(package.name()) == fold(name))
    {
        return refuse("is taken");
    }
    Ok(())
}

/// Writes the crate's manifest and, unless a pattern covers it, lists it among the members.
fn join_workspace(root: &Path, name: &str, manifest: &str, root_text: &str) -> Result<()> {
    let is_member = || -> Result<bool> {
        Ok(Workspace::around(root)?.packages.iter().any(|package| package.name() == name))
    };
    let (folder, root_manifest) = (root.join(name), root.join("Cargo.toml"));
    let mut is_listed = false;
    let mut loaded = Ok(false);
    // It inherits as much as the workspace has to give, which only Cargo can tell.
    for (keys, lints) in [
        (INHERITED_KEYS, INHERITED_LINTS),
        (INHERITED_KEYS, ""),
        (OWN_KEYS, INHERITED_LINTS),
        (OWN_KEYS, ""),
    ] {
        let text = manifest.replace(INHERITED_KEYS, keys).replace(INHERITED_LINTS, lints);
        write_whole(&folder.join("Cargo.toml"), &text)?;
        loaded = is_member();
        if matches!(loaded, Ok(false)) && !is_listed {
            write_whole(&root_manifest, &with_member(root_text, name)?)?;
            (is_listed, loaded) = (true, is_member());
        }
        if matches!(loaded, Ok(true)) {
            return Ok(());
        }
    }
    if is_listed {
        write_whole(&root_manifest, root_text)?;
    }
    loaded.and(Err(format!("Cargo does not take {name} as a member").into()))
}

/// The workspace's manifest with one more member, laid out as the first one is.
fn with_member(manifest: &str, name: &str) -> Result<String> {
    let mut line_start = 0;
    let list = manifest.split_inclusive('\n').find_map(|line| {
        let (key, value) = line.split_once('=').unwrap_or_default();
        let is_list = matches!(key.trim(), "members" | "workspace.members") && value.contains('[');
        line_start += line.len();
        is_list.then(|| line_start - line.len() + line.find('[').unwrap_or(0) + 1)
    });
    let (before, after) =
        manifest.split_at(list.ok_or("the workspace has no list of members".to_string())?);
    let gap = &after[..after.len() - after.trim_start().len()];
    Ok(format!("{before}{gap}\"{name}\",{}{after}", if gap.is_empty() { " " } else { "" }))
}
