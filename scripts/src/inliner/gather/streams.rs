//! Finds the calls that may lose or reorder what a `common::stream` solution has written. It goes
//! by names alone, and follows no flow.

use super::exits::ExitNames;
use crate::inliner::syntax::lexer::Kind;
use crate::inliner::syntax::tokens::{macro_arguments, previous, reads, text, Token};

const EARLY_EXIT: &str = "`exit` may lose what `out` has not printed yet; \
    write `out.flush();` just before it, with no `.unwrap()`";

/// A closure or a function that `stream` is given.
struct Solver<'a> {
    /// The name of the solver's second parameter.
    writer: &'a str,
    body: &'a [Token],
}

impl<'a> Solver<'a> {
    fn new(parameters: &'a [Token], body: &'a [Token]) -> Option<Self> {
        let second = parameters.split(|token| token.text == ",").nth(1)?;
        let writer = text(second, if text(second, 0) == "mut" { 1 } else { 0 });
        Some(Solver { writer, body })
    }

    fn uses_writer(&self) -> bool {
        self.writer != "_" && self.body.iter().any(|token| token.mentions(self.writer))
    }
}

/// Whether the solution writes to the `Writer` of `stream`. True if that is in doubt.
pub fn uses_writer(solution: &Token) -> bool {
    stream_arguments(solution).any(|argument| {
        let solvers = solvers(solution, argument);
        solvers.is_empty() || solvers.iter().any(Solver::uses_writer)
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

pub fn early_exits(solution: &Token, library: &Token) -> Vec<String> {
    let (exits, writers) = (ExitNames::of(solution, library), writer_names(solution));
    let mut messages = Vec::new();
    for (tokens, at) in solution.walk() {
        let calls_exit = exits.is_exit(tokens, at) && is_call_of(text(tokens, at), tokens, at);
        if calls_exit && !follows_flush(&tokens[..at], &writers) {
            messages.push(tokens[at].locate(EARLY_EXIT));
        }
    }
    messages
}

/// The names of each solver's second parameter, and of all that is declared as a `Writer`.
fn writer_names(solution: &Token) -> Vec<&str> {
    let solvers = stream_arguments(solution).flat_map(|argument| solvers(solution, argument));
    let mut names: Vec<&str> = solvers.map(|solver| solver.writer).collect();
    for (tokens, at) in solution.walk() {
        if text(tokens, at) == "Writer" {
            names.extend(declared_name(&tokens[..at]));
        }
    }
    names
}

/// The name before the `:`, if these tokens end inside the type of a declaration.
fn declared_name(before: &[Token]) -> Option<&str> {
    let mark = before.iter().rposition(|it| matches!(&*it.text, ":" | "," | ";"))?;
    if before[mark].text != ":" {
        return None;
    }
    Some(previous(before, mark))
}

/// Whether the tokens end in `WRITER.flush();`, apart from a path such as `std::process::`.
fn follows_flush(before: &[Token], writers: &[&str]) -> bool {
    let path = before.iter().rev().take_while(|it| it.kind == Kind::Word || it.text == "::");
    let Some(receiver) = (before.len() - path.count()).checked_sub(5) else { return false };
    writers.contains(&text(before, receiver))
        && reads(before, receiver + 1, &[".", "flush", "(", ";"])
}

fn stream_arguments(solution: &Token) -> impl Iterator<Item = &[Token]> {
    let calls = solution.walk().filter(|&(tokens, at)| is_call_of("stream", tokens, at));
    calls.map(|(tokens, at)| &tokens[at + 1].inner[..])
}

/// The solvers that an argument of `stream` may mean: a closure, or each function of that name.
fn solvers<'a>(solution: &'a Token, argument: &'a [Token]) -> Vec<Solver<'a>> {
    if let [_, parameters, body] = argument.splitn(3, |it| it.text == "|").collect::<Vec<_>>()[..] {
        return Solver::new(parameters, body).into_iter().collect();
    }
    let [name] = argument else { return Vec::new() };
    let mut solvers = Vec::new();
    for (tokens, at) in solution.walk() {
        if reads(tokens, at, &["fn", &name.text]) {
            let Some(body) = tokens[at..].iter().find(|token| token.text == "{") else { continue };
            solvers.extend(Solver::new(&tokens[at + 2].inner, &body.inner));
        }
    }
    solvers
}

fn is_call_of(function: &str, tokens: &[Token], at: usize) -> bool {
    reads(tokens, at, &[function, "("]) && !matches!(previous(tokens, at), "." | "fn")
}
