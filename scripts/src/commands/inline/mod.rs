//! `cargo inline`: a submission is written only once it has passed every check.

mod checks;
mod clipboard;
mod destination;

use super::cli::Call;
use super::hints::Hints;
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

/// The file that the site takes.
enum Paste {
    /// Also for Programmers, if `solution.js` cannot be built.
    Rust,
    JavaScript(CheckedFile),
    /// `-o` writes one file, which is `solution.js` only with `--js`.
    UnwrittenJavaScript(CheckedFile),
}

impl Job<'_> {
    fn submit(&self, problem: &Problem) -> Result<()> {
        problem.warn_of_wide_tolerance();
        let (rust, paste) = self.build_and_check(problem)?;
        let folder = submit_folder(self.workspace, &problem.name);
        // With `-o`, the submit folder is not renewed. Now we know whether it is out of date.
        if fs::read(folder.join(RUST_FILE)).is_ok_and(|old| old != rust.text.as_bytes()) {
            clear(&folder)?;
        }
        let (text, place) = match &paste {
            Paste::Rust => (&rust.text, self.write(problem, &rust)?),
            Paste::JavaScript(javascript) => {
                if *self.destination == Destination::SubmitFolder {
                    self.write(problem, &rust)?;
                }
                (&javascript.text, self.write(problem, javascript)?)
            }
            Paste::UnwrittenJavaScript(javascript) => {
                self.write(problem, &rust)?;
                (&javascript.text, javascript.name.into())
            }
        };
        if self.call.has("--copy") {
            self.copy(text, &place);
        }
        self.destination.report(format!("  {}", advice(problem, &paste)));
        Ok(())
    }

    fn build_and_check(&self, problem: &Problem) -> Result<(CheckedFile, Paste)> {
        let Job { call, workspace, destination } = *self;
        let cases =
            if call.has("--no-check") { None } else { Some(find_cases(&problem.testdata)?) };
        let layout = if call.has("--minify") { Layout::Minified } else { Layout::Readable };
        let code = gather(problem)?;
        self.refuse_early_exits(&code)?;

        let submission = Submission::rust(workspace, problem, &code, layout)?;
        let result = checks::rust(problem, &submission, cases.as_deref())?;
        let rust = CheckedFile { name: RUST_FILE, text: submission.text, result };
        let stage = self.second_stage(problem)?;
        if !stage.builds() {
            return Ok((rust, Paste::Rust));
        }

        let submission = Submission::javascript(workspace, problem, &code)?;
        let hints = Hints { workspace, problem, code: &code, limits: problem.limits };
        let result = checks::javascript(&stage, &hints, &submission, cases.as_deref())?;
        let javascript = CheckedFile { name: JAVASCRIPT_FILE, text: submission.text, result };
        if *destination == Destination::SubmitFolder || call.has("--js") {
            return Ok((rust, Paste::JavaScript(javascript)));
        }
        Ok((rust, Paste::UnwrittenJavaScript(javascript)))
    }

    /// They are found by a guess, which must not block a user. The build warns of them in any case.
    fn refuse_early_exits(&self, code: &Code) -> Result<()> {
        if code.early_exits.is_empty() || self.call.has("--no-check") {
            return Ok(());
        }
        let exits = code.early_exits.join("\n");
        Err(format!("{exits}\nnote: if nothing is lost there, --no-check makes this a warning")
            .into())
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

fn advice(problem: &Problem, paste: &Paste) -> String {
    let site = match (problem.judge_key("site"), problem.judge_key("number")) {
        (Some(site), Some(number)) => format!("{site} {number}"),
        (Some(only), None) | (None, Some(only)) => only.to_string(),
        (None, None) => "your judge".to_string(),
    };
    let link = problem.judge_key("url").map(|url| format!(": {url}")).unwrap_or_default();
    let advice = match paste {
        _ if problem.rules.site != Site::Programmers => {
            format!("submit as Rust {} to {site}{link}", problem.edition)
        }
        Paste::Rust => {
            format!("{site} takes no Rust; for solution.js, run {ADD_TARGET} and then this again")
        }
        Paste::JavaScript(_) => format!("submit the JavaScript to {site}{link}"),
        Paste::UnwrittenJavaScript(_) => {
            format!("{site} takes no Rust; with --js, -o writes solution.js")
        }
    };
    escape(&advice)
}
