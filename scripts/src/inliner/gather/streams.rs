//! Finds the calls that lose or reorder what a `common::stream` solution has written.

use crate::inliner::syntax::tokens::{macro_arguments, previous, reads, text, Token};

pub fn warnings(solution: &Token) -> Vec<String> {
    let starts_writing = |(tokens, at): (&[Token], usize)| {
        is_call_of("stream", tokens, at) && !ignores_writer(solution, &tokens[at + 1].inner)
    };
    if !solution.walk().any(starts_writing) {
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
            let cause = format!(
                "`{name}!` may be printed before what was written to `out` earlier; use only `out`"
            );
            warnings.push(tokens[at].locate(&cause));
        }
    }
    warnings
}

/// Whether the closure or function that `stream` is given surely never uses its `Writer`.
fn ignores_writer(solution: &Token, argument: &[Token]) -> bool {
    if let [_, parameters, body] = argument.splitn(3, |it| it.text == "|").collect::<Vec<_>>()[..] {
        return ignores_second(parameters, body);
    }
    let [name] = argument else { return false };
    let mut is_defined = false;
    for (tokens, at) in solution.walk() {
        if reads(tokens, at, &["fn", &name.text]) {
            let Some(body) = tokens[at..].iter().find(|token| token.text == "{") else { continue };
            if !ignores_second(&tokens[at + 2].inner, &body.inner) {
                return false;
            }
            is_defined = true;
        }
    }
    is_defined
}

fn ignores_second(parameters: &[Token], body: &[Token]) -> bool {
    let Some(second) = parameters.split(|token| token.text == ",").nth(1) else { return false };
    let name = text(second, if text(second, 0) == "mut" { 1 } else { 0 });
    name == "_" || !body.iter().any(|token| token.mentions(name))
}

/// A call of a free function, and not of a method.
fn is_call_of(function: &str, tokens: &[Token], at: usize) -> bool {
    reads(tokens, at, &[function, "("]) && !matches!(previous(tokens, at), "." | "fn")
}
