//! `read` and `vec`: tokens that are checked by their type alone.

use super::reader::is_separator;
use super::{digits, Reader, Result};
use std::convert::{TryFrom, TryInto}; // For edition 2018.
use std::fmt::Display;

/// An integer, a float, a `char` or a `String`.
pub trait Readable: Sized {
    /// The fast path, if the type has one. It reads nothing unless it succeeds.
    fn read_plain(_input: &mut Reader) -> Option<Self> {
        None
    }

    fn read_named(input: &mut Reader, name: &dyn Display) -> Result<Self>;
}

impl Reader {
    /// The next token.
    #[inline(always)]
    pub fn read<T: Readable>(&mut self) -> Result<T> {
        match T::read_plain(self) {
            Some(value) => Ok(value),
            None => T::read_named(self, &"value"),
        }
    }

    /// The next `count` tokens. The list grows as they arrive, so a false count costs nothing.
    pub fn vec<T: Readable>(&mut self, count: usize) -> Result<Vec<T>> {
        (0..count).map(|_| self.read()).collect()
    }

    /// An integer between two separators, well inside this block. `str::parse` gets all else.
    #[inline(always)]
    fn plain_integer<T: TryFrom<i64>>(&mut self, is_signed: bool) -> Option<T> {
        let bytes = self.text.as_bytes().get(self.position..)?.get(..26)?;
        let is_negative = is_signed && bytes[1] == b'-';
        let start = 1 + usize::from(is_negative);
        let (magnitude, length) = digits::parse(bytes[start..start + 24].try_into().ok()?)?;
        if !is_separator(bytes[0]) || !is_separator(bytes[start + length]) {
            return None;
        }
        let magnitude = i64::try_from(magnitude).ok()?;
        let value = T::try_from(if is_negative { -magnitude } else { magnitude }).ok()?;
        self.position += start + length;
        Some(value)
    }
}

macro_rules! readable_integers {
    ($($integer:ty)*) => {$(
        impl Readable for $integer {
            #[inline(always)]
            fn read_plain(input: &mut Reader) -> Option<Self> {
                input.plain_integer(Self::MIN != 0)
            }

            #[inline(never)]
            fn read_named(input: &mut Reader, name: &dyn Display) -> Result<Self> {
                input.int(name, Self::MIN..=Self::MAX)
            }
        }
    )*};
}
readable_integers!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);

macro_rules! readable_words {
    ($($value:ty: $expected:literal, $is_good:expr;)*) => {$(
        impl Readable for $value {
            fn read_named(input: &mut Reader, name: &dyn Display) -> Result<Self> {
                input.word(name, $expected, |token| token.parse::<Self>().ok().filter($is_good))
            }
        }
    )*};
}
readable_words! {
    f32: "a number", |number| number.is_finite();
    f64: "a number", |number| number.is_finite();
    char: "one character", |_| true;
    String: "a word", |_| true;
}
