//! Where a piece of code ends, told from its tokens alone. `None` means that it is in doubt.

use super::lexer::Kind;
use super::tokens::{previous, reads, text, Token};

/// After one of these, braces are part of a condition, and not the block that it guards.
const BEFORE_OPERAND: [&str; 11] =
    ["if", "match", "while", "in", "=", "!", "&", "|", "+", "-", "*"];

/// The end of the item, statement, field, variant, arm or element that starts at `at`.
pub fn code_end(tokens: &[Token], mut at: usize) -> Option<usize> {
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
        let next = text(tokens, at + 1);
        match text(tokens, at) {
            "else" if next == "if" => {}
            "if" | "match" | "for" | "while" | "loop" | "else" | "unsafe" | "const" => {
                blocks_due += 1
            }
            "{" if blocks_due > 0 && matches!(next, "=" | "in" | "|") => {} // A pattern.
            "{" if BEFORE_OPERAND.contains(&previous(tokens, at)) => {}
            "{" if blocks_due <= 1 && next != "else" => return after_block(tokens, at + 1),
            "{" => blocks_due -= 1,
            ";" => return None,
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
            || (at == start && !tokens.iter().any(|token| token.text == "=>"));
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
                let is_generics = is_sure || (ends_type && !is_comparison);
                return is_generics.then_some(at + 1);
            }
            ";" | "=>" => return None,
            _ => {}
        }
    }
    None
}
