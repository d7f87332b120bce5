//! What a new crate may be called.

use crate::error::{Error, Result};
use crate::workspace::Workspace;
use std::path::Path;

const MAX_LENGTH: usize = 64;
const RUST_KEYWORDS: &str = "abstract as async await become box break const continue crate do dyn \
    else enum extern false final fn for gen if impl in let loop macro match mod move mut override \
    priv pub ref return self static struct super trait true try type typeof unsafe unsized use \
    virtual where while yield";
/// Rust's crates, Cargo's folders and ours, and the devices of Windows.
const RESERVED: &str = "alloc core proc_macro std test build deps examples incremental target \
    testdata aux con nul prn com1 com2 com3 com4 com5 com6 com7 com8 com9 \
    lpt1 lpt2 lpt3 lpt4 lpt5 lpt6 lpt7 lpt8 lpt9";

pub fn check(workspace: &Workspace, name: &str) -> Result<()> {
    let cause = if !is_well_formed(name) {
        format!("is no crate name: use up to {MAX_LENGTH} of a-z, 0-9, _ and -, a letter first")
    } else if is_reserved(name) {
        "is reserved".into()
    } else if is_taken(workspace, name) {
        "is taken".into()
    } else {
        return Ok(());
    };
    Err(Error::WrongCall(format!("{name:?} {cause}")))
}

fn is_well_formed(name: &str) -> bool {
    name.starts_with(|c: char| c.is_ascii_lowercase())
        && name.chars().all(|c| matches!(c, 'a'..='z' | '0'..='9' | '_' | '-'))
        && name.len() <= MAX_LENGTH
}

pub fn is_rust_keyword(word: &str) -> bool {
    RUST_KEYWORDS.split(' ').any(|keyword| keyword == word)
}

fn is_reserved(name: &str) -> bool {
    is_rust_keyword(name) || RESERVED.split(' ').any(|word| is_same(word, name))
}

fn is_taken(workspace: &Workspace, name: &str) -> bool {
    has_entry(workspace.root(), name)
        || has_entry(&workspace.root().join("testdata"), name)
        || workspace.packages.iter().any(|package| is_same(package.name(), name))
}

fn has_entry(folder: &Path, name: &str) -> bool {
    let Ok(entries) = folder.read_dir() else { return false };
    entries.flatten().any(|entry| is_same(&entry.file_name().to_string_lossy(), name))
}

/// Cargo takes `-` for `_`, and some file systems ignore case.
fn is_same(first: &str, second: &str) -> bool {
    first.replace('-', "_").eq_ignore_ascii_case(&second.replace('-', "_"))
}
