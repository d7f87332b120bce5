//! Builds a source file in any language of the table.

use super::java::{self, Names};
use super::languages::{
    Language, Start, JAVA_HEAP_ELSEWHERE, JAVA_HEAP_ON_BAEKJOON, JAVA_OPTIONS, LARGE_NODE_STACK,
};
use super::rustc;
use super::tokens::tokens;
use crate::error::{Error, Result};
use crate::files::Scratch;
use crate::inliner::lexer::{lex, Kind};
use crate::runner::{Interface, Program, Site, EXECUTABLE};
use std::ffi::OsString;
use std::sync::Arc;

/// The name of the file and the class that call a bare `solution`.
const CALLER: &str = "SolutionCaller";
const NESTED_SOLUTION: &str = "no class at the top level of this file has a `solution` method; \
    if its class is nested in another, move it out, as a plain `class Solution`";

pub(super) struct LaidOut {
    main_file: String,
    compiler: Program,
    pub program: Program,
}

impl Language {
    /// A function's interface if the source has a `solution` that we can call, and else `Streams`.
    pub fn interface_of(&self, source: &str) -> Interface {
        match self.caller {
            Some((interface, _)) if self.declares_solution(source) => interface,
            _ => Interface::Streams,
        }
    }

    /// Whether, outside comments and strings, `solution` has parameters or is assigned to.
    fn declares_solution(&self, source: &str) -> bool {
        let line_comment = if self.name == "Python" { "#" } else { "//" };
        tokens(source, line_comment).windows(3).any(|tokens| match tokens {
            ["solution", "(", next] => *next != ")",
            // Java's caller needs a method.
            ["solution", "=", _] => self.name != "Java",
            _ => false,
        })
    }

    pub fn build(
        &self,
        scratch: Arc<Scratch>,
        source: &str,
        interface: Interface,
        site: &Site,
    ) -> Result<Program> {
        if self.caller.is_none() && is_bare_solution(source) {
            return Err(Error::WrongCall(format!(
                "this file has a `solution` but no `main`, and we cannot call a bare `solution` in \
                 {}; add a `main` that reads the case and prints the answer",
                self.name
            )));
        }
        let laid_out = self.lay_out(scratch, source, interface, site)?;
        self.compile(&laid_out.compiler, &laid_out.main_file)?;
        Ok(laid_out.program)
    }

    pub(super) fn lay_out(
        &self,
        scratch: Arc<Scratch>,
        source: &str,
        interface: Interface,
        site: &Site,
    ) -> Result<LaidOut> {
        let (file_stem, class) = if self.name == "Java" {
            let names = java_names(source, interface)?;
            (names.file_stem, names.class)
        } else {
            ("Main".into(), "Main".into())
        };
        let main_file = format!("{file_stem}.{}", self.extensions[0]);
        let caller_file = format!("{CALLER}.{}", self.extensions[0]);
        scratch.write(&main_file, source)?;
        if let Some((_, caller)) = self.caller {
            scratch.write(&caller_file, caller.replace("SOLUTION_CLASS", &class))?;
        }

        if self.name == "JavaScript" {
            // Node obeys the nearest package.json, and an outer one may ask for ES modules.
            scratch.write("package.json", "{}")?;
        }

        let (files, entry) = if interface.needs_arguments() {
            (vec![main_file.as_str(), &caller_file], CALLER)
        } else {
            (vec![main_file.as_str()], class.as_str())
        };
        let placeholders = Placeholders { scratch, files, entry, interface, site };
        let compiler = placeholders.program(self.build);
        let program = match self.start {
            Start::Binary => Program::built_in(placeholders.scratch),
            Start::Command(command) => placeholders.program(command),
        };
        Ok(LaidOut { main_file, compiler, program: Program { interface, ..program } })
    }

    fn compile(&self, compiler: &Program, main_file: &str) -> Result<()> {
        let output = compiler.command().output().map_err(|cause| {
            let needed = &compiler.executable;
            format!("{} needs {needed:?}, which cannot be started: {cause}", self.name)
        })?;
        if output.status.success() {
            return Ok(());
        }
        let messages = [output.stdout, output.stderr].concat();
        let messages = String::from_utf8_lossy(&messages);
        Err(format!("the file does not compile as {main_file}\n{}", messages.trim_end()).into())
    }
}

/// Fails if `solution` is to be called, and the caller could not reach it.
fn java_names(source: &str, interface: Interface) -> Result<Names> {
    if !interface.needs_arguments() {
        return Ok(java::names(source, java::MAIN));
    }
    let names = java::names(source, java::SOLUTION);
    if !names.has_method {
        return Err(Error::WrongCall(NESTED_SOLUTION.into()));
    }
    Ok(names)
}

/// Whether the code has a `solution` and surely no `main`. Rust's lexer is close enough for this.
fn is_bare_solution(source: &str) -> bool {
    let has_word = |word| lex(source).any(|piece| piece == (Kind::Word, word));
    let is_in_doubt = lex(source).any(|(kind, _)| kind == Kind::Unclosed);
    has_word("solution") && !has_word("main") && !is_in_doubt
}

/// What the capital words of the table's commands stand for.
struct Placeholders<'a> {
    scratch: Arc<Scratch>,
    files: Vec<&'a str>,
    entry: &'a str,
    interface: Interface,
    site: &'a Site,
}

impl Placeholders<'_> {
    /// Each word is filled in once, so a class of the user's is never taken for a placeholder.
    fn program(&self, command: &str) -> Program {
        let words: Vec<OsString> = command.split(' ').flat_map(|word| self.fill_in(word)).collect();
        Program::new(&words[0], &words[1..]).inside(self.scratch.clone())
    }

    fn fill_in(&self, word: &str) -> Vec<OsString> {
        match word {
            "BINARY" => vec![self.scratch.folder.join(EXECUTABLE).into()],
            "FILES" => self.files.iter().map(OsString::from).collect(),
            "JAVA_HEAP" if *self.site == Site::Baekjoon => words_of(JAVA_HEAP_ON_BAEKJOON),
            "JAVA_HEAP" => words_of(JAVA_HEAP_ELSEWHERE),
            "JAVA_OPTIONS" => words_of(JAVA_OPTIONS),
            "NODE_STACK" if self.interface == Interface::NodeFunction => Vec::new(),
            "NODE_STACK" => vec![LARGE_NODE_STACK.into()],
            _ if word.starts_with("ENTRY") => vec![word.replace("ENTRY", self.entry).into()],
            // The following words differ between the judge and this machine.
            "rustc" => vec![rustc().get_program().into()],
            "python3" if cfg!(windows) => vec!["python".into()],
            "kotlinc" if cfg!(windows) => vec!["kotlinc.bat".into()],
            "-static" if cfg!(target_os = "macos") => Vec::new(),
            _ => vec![word.into()],
        }
    }
}

fn words_of(options: &str) -> Vec<OsString> {
    options.split(' ').map(OsString::from).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn is_called(file: &str, source: &str) -> bool {
        Language::of(file.as_ref()).unwrap().interface_of(source).needs_arguments()
    }

    #[test]
    fn only_a_solution_with_parameters_is_called() {
        assert!(is_called("a.py", "def solution (a):") && is_called("a.js", "let solution = f"));
        assert!(!is_called("a.py", "def solution( ):") && !is_called("a.py", "my_solution(a)"));
        assert!(!is_called("a.java", "int solution = 0;"));
    }

    #[test]
    fn a_comment_or_a_string_declares_no_solution() {
        for (file, source) in [
            ("a.py", "# like solution(n)"),
            ("a.py", "'''\nsolution(n)\n'''"),
            ("a.py", "\"\"\"\nsolution(n)\n\"\"\""),
            ("a.py", "print('solution = 1')"),
            ("a.java", "// like solution(n)"),
            ("a.java", "/** like\n solution(n) */"),
            ("a.cc", "puts(\"solution(n)\");"),
            ("a.js", "`\nsolution(n)`"),
        ] {
            assert!(!is_called(file, source), "{source}");
        }
    }

    #[test]
    fn nothing_before_a_solution_hides_it() {
        for (file, source) in [
            ("a.py", "# it's\rdef solution(n): return 'a'"),
            ("a.py", "half = 5 // 2; mark = '#'; solution = abs"),
            ("a.js", "const quote = /'/, sign = /[/*]/;\nconst solution = (n) => 'a';"),
            ("a.js", "const glob = `/*`; function solution(n) {} /* */"),
            ("a.cc", "int most = 1'000;\nchar solution(int n) { return 'a'; }"),
        ] {
            assert!(is_called(file, source), "{source}");
        }
    }
}
