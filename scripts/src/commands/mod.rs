//! One module for each Cargo alias. `stress` and `show` run inside a crate's lab.

pub mod inline;
pub mod judge;
pub mod new_problem;
pub mod show;
pub mod stress;

use crate::cli::{cannot, Result};
use std::fs;
use std::path::Path;

/// Writes a file whole or not at all, and makes its folder if need be.
fn write_whole(path: &Path, text: &str) -> Result<()> {
    let draft = path.with_extension(format!("{}.draft", std::process::id()));
    let written = fs::create_dir_all(path.parent().unwrap_or(path))
        .and_then(|()| fs::write(&draft, text))
        .and_then(|()| fs::rename(&draft, path));
    if written.is_err() {
        let _ = fs::remove_file(&draft);
    }
    written.map_err(cannot("write", path))
}
