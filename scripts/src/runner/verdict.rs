//! What a judge says of one run.

use super::{Case, Interface, Run};
use crate::terminal::{escape, note};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Accepted,
    /// The run ended well on a largest input, which needs no answer.
    WithinLimits,
    /// `solution.js` ended well on a largest input, and answered as the native build did.
    SameAsNative,
    /// The run ended well, but the answer to compare with is missing.
    Unjudged,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    RuntimeError,
    OutputLimit,
}

impl Verdict {
    pub fn code(self) -> &'static str {
        match self {
            Verdict::Accepted => "AC",
            Verdict::WithinLimits | Verdict::SameAsNative => "-",
            Verdict::Unjudged => "?",
            Verdict::WrongAnswer => "WA",
            Verdict::TimeLimit => "TLE",
            Verdict::MemoryLimit => "MLE",
            Verdict::RuntimeError => "RE",
            Verdict::OutputLimit => "OLE",
        }
    }

    /// What the pass of a largest input has shown, in words. `None` for any other verdict.
    pub fn what_was_checked(self) -> Option<&'static str> {
        match self {
            Verdict::WithinLimits => Some("within the limits (answer unchecked)"),
            Verdict::SameAsNative => Some("within the limits (same answer as the native run)"),
            _ => None,
        }
    }

    pub fn is_pass(self) -> bool {
        matches!(self, Verdict::Accepted | Verdict::WithinLimits | Verdict::SameAsNative)
    }

    pub fn is_failure(self) -> bool {
        !self.is_pass() && self != Verdict::Unjudged
    }
}

pub struct Ruling {
    pub verdict: Verdict,
    pub run: Run,
    pub interface: Interface,
    /// What the program did instead of giving the answer.
    pub outcome: String,
    /// `outcome`, with the input of a wrong answer or the CPU time of a slow run.
    pub explanation: String,
    /// Whether `outcome` names the cause of the failure, so that no hint is needed.
    pub names_cause: bool,
    /// The start of the program's answer.
    pub output: String,
    /// All of the program's answer, if the verdict is `WithinLimits`.
    pub unchecked_answer: Option<String>,
    /// The start of what a `solution` has printed, apart from its answer.
    pub printed: String,
}

impl Ruling {
    /// Passes on `common`'s warning that the solution has not read all of its input.
    pub fn warn_of_extra_input(&self, case: &Case) {
        if let (_, Some(warning)) = self.split_stderr() {
            note(format_args!("warning: {}: {}", case.name, escape(warning)));
        }
    }

    /// What the solution itself has written to stderr, and `common`'s warning of extra input.
    pub fn split_stderr(&self) -> (&str, Option<&str>) {
        match self.run.stderr.rsplit_once("warning: ") {
            Some((own, rest)) if rest.contains(": extra input ignored: ") => {
                (own, rest.lines().next())
            }
            _ => (&self.run.stderr, None),
        }
    }
}
