//! The program that a call of `judge` or `stress` means, and the limits that it gets.

use super::cli::Call;
use super::operands::Operands;
use crate::error::{Error, Result};
use crate::runner::{decode, Judge, Program, Verdict};
use crate::submission::languages::Language;
use crate::submission::{by_cargo, Submission};
use crate::system;
use crate::terminal::{note, say};
use crate::workspace::{Problem, Workspace};
use std::path::Path;

/// Builds the call's FILE or the crate's solution, unless a command follows `--`.
pub fn prepare(call: &Call, workspace: &Workspace, problem: &Problem) -> Result<Judge> {
    let limits = call.limits(problem.limits)?;
    let file = Operands::of(call).file;
    problem.warn_of_wide_tolerance();
    if call.has("--js") && (file.is_some() || !call.program.is_empty()) {
        let cause = "--js runs the crate's own solution.js, so it takes no FILE and no command";
        return Err(Error::WrongCall(cause.into()));
    }
    let judge = match (file, call.program.split_first()) {
        (Some(_), Some(_)) => {
            return Err(Error::WrongCall("give a FILE or a command after --, not both".into()))
        }
        (Some(file), None) => prepare_file(call, workspace, problem, file)?,
        (None, Some((executable, arguments))) => {
            Judge::new(&Program::new(executable, arguments), &problem.rules, limits)
        }
        (None, None) if call.has("--js") => {
            let function = Submission::javascript(workspace, problem)?.as_function(workspace)?;
            Judge::new(&function, &problem.rules, limits)
        }
        (None, None) => Judge::new(&by_cargo::build(workspace, problem)?, &problem.rules, limits),
    };
    system::adopt_orphans();
    Ok(judge)
}

fn prepare_file(
    call: &Call,
    workspace: &Workspace,
    problem: &Problem,
    path: &Path,
) -> Result<Judge> {
    let SourceFile { language, text } = SourceFile::read(path)?;
    let is_function = problem.calls_solution() && language.can_call(&text);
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
    Ok(Judge::new(
        &language.build(workspace.scratch()?, &text, is_function)?,
        &problem.rules,
        limits,
    ))
}

pub struct SourceFile {
    pub language: &'static Language,
    pub text: String,
}

impl SourceFile {
    pub fn read(path: &Path) -> Result<Self> {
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
        Ok(SourceFile { language, text: String::from_utf8_lossy(&bytes).into_owned() })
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
