//! Step 3: writes the one file. Each crate becomes a module, and the root answers to the library's name:
//!
//! ```text
//! pub mod solution_crate { ... }
//! mod library_crate { ... }
//! pub use crate::library_crate::*;
//! extern crate self as common;
//! ```

mod comments;
pub mod listing;
mod macros;
mod relocate;

use super::code::{defines_main, Code, Library};
use super::syntax::tokens::Token;
use crate::error::Result;
use listing::Listing;
use relocate::{NewNames, Root};

const RETURNS: &str = "-> impl ::std::process::Termination";

#[derive(Clone, Copy, PartialEq)]
pub enum Layout {
    /// The library keeps its lines, and loses its item docs.
    Readable,
    /// The library is folded into one line, without comments.
    Minified,
    /// For pruning only. The root exports nothing, so rustc can tell which items are dead.
    Probe,
}

impl Code {
    pub fn join(&self, layout: Layout) -> Result<Listing> {
        let Some(library) = &self.library else {
            let mut file = Listing::default();
            file.copy(&self.solution);
            return Ok(file);
        };
        join_crates(self.solution.clone(), library.clone(), layout)
    }
}

pub(super) fn join_crates(
    mut solution: Token,
    mut library: Library,
    layout: Layout,
) -> Result<Listing> {
    match layout {
        Layout::Readable => comments::remove_item_docs(&mut library.tree),
        Layout::Minified => comments::remove_all_docs(&mut library.tree),
        Layout::Probe => {}
    }
    let names = choose_names(&solution, &library.tree);
    let mut root = Root::new(&library.name, &names);
    root.move_in(&mut solution, &mut library.tree)?;
    let macro_modules = macros::connect(&mut solution, &mut library.tree, &names, &root.macro_use);
    let has_main = !root.attributes.iter().any(|attribute| attribute.contains("no_main"));
    let NewNames { solution_module, start, main, .. } = &names;

    let mut file = Listing::default();
    for attribute in &root.attributes {
        file.write(&format!("{attribute}\n"));
    }
    // In a probe, all of the solution counts as used, since none of it is removed.
    let opening = if layout == Layout::Probe { "#[allow(dead_code)]" } else { "pub" };
    file.write(&format!("\n{opening} mod {solution_module} {{\n"));
    file.copy(&solution);
    if has_main {
        file.write(&format!("\npub(super) fn {start}() {RETURNS} {{\n    {main}()\n}}\n"));
    }
    file.write("}\n\n");

    write_library(&mut file, &library, &names.library_module, layout);
    file.write(&format!("// This lets the solution reach the library as `{}`.\n", library.name));
    file.write(&root.extern_crates());
    file.write(&macro_modules);
    if has_main {
        file.write(&format!("\nfn main() {RETURNS} {{\n    {solution_module}::{start}()\n}}\n"));
    }
    Ok(file)
}

fn write_library(file: &mut Listing, library: &Library, module: &str, layout: Layout) {
    file.write(&format!("// The library `{}`, without the docs of its items.\n", library.name));
    if layout != Layout::Probe {
        file.write("#[allow(unused)]\n");
    }
    file.write(&format!("mod {module} {{\n"));
    if layout == Layout::Minified {
        file.write(&comments::fold(&library.tree.to_string()));
    } else {
        file.copy(&library.tree);
    }
    let import = if layout == Layout::Probe { "use" } else { "pub use" };
    file.write(&format!("}}\n\n#[allow(unused_imports)]\n{import} crate::{module}::*;\n"));
}

fn choose_names(solution: &Token, library: &Token) -> NewNames {
    let unused = |wish: &str| {
        let mut name = wish.to_string();
        while solution.mentions(&name) || library.mentions(&name) {
            name.push('_');
        }
        name
    };
    NewNames {
        solution_module: unused("solution_crate"),
        library_module: unused("library_crate"),
        solution_macros: unused("solution_macros"),
        library_macros: unused("library_macros"),
        start: unused("run_main"),
        // The root's own `main` would hide one that the library exports.
        main: if defines_main(library) { unused("main") } else { "main".into() },
    }
}
