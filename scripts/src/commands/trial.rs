//! What a call of `judge` or `stress` tries on which problem, and the limits that it gets.

use super::cli::Call;
use super::hints::{self, Failure};
use crate::error::{Error, Result};
use crate::runner::{Interface, Judge, Limits, Program, Site, Verdict};
use crate::submission::javascript::missing_setup;
use crate::submission::languages::Language;
use crate::submission::rust::{Build, AS_ON_THE_JUDGE};
use crate::submission::{SourceFile, Submission};
use crate::system;
use crate::terminal::say;
use crate::workspace::{Problem, Workspace};
use std::ffi::OsStr;
use std::path::Path;

/// What is judged.
enum Subject<'a> {
    /// The crate's own, built natively.
    Solution,
    /// The crate's `solution.js`.
    JavaScript,
    File(&'a Path),
    Command(Program),
}

impl<'a> Subject<'a> {
    fn of(call: &Call, file: Option<&'a Path>) -> Result<Self> {
        if call.has("--js") && (file.is_some() || !call.program.is_empty()) {
            let cause = "--js runs the crate's own solution.js, so it takes no FILE and no command";
            return Err(Error::WrongCall(cause.into()));
        }
        match (file, call.program.split_first()) {
            (Some(_), Some(_)) => {
                Err(Error::WrongCall("give a FILE or a command after --, not both".into()))
            }
            (Some(path), None) => Ok(Subject::File(path)),
            (None, Some((executable, arguments))) => {
                Ok(Subject::Command(Program::new(executable, arguments)))
            }
            (None, None) if call.has("--js") => Ok(Subject::JavaScript),
            (None, None) => Ok(Subject::Solution),
        }
    }
}

/// Programmers takes `solution.js`, so a native pass of the crate's solution is only a first stage.
#[derive(PartialEq)]
pub enum SecondStage {
    NotNeeded,
    JavaScript,
    /// With what the user must do first.
    Impossible(String),
}

impl SecondStage {
    /// This is a command's last line.
    pub fn mention_if_impossible(&self) {
        if let SecondStage::Impossible(setup) = self {
            say(format_args!("solution.js, which Programmers takes, has not run: {setup}"));
        }
    }
}

pub struct Trial<'a> {
    pub call: &'a Call,
    pub workspace: Workspace,
    pub problem: Problem,
    /// How the user named the crate. `None` means the one that the current folder is in.
    pub crate_name: Option<&'a OsStr>,
    subject: Subject<'a>,
    /// The problem's, as far as the options do not replace them.
    limits: Limits,
}

impl<'a> Trial<'a> {
    pub fn of(call: &'a Call) -> Result<Self> {
        let (crate_name, file) = match &call.operands[..] {
            [] => (None, None),
            [only] if is_source_file(only.as_ref()) => (None, Some(Path::new(only))),
            [name, rest @ ..] => (Some(name.as_os_str()), rest.first().map(Path::new)),
        };
        let workspace = Workspace::for_command()?;
        let problem = match crate_name {
            Some(name) => workspace.problem(name)?,
            None => workspace.problem_here()?,
        };
        let (subject, limits) = (Subject::of(call, file)?, call.limits(problem.limits)?);
        Ok(Trial { call, workspace, problem, crate_name, subject, limits })
    }

    /// Builds the subject.
    pub fn judge(&self) -> Result<Judge> {
        let Trial { workspace, problem, .. } = self;
        problem.warn_of_wide_tolerance();
        let mut limits = self.limits;
        let program = match &self.subject {
            Subject::Solution => {
                Build::of_solution(workspace, problem, AS_ON_THE_JUDGE)?.report()?.program
            }
            Subject::JavaScript => match missing_setup()? {
                Some(setup) => return Err(format!("solution.js cannot run: {setup}").into()),
                None => Submission::javascript(workspace, problem)?.program,
            },
            Subject::File(path) => {
                let file = SourceFile::read(path)?.for_site(&problem.rules.site);
                limits = self.announce_limits(&file)?;
                file.build(workspace.scratch()?, problem)?
            }
            Subject::Command(program) => program.clone(),
        };
        system::adopt_orphans();
        Ok(Judge::new(program, &problem.rules, limits))
    }

    pub fn second_stage(&self) -> Result<SecondStage> {
        if !matches!(self.subject, Subject::Solution)
            || self.problem.rules.site != Site::Programmers
        {
            return Ok(SecondStage::NotNeeded);
        }
        Ok(missing_setup()?.map_or(SecondStage::JavaScript, SecondStage::Impossible))
    }

    /// Builds `solution.js` for the second stage.
    pub fn second_judge(&self) -> Result<Judge> {
        let program = Submission::javascript(&self.workspace, &self.problem)?.program;
        Ok(Judge::new(program, &self.problem.rules, self.limits))
    }

    fn announce_limits(&self, file: &SourceFile) -> Result<Limits> {
        let mut limits = self.limits;
        let mut terms = "";
        if self.problem.rules.site == Site::Baekjoon {
            limits = self.call.limits(file.language.limits_on_baekjoon(self.problem.limits))?;
            terms = if self.call.has("--time-limit") || self.call.has("--memory-limit") {
                ", by your options and Baekjoon's allowance for the language"
            } else {
                ", with Baekjoon's allowance for the language"
            };
        } else if file.interface.needs_arguments() {
            terms = ", by calling solution()";
        }
        let (milliseconds, megabytes) = (limits.time.as_millis(), limits.memory_bytes >> 20);
        say(format_args!("{}: {milliseconds} ms and {megabytes} MB{terms}", file.language.name));
        Ok(limits)
    }

    /// Says what may be behind these failures, which are all from one stage.
    pub fn give_hint(&self, failures: &[Failure]) {
        let Trial { workspace, problem, limits, .. } = self;
        let Some((_, first)) = failures.first() else { return };
        let hint = match self.subject {
            Subject::Solution if first.interface == Interface::NodeFunction => {
                Some(hints::only_in_javascript(workspace, problem, *limits, failures))
            }
            Subject::Solution => hints::overflow(workspace, problem, *limits, failures),
            Subject::Command(_) => self.allowance_hint(failures),
            Subject::JavaScript | Subject::File(_) => None,
        };
        if let Some(hint) = hint {
            say(hint);
        }
    }

    /// We cannot tell a command's language, so a limit may be stricter than the judge's.
    fn allowance_hint(&self, failures: &[Failure]) -> Option<String> {
        let mut verdicts = failures.iter().map(|(_, ruling)| ruling.verdict);
        let is_over_limit =
            verdicts.any(|it| matches!(it, Verdict::TimeLimit | Verdict::MemoryLimit));
        if !is_over_limit || self.problem.rules.site != Site::Baekjoon {
            return None;
        }
        let hint = "note: Baekjoon has an allowance of extra time and memory for some languages. \
            To get it, give the source FILE in place of a command.";
        Some(hint.into())
    }
}

pub fn is_source_file(path: &Path) -> bool {
    Language::of(path).is_ok() && !path.is_dir()
}
