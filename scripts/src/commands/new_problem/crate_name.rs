//! What a new crate may be called, and which crate has its problem already.

use super::draft::Draft;
use super::site::address;
use super::words::{first_free, is_rust_keyword, snake_case};
use crate::error::{Error, Result};
use crate::terminal::short_path;
use crate::workspace::Workspace;

const MAX_LENGTH: usize = 64;
/// Leaves room for a number at the end.
const MAX_TITLE_LENGTH: usize = 48;
/// The names of Rust's own crates, of Cargo's folders and ours, and of Windows' devices.
const RESERVED: &str = "alloc core proc_macro std test build deps examples incremental target \
    testdata aux con nul prn com1 com2 com3 com4 com5 com6 com7 com8 com9 \
    lpt1 lpt2 lpt3 lpt4 lpt5 lpt6 lpt7 lpt8 lpt9";

pub fn check(workspace: &Workspace, name: &str) -> Result<()> {
    let cause = if !is_well_formed(name) {
        format!("is not a crate name: start with a letter, and use up to {MAX_LENGTH} of a-z, 0-9, _ and -")
    } else if is_reserved(name) {
        "is reserved".into()
    } else if let Some(owner) = owner(workspace, name) {
        format!("is taken by {owner}")
    } else {
        return Ok(());
    };
    Err(Error::WrongCall(format!("{name:?} {cause}")))
}

/// The name for a problem that was given none: from its number, or else from its title.
pub fn choose(workspace: &Workspace, draft: &Draft) -> Result<String> {
    let name = match draft.number {
        Some(number) => draft.site.crate_name(number),
        None => from_title(&draft.title),
    };
    let Err(refusal) = check(workspace, &name) else { return Ok(name) };
    if let Some(owners) = with_link(workspace, &draft.url) {
        return Err(Error::WrongCall(format!(
            "{refusal}, and this problem's link is already that of {owners}; \
             for a second crate, give it a NAME of your own"
        )));
    }
    if draft.number.is_some() {
        return Err(refusal);
    }
    Ok(first_free(&name, |name| check(workspace, name).is_ok()))
}

/// The names of the crates that have this link, joined by commas. `None` if no crate has it.
pub fn with_link(workspace: &Workspace, url: &str) -> Option<String> {
    let mut names = Vec::new();
    for package in workspace.packages.iter() {
        if !url.is_empty() && address(package.judge_key("url").text()) == address(url) {
            names.push(package.name());
        }
    }
    if names.is_empty() {
        return None;
    }
    Some(names.join(", "))
}

fn from_title(title: &str) -> String {
    let mut name = snake_case(title, "problem");
    name.truncate(MAX_TITLE_LENGTH);
    name.trim_end_matches('_').into()
}

fn is_well_formed(name: &str) -> bool {
    name.starts_with(|c: char| c.is_ascii_lowercase())
        && name.chars().all(|c| matches!(c, 'a'..='z' | '0'..='9' | '_' | '-'))
        && name.len() <= MAX_LENGTH
}

fn is_reserved(name: &str) -> bool {
    is_rust_keyword(name) || RESERVED.split(' ').any(|word| is_same(word, name))
}

fn owner(workspace: &Workspace, name: &str) -> Option<String> {
    if let Some(package) = workspace.packages.iter().find(|it| is_same(it.name(), name)) {
        return Some(format!("the crate {}", package.name()));
    }
    let folders = [workspace.root().into(), workspace.root().join("testdata")];
    let mut entries = folders.iter().flat_map(|folder| folder.read_dir()).flatten().flatten();
    let entry = entries.find(|entry| is_same(&entry.file_name().to_string_lossy(), name))?;
    Some(short_path(&entry.path()))
}

/// Cargo takes `-` for `_`, and some file systems ignore case.
fn is_same(first: &str, second: &str) -> bool {
    first.replace('-', "_").eq_ignore_ascii_case(&second.replace('-', "_"))
}
