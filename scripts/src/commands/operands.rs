//! The `[CRATE] [FILE]` of `judge` and `stress`.

use super::cli::Call;
use crate::error::Result;
use crate::submission::languages::Language;
use crate::workspace::{Problem, Workspace};
use std::ffi::OsStr;
use std::path::Path;

pub struct Operands<'a> {
    /// `None` means the crate that the current folder is in.
    pub crate_name: Option<&'a OsStr>,
    pub file: Option<&'a Path>,
}

impl<'a> Operands<'a> {
    pub fn of(call: &'a Call) -> Self {
        match &call.operands[..] {
            [] => Operands { crate_name: None, file: None },
            [only] if is_source_file(only.as_ref()) => {
                Operands { crate_name: None, file: Some(only.as_ref()) }
            }
            [name, rest @ ..] => {
                Operands { crate_name: Some(name), file: rest.first().map(Path::new) }
            }
        }
    }

    pub fn problem(&self, workspace: &Workspace) -> Result<Problem> {
        match self.crate_name {
            Some(name) => workspace.problem(name),
            None => workspace.problem_here(),
        }
    }
}

fn is_source_file(path: &Path) -> bool {
    Language::of(path).is_ok() && !path.is_dir()
}
