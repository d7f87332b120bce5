//! Makes one file of a solution and its library. README.md, beside this file, gives the method.

mod cfg;
mod comments;
mod crates;
mod doubts;
mod extent;
mod gather;
mod items;
mod join;
pub mod lexer;
mod listing;
mod macro_index;
mod macros;
mod missed;
mod names;
mod probe;
mod prune;
mod relocate;
mod removal;
pub(crate) mod stamp;
mod streams;
mod tokens;

pub use crate::released::{inline, Bundle};
pub(crate) use join::Layout;
pub use stamp::STAMP;

use crate::error::Result;
use crate::workspace::Problem;
use tokens::{previous, text, Token};

/// A problem's code, with the files of each crate gathered into one tree.
#[derive(Clone)]
pub(crate) struct Code {
    solution: Token,
    /// `None` if the solution uses none.
    library: Option<Library>,
    pub warnings: Vec<String>,
}

#[derive(Clone)]
struct Library {
    /// What the solution calls it.
    name: String,
    tree: Token,
}

impl Code {
    pub fn gather(problem: &Problem) -> Result<Self> {
        let (solution_crate, library_crate) = crates::resolve(problem)?;
        let mut warnings = Vec::new();
        let solution = gather::gather(&solution_crate, &mut warnings)?;
        // Code can reach a crate only by its name.
        let is_named =
            |name: &str| solution.mentions(name) || solution.mentions(&format!("r#{name}"));
        let Some(library_crate) = library_crate.filter(|found| is_named(&found.name)) else {
            return Ok(Code { solution, library: None, warnings });
        };

        let tree = gather::gather(&library_crate, &mut warnings)?;
        if library_crate.edition != problem.edition {
            warnings.push(format!(
                "`{}` is written in edition {}, but will be built in edition {}",
                library_crate.name, library_crate.edition, problem.edition
            ));
        }
        warnings.extend(renaming_warnings(&solution, &tree));
        macros::check_unclear_crate(&tree, &mut warnings)?;
        warnings.extend(macros::quoting_warnings(&solution, &tree));
        if tree.mentions("stream") {
            warnings.extend(streams::warnings(&solution));
        }
        Ok(Code { solution, library: Some(Library { name: library_crate.name, tree }), warnings })
    }

    /// The solution alone, with its modules filled in.
    pub fn solution_text(&self) -> String {
        self.solution.to_string()
    }
}

fn defines_main(library: &Token) -> bool {
    library.walk().any(|(tokens, at)| {
        text(tokens, at) == "main"
            && matches!(previous(tokens, at), "fn" | "as" | "const" | "static")
    })
}

/// If the library has a `main`, that word is renamed. `Debug` shows this in the name of a field.
fn renaming_warnings(solution: &Token, library: &Token) -> Vec<String> {
    let mut warnings = Vec::new();
    if !defines_main(library) {
        return warnings;
    }
    for (tokens, at) in solution.walk().chain(library.walk()) {
        if text(tokens, at) == "main" && !matches!(previous(tokens, at), "fn" | "::") {
            let cause = "`main` becomes `main_`, also where its name is printed";
            warnings.push(tokens[at].locate(cause));
        }
    }
    warnings
}
