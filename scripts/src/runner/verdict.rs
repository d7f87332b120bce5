//! What a judge says of one run.

use super::{Interface, Run};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Accepted,
    /// The run ended well, but there is no answer to compare with.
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
            Verdict::Unjudged => "?",
            Verdict::WrongAnswer => "WA",
            Verdict::TimeLimit => "TLE",
            Verdict::MemoryLimit => "MLE",
            Verdict::RuntimeError => "RE",
            Verdict::OutputLimit => "OLE",
        }
    }

    pub fn is_failure(self) -> bool {
        !matches!(self, Verdict::Accepted | Verdict::Unjudged)
    }
}

pub struct Ruling {
    pub verdict: Verdict,
    pub run: Run,
    pub interface: Interface,
    /// What the program did instead of giving the answer.
    pub outcome: String,
    /// The same, with the input of a wrong answer or the CPU time of a slow run.
    pub explanation: String,
    /// Whether those name a cause that lies in Node or in WebAssembly.
    pub blames_node: bool,
    /// The start of its answer.
    pub output: String,
    /// The start of what a `solution` has printed, apart from its answer.
    pub printed: String,
}
