//! Moves a crate into a module: points its `crate` paths there, and hands the file's root what
//! only a root can hold.

use super::lexer::Kind;
use super::macros::is_exported_definition;
use super::tokens::{
    find_attribute, is_crate_visibility, macro_arguments, previous, reads, text, Token,
};
use crate::error::Result;
use std::collections::BTreeMap;

/// Inner attributes that only work on a root, and matter to the build.
const FOR_THE_ROOT: [&str; 4] = ["feature", "recursion_limit", "type_length_limit", "no_main"];
/// Inner attributes that only work on a root, and mean nothing to a submission.
const FOR_NOTHING: [&str; 5] = ["no_std", "crate_name", "crate_type", "windows_subsystem", "doc"];

#[derive(Clone, Copy, PartialEq)]
enum Side {
    Solution,
    Library,
    /// The rules of a macro that the library exports. They expand inside the solution.
    ExportedMacro,
}

pub struct Root<'a> {
    pub attributes: Vec<String>,
    /// The attribute of the solution's `#[macro_use] extern crate` of the library.
    pub macro_use: Option<Token>,
    /// Each name that every module can use for a crate, and that crate.
    crate_names: BTreeMap<String, String>,
    library_name: Option<&'a str>,
    solution_module: &'a str,
    library_module: &'a str,
    /// What the word `main` becomes in both crates.
    main: &'a str,
}

impl<'a> Root<'a> {
    pub fn new(library_name: Option<&'a str>, modules: [&'a str; 2], main: &'a str) -> Self {
        Root {
            attributes: Vec::new(),
            macro_use: None,
            crate_names: library_name
                .map(|name| (name.into(), "self".into()))
                .into_iter()
                .collect(),
            library_name,
            solution_module: modules[0],
            library_module: modules[1],
            main,
        }
    }

    pub fn move_in(&mut self, solution: &mut Token, library: &mut Token) -> Result<()> {
        for (tree, side) in [(&mut *solution, Side::Solution), (&mut *library, Side::Library)] {
            self.take_root_attributes(tree);
            self.rewrite(tree, side, true);
        }
        // At the root, the crate's name would hide the module from the solution.
        for (at, token) in library.inner.iter().enumerate() {
            let is_public_module = at >= 2 && reads(&library.inner, at - 2, &["pub", "mod"]);
            if is_public_module && self.crate_names.contains_key(&token.text) {
                return Err(token.error("this public module has the name of a crate; rename it"));
            }
        }
        Ok(())
    }

    pub fn extern_crates(&self) -> impl Iterator<Item = String> + '_ {
        self.crate_names.iter().map(|(name, source)| format!("extern crate {source} as {name};\n"))
    }

    fn take_root_attributes(&mut self, tree: &mut Token) {
        let mut at = 0;
        while at < tree.inner.len() {
            if !reads(&tree.inner, at, &["#", "!", "["]) {
                at += 1;
                continue;
            }
            let attribute = &tree.inner[at + 2];
            let is_one_of = |names: &[&str]| {
                let (name, rest) = (text(&attribute.inner, 0), attribute.inner.get(1));
                let applied = rest.filter(|_| name == "cfg_attr").map_or(&[][..], |it| &it.inner);
                let is_doc_text = reads(&attribute.inner, 0, &["doc", "="]);
                names.contains(&name) && !is_doc_text
                    || applied
                        .windows(2)
                        .any(|it| it[0].text == "," && names.contains(&&*it[1].text))
            };
            let is_for_root = is_one_of(&FOR_THE_ROOT);
            if is_for_root && !self.attributes.contains(&format!("#!{attribute}")) {
                self.attributes.push(format!("#!{attribute}"));
            }
            if is_for_root || is_one_of(&FOR_NOTHING) {
                tree.remove(at..at + 3);
            } else {
                at += 3;
            }
        }
    }

    fn rewrite(&mut self, group: &mut Token, side: Side, is_root: bool) {
        let mut at = 0;
        while at < group.inner.len() {
            let tokens = &mut group.inner;
            let is_crate_visibility = is_crate_visibility(tokens, at);
            match text(tokens, at) {
                "stringify" if macro_arguments(tokens, at).is_some() => at += 2,
                "extern" if text(tokens, at + 1) == "crate" => {
                    at = self.extern_crate(group, at, side, is_root);
                }
                "main" if tokens[at].kind == Kind::Word => tokens[at].text = self.main.into(),
                "crate" => {
                    // In an exported macro, only `$crate` means the library.
                    let means_solution = side == Side::Solution
                        || side == Side::ExportedMacro && previous(tokens, at) != "$";
                    let module =
                        if means_solution { self.solution_module } else { self.library_module };
                    tokens[at].text = format!("crate::{module}");
                }
                // Left as it is, this would open the item to the solution.
                "(" if is_crate_visibility && side == Side::Library => {
                    tokens[at].inner[0].text = format!("in crate::{}", self.library_module);
                }
                "(" if is_crate_visibility => {}
                _ => {
                    let is_exported =
                        side == Side::Library && at >= 3 && is_exported_definition(tokens, at - 3);
                    let side = if is_exported { Side::ExportedMacro } else { side };
                    self.rewrite(&mut tokens[at], side, false);
                }
            }
            at += 1;
        }
    }

    /// Rewrites the `extern crate` at `at`, and returns the place of the crate's name.
    fn extern_crate(&mut self, group: &mut Token, at: usize, side: Side, is_root: bool) -> usize {
        let tokens = &mut group.inner;
        let name = text(tokens, at + 2).to_string();
        let is_renamed = text(tokens, at + 3) == "as";
        let alias = text(tokens, if is_renamed { at + 4 } else { at + 2 }).to_string();
        let is_library = side == Side::Solution && Some(&*name) == self.library_name;
        if is_library {
            tokens[at + 2].text =
                if is_renamed { "self".into() } else { format!("self as {name}") };
        } else if name == "self" {
            let module =
                if side == Side::Library { self.library_module } else { self.solution_module };
            tokens[at].text = "use".into();
            (tokens[at + 2].lead, tokens[at + 2].text) = (String::new(), format!("::{module}"));
        }
        let is_known_everywhere = matches!(&*alias, "_" | "std" | "core");
        if is_root && !is_known_everywhere && (name != "self" || side == Side::Library) {
            // The root takes over the name, so this line may be left with no use.
            if !matches!(previous(tokens, at), "pub" | "(") {
                tokens[at].lead += "#[allow(unused_extern_crates)] ";
            }
            self.crate_names.insert(alias, if is_library { "self".into() } else { name });
        }
        // `#[macro_use]` is an error anywhere but on a root.
        let Some(bracket) = find_attribute(tokens, at, "macro_use") else { return at + 2 };
        if is_library {
            self.macro_use = Some(tokens[bracket].clone());
        }
        group.remove(bracket - 1..bracket + 1);
        at
    }
}
