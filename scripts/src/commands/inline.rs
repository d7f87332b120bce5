//! `cargo inline`: a submission is written only once it has passed every check.

use super::cli::Call;
use crate::error::{cannot, Error, Result};
use crate::inliner::STAMP;
use crate::runner::{check_cases, find_cases, Case};
use crate::submission::Submission;
use crate::terminal::{note, say, shell_word, short_path};
use crate::workspace::{Problem, Workspace};
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::Command;

const RUST_FILE: &str = "Main.rs";
const JAVASCRIPT_FILE: &str = "solution.js";

enum Destination {
    SubmitFolder,
    File(PathBuf),
    Stdout,
}

/// A submission that is ready to be written.
struct Checked {
    file_name: &'static str,
    text: String,
    /// How it was checked.
    check: String,
}

pub fn run(call: &Call) -> Result<()> {
    let workspace = Workspace::current()?;
    let problems = match call.operands.is_empty() {
        true => workspace.problems()?,
        false => call.operands.iter().map(|name| workspace.problem(name)).collect::<Result<_>>()?,
    };
    let destination = match call.option("-o") {
        None => Destination::SubmitFolder,
        Some(_) if problems.len() != 1 => {
            return Err(Error::WrongCall("-o takes one CRATE".into()))
        }
        Some(file) if file == "-" => Destination::Stdout,
        Some(file) if is_free_or_ours(Path::new(file)) => Destination::File(file.into()),
        Some(file) => {
            let cause = format!("will not replace {file:?}, which `cargo inline` did not write");
            return Err(Error::WrongCall(cause));
        }
    };
    let mut failed = Vec::new();
    for (index, problem) in problems.iter().enumerate() {
        let given_name = call.operands.get(index).map(|name| name.to_string_lossy());
        let wants_js =
            call.option("--js").is_some() && (given_name.is_some() || problem.needs_javascript());
        let job = Job {
            workspace: &workspace,
            problem,
            argument: shell_word(given_name.as_deref().unwrap_or(&problem.name)),
            destination: &destination,
        };
        if let Err(cause) = job.submit(wants_js) {
            note(format_args!("{}: {cause}", problem.name));
            job.remove(&[RUST_FILE, JAVASCRIPT_FILE])?;
            failed.push(problem.name.as_str());
        }
    }
    match failed.is_empty() {
        true => Ok(()),
        false => Err(format!("there is no submission for {}", failed.join(", ")).into()),
    }
}

struct Job<'a> {
    workspace: &'a Workspace,
    problem: &'a Problem,
    /// How the user named the crate.
    argument: String,
    destination: &'a Destination,
}

impl Job<'_> {
    fn submit(&self, wants_js: bool) -> Result<()> {
        // Old files go first, so that an interrupted run leaves none to be pasted.
        if matches!(self.destination, Destination::SubmitFolder) {
            self.remove(if wants_js { &[RUST_FILE, JAVASCRIPT_FILE] } else { &[RUST_FILE] })?;
        }
        let cases = find_cases(&self.problem.testdata)?;
        let rust = Submission::rust(self.workspace, self.problem)?;
        let check = self.check(&rust, &cases)?;
        let mut files = vec![Checked { file_name: RUST_FILE, text: rust.text, check }];
        if wants_js {
            let javascript = Submission::javascript(self.workspace, self.problem)?;
            let check = match Command::new("node").arg("--version").output() {
                Ok(node) if !cases.is_empty() => {
                    let version = String::from_utf8_lossy(&node.stdout);
                    format!("{} on Node {}", self.check(&javascript, &cases)?, version.trim())
                }
                Ok(_) => self.check(&javascript, &cases)?,
                Err(_) => "unchecked, as `node` was not found".into(),
            };
            if !matches!(self.destination, Destination::SubmitFolder) {
                files.clear();
            }
            files.push(Checked { file_name: JAVASCRIPT_FILE, text: javascript.text, check });
        }
        for file in &files {
            let place = self.write(file)?;
            self.report(format!("{place}: {} bytes, {}", file.text.len(), file.check));
        }
        self.report(format!("  {}", self.advice(wants_js)));
        Ok(())
    }

    fn check(&self, submission: &Submission, cases: &[Case]) -> Result<String> {
        check_cases(&submission.program, cases, self.problem.limits)?;
        Ok(match cases.len() {
            0 => "compiled, but nothing was run: the crate has no cases".into(),
            1 => "passes its 1 case".into(),
            count => format!("passes all {count} cases"),
        })
    }

    fn advice(&self, is_js: bool) -> String {
        let problem = self.problem;
        let judge = ["site", "number"].map(|key| problem.judge(key)).into_iter().flatten();
        let judge = Some(judge.collect::<Vec<_>>().join(" ")).filter(|judge| !judge.is_empty());
        let judge = judge.as_deref().unwrap_or("your judge");
        let url = problem.judge("url").map(|url| format!(": {url}")).unwrap_or_default();
        match (is_js, problem.needs_javascript()) {
            (true, true) => format!("submit the JavaScript to {judge}{url}"),
            (false, true) => {
                format!("{judge} takes no Rust: run `cargo inline {} --js`", self.argument)
            }
            (_, false) => format!("submit as Rust {} to {judge}{url}", problem.edition),
        }
    }

    /// Returns the name of where the file went.
    fn write(&self, file: &Checked) -> Result<String> {
        let path = match self.destination {
            Destination::SubmitFolder => self.usual_path(file.file_name),
            Destination::File(path) => path.clone(),
            Destination::Stdout => {
                return match io::stdout().write_all(file.text.as_bytes()) {
                    Err(cause) if cause.kind() != io::ErrorKind::BrokenPipe => {
                        Err(format!("cannot print the submission: {cause}").into())
                    }
                    _ => Ok(file.file_name.into()),
                }
            }
        };
        crate::files::write_whole(&path, &file.text)?;
        Ok(short_path(&path))
    }

    fn report(&self, line: String) {
        match self.destination {
            Destination::Stdout => note(line),
            _ => say(line),
        }
    }

    fn remove(&self, file_names: &[&str]) -> Result<()> {
        let mut paths: Vec<PathBuf> = file_names.iter().map(|name| self.usual_path(name)).collect();
        if let Destination::File(path) = self.destination {
            paths.extend(is_ours(path).then(|| path.clone()));
        }
        paths.retain(|path| path.is_file());
        paths.iter().try_for_each(|path| fs::remove_file(path).map_err(cannot("remove", path)))
    }

    fn usual_path(&self, file_name: &str) -> PathBuf {
        self.workspace.target().join("submit").join(&self.problem.name).join(file_name)
    }
}

fn is_free_or_ours(path: &Path) -> bool {
    match path.symlink_metadata() {
        Ok(found) => found.is_file() && (found.len() == 0 || is_ours(path)),
        Err(_) => path.file_name().is_some(),
    }
}

fn is_ours(path: &Path) -> bool {
    fs::read(path).is_ok_and(|bytes| bytes.starts_with(STAMP.as_bytes()))
}
