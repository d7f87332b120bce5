//! JSON, as Programmers uses it.

use super::reader::quote;
use super::{Reader, Result};
use std::fmt::{self, Display, Formatter, Write};

impl Reader {
    /// Reads a JSON list. `item` is given each index in turn, and refuses one too many.
    pub fn list<T>(
        &mut self,
        name: impl Display,
        item: impl FnMut(&mut Self, usize) -> Result<T>,
    ) -> Result<Vec<T>> {
        self.list_depth += 1;
        let items = self.bracketed_items(&name, item);
        self.list_depth -= 1;
        items
    }

    fn bracketed_items<T>(
        &mut self,
        name: &dyn Display,
        mut item: impl FnMut(&mut Self, usize) -> Result<T>,
    ) -> Result<Vec<T>> {
        self.require_mark(b'[', name, r#""[""#)?;
        let mut items = Vec::new();
        let mut has_item = self.peek() != Some(b']');
        while has_item {
            items.push(item(self, items.len())?);
            has_item = self.skip_mark(b',');
        }
        self.require_mark(b']', name, r#""," or "]""#)?;
        Ok(items)
    }

    fn require_mark(&mut self, mark: u8, name: &dyn Display, expected: &str) -> Result<()> {
        if self.skip_mark(mark) {
            return Ok(());
        }
        self.word(name, expected, |_| None)
    }

    /// Passes the mark, if it comes next.
    #[inline]
    fn skip_mark(&mut self, mark: u8) -> bool {
        // Most marks have no blank before them, and need no `peek`.
        if self.rest().first() != Some(&mark) {
            if self.peek() != Some(mark) {
                return false;
            }
            self.position = self.peeked;
        }
        self.position += 1;
        true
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
    // Node optimises a WebAssembly function only between calls, so never in one long loop.
    #[inline(never)]
    fn read_json(input: &mut Reader, name: &dyn Display) -> Result<Self> {
        input.require_mark(b'"', name, "a string in double quotes")?;
        let length = input.scan(content_length);
        if input.rest().get(length) != Some(&b'"') {
            return Err(input.error(name, "a closing quote", "the end of the line"));
        }
        let content = &input.text[input.position..][..length];
        let text = unescape(content);
        let text = text.ok_or_else(|| input.error(name, "JSON's escapes", quote(content)));
        input.position += length + 1;
        text
    }
}

/// Up to the closing quote or the line end.
fn content_length(bytes: &[u8]) -> usize {
    let mut is_escaped = false;
    for (index, &byte) in bytes.iter().enumerate() {
        if byte == b'\n' || byte == b'\r' || (byte == b'"' && !is_escaped) {
            return index;
        }
        is_escaped = byte == b'\\' && !is_escaped;
    }
    bytes.len()
}

/// A text with escapes goes through UTF-16, as that is what a pair of `\u` escapes spells.
fn unescape(mut rest: &str) -> Option<String> {
    if !rest.contains('\\') {
        return Some(rest.into());
    }
    let mut units = Vec::new();
    while let Some((plain, escape)) = rest.split_once('\\') {
        units.extend(plain.encode_utf16());
        if let Some(digits) = escape.strip_prefix('u') {
            // `from_str_radix` would take a sign.
            let hex = digits.get(..4).filter(|hex| !hex.starts_with('+'))?;
            units.push(u16::from_str_radix(hex, 16).ok()?);
            rest = &digits[4..];
        } else {
            units.push(escaped_byte(escape.bytes().next()?)?.into());
            rest = &escape[1..];
        }
    }
    units.extend(rest.encode_utf16());
    String::from_utf16(&units).ok()
}

fn escaped_byte(letter: u8) -> Option<u8> {
    match letter {
        b'"' | b'\\' | b'/' => Some(letter),
        b'b' => Some(0x08),
        b'f' => Some(0x0c),
        b'n' => Some(b'\n'),
        b'r' => Some(b'\r'),
        b't' => Some(b'\t'),
        _ => None,
    }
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
            if index > 0 {
                out.write_char(',')?;
            }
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
        let mut written = 0;
        for (index, byte) in self.bytes().enumerate() {
            if byte >= b' ' && byte != b'"' && byte != b'\\' {
                continue;
            }
            out.write_str(&self[written..index])?;
            match byte {
                b'"' | b'\\' | b'\n' | b'\r' | b'\t' => write!(out, "{}", byte.escape_ascii())?,
                _ => write!(out, "\\u{byte:04x}")?,
            }
            written = index + 1;
        }
        out.write_str(&self[written..])?;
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

macro_rules! json_integers {
    ($($integer:ty)*) => {$(
        impl FromJson for $integer {
            // Node optimises a WebAssembly function only between calls, so never in one long loop.
            #[inline(never)]
            fn read_json(input: &mut Reader, name: &dyn Display) -> Result<Self> {
                match input.plain_integer() {
                    Some(value) => Ok(value),
                    None => input.rarely(|input| input.int(name, Self::MIN..=Self::MAX)),
                }
            }
        }

        impl ToJson for $integer {
            fn write_json(&self, out: &mut Formatter) -> fmt::Result {
                write!(out, "{self}")
            }
        }
    )*};
}
json_integers!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);

macro_rules! json_floats {
    ($($float:ty)*) => {$(
        impl FromJson for $float {
            fn read_json(input: &mut Reader, name: &dyn Display) -> Result<Self> {
                input.float(name)
            }
        }

        impl ToJson for $float {
            fn write_json(&self, out: &mut Formatter) -> fmt::Result {
                // JSON has no NaN and no infinity.
                if !self.is_finite() {
                    return out.write_str("null");
                }
                // `Debug` keeps a float a float.
                write!(out, "{self:?}")
            }
        }
    )*};
}
json_floats!(f32 f64);
