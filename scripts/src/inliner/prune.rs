//! Removes what the solution does not use from the library. rustc resolves every name for us.
//!
//! Its `dead_code` lint names the first items to go. The errors that this causes point at the
//! imports, impls and macro calls that go with them, and so on until it has nothing to add. An
//! error anywhere else, or a mention under a `cfg`, means that an item is needed after all: we
//! mark it as used and start again.

use super::items::{all_items, items, remove_items, trim_import, Item, NAMING};
use super::macros::is_definition;
use super::mentions::{words, words_or_members, Macros, Words};
use super::probe::{probe, Check, Fault, Ids};
use super::tokens::{previous, text, Token};
use super::Sources;
use crate::error::Result;
use std::collections::{HashMap, HashSet};

const MAX_ATTEMPTS: usize = 8;

struct Attempt<'a> {
    whole: &'a Sources,
    macros: &'a Macros<'a>,
    /// The braces of the impls and traits.
    member_lists: &'a Ids,
    kept: &'a Ids,
    library: Token,
    removed: Vec<Removed>,
    /// Names that must be there.
    needed: Words,
}

struct Removed {
    id: usize,
    /// A mention of one of these brings it back.
    names: Words,
    /// The id of the braces around it.
    parent: usize,
}

impl Sources {
    /// `None` if rustc accepts no pruned library. Then the file may not compile at all.
    pub fn pruned(&self, check: Check) -> Result<Option<Sources>> {
        if self.library.inner.is_empty() {
            return Ok(Some(self.clone()));
        }
        let macros = &Macros::of([&self.solution, &self.library]);
        let with_members = all_items(&self.library)
            .into_iter()
            .filter(|(_, item)| matches!(item.keyword, "impl" | "trait"));
        let member_lists =
            &with_members.map(|(tokens, it)| tokens[it.range.end - 1].origin.id).collect();
        let mut kept = Ids::new();
        for _ in 0..MAX_ATTEMPTS {
            let (library, removed, needed) = (self.library.clone(), Vec::new(), Words::new());
            let mut attempt = Attempt {
                whole: self,
                macros,
                member_lists,
                kept: &kept,
                library,
                removed,
                needed,
            };
            let compiles = attempt.run(check)?;
            let missed = attempt.missed();
            if missed.is_empty() {
                indent_with_tabs(&mut attempt.library);
                return Ok(compiles.then(|| attempt.sources()));
            }
            kept.extend(missed);
        }
        Ok(None)
    }
}

impl Attempt<'_> {
    fn sources(&self) -> Sources {
        Sources { library: self.library.clone(), ..self.whole.clone() }
    }

    /// Returns whether the result compiles.
    fn run(&mut self, check: Check) -> Result<bool> {
        loop {
            let findings = probe(self.sources(), self.kept, check)?;
            let (is_clean, size) = (findings.errors.is_empty(), self.library.walk().count());
            let mut has_changed = false;
            if is_clean {
                has_changed = self.remove_dead(&findings.dead);
                self.remove_unused_imports(&findings.unused_imports);
            } else if self.removed.is_empty() || !self.remove_dangling(&findings.errors) {
                return Ok(false);
            }
            while self.remove_leftovers() {
                has_changed = true;
            }
            if is_clean && !has_changed || self.library.walk().count() == size {
                return Ok(is_clean);
            }
        }
    }

    /// The ids of the removed items that are needed.
    fn missed(&mut self) -> Vec<usize> {
        let remaining = [&self.whole.solution, &self.library];
        self.needed.extend(remaining.iter().flat_map(|tree| self.macros.conditional_words(tree)));
        for (tokens, at) in self.whole.library.walk() {
            if text(tokens, at) == "as" && self.needed.contains(text(tokens, at + 1)) {
                self.needed.insert(previous(tokens, at).into());
            }
        }
        let mut owners = HashMap::new();
        for (tokens, item) in all_items(&self.whole.library) {
            let owner =
                item.self_type(tokens).or((item.keyword == "mod").then(|| item.name(tokens)));
            owners.extend(owner.map(|name| (tokens[item.range.end - 1].origin.id, name)));
        }
        let lost_types = &type_names(&self.whole.library) - &type_names(&self.library);
        let mentioned: Words = remaining.iter().flat_map(|tree| words(&tree.inner)).collect();
        let is_missed = |it: &&Removed| match owners.get(&it.parent) {
            Some(&owner) if lost_types.contains(owner) => false,
            // A `cfg` may pick the type or the module, and code outside it name the member.
            Some(&owner) if self.needed.contains(owner) && !it.names.is_disjoint(&mentioned) => {
                true
            }
            _ => !it.names.is_disjoint(&self.needed),
        };
        self.removed.iter().filter(is_missed).map(|it| it.id).collect()
    }

    /// Removes the items that `goes` picks, but for those that are kept. True if there were any.
    fn remove(&mut self, mut goes: impl FnMut(&mut Token, &Item) -> bool) -> bool {
        let count = self.removed.len();
        remove_items(&mut self.library, &mut |group, item| {
            let id = item.id(&group.inner);
            let is_gone = !self.kept.contains(&id) && goes(group, item);
            if is_gone {
                let parent = group.origin.id;
                let names = self.macros.defined_names(
                    &group.inner,
                    item,
                    self.member_lists.contains(&parent),
                );
                self.removed.push(Removed { id, names, parent });
            }
            is_gone
        });
        self.removed.len() > count
    }

    /// A dead type's impls go with it at once, as a glob import might give its name to another.
    fn remove_dead(&mut self, dead: &Ids) -> bool {
        let mut doomed = Ids::new();
        let mut dead_types = HashSet::new();
        let everything = all_items(&self.library);
        for (tokens, item) in &everything {
            if NAMING.contains(&item.keyword) && dead.contains(&item.id(tokens)) {
                doomed.insert(item.id(tokens));
                dead_types
                    .extend(item.is_type_or_trait().then(|| (tokens.as_ptr(), item.name(tokens))));
            }
        }
        for (tokens, item) in &everything {
            if item
                .self_type(tokens)
                .is_some_and(|name| dead_types.contains(&(tokens.as_ptr(), name)))
            {
                doomed.insert(item.id(tokens));
            }
        }
        self.remove(|group, item| doomed.contains(&item.id(&group.inner)))
    }

    /// Spares those that code under a `cfg` can see: it may need a trait without naming it.
    fn remove_unused_imports(&mut self, unused_imports: &Ids) {
        let macros = self.macros;
        let has_cfg = |group: &Token| !macros.conditional_words(group).is_empty();
        let any_cfg = has_cfg(&self.whole.solution) || has_cfg(&self.library);
        self.remove(|group, item| {
            item.keyword == "use"
                && holds_any(&group.inner[item.range.clone()], unused_imports)
                && (!any_cfg || item.is_private_import(&group.inner) && !has_cfg(group))
                && trim_import(&mut group.inner[item.range.clone()], unused_imports)
        });
    }

    /// Removes what names a removed item. False if an error stands in code that must stay.
    fn remove_dangling(&mut self, errors: &[Fault]) -> bool {
        let (macros, live_types) = (self.macros, type_names(&self.library));
        let sites: Ids =
            errors.iter().filter(|it| it.is_not_found).filter_map(|it| it.site).collect();
        self.remove(|group, item| {
            let tokens = &mut group.inner[item.range.clone()];
            match item.keyword {
                "use" => holds_any(tokens, &sites) && trim_import(tokens, &sites),
                "impl" => holds_any(&tokens[..tokens.len() - 1], &sites),
                // An impl for a live type may act without being named, as `Drop` does.
                "!" => {
                    holds_any(tokens, &sites) && macros.impl_words(tokens).is_disjoint(&live_types)
                }
                // A member that its trait has lost.
                _ => holds_any(&tokens[..item.name_at - item.range.start], &sites),
            }
        });

        let remaining = self.whole.solution.walk().chain(self.library.walk());
        let remaining: Ids = remaining.map(|(tokens, at)| tokens[at].origin.id).collect();
        let unmended = errors.iter().filter(|it| it.site.is_some_and(|id| remaining.contains(&id)));
        let culprits: Ids = unmended.flat_map(|it| it.tokens.iter().copied()).collect();
        for (tokens, at) in self.whole.solution.walk().chain(self.whole.library.walk()) {
            if culprits.contains(&tokens[at].origin.id) {
                self.needed.extend(words_or_members(&tokens[at..=at]));
            }
        }
        culprits.is_empty()
    }

    /// Removes empty modules and impls, and macros that nothing calls. True if there were any.
    fn remove_leftovers(&mut self) -> bool {
        let mut called = words(&self.whole.solution.inner);
        let mut own_rules = Ids::new();
        for (tokens, at) in self.library.walk() {
            let name = text(tokens, at);
            if is_definition(tokens, at) {
                let recursions = tokens[at + 3]
                    .walk()
                    .filter(|&(inner, it)| inner[it].text == tokens[at + 2].text);
                own_rules.extend(recursions.map(|(inner, it)| inner[it].origin.id));
            } else if matches!(text(tokens, at + 1), "!" | "as")
                && !own_rules.contains(&tokens[at].origin.id)
            {
                called.insert(name.trim_start_matches("r#").into());
            }
        }
        self.remove(|group, item| {
            let tokens = &group.inner[item.range.clone()];
            let body = &tokens[tokens.len() - 1];
            let is_empty = || items(&body.inner).iter().all(|it| it.is_private_import(&body.inner));
            match item.keyword {
                "macro_rules" => !called.contains(item.name(&group.inner)),
                "mod" => is_empty(),
                "impl" => is_empty() && tokens.iter().all(|token| token.text != "for"),
                _ => false,
            }
        })
    }
}

/// Makes the library shorter. Strings are tokens, so they are not touched.
fn indent_with_tabs(token: &mut Token) {
    for blanks in [&mut token.lead, &mut token.tail].into_iter().filter(|it| it.contains('\n')) {
        *blanks = blanks.replace("    ", "\t");
    }
    token.inner.iter_mut().for_each(indent_with_tabs);
}

fn type_names(library: &Token) -> Words {
    let types = all_items(library).into_iter().filter(|(_, item)| item.is_type_or_trait());
    types.map(|(tokens, item)| item.name(tokens).into()).collect()
}

fn holds_any(tokens: &[Token], ids: &Ids) -> bool {
    tokens.iter().any(|token| ids.contains(&token.origin.id) || holds_any(&token.inner, ids))
}
