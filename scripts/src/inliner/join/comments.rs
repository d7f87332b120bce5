//! Shortens the library by its docs and, for `--minify`, by its comments and line ends.

use crate::inliner::syntax::lexer::{lex, Kind};
use crate::inliner::syntax::macro_syntax::{context_inside, Context};
use crate::inliner::syntax::tokens::Token;

pub fn remove_item_docs(library: &mut Token) {
    remove_docs(library, &[Kind::OuterDoc]);
}

pub fn remove_all_docs(library: &mut Token) {
    remove_docs(library, &[Kind::OuterDoc, Kind::InnerDoc]);
}

fn remove_docs(library: &mut Token, kinds: &[Kind]) {
    // With this lint, the library may not compile without its docs.
    if !library.mentions("missing_docs") {
        remove_docs_in(library, kinds, Context::Code);
    }
}

fn remove_docs_in(group: &mut Token, kinds: &[Kind], context: Context) {
    // A macro may match on a doc, or print it.
    if matches!(context, Context::Macro { is_input: true, .. }) {
        return;
    }
    let mut at = 0;
    while at < group.inner.len() {
        if kinds.contains(&group.inner[at].kind) {
            group.remove(at..at + 1);
        } else {
            let inside = context_inside(&group.inner, at, context);
            remove_docs_in(&mut group.inner[at], kinds, inside);
            at += 1;
        }
    }
}

/// Each run of blanks and comments becomes one space. No space is added or lost between two tokens,
/// as a macro can tell whether they touch.
pub fn fold(source: &str) -> String {
    let mut folded = String::new();
    let mut has_gap = false;
    for (kind, piece) in lex(source) {
        if kind == Kind::Blank {
            has_gap = !folded.is_empty();
            continue;
        }
        if has_gap {
            folded.push(' ');
            has_gap = false;
        }
        folded += piece;
        if matches!(kind, Kind::OuterDoc | Kind::InnerDoc) {
            folded.push('\n');
        }
    }
    folded + "\n"
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn folding_leaves_strings_and_docs_whole() {
        let source = "\n// gone\nlet a = \"x  // y\n\";  /* gone */\n  m!(/// kept\nb/**/c);";
        assert_eq!(fold(source), "let a = \"x  // y\n\"; m!(/// kept\n b c);\n");
    }

    #[test]
    fn a_doc_takes_its_line_with_it() {
        let source =
            "//! Licence.\n\n// Note.\n/// Doc.\n/// More.\nstruct A {\n    /// Doc.\n    \
                      a: u8,\n\n    /// Doc.\n    b: u8,\n}\nm!(/// Input.\n);";
        let mut tree = Token::parse(source, "lib.rs").unwrap();
        remove_item_docs(&mut tree);
        let expected =
            "//! Licence.\n\n// Note.\nstruct A {\n    a: u8,\n\n    b: u8,\n}\nm!(/// Input.\n);";
        assert_eq!(tree.to_string(), expected);
    }
}
