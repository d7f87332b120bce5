//! `cargo inline`: a submission is written only once it has passed every check.

use super::cli::Call;
use super::clipboard;
use super::destination::{clear, clear_all_around_here, Destination, JAVASCRIPT_FILE, RUST_FILE};
use crate::error::{Error, Result};
use crate::files::real_path;
use crate::runner::{find_cases, Case, Judge, Program};
use crate::submission::Submission;
use crate::terminal::{note, shell_word};
use crate::workspace::{Member, Problem, Workspace};
use std::ffi::OsString;
use std::fs;
use std::path::Path;
use std::process::Command;

const UNCHECKED: &str = "compiled, but unchecked: --no-check skipped the cases";

pub fn run(call: &Call) -> Result<()> {
    let destination = Destination::new(call.option("-o"))?;
    let is_usual = destination == Destination::SubmitFolder;
    let workspace = Workspace::current().or_else(|cause| match is_usual {
        true => clear_all_around_here().and(Err(cause)),
        false => Err(cause),
    })?;
    let members = choose(&workspace, &call.operands)?;
    if let Some(option) = ["-o", "--copy"].into_iter().find(|it| call.has(it) && members.len() > 1)
    {
        return Err(Error::WrongCall(format!("{option} takes one CRATE")));
    }
    let folder_of = |name: &str| workspace.target().join("submit").join(name);
    // Old files go first, so that a failed or interrupted run leaves none to be pasted.
    members.iter().filter(|_| is_usual).try_for_each(|(name, _)| clear(&folder_of(name)))?;

    let mut failed = Vec::new();
    for (index, (name, member)) in members.into_iter().enumerate() {
        let argument =
            call.operands.get(index).map_or(name.clone(), |it| it.to_string_lossy().into());
        let submitted = member.and_then(Problem::new).and_then(|problem| {
            let job =
                Job { call, workspace: &workspace, problem: &problem, destination: &destination };
            job.submit(&folder_of(&name), &argument)
        });
        match submitted {
            Ok(()) => {}
            Err(cause @ Error::WrongCall(_)) if !call.operands.is_empty() => return Err(cause),
            Err(cause) => {
                note(format_args!("{name}: {cause}"));
                failed.push(name);
            }
        }
    }
    match failed.is_empty() {
        true => Ok(()),
        false => Err(format!("there is no submission for {}", failed.join(", ")).into()),
    }
}

/// Each crate's name, and the crate unless Cargo cannot load it.
fn choose(workspace: &Workspace, operands: &[OsString]) -> Result<Vec<(String, Result<Member>)>> {
    let named = |member: Member| (member.package.name().to_string(), Ok(member));
    let find = |operand: &OsString| match workspace.member(operand) {
        Ok(member) => Ok(named(member)),
        Err(cause @ Error::WrongCall(_)) => Err(cause),
        Err(cause) => {
            let folder = real_path(operand.as_ref());
            Ok((folder.file_name().unwrap_or_default().to_string_lossy().into(), Err(cause)))
        }
    };
    match operands {
        [] if workspace.members().count() == 0 => Err(format!(
            "no problem found: no member of {} has a program",
            workspace.root().display()
        )
        .into()),
        [] => Ok(workspace.members().map(named).collect()),
        _ => operands.iter().map(find).collect(),
    }
}

struct Job<'a> {
    call: &'a Call,
    workspace: &'a Workspace,
    problem: &'a Problem,
    destination: &'a Destination,
}

impl Job<'_> {
    /// `argument` is how the user named the crate.
    fn submit(&self, folder: &Path, argument: &str) -> Result<()> {
        let Job { call, workspace, problem, destination } = *self;
        let is_js = call.has("--js") && (!call.operands.is_empty() || problem.needs_javascript());
        let cases =
            if call.has("--no-check") { None } else { Some(find_cases(&problem.testdata)?) };
        let rust = Submission::rust(workspace, problem)?;
        let mut files = vec![(RUST_FILE, self.check(&rust, cases.as_deref())?, rust.text.clone())];
        if is_js {
            let javascript = Submission::javascript(workspace, problem)?;
            let check = self.check_javascript(&javascript, cases.as_deref())?;
            files.retain(|_| *destination == Destination::SubmitFolder);
            files.push((JAVASCRIPT_FILE, check, javascript.text));
        }
        // With `-o`, the submit folder is not renewed. Now we know whether it is out of date.
        if fs::read(folder.join(RUST_FILE)).is_ok_and(|old| old != rust.text.as_bytes()) {
            clear(folder)?;
        }
        let mut last = None;
        for (file_name, check, text) in &files {
            let place = destination.write(folder, file_name, text)?;
            destination.report(format!("{place}: {} bytes, {check}", text.len()));
            last = Some((place, text));
        }
        match last.filter(|_| call.has("--copy")) {
            Some((place, text)) if clipboard::copy(text) => destination.report(format!("  {place} is on the clipboard")),
            Some((place, _)) => note(format_args!(
                "warning: nothing is on the clipboard, as none of {} works here; copy {place} by hand",
                clipboard::PROGRAMS.join(", ")
            )),
            None => {}
        }
        destination.report(format!("  {}", self.advice(is_js, argument)));
        Ok(())
    }

    fn judge<'p>(&'p self, program: &'p Program) -> Judge<'p> {
        Judge { program, rules: &self.problem.rules, limits: self.problem.limits }
    }

    fn check(&self, submission: &Submission, cases: Option<&[Case]>) -> Result<String> {
        let Some(cases) = cases else { return Ok(UNCHECKED.into()) };
        self.judge(&submission.program).check(cases)?;
        Ok(passes(cases.len()))
    }

    /// Judges what `solution()` returns. A case that is not JSON can only go in as text.
    fn check_javascript(&self, submission: &Submission, cases: Option<&[Case]>) -> Result<String> {
        let Some(cases @ [_, ..]) = cases else { return self.check(submission, cases) };
        let Ok(node) = Command::new("node").arg("--version").output() else {
            return Ok("unchecked, as `node` was not found".into());
        };
        let (calls, texts): (Vec<&Case>, Vec<&Case>) =
            cases.iter().partition(|case| case.has_arguments());
        self.judge(&submission.as_function(self.workspace)?.program)
            .check(calls.iter().copied())?;
        self.judge(&submission.program).check(texts)?;
        let passes = format!(
            "{} on Node {}",
            passes(cases.len()),
            String::from_utf8_lossy(&node.stdout).trim()
        );
        Ok(match calls.len() {
            0 => "unchecked, as no case is JSON that could go through solution()".into(),
            count if count < cases.len() => format!("{passes}, {count} of them through solution()"),
            _ => passes,
        })
    }

    fn advice(&self, is_js: bool, argument: &str) -> String {
        let problem = self.problem;
        let judge = ["site", "number"].map(|key| problem.judge(key)).into_iter().flatten();
        let judge = Some(judge.collect::<Vec<_>>().join(" ")).filter(|judge| !judge.is_empty());
        let judge = judge.as_deref().unwrap_or("your judge");
        let url = problem.judge("url").map(|url| format!(": {url}")).unwrap_or_default();
        match (is_js, problem.needs_javascript()) {
            (true, true) => format!("submit the JavaScript to {judge}{url}"),
            (false, true) => {
                format!("{judge} takes no Rust: run `cargo inline {} --js`", shell_word(argument))
            }
            (_, false) => format!("submit as Rust {} to {judge}{url}", problem.edition),
        }
    }
}

fn passes(case_count: usize) -> String {
    match case_count {
        0 => "compiled, but nothing was run: the crate has no cases".into(),
        1 => "passes its 1 case".into(),
        count => format!("passes all {count} cases"),
    }
}
