//! The names that some code mentions or defines, for where rustc cannot tell us.

use crate::inliner::syntax::lexer::Kind;
use crate::inliner::syntax::tokens::{previous, Token};
use std::collections::HashSet;

#[derive(Clone, Default)]
pub struct Names {
    pub words: HashSet<String>,
    /// The words that may name a member of a type or a trait.
    pub members: HashSet<String>,
}

impl Names {
    /// The identifiers in these tokens, and those that a format string may capture.
    pub fn mentioned_in(tokens: &[Token]) -> Self {
        let mut names = Names::default();
        names.add_mentions(tokens);
        names
    }

    /// As `mentioned_in`, but any of the identifiers may name a member.
    pub fn in_any_role(tokens: &[Token]) -> Self {
        let words = Names::mentioned_in(tokens).words;
        Names { members: words.clone(), words }
    }

    pub fn add_mentions(&mut self, tokens: &[Token]) {
        for (at, token) in tokens.iter().enumerate() {
            if token.kind == Kind::Word {
                let word = token.text.trim_start_matches("r#");
                self.words.insert(word.into());
                if matches!(previous(tokens, at), "." | "::" | "fn" | "const" | "type") {
                    self.members.insert(word.into());
                }
            } else if token.kind == Kind::Literal && token.text.contains('{') {
                let pieces = token.text.split(|c: char| !c.is_alphanumeric() && c != '_');
                self.words.extend(pieces.map(String::from));
            }
            self.add_mentions(&token.inner);
        }
    }

    pub fn add(&mut self, other: Names) {
        self.words.extend(other.words);
        self.members.extend(other.members);
    }

    pub fn overlaps(&self, other: &Names) -> bool {
        !self.words.is_disjoint(&other.words) || !self.members.is_disjoint(&other.members)
    }
}
