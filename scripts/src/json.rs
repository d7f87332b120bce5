//! JSON, as Cargo, rustc and Programmers' cases write it.

use std::fmt::{self, Display, Write};

/// The parser recurses into brackets, so their depth must fit the stack.
const MAX_DEPTH: usize = 200;

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Null,
    Bool(bool),
    /// The number as it was written, so that no digit is lost.
    Number(String),
    String(String),
    List(Vec<Value>),
    Object(Vec<(String, Value)>),
}

impl Value {
    pub fn parse(text: &str) -> Option<Value> {
        let mut parser = Parser { rest: text };
        let value = parser.value(0)?;
        if !parser.is_at_end() {
            return None;
        }
        Some(value)
    }

    /// One value or more, with a comma, a tab or a line end between them.
    pub fn parse_many(text: &str) -> Option<Vec<Value>> {
        let mut parser = Parser { rest: text };
        let mut values = vec![parser.value(0)?];
        while !parser.is_at_end() {
            let is_apart = parser.rest.trim_start_matches(' ').starts_with(['\t', '\r', '\n']);
            if !parser.eat(",") && !is_apart {
                return None;
            }
            values.push(parser.value(0)?);
        }
        Some(values)
    }

    /// Exactly `count` values. Unlike in `parse_many`, a space between two is enough.
    pub fn parse_exactly(text: &str, count: usize) -> Option<Vec<Value>> {
        let mut parser = Parser { rest: text };
        let mut values = vec![parser.value(0)?];
        while values.len() < count {
            if !parser.eat(",") && !parser.rest.starts_with([' ', '\t', '\r', '\n']) {
                return None;
            }
            values.push(parser.value(0)?);
        }
        if values.len() != count || !parser.is_at_end() {
            return None;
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

/// Writes one line, without spaces, and with no escape but `\"`, `\\` and `\u00XX`.
impl Display for Value {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Value::Null => out.write_str("null"),
            Value::Bool(_) | Value::Number(_) => out.write_str(self.text()),
            Value::String(text) => write_string(text, out),
            Value::List(items) => {
                let items: Vec<String> = items.iter().map(Value::to_string).collect();
                write!(out, "[{}]", items.join(","))
            }
            Value::Object(fields) => {
                out.write_char('{')?;
                for (index, (name, value)) in fields.iter().enumerate() {
                    if index > 0 {
                        out.write_char(',')?;
                    }
                    write_string(name, out)?;
                    write!(out, ":{value}")?;
                }
                out.write_char('}')
            }
        }
    }
}

fn write_string(text: &str, out: &mut fmt::Formatter) -> fmt::Result {
    out.write_char('"')?;
    for letter in text.chars() {
        match letter {
            '"' | '\\' => write!(out, "\\{letter}")?,
            '\0'..='\x1f' => write!(out, "\\u{:04x}", u32::from(letter))?,
            _ => out.write_char(letter)?,
        }
    }
    out.write_char('"')
}

struct Parser<'a> {
    rest: &'a str,
}

impl<'a> Parser<'a> {
    fn value(&mut self, depth: usize) -> Option<Value> {
        if depth == MAX_DEPTH {
            return None;
        }
        self.rest = self.rest.trim_start();
        Some(match self.rest.as_bytes().first()? {
            b'"' => Value::String(self.string()?),
            b'[' => Value::List(self.sequence("]", |parser| parser.value(depth + 1))?),
            b'{' => Value::Object(self.sequence("}", |parser| parser.field(depth + 1))?),
            b'n' if self.eat("null") => Value::Null,
            b't' if self.eat("true") => Value::Bool(true),
            b'f' if self.eat("false") => Value::Bool(false),
            _ => Value::Number(self.number()?),
        })
    }

    fn field(&mut self, depth: usize) -> Option<(String, Value)> {
        let name = self.string()?;
        if !self.eat(":") {
            return None;
        }
        Some((name, self.value(depth)?))
    }

    /// Reads the items between the opening bracket, which comes next, and `close`.
    fn sequence<T>(
        &mut self,
        close: &str,
        item: impl Fn(&mut Self) -> Option<T>,
    ) -> Option<Vec<T>> {
        self.rest = &self.rest[1..];
        let mut items = Vec::new();
        while !self.eat(close) {
            if !items.is_empty() && !self.eat(",") {
                return None;
            }
            items.push(item(self)?);
        }
        Some(items)
    }

    /// Refuses `007`, `+5` and `.5`, as JSON does.
    fn number(&mut self) -> Option<String> {
        let is_in_number = |c| matches!(c, '0'..='9' | '-' | '+' | '.' | 'e' | 'E');
        let length = self.rest.find(|c| !is_in_number(c)).unwrap_or(self.rest.len());
        let number = self.take(length)?;
        let digits = number.strip_prefix('-').unwrap_or(number).as_bytes();
        let starts_with_digit = matches!(digits, [b'0'..=b'9', ..]);
        let has_leading_zero = matches!(digits, [b'0', b'0'..=b'9', ..]);
        if !starts_with_digit || has_leading_zero || number.ends_with('.') {
            return None;
        }
        number.parse::<f64>().ok()?;
        Some(number.into())
    }

    fn string(&mut self) -> Option<String> {
        if !self.eat("\"") {
            return None;
        }
        let mut text = String::new();
        loop {
            text += self.take(self.rest.find(['"', '\\', '\n'])?)?;
            if self.rest.starts_with("\\u") {
                text += &self.unicode_escapes()?;
                continue;
            }
            match self.take(1)? {
                "\"" => return Some(text),
                "\\" => text.push(escaped_letter(self.take(1)?)?),
                _ => return None,
            }
        }
    }

    /// A run of `\u` escapes spells UTF-16, in which one character may take two.
    fn unicode_escapes(&mut self) -> Option<String> {
        let mut units = Vec::new();
        while self.rest.starts_with("\\u") {
            units.push(u16::from_str_radix(&self.take(6)?[2..], 16).ok()?);
        }
        String::from_utf16(&units).ok()
    }

    fn take(&mut self, length: usize) -> Option<&'a str> {
        let taken = self.rest.get(..length)?;
        self.rest = &self.rest[length..];
        Some(taken)
    }

    /// Passes the mark and the blanks before it, if it comes next.
    fn eat(&mut self, mark: &str) -> bool {
        let Some(rest) = self.rest.trim_start().strip_prefix(mark) else { return false };
        self.rest = rest;
        true
    }

    fn is_at_end(&self) -> bool {
        self.rest.trim_start().is_empty()
    }
}

fn escaped_letter(escape: &str) -> Option<char> {
    match escape {
        "\"" => Some('"'),
        "\\" => Some('\\'),
        "/" => Some('/'),
        "b" => Some('\x08'),
        "f" => Some('\x0c'),
        "n" => Some('\n'),
        "r" => Some('\r'),
        "t" => Some('\t'),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_json_and_nothing_else() {
        let value =
            Value::parse(r#" {"a": [1.5e3, -0, true, null], "b": "\ud83d\udc0d\n\/뱀\""} "#)
                .unwrap();
        assert_eq!(value.to_string(), r#"{"a":[1.5e3,-0,true,null],"b":"🐍\u000a/뱀\""}"#);
        assert_eq!((value["a"].items()[0].text(), value["c"].items().len()), ("1.5e3", 0));
        assert_eq!(Value::parse_many("[1], 2\r\n\"3\"\t4\n").map(|values| values.len()), Some(4));
        for text in [
            "",
            "3 4",
            "007",
            "+5",
            "1.",
            "nan",
            "[1,]",
            "[1 2]",
            "\"a",
            r#""\ud83d""#,
            &"[".repeat(99_999),
        ] {
            assert_eq!(Value::parse_many(text), None, "{text}");
        }
    }
}
