//! Cuts Java, C++, JavaScript or Python into tokens, well enough to find a declaration.

/// The words, marks and literals of the source. `line_comment` starts a comment of one line. A
/// comment or a literal that never ends is none, as it may be part of a regular expression.
pub fn tokens<'a>(mut source: &'a str, line_comment: &str) -> Vec<&'a str> {
    let is_in_word = |c: char| c.is_alphanumeric() || c == '_' || c == '$';
    let mut tokens = Vec::new();
    while let Some(first) = source.chars().next() {
        let length = match source.as_bytes() {
            _ if source.starts_with(line_comment) => {
                source.split(['\r', '\n']).next().map(str::len)
            }
            [b'/', b'*', ..] => source[2..].find("*/").map(|inside| inside + "/**/".len()),
            [b'"', b'"', b'"', ..] | [b'\'', b'\'', b'\'', ..] => {
                literal_length(source, &source[..3])
            }
            [b'"' | b'\'' | b'`', ..] => literal_length(source, &source[..1]),
            _ if is_in_word(first) => source.split(|c| !is_in_word(c)).next().map(str::len),
            _ => None,
        };
        let (piece, rest) = source.split_at(length.unwrap_or(first.len_utf8()));
        if !first.is_whitespace() && !piece.starts_with(line_comment) && !piece.starts_with("/*") {
            tokens.push(piece);
        }
        source = rest;
    }
    tokens
}

/// The length of the literal that `quote` opens at the start of `text`. `None` if it never ends.
fn literal_length(text: &str, quote: &str) -> Option<usize> {
    let has_one_line = matches!(quote, "\"" | "'");
    let (bytes, mut at) = (text.as_bytes(), quote.len());
    while !bytes.get(at..)?.starts_with(quote.as_bytes()) {
        at += match bytes.get(at)? {
            b'\r' | b'\n' if has_one_line => return None,
            b'\\' => 2,
            _ => 1,
        };
    }
    Some(at + quote.len())
}
