//! Moves a crate into a module: points its `crate` paths there, and hands the file's root what
//! only a root can hold.

use crate::error::Result;
use crate::inliner::syntax::lexer::Kind;
use crate::inliner::syntax::macro_syntax::is_exported_definition;
use crate::inliner::syntax::tokens::{
    find_attribute, is_crate_visibility, macro_arguments, previous, reads, text, Token,
};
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

/// The names that the joined file adds. Neither crate uses any of them.
pub struct NewNames {
    pub solution_module: String,
    pub library_module: String,
    /// The modules through which each crate gets its exported macros back.
    pub solution_macros: String,
    pub library_macros: String,
    /// The function through which the root calls the solution's private `main`.
    pub start: String,
    /// What the word `main` becomes in both crates.
    pub main: String,
}

pub struct Root<'a> {
    pub attributes: Vec<String>,
    /// The attribute of the solution's `#[macro_use] extern crate` of the library.
    pub macro_use: Option<Token>,
    /// Maps each name that every module can use for a crate to that crate.
    crate_names: BTreeMap<String, String>,
    library_name: &'a str,
    names: &'a NewNames,
}

impl<'a> Root<'a> {
    pub fn new(library_name: &'a str, names: &'a NewNames) -> Self {
        let crate_names = BTreeMap::from([(library_name.into(), "self".into())]);
        Root { attributes: Vec::new(), macro_use: None, crate_names, library_name, names }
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

    pub fn extern_crates(&self) -> String {
        let line = |(name, source)| format!("extern crate {source} as {name};\n");
        self.crate_names.iter().map(line).collect()
    }

    fn take_root_attributes(&mut self, tree: &mut Token) {
        let mut at = 0;
        while at < tree.inner.len() {
            if !reads(&tree.inner, at, &["#", "!", "["]) {
                at += 1;
                continue;
            }
            let attribute = &tree.inner[at + 2];
            let is_for_root = applies_one_of(attribute, &FOR_THE_ROOT);
            if is_for_root && !self.attributes.contains(&format!("#!{attribute}")) {
                self.attributes.push(format!("#!{attribute}"));
            }
            if is_for_root || applies_one_of(attribute, &FOR_NOTHING) {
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
                    at = self.take_macro_use(group, at, side);
                    self.redirect_extern_crate(&mut group.inner, at, side, is_root);
                    at += 2;
                }
                "main" if tokens[at].kind == Kind::Word => {
                    tokens[at].text = self.names.main.clone()
                }
                "crate" => {
                    // In an exported macro, only `$crate` means the library.
                    let is_dollar_crate = previous(tokens, at) == "$";
                    let is_librarys = side == Side::ExportedMacro && is_dollar_crate;
                    let module = self.module_of(if is_librarys { Side::Library } else { side });
                    tokens[at].text = format!("crate::{module}");
                }
                // Unchanged, the library's `pub(crate)` would open its item to the solution.
                "(" if is_crate_visibility && side == Side::Library => {
                    tokens[at].inner[0].text = format!("in crate::{}", self.module_of(side));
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

    fn module_of(&self, side: Side) -> &str {
        match side {
            Side::Library => &self.names.library_module,
            Side::Solution | Side::ExportedMacro => &self.names.solution_module,
        }
    }

    fn redirect_extern_crate(
        &mut self,
        tokens: &mut [Token],
        at: usize,
        side: Side,
        is_root: bool,
    ) {
        let name = text(tokens, at + 2).to_string();
        let is_renamed = text(tokens, at + 3) == "as";
        let alias = text(tokens, if is_renamed { at + 4 } else { at + 2 }).to_string();
        let is_library = side == Side::Solution && name == self.library_name;
        if is_library {
            tokens[at + 2].text =
                if is_renamed { "self".into() } else { format!("self as {name}") };
        } else if name == "self" {
            // `extern crate self as a` becomes `use crate::the_module as a`.
            tokens[at].text = "use".into();
            tokens[at + 2].lead.clear();
            tokens[at + 2].text = format!("::{}", self.module_of(side));
        }
        let is_known_everywhere = matches!(&*alias, "_" | "std" | "core");
        if is_root && !is_known_everywhere && (name != "self" || side == Side::Library) {
            // The file's root declares the name too, so this `extern crate` may become unused.
            if !matches!(previous(tokens, at), "pub" | "(") {
                tokens[at].lead += "#[allow(unused_extern_crates)] ";
            }
            self.crate_names.insert(alias, if is_library { "self".into() } else { name });
        }
    }

    /// `#[macro_use]` is an error anywhere but on a root. Returns the new place of the `extern`.
    fn take_macro_use(&mut self, group: &mut Token, at: usize, side: Side) -> usize {
        let Some(bracket) = find_attribute(&group.inner, at, "macro_use") else { return at };
        if side == Side::Solution && text(&group.inner, at + 2) == self.library_name {
            self.macro_use = Some(group.inner[bracket].clone());
        }
        group.remove(bracket - 1..bracket + 1);
        at - 2
    }
}

/// Whether the attribute, or one that it applies through `cfg_attr`, has one of these names.
fn applies_one_of(attribute: &Token, names: &[&str]) -> bool {
    match &attribute.inner[..] {
        [name, list] if name.text == "cfg_attr" => {
            list.operands().skip(1).any(|applied| names.contains(&text(applied, 0)))
        }
        // `#![doc = ".."]` is text, which a module can have too.
        tokens => names.contains(&text(tokens, 0)) && !reads(tokens, 0, &["doc", "="]),
    }
}
