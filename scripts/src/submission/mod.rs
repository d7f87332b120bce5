//! From source to a program that runs, built the way a judge would.

mod build;
mod compiler;
mod java;
pub mod javascript;
mod kept;
pub mod languages;
mod packing;
pub mod rust;
mod source_file;
mod tokens;

pub use compiler::rustc;
pub use source_file::SourceFile;

use crate::error::Result;
use crate::runner::Program;

/// Believed to be Baekjoon's limit. Programmers publishes none.
const MAX_SOURCE_BYTES: usize = 524_288;

/// A text to paste into a judge.
pub struct Submission {
    pub text: String,
    /// Runs the text as its judge would.
    pub program: Program,
}

impl Submission {
    pub fn checked_for_size(self, file_name: &str) -> Result<Self> {
        let size = self.text.len();
        if size > MAX_SOURCE_BYTES {
            let limit = MAX_SOURCE_BYTES;
            return Err(format!("{file_name} has {size} bytes, over the limit of {limit}").into());
        }
        Ok(self)
    }
}
