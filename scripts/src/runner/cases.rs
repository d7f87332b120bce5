//! Finds the cases in a folder, under the names that people and download tools give them.

use crate::error::{cannot, Result};
use crate::terminal::{escape, note, short_path};
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

#[derive(Clone)]
pub struct Case {
    pub name: String,
    pub input_file: PathBuf,
    /// `None` for an input whose answer is missing.
    pub expected_file: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq)]
enum Half {
    Input,
    Output,
}

/// What a file's name says about it.
struct Label {
    half: Half,
    case_name: String,
    /// What the name has in common with that of the other half.
    key: String,
}

/// The pairs in a folder and below it, samples first. Any other file is named on stderr, and
/// a `NAME.in` without its answer is an error, as is a lone `NAME.out` at the top.
pub fn find_cases(folder: &Path) -> Result<Vec<Case>> {
    refuse_lone_inputs(find_inputs(folder)?)
}

/// Like `find_cases`, for a check that would mean nothing without a case.
pub fn require_cases(folder: &Path) -> Result<Vec<Case>> {
    refuse_lone_inputs(require_inputs(folder)?)
}

/// Like `require_cases`, but a `NAME.in` may lack its answer.
pub fn require_inputs(folder: &Path) -> Result<Vec<Case>> {
    let cases = find_inputs(folder)?;
    if cases.is_empty() {
        let folder = short_path(folder);
        return Err(format!("no cases in {folder}: add sample-1.in and sample-1.out").into());
    }
    Ok(cases)
}

fn find_inputs(folder: &Path) -> Result<Vec<Case>> {
    let mut cases = Vec::new();
    if folder.exists() {
        collect(folder, "", &mut cases)?;
    }
    cases.sort_by_key(|case| (!case.name.starts_with("sample"), case.name.clone()));
    Ok(cases)
}

fn refuse_lone_inputs(cases: Vec<Case>) -> Result<Vec<Case>> {
    if let Some(lone) = cases.iter().find(|case| case.expected_file.is_none()) {
        return Err(lone.missing_answer().into());
    }
    Ok(cases)
}

fn missing(file: &Path) -> String {
    format!("{} is missing", escape(&short_path(file)))
}

impl Case {
    /// By its own name, or by its input file's.
    pub fn is_called(&self, name: &OsStr) -> bool {
        name == &*self.name || self.input_file.ends_with(name)
    }

    /// What to say if it has no `expected_file`.
    pub fn missing_answer(&self) -> String {
        missing(&self.input_file.with_extension("out"))
    }
}

fn collect(folder: &Path, prefix: &str, cases: &mut Vec<Case>) -> Result<()> {
    for entry in folder.read_dir().map_err(cannot("read", folder))? {
        let path = entry.map_err(cannot("read", folder))?.path();
        let name = escape(&file_name(&path));
        let expected_file = partner(&path);
        if path.is_file() && expected_file.is_some() {
            if let Some(Label { half: Half::Input, case_name, .. }) = label(&name) {
                let name = format!("{prefix}{case_name}");
                cases.push(Case { name, input_file: path, expected_file });
            }
            continue;
        }
        if name.starts_with('.') {
            continue;
        }
        // A link might lead in a circle.
        if path.is_dir() && !path.is_symlink() {
            collect(&path, &format!("{prefix}{name}/"), cases)?;
            continue;
        }
        match name.rsplit_once('.') {
            Some((stem, "in")) => {
                let name = format!("{prefix}{stem}");
                cases.push(Case { name, input_file: path, expected_file: None });
            }
            Some((_, "out")) if prefix.is_empty() => {
                let missing = missing(&path.with_extension("in"));
                return Err(format!("{missing}; if there is no input, add an empty .in").into());
            }
            _ => note(format_args!(
                "warning: {} is not run: it is not half of a NAME.in and NAME.out pair",
                escape(&short_path(&path))
            )),
        }
    }
    Ok(())
}

fn label(file_name: &str) -> Option<Label> {
    let lower = file_name.to_ascii_lowercase();
    let stem = lower.strip_suffix(".txt").unwrap_or(&lower);
    for (suffix, half) in [(".in", Half::Input), (".out", Half::Output), (".ans", Half::Output)] {
        if let Some(key) = stem.strip_suffix(suffix) {
            return Some(Label { half, case_name: file_name[..key.len()].into(), key: key.into() });
        }
    }
    for (word, half) in [("input", Half::Input), ("output", Half::Output)] {
        if stem.contains(word) {
            // No name has a slash, so this key cannot be that of a file with a suffix.
            let key = stem.replacen(word, "/", 1);
            return Some(Label { half, case_name: file_name[..stem.len()].into(), key });
        }
    }
    None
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
    if let Some(plain) = plain_partner(path).filter(|other| other.is_file()) {
        return Some(plain);
    }
    let own = label(&file_name(path))?;
    let fits = |other: Label| other.half != own.half && other.key == own.key;
    let siblings = path.parent()?.read_dir().ok()?.flatten().map(|entry| entry.path());
    siblings.filter(|other| label(&file_name(other)).is_some_and(fits) && other.is_file()).min()
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}
