//! What the crates' own macros may define or mention. We do not expand them, so this errs towards
//! too many names.

use super::names::Names;
use crate::inliner::gather::cfg::evaluate;
use crate::inliner::syntax::extent::code_end;
use crate::inliner::syntax::items::{all_items, Item, ItemKind};
use crate::inliner::syntax::macro_syntax::is_definition;
use crate::inliner::syntax::tokens::{after_attributes, macro_arguments, previous, text, Token};

pub struct MacroIndex<'a> {
    definitions: Vec<Definition<'a>>,
}

#[derive(Clone, Copy)]
struct Definition<'a> {
    name: &'a str,
    rules: &'a Token,
}

impl<'a> MacroIndex<'a> {
    pub fn new(solution: &'a Token, library: &'a Token) -> Self {
        let mut definitions = Vec::new();
        for (tokens, at) in solution.walk().chain(library.walk()) {
            if is_definition(tokens, at) {
                definitions.push(Definition { name: text(tokens, at + 2), rules: &tokens[at + 3] });
            }
        }
        MacroIndex { definitions }
    }

    /// The names that may be the types and traits of the impls that a macro call makes.
    pub fn impl_names(&self, call: &[Token]) -> Names {
        let mut names = Names::mentioned_in(call);
        for (tokens, at) in self.rules_behind(&names).into_iter().flat_map(Token::walk) {
            if text(tokens, at) == "impl" {
                let header = tokens[at..].iter().take_while(|token| token.text != "{").count();
                names.add_mentions(&tokens[at..at + header]);
            }
        }
        names
    }

    /// The names by which other code may reach an item.
    pub fn defined_names(&self, tokens: &[Token], item: &Item, is_member: bool) -> Names {
        if item.kind == ItemKind::MacroCall {
            return self.names_defined_by_call(&tokens[item.range.clone()]);
        }
        let mut names = Names::default();
        if item.has_name() {
            let role = if is_member { &mut names.members } else { &mut names.words };
            role.insert(item.name(tokens).into());
        }
        // A call of a trait's method does not name the trait.
        if item.kind == ItemKind::Trait {
            for (body, member) in all_items(item.last_token(tokens)) {
                names.members.insert(member.name(&body.inner).into());
            }
        }
        names
    }

    fn names_defined_by_call(&self, call: &[Token]) -> Names {
        let in_call = Names::mentioned_in(call);
        let mut names = Names::default();
        for (tokens, at) in self.rules_behind(&in_call).into_iter().flat_map(Token::walk) {
            if ItemKind::named_by(previous(tokens, at)).is_none() {
                continue;
            }
            if text(tokens, at) == "$" {
                names.add(in_call.clone());
            } else {
                names.words.insert(text(tokens, at).into());
            }
        }
        names
    }

    /// The names in the code of `group` that another platform or build may compile differently.
    pub fn conditional_names(&self, group: &Token) -> Names {
        let mut names = Names::default();
        for (tokens, at) in group.walk() {
            if self.is_conditional_call(tokens, at) {
                names.add(Names::in_any_role(&tokens[at..at + 3]));
            } else if let Some(end) = conditional_end(tokens, at) {
                names.add_mentions(&tokens[at..end]);
            }
        }
        for rules in self.rules_behind(&names) {
            names.add_mentions(&rules.inner);
        }
        names
    }

    /// Whether one of the crates' macros is called at `at`, and a `cfg` may decide what it gives.
    fn is_conditional_call(&self, tokens: &[Token], at: usize) -> bool {
        let Some(arguments) = macro_arguments(tokens, at) else { return false };
        let name = text(tokens, at);
        if self.count_definitions(name) == 0 {
            return false;
        }
        let has_cfg = |tree: &Token| tree.mentions("cfg") || tree.mentions("cfg_attr");
        // A macro with two definitions most likely has a `cfg` on each.
        let has_twin = |name: &str| self.count_definitions(name) > 1;
        if has_cfg(arguments) || has_twin(name) {
            return true;
        }
        self.rules_behind(&Names::mentioned_in(&tokens[at..=at])).into_iter().any(|rules| {
            let mentioned = Names::mentioned_in(&rules.inner);
            has_cfg(rules) || mentioned.words.iter().any(|word| has_twin(word))
        })
    }

    fn count_definitions(&self, name: &str) -> usize {
        self.definitions.iter().filter(|definition| definition.name == name).count()
    }

    /// The rules of the macros among `names`, and of those that they name in turn.
    fn rules_behind(&self, names: &Names) -> Vec<&'a Token> {
        let mut names = names.clone();
        let mut unvisited = self.definitions.clone();
        let mut found = Vec::new();
        while let Some(at) = unvisited.iter().position(|other| names.words.contains(other.name)) {
            let rules = unvisited.swap_remove(at).rules;
            names.add_mentions(&rules.inner);
            found.push(rules);
        }
        found
    }
}

/// The end of the code under the `cfg` at `at`, if only the judge's compiler can decide that `cfg`.
fn conditional_end(tokens: &[Token], at: usize) -> Option<usize> {
    let [name, list] = &tokens[at].inner[..] else { return None };
    let is_attribute = tokens[at].text == "[" && matches!(&*name.text, "cfg" | "cfg_attr");
    if !is_attribute || evaluate(list.operands().next()?, &[]).is_some() {
        return None;
    }
    if name.text == "cfg_attr" {
        return Some(at + 1);
    }
    let is_inner_attribute = previous(tokens, at) == "!";
    if is_inner_attribute {
        return Some(tokens.len());
    }
    Some(code_end(tokens, after_attributes(tokens, at + 1)).unwrap_or(tokens.len()))
}
