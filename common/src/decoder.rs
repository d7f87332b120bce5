//! Bytes as text: no BOM, no final Ctrl-Z, and `\n` for each line end.

use super::{BLOCK_BYTES, MAX_RUN_BYTES};
use std::borrow::Cow;
use std::io::{self, Read};

const CTRL_Z: char = '\x1a';

#[derive(Default)]
pub struct Decoder {
    /// Between blocks, the start of a cut-off character.
    bytes: Vec<u8>,
    block_size: usize,
    bom: Vec<u8>,
    last: Option<char>,
    has_ended: bool,
}

impl Decoder {
    /// Adds to `text`, unless the input has ended.
    pub fn read(&mut self, input: &mut dyn Read, text: &mut String) -> io::Result<()> {
        let (start, mut ctrl_z) = (text.len(), None);
        // Only what follows a Ctrl-Z tells whether it is final.
        while !self.has_ended && (text.len() == start || ctrl_z.is_some()) {
            let old = text.len();
            self.read_block(input, text)?;
            let end = old + text[old..].trim_end_matches(|c| c == CTRL_Z || is_blank(c)).len();
            let found = text[end..].find(CTRL_Z).map(|at| end + at);
            let is_short = text.len() - start <= MAX_RUN_BYTES;
            ctrl_z = ctrl_z.filter(|_| end == old).or(found).filter(|_| is_short);
        }
        text.truncate(ctrl_z.unwrap_or(text.len()));
        Ok(())
    }

    fn read_block(&mut self, input: &mut dyn Read, text: &mut String) -> io::Result<()> {
        // A small input does not pay for a large block.
        self.block_size = (2 * self.block_size).clamp(8 << 10, BLOCK_BYTES);
        let kept = self.bytes.len();
        self.bytes.resize(self.block_size, 0);
        let count = input.read(&mut self.bytes[kept..])?;
        self.bytes.truncate(kept + count);
        self.has_ended = count == 0;
        self.bom.extend(self.bytes[kept..].iter().take(2 - self.bom.len()));

        let (block, used) = decode(&self.bytes, &self.bom, self.has_ended);
        for piece in block.split_inclusive('\r') {
            let is_dropped = |c| matches!((self.last, c), (None, '\u{feff}') | (Some('\r'), '\n'));
            *text += piece.strip_prefix(is_dropped).unwrap_or(piece);
            self.last = piece.chars().last();
            if self.last == Some('\r') {
                text.pop();
                text.push('\n');
            }
        }
        self.bytes.drain(..used);
        Ok(())
    }
}

/// The text, and how many bytes it used. A cut-off character waits.
fn decode<'a>(bytes: &'a [u8], bom: &[u8], is_last: bool) -> (Cow<'a, str>, usize) {
    if let [0xff, 0xfe] | [0xfe, 0xff] = bom {
        let unit = if bom[0] == 0xff { u16::from_le_bytes } else { u16::from_be_bytes };
        let mut units: Vec<u16> = bytes.chunks_exact(2).map(|it| unit([it[0], it[1]])).collect();
        if !is_last && matches!(units.last(), Some(0xd800..=0xdbff)) {
            units.pop();
        }
        return (String::from_utf16_lossy(&units).into(), 2 * units.len());
    }
    let mut tail = bytes.iter().rev().take(3).take_while(|byte| !is_last && !byte.is_ascii());
    let used = bytes.len() - tail.position(|&byte| byte >= 0xc0).map_or(0, |back| back + 1);
    // The strict check is many times faster.
    let bytes = &bytes[..used];
    (std::str::from_utf8(bytes).map_or_else(|_| String::from_utf8_lossy(bytes), Cow::from), used)
}

/// Also the invisible characters that a browser copies.
pub fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{200b}'..='\u{200d}' | '\u{2060}' | '\u{feff}')
}
