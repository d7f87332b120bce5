//! Tells `process::exit`, under any name that an import gives it, from the solution's own `exit`.
//! In doubt, a name means `process::exit`.

use crate::inliner::syntax::tokens::{previous, reads, text, Token};

pub struct ExitNames<'a> {
    modules: Vec<&'a str>,
    functions: Vec<&'a str>,
}

impl<'a> ExitNames<'a> {
    pub fn of(solution: &'a Token, library: &'a Token) -> Self {
        let mut functions = [new_names(solution, "exit"), new_names(library, "exit")].concat();
        // The library may export again the `exit` that it imports.
        if imports_exit(solution) || imports_exit(library) || !declares_exit(solution) {
            functions.push("exit");
        }
        ExitNames { modules: process_names(solution), functions }
    }

    pub fn is_exit(&self, tokens: &[Token], at: usize) -> bool {
        let name = text(tokens, at);
        if previous(tokens, at) == "::" {
            let owner = previous(tokens, at - 1);
            if self.modules.contains(&owner) {
                return name == "exit";
            }
            let is_type = owner.starts_with(char::is_uppercase);
            if is_type {
                return false;
            }
        }
        self.functions.contains(&name)
    }
}

/// The new name in each `NAME as NEW`.
fn new_names<'a>(code: &'a Token, name: &str) -> Vec<&'a str> {
    let renamings = code.walk().filter(|&(tokens, at)| reads(tokens, at, &[name, "as"]));
    renamings.map(|(tokens, at)| text(tokens, at + 2)).collect()
}

/// The names under which the code knows the module `process`.
fn process_names(code: &Token) -> Vec<&str> {
    let mut names = new_names(code, "process");
    names.push("process");
    for path in paths_in(code, "process") {
        if reads(path, 0, &["self", "as"]) {
            names.push(text(path, 2));
        }
    }
    names
}

/// Whether the code imports `process::exit` as `exit`, by that name or by `*`.
fn imports_exit(code: &Token) -> bool {
    let mut paths = process_names(code).into_iter().flat_map(|module| paths_in(code, module));
    paths.any(|path| matches!((text(path, 0), text(path, 1)), ("exit", ";" | "," | "") | ("*", _)))
}

/// The rest of each path that starts with `MODULE::`. A list in braces gives one for each part.
fn paths_in<'a>(code: &'a Token, module: &str) -> Vec<&'a [Token]> {
    let mut paths = Vec::new();
    for (tokens, at) in code.walk() {
        if reads(tokens, at, &[module, "::", "{"]) {
            paths.extend(tokens[at + 2].operands());
        } else if reads(tokens, at, &[module, "::"]) {
            paths.push(&tokens[at + 2..]);
        }
    }
    paths
}

/// Whether the solution has a function, a variable or a parameter called `exit`.
fn declares_exit(solution: &Token) -> bool {
    solution.walk().any(|(tokens, at)| {
        text(tokens, at) == "exit"
            && (matches!(previous(tokens, at), "fn" | "let" | "mut") || text(tokens, at + 1) == ":")
    })
}
