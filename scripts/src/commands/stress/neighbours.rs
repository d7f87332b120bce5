//! Gives a generator or a brute force the files beside it, such as a module or `testlib.h`.
//!
//! It is built and run in a scratch folder, so they are copied there, which serves every language.
//! Its own folder may be huge, so only what it names is copied, and what that names in turn.

use crate::error::{cannot, Result};
use crate::files::read;
use crate::submission::languages::Language;
use std::fs;
use std::path::{Path, PathBuf};

const MAX_FILE_BYTES: u64 = 16 << 20;
/// An import of a folder reads one of these without naming it.
const INDEX_FILES: &str = "__init__.py index.js mod.rs";

pub fn copy(source_file: &Path, source: &str, destination: &Path) -> Result<()> {
    let home = Path::new(".").join(source_file.parent().unwrap_or(source_file));
    let mut waiting = entries(&home, Path::new(""));
    waiting.retain(|entry| entry.file_name() != source_file.file_name() && !is_in_the_way(entry));
    let mut texts = vec![source.to_string()];
    while let Some(at) = waiting.iter().position(|entry| is_named(entry, &texts)) {
        let entry = waiting.swap_remove(at);
        let (original, copy) = (home.join(&entry), destination.join(&entry));
        // A link might lead in a circle.
        if original.is_dir() && !original.is_symlink() {
            fs::create_dir(&copy).map_err(cannot("create", &copy))?;
            waiting.extend(entries(&home, &entry));
        } else if original.metadata().is_ok_and(|it| it.is_file() && it.len() <= MAX_FILE_BYTES) {
            let bytes = read(&original)?;
            fs::write(&copy, &bytes).map_err(cannot("write", &copy))?;
            if is_code(&entry) {
                texts.push(String::from_utf8_lossy(&bytes).into_owned());
            }
        }
    }
    Ok(())
}

/// The build has its own `Main`, whatever the case of its letters, and makes its own classes.
fn is_in_the_way(entry: &Path) -> bool {
    entry.file_stem().is_some_and(|stem| stem.eq_ignore_ascii_case("main"))
        || entry.extension().is_some_and(|extension| extension == "class")
}

fn is_code(file: &Path) -> bool {
    Language::of(file).is_ok() || file.extension().is_some_and(|it| it == "h" || it == "hpp")
}

/// What a folder holds. Every path here starts from `home`.
fn entries(home: &Path, folder: &Path) -> Vec<PathBuf> {
    let Ok(entries) = home.join(folder).read_dir() else { return Vec::new() };
    entries.flatten().map(|entry| folder.join(entry.file_name())).collect()
}

/// Whether its name, without the extension, is a whole word in one of the texts.
fn is_named(entry: &Path, texts: &[String]) -> bool {
    let is_in_subfolder = entry.components().count() > 1;
    if is_in_subfolder && INDEX_FILES.split(' ').any(|name| entry.ends_with(name)) {
        return true;
    }
    let stem = entry.file_stem().unwrap_or_default().to_string_lossy();
    texts.iter().any(|text| has_word(text, &stem))
}

fn has_word(text: &str, word: &str) -> bool {
    let is_in_word = |letter: char| letter.is_alphanumeric() || letter == '_';
    text.match_indices(word).any(|(at, _)| {
        !text[..at].ends_with(is_in_word) && !text[at + word.len()..].starts_with(is_in_word)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::files::{write_whole, Scratch};

    #[test]
    fn copies_what_is_named_and_what_that_names() {
        let [home, copies] = [(); 2].map(|()| Scratch::inside(&std::env::temp_dir()).unwrap());
        let files = [
            ("tools/__init__.py", "from . import graph", true),
            ("tools/graph.py", "open('낱말 1.txt')", true),
            ("낱말 1.txt", "", true),
            ("tools/tree.py", "", false),
            ("main.py", "", false),
            ("tools.class", "", false),
            ("tool.py", "", false),
            ("random.py", "", false),
        ];
        for (name, text, _) in files {
            write_whole(&home.folder.join(name), text).unwrap();
        }
        copy(&home.folder.join("random.py"), "import main, random, tools", &copies.folder).unwrap();
        for (name, _, is_copied) in files {
            assert_eq!(copies.folder.join(name).exists(), is_copied, "{name}");
        }
    }
}
