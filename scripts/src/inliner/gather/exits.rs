//! Tells `process::exit`, under any name that an import gives it, from the solution's own `exit`.

use crate::inliner::syntax::tokens::{previous, reads, text, Token};

pub struct ExitNames<'a> {
    modules: Vec<&'a str>,
    functions: Vec<&'a str>,
}

impl<'a> ExitNames<'a> {
    pub fn of(solution: &'a Token) -> Self {
        ExitNames { modules: process_names(solution), functions: exit_names(solution) }
    }

    /// Whether the name at `at` means `process::exit`.
    pub fn is_exit(&self, tokens: &[Token], at: usize) -> bool {
        let name = text(tokens, at);
        if previous(tokens, at) == "::" {
            return name == "exit" && self.modules.contains(&previous(tokens, at - 1));
        }
        self.functions.contains(&name)
    }
}

/// What the solution calls the module `process`.
fn process_names(solution: &Token) -> Vec<&str> {
    let mut names = vec!["process"];
    for (tokens, at) in solution.walk() {
        if reads(tokens, at, &["process", "as"]) {
            names.push(text(tokens, at + 2));
        }
    }
    for path in paths_in_process(solution) {
        if reads(path, 0, &["self", "as"]) {
            names.push(text(path, 2));
        }
    }
    names
}

/// The names under which the solution imports `process::exit`.
fn exit_names(solution: &Token) -> Vec<&str> {
    let mut names = Vec::new();
    for path in paths_in_process(solution) {
        match (text(path, 0), text(path, 1)) {
            ("exit", "as") => names.push(text(path, 2)),
            ("exit", ";" | "," | "") => names.push("exit"),
            ("*", _) if !declares_exit(solution) => names.push("exit"),
            _ => {}
        }
    }
    names
}

/// What follows each `process::`. A list in braces gives each of its parts.
fn paths_in_process(solution: &Token) -> Vec<&[Token]> {
    let mut paths = Vec::new();
    for (tokens, at) in solution.walk() {
        if reads(tokens, at, &["process", "::", "{"]) {
            paths.extend(tokens[at + 2].operands());
        } else if reads(tokens, at, &["process", "::"]) {
            paths.push(&tokens[at + 2..]);
        }
    }
    paths
}

/// A function, a variable or a parameter of that name hides what a `*` imports.
fn declares_exit(solution: &Token) -> bool {
    solution.walk().any(|(tokens, at)| {
        text(tokens, at) == "exit"
            && (matches!(previous(tokens, at), "fn" | "let" | "mut") || text(tokens, at + 1) == ":")
    })
}
