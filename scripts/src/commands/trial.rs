//! What a call of `judge` or `stress` tries on which problem, and the limits that it gets.

use super::cli::Call;
use super::hints::{self, Failure};
use super::largest;
use super::overflow::OwnSolution;
use super::second_stage::SecondStage;
use crate::error::{Error, Result};
use crate::inliner::Code;
use crate::runner::{Answer, Case, Interface, Judge, Limits, Program, Ruling, Site, Verdict};
use crate::submission::languages::Language;
use crate::submission::rust::{gather, Build, AS_ON_THE_JUDGE};
use crate::submission::{SourceFile, Submission};
use crate::system;
use crate::terminal::{progress, say};
use crate::workspace::{Problem, Workspace};
use std::ffi::OsStr;
use std::path::Path;

enum Subject<'a> {
    /// The crate's own solution, built natively.
    Solution(Code),
    JavaScript(Code),
    File(&'a Path),
    Command(Program),
}

impl<'a> Subject<'a> {
    fn of(call: &Call, problem: &Problem, file: Option<&'a Path>) -> Result<Self> {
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
            (None, None) if call.has("--js") => Ok(Subject::JavaScript(gather(problem)?)),
            (None, None) => Ok(Subject::Solution(gather(problem)?)),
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
    /// The problem's limits, with the options applied.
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
        let limits = call.limits(problem.limits)?;
        let subject = Subject::of(call, &problem, file)?;
        Ok(Trial { call, workspace, problem, crate_name, subject, limits })
    }

    /// Builds the subject, and returns its judge.
    pub fn judge(&self) -> Result<Judge> {
        let Trial { workspace, problem, .. } = self;
        problem.warn_of_doubtful_keys();
        let mut limits = self.limits;
        let program = match &self.subject {
            Subject::Solution(code) => {
                Build::kept(workspace, problem, code, AS_ON_THE_JUDGE)?.report()?.program
            }
            Subject::JavaScript(code) => {
                if let Some(setup) = SecondStage::on_this_machine()?.missing_setup() {
                    return Err(format!("solution.js cannot run: {setup}").into());
                }
                Submission::javascript(workspace, problem, code)?.program
            }
            Subject::File(path) => {
                let file = SourceFile::read(path)?.for_site(&problem.rules.site);
                limits = self.announce_limits(&file)?;
                file.mention_wrong_names(&problem.rules.site);
                file.build(workspace.scratch()?, problem)?
            }
            Subject::Command(program) => program.clone(),
        };
        system::adopt_orphans();
        Ok(Judge::new(program, &problem.rules, limits))
    }

    /// With `--js`, the native build's ruling on a largest input, as only that gives an answer to
    /// compare with. `None` for any other case or subject.
    pub fn native_ruling_on_largest(&self, case: &Case) -> Result<Option<Ruling>> {
        let Trial { workspace, problem, limits, .. } = self;
        let (Subject::JavaScript(code), Answer::NotNeeded) = (&self.subject, &case.answer) else {
            return Ok(None);
        };
        let native = Build::kept(workspace, problem, code, AS_ON_THE_JUDGE)?.submission()?;
        Judge::new(native.program, &problem.rules, *limits).rule_on_case(case).map(Some)
    }

    pub fn is_own_solution(&self) -> bool {
        matches!(self.subject, Subject::Solution(_) | Subject::JavaScript(_))
    }

    /// Only the crate's own solution has a build with overflow checks.
    pub fn check_for_overflow(
        &self,
        stage: &SecondStage,
        case: &Case,
        ruling: &mut Ruling,
    ) -> Result<()> {
        let Subject::Solution(code) = &self.subject else { return Ok(()) };
        largest::check_for_overflow(&self.own_solution(code), stage, case, ruling)
    }

    fn own_solution<'b>(&'b self, code: &'b Code) -> OwnSolution<'b> {
        let Trial { workspace, problem, limits, .. } = self;
        OwnSolution { workspace, problem, code, limits: *limits }
    }

    pub fn second_stage(&self) -> Result<SecondStage> {
        match self.subject {
            Subject::Solution(_) => SecondStage::of(&self.problem),
            _ => Ok(SecondStage::NotNeeded),
        }
    }

    /// Builds `solution.js` if the stage builds it. Returns its judge if the stage also runs it.
    pub fn second_judge(&self, stage: &SecondStage) -> Result<Option<Judge>> {
        let Subject::Solution(code) = &self.subject else { return Ok(None) };
        if !stage.builds() {
            return Ok(None);
        }
        progress("building solution.js");
        let submission = Submission::javascript(&self.workspace, &self.problem, code);
        progress("");
        let judge = Judge::new(submission?.program, &self.problem.rules, self.limits);
        Ok(if stage.runs() { Some(judge) } else { None })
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
        let Some((_, first)) = failures.first() else { return };
        let hint = match &self.subject {
            Subject::Solution(code) => {
                let solution = self.own_solution(code);
                if first.interface == Interface::NodeFunction {
                    Some(hints::only_in_javascript(&solution, failures))
                } else {
                    hints::overflow(&solution, failures)
                }
            }
            Subject::Command(_) => self.allowance_hint(failures),
            Subject::JavaScript(_) | Subject::File(_) => None,
        };
        if let Some(hint) = hint {
            say(hint);
        }
    }

    /// We cannot tell a command's language, so it gets none of Baekjoon's extra time and memory.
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
