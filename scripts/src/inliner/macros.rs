//! Keeps exported macros reachable. `#[macro_export]` puts a macro at the file's root, which is
//! no longer the root of the crate that defines it.

use super::tokens::{
    attributes_before, find_attribute, is_crate_visibility, macro_arguments, previous, reads, text,
    Token,
};
use crate::error::Result;

/// Standard macros that people replace. A glob import would clash with them; a named one wins.
const REPLACEABLE: [&str; 6] = ["print", "println", "eprint", "eprintln", "dbg", "vec"];

struct Export {
    name: String,
    /// The `#[cfg]` attributes on it and on the modules around it.
    conditions: String,
}

pub fn is_exported_definition(tokens: &[Token], at: usize) -> bool {
    is_definition(tokens, at) && find_attribute(tokens, at, "macro_export").is_some()
}

pub fn is_definition(tokens: &[Token], at: usize) -> bool {
    reads(tokens, at, &["macro_rules", "!"]) && tokens.get(at + 3).is_some_and(Token::is_group)
}

/// A macro that stringifies its arguments would show our rewriting of `crate` in them.
pub fn quoting_warnings(solution: &Token, library: &Token) -> Vec<String> {
    let everywhere = || solution.walk().chain(library.walk());
    let quoting: Vec<&str> = everywhere()
        .filter(|&(tokens, at)| is_definition(tokens, at) && tokens[at + 3].mentions("stringify"))
        .map(|(tokens, at)| text(tokens, at + 2))
        .collect();
    everywhere()
        .filter(|&(tokens, at)| quoting.contains(&text(tokens, at)))
        .filter(|&(tokens, at)| macro_arguments(tokens, at).is_some_and(|it| it.mentions("crate")))
        .map(|(tokens, at)| {
            tokens[at].locate("this macro may quote `crate`, which inlining rewrites")
        })
        .collect()
}

/// A bare `crate` in a macro means its caller's crate, and we can rewrite it for only one.
pub fn check_unclear_crate(library: &Token, warnings: &mut Vec<String>) -> Result<()> {
    for (tokens, at) in library.walk().filter(|&(tokens, at)| is_exported_definition(tokens, at)) {
        let (name, rules) = (text(tokens, at + 2), &tokens[at + 3]);
        let calls_in = |tree: &Token| {
            tree.walk().filter(|&(tokens, at)| reads(tokens, at, &[name, "!"])).count()
        };
        let has_bare_crate = rules
            .walk()
            .any(|(tokens, at)| reads(tokens, at, &["crate", "::"]) && previous(tokens, at) != "$");
        let has_crate_visibility = rules.walk().any(|(tokens, at)| is_crate_visibility(tokens, at));
        if !has_bare_crate && !has_crate_visibility || calls_in(library) == calls_in(rules) {
            continue;
        }
        if has_bare_crate {
            let cause = "`crate::` in this macro may mean either crate; write `$crate::`";
            return Err(tokens[at].error(cause));
        }
        warnings.push(
            tokens[at]
                .locate("`pub(crate)` in this macro opens the library's item to the solution"),
        );
    }
    Ok(())
}

/// Imports each crate's macros back into it, through a module that the root must get.
/// Returns those modules.
pub fn connect(
    solution: &mut Token,
    library: &mut Token,
    modules: &[String; 2],
    macro_use: &Option<Token>,
) -> String {
    let from_library = exports(library, "");
    keep_local(solution, &from_library);
    let from_solution = exports(solution, "");
    let mut items = String::new();
    let sides = [(&mut *solution, &from_solution), (library, &from_library)];
    for ((tree, exports), module) in sides.into_iter().zip(modules) {
        if exports.is_empty() {
            continue;
        }
        // A glob, because the crate may also have a function of a macro's name.
        tree.tail += &format!("#[allow(unused_imports)]\npub use crate::{module}::*;\n");
        items += &format!("#[allow(unused_imports)]\nmod {module} {{\n");
        for Export { name, conditions } in exports {
            items += &format!("    {conditions}pub use crate::{name};\n");
        }
        items += "}\n";
    }
    if let Some(attribute) = macro_use.as_ref().filter(|_| !from_library.is_empty()) {
        let is_chosen = |name: &str| attribute.inner.len() == 1 || attribute.mentions(name);
        let named = REPLACEABLE.into_iter().filter(|&name| {
            is_chosen(name) && from_library.iter().any(|export| export.name == name)
        });
        let names = named.chain(["*"]).collect::<Vec<_>>().join(", ");
        let import = format!("#[allow(unused_imports)]\nuse crate::{}::{{{names}}};\n", modules[1]);
        import_everywhere(solution, &import, true);
    }
    items
}

fn exports(group: &Token, outer_conditions: &str) -> Vec<Export> {
    let tokens = &group.inner[..];
    let conditions_of = |brackets: Vec<usize>| {
        let attributes = brackets.into_iter().map(|at| &tokens[at]);
        let conditions = attributes.filter(|attribute| text(&attribute.inner, 0) == "cfg");
        conditions.map(|attribute| format!("#{attribute} ")).collect::<String>()
    };
    let inner_attributes = (2..tokens.len()).filter(|at| reads(tokens, at - 2, &["#", "!", "["]));
    let around = outer_conditions.to_string() + &conditions_of(inner_attributes.collect());
    let on_item = |keyword| around.clone() + &conditions_of(attributes_before(tokens, keyword));
    let mut found = Vec::new();
    for (at, token) in tokens.iter().enumerate() {
        if is_exported_definition(tokens, at) {
            found.push(Export { name: text(tokens, at + 2).into(), conditions: on_item(at) });
        } else if at >= 2 && text(tokens, at - 2) == "mod" {
            found.extend(exports(token, &on_item(at - 2)));
        } else if !token.inner.is_empty() {
            found.extend(exports(token, &around));
        }
    }
    found
}

/// Stops exporting the solution's macros whose names the library has taken at the root.
fn keep_local(group: &mut Token, taken: &[Export]) {
    for at in (0..group.inner.len()).rev() {
        keep_local(&mut group.inner[at], taken);
    }
    let clashes = |tokens: &[Token], at| {
        is_exported_definition(tokens, at) && taken.iter().any(|it| it.name == text(tokens, at + 2))
    };
    while let Some(at) = (0..group.inner.len()).find(|&at| clashes(&group.inner, at)) {
        let tokens = &mut group.inner;
        let import =
            format!("\n#[allow(unused_imports)]\npub(crate) use {};", text(tokens, at + 2));
        let end = if text(tokens, at + 4) == ";" { at + 5 } else { at + 4 };
        let bracket = find_attribute(tokens, at, "macro_export").unwrap_or(at);
        tokens.get_mut(end).map_or(&mut group.tail, |next| &mut next.lead).insert_str(0, &import);
        group.remove(bracket - 1..bracket + 1);
    }
}

/// Stands in for `#[macro_use] extern crate`, which reaches every module.
fn import_everywhere(group: &mut Token, import: &str, is_module: bool) {
    if is_module {
        group.tail += import;
    }
    for at in 0..group.inner.len() {
        let is_module =
            at >= 2 && text(&group.inner, at - 2) == "mod" && text(&group.inner, at) == "{";
        import_everywhere(&mut group.inner[at], import, is_module);
    }
}
