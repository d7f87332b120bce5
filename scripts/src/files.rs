//! Files and folders that are never left half done.

use crate::error::{cannot, Result};
use crate::system;
use std::fs::{self, File};
use std::io::{ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};

pub fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).map_err(cannot("read", path))
}

pub fn read_start(path: &Path, length: u64) -> Result<Vec<u8>> {
    let file = File::open(path).map_err(cannot("read", path))?;
    let mut bytes = Vec::new();
    file.take(length).read_to_end(&mut bytes).map_err(cannot("read", path))?;
    Ok(bytes)
}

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

/// The path without `..` and links, if it exists.
pub fn real_path(path: &Path) -> PathBuf {
    let real = path.canonicalize().unwrap_or_else(|_| path.into());
    // Windows adds a prefix under which `/` and `..` stop working.
    match real.to_str().and_then(|text| text.strip_prefix(r"\\?\")) {
        Some(plain) if !plain.starts_with("UNC") => plain.into(),
        _ => real,
    }
}

/// A new folder, removed with this value.
pub struct Scratch {
    pub folder: PathBuf,
}

impl Scratch {
    pub fn inside(parent: &Path) -> Result<Self> {
        static COUNT: AtomicUsize = AtomicUsize::new(0);
        fs::create_dir_all(parent).map_err(cannot("create", parent))?;
        loop {
            let number = COUNT.fetch_add(1, Ordering::Relaxed);
            let folder = parent.join(format!("scratch-{}-{number}", std::process::id()));
            match fs::create_dir(&folder) {
                Err(cause) if cause.kind() == ErrorKind::AlreadyExists => {}
                Err(cause) => return Err(cannot("create", &folder)(cause)),
                Ok(()) => return Ok(Scratch { folder }),
            }
        }
    }

    /// Removes the folders that Ctrl-C has left. A folder's name has the id of its process.
    pub fn remove_abandoned(parent: &Path) {
        let Ok(entries) = parent.read_dir() else { return };
        for entry in entries.flatten() {
            if owner(&entry.file_name().to_string_lossy()).is_some_and(system::has_ended) {
                let _ = fs::remove_dir_all(entry.path());
            }
        }
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> Result<PathBuf> {
        let path = self.folder.join(name);
        fs::write(&path, content).map_err(cannot("write", &path))?;
        Ok(path)
    }
}

/// The process id in the name of a scratch folder.
fn owner(folder_name: &str) -> Option<u32> {
    let (process, number) = folder_name.strip_prefix("scratch-")?.split_once('-')?;
    number.parse::<usize>().ok()?;
    process.parse().ok()
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.folder);
    }
}
