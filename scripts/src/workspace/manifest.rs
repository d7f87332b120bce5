//! Reads a `Cargo.toml` as a flat list of keys and values.
//!
//! Asking `cargo metadata` would take longer than all of the inlining, and tell no lines.

use crate::error::{cannot, Error, Result};
use crate::terminal::short_path;
use std::path::{Path, PathBuf};

const MAX_NESTING: usize = 32;

/// One value under its full dotted key. An array gives one entry for each of its items.
pub struct Entry {
    pub key: String,
    pub value: String,
    /// The byte of the file at which the value starts.
    pub offset: usize,
}

pub struct Manifest {
    pub folder: PathBuf,
    pub text: String,
    entries: Vec<Entry>,
    tables: Vec<String>,
}

impl Manifest {
    pub fn read(folder: &Path) -> Result<Self> {
        let path = folder.join("Cargo.toml");
        let text = std::fs::read_to_string(&path).map_err(cannot("read", &path))?;
        let mut parser = Parser { text: &text, rest: &text, entries: vec![], tables: vec![] };
        let is_valid = parser.document().is_some();
        let (offset, entries, tables) = (parser.offset(), parser.entries, parser.tables);
        let manifest = Manifest { folder: folder.into(), text, entries, tables };
        match is_valid {
            true => Ok(manifest),
            false => Err(manifest.error_at(offset, "this is not valid TOML")),
        }
    }

    pub fn path(&self) -> PathBuf {
        self.folder.join("Cargo.toml")
    }

    pub fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.entries.iter()
    }

    pub fn entry(&self, key: &str) -> Option<&Entry> {
        self.entries().find(|entry| entry.key == key)
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        self.entry(key).map(|entry| entry.value.as_str())
    }

    pub fn list(&self, key: &str) -> Vec<String> {
        self.entries().filter(|entry| entry.key == key).map(|entry| entry.value.clone()).collect()
    }

    pub fn has_table(&self, name: &str) -> bool {
        self.tables.iter().any(|table| table.split('.').next() == Some(name))
    }

    pub fn error_at(&self, offset: usize, cause: &str) -> Error {
        let line = 1 + self.text[..offset].matches('\n').count();
        format!("{}:{line}: {cause}", short_path(&self.path())).into()
    }
}

struct Parser<'a> {
    text: &'a str,
    rest: &'a str,
    entries: Vec<Entry>,
    tables: Vec<String>,
}

impl Parser<'_> {
    fn document(&mut self) -> Option<()> {
        let mut prefix = String::new();
        self.eat("\u{feff}");
        while !self.skip_blanks().is_empty() {
            if self.eat("[") {
                let close = if self.eat("[") { "]]" } else { "]" };
                let table = self.key()?;
                self.eat(close).then_some(())?;
                prefix = format!("{table}.");
                self.tables.push(table);
            } else {
                self.assignment(&prefix, 0)?;
            }
        }
        Some(())
    }

    fn assignment(&mut self, prefix: &str, depth: usize) -> Option<()> {
        let key = format!("{prefix}{}", self.key()?);
        self.eat("=").then_some(())?;
        self.value(&key, depth)
    }

    fn key(&mut self) -> Option<String> {
        let mut parts = vec![self.scalar("-_")?];
        while self.eat(".") {
            parts.push(self.scalar("-_")?);
        }
        Some(parts.join("."))
    }

    fn value(&mut self, key: &str, depth: usize) -> Option<()> {
        (depth < MAX_NESTING).then_some(())?;
        if self.eat("[") {
            while !self.eat("]") {
                self.value(key, depth + 1)?;
                self.eat(",");
            }
        } else if self.eat("{") {
            while !self.eat("}") {
                self.assignment(&format!("{key}."), depth + 1)?;
                self.eat(",");
            }
        } else {
            let offset = self.offset();
            let value = self.scalar("-_+.: ")?;
            self.entries.push(Entry { key: key.into(), value, offset });
        }
        Some(())
    }

    /// A quoted string, or a bare run of letters, digits and `marks`.
    fn scalar(&mut self, marks: &str) -> Option<String> {
        if let Some(quote) = ["\"\"\"", "'''", "\"", "'"].into_iter().find(|quote| self.eat(quote))
        {
            return self.string(quote);
        }
        let rest = self.rest.trim_start_matches(|c: char| c.is_alphanumeric() || marks.contains(c));
        let bare = self.rest[..self.rest.len() - rest.len()].trim_end();
        self.rest = rest;
        (!bare.is_empty()).then(|| bare.to_string())
    }

    /// Of the escapes, only `\\` and `\"` occur in the names and paths that we use.
    fn string(&mut self, quote: &str) -> Option<String> {
        let mut value = String::new();
        let mut chars = self.rest.chars();
        while !chars.as_str().starts_with(quote) {
            match chars.next()? {
                '\\' if quote.starts_with('"') => value.push(chars.next()?),
                other => value.push(other),
            }
        }
        self.rest = chars.as_str().trim_start_matches(&quote[..1]);
        Some(value)
    }

    fn eat(&mut self, mark: &str) -> bool {
        self.skip_blanks();
        self.rest.strip_prefix(mark).map(|rest| self.rest = rest).is_some()
    }

    fn skip_blanks(&mut self) -> &str {
        self.rest = self.rest.trim_start();
        while self.rest.starts_with('#') {
            self.rest = self.rest.split_once('\n').map_or("", |(_, rest)| rest).trim_start();
        }
        self.rest
    }

    fn offset(&self) -> usize {
        self.text.len() - self.rest.len()
    }
}
