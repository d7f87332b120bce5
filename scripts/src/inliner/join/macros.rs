//! Keeps exported macros reachable. `#[macro_export]` puts a macro at the file's root, which is
//! no longer the root of the crate that defines it.

use super::relocate::NewNames;
use crate::inliner::syntax::items::{items, ItemKind};
use crate::inliner::syntax::macro_syntax::is_exported_definition;
use crate::inliner::syntax::tokens::{attributes_before, find_attribute, reads, text, Token};

/// The macros that every module has without an import. A user's macro of such a name must be
/// imported by name, as a glob import would clash with the standard one.
const STANDARD_MACROS: &str = "assert assert_eq assert_ne cfg column compile_error concat dbg \
    debug_assert debug_assert_eq debug_assert_ne env eprint eprintln file format format_args \
    include include_bytes include_str line matches module_path option_env panic print println \
    stringify thread_local todo unimplemented unreachable vec write writeln";
const ALLOW_UNUSED: &str = "#[allow(unused_imports)]\n";

struct Export {
    name: String,
    /// The `#[cfg]` attributes on the macro and on the modules around it.
    conditions: String,
}

impl Export {
    fn replaces_standard_macro(&self) -> bool {
        STANDARD_MACROS.split(' ').any(|name| name == self.name)
    }

    fn import_from(&self, keywords: &str, module: &str) -> String {
        format!("{ALLOW_UNUSED}{}{keywords} crate::{module}::{};\n", self.conditions, self.name)
    }
}

/// Imports each crate's exported macros back into that crate, through a helper module. Returns the
/// text of the helper modules, which belong at the file's root.
pub fn connect(
    solution: &mut Token,
    library: &mut Token,
    names: &NewNames,
    macro_use: &Option<Token>,
) -> String {
    let from_library = exports(library, "");
    let solutions_own = exports(solution, "");
    keep_local(solution, &from_library);
    let from_solution = exports(solution, "");
    let modules = import_back(solution, &from_solution, &names.solution_macros)
        + &import_back(library, &from_library, &names.library_macros);

    // These imports stand in for `#[macro_use] extern crate`, which reaches every module.
    if let Some(attribute) = macro_use {
        let module = &names.library_macros;
        let imports =
            |hidden: &[Export]| macro_use_imports(attribute, &from_library, module, hidden);
        solution.tail += &imports(&solutions_own);
        add_to_each_module(solution, &imports(&[]));
    }
    modules
}

/// Returns the module through which the crate now imports its macros.
fn import_back(tree: &mut Token, exports: &[Export], module: &str) -> String {
    if exports.is_empty() {
        return String::new();
    }
    // A glob, because the crate may also have a function of a macro's name.
    tree.tail += &format!("{ALLOW_UNUSED}pub use crate::{module}::*;\n");
    let mut body = String::new();
    for export in exports {
        body += &format!("    {}pub use crate::{};\n", export.conditions, export.name);
        if export.replaces_standard_macro() && !has_other_item(tree, &export.name) {
            tree.tail += &export.import_from("pub use", module);
        }
    }
    format!("{ALLOW_UNUSED}mod {module} {{\n{body}}}\n")
}

/// Whether the module defines or imports something by this name, which an import could clash with.
fn has_other_item(module: &Token, name: &str) -> bool {
    let tokens = &module.inner;
    items(tokens).into_iter().any(|item| match item.kind {
        ItemKind::Macro => false,
        ItemKind::Import => tokens[item.range].iter().any(|token| token.mentions(name)),
        _ => item.has_name() && item.name(tokens) == name,
    })
}

/// `hidden` are the macros that the importing module has of its own.
fn macro_use_imports(
    attribute: &Token,
    exports: &[Export],
    module: &str,
    hidden: &[Export],
) -> String {
    if exports.is_empty() {
        return String::new();
    }
    let mut imports = format!("{ALLOW_UNUSED}use crate::{module}::*;\n");
    for export in exports {
        let is_chosen = attribute.inner.len() == 1 || attribute.mentions(&export.name);
        let is_hidden = hidden.iter().any(|own| own.name == export.name);
        if export.replaces_standard_macro() && is_chosen && !is_hidden {
            imports += &export.import_from("use", module);
        }
    }
    imports
}

/// `outer_conditions` are the `#[cfg]` attributes of the modules around the group.
fn exports(group: &Token, outer_conditions: &str) -> Vec<Export> {
    let tokens = &group.inner[..];
    let inner_attributes = (2..tokens.len()).filter(|at| reads(tokens, at - 2, &["#", "!", "["]));
    let around = outer_conditions.to_string() + &conditions(tokens, inner_attributes.collect());
    let on_item =
        |keyword| around.clone() + &conditions(tokens, attributes_before(tokens, keyword));
    let mut found = Vec::new();
    for (at, token) in tokens.iter().enumerate() {
        if is_exported_definition(tokens, at) {
            found.push(Export { name: text(tokens, at + 2).into(), conditions: on_item(at) });
        } else if is_module_body(tokens, at) {
            found.extend(exports(token, &on_item(at - 2)));
        } else if !token.inner.is_empty() {
            found.extend(exports(token, &around));
        }
    }
    found
}

/// The `cfg` attributes among those whose brackets stand at these places.
fn conditions(tokens: &[Token], brackets: Vec<usize>) -> String {
    let mut conditions = String::new();
    for at in brackets {
        if text(&tokens[at].inner, 0) == "cfg" {
            conditions += &format!("#{} ", tokens[at]);
        }
    }
    conditions
}

/// Stops exporting the solution's macros whose names the library has taken at the root.
fn keep_local(group: &mut Token, taken: &[Export]) {
    for token in &mut group.inner {
        keep_local(token, taken);
    }
    let clashes = |tokens: &[Token], at| {
        is_exported_definition(tokens, at)
            && taken.iter().any(|export| export.name == text(tokens, at + 2))
    };
    while let Some(at) = (0..group.inner.len()).find(|&at| clashes(&group.inner, at)) {
        let tokens = &group.inner;
        let import = format!("\n{ALLOW_UNUSED}pub(crate) use {};", text(tokens, at + 2));
        let end = if text(tokens, at + 4) == ";" { at + 5 } else { at + 4 };
        let bracket = find_attribute(tokens, at, "macro_export").unwrap_or(at);
        group.lead_at(end).insert_str(0, &import);
        group.remove(bracket - 1..bracket + 1);
    }
}

fn add_to_each_module(group: &mut Token, items: &str) {
    for at in 0..group.inner.len() {
        if is_module_body(&group.inner, at) {
            group.inner[at].tail += items;
        }
        add_to_each_module(&mut group.inner[at], items);
    }
}

fn is_module_body(tokens: &[Token], at: usize) -> bool {
    at >= 2 && text(tokens, at - 2) == "mod" && text(tokens, at) == "{"
}
