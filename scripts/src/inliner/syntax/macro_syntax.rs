//! Where a macro is defined, and whether tokens stand inside one.

use super::tokens::{find_attribute, macro_arguments, reads, text, Token};

#[derive(Clone, Copy, PartialEq)]
pub enum Context {
    Code,
    /// `is_input` holds in a call's arguments and a rule's pattern, where an attribute may be text.
    Macro {
        is_in_rules: bool,
        is_input: bool,
    },
}

pub fn context_inside(tokens: &[Token], at: usize, outside: Context) -> Context {
    let is_rules = at >= 3 && is_definition(tokens, at - 3);
    let is_arguments = at >= 2 && macro_arguments(tokens, at - 2).is_some();
    let is_pattern = text(tokens, at + 1) == "=>";
    match outside {
        Context::Code if !is_rules && !is_arguments => Context::Code,
        Context::Code => Context::Macro { is_in_rules: is_rules, is_input: is_arguments },
        Context::Macro { is_in_rules, is_input } => Context::Macro {
            is_in_rules: is_in_rules || is_rules,
            is_input: is_input || is_arguments || is_pattern,
        },
    }
}

pub fn is_exported_definition(tokens: &[Token], at: usize) -> bool {
    is_definition(tokens, at) && find_attribute(tokens, at, "macro_export").is_some()
}

pub fn is_definition(tokens: &[Token], at: usize) -> bool {
    reads(tokens, at, &["macro_rules", "!"]) && tokens.get(at + 3).is_some_and(Token::is_group)
}
