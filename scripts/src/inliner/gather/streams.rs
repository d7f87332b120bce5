//! Finds the calls that lose or reorder what a `common::stream` solution has written.

use crate::inliner::syntax::tokens::{macro_arguments, previous, reads, text, Token};

pub fn warnings(solution: &Token) -> Vec<String> {
    if !solution.walk().any(|(tokens, at)| is_call_of("stream", tokens, at)) {
        return Vec::new();
    }
    let has_own_exit = solution.walk().any(|(tokens, at)| reads(tokens, at, &["fn", "exit"]));
    let mut warnings = Vec::new();
    for (tokens, at) in solution.walk() {
        let name = text(tokens, at);
        let is_from_process = at >= 2 && reads(tokens, at - 2, &["process", "::"]);
        if is_call_of("exit", tokens, at) && (is_from_process || !has_own_exit) {
            let cause = "`exit` loses what `out` has not printed yet; return from `solve` instead";
            warnings.push(tokens[at].locate(cause));
        }
        if matches!(name, "print" | "println") && macro_arguments(tokens, at).is_some() {
            let cause = format!("`{name}!` overtakes what `out` holds; write to `out` instead");
            warnings.push(tokens[at].locate(&cause));
        }
    }
    warnings
}

/// A call of a free function, and not of a method.
fn is_call_of(function: &str, tokens: &[Token], at: usize) -> bool {
    reads(tokens, at, &[function, "("]) && !matches!(previous(tokens, at), "." | "fn")
}
