//! Gives a generator or a brute force the files beside it, such as a module or `testlib.h`.
//!
//! The program is built and run in a scratch folder, so those files are copied there. Its own
//! folder may be huge, so a file is copied only if the program, or another copied file, names it.

use crate::error::{cannot, Result};
use crate::files::read;
use crate::submission::languages::Language;
use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

const MAX_FILE_BYTES: u64 = 16 << 20;
/// An import of a folder reads one of these files without naming it.
const INDEX_FILES: &str = "__init__.py index.js mod.rs";

pub fn copy(source_file: &Path, source: &str, destination: &Path) -> Result<()> {
    let home = Path::new(".").join(source_file.parent().unwrap_or(source_file));
    let mut search = Search::default();
    search.read(source);
    for entry in entries(&home, Path::new("")) {
        if entry.file_name() != source_file.file_name() && !is_in_the_way(&entry) {
            search.add(entry);
        }
    }
    while let Some(entry) = search.named.pop() {
        let (original, copy) = (home.join(&entry), destination.join(&entry));
        // A link might lead in a circle.
        if original.is_dir() && !original.is_symlink() {
            fs::create_dir(&copy).map_err(cannot("create", &copy))?;
            for inner in entries(&home, &entry) {
                search.add(inner);
            }
        } else if original.metadata().is_ok_and(|it| it.is_file() && it.len() <= MAX_FILE_BYTES) {
            let bytes = read(&original)?;
            fs::write(&copy, &bytes).map_err(cannot("write", &copy))?;
            let text = String::from_utf8_lossy(&bytes);
            if is_code(&entry, &text) {
                search.read(&text);
            }
        }
    }
    Ok(())
}

/// A file or folder counts as named once the code has had every word of its name's stem.
#[derive(Default)]
struct Search {
    words_read: HashSet<String>,
    /// The entries that are not yet named, each under one word that the code has not had.
    waiting: HashMap<String, Vec<PathBuf>>,
    named: Vec<PathBuf>,
}

impl Search {
    fn add(&mut self, entry: PathBuf) {
        let stem = entry.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let needed = words(&stem).find(|word| !self.words_read.contains(*word));
        match needed {
            Some(word) if !is_index(&entry) => {
                self.waiting.entry(word.into()).or_default().push(entry)
            }
            _ => self.named.push(entry),
        }
    }

    fn read(&mut self, code: &str) {
        for word in words(code) {
            if self.words_read.insert(word.into()) {
                for entry in self.waiting.remove(word).unwrap_or_default() {
                    self.add(entry);
                }
            }
        }
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_alphanumeric() && letter != '_')
        .filter(|word| !word.is_empty())
}

fn is_index(entry: &Path) -> bool {
    let is_in_subfolder = entry.components().count() > 1;
    is_in_subfolder && INDEX_FILES.split(' ').any(|name| entry.ends_with(name))
}

/// A copy must not replace the build's own `Main`, in any case of letters, or its classes.
fn is_in_the_way(entry: &Path) -> bool {
    entry.file_stem().is_some_and(|stem| stem.eq_ignore_ascii_case("main"))
        || entry.extension().is_some_and(|extension| extension == "class")
}

/// Only code is searched for names, as the words of a data file would name anything. A C header
/// shows by an extension such as `.h` or `.hh`, or by an `#include`.
fn is_code(file: &Path, text: &str) -> bool {
    let extension = file.extension().unwrap_or_default().to_string_lossy();
    Language::of(file).is_ok() || extension.starts_with(['h', 'H']) || text.contains("#include")
}

/// The folder's entries. Both `folder` and the entries are relative to `home`.
fn entries(home: &Path, folder: &Path) -> Vec<PathBuf> {
    let Ok(entries) = home.join(folder).read_dir() else { return Vec::new() };
    entries.flatten().map(|entry| folder.join(entry.file_name())).collect()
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
            ("낱말 1.txt", "tree", true),
            ("낱말 2.txt", "", false),
            ("first.h", "open(second)", true),
            ("second.hh", "open(third)", true),
            ("third.inc", "#include <fourth>", true),
            ("fourth", "", true),
            ("tools/tree.py", "", false),
            ("main.py", "", false),
            ("Main.java", "", false),
            ("tools.class", "", false),
            ("tool.py", "", false),
            ("random.py", "", false),
        ];
        for (name, text, _) in files {
            write_whole(&home.folder.join(name), text).unwrap();
        }
        let source = "import main, Main, random, tools, first";
        copy(&home.folder.join("random.py"), source, &copies.folder).unwrap();
        for (name, _, is_copied) in files {
            assert_eq!(copies.folder.join(name).exists(), is_copied, "{name}");
        }
    }
}
