//! What a new crate, or a parameter in it, may be called.

use super::draft::{Draft, Site};
use crate::error::{Error, Result};
use crate::workspace::Workspace;
use std::path::Path;

const MAX_LENGTH: usize = 64;
/// Leaves room for a number at the end.
const MAX_TITLE_LENGTH: usize = 48;
const RUST_KEYWORDS: &str = "abstract as async await become box break const continue crate do dyn \
    else enum extern false final fn for gen if impl in let loop macro match mod move mut override \
    priv pub ref return self static struct super trait true try type typeof unsafe unsized use \
    virtual where while yield";
/// Rust's crates, Cargo's folders and ours, and the devices of Windows.
const RESERVED: &str = "alloc core proc_macro std test build deps examples incremental target \
    testdata aux con nul prn com1 com2 com3 com4 com5 com6 com7 com8 com9 \
    lpt1 lpt2 lpt3 lpt4 lpt5 lpt6 lpt7 lpt8 lpt9";

pub fn check(workspace: &Workspace, name: &str) -> Result<()> {
    let cause = if !is_well_formed(name) {
        format!("is no crate name: use up to {MAX_LENGTH} of a-z, 0-9, _ and -, a letter first")
    } else if is_reserved(name) {
        "is reserved".into()
    } else if is_taken(workspace, name) {
        "is taken".into()
    } else {
        return Ok(());
    };
    Err(Error::WrongCall(format!("{name:?} {cause}")))
}

/// The name for a posted problem: from its number on Baekjoon, or else from its title.
pub fn choose(workspace: &Workspace, draft: &Draft) -> Result<String> {
    if let Some(number) = draft.number {
        let name = Site::Baekjoon.crate_name(number);
        check(workspace, &name)?;
        return Ok(name);
    }
    let mut name = snake_case(&draft.title, "problem");
    name.truncate(MAX_TITLE_LENGTH);
    Ok(first_free(name.trim_end_matches('_'), |name| check(workspace, name).is_ok()))
}

/// A whole number above 0, in digits alone.
pub fn as_number(text: &str) -> Option<u32> {
    if !text.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    text.parse().ok().filter(|&number| number > 0)
}

/// The ASCII words of the text. If no letter would come first, `first_word` does.
pub fn snake_case(text: &str, first_word: &str) -> String {
    let mut spaced = String::new();
    let mut previous = ' ';
    for letter in text.chars() {
        if previous.is_ascii_lowercase() && letter.is_ascii_uppercase() {
            spaced.push(' ');
        }
        spaced.push(if letter.is_ascii_alphanumeric() { letter.to_ascii_lowercase() } else { ' ' });
        previous = letter;
    }
    let mut words: Vec<&str> = spaced.split_whitespace().collect();
    if !spaced.trim_start().starts_with(|c: char| c.is_ascii_lowercase()) {
        words.insert(0, first_word);
    }
    words.join("_")
}

/// The name itself, or else the name with `_2`, `_3` and so on.
pub fn first_free(name: &str, is_free: impl Fn(&str) -> bool) -> String {
    let mut candidate = name.to_string();
    let mut count = 1;
    while !is_free(&candidate) {
        count += 1;
        candidate = format!("{}_{count}", name.trim_end_matches('_'));
    }
    candidate
}

fn is_well_formed(name: &str) -> bool {
    name.starts_with(|c: char| c.is_ascii_lowercase())
        && name.chars().all(|c| matches!(c, 'a'..='z' | '0'..='9' | '_' | '-'))
        && name.len() <= MAX_LENGTH
}

pub fn is_rust_keyword(word: &str) -> bool {
    RUST_KEYWORDS.split(' ').any(|keyword| keyword == word)
}

fn is_reserved(name: &str) -> bool {
    is_rust_keyword(name) || RESERVED.split(' ').any(|word| is_same(word, name))
}

fn is_taken(workspace: &Workspace, name: &str) -> bool {
    has_entry(workspace.root(), name)
        || has_entry(&workspace.root().join("testdata"), name)
        || workspace.packages.iter().any(|package| is_same(package.name(), name))
}

fn has_entry(folder: &Path, name: &str) -> bool {
    let Ok(entries) = folder.read_dir() else { return false };
    entries.flatten().any(|entry| is_same(&entry.file_name().to_string_lossy(), name))
}

/// Cargo takes `-` for `_`, and some file systems ignore case.
fn is_same(first: &str, second: &str) -> bool {
    first.replace('-', "_").eq_ignore_ascii_case(&second.replace('-', "_"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_title_makes_a_plain_name() {
        for (title, name) in [
            ("A. Watermelon", "a_watermelon"),
            ("../../myFile\n", "my_file"),
            ("2048 (Easy)", "problem_2048_easy"),
            ("경주로 건설", "problem"),
        ] {
            assert_eq!(snake_case(title, "problem"), name);
        }
    }
}
