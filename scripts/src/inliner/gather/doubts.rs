//! Code that may mean something else once it is inlined. Most of it is in macros, which we do
//! not expand, so it gets a warning.

use super::cfg::feature_name;
use crate::error::Result;
use crate::inliner::code::defines_main;
use crate::inliner::syntax::macro_syntax::{is_definition, is_exported_definition, Context};
use crate::inliner::syntax::tokens::{
    is_crate_visibility, macro_arguments, previous, reads, text, Token,
};

/// The values of these macros depend on where the code stands, and inlining moves the code.
const PLACE_MACROS: [&str; 4] = ["file", "line", "column", "module_path"];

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

/// A macro that stringifies its arguments would show our rewriting of `crate` in them.
pub fn quoting_warnings(solution: &Token, library: &Token) -> Vec<String> {
    let everywhere = || solution.walk().chain(library.walk());
    let mut quoting = Vec::new();
    for (tokens, at) in everywhere() {
        if is_definition(tokens, at) && tokens[at + 3].mentions("stringify") {
            quoting.push(text(tokens, at + 2));
        }
    }
    let mut warnings = Vec::new();
    for (tokens, at) in everywhere() {
        let Some(arguments) = macro_arguments(tokens, at) else { continue };
        if quoting.contains(&text(tokens, at)) && arguments.mentions("crate") {
            let cause = "this macro may quote `crate`, which inlining rewrites";
            warnings.push(tokens[at].locate(cause));
        }
    }
    warnings
}

/// In an exported macro, a bare `crate` means the caller's crate. If both crates call the macro, no
/// one rewriting is right.
pub fn check_unclear_crate(library: &Token, warnings: &mut Vec<String>) -> Result<()> {
    for (tokens, at) in library.walk().filter(|&(tokens, at)| is_exported_definition(tokens, at)) {
        let (name, rules) = (text(tokens, at + 2), &tokens[at + 3]);
        let calls_in = |tree: &Token| {
            tree.walk().filter(|&(tokens, at)| reads(tokens, at, &[name, "!"])).count()
        };
        let is_called_by_library = calls_in(library) > calls_in(rules);
        if !is_called_by_library {
            continue;
        }
        let has_bare_crate = rules
            .walk()
            .any(|(tokens, at)| reads(tokens, at, &["crate", "::"]) && previous(tokens, at) != "$");
        if has_bare_crate {
            let cause = "`crate::` in this macro may mean either crate; write `$crate::`";
            return Err(tokens[at].error(cause));
        }
        if rules.walk().any(|(tokens, at)| is_crate_visibility(tokens, at)) {
            let cause = "`pub(crate)` in this macro opens the library's item to the solution";
            warnings.push(tokens[at].locate(cause));
        }
    }
    Ok(())
}

/// If the library has a `main`, that word is renamed. `Debug` shows this in the name of a field.
pub fn renaming_warnings(solution: &Token, library: &Token) -> Vec<String> {
    let mut warnings = Vec::new();
    if !defines_main(library) {
        return warnings;
    }
    for (tokens, at) in solution.walk().chain(library.walk()) {
        if text(tokens, at) == "main" && !matches!(previous(tokens, at), "fn" | "::") {
            let cause = "`main` becomes `main_`, also where its name is printed";
            warnings.push(tokens[at].locate(cause));
        }
    }
    warnings
}
