//! Step 1: makes one tree of each crate's files, and warns of code that inlining may change.

pub mod cfg;
mod crates;
mod doubts;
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

    /// With this file in place of `src/main.rs`. `None` if it does not use the crate's library.
    pub fn gather_attempt(problem: &Problem, file: &Path, source: &str) -> Result<Option<Self>> {
        let Ok((solution, Some(library))) = crates::resolve(problem) else { return Ok(None) };
        let words = lex(source).filter(|(kind, _)| *kind == Kind::Word);
        let words: Vec<&str> = words.map(|(_, word)| word).collect();
        let name = library.name.as_str();
        // A paste has its own copy of the library, and must not borrow what that lacks.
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
            return Ok(Code { solution, library: None, warnings });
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
        if tree.mentions("stream") {
            warnings.extend(streams::warnings(&solution));
        }
        Ok(Code { solution, library: Some(Library { name: library_crate.name, tree }), warnings })
    }
}
