//! Finds the cases in a folder, under the names that people and download tools give them.

use super::decode;
use crate::error::{cannot, Result};
use crate::files::read;
use crate::terminal::{escape, note, short_path};
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

/// How the name of an input at the statement's limits starts, in upper or lower case.
const LARGEST_PREFIX: &str = "max";
const ADD_SAMPLE: &str = "add sample-1.in and sample-1.out";

#[derive(Clone)]
pub struct Case {
    pub name: String,
    pub input_file: PathBuf,
    pub answer: Answer,
}

#[derive(Clone, PartialEq)]
pub enum Answer {
    File(PathBuf),
    /// Nobody knows the answer to a largest input, so it is checked without one.
    NotNeeded,
    Missing,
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
    /// The part of the name that an input and its answer have in common.
    key: String,
}

/// The cases in a folder and below it, samples first. Any other file is named on stderr. A lone
/// `NAME.out` at the top is an error, and so is a missing answer, unless the input is called `max*`.
pub fn find_cases(folder: &Path) -> Result<Vec<Case>> {
    refuse_lone_inputs(find_inputs(folder)?)
}

/// Like `find_cases`, for a check that would mean nothing without an answer to compare with.
pub fn require_cases(folder: &Path) -> Result<Vec<Case>> {
    let cases = refuse_lone_inputs(require_inputs(folder)?)?;
    require_an_answer(&cases, folder)?;
    Ok(cases)
}

/// Fails if the folder's cases are all largest inputs.
pub fn require_an_answer(cases: &[Case], folder: &Path) -> Result<()> {
    if cases.iter().all(|case| case.answer == Answer::NotNeeded) {
        let folder = short_path(folder);
        return Err(format!("no answer was checked: {ADD_SAMPLE} to {folder}").into());
    }
    Ok(())
}

/// The folder's inputs, whether or not they have their answers. It must have at least one.
pub fn require_inputs(folder: &Path) -> Result<Vec<Case>> {
    let cases = find_inputs(folder)?;
    if cases.is_empty() {
        let folder = short_path(folder);
        return Err(format!("no cases in {folder}: {ADD_SAMPLE}").into());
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
    if let Some(lone) = cases.iter().find(|case| case.answer == Answer::Missing) {
        return Err(lone.missing_answer().into());
    }
    Ok(cases)
}

fn missing(file: &Path) -> String {
    format!("{} is missing", escape(&short_path(file)))
}

impl Case {
    /// Whether `name` is the case's name, or its input file's.
    pub fn is_called(&self, name: &OsStr) -> bool {
        name == &*self.name || self.input_file.ends_with(name)
    }

    /// The message for `Answer::Missing`.
    pub fn missing_answer(&self) -> String {
        missing(&self.input_file.with_extension("out"))
    }
}

fn collect(folder: &Path, prefix: &str, cases: &mut Vec<Case>) -> Result<()> {
    for entry in folder.read_dir().map_err(cannot("read", folder))? {
        let path = entry.map_err(cannot("read", folder))?.path();
        let name = escape(&file_name(&path));
        if let Some(case) = case_of_input(&path, prefix) {
            cases.push(case);
            continue;
        }
        if name.starts_with('.') {
            continue;
        }
        if path.is_file() {
            if let Some(input) = partner(&path) {
                require_one_answer(&input, &path)?;
                continue;
            }
        }
        // A link might lead in a circle.
        if path.is_dir() && !path.is_symlink() {
            collect(&path, &format!("{prefix}{name}/"), cases)?;
            continue;
        }
        match name.rsplit_once('.') {
            Some((stem, "in")) => {
                let name = format!("{prefix}{stem}");
                cases.push(Case { name, input_file: path, answer: Answer::Missing });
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

/// Of `1.ans` and `1.out`, one may be a program's wrong output, and we cannot tell which.
fn require_one_answer(input: &Path, answer: &Path) -> Result<()> {
    let Some(used) = partner(input).filter(|used| used != answer) else { return Ok(()) };
    if tokens(&decode(read(&used)?)).eq(tokens(&decode(read(answer)?))) {
        return Ok(());
    }
    let [used, other] = [&used, answer].map(|file| escape(&short_path(file)));
    Err(format!("{used} and {other} are different answers to one input; remove the wrong one")
        .into())
}

fn tokens(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(u8::is_ascii_whitespace).filter(|token| !token.is_empty())
}

/// `None` unless the file is an input that has its answer or needs none.
fn case_of_input(path: &Path, prefix: &str) -> Option<Case> {
    let Label { half, case_name, key } = label(&escape(&file_name(path)))?;
    if half != Half::Input || !path.is_file() {
        return None;
    }
    let answer = match partner(path) {
        Some(file) => Answer::File(file),
        None if key.starts_with(LARGEST_PREFIX) && has_extension_of_data(path) => Answer::NotNeeded,
        None => return None,
    };
    Some(Case { name: format!("{prefix}{case_name}"), input_file: path.into(), answer })
}

/// This tells `max_input.txt` from `max_input.py`, the script that writes it.
fn has_extension_of_data(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let letters = extension.trim_matches(|c: char| c.is_ascii_digit());
    matches!(letters, "" | "in" | "input" | "txt" | "json" | "dat")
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
            // No file name has a slash, so this key cannot equal the key of a `NAME.in`.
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

/// The answer file of an input, or the input file of an answer.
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
