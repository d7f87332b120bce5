//! Lets rustc check a private copy of the file, and says which tokens it points at.

use crate::error::Result;
use crate::inliner::code::Library;
use crate::inliner::join::listing::Listing;
use crate::inliner::join::{join_crates, Layout};
use crate::inliner::syntax::items::{all_items, edit_items, ItemKind};
use crate::inliner::syntax::tokens::{previous, reads, text, Ids, Token};
use crate::json::Value;
use std::collections::HashSet;

const LINT_LEVELS: [&str; 5] = ["allow", "expect", "warn", "deny", "forbid"];
/// An import, a type or a trait is not there, or a trait lacks the member that an impl has.
const NOT_FOUND: [&str; 8] =
    ["E0432", "E0433", "E0405", "E0412", "E0425", "E0407", "E0437", "E0438"];

/// Gives a file's text to rustc, and returns its messages as lines of JSON.
pub type Check<'a> = &'a dyn Fn(&str) -> Result<String>;

#[derive(Default)]
pub struct Findings {
    /// The names of items that nothing uses.
    pub dead: Ids,
    pub unused_imports: Ids,
    pub errors: Vec<CompileError>,
}

pub struct CompileError {
    pub is_not_found: bool,
    /// The ids of the tokens that rustc points at.
    pub tokens: Vec<usize>,
    /// The id of the first of `tokens` or, if a macro wrote them, of the macro's outermost call.
    pub site: Option<usize>,
}

/// The items with an id in `kept` count as used.
pub(super) fn probe(
    mut solution: Token,
    mut library: Library,
    kept: &Ids,
    check: Check,
) -> Result<Findings> {
    let names = function_and_type_names(&library.tree);
    // A crate's own lint levels would hide dead code.
    for tree in [&mut solution, &mut library.tree] {
        clear_lints(tree);
        unmask_names(tree, &names);
    }
    mark_as_used(&mut library.tree, kept);
    close_exports(&mut solution);
    let listing = join_crates(solution, library, Layout::Probe)?;

    let mut findings = Findings::default();
    for message in check(&listing.text)?.lines().filter_map(Value::parse) {
        findings.add(&message, &listing);
    }
    Ok(findings)
}

impl Findings {
    fn add(&mut self, message: &Value, listing: &Listing) {
        let code = message["code"]["code"].text();
        let spans = message["spans"].items();
        for span in spans.iter().filter(|span| span["is_primary"] == Value::Bool(true)) {
            let tokens = ids_in(span, listing);
            if message["level"].text() == "error" {
                let site = ids_in(outermost_call(span), listing).first().copied();
                let is_not_found = NOT_FOUND.contains(&code);
                self.errors.push(CompileError { is_not_found, tokens, site });
            } else if code == "dead_code" {
                self.dead.extend(tokens);
            } else if code == "unused_imports" {
                self.unused_imports.extend(tokens.first());
            }
        }
    }
}

fn ids_in(span: &Value, listing: &Listing) -> Vec<usize> {
    let is_in_our_file = span["file_name"].text().ends_with("Main.rs");
    match (span["byte_start"].text().parse(), span["byte_end"].text().parse()) {
        (Ok(start), Ok(end)) if is_in_our_file => listing.ids(start..end),
        _ => Vec::new(),
    }
}

fn outermost_call(mut span: &Value) -> &Value {
    while span["expansion"] != Value::Null {
        span = &span["expansion"]["span"];
    }
    span
}

fn function_and_type_names(library: &Token) -> HashSet<String> {
    let mut names = HashSet::new();
    for (group, item) in all_items(library) {
        if item.is_type_or_trait() || item.kind == ItemKind::Function {
            names.insert(item.name(&group.inner).to_string());
        }
    }
    names
}

/// Empties each attribute of a lint level: `#[deny(unused)]` becomes `#[deny()]`.
fn clear_lints(group: &mut Token) {
    for at in 0..group.inner.len() {
        let is_attribute = previous(&group.inner, at) == "#"
            || (at >= 2 && reads(&group.inner, at - 2, &["#", "!"]));
        let token = &mut group.inner[at];
        if is_attribute && token.inner.len() == 2 && LINT_LEVELS.contains(&text(&token.inner, 0)) {
            token.inner[1].replace("()".into());
        }
        clear_lints(token);
    }
}

/// A `_` before an item's name would hide that it is dead.
fn unmask_names(group: &mut Token, item_names: &HashSet<String>) {
    for token in &mut group.inner {
        if token.text.starts_with('_') && item_names.contains(&token.text) {
            token.text.insert_str(0, "shown");
        }
        unmask_names(token, item_names);
    }
}

fn mark_as_used(library: &mut Token, kept: &Ids) {
    edit_items(library, &|tokens, item| {
        // On a module, the attribute would cover all that is inside.
        if item.kind != ItemKind::Module && kept.contains(&item.id(tokens)) {
            tokens[item.range.start].lead += "#[allow(dead_code)] ";
        }
    });
}

/// Makes the solution's `pub use` a `pub(crate) use`, as a probe's library is not public.
fn close_exports(solution: &mut Token) {
    edit_items(solution, &|tokens, item| {
        if item.kind == ItemKind::Import && previous(tokens, item.name_at) == "pub" {
            tokens[item.name_at - 1].text += "(crate)";
        }
    });
}
