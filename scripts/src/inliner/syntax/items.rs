//! Cuts a module, a trait or an impl into its items.

use super::extent::code_end;
use super::lexer::Kind;
use super::tokens::{after_attributes, previous, reads, text, Token};
use std::ops::Range;

#[derive(Clone, Copy, PartialEq)]
pub enum ItemKind {
    Function,
    /// A struct, an enum, a union or an alias.
    Type,
    Trait,
    /// A constant or a static.
    Value,
    Module,
    Macro,
    Impl,
    Import,
    MacroCall,
    Unknown,
}

impl ItemKind {
    pub fn named_by(keyword: &str) -> Option<Self> {
        match keyword {
            "fn" => Some(ItemKind::Function),
            "struct" | "enum" | "union" | "type" => Some(ItemKind::Type),
            "trait" => Some(ItemKind::Trait),
            "const" | "static" => Some(ItemKind::Value),
            "mod" => Some(ItemKind::Module),
            "macro_rules" => Some(ItemKind::Macro),
            _ => None,
        }
    }
}

pub struct Item {
    /// The item's tokens in the group, with its docs and attributes.
    pub range: Range<usize>,
    pub kind: ItemKind,
    /// Where the item's name stands, or its keyword if it has no name.
    pub name_at: usize,
}

impl Item {
    pub fn has_name(&self) -> bool {
        use ItemKind::{Impl, Import, MacroCall, Unknown};
        !matches!(self.kind, Impl | Import | MacroCall | Unknown)
    }

    pub fn name<'a>(&self, tokens: &'a [Token]) -> &'a str {
        tokens[self.name_at].text.trim_start_matches("r#")
    }

    pub fn id(&self, tokens: &[Token]) -> usize {
        tokens[self.name_at].origin.id
    }

    /// The last token of a module, a trait or an impl is its body.
    pub fn last_token<'a>(&self, tokens: &'a [Token]) -> &'a Token {
        &tokens[self.range.end - 1]
    }

    pub fn is_type_or_trait(&self) -> bool {
        matches!(self.kind, ItemKind::Type | ItemKind::Trait)
    }

    pub fn is_private_import(&self, tokens: &[Token]) -> bool {
        self.kind == ItemKind::Import && !matches!(previous(tokens, self.name_at), "pub" | "(")
    }

    /// The type that an impl is for, if a bare name says so.
    pub fn self_type<'a>(&self, tokens: &'a [Token]) -> Option<&'a str> {
        if self.kind != ItemKind::Impl {
            return None;
        }
        let mut outside_generics = Vec::new();
        let mut depth = 0;
        for token in &tokens[self.name_at + 1..self.range.end] {
            match token.text.as_str() {
                "<" => depth += 1,
                ">" => depth -= 1,
                "where" | "{" if depth == 0 => break,
                word if depth == 0 => outside_generics.push(word),
                _ => {}
            }
        }
        match outside_generics[..] {
            [name] | [.., "for", name] => Some(name),
            _ => None,
        }
    }

    /// The place of the item's body, if that holds further items.
    pub fn body_at(&self, tokens: &[Token]) -> Option<usize> {
        let has_body = matches!(self.kind, ItemKind::Module | ItemKind::Impl | ItemKind::Trait);
        if has_body || self.last_token(tokens).is_file() {
            Some(self.range.end - 1)
        } else {
            None
        }
    }
}

pub fn items(tokens: &[Token]) -> Vec<Item> {
    let mut found = Vec::new();
    let mut start = 0;
    loop {
        let at = after_attributes(tokens, start);
        if at >= tokens.len() {
            return found;
        }
        if tokens[at].kind == Kind::InnerDoc {
            start = at + 1;
        } else if reads(tokens, at, &["#", "!"]) {
            start = at + 3;
        } else {
            let item = item(tokens, start, at);
            start = item.range.end;
            found.push(item);
        }
    }
}

/// The item whose attributes begin at `start`, and whose code begins at `code_at`.
fn item(tokens: &[Token], start: usize, code_at: usize) -> Item {
    let unknown = |end| Item { range: start..end, kind: ItemKind::Unknown, name_at: code_at };
    if tokens[code_at].is_file() {
        return unknown(code_at + 1);
    }
    // If the item's end is in doubt, all the rest is one unknown item, which is never pruned.
    let Some(end) = code_end(tokens, code_at) else { return unknown(tokens.len()) };
    match (code_at..end).find_map(|at| head(tokens, at)) {
        Some((kind, name_at)) => Item { range: start..end, kind, name_at: name_at.min(end - 1) },
        None => unknown(end),
    }
}

/// If the token at `at` tells an item's kind, that kind and the place of the item's name.
fn head(tokens: &[Token], at: usize) -> Option<(ItemKind, usize)> {
    match (text(tokens, at), text(tokens, at + 1)) {
        ("const", "fn" | "unsafe" | "async" | "extern") => None,
        ("macro_rules", _) => Some((ItemKind::Macro, at + 2)),
        ("static", "mut") => Some((ItemKind::Value, at + 2)),
        ("impl", _) => Some((ItemKind::Impl, at)),
        ("use", _) => Some((ItemKind::Import, at)),
        (_, "!") => Some((ItemKind::MacroCall, at)),
        (keyword, _) => Some((ItemKind::named_by(keyword)?, at + 1)),
    }
}

/// Every item inside `group`, however deep, with the group whose tokens it indexes.
pub fn all_items(group: &Token) -> Vec<(&Token, Item)> {
    let mut found = Vec::new();
    for item in items(&group.inner) {
        if let Some(at) = item.body_at(&group.inner) {
            found.extend(all_items(&group.inner[at]));
        }
        found.push((group, item));
    }
    found
}

/// Lets `edit` change the tokens of every item inside `group`. It must not add or remove any.
pub fn edit_items(group: &mut Token, edit: &impl Fn(&mut [Token], &Item)) {
    for item in items(&group.inner) {
        edit(&mut group.inner, &item);
        if let Some(at) = item.body_at(&group.inner) {
            edit_items(&mut group.inner[at], edit);
        }
    }
}
