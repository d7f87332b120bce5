//! Where `cargo inline` puts its files, and what it may replace or remove there.

use crate::error::{cannot, Error, Result};
use crate::files::write_whole;
use crate::inliner::stamp::is_unedited;
use crate::terminal::{note, say, short_path};
use std::ffi::OsStr;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

pub const RUST_FILE: &str = "Main.rs";
pub const JAVASCRIPT_FILE: &str = "solution.js";

#[derive(PartialEq)]
pub enum Destination {
    SubmitFolder,
    File(PathBuf),
    Stdout,
}

impl Destination {
    /// `option` is the value of `-o`.
    pub fn new(option: Option<&OsStr>) -> Result<Self> {
        match option {
            None => Ok(Destination::SubmitFolder),
            Some(file) if file == "-" => Ok(Destination::Stdout),
            Some(file) => {
                check_replaceable(file.as_ref())?;
                Ok(Destination::File(file.into()))
            }
        }
    }

    /// Returns the file's name for messages.
    pub fn write(&self, submit_folder: &Path, file_name: &str, text: &str) -> Result<String> {
        let path = match self {
            Destination::SubmitFolder => submit_folder.join(file_name),
            Destination::File(path) => {
                // The user may have edited the file while the cases ran, so it is checked again.
                check_replaceable(path)?;
                path.clone()
            }
            Destination::Stdout => {
                print(text)?;
                return Ok(file_name.into());
            }
        };
        write_whole(&path, text)?;
        Ok(short_path(&path))
    }

    pub fn report(&self, line: String) {
        match self {
            Destination::Stdout => note(line),
            _ => say(line),
        }
    }
}

fn print(text: &str) -> Result<()> {
    match io::stdout().write_all(text.as_bytes()) {
        Err(cause) if cause.kind() != io::ErrorKind::BrokenPipe => {
            Err(format!("cannot print the submission: {cause}").into())
        }
        _ => Ok(()),
    }
}

fn check_replaceable(path: &Path) -> Result<()> {
    let is_ours = || fs::read_to_string(path).is_ok_and(|text| is_unedited(&text));
    match path.symlink_metadata() {
        Ok(found) if found.is_file() && (found.len() == 0 || is_ours()) => Ok(()),
        Err(_) if path.file_name().is_some() => Ok(()),
        _ => Err(Error::WrongCall(format!(
            "will not replace {}, which was edited or which `cargo inline` did not write",
            path.display()
        ))),
    }
}

pub fn clear(submit_folder: &Path) -> Result<()> {
    for name in [RUST_FILE, JAVASCRIPT_FILE] {
        let path = submit_folder.join(name);
        if path.is_file() {
            fs::remove_file(&path).map_err(cannot("remove", &path))?;
        }
    }
    Ok(())
}
