//! Removes the code that `cfg` switches off in a submission: tests, and features that are off.
//!
//! Whatever is left in keeps its `cfg`, and the compiler drops it. So in doubt, we leave it in.

use super::lexer::Kind;
use super::tokens::{previous, reads, text, Token};

/// Strips this group's own tokens. The caller goes on into the groups that remain.
pub fn strip(group: &mut Token, features: &[String]) {
    for at in 0..group.inner.len() {
        let is_condition = matches!(previous(&group.inner, at), "cfg" | "cfg_attr")
            || at >= 2 && reads(&group.inner, at - 2, &["cfg", "!"]);
        if is_condition {
            switch_on(&mut group.inner[at], features);
        }
    }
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

fn feature_name(tokens: &[Token]) -> Option<String> {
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
fn evaluate(condition: &[Token], features: &[String]) -> Option<bool> {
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
    let (mut at, mut is_off) = (start, false);
    while can_start_here && at < tokens.len() {
        if reads(tokens, at, &["#", "["]) {
            is_off |= switches_off(&tokens[at + 1], features);
            at += 2;
        } else if tokens[at].kind == Kind::OuterDoc {
            at += 1;
        } else {
            break;
        }
    }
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

/// The end of the item, statement, field, variant, arm or element that starts at `at`.
fn code_end(tokens: &[Token], mut at: usize) -> Option<usize> {
    if text(tokens, at) == "pub" {
        at += if text(tokens, at + 1) == "(" { 2 } else { 1 };
    }
    let is_name = |at: usize| tokens.get(at).is_some_and(|token| token.kind == Kind::Word);
    match (text(tokens, at), text(tokens, at + 1)) {
        ("", _) => None,
        ("unsafe" | "const", "{") => block_end(tokens, at),
        ("const", "fn" | "unsafe" | "async" | "extern") | ("macro_rules", "!") => {
            item_end(tokens, at)
        }
        ("use" | "let" | "static" | "type" | "const", _) => scan(tokens, at, &[";"]),
        ("mod" | "impl" | "trait" | "struct" | "enum" | "extern" | "unsafe", _) => {
            item_end(tokens, at)
        }
        ("fn" | "union" | "async", _) if is_name(at + 1) => item_end(tokens, at),
        _ => expression_end(tokens, at),
    }
}

fn item_end(tokens: &[Token], at: usize) -> Option<usize> {
    scan(tokens, at, &[";", "{"])
}

fn expression_end(tokens: &[Token], at: usize) -> Option<usize> {
    let path_length = tokens[at..]
        .iter()
        .take_while(|token| token.kind == Kind::Word || token.text == "::")
        .count();
    let is_block = matches!(text(tokens, at), "{" | "if" | "match" | "for" | "while" | "loop")
        || tokens.get(at)?.kind == Kind::Lifetime;
    if is_block || reads(tokens, at, &["unsafe", "{"]) {
        return block_end(tokens, at);
    }
    if reads(tokens, at + path_length, &["!", "{"]) && previous(tokens, at) != "=>" {
        return after_block(tokens, at + path_length + 2);
    }
    let end = scan(tokens, at, &[",", ";", "=>"]).unwrap_or(tokens.len());
    if previous(tokens, end) == "=>" {
        return expression_end(tokens, end);
    }
    Some(end)
}

/// The end of an expression that ends in a block, with all its `else` branches.
fn block_end(tokens: &[Token], start: usize) -> Option<usize> {
    let mut blocks_due = 0;
    for at in start..tokens.len() {
        match (previous(tokens, at), text(tokens, at), text(tokens, at + 1)) {
            (_, "else", "if") => {}
            (_, "if" | "match" | "for" | "while" | "loop" | "else" | "unsafe" | "const", _) => {
                blocks_due += 1
            }
            // Braces in a pattern, or as an operand of the condition.
            (_, "{", "=" | "in" | "|") if blocks_due > 0 => {}
            ("if" | "match" | "while" | "in" | "=" | "!" | "&" | "|" | "+" | "-" | "*", "{", _) => {
            }
            (_, "{", next) if blocks_due <= 1 && next != "else" => {
                return after_block(tokens, at + 1)
            }
            (_, "{", _) => blocks_due -= 1,
            (_, ";", _) => return None,
            _ => {}
        }
    }
    None
}

fn after_block(tokens: &[Token], at: usize) -> Option<usize> {
    match text(tokens, at) {
        "," | ";" => Some(at + 1),
        "." | "?" | "=>" => expression_end(tokens, at),
        _ => Some(at),
    }
}

/// The place after the first of `stops` that is outside generics and closure parameters.
fn scan(tokens: &[Token], start: usize, stops: &[&str]) -> Option<usize> {
    let mut at = start;
    while !stops.contains(&tokens.get(at)?.text.as_str()) {
        let opens_closure = matches!(previous(tokens, at), ":" | "=" | "=>" | "move" | "return")
            || at == start && !tokens.iter().any(|token| token.text == "=>");
        at = match text(tokens, at) {
            "<" => generics_end(tokens, at, stops.contains(&"{")).unwrap_or(at + 1),
            "|" if opens_closure => (at + 1..tokens.len()).find(|&i| text(tokens, i) == "|")? + 1,
            _ => at + 1,
        };
    }
    Some(at + 1)
}

/// The place after the `>` that closes the `<` at `start`, unless that is a comparison.
fn generics_end(tokens: &[Token], start: usize, is_in_item_head: bool) -> Option<usize> {
    let is_sure = is_in_item_head || matches!(previous(tokens, start), "::" | ":" | "=>");
    let mut depth = 0;
    for at in start..tokens.len() {
        match text(tokens, at) {
            "<" => depth += 1,
            ">" if depth > 1 => depth -= 1,
            ">" => {
                // After a comparison's `>` comes an operand.
                let ends_type = matches!(text(tokens, at + 1), "" | "," | ";" | "::" | "=" | "{");
                let is_comparison = reads(tokens, at + 1, &["="]) && tokens[at + 1].lead.is_empty();
                return (is_sure || ends_type && !is_comparison).then_some(at + 1);
            }
            ";" | "=>" => return None,
            _ => {}
        }
    }
    None
}
