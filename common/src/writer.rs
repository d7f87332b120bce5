//! Standard output, a block at a time.

use super::{digits, print, BLOCK_BYTES};
use std::convert::TryFrom; // For edition 2018.
use std::fmt;
use std::io::{self, IsTerminal, Write};

pub struct Writer {
    buffer: Vec<u8>,
    /// The buffer is printed once it is longer than this.
    limit: usize,
    /// Whether the solution has called `flush` itself.
    pub(super) is_interactive: bool,
}

impl Writer {
    pub(super) fn new() -> Self {
        // Someone who types the input wants each answer at once.
        let is_watched = io::stdin().is_terminal() && io::stdout().is_terminal();
        let limit = if is_watched { 0 } else { BLOCK_BYTES };
        Writer { buffer: Vec::new(), limit, is_interactive: false }
    }

    /// Writes the value and a space.
    #[inline]
    pub fn word(&mut self, value: impl Writable) {
        self.write(value, b' ');
    }

    /// Writes the value and a line end.
    #[inline]
    pub fn line(&mut self, value: impl Writable) {
        self.write(value, b'\n');
    }

    /// Writes the values with a space between two, and a line end.
    pub fn words(&mut self, values: impl IntoIterator<Item = impl Writable>) {
        for (index, value) in values.into_iter().enumerate() {
            if index > 0 {
                self.buffer.push(b' ');
            }
            value.append_to(&mut self.buffer);
            self.print_if_full();
        }
        self.line("");
    }

    /// What `write!` and `writeln!` call.
    pub fn write_fmt(&mut self, text: fmt::Arguments) {
        let _ = self.buffer.write_fmt(text);
        self.print_if_full();
    }

    /// Prints what has been written. An interactive problem needs this, and so does an `exit`.
    pub fn flush(&mut self) {
        self.is_interactive = true;
        self.print_buffer();
    }

    #[inline]
    fn write(&mut self, value: impl Writable, end: u8) {
        value.append_to(&mut self.buffer);
        self.buffer.push(end);
        self.print_if_full();
    }

    #[inline]
    fn print_if_full(&mut self) {
        if self.buffer.len() > self.limit {
            self.print_buffer();
        }
    }

    #[cold]
    pub(super) fn print_buffer(&mut self) {
        print(&self.buffer);
        self.buffer.clear();
    }
}

// What was written before an error or a panic is still printed.
impl Drop for Writer {
    fn drop(&mut self) {
        self.print_buffer();
    }
}

/// An integer, a `char` or a string.
pub trait Writable {
    fn append_to(&self, buffer: &mut Vec<u8>);
}

impl<T: Writable + ?Sized> Writable for &T {
    fn append_to(&self, buffer: &mut Vec<u8>) {
        T::append_to(self, buffer);
    }
}

impl Writable for str {
    fn append_to(&self, buffer: &mut Vec<u8>) {
        buffer.extend_from_slice(self.as_bytes());
    }
}

impl Writable for String {
    fn append_to(&self, buffer: &mut Vec<u8>) {
        self.as_str().append_to(buffer);
    }
}

impl Writable for char {
    fn append_to(&self, buffer: &mut Vec<u8>) {
        self.encode_utf8(&mut [0; 4]).append_to(buffer);
    }
}

macro_rules! writable_integers {
    ($($integer:ty)*) => {$(
        impl Writable for $integer {
            #[inline]
            fn append_to(&self, buffer: &mut Vec<u8>) {
                let Ok(magnitude) = u64::try_from(self.abs_diff(0) as u128) else {
                    return self.to_string().append_to(buffer);
                };
                // Write the sign and take it back: a branch on it would be a coin toss.
                buffer.push(b'-');
                buffer.truncate(buffer.len() - usize::from(self.ge(&0)));
                digits::push(magnitude, buffer);
            }
        }
    )*};
}
writable_integers!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);
