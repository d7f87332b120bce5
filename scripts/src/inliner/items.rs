//! Cuts a module, a trait or an impl into its items, and removes items and imports.

use super::extent::code_end;
use super::lexer::{lex, Kind};
use super::tokens::{after_attributes, previous, reads, text, Token};
use std::collections::HashSet;
use std::ops::Range;

/// The keywords that the name of an item follows.
pub const NAMING: [&str; 10] =
    ["fn", "struct", "enum", "union", "trait", "type", "const", "static", "mod", "macro_rules"];

pub struct Item {
    /// Its tokens in the group, with its docs and attributes.
    pub range: Range<usize>,
    /// One of `NAMING`, or `impl` or `use`; `!` for a macro call; empty for anything else.
    pub keyword: &'static str,
    /// Where its name stands, or else its keyword.
    pub name_at: usize,
}

impl Item {
    pub fn name<'a>(&self, tokens: &'a [Token]) -> &'a str {
        tokens[self.name_at].text.trim_start_matches("r#")
    }

    pub fn id(&self, tokens: &[Token]) -> usize {
        tokens[self.name_at].origin.id
    }

    pub fn is_type_or_trait(&self) -> bool {
        matches!(self.keyword, "struct" | "enum" | "union" | "trait" | "type")
    }

    pub fn is_private_import(&self, tokens: &[Token]) -> bool {
        self.keyword == "use" && !matches!(previous(tokens, self.name_at), "pub" | "(")
    }

    /// The type that an impl is for, if a bare name says so.
    pub fn self_type<'a>(&self, tokens: &'a [Token]) -> Option<&'a str> {
        let header =
            tokens.get(self.name_at + 1..self.range.end).filter(|_| self.keyword == "impl")?;
        let mut depth = 0;
        let outside_generics = header.iter().map(|token| token.text.as_str()).filter(|&text| {
            depth += i32::from(text == "<") - i32::from(text == ">");
            depth == 0 && text != ">"
        });
        match outside_generics
            .take_while(|text| !matches!(*text, "where" | "{"))
            .collect::<Vec<_>>()[..]
        {
            [name] | [.., "for", name] => Some(name),
            _ => None,
        }
    }

    /// Where the group stands that holds more items.
    pub fn body_at(&self, tokens: &[Token]) -> Option<usize> {
        let last = self.range.end - 1;
        let is_included_file = tokens[last].text.is_empty();
        (is_included_file || matches!(self.keyword, "mod" | "impl" | "trait")).then_some(last)
    }
}

pub fn items(tokens: &[Token]) -> Vec<Item> {
    let (mut found, mut start) = (Vec::new(), 0);
    loop {
        let at = after_attributes(tokens, start);
        let Some(token) = tokens.get(at) else { return found };
        if token.kind == Kind::InnerDoc || reads(tokens, at, &["#", "!"]) {
            start = at + if token.kind == Kind::InnerDoc { 1 } else { 3 };
            continue;
        }
        let end = if token.text.is_empty() { Some(at + 1) } else { code_end(tokens, at) };
        // In doubt, all the rest is one item of no kind, and so it stays.
        let head = end.and_then(|end| (at..end).find_map(|at| head(tokens, at)));
        let (end, (keyword, name_at)) = (end.unwrap_or(tokens.len()), head.unwrap_or(("", at)));
        found.push(Item { range: start..end, keyword, name_at: name_at.min(end - 1) });
        start = end;
    }
}

/// The keyword at `at`, if it tells an item's kind, and the place of the item's name.
fn head(tokens: &[Token], at: usize) -> Option<(&'static str, usize)> {
    match (text(tokens, at), text(tokens, at + 1)) {
        ("const", "fn" | "unsafe" | "async" | "extern") => None,
        ("macro_rules", _) => Some(("macro_rules", at + 2)),
        ("static", "mut") => Some(("static", at + 2)),
        ("impl", _) => Some(("impl", at)),
        ("use", _) => Some(("use", at)),
        (_, "!") => Some(("!", at)),
        (word, _) => NAMING.into_iter().find(|it| *it == word).map(|keyword| (keyword, at + 1)),
    }
}

/// Every item inside `group`, however deep, with the tokens that it indexes.
pub fn all_items(group: &Token) -> Vec<(&[Token], Item)> {
    let mut found = Vec::new();
    for item in items(&group.inner) {
        found.extend(
            item.body_at(&group.inner).into_iter().flat_map(|at| all_items(&group.inner[at])),
        );
        found.push((&group.inner[..], item));
    }
    found
}

/// Removes each item for which `goes` is true, outer ones first. `goes` may also edit it.
pub fn remove_items(group: &mut Token, goes: &mut impl FnMut(&mut Token, &Item) -> bool) {
    for item in items(&group.inner).iter().rev() {
        if goes(group, item) {
            remove_with_comments(group, item.range.clone());
        } else if let Some(at) = item.body_at(&group.inner) {
            remove_items(&mut group.inner[at], goes);
        }
    }
}

/// An item's comments are those right above it and the one after it on its last line.
fn remove_with_comments(group: &mut Token, range: Range<usize>) {
    let at = range.start;
    let Some(first) = group.inner.drain(range).next() else { return };
    let next_lead = group.inner.get_mut(at).map_or(&mut group.tail, |next| &mut next.lead);
    let before = breaks(&first.lead, 2).last().or(breaks(&first.lead, 1).next().filter(|_| at > 0));
    let kept = &first.lead[..before.unwrap_or(0)];
    let after = breaks(next_lead, 1).next();
    let mut rest = &next_lead[after.unwrap_or(0)..];
    if at == 0 && kept.is_empty() && rest.starts_with("\n\n") {
        rest = &rest[1..];
    }
    // A line comment before the gap must still end.
    let line_end = if after.is_none() && !kept.is_empty() { "\n" } else { "" };
    *next_lead = format!("{kept}{line_end}{rest}");
}

/// Where each run of white space starts that has at least so many line ends.
fn breaks(blanks: &str, line_ends: usize) -> impl Iterator<Item = usize> + '_ {
    let mut end = 0;
    lex(blanks).filter_map(move |(_, piece)| {
        end += piece.len();
        let is_break = !piece.starts_with('/') && piece.matches('\n').count() >= line_ends;
        is_break.then_some(end - piece.len())
    })
}

/// Removes from the path of a `use` the branches with one of these tokens. True if none is left.
pub fn trim_import(path: &mut [Token], ids: &HashSet<usize>) -> bool {
    if path.iter().any(|token| ids.contains(&token.origin.id)) {
        return true;
    }
    let Some(list) = path.iter_mut().find(|token| token.text == "{") else { return false };
    let mut start = 0;
    while start < list.inner.len() {
        let comma = list.inner[start..].iter().position(|token| token.text == ",");
        let end = comma.map_or(list.inner.len(), |length| start + length + 1);
        if !trim_import(&mut list.inner[start..end], ids) {
            start = end;
            continue;
        }
        let lead = list.inner.drain(start..end).next().map(|first| first.lead);
        match list.inner.get_mut(start) {
            Some(next) => next.lead = lead.unwrap_or_default(),
            None => drop(list.inner.pop()),
        }
    }
    list.inner.is_empty()
}
