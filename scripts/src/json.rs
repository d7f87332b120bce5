//! JSON, as Cargo, rustc and Programmers' cases write it.

use std::fmt::{self, Display, Write};

/// The parser recurses into brackets, so their depth must fit the stack.
const MAX_DEPTH: usize = 200;

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Null,
    Bool(bool),
    /// As it was written, so that no digit is lost.
    Number(String),
    String(String),
    List(Vec<Value>),
    Object(Vec<(String, Value)>),
}

impl Value {
    pub fn parse(text: &str) -> Option<Value> {
        Self::parse_many(text).filter(|values| values.len() == 1)?.pop()
    }

    /// One value or more, with a comma, a tab or a line end between them.
    pub fn parse_many(text: &str) -> Option<Vec<Value>> {
        let mut parser = Parser { rest: text };
        let mut values = vec![parser.value(0)?];
        while !parser.rest.trim_start().is_empty() {
            let is_apart = parser.rest.trim_start_matches(' ').starts_with(['\t', '\r', '\n']);
            (parser.eat(",") || is_apart).then_some(())?;
            values.push(parser.value(0)?);
        }
        Some(values)
    }

    /// The text of a string, a number or a boolean. All else is empty.
    pub fn text(&self) -> &str {
        match self {
            Value::Number(text) | Value::String(text) => text,
            Value::Bool(true) => "true",
            Value::Bool(false) => "false",
            _ => "",
        }
    }

    /// The items of a list. Null has none, and any other value is its own only item.
    pub fn items(&self) -> &[Value] {
        match self {
            Value::List(items) => items,
            Value::Null => &[],
            _ => std::slice::from_ref(self),
        }
    }
}

/// A missing key gives null.
impl std::ops::Index<&str> for Value {
    type Output = Value;

    fn index(&self, key: &str) -> &Value {
        let Value::Object(fields) = self else { return &Value::Null };
        fields.iter().find(|(name, _)| name == key).map_or(&Value::Null, |(_, value)| value)
    }
}

/// On one line, without spaces, and with no escape but `\"`, `\\` and `\u00XX`.
impl Display for Value {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Value::Null => out.write_str("null"),
            Value::Bool(_) | Value::Number(_) => out.write_str(self.text()),
            Value::String(text) => {
                out.write_char('"')?;
                text.chars().try_for_each(|c| match c {
                    '"' | '\\' => write!(out, "\\{c}"),
                    '\0'..='\x1f' => write!(out, "\\u{:04x}", u32::from(c)),
                    _ => out.write_char(c),
                })?;
                out.write_char('"')
            }
            Value::List(items) => {
                write!(
                    out,
                    "[{}]",
                    items.iter().map(Value::to_string).collect::<Vec<_>>().join(",")
                )
            }
            Value::Object(fields) => {
                let field = |(name, value): &(String, Value)| {
                    format!("{}:{value}", Value::String(name.clone()))
                };
                write!(out, "{{{}}}", fields.iter().map(field).collect::<Vec<_>>().join(","))
            }
        }
    }
}

struct Parser<'a> {
    rest: &'a str,
}

impl Parser<'_> {
    fn value(&mut self, depth: usize) -> Option<Value> {
        self.rest = self.rest.trim_start();
        Some(match self.rest.as_bytes().first().filter(|_| depth < MAX_DEPTH)? {
            b'"' => Value::String(self.string()?),
            b'[' => Value::List(self.sequence("]", |parser| parser.value(depth + 1))?),
            b'{' => Value::Object(self.sequence("}", |parser| {
                let name = parser.string().filter(|_| parser.eat(":"))?;
                Some((name, parser.value(depth + 1)?))
            })?),
            b'n' if self.eat("null") => Value::Null,
            b't' if self.eat("true") => Value::Bool(true),
            b'f' if self.eat("false") => Value::Bool(false),
            _ => Value::Number(self.number()?),
        })
    }

    /// What stands between the bracket here and `close`.
    fn sequence<T>(
        &mut self,
        close: &str,
        item: impl Fn(&mut Self) -> Option<T>,
    ) -> Option<Vec<T>> {
        self.rest = &self.rest[1..];
        let mut items = Vec::new();
        while !self.eat(close) {
            (items.is_empty() || self.eat(",")).then_some(())?;
            items.push(item(self)?);
        }
        Some(items)
    }

    /// Strict about `007`, `+5` and `.5`, which JavaScript does not take for numbers either.
    fn number(&mut self) -> Option<String> {
        let rest =
            self.rest.trim_start_matches(|c| matches!(c, '0'..='9' | '-' | '+' | '.' | 'e' | 'E'));
        let number = &self.rest[..self.rest.len() - rest.len()];
        let digits = number.strip_prefix('-').unwrap_or(number).as_bytes();
        let starts_well =
            matches!(digits, [b'0'..=b'9', ..]) && !matches!(digits, [b'0', b'0'..=b'9', ..]);
        self.rest = rest;
        (starts_well && !number.ends_with('.') && number.parse::<f64>().is_ok())
            .then(|| number.into())
    }

    /// Goes through UTF-16, as that is what a pair of `\u` escapes spells.
    fn string(&mut self) -> Option<String> {
        self.eat("\"").then_some(())?;
        let (mut text, mut units) = (String::new(), Vec::new());
        loop {
            let (plain, rest) = self.rest.split_at(self.rest.find(['"', '\\', '\n'])?);
            if !plain.is_empty() || rest.starts_with('"') {
                text += &String::from_utf16(&std::mem::take(&mut units)).ok()?;
                text += plain;
            }
            let (unit, length) = match rest.as_bytes() {
                [b'"', ..] => break self.rest = &rest[1..],
                [b'\\', b'u', ..] => (u16::from_str_radix(rest.get(2..6)?, 16).ok()?, 6),
                [b'\\', letter, ..] => {
                    (b"\"\\/\x08\x0c\n\r\t"["\"\\/bfnrt".find(char::from(*letter))?].into(), 2)
                }
                _ => return None,
            };
            units.push(unit);
            self.rest = &rest[length..];
        }
        Some(text)
    }

    fn eat(&mut self, mark: &str) -> bool {
        self.rest.trim_start().strip_prefix(mark).map(|rest| self.rest = rest).is_some()
    }
}
