//! Finds the calls that lose or reorder what a `common::stream` solution has written.

use crate::inliner::syntax::lexer::Kind;
use crate::inliner::syntax::tokens::{macro_arguments, previous, reads, text, Token};

const EARLY_EXIT: &str = "`exit` loses what `out` has not printed yet; \
    write `return Ok(())` instead, or `out.flush();` just before it";

pub fn uses_writer(solution: &Token) -> bool {
    solution.walk().any(|(tokens, at)| {
        is_call_of("stream", tokens, at) && !ignores_writer(solution, &tokens[at + 1].inner)
    })
}

pub fn print_warnings(solution: &Token) -> Vec<String> {
    let mut warnings = Vec::new();
    for (tokens, at) in solution.walk() {
        let name = text(tokens, at);
        if matches!(name, "print" | "println") && macro_arguments(tokens, at).is_some() {
            let cause = format!(
                "`{name}!` may be printed before what was written to `out` earlier; use only `out`"
            );
            warnings.push(tokens[at].locate(&cause));
        }
    }
    warnings
}

pub fn early_exits(solution: &Token) -> Vec<String> {
    let has_own_exit = solution.walk().any(|(tokens, at)| reads(tokens, at, &["fn", "exit"]));
    let renamings = solution.walk().filter(|&(tokens, at)| reads(tokens, at, &["exit", "as"]));
    let new_names: Vec<&str> = renamings.map(|(tokens, at)| text(tokens, at + 2)).collect();
    let mut messages = Vec::new();
    for (tokens, at) in solution.walk() {
        let name = text(tokens, at);
        let is_from_process = at >= 2 && reads(tokens, at - 2, &["process", "::"]);
        let is_exit =
            (name == "exit" && (is_from_process || !has_own_exit)) || new_names.contains(&name);
        if is_exit && is_call_of(name, tokens, at) && !follows_flush(&tokens[..at]) {
            messages.push(tokens[at].locate(EARLY_EXIT));
        }
    }
    messages
}

/// Whether the tokens end in `NAME.flush();`, apart from a path such as `std::process::`.
fn follows_flush(before: &[Token]) -> bool {
    let path = before.iter().rev().take_while(|it| it.kind == Kind::Word || it.text == "::");
    let Some(receiver) = (before.len() - path.count()).checked_sub(5) else { return false };
    before[receiver].kind == Kind::Word && reads(before, receiver + 1, &[".", "flush", "(", ";"])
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
