//! Where a piece of code ends, told from its tokens alone.
//!
//! A bracket with all that it holds is one token, so `{` here means a whole block. Each function
//! returns the place just after its piece, or `None` if that is in doubt.

use super::lexer::Kind;
use super::tokens::{previous, reads, text, Token};

/// Each of these keywords is followed by a block of its own, maybe after a condition.
const BLOCK_KEYWORDS: [&str; 8] =
    ["if", "else", "match", "for", "while", "loop", "unsafe", "const"];
/// After one of these tokens, braces are a value inside a condition, as in `if { a } { .. }`.
const BEFORE_OPERAND: [&str; 11] =
    ["if", "match", "while", "in", "=", "!", "&", "|", "+", "-", "*"];

/// The end of the item, statement, field, variant, arm or element that starts at `start`.
pub fn code_end(tokens: &[Token], start: usize) -> Option<usize> {
    let at = after_visibility(tokens, start);
    let keyword = &tokens.get(at)?.text;
    let has_name = tokens.get(at + 1).is_some_and(|token| token.kind == Kind::Word);
    match (keyword.as_str(), text(tokens, at + 1)) {
        ("", _) => None,
        ("unsafe" | "const", "{") => block_end(tokens, at),
        ("const", "fn" | "unsafe" | "async" | "extern") => item_end(tokens, at),
        ("use" | "let" | "static" | "type" | "const", _) => after_first(&[";"], tokens, at),
        ("mod" | "impl" | "trait" | "struct" | "enum" | "extern" | "unsafe", _) => {
            item_end(tokens, at)
        }
        // Each of these words can also start a type or an expression.
        ("macro_rules", "!") => item_end(tokens, at),
        ("fn" | "union" | "async", _) if has_name => item_end(tokens, at),
        _ => expression_end(tokens, at),
    }
}

fn after_visibility(tokens: &[Token], at: usize) -> usize {
    match (text(tokens, at), text(tokens, at + 1)) {
        ("pub", "(") => at + 2,
        ("pub", _) => at + 1,
        _ => at,
    }
}

/// An item ends with its body, or with the `;` in its place.
fn item_end(tokens: &[Token], at: usize) -> Option<usize> {
    after_first(&[";", "{"], tokens, at)
}

fn expression_end(tokens: &[Token], at: usize) -> Option<usize> {
    let first = tokens.get(at)?;
    let is_loop_label = first.kind == Kind::Lifetime;
    let starts_block = matches!(&*first.text, "{" | "if" | "match" | "for" | "while" | "loop")
        || reads(tokens, at, &["unsafe", "{"]);
    if is_loop_label || starts_block {
        return block_end(tokens, at);
    }

    // `path::name! { .. }` needs no `;`, but as the body of an arm it is an ordinary value.
    let is_in_path = |token: &&Token| token.kind == Kind::Word || token.text == "::";
    let after_path = at + tokens[at..].iter().take_while(is_in_path).count();
    if reads(tokens, after_path, &["!", "{"]) && previous(tokens, at) != "=>" {
        return after_block(tokens, after_path + 2);
    }

    let end = after_first(&[",", ";", "=>"], tokens, at).unwrap_or(tokens.len());
    let was_pattern_of_arm = previous(tokens, end) == "=>";
    if was_pattern_of_arm {
        return expression_end(tokens, end);
    }
    Some(end)
}

/// The end of an expression that ends in a block, with all its `else` branches.
fn block_end(tokens: &[Token], start: usize) -> Option<usize> {
    // In `if match a { .. } { .. }`, two keywords wait for their blocks at once.
    let mut waiting_keywords = 0;
    for at in start..tokens.len() {
        let token = text(tokens, at);
        if token == ";" {
            return None;
        }
        // `else if` has one block, and its `if` counts for that.
        if BLOCK_KEYWORDS.contains(&token) && !reads(tokens, at, &["else", "if"]) {
            waiting_keywords += 1;
        }
        let is_pattern = waiting_keywords > 0 && matches!(text(tokens, at + 1), "=" | "in" | "|");
        let is_operand = BEFORE_OPERAND.contains(&previous(tokens, at));
        if token != "{" || is_pattern || is_operand {
            continue;
        }
        if waiting_keywords <= 1 && text(tokens, at + 1) != "else" {
            return after_block(tokens, at + 1);
        }
        waiting_keywords -= 1;
    }
    None
}

/// A block takes a `,` or `;` along. Its expression may also go on, as in `{ a }.len()`.
fn after_block(tokens: &[Token], at: usize) -> Option<usize> {
    match text(tokens, at) {
        "," | ";" => Some(at + 1),
        "." | "?" | "=>" => expression_end(tokens, at),
        _ => Some(at),
    }
}

/// The place after the first of `stops`. A comma in `Map<K, V>` or in `|a, b|` does not count.
fn after_first(stops: &[&str], tokens: &[Token], start: usize) -> Option<usize> {
    let is_in_item_head = stops.contains(&"{");
    let mut at = start;
    while !stops.contains(&tokens.get(at)?.text.as_str()) {
        if text(tokens, at) == "<" {
            at = generics_end(tokens, at, is_in_item_head).unwrap_or(at + 1);
        } else if text(tokens, at) == "|" && opens_closure(tokens, at, start) {
            at = (at + 1..tokens.len()).find(|&next| text(tokens, next) == "|")? + 1;
        } else {
            at += 1;
        }
    }
    Some(at + 1)
}

/// A `|` opens a closure where a value must start. An arm of a `match` may start with one too.
fn opens_closure(tokens: &[Token], at: usize, code_start: usize) -> bool {
    let is_among_arms = || tokens.iter().any(|token| token.text == "=>");
    matches!(previous(tokens, at), ":" | "=" | "=>" | "move" | "return")
        || (at == code_start && !is_among_arms())
}

/// The end of the generics that the `<` at `start` opens. `None` if it means "less than".
fn generics_end(tokens: &[Token], start: usize, is_in_item_head: bool) -> Option<usize> {
    let end = after_closing_angle(tokens, start)?;
    let cannot_be_comparison =
        is_in_item_head || matches!(previous(tokens, start), "::" | ":" | "=>");
    // In `a < b, c > d`, a value follows the `>`. No value follows the `>` of a type.
    let has_no_operand = matches!(text(tokens, end), "" | "," | ";" | "::" | "=" | "{");
    let is_greater_or_equal = text(tokens, end) == "=" && tokens[end].lead.is_empty();
    if cannot_be_comparison || (has_no_operand && !is_greater_or_equal) {
        return Some(end);
    }
    None
}

fn after_closing_angle(tokens: &[Token], start: usize) -> Option<usize> {
    let mut depth = 0;
    for at in start..tokens.len() {
        match text(tokens, at) {
            "<" => depth += 1,
            ">" if depth == 1 => return Some(at + 1),
            ">" => depth -= 1,
            ";" | "=>" => return None,
            _ => {}
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_kind_of_code_ends_where_the_next_starts() {
        for code in [
            "pub(crate) fn f<const N: usize>() -> Map<A, B> {}",
            "const A: S = S { a: 1 };",
            "field: Map<K, Vec<V>>,",
            "a < b,",
            "|a, b| a,",
            "| A | B => m! { 1 }.len(),",
            "path::name! { 1 }",
            "if let S { a } = b { 1 } else if match c {} { 2 } else { 3 }",
            "'outer: loop {}",
            "{ a }.len();",
        ] {
            let tokens = Token::parse(&format!("{code} next >= 1,"), "a.rs").unwrap().inner;
            assert_eq!(code_end(&tokens, 0).map(|end| text(&tokens, end)), Some("next"), "{code}");
        }
    }
}
