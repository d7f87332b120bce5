//! Source as a tree of tokens that prints back byte for byte.

use super::lexer::{lex, Kind};
use crate::error::{Error, Result};
use std::collections::HashSet;
use std::fmt::{self, Display};
use std::ops::Range;
use std::rc::Rc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// Every pass recurses into brackets, so their depth must fit the stack.
const MAX_DEPTH: usize = 256;

/// Tokens, by their `Origin::id`. An item goes by the id of its name.
pub type Ids = HashSet<usize>;

/// A token or, if its text is an opening bracket, all that the brackets hold.
#[derive(Clone)]
pub struct Token {
    /// The blanks and comments before the token.
    pub lead: String,
    pub kind: Kind,
    pub text: String,
    pub inner: Vec<Token>,
    /// What follows `inner`, up to the closing bracket.
    pub tail: String,
    pub close: &'static str,
    pub origin: Origin,
}

#[derive(Clone)]
pub struct Origin {
    pub file: Rc<str>,
    pub line: usize,
    /// Only this token and its clones have this id.
    pub id: usize,
}

impl Token {
    /// A whole file, as a group without brackets.
    pub fn parse(source: &str, file: &str) -> Result<Token> {
        let file = Rc::<str>::from(file);
        let mut group = Token::new(Kind::Mark, "", &file, 1);
        let mut parents: Vec<Token> = Vec::new();
        let mut next_line = 1;
        let mut lead = String::new();
        for (kind, text) in lex(source) {
            let line = next_line;
            next_line += text.matches('\n').count();
            if kind == Kind::Blank {
                lead += text;
                continue;
            }
            let mut token = Token::new(kind, text, &file, line);
            token.lead = std::mem::take(&mut lead);
            if kind == Kind::Unclosed {
                return Err(token.error("this string or comment never ends"));
            }
            if token.is_group() {
                if parents.len() == MAX_DEPTH {
                    return Err(token.error("brackets are nested too deeply"));
                }
                parents.push(group);
                group = token;
            } else if matches!(text, ")" | "]" | "}") {
                let mut parent = match parents.pop() {
                    Some(parent) if group.close == text => parent,
                    _ => return Err(token.error(&format!("`{text}` closes nothing"))),
                };
                group.tail = token.lead;
                parent.inner.push(group);
                group = parent;
            } else {
                group.inner.push(token);
            }
        }
        if !parents.is_empty() {
            return Err(group.error(&format!("`{}` is never closed", group.text)));
        }
        group.tail = lead;
        Ok(group)
    }

    fn new(kind: Kind, text: &str, file: &Rc<str>, line: usize) -> Token {
        static NEXT_ID: AtomicUsize = AtomicUsize::new(0);
        let close = match text {
            "(" => ")",
            "[" => "]",
            "{" => "}",
            _ => "",
        };
        Token {
            lead: String::new(),
            kind,
            text: text.into(),
            inner: Vec::new(),
            tail: String::new(),
            close,
            origin: Origin { file: file.clone(), line, id: NEXT_ID.fetch_add(1, Relaxed) },
        }
    }

    /// Whether the token is a whole file, such as one that `include!` has brought in.
    pub fn is_file(&self) -> bool {
        self.text.is_empty()
    }

    pub fn is_group(&self) -> bool {
        !self.close.is_empty()
    }

    /// Whether `word` is this token or stands anywhere inside it.
    pub fn mentions(&self, word: &str) -> bool {
        self.text == word || self.inner.iter().any(|token| token.mentions(word))
    }

    /// Every token inside this one, in source order, as its siblings and its place among them.
    pub fn walk(&self) -> impl Iterator<Item = (&[Token], usize)> {
        let mut pending = vec![(&self.inner[..], 0)];
        std::iter::from_fn(move || loop {
            let (tokens, at) = pending.pop()?;
            if let Some(token) = tokens.get(at) {
                pending.extend([(tokens, at + 1), (&token.inner[..], 0)]);
                return Some((tokens, at));
            }
        })
    }

    /// The comma-separated parts of a group.
    pub fn operands(&self) -> impl Iterator<Item = &[Token]> {
        self.inner.split(|token| token.text == ",").filter(|operand| !operand.is_empty())
    }

    /// Makes this one token print as `text`, which later passes leave alone.
    pub fn replace(&mut self, text: String) {
        self.kind = Kind::Literal;
        self.text = text;
        self.inner.clear();
        self.tail.clear();
        self.close = "";
    }

    /// The blanks and comments before the inner token at `at`, or before the closing bracket.
    pub fn lead_at(&mut self, at: usize) -> &mut String {
        match self.inner.get_mut(at) {
            Some(token) => &mut token.lead,
            None => &mut self.tail,
        }
    }

    /// Removes inner tokens, but not the comments before them.
    pub fn remove(&mut self, range: Range<usize>) {
        let at = range.start;
        let Some(first) = self.inner.drain(range).next() else { return };
        let is_last = at == self.inner.len();
        let next_lead = self.lead_at(at);
        let mut kept = first.lead.as_str();
        // If the tokens had a line to themselves, that line goes too, so that no empty one is left.
        if next_lead.starts_with("\n\n") || (is_last && next_lead.starts_with('\n')) {
            kept = kept.trim_end();
        } else if next_lead.starts_with('\n') {
            kept = kept.trim_end_matches([' ', '\t']);
            kept = kept.strip_suffix('\n').unwrap_or(kept);
        }
        next_lead.insert_str(0, kept);
    }

    /// The value of a string literal, if its only escapes are of backslashes and quotes.
    pub fn string(&self) -> Option<String> {
        if self.kind != Kind::Literal {
            return None;
        }
        let (prefix, rest) = self.text.split_once('"')?;
        let (content, _) = rest.rsplit_once('"')?;
        if prefix.starts_with('r') {
            return Some(content.into());
        }
        let mut value = String::new();
        let mut letters = content.chars();
        while let Some(letter) = letters.next() {
            if letter == '\\' {
                value.push(letters.next().filter(|escaped| matches!(escaped, '\\' | '"' | '\''))?);
            } else {
                value.push(letter);
            }
        }
        Some(value)
    }

    pub fn locate(&self, message: &str) -> String {
        format!("{}:{}: {message}", self.origin.file, self.origin.line)
    }

    pub fn error(&self, cause: &str) -> Error {
        self.locate(cause).into()
    }
}

impl Display for Token {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}{}", self.lead, self.text)?;
        for token in &self.inner {
            token.fmt(formatter)?;
        }
        write!(formatter, "{}{}", self.tail, self.close)
    }
}

/// The text of a token, or "" off either end.
pub fn text(tokens: &[Token], at: usize) -> &str {
    tokens.get(at).map_or("", |token| &token.text)
}

pub fn previous(tokens: &[Token], at: usize) -> &str {
    text(tokens, at.wrapping_sub(1))
}

/// Whether these texts stand at `at`, one after another.
pub fn reads(tokens: &[Token], at: usize, texts: &[&str]) -> bool {
    texts.iter().enumerate().all(|(offset, expected)| text(tokens, at + offset) == *expected)
}

pub fn macro_arguments(tokens: &[Token], at: usize) -> Option<&Token> {
    if tokens[at].kind != Kind::Word || text(tokens, at + 1) != "!" {
        return None;
    }
    tokens.get(at + 2).filter(|arguments| arguments.is_group())
}

/// Whether the `(crate)` of a `pub(crate)` stands at `at`.
pub fn is_crate_visibility(tokens: &[Token], at: usize) -> bool {
    previous(tokens, at) == "pub" && matches!(&tokens[at].inner[..], [only] if only.text == "crate")
}

/// The place after the outer attributes and docs that start at `at`.
pub fn after_attributes(tokens: &[Token], mut at: usize) -> usize {
    loop {
        at += match tokens.get(at) {
            Some(token) if token.kind == Kind::OuterDoc => 1,
            _ if reads(tokens, at, &["#", "["]) => 2,
            _ => return at,
        };
    }
}

/// Where the `[...]` of each outer attribute of the item with its keyword at `at` stands.
pub fn attributes_before(tokens: &[Token], mut at: usize) -> Vec<usize> {
    let mut found = Vec::new();
    while at > 0 {
        at -= 1;
        match (previous(tokens, at), text(tokens, at)) {
            ("#", "[") => found.push(at),
            (_, "#" | "pub") | ("pub", "(") => {}
            _ if tokens[at].kind == Kind::OuterDoc => {}
            _ => break,
        }
    }
    found
}

/// Where the `[...]` of the item's attribute of this name stands.
pub fn find_attribute(tokens: &[Token], item: usize, name: &str) -> Option<usize> {
    attributes_before(tokens, item).into_iter().find(|&at| text(&tokens[at].inner, 0) == name)
}
