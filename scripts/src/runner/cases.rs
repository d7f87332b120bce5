//! Finds the cases in a folder, under the names that people and download tools give them.

use crate::error::{cannot, Result};
use crate::terminal::{escape, note, short_path};
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

pub struct Case {
    pub name: String,
    pub input_file: PathBuf,
}

#[derive(PartialEq)]
enum Half {
    Input,
    Output,
}

/// The pairs in a folder and below it, samples first. Any other file is named on stderr, and
/// half of a plain `NAME.in` and `NAME.out` pair is an error.
pub fn find_cases(folder: &Path) -> Result<Vec<Case>> {
    let mut cases = Vec::new();
    if folder.exists() {
        collect(folder, "", &mut cases)?;
    }
    cases.sort_by_key(|case| (!case.name.starts_with("sample"), case.name.clone()));
    Ok(cases)
}

/// Like `find_cases`, for a check that would mean nothing without a case.
pub fn require_cases(folder: &Path) -> Result<Vec<Case>> {
    let cases = find_cases(folder)?;
    if cases.is_empty() {
        let folder = short_path(folder);
        return Err(format!("no cases in {folder}: add sample-1.in and sample-1.out").into());
    }
    Ok(cases)
}

impl Case {
    /// By its own name, or by its input file's.
    pub(crate) fn is_called(&self, name: &OsStr) -> bool {
        name == &*self.name || self.input_file.ends_with(name)
    }

    pub(crate) fn expected_file(&self) -> PathBuf {
        partner(&self.input_file).unwrap_or_else(|| self.input_file.with_extension("out"))
    }
}

fn collect(folder: &Path, prefix: &str, cases: &mut Vec<Case>) -> Result<()> {
    for entry in folder.read_dir().map_err(cannot("read", folder))? {
        let path = entry.map_err(cannot("read", folder))?.path();
        let name = escape(&file_name(&path));
        let is_paired = path.is_file() && partner(&path).is_some();
        match (classify(&name), plain_partner(&path)) {
            (Some((Half::Input, stem, _)), _) if is_paired => {
                cases.push(Case { name: format!("{prefix}{stem}"), input_file: path });
            }
            _ if is_paired || name.starts_with('.') => {}
            // A link might lead in a circle.
            _ if path.is_dir() && !path.is_symlink() => {
                collect(&path, &format!("{prefix}{name}/"), cases)?
            }
            (_, Some(missing)) if prefix.is_empty() => {
                return Err(format!("{} is missing", escape(&short_path(&missing))).into())
            }
            _ => note(format_args!(
                "warning: {} is not run: it is not half of a NAME.in and NAME.out pair",
                escape(&short_path(&path))
            )),
        }
    }
    Ok(())
}

/// Which half a file is, its case's name, and what it shares with the other half.
fn classify(name: &str) -> Option<(Half, &str, String)> {
    let lower = name.to_ascii_lowercase();
    let stem = lower.strip_suffix(".txt").unwrap_or(&lower);
    let by_suffix = [(".in", Half::Input), (".out", Half::Output), (".ans", Half::Output)];
    for (suffix, half) in by_suffix {
        if let Some(key) = stem.strip_suffix(suffix) {
            return Some((half, &name[..key.len()], key.into()));
        }
    }
    let mut by_word = [("input", Half::Input), ("output", Half::Output)].into_iter();
    let (word, half) = by_word.find(|(word, _)| stem.contains(word))?;
    Some((half, &name[..stem.len()], stem.replacen(word, "/", 1)))
}

fn plain_partner(path: &Path) -> Option<PathBuf> {
    match path.extension()?.to_str()? {
        "in" => Some(path.with_extension("out")),
        "out" => Some(path.with_extension("in")),
        _ => None,
    }
}

/// The other half of a file's case.
fn partner(path: &Path) -> Option<PathBuf> {
    plain_partner(path).filter(|other| other.is_file()).or_else(|| {
        let name = file_name(path);
        let (half, _, key) = classify(&name)?;
        let fits = |other: &PathBuf| {
            classify(&file_name(other)).is_some_and(|it| it.0 != half && it.2 == key)
                && other.is_file()
        };
        path.parent()?.read_dir().ok()?.flatten().map(|entry| entry.path()).filter(fits).min()
    })
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}
