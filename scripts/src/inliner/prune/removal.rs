//! Removes items with their comments, and branches of imports.

use crate::inliner::syntax::items::{items, Item};
use crate::inliner::syntax::lexer::lex;
use crate::inliner::syntax::tokens::{previous, Ids, Token};
use std::ops::Range;

/// Removes each item for which `goes` is true, outer ones first. `goes` may also trim an import.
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
    let is_first = range.start == 0;
    let lead = group.inner[range.start].lead.clone();
    let kept_before = &lead[..start_of_own_comments(&lead, is_first)];
    group.inner.drain(range.clone());

    let next_lead = group.lead_at(range.start);
    let end_of_last_line = breaks(next_lead, 1).first().copied();
    let mut kept_after = &next_lead[end_of_last_line.unwrap_or(0)..];
    // The group must not begin with an empty line.
    if is_first && kept_before.is_empty() && kept_after.starts_with("\n\n") {
        kept_after = &kept_after[1..];
    }
    // A line comment before the removed item must keep its line end.
    let line_end = if end_of_last_line.is_none() && !kept_before.is_empty() { "\n" } else { "" };
    *next_lead = format!("{kept_before}{line_end}{kept_after}");
}

/// An item's comments start at the last empty line before it, or else after the line on which the
/// previous item ends.
fn start_of_own_comments(lead: &str, is_first: bool) -> usize {
    if let Some(&empty_line) = breaks(lead, 2).last() {
        return empty_line;
    }
    if is_first {
        return 0;
    }
    breaks(lead, 1).first().copied().unwrap_or(0)
}

/// The offset of each run of white space that has at least `line_ends` line ends.
fn breaks(blanks: &str, line_ends: usize) -> Vec<usize> {
    let mut found = Vec::new();
    let mut start = 0;
    for (_, piece) in lex(blanks) {
        let is_comment = piece.starts_with('/');
        if !is_comment && piece.matches('\n').count() >= line_ends {
            found.push(start);
        }
        start += piece.len();
    }
    found
}

/// Removes from the path of a `use` the branches with one of these tokens. True if none is left.
pub fn trim_import(path: &mut [Token], ids: &Ids) -> bool {
    if path.iter().any(|token| ids.contains(&token.origin.id)) {
        return true;
    }
    let Some(list) = path.iter_mut().find(|token| token.text == "{") else { return false };
    let mut start = 0;
    while start < list.inner.len() {
        let comma = list.inner[start..].iter().position(|token| token.text == ",");
        let end = comma.map_or(list.inner.len(), |length| start + length + 1);
        if trim_import(&mut list.inner[start..end], ids) {
            remove_branch(list, start..end);
        } else {
            start = end;
        }
    }
    list.inner.is_empty()
}

/// Makes `use a::B` of `use a::{B}`. The passes that trim an import need its braces, so this is last.
pub fn drop_lone_braces(path: &mut [Token]) {
    for at in 0..path.len() {
        let follows_path = previous(path, at) == "::";
        let list = &mut path[at];
        drop_lone_braces(&mut list.inner);
        let needs_braces = list.inner.iter().any(|token| token.text == "," || token.text == "self");
        let is_on_one_line = list.inner.first().is_some_and(|first| first.lead.is_empty());
        if follows_path && is_on_one_line && !needs_braces {
            list.text.clear();
            list.close = "";
        }
    }
}

fn remove_branch(list: &mut Token, branch: Range<usize>) {
    let lead = list.inner[branch.start].lead.clone();
    list.inner.drain(branch.clone());
    if let Some(next) = list.inner.get_mut(branch.start) {
        next.lead = lead;
    } else {
        // The last branch takes the comma before it along.
        list.inner.pop();
    }
}
