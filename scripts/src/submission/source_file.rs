//! A program that the user gives as a file: a FILE to judge, a generator or a brute force.

use super::java;
use super::languages::Language;
use super::rust::Build;
use crate::error::{Error, Result};
use crate::files::Scratch;
use crate::inliner::{Code, Layout};
use crate::runner::{decode, Interface, Program, Site};
use crate::terminal::{escape, note, say};
use crate::workspace::Problem;
use std::path::Path;
use std::sync::Arc;

pub struct SourceFile<'a> {
    pub path: &'a Path,
    pub language: &'static Language,
    pub text: String,
    pub interface: Interface,
}

impl<'a> SourceFile<'a> {
    pub fn read(path: &'a Path) -> Result<Self> {
        let language = Language::of(path)?;
        let name = path.display();
        let bytes = std::fs::read(path)
            .map_err(|cause| Error::WrongCall(format!("cannot read {name}: {cause}")))?;
        let bytes = decode(bytes);
        if std::str::from_utf8(&bytes).is_err() {
            note(format_args!(
                "warning: {name} is not UTF-8, so Korean in its strings will be wrong"
            ));
        }
        let text = String::from_utf8_lossy(&bytes).into_owned();
        Ok(SourceFile { path, language, text, interface: Interface::Streams })
    }

    /// On Programmers, the file's `solution` is called, if it has one that we can call.
    pub fn for_site(mut self, site: &Site) -> Self {
        if *site == Site::Programmers {
            self.interface = self.language.interface_of(&self.text);
        }
        self
    }

    /// Says if Baekjoon would refuse a Java file's names. We run Java under any name.
    pub fn mention_wrong_names(&self, site: &Site) {
        if self.language.name != "Java" || *site != Site::Baekjoon {
            return;
        }
        let names = java::names(&self.text, java::MAIN);
        if names.file_stem != "Main" || names.class != "Main" {
            say(format_args!(
                "{} cannot be pasted as it is: Baekjoon needs `main` in a class `Main`, \
                 with no package and no other public class",
                self.shown_path()
            ));
        }
    }

    /// Builds the file alone. A Rust file that fails so is tried again with the crate's library.
    pub fn build(&self, scratch: Arc<Scratch>, problem: &Problem) -> Result<Program> {
        let site = &problem.rules.site;
        let alone = self.language.build(scratch.clone(), &self.text, self.interface, site);
        if self.language.name != "Rust" || !matches!(alone, Err(Error::Failed(_))) {
            return alone;
        }
        let Some(code) = Code::gather_attempt(problem, self.path, &self.text)? else {
            return alone;
        };
        say(format_args!(
            "{} is joined with the crate's library, so it cannot be pasted as it is",
            self.shown_path()
        ));
        Ok(Build::of_code(scratch, problem, &code, Layout::Readable)?.report()?.program)
    }

    fn shown_path(&self) -> String {
        escape(&self.path.display().to_string())
    }
}
