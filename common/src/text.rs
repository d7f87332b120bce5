//! Measures the blanks, the token or the line at the start of some text.

/// White space, and the invisible characters that a browser copies.
#[inline(always)]
fn is_blank(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, '\u{200b}'..='\u{200d}' | '\u{2060}' | '\u{feff}')
}

/// A quick test for a visible character of ASCII or of Korean.
#[inline(always)]
pub fn starts_letter(byte: u8) -> bool {
    matches!(byte, b'!'..=b'~' | 0xea..=0xed)
}

/// The first place from `index` on that has no blank.
#[inline(always)]
pub fn skip_blanks(text: &str, mut index: usize) -> usize {
    loop {
        index += match text.as_bytes().get(index) {
            Some(b' ' | b'\n' | b'\r') => 1,
            Some(&byte) if starts_letter(byte) => return index,
            _ => match text[index..].chars().next() {
                Some(letter) if is_blank(letter) => letter.len_utf8(),
                _ => return index,
            },
        };
    }
}

#[inline(always)]
pub fn first_token(text: &str, is_in_list: bool) -> &str {
    // A matrix of single digits is common, and needs none of the work below.
    if text.as_bytes().get(1).is_some_and(u8::is_ascii_whitespace) {
        return &text[..1];
    }
    let plain = if is_in_list { 0 } else { plain_length(text.as_bytes()) };
    if text.as_bytes().get(plain).is_some_and(u8::is_ascii_whitespace) {
        return &text[..plain];
    }
    let is_end = |letter| is_blank(letter) || (is_in_list && matches!(letter, '[' | ']' | ','));
    // A list's mark ends a token, and is one itself.
    text[plain..].find(is_end).map_or(text, |end| &text[..(plain + end).max(1)])
}

/// The length of a start in visible ASCII. It tests eight bytes at a time, so it may stop early.
#[inline(always)]
fn plain_length(bytes: &[u8]) -> usize {
    let mut length = 0;
    while let [a, b, c, d, e, f, g, h, ..] = bytes[length..] {
        let eight = u64::from_le_bytes([a, b, c, d, e, f, g, h]);
        // The first other byte is the first with its top bit set, with or without 0x21 taken away.
        let others = (eight.wrapping_sub(0x2121_2121_2121_2121) | eight) & 0x8080_8080_8080_8080;
        if others != 0 {
            return length + others.trailing_zeros() as usize / 8;
        }
        length += 8;
    }
    length
}

#[inline]
pub fn line_length(bytes: &[u8]) -> usize {
    let is_end = |byte: &u8| (*byte == b'\n') | (*byte == b'\r');
    // With no early exit inside a chunk, the compiler tests its 16 bytes at once.
    let has_no_end = |chunk: &&[u8]| chunk.iter().fold(true, |all, byte| all & !is_end(byte));
    let start = 16 * bytes.chunks_exact(16).take_while(has_no_end).count();
    start + bytes[start..].iter().take_while(|byte| !is_end(byte)).count()
}

/// Counts each `\r`, `\n` and `\r\n`.
pub fn count_line_ends(bytes: &[u8]) -> usize {
    let Some((first, rest)) = bytes.split_first() else { return 0 };
    let mut count = usize::from(matches!(first, b'\r' | b'\n'));
    // A sum that fits in one byte is one that the compiler works out 16 bytes at a time.
    for (previous, current) in bytes.chunks(128).zip(rest.chunks(128)) {
        let ends = previous.iter().zip(current).map(|(&previous, &byte)| {
            u8::from((byte == b'\r') | ((byte == b'\n') & (previous != b'\r')))
        });
        count += usize::from(ends.fold(0, u8::wrapping_add));
    }
    count
}

/// A Ctrl-Z is final if only blanks and more of its kind follow.
pub fn drop_final_ctrl_z(text: &mut String) {
    let end = text.trim_end_matches(|letter| letter == '\x1a' || is_blank(letter)).len();
    if let Some(blanks) = text[end..].find('\x1a') {
        text.truncate(end + blanks);
    }
}
