//! `cargo new-problem`: adds all of a crate, or nothing.

mod companion;
mod draft;
mod listener;
mod members;
mod names;
mod page;
mod signature;

use super::cli::Call;
use crate::error::{cannot, Error, Result};
use crate::files::write_whole;
use crate::terminal::{note, say, short_path};
use crate::workspace::Workspace;
use draft::{Draft, Site};
use std::fs;
use std::path::{Path, PathBuf};

pub fn run(call: &Call) -> Result<()> {
    let site = site(call)?;
    let workspace = Workspace::current()?;
    let operand = call.operands.first().map(|operand| operand.to_string_lossy());
    let number = operand.as_deref().and_then(names::as_number);
    let given_name = match number {
        Some(number) => Some(site.crate_name(number)),
        None => operand.map(String::from),
    };
    if let Some(name) = &given_name {
        names::check(&workspace, name)?;
    } else if !call.has("--listen") {
        return Err(Error::WrongCall("NAME is missing; only --listen can do without".into()));
    }

    let draft = if call.has("--listen") {
        listener::wait_for_problem()?
    } else if let Some(file) = call.option("--from") {
        page::read(file)?.numbered(site, number)
    } else {
        Draft::example(site).numbered(site, number)
    };
    let name = match given_name {
        Some(name) => name,
        None => names::choose(&workspace, &draft)?,
    };
    let new_crate = NewCrate::new(workspace.root(), &name, &draft);
    new_crate.create()?;
    for warning in &draft.warnings {
        note(format_args!("warning: {warning}"));
    }
    new_crate.say_next_steps();
    Ok(())
}

fn site(call: &Call) -> Result<Site> {
    if call.has("--listen") && (call.has("--site") || call.has("--from")) {
        return Err(Error::WrongCall("--listen goes with neither --site nor --from".into()));
    }
    let Some(site) = call.option("--site") else {
        return Ok(if call.has("--from") { Site::Programmers } else { Site::Baekjoon });
    };
    if site.eq_ignore_ascii_case("programmers") {
        Ok(Site::Programmers)
    } else if !site.eq_ignore_ascii_case("baekjoon") {
        Err(Error::WrongCall(format!("--site takes baekjoon or programmers, not {site:?}")))
    } else if call.has("--from") {
        Err(Error::WrongCall("--from reads only a page of Programmers".into()))
    } else {
        Ok(Site::Baekjoon)
    }
}

struct NewCrate<'a> {
    root: &'a Path,
    name: &'a str,
    draft: &'a Draft,
    folder: PathBuf,
    testdata: PathBuf,
}

impl<'a> NewCrate<'a> {
    fn new(root: &'a Path, name: &'a str, draft: &'a Draft) -> Self {
        let testdata = root.join("testdata").join(name);
        NewCrate { root, name, draft, folder: root.join(name), testdata }
    }

    /// After an error, it removes the folders that it has made, and no others.
    fn create(&self) -> Result<()> {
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

    fn say_next_steps(&self) {
        let NewCrate { name, draft, .. } = *self;
        let testdata = short_path(&self.testdata);
        let cases = match draft.samples.len() {
            0 => format!("Save a case as sample-1.in and sample-1.out in {testdata}."),
            1 => format!("Its 1 sample is in {testdata}; add your own cases there."),
            count => format!("Its {count} samples are in {testdata}; add your own cases there."),
        };
        say(format_args!(
            "Added {name}. Next:\n  \
             1. Write the solution in {}, and check the judge's limits in {}.\n  \
             2. {cases}\n  \
             3. Run `cargo test -p {name}`, then `cargo inline {name}{}`.",
            short_path(&self.main_file()),
            short_path(&self.folder.join("Cargo.toml")),
            if draft.site == Site::Programmers.name() { " --js" } else { "" },
        ));
    }
}
