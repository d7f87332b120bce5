//! Writes a draft's crate and cases, and tells the user what they hold.

use super::draft::Draft;
use super::members;
use crate::error::{cannot, Result};
use crate::files::write_whole;
use crate::terminal::{note, say, short_path};
use std::fs;
use std::path::{Path, PathBuf};

const LARGEST_INPUT: &str =
    "Save an input at the statement's largest values there as max.in. It needs no answer.";

pub struct NewCrate<'a> {
    root: &'a Path,
    name: &'a str,
    draft: &'a Draft,
    folder: PathBuf,
    testdata: PathBuf,
}

impl<'a> NewCrate<'a> {
    pub fn new(root: &'a Path, name: &'a str, draft: &'a Draft) -> Self {
        let testdata = root.join("testdata").join(name);
        NewCrate { root, name, draft, folder: root.join(name), testdata }
    }

    /// After an error, the folders that this call has made are removed, and no others.
    pub fn create(&self) -> Result<()> {
        let all_testdata = self.root.join("testdata");
        fs::create_dir_all(&all_testdata).map_err(cannot("create", &all_testdata))?;
        fs::create_dir(&self.folder).map_err(cannot("create", &self.folder))?;
        if let Err(cause) = fs::create_dir(&self.testdata) {
            let _ = fs::remove_dir(&self.folder);
            return Err(cannot("create", &self.testdata)(cause));
        }
        let written = self.write_files();
        if written.is_err() {
            let _ = fs::remove_dir_all(&self.folder);
            let _ = fs::remove_dir_all(&self.testdata);
        }
        written
    }

    fn write_files(&self) -> Result<()> {
        write_whole(&self.main_file(), &self.draft.main_file(self.name))?;
        let test = include_str!("../../../templates/cases.rs");
        write_whole(&self.folder.join("tests/cases.rs"), test)?;
        for (index, sample) in self.draft.samples.iter().enumerate() {
            let case = self.testdata.join(format!("sample-{}", index + 1));
            write_whole(&case.with_extension("in"), &sample.input)?;
            write_whole(&case.with_extension("out"), &sample.output)?;
        }
        members::join_workspace(self.root, self.name, &self.draft.manifest_tables())
    }

    fn main_file(&self) -> PathBuf {
        self.folder.join("src").join("main.rs")
    }

    pub fn report(&self) {
        let draft = self.draft;
        say(format_args!("Added {}.", self.name));
        self.say_limit("time", format!("{} ms", draft.time_limit_ms()), draft.stated_time_ms);
        self.say_limit("memory", format!("{} MB", draft.memory_limit_mb()), draft.stated_memory_mb);
        if let Some(signature) = &draft.signature {
            say(format_args!("  {}", signature.rust_declaration()));
            say("  These types come from the examples. Compare them with the site's starter code.");
        }
        for line in &draft.notes {
            say(format_args!("  {line}"));
        }
        for warning in &draft.warnings {
            note(format_args!("warning: {warning}"));
        }
        self.say_next_steps();
    }

    fn say_limit(&self, kind: &str, written: String, stated: Option<u32>) {
        if stated.is_some() {
            say(format_args!("  The {kind} limit is {written}."));
        } else {
            let manifest = short_path(&self.folder.join("Cargo.toml"));
            say(format_args!("  No {kind} limit is known, so {written} is assumed in {manifest}."));
        }
    }

    fn say_next_steps(&self) {
        let NewCrate { name, draft, .. } = *self;
        let testdata = short_path(&self.testdata);
        let cases = match draft.samples.len() {
            0 => format!("Save a case as sample-1.in and sample-1.out in {testdata}."),
            1 => format!("Its 1 sample is in {testdata}; add your own cases there."),
            count => format!("Its {count} samples are in {testdata}; add your own cases there."),
        };
        let placeholder = if draft.signature.is_some() { "the `todo!()`" } else { "the example" };
        say(format_args!(
            "Next:\n  \
             1. Replace {placeholder} in {} with your solution.\n  \
             2. {cases}\n     {LARGEST_INPUT}\n  \
             3. Run `cargo judge {name}`, then `cargo inline {name}`.",
            short_path(&self.main_file()),
        ));
    }
}
