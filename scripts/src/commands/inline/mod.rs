//! `cargo inline`: a submission is written only once it has passed every check.

mod checks;
mod clipboard;
mod destination;

use super::cli::Call;
use super::overflow::OwnSolution;
use super::second_stage::SecondStage;
use crate::error::{Error, Result};
use crate::files::real_path;
use crate::inliner::{Code, Layout};
use crate::runner::{find_cases, Site};
use crate::submission::javascript::ADD_TARGET;
use crate::submission::rust::gather;
use crate::submission::Submission;
use crate::terminal::{escape, note};
use crate::workspace::{Member, Problem, Workspace};
use destination::{clear, Destination, JAVASCRIPT_FILE, RUST_FILE};
use std::ffi::OsStr;
use std::fs;
use std::path::PathBuf;

/// A crate that the command line asks for.
struct Choice {
    name: String,
    /// An error if Cargo cannot load the crate.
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
        // Cargo cannot load the crate, so we guess its name from its folder.
        Err(_) => {
            real_path(operand.as_ref()).file_name().unwrap_or_default().to_string_lossy().into()
        }
    };
    Ok(Choice { name, member })
}

fn submit_folder(workspace: &Workspace, name: &str) -> PathBuf {
    workspace.target().join("submit").join(name)
}

/// The settings that are the same for every crate of one `cargo inline`.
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

struct CheckedFiles {
    rust: CheckedFile,
    /// `None` if `solution.js` is not needed, or cannot be built.
    javascript: Option<CheckedFile>,
}

impl CheckedFiles {
    /// The file that the site takes, if we have it.
    fn paste(&self, site: &Site) -> Option<&CheckedFile> {
        if *site == Site::Programmers {
            return self.javascript.as_ref();
        }
        Some(&self.rust)
    }
}

impl Job<'_> {
    fn submit(&self, problem: &Problem) -> Result<()> {
        problem.warn_of_doubtful_keys();
        let code = gather(problem)?;
        let files = self.build_and_check(problem, &code)?;
        self.refuse_early_exit(&code)?;
        self.deliver(problem, &files)
    }

    fn deliver(&self, problem: &Problem, files: &CheckedFiles) -> Result<()> {
        let folder = submit_folder(self.workspace, &problem.name);
        // `-o` writes nothing to the submit folder, so an outdated paste there must go.
        if fs::read(folder.join(RUST_FILE)).is_ok_and(|old| old != files.rust.text.as_bytes()) {
            clear(&folder)?;
        }
        let paste = files.paste(&problem.rules.site);
        let mut place_of_paste = None;
        for file in self.files_to_write(files) {
            let place = self.write(problem, file)?;
            if paste.is_some_and(|paste| paste.name == file.name) {
                place_of_paste = Some(place);
            }
        }

        let place = place_of_paste.as_deref();
        if let Some(paste) = paste {
            if self.call.has("--copy") {
                self.copy(&paste.text, place.unwrap_or(paste.name));
            }
        }
        self.destination.report(format!("  {}", advice(problem, paste, place)));
        Ok(())
    }

    fn build_and_check(&self, problem: &Problem, code: &Code) -> Result<CheckedFiles> {
        let Job { call, workspace, .. } = *self;
        let cases =
            if call.has("--no-check") { None } else { Some(find_cases(&problem.testdata)?) };
        let layout = if call.has("--minify") { Layout::Minified } else { Layout::Readable };

        let submission = Submission::rust(workspace, problem, code, layout)?;
        let stage = self.second_stage(problem)?;
        let solution = OwnSolution { workspace, problem, code, limits: problem.limits };
        let native =
            cases.map(|cases| checks::rust(&stage, &solution, &submission, cases)).transpose()?;
        let result = match &native {
            Some(passes) => passes.describe(),
            None => checks::SKIPPED.into(),
        };
        let rust = CheckedFile { name: RUST_FILE, text: submission.text, result };
        if !stage.builds() {
            return Ok(CheckedFiles { rust, javascript: None });
        }

        let submission = Submission::javascript(workspace, problem, code)?;
        let result = match &native {
            Some(passes) => checks::javascript(&stage, &solution, &submission, passes)?,
            None => checks::SKIPPED.into(),
        };
        let javascript = CheckedFile { name: JAVASCRIPT_FILE, text: submission.text, result };
        Ok(CheckedFiles { rust, javascript: Some(javascript) })
    }

    /// The search for an early `exit` goes by names and can be wrong, so the refusal offers
    /// `--no-check`. It comes after the cases, as a failed case must not get that offer.
    fn refuse_early_exit(&self, code: &Code) -> Result<()> {
        if !code.has_early_exit || self.call.has("--no-check") {
            return Ok(());
        }
        let refusal = "refused for the `exit` above\n\
            note: if it can lose nothing on any input, --no-check makes this only a warning";
        Err(Error::Failed(refusal.into()))
    }

    /// `-o` writes one file, which is `solution.js` only with `--js`.
    fn files_to_write<'a>(&self, files: &'a CheckedFiles) -> Vec<&'a CheckedFile> {
        match &files.javascript {
            Some(javascript) if *self.destination == Destination::SubmitFolder => {
                vec![&files.rust, javascript]
            }
            Some(javascript) if self.call.has("--js") => vec![javascript],
            _ => vec![&files.rust],
        }
    }

    fn second_stage(&self, problem: &Problem) -> Result<SecondStage> {
        let stage = if self.call.has("--js") && !self.call.operands.is_empty() {
            SecondStage::on_this_machine()?
        } else {
            SecondStage::of(problem)?
        };
        if stage == SecondStage::Impossible && (self.call.has("--js") || self.call.has("--copy")) {
            return Err(format!("solution.js needs one more target: run {ADD_TARGET}").into());
        }
        Ok(stage)
    }

    /// Writes the file, reports its size and result, and returns its name for messages.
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
                "warning: {cause}, so the clipboard may still hold an older paste; \
                 copy {place} by hand"
            )),
        }
    }
}

/// How to submit. `place` is where the paste was written, or `None` if it was not.
fn advice(problem: &Problem, paste: Option<&CheckedFile>, place: Option<&str>) -> String {
    let site = match (problem.judge_key("site"), problem.judge_key("number")) {
        (Some(site), Some(number)) => format!("{site} {number}"),
        (Some(only), None) | (None, Some(only)) => only.to_string(),
        (None, None) => "your judge".to_string(),
    };
    let link = problem.judge_key("url").map(|url| format!(": {url}")).unwrap_or_default();
    let advice = match (paste.map(|file| file.name), place) {
        (Some(RUST_FILE), Some(_)) => format!("submit as Rust {} to {site}{link}", problem.edition),
        (Some(RUST_FILE), None) => {
            format!("{site} takes the Rust; without --js, -o writes Main.rs")
        }
        (Some(_), Some(_)) => format!("submit the JavaScript to {site}{link}"),
        (Some(_), None) => format!("{site} takes no Rust; with --js, -o writes solution.js"),
        (None, _) => {
            format!("{site} takes no Rust; for solution.js, run {ADD_TARGET} and then this again")
        }
    };
    escape(&advice)
}
