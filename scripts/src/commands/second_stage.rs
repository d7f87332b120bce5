//! Programmers takes `solution.js`, so a native pass of the crate's solution is only a first stage.
//! How far the second goes is decided here, for `judge`, `stress` and `inline` alike.

use crate::error::Result;
use crate::runner::Site;
use crate::submission::javascript::{has_target, node_version, ADD_TARGET};
use crate::terminal::say;
use crate::workspace::Problem;

#[derive(PartialEq)]
pub enum SecondStage {
    NotNeeded,
    /// The WebAssembly target is missing.
    Impossible,
    /// Node is missing. The build alone still finds a literal that is too large for `usize`.
    BuildOnly,
    BuildAndRun {
        node_version: String,
    },
}

impl SecondStage {
    pub fn of(problem: &Problem) -> Result<Self> {
        if problem.rules.site != Site::Programmers {
            return Ok(SecondStage::NotNeeded);
        }
        SecondStage::on_this_machine()
    }

    pub fn on_this_machine() -> Result<Self> {
        if !has_target()? {
            return Ok(SecondStage::Impossible);
        }
        Ok(match node_version() {
            Some(node_version) => SecondStage::BuildAndRun { node_version },
            None => SecondStage::BuildOnly,
        })
    }

    pub fn builds(&self) -> bool {
        *self == SecondStage::BuildOnly || self.runs()
    }

    pub fn runs(&self) -> bool {
        matches!(self, SecondStage::BuildAndRun { .. })
    }

    /// What the user must do before `solution.js` can run, if anything.
    pub fn missing_setup(&self) -> Option<String> {
        match self {
            SecondStage::NotNeeded | SecondStage::BuildAndRun { .. } => None,
            SecondStage::BuildOnly => Some("install Node".into()),
            SecondStage::Impossible if node_version().is_some() => {
                Some(format!("run {ADD_TARGET}"))
            }
            SecondStage::Impossible => Some(format!("install Node, and run {ADD_TARGET}")),
        }
    }

    /// Says what keeps `solution.js` from running, as a command's last line.
    pub fn mention_missing_setup(&self) {
        if let Some(setup) = self.missing_setup() {
            say(format_args!("solution.js, which Programmers takes, has not run: {setup}"));
        }
    }
}
