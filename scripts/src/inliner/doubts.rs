//! Code that may mean something else once it is inlined. Most of it is in macros, which we do
//! not expand, so it gets a warning.

use super::macros::{is_definition, is_exported_definition};
use super::test_code::feature_name;
use super::tokens::{macro_arguments, reads, text, Token};

/// What these give depends on where the code stands, and inlining moves it.
const PLACE_MACROS: [&str; 4] = ["file", "line", "column", "module_path"];

#[derive(Clone, Copy, PartialEq)]
pub enum Context {
    Code,
    /// `is_input` in a call's arguments or a rule's pattern, where an attribute may be mere text.
    Macro {
        is_in_rules: bool,
        is_input: bool,
    },
}

/// The context within the brackets at `at`.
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

/// Why the token at `at` may mean something else once it is inlined.
pub fn doubt(tokens: &[Token], at: usize, context: Context, features: &[String]) -> Option<String> {
    let (name, is_call) = (text(tokens, at), macro_arguments(tokens, at).is_some());
    let doubt = match name {
        _ if is_call && PLACE_MACROS.contains(&name)
            || matches!(name, "type_name" | "type_name_of_val") =>
        {
            return Some(format!("`{name}` gives another value once inlined"))
        }
        "macro_rules" if is_exported_definition(tokens, at) => {
            let mut rules = tokens[at + 3].walk();
            rules.find(|&(tokens, at)| feature_name(&tokens[at..]).is_some())?;
            "this macro gets its own crate's features, not its caller's"
        }
        _ if context == Context::Code => return None,
        "feature"
            if reads(tokens, at + 1, &["=", "$"])
                || feature_name(&tokens[at..]).is_some_and(|it| features.contains(&it)) =>
        {
            "a feature that passes through a macro is off once inlined"
        }
        "extern" if reads(tokens, at + 1, &["crate", "$"]) => {
            "an `extern crate` that a macro names cannot be redirected"
        }
        "mod" if text(tokens, at + 1) == "$" && text(tokens, at + 3) == ";" => {
            "a module file that a macro names cannot be filled in"
        }
        "include" | "include_str" | "include_bytes"
            if is_call && matches!(context, Context::Macro { is_in_rules: true, .. }) =>
        {
            "this file is read from the macro's folder, not its caller's"
        }
        _ => return None,
    };
    Some(doubt.into())
}
