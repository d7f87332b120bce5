//! Removes the code that `cfg` switches off in a submission: tests, and features that are off.
//!
//! Whatever is left in keeps its `cfg`, and the compiler drops it. So in doubt, we leave it in.

use super::extent::code_end;
use super::lexer::Kind;
use super::tokens::{after_attributes, previous, reads, text, Token};

/// Settles the features in the conditions among this group's own tokens.
pub fn settle_features(group: &mut Token, features: &[String]) {
    for at in 0..group.inner.len() {
        let is_condition = matches!(previous(&group.inner, at), "cfg" | "cfg_attr")
            || at >= 2 && reads(&group.inner, at - 2, &["cfg", "!"]);
        if is_condition {
            switch_on(&mut group.inner[at], features);
        }
    }
}

/// Strips this group's own tokens. The caller goes on into the groups that remain.
pub fn strip(group: &mut Token, features: &[String]) {
    let mut at = 0;
    while at < group.inner.len() {
        let tokens = &mut group.inner;
        if reads(tokens, at, &["#", "!", "["]) && switches_off(&tokens[at + 2], features) {
            // The attribute stays, as it removes what the brackets belong to.
            tokens[at + 2].replace("[cfg(any())]".into());
            tokens.truncate(at + 3);
            return;
        }
        let bracket = if text(tokens, at + 1) == "!" { at + 2 } else { at + 1 };
        let is_attribute = text(tokens, at) == "#" && text(tokens, bracket) == "[";
        if is_attribute && has_false_condition(&tokens[bracket], "cfg_attr", features) {
            group.remove(at..bracket + 1);
        } else if let Some(end) = dead_code_end(tokens, at, features) {
            group.remove(at..end);
        } else {
            at += 1;
        }
    }
}

/// A judge passes no features, so those that are on become `all()`, which is true.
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
    tokens.get(2).filter(|_| reads(tokens, 0, &["feature", "="]))?.string()
}

fn switches_off(attribute: &Token, features: &[String]) -> bool {
    matches!(&attribute.inner[..], [only] if only.text == "test")
        || has_false_condition(attribute, "cfg", features)
}

fn has_false_condition(attribute: &Token, name: &str, features: &[String]) -> bool {
    reads(&attribute.inner, 0, &[name, "("])
        && attribute.inner[1].operands().next().and_then(|first| evaluate(first, features))
            == Some(false)
}

/// `None` if only the judge's compiler can tell.
pub fn evaluate(condition: &[Token], features: &[String]) -> Option<bool> {
    match condition {
        [name] if name.text == "test" => Some(false),
        [operator, list] if !list.mentions("$") => {
            let values: Vec<_> = list.operands().map(|each| evaluate(each, features)).collect();
            let decided_by = |decisive: bool| match values.contains(&Some(decisive)) {
                true => Some(decisive),
                false => (!values.contains(&None)).then_some(!decisive),
            };
            match operator.text.as_str() {
                "all" => decided_by(false),
                "any" => decided_by(true),
                "not" => values.first()?.map(|value| !value),
                _ => None,
            }
        }
        _ => feature_name(condition).map(|name| features.contains(&name)),
    }
}

/// If attributes start at `start` and switch their code off, where that code ends.
fn dead_code_end(tokens: &[Token], start: usize, features: &[String]) -> Option<usize> {
    let follows_inner_attribute = start >= 3 && reads(tokens, start - 3, &["#", "!", "["]);
    let can_start_here = matches!(previous(tokens, start), "" | ";" | "," | "{" | "<")
        || tokens[start - 1].kind == Kind::InnerDoc
        || follows_inner_attribute;
    let at = if can_start_here { after_attributes(tokens, start) } else { start };
    let is_off = tokens[start..at].iter().any(|token| switches_off(token, features));
    if !is_off || is_in_generics_or_closure_head(tokens, start) {
        return None;
    }
    let end = code_end(tokens, at)?;
    // In a macro's rules, a `$name` may hold the real end, or drive a repetition.
    let is_template = tokens[at..end].iter().any(|token| token.text == "$")
        || (start, end) == (0, tokens.len()) && tokens.iter().any(|token| token.mentions("$"));
    (!is_template).then_some(end)
}

fn is_in_generics_or_closure_head(tokens: &[Token], at: usize) -> bool {
    let before = tokens[..at].iter().rev().take_while(|token| !matches!(&*token.text, ";" | "{"));
    let count = |mark: &str| before.clone().filter(|token| token.text == mark).count();
    let declares = ["fn", "impl", "struct", "enum", "trait", "type"].map(count) != [0; 6];
    declares && count("<") > count(">") || count("=>") == 0 && count("|") % 2 == 1
}
