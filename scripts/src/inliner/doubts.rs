//! Code that may mean something else once it is inlined. Most of it is in macros, which we do
//! not expand, so it gets a warning.

use super::cfg::feature_name;
use super::macros::{is_definition, is_exported_definition};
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
    let name = text(tokens, at);
    let is_place_macro = PLACE_MACROS.contains(&name) && macro_arguments(tokens, at).is_some();
    if is_place_macro || matches!(name, "type_name" | "type_name_of_val") {
        return Some(format!("`{name}` gives another value once inlined"));
    }
    if is_exported_definition(tokens, at) && mentions_feature(&tokens[at + 3]) {
        return Some("this macro gets its own crate's features, not its caller's".into());
    }
    let Context::Macro { is_in_rules, .. } = context else { return None };
    doubt_in_macro(tokens, at, is_in_rules, features).map(String::from)
}

fn mentions_feature(rules: &Token) -> bool {
    rules.walk().any(|(tokens, at)| feature_name(&tokens[at..]).is_some())
}

fn doubt_in_macro(
    tokens: &[Token],
    at: usize,
    is_in_rules: bool,
    features: &[String],
) -> Option<&'static str> {
    let is_feature_on = feature_name(&tokens[at..]).is_some_and(|name| features.contains(&name));
    let is_include = matches!(text(tokens, at), "include" | "include_str" | "include_bytes")
        && macro_arguments(tokens, at).is_some();
    if is_feature_on || reads(tokens, at, &["feature", "=", "$"]) {
        Some("a feature that passes through a macro is off once inlined")
    } else if reads(tokens, at, &["extern", "crate", "$"]) {
        Some("an `extern crate` that a macro names cannot be redirected")
    } else if reads(tokens, at, &["mod", "$"]) && text(tokens, at + 3) == ";" {
        Some("a module file that a macro names cannot be filled in")
    } else if is_include && is_in_rules {
        Some("this file is read from the macro's folder, not its caller's")
    } else {
        None
    }
}
