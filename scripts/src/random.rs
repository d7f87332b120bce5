//! Seeded random numbers that are the same on every platform.

use std::ops::RangeInclusive;

/// The SplitMix64 generator.
pub struct Random(u64);

impl Random {
    pub fn new(seed: u64) -> Self {
        Random(seed)
    }

    #[inline] // The scripts are built unoptimised, and a lab is not.
    pub fn range(&mut self, range: RangeInclusive<usize>) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mut bits = self.0;
        bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        bits ^= bits >> 31;
        let count = (range.end() - range.start()) as u64 + 1;
        range.start() + (bits % count) as usize
    }

    /// True this many times in a hundred.
    #[inline]
    pub fn percent(&mut self, chance: usize) -> bool {
        self.range(0..=99) < chance
    }

    pub fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.range(0..=choices.len() - 1)].clone()
    }

    /// A few random edits: pieces go, repeat, or give way to one of `junk`.
    pub fn mangle(&mut self, text: &[u8], junk: &[&[u8]]) -> Vec<u8> {
        let mut bytes = text.to_vec();
        for _ in 0..self.range(1..=3) {
            let start = self.range(0..=bytes.len());
            let end = bytes.len().min(start + self.range(0..=4));
            let (before, piece, after) = (&bytes[..start], &bytes[start..end], &bytes[end..]);
            bytes = match self.range(0..=9) {
                0 => before.to_vec(),
                1 => [before, after].concat(),
                2 => [before, piece, piece, after].concat(),
                3 => [before, &[self.range(0..=255) as u8], piece, after].concat(),
                _ => [before, self.pick(junk), after].concat(),
            };
        }
        bytes
    }
}
