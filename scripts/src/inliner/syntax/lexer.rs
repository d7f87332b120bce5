//! Cuts Rust source into pieces that join back into it, whatever the source is.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// White space, or a comment that is not documentation.
    Blank,
    OuterDoc,
    InnerDoc,
    /// An identifier or a keyword.
    Word,
    Lifetime,
    Literal,
    /// Punctuation or a bracket. Only `::`, `->` and `=>` are longer than one character.
    Mark,
    /// A string or a comment that never ends.
    Unclosed,
}

pub fn lex(mut source: &str) -> impl Iterator<Item = (Kind, &str)> {
    std::iter::from_fn(move || {
        let first = source.chars().next()?;
        let (kind, length) = measure(source, first).unwrap_or((Kind::Unclosed, source.len()));
        let (piece, rest) = source.split_at(length);
        source = rest;
        Some((kind, piece))
    })
}

/// The kind and the length in bytes of the piece at the start of `text`.
fn measure(text: &str, first: char) -> Option<(Kind, usize)> {
    Some(match text.as_bytes() {
        [b'/', b'/', ..] => comment(&text[..text.find('\n').unwrap_or(text.len())]),
        [b'/', b'*', ..] => comment(&text[..block_comment_length(text)?]),
        [b'"', ..] => (Kind::Literal, quoted_length(text)?),
        [b'\'', ..] => match (text.chars().nth(1), text.chars().nth(2)) {
            (Some('\\'), _) | (_, Some('\'')) => (Kind::Literal, quoted_length(text)?),
            _ => (Kind::Lifetime, 1 + word_length(&text[1..])),
        },
        [b':', b':', ..] | [b'-' | b'=', b'>', ..] => (Kind::Mark, 2),
        _ if is_space(first) => (Kind::Blank, text.len() - text.trim_start_matches(is_space).len()),
        _ if first.is_ascii_digit() => (Kind::Literal, number_length(text)),
        _ if is_in_word(first) => word_or_raw_string(text)?,
        _ => (Kind::Mark, first.len_utf8()),
    })
}

fn comment(text: &str) -> (Kind, usize) {
    let starts_with_any = |starts: &[&str]| starts.iter().any(|start| text.starts_with(start));
    let kind = if starts_with_any(&["//!", "/*!"]) {
        Kind::InnerDoc
    } else if starts_with_any(&["///", "/**"]) && !starts_with_any(&["////", "/***", "/**/"]) {
        Kind::OuterDoc
    } else {
        Kind::Blank
    };
    (kind, text.len())
}

fn block_comment_length(text: &str) -> Option<usize> {
    let (mut at, mut depth) = (2, 1);
    while depth > 0 {
        let pair = text.as_bytes().get(at..at + 2)?;
        if pair == b"/*" {
            depth += 1;
            at += 2;
        } else if pair == b"*/" {
            depth -= 1;
            at += 2;
        } else {
            at += 1;
        }
    }
    Some(at)
}

fn quoted_length(text: &str) -> Option<usize> {
    let (bytes, mut at) = (text.as_bytes(), 1);
    while *bytes.get(at)? != bytes[0] {
        at += if bytes[at] == b'\\' { 2 } else { 1 };
    }
    Some(at + 1)
}

/// The length of a number with its fraction, its exponent and its suffix, as in `1.5e+9_f64`.
fn number_length(text: &str) -> usize {
    let mut length = word_length(text);
    if let Some(rest) = text[length..].strip_prefix('.') {
        let is_range_or_member =
            rest.starts_with(|c: char| c == '.' || (is_in_word(c) && !c.is_ascii_digit()));
        if !is_range_or_member {
            length += 1 + word_length(rest);
        }
    }
    let letters = text[..length].trim_start_matches(|c: char| !c.is_alphabetic());
    if matches!(letters, "e" | "E") && text[length..].starts_with(['+', '-']) {
        length += 1 + word_length(&text[length + 1..]);
    }
    length
}

fn word_or_raw_string(text: &str) -> Option<(Kind, usize)> {
    let (word, rest) = text.split_at(word_length(text));
    let after_hashes = rest.trim_start_matches('#');
    let hashes = &rest[..rest.len() - after_hashes.len()];
    Some(match (word, after_hashes.strip_prefix('"')) {
        ("r" | "br" | "cr", Some(content)) => {
            let (_, after) = content.split_once(&format!("\"{hashes}"))?;
            (Kind::Literal, text.len() - after.len())
        }
        ("r", None) if hashes == "#" => (Kind::Word, 2 + word_length(after_hashes)),
        _ => (Kind::Word, word.len()),
    })
}

fn word_length(text: &str) -> usize {
    text.len() - text.trim_start_matches(is_in_word).len()
}

fn is_in_word(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_' || !(c.is_ascii() || is_space(c))
}

fn is_space(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{200e}' | '\u{200f}')
}
