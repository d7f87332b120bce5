//! Which words some code mentions, where rustc cannot tell us: under a `cfg`, and in macros.

use super::extent::code_end;
use super::items::{all_items, Item, NAMING};
use super::lexer::Kind;
use super::macros::is_definition;
use super::test_code::evaluate;
use super::tokens::{after_attributes, macro_arguments, previous, text, Token};
use std::collections::HashSet;

pub type Words = HashSet<String>;

/// The identifiers in these tokens, and those that a format string may capture. One that may
/// name a member of a type or a trait is there twice: also as `member` gives it.
pub fn words(tokens: &[Token]) -> Words {
    let mut found = Words::new();
    let mut pending = vec![tokens];
    while let Some(tokens) = pending.pop() {
        for (at, token) in tokens.iter().enumerate() {
            if token.kind == Kind::Word {
                let word = token.text.trim_start_matches("r#");
                let may_be_member =
                    matches!(previous(tokens, at), "." | "::" | "fn" | "const" | "type");
                found.extend([word.into()].into_iter().chain(may_be_member.then(|| member(word))));
            } else if token.kind == Kind::Literal && token.text.contains('{') {
                found.extend(
                    token.text.split(|c: char| !c.is_alphanumeric() && c != '_').map(String::from),
                );
            }
            pending.push(&token.inner);
        }
    }
    found
}

/// Like `words`, where any of them may name a member.
pub fn words_or_members(tokens: &[Token]) -> impl Iterator<Item = String> {
    words(tokens).into_iter().flat_map(|word| [member(&word), word])
}

fn member(name: &str) -> String {
    format!(".{name}")
}

/// The name and the rules of each macro of some crates.
pub struct Macros<'a>(Vec<(&'a str, &'a Token)>);

impl<'a> Macros<'a> {
    pub fn of(crates: [&'a Token; 2]) -> Self {
        let definitions = crates
            .into_iter()
            .flat_map(Token::walk)
            .filter(|&(tokens, at)| is_definition(tokens, at));
        Macros(definitions.map(|(tokens, at)| (text(tokens, at + 2), &tokens[at + 3])).collect())
    }

    /// The rules of the macros that `mentioned` names, and of those that they name in turn.
    fn rules_behind(&self, mut mentioned: Words) -> Vec<&'a Token> {
        let (mut found, mut others) = (Vec::new(), self.0.clone());
        while let Some(at) = others.iter().position(|(name, _)| mentioned.contains(*name)) {
            let (_, rules) = others.swap_remove(at);
            mentioned.extend(words(&rules.inner));
            found.push(rules);
        }
        found
    }

    /// The words that may say which types and traits the impls of a macro call are for.
    pub fn impl_words(&self, call: &[Token]) -> Words {
        let mut found = words(call);
        for (tokens, at) in self.rules_behind(found.clone()).into_iter().flat_map(Token::walk) {
            if text(tokens, at) == "impl" {
                found.extend(words(tokens[at..].split(|it| it.text == "{").next().unwrap_or(&[])));
            }
        }
        found
    }

    /// The names by which other code may reach an item.
    pub fn defined_names(&self, tokens: &[Token], item: &Item, is_member: bool) -> Words {
        let own = &tokens[item.range.clone()];
        let mut names = Words::new();
        if item.keyword == "!" {
            for (tokens, at) in self.rules_behind(words(own)).into_iter().flat_map(Token::walk) {
                match text(tokens, at) {
                    _ if !NAMING.contains(&previous(tokens, at)) => {}
                    "$" => names.extend(words(own)),
                    name => drop(names.insert(name.into())),
                }
            }
        } else if NAMING.contains(&item.keyword) {
            names.insert(if is_member {
                member(item.name(tokens))
            } else {
                item.name(tokens).into()
            });
        }
        // A call of a trait's method does not name the trait.
        if item.keyword == "trait" {
            let members = all_items(&own[own.len() - 1]);
            names.extend(members.iter().map(|(tokens, it)| member(it.name(tokens))));
        }
        names
    }

    /// The words of the code in `group` that another platform or build may compile differently.
    pub fn conditional_words(&self, group: &Token) -> Words {
        let has_cfg = |tree: &Token| tree.mentions("cfg") || tree.mentions("cfg_attr");
        // A macro with two definitions most likely has a `cfg` on each.
        let has_twin = |name: &str| self.0.iter().filter(|(other, _)| *other == name).count() > 1;
        let hides_cfg = |name: &str| {
            let is_conditional =
                |rules: &Token| has_cfg(rules) || words(&rules.inner).iter().any(|it| has_twin(it));
            has_twin(name)
                || self.rules_behind([name.to_string()].into()).into_iter().any(is_conditional)
        };
        let mut found = Words::new();
        for (tokens, at) in group.walk() {
            let arguments = macro_arguments(tokens, at);
            let is_ours =
                arguments.is_some() && self.0.iter().any(|(name, _)| *name == tokens[at].text);
            if arguments.is_some_and(|it| is_ours && (has_cfg(it) || hides_cfg(text(tokens, at)))) {
                found.extend(words_or_members(&tokens[at..at + 3]));
            } else if let Some(end) = conditional_end(tokens, at) {
                found.extend(words(&tokens[at..end]));
            }
        }
        found.extend(self.rules_behind(found.clone()).iter().flat_map(|rules| words(&rules.inner)));
        found
    }
}

/// If the brackets at `at` are an attribute whose condition is still open, where its code ends.
fn conditional_end(tokens: &[Token], at: usize) -> Option<usize> {
    let [name, list] = &tokens[at].inner[..] else { return None };
    let is_attribute = tokens[at].text == "[" && matches!(&*name.text, "cfg" | "cfg_attr");
    if !is_attribute || evaluate(list.operands().next()?, &[]).is_some() {
        return None;
    }
    Some(match (&*name.text, previous(tokens, at)) {
        ("cfg_attr", _) => at + 1,
        (_, "!") => tokens.len(),
        _ => code_end(tokens, after_attributes(tokens, at + 1)).unwrap_or(tokens.len()),
    })
}
