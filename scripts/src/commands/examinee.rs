//! The program that a call of `judge` or `stress` means, and the limits that it gets.

use super::cli::Call;
use crate::error::{Error, Result};
use crate::runner::{decode, Judge, Limits, Verdict};
use crate::submission::languages::Language;
use crate::submission::Candidate;
use crate::terminal::{note, say};
use crate::workspace::{Problem, Workspace};
use std::path::Path;

pub struct Examinee<'a> {
    problem: &'a Problem,
    candidate: Candidate,
    limits: Limits,
}

impl<'a> Examinee<'a> {
    pub fn new(call: &Call, workspace: &Workspace, problem: &'a Problem) -> Result<Self> {
        let mut limits = call.limits(problem.limits)?;
        let Some(file) = call.operands.get(1).map(Path::new) else {
            return Ok(Examinee {
                problem,
                candidate: Candidate::new(workspace, problem, &call.program)?,
                limits,
            });
        };
        if !call.program.is_empty() {
            return Err(Error::WrongCall("give a FILE or a command after --, not both".into()));
        }
        let language = Language::of(file)?;
        let bytes = std::fs::read(file).map(decode);
        let bytes = bytes.map_err(|cause| {
            Error::WrongCall(format!("cannot read {}: {cause}", file.display()))
        })?;
        if std::str::from_utf8(&bytes).is_err() {
            note(format_args!(
                "warning: {} is not UTF-8, so Korean in its strings will be wrong",
                file.display()
            ));
        }
        let source = String::from_utf8_lossy(&bytes).into_owned();
        let is_function = problem.needs_javascript() && language.can_call(&source);

        let mut terms = if is_function { ", by calling solution()" } else { "" };
        if problem.is_on("Baekjoon") {
            limits = call.limits(language.allowance(problem.limits))?;
            terms = match call.has("--time-limit") || call.has("--memory-limit") {
                true => ", by your options and Baekjoon's allowance for the language",
                false => ", with Baekjoon's allowance for the language",
            };
        }
        let (milliseconds, megabytes) = (limits.time.as_millis(), limits.memory_bytes >> 20);
        say(format_args!("{}: {milliseconds} ms and {megabytes} MB{terms}", language.name));
        let candidate = Candidate::Own(language.build(workspace, source, is_function)?);
        crate::system::adopt_orphans();
        Ok(Examinee { problem, candidate, limits })
    }

    pub fn judge(&self) -> Judge<'_> {
        Judge { program: self.candidate.program(), rules: &self.problem.rules, limits: self.limits }
    }

    /// We cannot tell a command's language, so a limit may be stricter than the judge's.
    pub fn mention_allowance(&self, mut verdicts: impl Iterator<Item = Verdict>) {
        let is_limit = verdicts.any(|it| matches!(it, Verdict::TimeLimit | Verdict::MemoryLimit));
        if is_limit
            && matches!(self.candidate, Candidate::Given(_))
            && self.problem.is_on("Baekjoon")
        {
            say("note: Baekjoon has an allowance of extra time and memory for some languages. \
                 To get it, give the source FILE in place of a command.");
        }
    }
}
