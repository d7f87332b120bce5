//! The program that a call of `judge` or `stress` means, and the limits that it gets.

use super::cli::Call;
use super::operands::Operands;
use crate::error::{Error, Result};
use crate::files::Scratch;
use crate::inliner::{Code, Layout};
use crate::runner::{decode, Judge, Limits, Program, Verdict};
use crate::submission::languages::Language;
use crate::submission::rust::{Build, AS_ON_THE_JUDGE};
use crate::submission::Submission;
use crate::system;
use crate::terminal::{note, say};
use crate::workspace::{Problem, Workspace};
use std::path::Path;
use std::sync::Arc;

/// Builds the call's FILE or the crate's solution, unless a command follows `--`.
pub fn prepare(call: &Call, workspace: &Workspace, problem: &Problem) -> Result<Judge> {
    let mut limits = call.limits(problem.limits)?;
    let file = Operands::of(call).file;
    problem.warn_of_wide_tolerance();
    if call.has("--js") && (file.is_some() || !call.program.is_empty()) {
        let cause = "--js runs the crate's own solution.js, so it takes no FILE and no command";
        return Err(Error::WrongCall(cause.into()));
    }
    let program = match (file, call.program.split_first()) {
        (Some(_), Some(_)) => {
            return Err(Error::WrongCall("give a FILE or a command after --, not both".into()))
        }
        (Some(path), None) => {
            let file = SourceFile::read(path)?;
            let is_function = problem.calls_solution() && file.language.can_call(&file.text);
            limits = announce_limits(call, problem, file.language, is_function)?;
            file.build(workspace.scratch()?, problem, is_function)?
        }
        (None, Some((executable, arguments))) => Program::new(executable, arguments),
        (None, None) if call.has("--js") => {
            Submission::javascript(workspace, problem)?.as_function(workspace)?
        }
        (None, None) => Build::of_solution(workspace, problem, AS_ON_THE_JUDGE)?.report()?.program,
    };
    system::adopt_orphans();
    Ok(Judge::new(&program, &problem.rules, limits))
}

fn announce_limits(
    call: &Call,
    problem: &Problem,
    language: &Language,
    is_function: bool,
) -> Result<Limits> {
    let is_on_baekjoon = problem.is_on("Baekjoon");
    let usual_limits =
        if is_on_baekjoon { language.limits_on_baekjoon(problem.limits) } else { problem.limits };
    let limits = call.limits(usual_limits)?;

    let terms = if is_on_baekjoon && (call.has("--time-limit") || call.has("--memory-limit")) {
        ", by your options and Baekjoon's allowance for the language"
    } else if is_on_baekjoon {
        ", with Baekjoon's allowance for the language"
    } else if is_function {
        ", by calling solution()"
    } else {
        ""
    };
    let (milliseconds, megabytes) = (limits.time.as_millis(), limits.memory_bytes >> 20);
    say(format_args!("{}: {milliseconds} ms and {megabytes} MB{terms}", language.name));
    Ok(limits)
}

pub struct SourceFile<'a> {
    path: &'a Path,
    pub language: &'static Language,
    pub text: String,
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
        Ok(SourceFile { path, language, text: String::from_utf8_lossy(&bytes).into_owned() })
    }

    /// Builds it alone. Rust that does not build so may be an attempt with the crate's library.
    pub fn build(
        &self,
        scratch: Arc<Scratch>,
        problem: &Problem,
        is_function: bool,
    ) -> Result<Program> {
        let alone = self.language.build(scratch.clone(), &self.text, is_function);
        if self.language.name != "Rust" || !matches!(alone, Err(Error::Failed(_))) {
            return alone;
        }
        let Some(code) = Code::gather_attempt(problem, self.path, &self.text)? else {
            return alone;
        };
        Ok(Build::of_code(scratch, problem, &code, Layout::Readable)?.report()?.program)
    }
}

/// We cannot tell a command's language, so a limit may be stricter than the judge's.
pub fn mention_allowance(call: &Call, problem: &Problem, verdicts: &[Verdict]) {
    let is_over_limit =
        verdicts.contains(&Verdict::TimeLimit) || verdicts.contains(&Verdict::MemoryLimit);
    if is_over_limit && !call.program.is_empty() && problem.is_on("Baekjoon") {
        say("note: Baekjoon has an allowance of extra time and memory for some languages. \
             To get it, give the source FILE in place of a command.");
    }
}
