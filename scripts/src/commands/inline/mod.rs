//! `cargo inline`: a submission is written only once it has passed every check.

mod checks;
mod clipboard;
mod destination;

use super::cli::Call;
use crate::error::{Error, Result};
use crate::files::real_path;
use crate::inliner::Layout;
use crate::runner::{find_cases, Site};
use crate::submission::javascript::{has_target, ADD_TARGET};
use crate::submission::Submission;
use crate::terminal::{escape, note};
use crate::workspace::{Member, Problem, Workspace};
use destination::{clear, Destination, JAVASCRIPT_FILE, RUST_FILE};
use std::ffi::OsStr;
use std::fs;
use std::path::PathBuf;

/// A crate that the call means.
struct Choice {
    name: String,
    /// An error if Cargo cannot load it.
    member: Result<Member>,
}

pub fn run(call: &Call) -> Result<()> {
    let destination = Destination::new(call.option("-o"))?;
    let workspace = Workspace::for_command()?;
    let choices = choose(&workspace, call)?;
    // Old files go first, so that a failed or interrupted run leaves none to be pasted.
    if destination == Destination::SubmitFolder {
        for choice in &choices {
            clear(&submit_folder(&workspace, &choice.name))?;
        }
    }

    let job = Job { call, workspace: &workspace, destination: &destination };
    let mut failed = Vec::new();
    for Choice { name, member } in choices {
        match member.and_then(Problem::new).and_then(|problem| job.submit(&problem)) {
            Ok(()) => {}
            Err(cause @ Error::WrongCall(_)) if !call.operands.is_empty() => return Err(cause),
            Err(cause) => {
                note(format_args!("{name}: {cause}"));
                failed.push(name);
            }
        }
    }
    if !failed.is_empty() {
        return Err(format!("there is no submission for {}", failed.join(", ")).into());
    }
    Ok(())
}

fn choose(workspace: &Workspace, call: &Call) -> Result<Vec<Choice>> {
    let mut choices = Vec::new();
    for operand in &call.operands {
        choices.push(choose_named(workspace, operand)?);
    }
    if call.operands.is_empty() {
        for member in workspace.members() {
            choices.push(Choice { name: member.package.name().into(), member: Ok(member) });
        }
    }
    if choices.is_empty() {
        let root = workspace.root().display();
        return Err(format!("no problem found: no member of {root} has a program").into());
    }
    for option in ["-o", "--copy"] {
        if call.has(option) && choices.len() > 1 {
            return Err(Error::WrongCall(format!("{option} takes one CRATE")));
        }
    }
    Ok(choices)
}

fn choose_named(workspace: &Workspace, operand: &OsStr) -> Result<Choice> {
    let member = workspace.member(operand);
    let name = match member {
        Ok(ref member) => member.package.name().to_string(),
        Err(cause @ Error::WrongCall(_)) => return Err(cause),
        // Its folder's name is the best guess at which old submission must go.
        Err(_) => {
            real_path(operand.as_ref()).file_name().unwrap_or_default().to_string_lossy().into()
        }
    };
    Ok(Choice { name, member })
}

fn submit_folder(workspace: &Workspace, name: &str) -> PathBuf {
    workspace.target().join("submit").join(name)
}

/// What the call does to each crate.
struct Job<'a> {
    call: &'a Call,
    workspace: &'a Workspace,
    destination: &'a Destination,
}

struct CheckedFile {
    name: &'static str,
    text: String,
    /// What the check has shown, such as "passes all 3 cases".
    result: String,
}

impl Job<'_> {
    fn submit(&self, problem: &Problem) -> Result<()> {
        problem.warn_of_wide_tolerance();
        let (rust, javascript) = self.build_and_check(problem)?;
        let folder = submit_folder(self.workspace, &problem.name);
        // With `-o`, the submit folder is not renewed. Now we know whether it is out of date.
        if fs::read(folder.join(RUST_FILE)).is_ok_and(|old| old != rust.text.as_bytes()) {
            clear(&folder)?;
        }
        // `-o` writes one file, which is solution.js only with `--js`.
        let is_rust_alone =
            *self.destination != Destination::SubmitFolder && !self.call.has("--js");
        if javascript.is_some() && *self.destination == Destination::SubmitFolder {
            self.write(problem, &rust)?;
        }
        let to_paste = javascript.as_ref().unwrap_or(&rust);
        let place = self.write(problem, if is_rust_alone { &rust } else { to_paste })?;
        if self.call.has("--copy") {
            self.copy(&to_paste.text, if is_rust_alone { to_paste.name } else { &place });
        }
        self.destination
            .report(format!("  {}", advice(problem, javascript.is_some(), is_rust_alone)));
        Ok(())
    }

    fn makes_javascript(&self, problem: &Problem) -> Result<bool> {
        if problem.rules.site != Site::Programmers {
            return Ok(self.call.has("--js") && !self.call.operands.is_empty());
        }
        // These two options cannot do without it, and so fail without the target.
        Ok(self.call.has("--js") || self.call.has("--copy") || has_target()?)
    }

    fn build_and_check(&self, problem: &Problem) -> Result<(CheckedFile, Option<CheckedFile>)> {
        let Job { call, workspace, .. } = *self;
        let cases =
            if call.has("--no-check") { None } else { Some(find_cases(&problem.testdata)?) };
        let layout = if call.has("--minify") { Layout::Minified } else { Layout::Readable };

        let submission = Submission::rust(workspace, problem, layout)?;
        let result = checks::rust(problem, &submission, cases.as_deref())?;
        let rust = CheckedFile { name: RUST_FILE, text: submission.text, result };
        if !self.makes_javascript(problem)? {
            return Ok((rust, None));
        }
        let submission = Submission::javascript(workspace, problem)?;
        let result = checks::javascript(workspace, problem, &submission, cases.as_deref())?;
        Ok((rust, Some(CheckedFile { name: JAVASCRIPT_FILE, text: submission.text, result })))
    }

    /// Returns the name of where the file went.
    fn write(&self, problem: &Problem, file: &CheckedFile) -> Result<String> {
        let folder = submit_folder(self.workspace, &problem.name);
        let place = self.destination.write(&folder, file.name, &file.text)?;
        self.destination.report(format!("{place}: {} bytes, {}", file.text.len(), file.result));
        Ok(place)
    }

    fn copy(&self, text: &str, place: &str) {
        match clipboard::copy(text) {
            Ok(()) => self.destination.report(format!("  {place} is on the clipboard")),
            Err(cause) => note(format_args!(
                "warning: nothing is on the clipboard, as {cause}; copy {place} by hand"
            )),
        }
    }
}

fn advice(problem: &Problem, has_javascript: bool, is_rust_alone: bool) -> String {
    let site = match (problem.judge_key("site"), problem.judge_key("number")) {
        (Some(site), Some(number)) => format!("{site} {number}"),
        (Some(only), None) | (None, Some(only)) => only.to_string(),
        (None, None) => "your judge".to_string(),
    };
    let link = problem.judge_key("url").map(|url| format!(": {url}")).unwrap_or_default();
    let advice = if problem.rules.site != Site::Programmers {
        format!("submit as Rust {} to {site}{link}", problem.edition)
    } else if !has_javascript {
        format!("{site} takes no Rust; for solution.js, run {ADD_TARGET} and then this again")
    } else if is_rust_alone {
        format!("{site} takes no Rust; with --js, -o writes solution.js")
    } else {
        format!("submit the JavaScript to {site}{link}")
    };
    escape(&advice)
}
