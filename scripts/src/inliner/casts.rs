//! rustc tells when `10_000_000_000 as usize` does not fit 32 bits, but is silent on the same
//! number as `1e10` or `10_000_000_000u64`. So for WebAssembly, we spell those the first way.

use super::code::Code;
use super::syntax::lexer::Kind;
use super::syntax::tokens::{previous, text, Token};

/// The integer types that hold more than a 32-bit `isize`.
const WIDE_TYPES: [&str; 7] = ["u32", "u64", "u128", "usize", "i64", "i128", "isize"];

impl Code {
    /// The code with a plain integer for each literal that a cast to `usize` or `isize` would cut.
    pub fn with_plain_casts(&self) -> Code {
        let mut code = self.clone();
        respell_casts(&mut code.solution);
        if let Some(library) = &mut code.library {
            respell_casts(&mut library.tree);
        }
        code
    }
}

fn respell_casts(group: &mut Token) {
    let tokens = &mut group.inner;
    for at in 0..tokens.len() {
        respell_casts(&mut tokens[at]);
        let largest = match (text(tokens, at + 1), text(tokens, at + 2)) {
            ("as", "usize") => u32::MAX as u128,
            ("as", "isize") => i32::MAX as u128,
            _ => continue,
        };
        let Some(literal) = lone_literal(tokens, at) else { continue };
        let Some(value) = whole_value(&literal.text) else { continue };
        if value > largest {
            // rustc quotes the line, so the user's own spelling stays in it as a comment.
            literal.text = format!("{value} /* {} */", literal.text);
        }
    }
}

/// The literal at `at`, which may stand in parentheses, with or without a minus.
fn lone_literal(tokens: &mut [Token], at: usize) -> Option<&mut Token> {
    if tokens[at].kind == Kind::Literal {
        return Some(&mut tokens[at]);
    }
    if tokens[at].text != "(" || may_be_arguments(tokens, at) {
        return None;
    }
    let inner = &mut tokens[at].inner;
    let start = if text(inner, 0) == "-" { 1 } else { 0 };
    if inner.len() != start + 1 {
        return None;
    }
    lone_literal(inner, start)
}

/// Whether the parentheses at `at` may belong to a call.
fn may_be_arguments(tokens: &[Token], at: usize) -> bool {
    match previous(tokens, at) {
        "" | "if" | "in" | "return" | "while" => false,
        "!" | ">" | "(" | "[" => true,
        _ => tokens[at - 1].kind == Kind::Word,
    }
}

/// The value of a float without its fraction, or of an integer with a wide type as its suffix.
fn whole_value(literal: &str) -> Option<u128> {
    let literal = literal.replace('_', "");
    if let Some(digits) = WIDE_TYPES.iter().find_map(|name| literal.strip_suffix(name)) {
        return parse_integer(digits);
    }
    if let Some(digits) = literal.strip_suffix("f32") {
        return Some(digits.parse::<f32>().ok()? as u128);
    }
    if parse_integer(&literal).is_some() {
        return None;
    }
    Some(literal.trim_end_matches("f64").parse::<f64>().ok()? as u128)
}

fn parse_integer(digits: &str) -> Option<u128> {
    for (prefix, radix) in [("0x", 16), ("0o", 8), ("0b", 2)] {
        if let Some(digits) = digits.strip_prefix(prefix) {
            return u128::from_str_radix(digits, radix).ok();
        }
    }
    digits.parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn respelled(source: &str) -> String {
        let mut tree = Token::parse(source, "main.rs").unwrap();
        respell_casts(&mut tree);
        tree.to_string()
    }

    #[test]
    fn every_spelling_of_a_large_number_becomes_the_plain_one() {
        let spellings = "5e9 5E9 5e+9 5e+0_9 0.5e10 50_000_000_000e-1 5.0e9_f64 5e9f32 \
            5000000000. 5000000000.9 5000000000f64 5_000_000_000u64 5000000000_i128 \
            0x1_2A05_F200_i64 0o45201371000u64 0b100101010000001011111001000000000u128";
        for literal in spellings.split(' ') {
            for place in [
                "f(@ as usize)",
                "0..@ as usize",
                "1usize+@ as usize",
                "0x1e-@ as usize",
                "return (@) as usize",
                "low = (-(@)) as isize",
            ] {
                let plain = format!("5000000000 /* {literal} */");
                assert_eq!(respelled(&place.replace('@', literal)), place.replace('@', &plain));
            }
        }
        assert_eq!(respelled("3e9 as isize"), "3000000000 /* 3e9 */ as isize");
    }

    #[test]
    fn what_fits_or_is_no_literal_stays() {
        for source in [
            "1e9 as usize, 4294967295.9 as usize, 2147483647u64 as isize, -1i64 as usize",
            "1e18 as i64, 1e18 as u64 as usize, 5000000000 as usize, 3000000000i32 as isize",
            "0.5000000000 as usize, 5000000000e-9 as usize, 0x1e10 as usize, 0x1f32 as usize",
            "(1e15 / 1e9) as usize, (x * 1e15) as usize, pair.0 as usize, \"1e15 as usize\"",
            "x.min(1e15) as usize, m!(1e15) as usize, f::<f64>(1e15) as usize, f[0](1e15) as usize",
        ] {
            assert_eq!(respelled(source), source);
        }
    }
}
