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

pub mod lexer;
mod macros;
mod package;
mod relocate;
mod sources;
mod test_code;
mod tokens;

use crate::error::Result;
use crate::workspace::Problem;
use relocate::Root;
use tokens::{previous, text, Token};

/// How every file that we write begins. It tells ours from a user's.
pub const STAMP: &str = "// Made by `cargo inline";

pub struct Bundle {
    pub text: String,
    pub warnings: Vec<String>,
}

/// `extra_items` join the solution's root, where they can reach its private functions.
pub fn inline(problem: &Problem, extra_items: &str) -> Result<Bundle> {
    let (solution_package, library_package) = package::resolve(problem)?;
    let mut warnings = Vec::new();
    let mut solution = sources::gather(&solution_package, &mut warnings)?;
    let mut library = match &library_package {
        Some(package) => sources::gather(package, &mut warnings)?,
        None => Token::parse("", "")?,
    };
    let library_name = library_package.as_ref().map(|package| package.name.as_str());
    if let Some(package) = library_package.as_ref().filter(|it| it.edition != problem.edition) {
        warnings.push(format!(
            "`{}` is written in edition {}, but will be built in edition {}",
            package.name, package.edition, problem.edition
        ));
    }

    let unused_name = |wish: &str| {
        let mut name = wish.to_string();
        while solution.mentions(&name) || library.mentions(&name) {
            name.push('_');
        }
        name
    };
    let solution_module = unused_name("solution_crate");
    let library_module = unused_name("library_crate");
    let (start, spare_main) = (unused_name("run_main"), unused_name("main"));
    let macro_modules = [unused_name("solution_macros"), unused_name("library_macros")];

    // The root's own `main` would hide one that the library exports.
    let main = if defines_main(&library) { spare_main.as_str() } else { "main" };
    if main != "main" {
        warnings.extend(solution.walk().chain(library.walk()).filter(is_printable_main).map(
            |(tokens, at)| {
                tokens[at]
                    .locate(&format!("`main` becomes `{main}`, also where its name is printed"))
            },
        ));
    }
    let mut root = Root::new(library_name, [&solution_module, &library_module], main);
    macros::refuse_unclear_crate(&library)?;
    warnings.extend(macros::quoting_warnings(&solution, &library));
    root.move_in(&mut solution, &mut library)?;
    let macro_items = macros::connect(&mut solution, &mut library, &macro_modules, &root.macro_use);

    let mut text = format!("{STAMP} {}`. Edit the crate, not this file.\n", problem.name);
    text.extend(root.attributes.iter().map(|attribute| format!("{attribute}\n")));
    text += &format!("\npub mod {solution_module} {{\n{solution}{extra_items}");
    let returns = "-> impl ::std::process::Termination";
    let has_main = !root.attributes.iter().any(|attribute| attribute.contains("no_main"));
    if has_main {
        text += &format!("\npub(super) fn {start}() {returns} {{\n    {main}()\n}}\n");
    }
    text += &format!("}} // mod {solution_module}\n\n");
    if let Some(name) = library_name {
        text += &format!("// The library `{name}`.\n#[allow(dead_code)]\n");
        text += &format!("mod {library_module} {{\n{library}}} // mod {library_module}\n\n");
        text += &format!("#[allow(unused_imports)]\npub use crate::{library_module}::*;\n");
    }
    text.extend(root.extern_crates());
    text += &macro_items;
    if has_main {
        text += &format!("\nfn main() {returns} {{\n    {solution_module}::{start}()\n}}\n");
    }
    Ok(Bundle { text, warnings })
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
