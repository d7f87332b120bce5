//! JSON, as Programmers uses it.

use super::values::Readable;
use super::{Reader, Result};
use std::fmt::{self, Display, Formatter, Write};

impl Reader {
    /// Reads a JSON list. `item` is given each index in turn, and refuses one too many.
    pub fn list<T>(
        &mut self,
        name: impl Display,
        mut item: impl FnMut(&mut Self, usize) -> Result<T>,
    ) -> Result<Vec<T>> {
        self.list_depth += 1;
        self.word(&name, "\"[\"", |token| (token == "[").then_some(()))?;
        let mut items = Vec::new();
        while self.peek() != Some(b']') {
            if !items.is_empty() {
                self.word(&name, "\",\" or \"]\"", |token| (token == ",").then_some(()))?;
            }
            items.push(item(self, items.len())?);
        }
        self.word(&name, "\"]\"", |_| Some(()))?;
        self.list_depth -= 1;
        Ok(items)
    }

    /// Reads one JSON value.
    pub fn json<T: FromJson>(&mut self, name: impl Display) -> Result<T> {
        T::read_json(self, &name)
    }
}

/// A number, a `bool`, a `String`, or a `Vec` of those.
pub trait FromJson: Sized {
    fn read_json(input: &mut Reader, name: &dyn Display) -> Result<Self>;
}

impl<T: FromJson> FromJson for Vec<T> {
    fn read_json(input: &mut Reader, name: &dyn Display) -> Result<Self> {
        input.list(name, |input, index| input.json(format_args!("{name}[{index}]")))
    }
}

impl FromJson for bool {
    fn read_json(input: &mut Reader, name: &dyn Display) -> Result<Self> {
        input.word(name, "true or false", |token| token.parse().ok())
    }
}

impl FromJson for String {
    fn read_json(input: &mut Reader, name: &dyn Display) -> Result<Self> {
        if input.peek() != Some(b'"') {
            return input.word(name, "a string in double quotes", |_| None);
        }
        input.position += input.scan(0, |c| c != '"');
        let mut is_escaped = false;
        let end = input.scan(1, |c| {
            let belongs = c != '\n' && (c != '"' || is_escaped);
            is_escaped = c == '\\' && !is_escaped;
            belongs
        });
        if !input.rest()[end..].starts_with('"') {
            return Err(input.error(name, "a closing quote", "the end of the line"));
        }
        let content = &input.rest()[1..end];
        let text = unescape(content).ok_or_else(|| input.refuse(name, &"JSON's escapes", content));
        input.position += end + 1;
        text
    }
}

/// Goes through UTF-16, as that is what a pair of `\u` escapes spells.
fn unescape(mut rest: &str) -> Option<String> {
    let mut units = Vec::new();
    while let Some((plain, escape)) = rest.split_once('\\') {
        units.extend(plain.encode_utf16());
        let (unit, length) = match escape.strip_prefix('u') {
            Some(hex) if !hex.starts_with('+') => (u16::from_str_radix(hex.get(..4)?, 16).ok()?, 5),
            _ => (b"\"\\/\x08\x0c\n\r\t"["\"\\/bfnrt".find(escape.get(..1)?)?].into(), 1),
        };
        units.push(unit);
        rest = &escape[length..];
    }
    units.extend(rest.encode_utf16());
    String::from_utf16(&units).ok()
}

/// Displays as JSON, so that an answer keeps its type: `Json("12")` is `"12"`, with the quotes.
pub struct Json<T>(pub T);

impl<T: ToJson> Display for Json<T> {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        self.0.write_json(out)
    }
}

/// What `FromJson` reads, and references to it.
pub trait ToJson {
    fn write_json(&self, out: &mut Formatter) -> fmt::Result;
}

impl<T: ToJson + ?Sized> ToJson for &T {
    fn write_json(&self, out: &mut Formatter) -> fmt::Result {
        T::write_json(self, out)
    }
}

impl<T: ToJson> ToJson for [T] {
    fn write_json(&self, out: &mut Formatter) -> fmt::Result {
        out.write_char('[')?;
        for (index, item) in self.iter().enumerate() {
            out.write_str(if index > 0 { "," } else { "" })?;
            item.write_json(out)?;
        }
        out.write_char(']')
    }
}

impl<T: ToJson> ToJson for Vec<T> {
    fn write_json(&self, out: &mut Formatter) -> fmt::Result {
        self.as_slice().write_json(out)
    }
}

impl ToJson for str {
    fn write_json(&self, out: &mut Formatter) -> fmt::Result {
        out.write_char('"')?;
        self.chars().try_for_each(|c| match c {
            '"' | '\\' | '\n' | '\r' | '\t' => write!(out, "{}", c.escape_default()),
            '\0'..='\x1f' => write!(out, "\\u{:04x}", u32::from(c)),
            _ => out.write_char(c),
        })?;
        out.write_char('"')
    }
}

impl ToJson for String {
    fn write_json(&self, out: &mut Formatter) -> fmt::Result {
        self.as_str().write_json(out)
    }
}

impl ToJson for bool {
    fn write_json(&self, out: &mut Formatter) -> fmt::Result {
        write!(out, "{self}")
    }
}

macro_rules! json_numbers {
    ($($number:ty)*) => {$(
        impl FromJson for $number {
            fn read_json(input: &mut Reader, name: &dyn Display) -> Result<Self> {
                Readable::read_named(input, name)
            }
        }

        impl ToJson for $number {
            fn write_json(&self, out: &mut Formatter) -> fmt::Result {
                // JSON has no NaN and no infinity. `Debug` keeps a float a float.
                if (*self as f64).is_finite() { write!(out, "{self:?}") } else { out.write_str("null") }
            }
        }
    )*};
}
json_numbers!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize f32 f64);
