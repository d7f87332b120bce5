//! Keeps the last build, so that judging again without an edit needs no compiler.
//!
//! A build's folder is named by a hash of all that went into it, and appears in one step. So file
//! times do not matter, and a command that runs at the same time can at worst cause a rebuild.

use super::compiler::RustcOutput;
use crate::error::Result;
use std::collections::hash_map::DefaultHasher;
use std::hash::{Hash, Hasher};
use std::path::Path;
use std::{fs, io};

const MESSAGES: &str = "messages.txt";
const CHECKSUM: &str = "checksum.txt";
/// Where Windows has the line numbers for a backtrace.
const DEBUG_INFO: &str = "Main.pdb";

/// Puts `product` in `folder`: the build kept in `shelf` if that fits, or else a new one, to keep.
pub fn restore_or_build(
    shelf: &Path,
    ingredients: impl Hash,
    folder: &Path,
    product: &str,
    build: impl FnOnce() -> Result<RustcOutput>,
) -> Result<RustcOutput> {
    let kept = shelf.join(hash(ingredients));
    if let Ok(messages) = restore(&kept, folder, product) {
        return Ok(RustcOutput { has_succeeded: true, messages });
    }
    let output = build()?;
    if output.has_succeeded {
        // If the build cannot be kept, the next command only takes longer.
        let _ = fs::remove_dir_all(shelf);
        let _ =
            fs::create_dir_all(shelf).and_then(|()| keep(folder, product, &output.messages, &kept));
    }
    Ok(output)
}

fn restore(kept: &Path, folder: &Path, product: &str) -> io::Result<String> {
    if fs::read_to_string(kept.join(CHECKSUM))? != checksum(&kept.join(product))? {
        return Err(io::ErrorKind::InvalidData.into());
    }
    copy_program(kept, folder, product)?;
    fs::read_to_string(kept.join(MESSAGES))
}

fn keep(folder: &Path, product: &str, messages: &str, kept: &Path) -> io::Result<()> {
    let draft = folder.join("draft");
    fs::create_dir(&draft)?;
    copy_program(folder, &draft, product)?;
    fs::write(draft.join(CHECKSUM), checksum(&folder.join(product))?)?;
    fs::write(draft.join(MESSAGES), messages)?;
    fs::rename(draft, kept)
}

fn copy_program(from: &Path, to: &Path, product: &str) -> io::Result<u64> {
    let _ = fs::copy(from.join(DEBUG_INFO), to.join(DEBUG_INFO));
    fs::copy(from.join(product), to.join(product))
}

fn checksum(program: &Path) -> io::Result<String> {
    Ok(hash((fs::read(program)?, format!("{:?}", program.metadata()?.permissions()))))
}

fn hash(value: impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}
