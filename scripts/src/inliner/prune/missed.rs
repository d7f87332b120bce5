//! Finds the items that pruning removed, but that must stay.

use super::macro_index::MacroIndex;
use super::names::Names;
use crate::inliner::syntax::items::{all_items, ItemKind};
use crate::inliner::syntax::tokens::{previous, text, Token};
use std::collections::{HashMap, HashSet};

pub struct Removed {
    pub id: usize,
    /// A mention of one of these names brings the item back.
    pub names: Names,
    /// The id of the braces around the item.
    pub parent_id: usize,
}

/// The code before and after one attempt at pruning.
pub struct Outcome<'a> {
    pub solution: &'a Token,
    pub whole_library: &'a Token,
    pub pruned_library: &'a Token,
    pub removed: &'a [Removed],
    /// The names at which rustc found errors that no removal could mend.
    pub blamed: &'a Names,
}

impl Outcome<'_> {
    /// The ids of the removed items that are needed.
    pub fn missed(&self, macros: &MacroIndex) -> Vec<usize> {
        let needed = self.needed_names(macros);
        let mut mentioned = Names::mentioned_in(&self.solution.inner);
        mentioned.add_mentions(&self.pruned_library.inner);
        let owners = owners(self.whole_library);
        let lost_types = &type_names(self.whole_library) - &type_names(self.pruned_library);

        let mut missed = Vec::new();
        for item in self.removed {
            let owner = owners.get(&item.parent_id).copied();
            if owner.is_some_and(|owner| lost_types.contains(owner)) {
                continue;
            }
            // A `cfg` may choose a type or a module, while code outside names its member.
            let is_owner_needed = owner.is_some_and(|owner| needed.words.contains(owner));
            if item.names.overlaps(&needed) || (is_owner_needed && item.names.overlaps(&mentioned))
            {
                missed.push(item.id);
            }
        }
        missed
    }

    fn needed_names(&self, macros: &MacroIndex) -> Names {
        let mut needed = self.blamed.clone();
        needed.add(macros.conditional_names(self.solution));
        needed.add(macros.conditional_names(self.pruned_library));
        // After `use a as b`, code that needs `b` needs `a`.
        for (tokens, at) in self.whole_library.walk() {
            if text(tokens, at) == "as" && needed.words.contains(text(tokens, at + 1)) {
                needed.words.insert(previous(tokens, at).into());
            }
        }
        needed
    }
}

/// The name of each module, and the type of each impl, by the id of its braces.
fn owners(library: &Token) -> HashMap<usize, &str> {
    let mut owners = HashMap::new();
    for (group, item) in all_items(library) {
        let tokens = &group.inner;
        let body_id = item.last_token(tokens).origin.id;
        if let Some(name) = item.self_type(tokens) {
            owners.insert(body_id, name);
        } else if item.kind == ItemKind::Module {
            owners.insert(body_id, item.name(tokens));
        }
    }
    owners
}

/// The names of the library's types and traits.
pub fn type_names(library: &Token) -> HashSet<String> {
    let types = all_items(library).into_iter().filter(|(_, item)| item.is_type_or_trait());
    types.map(|(group, item)| item.name(&group.inner).into()).collect()
}
