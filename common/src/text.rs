//! Measures the blanks, the token or the line at the start of some bytes.

/// The blanks are Unicode's white space, and the invisible U+200B to U+200D, U+2060 and U+FEFF
/// that a browser copies.
#[inline(always)]
pub fn blanks_length(bytes: &[u8]) -> usize {
    let mut length = 0;
    loop {
        length += match bytes[length..] {
            [b' ' | b'\t'..=b'\r', ..] => 1,
            // Only for speed: these start the English and the Korean letters.
            [b'!'..=0xc1 | 0xe4..=0xee, ..] => return length,
            [0xc2, 0x85 | 0xa0, ..] => 2,
            [0xe2, 0x80, 0x80..=0x8d | 0xa8 | 0xa9 | 0xaf, ..] | [0xe2, 0x81, 0x9f | 0xa0, ..] => 3,
            [0xe1, 0x9a, 0x80, ..] | [0xe3, 0x80, 0x80, ..] | [0xef, 0xbb, 0xbf, ..] => 3,
            _ => return length,
        };
    }
}

#[inline]
pub fn token_length(bytes: &[u8], is_in_list: bool) -> usize {
    let start = if is_in_list { 0 } else { plain_length(bytes) };
    for index in start..bytes.len() {
        let byte = bytes[index];
        // Only for speed: no blank starts with these bytes, which Korean letters are made of.
        if matches!(byte, 0x80..=0xc1 | 0xe4..=0xee) {
            continue;
        }
        let is_blank = byte.is_ascii_whitespace() || blanks_length(&bytes[index..]) > 0;
        if is_blank || (is_in_list && is_mark(byte)) {
            return index;
        }
    }
    bytes.len()
}

/// The length of a start in which no blank can begin, as its bytes are from 0x21 to 0xa0. It tests
/// eight at a time, so it may leave the last seven untested.
#[inline(always)]
fn plain_length(bytes: &[u8]) -> usize {
    let mut length = 0;
    while let [a, b, c, d, e, f, g, h, ..] = bytes[length..] {
        let eight = u64::from_le_bytes([a, b, c, d, e, f, g, h]);
        // The first other byte is the first that has its top bit set once 0x21 is taken away.
        let others = eight.wrapping_sub(0x2121_2121_2121_2121) & 0x8080_8080_8080_8080;
        if others != 0 {
            return length + others.trailing_zeros() as usize / 8;
        }
        length += 8;
    }
    length
}

/// Inside a JSON list, each of these is a token of its own.
#[inline]
pub fn is_mark(byte: u8) -> bool {
    matches!(byte, b'[' | b']' | b',')
}

pub fn line_length(bytes: &[u8]) -> usize {
    let is_end = |byte: &u8| (*byte == b'\n') | (*byte == b'\r');
    // With no early exit inside a chunk, the compiler tests its 16 bytes at once.
    let has_no_end = |chunk: &&[u8]| chunk.iter().fold(true, |all, byte| all & !is_end(byte));
    let start = 16 * bytes.chunks_exact(16).take_while(has_no_end).count();
    start + bytes[start..].iter().take_while(|byte| !is_end(byte)).count()
}

/// Counts each `\r`, `\n` and `\r\n` after the first byte.
pub fn count_line_ends(bytes: &[u8]) -> usize {
    let mut count = 0;
    // A sum that fits in one byte is one that the compiler works out 16 bytes at a time.
    for (previous, current) in bytes.chunks(128).zip(bytes[1..].chunks(128)) {
        let ends = previous.iter().zip(current).map(|(&previous, &byte)| {
            u8::from((byte == b'\r') | ((byte == b'\n') & (previous != b'\r')))
        });
        count += usize::from(ends.fold(0, u8::wrapping_add));
    }
    count
}
