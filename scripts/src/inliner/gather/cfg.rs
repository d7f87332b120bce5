//! Works out the `cfg` conditions that are the same on every judge, which are `test` and the
//! features, and removes the code that they switch off.
//!
//! Whatever is left in keeps its `cfg`, and the compiler drops it. So in doubt, we leave it in.

use crate::inliner::syntax::extent::code_end;
use crate::inliner::syntax::lexer::Kind;
use crate::inliner::syntax::tokens::{after_attributes, previous, reads, text, Token};
use std::ops::Range;

/// Replaces each enabled feature with a true condition, among this group's own tokens.
pub fn switch_on_features(group: &mut Token, features: &[String]) {
    for at in 0..group.inner.len() {
        let is_condition = matches!(previous(&group.inner, at), "cfg" | "cfg_attr")
            || (at >= 2 && reads(&group.inner, at - 2, &["cfg", "!"]));
        if is_condition {
            switch_on(&mut group.inner[at], features);
        }
    }
}

/// Removes the switched-off code among this group's own tokens, but not inside its inner groups.
pub fn strip(group: &mut Token, features: &[String]) {
    let mut at = 0;
    while at < group.inner.len() {
        let tokens = &mut group.inner;
        if reads(tokens, at, &["#", "!", "["]) && switches_off(&tokens[at + 2], features) {
            // The attribute stays, so that rustc drops the module or function around it.
            tokens[at + 2].replace("[cfg(any())]".into());
            tokens.truncate(at + 3);
            return;
        }
        let bracket = if text(tokens, at + 1) == "!" { at + 2 } else { at + 1 };
        let is_attribute = text(tokens, at) == "#" && text(tokens, bracket) == "[";
        if is_attribute && has_false_condition(&tokens[bracket], "cfg_attr", features) {
            group.remove(at..bracket + 1);
        } else if let Some(end) = switched_off_end(group, at, features) {
            remove_code(group, at..end);
        } else {
            at += 1;
        }
    }
}

fn remove_code(group: &mut Token, range: Range<usize>) {
    let last = group.inner[range.end - 1].clone();
    group.remove(range);
    // Without a comma, a tuple that is left with one element would be a mere value.
    let has_final_comma = matches!(previous(&group.inner, group.inner.len()), "" | ",");
    if group.text == "(" && last.text == "," && !has_final_comma {
        group.inner.push(Token { lead: String::new(), ..last });
    }
}

/// A judge passes no features, so each enabled feature becomes `all()`, which is true.
fn switch_on(condition: &mut Token, features: &[String]) {
    let mut at = 0;
    while at < condition.inner.len() {
        if feature_name(&condition.inner[at..]).is_some_and(|name| features.contains(&name)) {
            condition.inner[at].replace("all()".into());
            condition.inner.drain(at + 1..at + 3);
        }
        switch_on(&mut condition.inner[at], features);
        at += 1;
    }
}

pub fn feature_name(tokens: &[Token]) -> Option<String> {
    if !reads(tokens, 0, &["feature", "="]) {
        return None;
    }
    tokens.get(2)?.string()
}

fn switches_off(attribute: &Token, features: &[String]) -> bool {
    matches!(&attribute.inner[..], [only] if only.text == "test")
        || has_false_condition(attribute, "cfg", features)
}

fn has_false_condition(attribute: &Token, name: &str, features: &[String]) -> bool {
    if !reads(&attribute.inner, 0, &[name, "("]) {
        return false;
    }
    let Some(condition) = attribute.inner[1].operands().next() else { return false };
    evaluate(condition, features) == Some(false)
}

/// `None` if only the judge's compiler can tell.
pub fn evaluate(condition: &[Token], features: &[String]) -> Option<bool> {
    match condition {
        [name] if name.text == "test" => Some(false),
        [operator, list] if !list.mentions("$") => {
            let values: Vec<_> = list.operands().map(|each| evaluate(each, features)).collect();
            match operator.text.as_str() {
                "all" if values.contains(&Some(false)) => Some(false),
                "any" if values.contains(&Some(true)) => Some(true),
                _ if values.contains(&None) => None,
                "all" => Some(true),
                "any" => Some(false),
                "not" => values.first()?.map(|value| !value),
                _ => None,
            }
        }
        _ => feature_name(condition).map(|name| features.contains(&name)),
    }
}

/// The end of the code that the attributes at `start` switch off. `None` if that code must stay.
fn switched_off_end(group: &Token, start: usize, features: &[String]) -> Option<usize> {
    let tokens = &group.inner[..];
    let follows_inner_attribute = start >= 3 && reads(tokens, start - 3, &["#", "!", "["]);
    let can_start_here = matches!(previous(tokens, start), "" | ";" | "," | "{" | "<")
        || tokens[start - 1].kind == Kind::InnerDoc
        || follows_inner_attribute;
    if !can_start_here {
        return None;
    }
    let code_at = after_attributes(tokens, start);
    let is_off = tokens[start..code_at].iter().any(|token| switches_off(token, features));
    if !is_off || is_in_generics_or_closure_head(tokens, start) {
        return None;
    }
    let end = code_end(tokens, code_at)?;

    // In a macro's rules, a `$name` can stand for any code, so the end is in doubt.
    let has_fragment = |tokens: &[Token]| tokens.iter().any(|token| token.text == "$");
    let is_whole_group = start == 0 && end == tokens.len();
    let may_be_tuple = group.text == "(" && previous(tokens, end) == ",";
    if has_fragment(&tokens[code_at..end])
        || (is_whole_group && group.mentions("$"))
        || (may_be_tuple && has_fragment(tokens))
    {
        return None;
    }
    Some(end)
}

fn is_in_generics_or_closure_head(tokens: &[Token], at: usize) -> bool {
    let before = tokens[..at].iter().rev().take_while(|token| !matches!(&*token.text, ";" | "{"));
    let count = |text: &str| before.clone().filter(|token| token.text == text).count();
    let keywords = ["fn", "impl", "struct", "enum", "trait", "type"];
    let is_in_declaration = keywords.into_iter().any(|keyword| count(keyword) > 0);
    let is_in_generics = is_in_declaration && count("<") > count(">");
    let is_in_closure_head = count("=>") == 0 && count("|") % 2 == 1;
    is_in_generics || is_in_closure_head
}
