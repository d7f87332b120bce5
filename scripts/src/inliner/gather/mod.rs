//! Step 1: makes one tree of each crate's files, and warns of code that inlining may change.

pub mod cfg;
mod crates;
mod doubts;
mod exits;
mod files;
mod streams;

use super::code::{Code, Library};
use super::syntax::lexer::{lex, Kind};
use crate::error::Result;
use crate::workspace::Problem;
use crates::Crate;
use std::path::Path;

impl Code {
    pub fn gather(problem: &Problem) -> Result<Self> {
        let (solution, library) = crates::resolve(problem)?;
        Code::of_crates(&solution, library)
    }

    /// Gathers the code with `file` in place of `src/main.rs`. `None` if `file` uses no library.
    pub fn gather_attempt(problem: &Problem, file: &Path, source: &str) -> Result<Option<Self>> {
        let Ok((solution, Some(library))) = crates::resolve(problem) else { return Ok(None) };
        let words = lex(source).filter(|(kind, _)| *kind == Kind::Word);
        let words: Vec<&str> = words.map(|(_, word)| word).collect();
        let name = library.name.as_str();
        // A pasted file has its own copy of the library, and must build with that copy alone.
        if words.windows(2).any(|pair| pair == ["mod", name] || pair == ["as", name]) {
            return Ok(None);
        }
        let is_named_here = words.contains(&name);
        let attempt = Crate { root_file: file.into(), source: Some(source.into()), ..solution };
        match Code::of_crates(&attempt, Some(library)) {
            Ok(code) if code.library.is_some() => Ok(Some(code)),
            Err(cause) if is_named_here => Err(cause),
            _ => Ok(None),
        }
    }

    fn of_crates(solution_crate: &Crate, library_crate: Option<Crate>) -> Result<Self> {
        let mut warnings = Vec::new();
        let solution = files::gather(solution_crate, &mut warnings)?;
        // Code can reach a crate only by its name.
        let is_named =
            |name: &str| solution.mentions(name) || solution.mentions(&format!("r#{name}"));
        let Some(library_crate) = library_crate.filter(|found| is_named(&found.name)) else {
            return Ok(Code { solution, library: None, warnings, has_early_exit: false });
        };

        let tree = files::gather(&library_crate, &mut warnings)?;
        if library_crate.edition != solution_crate.edition {
            warnings.push(format!(
                "`{}` is written in edition {}, but will be built in edition {}",
                library_crate.name, library_crate.edition, solution_crate.edition
            ));
        }
        warnings.extend(doubts::renaming_warnings(&solution, &tree));
        doubts::check_unclear_crate(&tree, &mut warnings)?;
        warnings.extend(doubts::quoting_warnings(&solution, &tree));
        let mut has_early_exit = false;
        if tree.mentions("stream") && streams::uses_writer(&solution) {
            warnings.extend(streams::print_warnings(&solution));
            let early_exits = streams::early_exits(&solution, &tree);
            has_early_exit = !early_exits.is_empty();
            warnings.extend(early_exits);
        }
        let library = Some(Library { name: library_crate.name, tree });
        Ok(Code { solution, library, warnings, has_early_exit })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::inliner::Layout;
    use crate::random::Random;

    /// The Rust files of the workspaces that `tests/inliner.rs` runs, each with a few random edits.
    fn mangled_sources(count: usize) -> impl Iterator<Item = String> {
        let junk =
            "\" ' \\ r#\" \"# /* */ // /// //! { } ( ) [ ] # ! $ < > | , ; 뱀 \r \n mod crate \
                    #[cfg(test)] #[macro_export] extern include!(\"x\") macro_rules!";
        let junk: Vec<&[u8]> = junk.split(' ').map(str::as_bytes).collect();
        let cases = include_str!("../../../tests/inliner_cases.txt").split("\n=== ");
        let cases = cases.filter(|case| case.contains("\n--- prints"));
        let sections =
            cases.flat_map(|case| case.split("\n--- ")).filter_map(|it| it.split_once('\n'));
        let sources: Vec<&str> =
            sections.filter(|it| it.0.ends_with(".rs")).map(|it| it.1).collect();
        let mut random = Random::new(1);
        (0..count).map(move |_| {
            let source = random.pick(&sources);
            String::from_utf8_lossy(&random.mangle(source.as_bytes(), &junk)).into_owned()
        })
    }

    fn inline(solution: &str, library: &str) -> Result<String> {
        let in_memory = |name: &str, source: &str| Crate {
            name: name.into(),
            folder: name.into(),
            root_file: Path::new(name).join("root.rs"),
            source: Some(source.into()),
            edition: "2021".into(),
            features: Vec::new(),
        };
        let code =
            Code::of_crates(&in_memory("solution", solution), Some(in_memory("common", library)))?;
        Ok(code.join(Layout::Readable)?.text)
    }

    /// Source without the words that the inliner acts on must come through its tree as it was.
    #[test]
    fn mangled_source_survives_the_token_tree() {
        let mut survived = 0;
        for source in mangled_sources(20_000) {
            let words = ["#!", "cfg", "test", "crate", "mod", "include", "macro", "env", "\r"];
            let source = words.iter().fold(source, |text, word| text.replace(word, "x"));
            if let Ok(joined) = inline(&source, "") {
                assert!(joined.contains(&source), "{source}\nbecame\n{joined}");
                survived += 1;
            }
        }
        assert!(survived > 5_000, "{survived}");
    }

    #[test]
    fn mangled_source_is_inlined_or_refused_with_its_place() {
        let (mut solution, mut library) = (String::new(), String::new());
        let mut inlined = 0;
        for (round, source) in mangled_sources(4_000).enumerate() {
            if round % 2 == 0 {
                solution = format!("{source}\nuse common::*;");
            } else {
                library = source;
            }
            match inline(&solution, &library) {
                Ok(_) => inlined += 1,
                Err(refusal) => assert!(refusal.to_string().contains(".rs:"), "{refusal}"),
            }
        }
        assert!(inlined > 100, "{inlined}");
    }
}
