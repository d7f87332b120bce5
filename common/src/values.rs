//! Tokens that are checked by their type alone.

use super::{digits, Reader, Result};
use std::convert::{TryFrom, TryInto}; // For edition 2018.
use std::fmt::Display;
use std::str::FromStr;

/// An integer, a float, a `char`, a word as a `String`, `Vec<u8>` or `Vec<char>`, or a tuple.
pub trait Readable: Sized {
    fn read_from(input: &mut Reader) -> Result<Self>;
}

impl Reader {
    /// The next value.
    #[inline(always)]
    pub fn read<T: Readable>(&mut self) -> Result<T> {
        T::read_from(self)
    }

    /// The next `count` values. The list grows as they arrive, so a false count costs nothing.
    pub fn vec<T: Readable>(&mut self, count: usize) -> Result<Vec<T>> {
        let mut values = Vec::new();
        for _ in 0..count {
            values.push(self.read()?);
        }
        Ok(values)
    }

    /// The fast path: an integer after ASCII blanks, well inside this block. It reads nothing
    /// unless it succeeds.
    #[inline(always)]
    pub(super) fn plain_integer<T: TryFrom<i64>>(&mut self) -> Option<T> {
        // Within a fixed length, the compiler needs no bounds checks.
        let rest: &[u8; 40] = self.rest().get(..40)?.try_into().ok()?;
        let blanks = rest[..16].iter().position(|byte| !byte.is_ascii_whitespace())?;
        let is_signed = T::try_from(-1).is_ok();
        let is_negative = is_signed && rest[blanks] == b'-';
        let start = blanks + usize::from(is_negative);
        let window: &[u8; 24] = rest[start..start + 24].try_into().ok()?;
        let (magnitude, length) = digits::parse(window)?;
        let end = window[length];
        let is_end =
            end.is_ascii_whitespace() || (self.list_depth > 0 && matches!(end, b',' | b']'));
        if !(1..=19).contains(&length) || !is_end {
            return None;
        }
        let magnitude = i64::try_from(magnitude).ok()?;
        let value = T::try_from(if is_negative { -magnitude } else { magnitude }).ok()?;
        self.position += start + length;
        Some(value)
    }

    /// The same for one character of ASCII or of Korean.
    #[inline]
    fn plain_char(&mut self) -> Option<char> {
        let rest = self.rest().get(..20)?;
        let start = rest[..16].iter().position(|byte| !byte.is_ascii_whitespace())?;
        match rest[start..] {
            [letter @ b'!'..=b'~', end, ..] if end.is_ascii_whitespace() => {
                self.position += start + 1;
                Some(char::from(letter))
            }
            [0xea..=0xed, _, _, end, ..] if end.is_ascii_whitespace() => {
                self.position += start + 3;
                self.text[self.position - 3..].chars().next()
            }
            _ => None,
        }
    }

    // Keeps the code for what a fast path leaves out of the caller's loop.
    #[cold]
    pub(super) fn rarely<T>(&mut self, read: impl FnOnce(&mut Self) -> T) -> T {
        read(self)
    }

    #[inline(always)]
    pub(super) fn float<T: FromStr + Into<f64> + Copy>(&mut self, name: &dyn Display) -> Result<T> {
        self.word(name, "a number", |token| {
            token.parse().ok().filter(|&number: &T| number.into().is_finite())
        })
    }
}

macro_rules! readable_integers {
    ($($integer:ty)*) => {$(
        impl Readable for $integer {
            #[inline(always)]
            fn read_from(input: &mut Reader) -> Result<Self> {
                match input.plain_integer() {
                    Some(value) => Ok(value),
                    None => input.rarely(|input| input.int("value", Self::MIN..=Self::MAX)),
                }
            }
        }
    )*};
}
readable_integers!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);

impl Readable for f32 {
    #[inline]
    fn read_from(input: &mut Reader) -> Result<Self> {
        input.float(&"value")
    }
}

impl Readable for f64 {
    #[inline]
    fn read_from(input: &mut Reader) -> Result<Self> {
        input.float(&"value")
    }
}

impl Readable for char {
    #[inline]
    fn read_from(input: &mut Reader) -> Result<Self> {
        match input.plain_char() {
            Some(letter) => Ok(letter),
            None => {
                input.rarely(|input| input.word("value", "one character", |it| it.parse().ok()))
            }
        }
    }
}

impl Readable for String {
    #[inline]
    fn read_from(input: &mut Reader) -> Result<Self> {
        input.word("value", "a word", |token| Some(token.into()))
    }
}

impl Readable for Vec<char> {
    fn read_from(input: &mut Reader) -> Result<Self> {
        input.word("value", "a word", |token| Some(token.chars().collect()))
    }
}

impl Readable for Vec<u8> {
    fn read_from(input: &mut Reader) -> Result<Self> {
        input.word("value", "a word", |token| Some(token.into()))
    }
}

macro_rules! readable_tuples {
    ($(($($item:ident)*))*) => {$(
        impl<$($item: Readable),*> Readable for ($($item),*) {
            #[inline(always)]
            fn read_from(input: &mut Reader) -> Result<Self> {
                Ok(($(input.read::<$item>()?),*))
            }
        }
    )*};
}
readable_tuples!((A B) (A B C) (A B C D) (A B C D E) (A B C D E F));
