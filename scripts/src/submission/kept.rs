//! Keeps the last build, so that judging again without an edit needs no compiler.
//!
//! Its folder is named by a hash of all that went into it, appears whole and never changes. So no
//! file time counts, and a command that runs at the same time can at worst remove it.

use super::compiler::RustcOutput;
use crate::error::Result;
use crate::runner::EXECUTABLE;
use std::collections::hash_map::DefaultHasher;
use std::hash::{Hash, Hasher};
use std::path::Path;
use std::{fs, io};

const MESSAGES: &str = "messages.txt";
/// Where Windows has the line numbers for a backtrace.
const DEBUG_INFO: &str = "Main.pdb";

/// Puts a program in `folder`: the one on the shelf, or else a new one, which then replaces it.
pub fn restore_or_build(
    shelf: &Path,
    ingredients: impl Hash,
    folder: &Path,
    build: impl FnOnce() -> Result<RustcOutput>,
) -> Result<RustcOutput> {
    let mut hasher = DefaultHasher::new();
    ingredients.hash(&mut hasher);
    let kept = shelf.join(format!("{:016x}", hasher.finish()));
    if let Ok(messages) = restore(&kept, folder) {
        return Ok(RustcOutput { has_succeeded: true, messages });
    }
    let output = build()?;
    if output.has_succeeded {
        // If this fails, the next command only takes longer.
        let _ = fs::remove_dir_all(shelf);
        let _ = fs::create_dir_all(shelf).and_then(|()| keep(folder, &output.messages, &kept));
    }
    Ok(output)
}

fn restore(kept: &Path, folder: &Path) -> io::Result<String> {
    copy_program(kept, folder)?;
    fs::read_to_string(kept.join(MESSAGES))
}

fn keep(folder: &Path, messages: &str, kept: &Path) -> io::Result<()> {
    let draft = folder.join("draft");
    fs::create_dir(&draft)?;
    copy_program(folder, &draft)?;
    fs::write(draft.join(MESSAGES), messages)?;
    fs::rename(draft, kept)
}

fn copy_program(from: &Path, to: &Path) -> io::Result<u64> {
    let _ = fs::copy(from.join(DEBUG_INFO), to.join(DEBUG_INFO));
    fs::copy(from.join(EXECUTABLE), to.join(EXECUTABLE))
}
