//! The code that the inliner's steps hand to each other.

use super::syntax::tokens::{previous, text, Token};
use crate::error::Result;

/// A problem's code, with the files of each crate gathered into one tree.
#[derive(Clone)]
pub struct Code {
    pub(super) solution: Token,
    /// `None` if the solution uses no library.
    pub(super) library: Option<Library>,
    pub warnings: Vec<String>,
    /// Whether a warning is about an `exit` that may lose output, which `cargo inline` refuses.
    pub has_early_exit: bool,
}

#[derive(Clone)]
pub(super) struct Library {
    /// The name under which the solution uses the library.
    pub name: String,
    pub tree: Token,
}

impl Code {
    /// The solution alone, with its modules filled in.
    pub fn solution_text(&self) -> String {
        self.solution.to_string()
    }

    /// The exports join the solution's root, where they reach its private functions.
    pub fn with_exports(&self, exports: &str, file_name: &str) -> Result<Code> {
        let mut code = self.clone();
        code.solution.inner.extend(Token::parse(exports, file_name)?.inner);
        Ok(code)
    }
}

pub(super) fn defines_main(library: &Token) -> bool {
    library.walk().any(|(tokens, at)| {
        text(tokens, at) == "main"
            && matches!(previous(tokens, at), "fn" | "as" | "const" | "static")
    })
}
