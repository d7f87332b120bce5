//! Bytes as text for `solution.js`, whose `rustBytes` undoes this.

use std::collections::HashMap;

const BASE64_DIGITS: &[u8; 64] =
    b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
const BITS_PER_DIGIT: usize = 6;
const DIGITS_PER_LINE: usize = 100;

/// LZW saves two fifths of a WebAssembly module.
pub fn pack(bytes: &[u8]) -> String {
    base64_lines(&to_bits(&lzw_codes(bytes)))
}

/// Each code stands for a phrase. Those up to 255 are single bytes, and 256 + n is the phrase of
/// the nth code with the byte that follows it.
fn lzw_codes(bytes: &[u8]) -> Vec<usize> {
    let Some((&first, rest)) = bytes.split_first() else { return Vec::new() };
    let mut longer_phrases = HashMap::new();
    let mut codes = Vec::new();
    let mut phrase = usize::from(first);
    for &byte in rest {
        if let Some(&longer) = longer_phrases.get(&(phrase, byte)) {
            phrase = longer;
        } else {
            longer_phrases.insert((phrase, byte), 256 + codes.len());
            codes.push(phrase);
            phrase = usize::from(byte);
        }
    }
    codes.push(phrase);
    codes
}

/// The nth code gets as many bits as 256 + n has, the highest first.
fn to_bits(codes: &[usize]) -> Vec<bool> {
    let mut bits = Vec::new();
    for (index, code) in codes.iter().enumerate() {
        for place in (0..=(256 + index).ilog2()).rev() {
            bits.push((code >> place) & 1 == 1);
        }
    }
    bits
}

fn base64_lines(bits: &[bool]) -> String {
    let mut text = String::new();
    for (index, digit_bits) in bits.chunks(BITS_PER_DIGIT).enumerate() {
        if index > 0 && index % DIGITS_PER_LINE == 0 {
            text.push('\n');
        }
        let value = digit_bits.iter().fold(0, |value, &bit| 2 * value + usize::from(bit));
        let padding = BITS_PER_DIGIT - digit_bits.len();
        text.push(char::from(BASE64_DIGITS[value << padding]));
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_repeated_phrase_becomes_one_code() {
        assert_eq!(lzw_codes(b"abababa"), [97, 98, 256, 258]);
        // 001100001 is 12, and then 001 with three zeros is 8.
        assert_eq!(pack(b"a"), "MI");
    }
}
