//! Step 1: makes one tree of each crate's files, and warns of code that inlining may change.

pub mod cfg;
mod crates;
mod doubts;
mod files;
mod streams;

use super::code::{Code, Library};
use crate::error::Result;
use crate::workspace::Problem;

impl Code {
    pub fn gather(problem: &Problem) -> Result<Self> {
        let (solution_crate, library_crate) = crates::resolve(problem)?;
        let mut warnings = Vec::new();
        let solution = files::gather(&solution_crate, &mut warnings)?;
        // Code can reach a crate only by its name.
        let is_named =
            |name: &str| solution.mentions(name) || solution.mentions(&format!("r#{name}"));
        let Some(library_crate) = library_crate.filter(|found| is_named(&found.name)) else {
            return Ok(Code { solution, library: None, warnings });
        };

        let tree = files::gather(&library_crate, &mut warnings)?;
        if library_crate.edition != problem.edition {
            warnings.push(format!(
                "`{}` is written in edition {}, but will be built in edition {}",
                library_crate.name, library_crate.edition, problem.edition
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
