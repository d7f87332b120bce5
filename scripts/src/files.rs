//! Files and folders that are never left half done.

use crate::error::{cannot, Result};
use std::fs;
use std::path::Path;

/// Writes a file whole or not at all, and makes its folder if need be.
pub fn write_whole(path: &Path, text: &str) -> Result<()> {
    let draft = path.with_extension(format!("{}.draft", std::process::id()));
    let written = fs::create_dir_all(path.parent().unwrap_or(path))
        .and_then(|()| fs::write(&draft, text))
        .and_then(|()| fs::rename(&draft, path));
    if written.is_err() {
        let _ = fs::remove_file(&draft);
    }
    written.map_err(cannot("write", path))
}
