//! Step 2: removes what the solution does not use from the library. rustc resolves every name.
//!
//! rustc's `dead_code` lint names the first items to go. Their removal causes errors at the
//! imports, impls and macro calls that must go too, and so on until the file compiles. An error
//! anywhere else, or a mention under a `cfg`, means that an item is needed after all: we mark it as
//! used and start again.

mod macro_index;
mod missed;
mod names;
mod probe;
mod removal;

use super::code::{Code, Library};
use super::syntax::items::{all_items, edit_items, items, Item, ItemKind};
use super::syntax::macro_syntax::is_definition;
use super::syntax::tokens::{text, Ids, Token};
use crate::error::Result;
use macro_index::MacroIndex;
use missed::{type_names, Outcome, Removed};
use names::Names;
use probe::{probe, Check, CompileError, Findings};
use removal::{drop_lone_braces, remove_items, trim_import};
use std::collections::HashSet;

const MAX_ATTEMPTS: usize = 8;

impl Code {
    /// `None` if rustc accepts no pruned library. Then the file may not compile at all.
    pub fn pruned(&self, check: Check) -> Result<Option<Code>> {
        let Some(whole) = &self.library else { return Ok(Some(self.clone())) };
        let macros = MacroIndex::new(&self.solution, &whole.tree);
        let mut kept = Ids::new();
        for _ in 0..MAX_ATTEMPTS {
            let mut attempt = Attempt::new(&self.solution, whole, &macros, &kept);
            let compiles = attempt.run(check)?;
            let missed = attempt.outcome().missed(&macros);
            if !missed.is_empty() {
                kept.extend(missed);
            } else if compiles {
                edit_items(&mut attempt.library.tree, &|tokens, item| {
                    if item.kind == ItemKind::Import {
                        drop_lone_braces(&mut tokens[item.range.clone()]);
                    }
                });
                return Ok(Some(Code { library: Some(attempt.library), ..self.clone() }));
            } else {
                break;
            }
        }
        Ok(None)
    }
}

struct Attempt<'a> {
    solution: &'a Token,
    whole_library: &'a Token,
    macros: &'a MacroIndex<'a>,
    /// The items that an earlier attempt showed to be needed.
    kept: &'a Ids,
    /// The ids of the braces of the impls and traits.
    member_lists: Ids,
    library: Library,
    removed: Vec<Removed>,
    blamed: Names,
}

impl<'a> Attempt<'a> {
    fn new(solution: &'a Token, whole: &'a Library, macros: &'a MacroIndex, kept: &'a Ids) -> Self {
        let mut member_lists = Ids::new();
        for (group, item) in all_items(&whole.tree) {
            if matches!(item.kind, ItemKind::Impl | ItemKind::Trait) {
                member_lists.insert(item.last_token(&group.inner).origin.id);
            }
        }
        Attempt {
            solution,
            whole_library: &whole.tree,
            macros,
            kept,
            member_lists,
            library: whole.clone(),
            removed: Vec::new(),
            blamed: Names::default(),
        }
    }

    fn outcome(&self) -> Outcome<'_> {
        Outcome {
            solution: self.solution,
            whole_library: self.whole_library,
            pruned_library: &self.library.tree,
            removed: &self.removed,
            blamed: &self.blamed,
        }
    }

    /// Returns whether the result compiles.
    fn run(&mut self, check: Check) -> Result<bool> {
        loop {
            let findings = probe(self.solution.clone(), self.library.clone(), self.kept, check)?;
            if findings.errors.is_empty() {
                let is_done = !self.remove_unused(&findings);
                if is_done {
                    return Ok(true);
                }
            } else if !self.mend(&findings.errors) {
                return Ok(false);
            }
        }
    }

    /// True if rustc must check the file again, which the removal of an import does not need.
    fn remove_unused(&mut self, findings: &Findings) -> bool {
        let had_dead_items = self.remove_dead(&findings.dead);
        self.remove_unused_imports(&findings.unused_imports);
        let had_leftovers = self.remove_leftovers();
        had_dead_items || had_leftovers
    }

    /// False if removing more cannot make the errors go away.
    fn mend(&mut self, errors: &[CompileError]) -> bool {
        let is_users_error = self.removed.is_empty();
        if is_users_error {
            return false;
        }
        let size = self.library.tree.walk().count();
        self.remove_dangling(errors);
        let culprits = self.unmended_tokens(errors);
        if !culprits.is_empty() {
            self.blame(&culprits);
            return false;
        }
        self.remove_leftovers();
        self.library.tree.walk().count() < size
    }

    /// Removes the items that `goes` picks, unless they are in `kept`. True if it removed any.
    fn remove(&mut self, goes: impl Fn(&mut Token, &Item) -> bool) -> bool {
        let count = self.removed.len();
        remove_items(&mut self.library.tree, &mut |group, item| {
            let id = item.id(&group.inner);
            if self.kept.contains(&id) || !goes(group, item) {
                return false;
            }
            let parent_id = group.origin.id;
            let is_member = self.member_lists.contains(&parent_id);
            let names = self.macros.defined_names(&group.inner, item, is_member);
            self.removed.push(Removed { id, names, parent_id });
            true
        });
        self.removed.len() > count
    }

    /// A dead type's impls go at once, or a glob import might attach them to a namesake.
    fn remove_dead(&mut self, dead: &Ids) -> bool {
        let dead_types = dead_types(&self.library.tree, dead);
        self.remove(|group, item| match item.self_type(&group.inner) {
            Some(name) => dead_types.contains(&(group.origin.id, name.to_string())),
            None => item.has_name() && dead.contains(&item.id(&group.inner)),
        })
    }

    /// Keeps the imports that code under a `cfg` can see, as it may need a trait without naming it.
    fn remove_unused_imports(&mut self, unused: &Ids) {
        let macros = self.macros;
        let has_cfg = |group: &Token| !macros.conditional_names(group).words.is_empty();
        let has_cfg_anywhere = has_cfg(self.solution) || has_cfg(&self.library.tree);
        self.remove(|group, item| {
            let range = item.range.clone();
            if item.kind != ItemKind::Import || !holds_any(&group.inner[range.clone()], unused) {
                return false;
            }
            if has_cfg_anywhere && (!item.is_private_import(&group.inner) || has_cfg(group)) {
                return false;
            }
            trim_import(&mut group.inner[range], unused)
        });
    }

    /// Removes the imports, impls and macro calls that name a removed item.
    fn remove_dangling(&mut self, errors: &[CompileError]) {
        let macros = self.macros;
        let live_types = type_names(&self.library.tree);
        let not_found = errors.iter().filter(|error| error.is_not_found);
        let sites: Ids = not_found.filter_map(|error| error.site).collect();
        self.remove(|group, item| {
            let tokens = &mut group.inner[item.range.clone()];
            match item.kind {
                ItemKind::Import => holds_any(tokens, &sites) && trim_import(tokens, &sites),
                ItemKind::Impl => holds_any(&tokens[..tokens.len() - 1], &sites),
                // An impl for a live type may act without being named, as `Drop` does.
                ItemKind::MacroCall => {
                    holds_any(tokens, &sites)
                        && macros.impl_names(tokens).words.is_disjoint(&live_types)
                }
                // The item is a member of an impl, whose trait has lost that member.
                _ => holds_any(&tokens[..item.name_at - item.range.start], &sites),
            }
        });
    }

    /// The tokens of the errors that stand in code that is still there.
    fn unmended_tokens(&self, errors: &[CompileError]) -> Ids {
        let remaining = self.solution.walk().chain(self.library.tree.walk());
        let remaining: Ids = remaining.map(|(tokens, at)| tokens[at].origin.id).collect();
        let mut culprits = Ids::new();
        for error in errors {
            if error.site.is_some_and(|id| remaining.contains(&id)) {
                culprits.extend(&error.tokens);
            }
        }
        culprits
    }

    fn blame(&mut self, culprits: &Ids) {
        for (tokens, at) in self.solution.walk().chain(self.whole_library.walk()) {
            if culprits.contains(&tokens[at].origin.id) {
                self.blamed.add(Names::in_any_role(&tokens[at..=at]));
            }
        }
    }

    /// Removes empty modules and impls, and macros that nothing calls. True if there were any.
    fn remove_leftovers(&mut self) -> bool {
        let mut had_any = false;
        // Each removal may leave another module empty, or another macro uncalled.
        loop {
            let called = called_macros(self.solution, &self.library.tree);
            if !self.remove(|group, item| is_leftover(&group.inner, item, &called)) {
                return had_any;
            }
            had_any = true;
        }
    }
}

/// Each dead type or trait, as the id of the module's braces and its name.
fn dead_types(library: &Token, dead: &Ids) -> HashSet<(usize, String)> {
    let mut found = HashSet::new();
    for (module, item) in all_items(library) {
        if item.is_type_or_trait() && dead.contains(&item.id(&module.inner)) {
            found.insert((module.origin.id, item.name(&module.inner).to_string()));
        }
    }
    found
}

fn is_leftover(tokens: &[Token], item: &Item, called_macros: &HashSet<String>) -> bool {
    let body = &item.last_token(tokens).inner;
    let is_empty = || items(body).iter().all(|inner| inner.is_private_import(body));
    let is_for_trait = || tokens[item.range.clone()].iter().any(|token| token.text == "for");
    match item.kind {
        ItemKind::Macro => !called_macros.contains(item.name(tokens)),
        ItemKind::Module => is_empty(),
        ItemKind::Impl => is_empty() && !is_for_trait(),
        _ => false,
    }
}

/// The names of the macros that may be in use. A macro's calls of itself do not count.
fn called_macros(solution: &Token, library: &Token) -> HashSet<String> {
    let mut called = Names::mentioned_in(&solution.inner).words;
    let mut recursions = Ids::new();
    for (tokens, at) in library.walk() {
        let is_called_or_renamed = matches!(text(tokens, at + 1), "!" | "as");
        if is_definition(tokens, at) {
            let (name, rules) = (text(tokens, at + 2), &tokens[at + 3]);
            let own_mentions = rules.walk().filter(|&(inner, at)| text(inner, at) == name);
            recursions.extend(own_mentions.map(|(inner, at)| inner[at].origin.id));
        } else if is_called_or_renamed && !recursions.contains(&tokens[at].origin.id) {
            called.insert(text(tokens, at).trim_start_matches("r#").into());
        }
    }
    called
}

fn holds_any(tokens: &[Token], ids: &Ids) -> bool {
    tokens.iter().any(|token| ids.contains(&token.origin.id) || holds_any(&token.inner, ids))
}
