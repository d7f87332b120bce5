//! How long the blanks, the token or the line is that some bytes start with.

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
    for (index, &byte) in bytes.iter().enumerate() {
        // Only for speed: no blank or mark starts with these bytes, which most letters have.
        if matches!(byte, b'^'..=0xc1 | 0xe4..=0xee) {
            continue;
        }
        let is_blank = byte.is_ascii_whitespace() || blanks_length(&bytes[index..]) > 0;
        if is_blank || (is_in_list && is_mark(byte)) {
            return index;
        }
    }
    bytes.len()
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
