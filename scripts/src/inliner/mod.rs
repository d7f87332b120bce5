//! Makes one file of a solution and its library.
//!
//! Each crate becomes a module, so its privacy, lints, docs and macros stay its own. The file's
//! root re-exports the library and answers to its name, so no path into the library is touched:
//!
//! ```text
//! pub mod solution_crate { ... }
//! mod library_crate { ... }
//! extern crate self as common;
//! pub use crate::library_crate::*;
//! ```
//!
//! `sources.rs` gathers each crate's files, `relocate.rs` moves it into its module, and
//! `prune.rs` drops what the solution does not use.

mod crates;
mod doubts;
mod extent;
mod items;
pub mod lexer;
mod listing;
mod macros;
mod mentions;
mod probe;
mod prune;
mod relocate;
mod sources;
pub(crate) mod stamp;
mod streams;
mod test_code;
mod tokens;

pub use stamp::STAMP;

use crate::error::Result;
use crate::workspace::Problem;
use listing::Listing;
use relocate::Root;
use tokens::{previous, text, Token};

pub struct Bundle {
    pub text: String,
    pub warnings: Vec<String>,
}

/// The solution with all of its library. `extra_items` are as for `Sources::join`.
pub fn inline(problem: &Problem, extra_items: &str) -> Result<Bundle> {
    let sources = Sources::gather(problem)?;
    let text = stamp::stamp(&problem.name, &sources.join(extra_items)?.text);
    Ok(Bundle { text, warnings: sources.warnings })
}

/// A problem's two crates, each gathered into one tree.
#[derive(Clone)]
pub(crate) struct Sources {
    solution: Token,
    /// Empty if there is none.
    library: Token,
    library_name: Option<String>,
    pub warnings: Vec<String>,
}

/// Whether the root exports the two crates. If not, rustc can tell what is dead in them.
#[derive(PartialEq)]
enum Exports {
    Public,
    Private,
}

impl Sources {
    pub fn gather(problem: &Problem) -> Result<Self> {
        let (solution_crate, library_crate) = crates::resolve(problem)?;
        let mut warnings = Vec::new();
        let solution = sources::gather(&solution_crate, &mut warnings)?;
        let library = match &library_crate {
            Some(found) => sources::gather(found, &mut warnings)?,
            None => Token::parse("", "")?,
        };
        if let Some(found) = library_crate.as_ref().filter(|it| it.edition != problem.edition) {
            warnings.push(format!(
                "`{}` is written in edition {}, but will be built in edition {}",
                found.name, found.edition, problem.edition
            ));
        }
        if defines_main(&library) {
            let warning = "`main` becomes `main_`, also where its name is printed";
            let printable = solution.walk().chain(library.walk()).filter(is_printable_main);
            warnings.extend(printable.map(|(tokens, at)| tokens[at].locate(warning)));
        }
        macros::check_unclear_crate(&library, &mut warnings)?;
        warnings.extend(macros::quoting_warnings(&solution, &library));
        if library.mentions("stream") {
            warnings.extend(streams::warnings(&solution));
        }
        Ok(Sources { solution, library, library_name: library_crate.map(|it| it.name), warnings })
    }

    /// The solution alone, with its modules filled in.
    pub fn solution(&self) -> String {
        self.solution.to_string()
    }

    /// The one file. `extra_items` join the solution's root, and can reach its private functions.
    pub fn join(&self, extra_items: &str) -> Result<Listing> {
        self.clone().into_listing(extra_items, Exports::Public)
    }

    fn into_listing(self, extra_items: &str, exports: Exports) -> Result<Listing> {
        let Sources { mut solution, mut library, library_name, .. } = self;
        let unused_name = |wish: &str| {
            let mut name = wish.to_string();
            while solution.mentions(&name) || library.mentions(&name) {
                name.push('_');
            }
            name
        };
        let [solution_module, library_module, start] =
            ["solution_crate", "library_crate", "run_main"].map(unused_name);
        let macro_modules = ["solution_macros", "library_macros"].map(unused_name);
        // The root's own `main` would hide one that the library exports.
        let main = if defines_main(&library) { unused_name("main") } else { "main".into() };
        let mut root =
            Root::new(library_name.as_deref(), [&solution_module, &library_module], &main);
        root.move_in(&mut solution, &mut library)?;
        let macro_items =
            macros::connect(&mut solution, &mut library, &macro_modules, &root.macro_use);

        // In a probe, all of the solution counts as used, since none of it is removed.
        let [on_solution, on_library, on_export] = match exports {
            Exports::Public => ["pub ", "#[allow(unused)]\n", "pub "],
            Exports::Private => ["#[allow(dead_code)] ", "", ""],
        };
        let returns = "-> impl ::std::process::Termination";
        let has_main = !root.attributes.iter().any(|attribute| attribute.contains("no_main"));
        let mut file = Listing::default();
        root.attributes.iter().for_each(|attribute| file.write(&format!("{attribute}\n")));
        file.write(&format!("\n{on_solution}mod {solution_module} {{\n"));
        file.copy(&solution);
        file.write(extra_items);
        if has_main {
            file.write(&format!("\npub(super) fn {start}() {returns} {{\n    {main}()\n}}\n"));
        }
        file.write("}\n\n");
        if let Some(name) = &library_name {
            file.write(&format!("// The library `{name}`.\n{on_library}mod {library_module} {{\n"));
            file.copy(&library);
            file.write("}\n\n");
            file.write(&format!(
                "#[allow(unused_imports)]\n{on_export}use crate::{library_module}::*;\n"
            ));
        }
        root.extern_crates().for_each(|line| file.write(&line));
        file.write(&macro_items);
        if has_main {
            file.write(&format!(
                "\nfn main() {returns} {{\n    {solution_module}::{start}()\n}}\n"
            ));
        }
        Ok(file)
    }
}

fn defines_main(library: &Token) -> bool {
    library.walk().any(|(tokens, at)| {
        text(tokens, at) == "main"
            && matches!(previous(tokens, at), "fn" | "as" | "const" | "static")
    })
}

/// A `main` that neither defines a function nor ends a path, such as a field, which `Debug` prints.
fn is_printable_main(&(tokens, at): &(&[Token], usize)) -> bool {
    text(tokens, at) == "main" && !matches!(previous(tokens, at), "fn" | "::")
}
