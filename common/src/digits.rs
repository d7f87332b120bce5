//! Decimal numbers, eight digits at a time. The digits are the bytes of one `u64`, the first in
//! the lowest, so each multiplication works on all of them.

use std::convert::TryInto; // For edition 2018.

const ZEROS: u64 = u64::from_le_bytes([b'0'; 8]);
const POWERS: [u64; 9] = [1, 10, 100, 1_000, 10_000, 100_000, 1_000_000, 10_000_000, 100_000_000];

/// The value and the count of the digits that `text` starts with. Past 19, the value is wrong.
#[inline(always)]
pub fn parse(text: &[u8; 24]) -> Option<(u64, usize)> {
    // A matrix of single digits is common, and needs none of the work below.
    if text[0].is_ascii_digit() && !text[1].is_ascii_digit() {
        return Some((u64::from(text[0] - b'0'), 1));
    }
    let mut value: u64 = 0;
    for start in [0, 8, 16] {
        let (digits, count) = leading_digits(text[start..start + 8].try_into().ok()?);
        value = value.wrapping_mul(POWERS[count]).wrapping_add(digits);
        if count < 8 {
            return Some((value, start + count));
        }
    }
    None
}

/// The value and the count of the digits that the bytes start with.
#[inline(always)]
fn leading_digits(bytes: [u8; 8]) -> (u64, usize) {
    let digits = u64::from_le_bytes(bytes) ^ ZEROS;
    // A digit is now 0 to 9. Only these keep their high half clear when 6 is added.
    let others = (digits | digits.wrapping_add(0x0606_0606_0606_0606)) & 0xf0f0_f0f0_f0f0_f0f0;
    if others == 0 {
        return (join(digits), 8);
    }
    let count = others.trailing_zeros() as usize / 8;
    (join(digits << 8 << (56 - 8 * count)), count)
}

/// Joins neighbours three times: into pairs of digits, into fours, and into all eight.
#[inline]
fn join(digits: u64) -> u64 {
    let pairs = (digits * 10 + (digits >> 8)) & 0x00ff_00ff_00ff_00ff;
    let fours = (pairs.wrapping_mul(100) + (pairs >> 16)) & 0x0000_ffff_0000_ffff;
    (fours.wrapping_mul(10_000) + (fours >> 32)) & 0xffff_ffff
}

#[inline]
pub fn push(value: u64, text: &mut Vec<u8>) {
    const EIGHT: u64 = POWERS[8];
    if value < EIGHT {
        return push_first(value, text);
    }
    let high = value / EIGHT;
    if high < EIGHT {
        push_first(high, text);
    } else {
        push_first(high / EIGHT, text);
        text.extend_from_slice(&(split(high % EIGHT) | ZEROS).to_le_bytes());
    }
    text.extend_from_slice(&(split(value % EIGHT) | ZEROS).to_le_bytes());
}

/// Up to eight digits, without leading zeros. Writing all eight bytes beats a copy of some.
#[inline]
fn push_first(value: u64, text: &mut Vec<u8>) {
    let digits = split(value);
    let zeros = (digits | 1 << 56).trailing_zeros() as usize / 8;
    text.extend_from_slice(&((digits | ZEROS) >> (8 * zeros)).to_le_bytes());
    text.truncate(text.len() - zeros);
}

/// Undoes `join`. At these sizes, `* 10_486 >> 20` divides by 100, and `* 103 >> 10` by 10.
#[inline]
fn split(value: u64) -> u64 {
    let fours = (value / 10_000) | (value % 10_000) << 32;
    let hundreds = ((fours * 10_486) >> 20) & 0x0000_007f_0000_007f;
    let pairs = hundreds | (fours - hundreds * 100) << 16;
    let tens = ((pairs * 103) >> 10) & 0x000f_000f_000f_000f;
    tens | (pairs - tens * 10) << 8
}
