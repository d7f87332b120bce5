//! What editors, shells and browsers add to an input: a BOM, UTF-16, a final Ctrl-Z, odd spaces.

use std::io::{self, Read};

const UTF8_BOM: &[u8] = b"\xef\xbb\xbf";
const UTF16_LE_BOM: &[u8] = b"\xff\xfe";
const UTF16_BE_BOM: &[u8] = b"\xfe\xff";
const CTRL_Z: u8 = 0x1a;
const MAX_WHOLE_BYTES: usize = 256 << 20;

pub fn needs_repair(block: &[u8], is_first: bool) -> bool {
    (is_first && !block.iter().take(1).all(u8::is_ascii)) || block.contains(&CTRL_Z)
}

/// The block as a judge would send it. After UTF-16's BOM or a Ctrl-Z, it takes in all the `rest`.
pub fn repair(mut block: Vec<u8>, is_first: bool, rest: &mut dyn Read) -> io::Result<Vec<u8>> {
    if is_first && block.starts_with(UTF8_BOM) {
        block.drain(..UTF8_BOM.len());
    } else if is_first && block.starts_with(UTF16_LE_BOM) {
        block = from_utf16(&read_whole(block, rest)?, u16::from_le_bytes);
    } else if is_first && block.starts_with(UTF16_BE_BOM) {
        block = from_utf16(&read_whole(block, rest)?, u16::from_be_bytes);
    }
    if block.contains(&CTRL_Z) {
        block = read_whole(block, rest)?;
        drop_final_ctrl_z(&mut block);
    }
    Ok(block)
}

fn read_whole(mut bytes: Vec<u8>, rest: &mut dyn Read) -> io::Result<Vec<u8>> {
    rest.take(MAX_WHOLE_BYTES as u64).read_to_end(&mut bytes)?;
    if bytes.len() > MAX_WHOLE_BYTES {
        let limit = "with UTF-16 or a Ctrl-Z, it may have at most 256 MiB";
        return Err(io::Error::new(io::ErrorKind::InvalidData, limit));
    }
    Ok(bytes)
}

fn from_utf16(bytes: &[u8], to_unit: fn([u8; 2]) -> u16) -> Vec<u8> {
    let pairs_after_bom = bytes.chunks_exact(2).skip(1);
    let units: Vec<u16> = pairs_after_bom.map(|pair| to_unit([pair[0], pair[1]])).collect();
    String::from_utf16_lossy(&units).into_bytes()
}

/// A Ctrl-Z is final if only blanks and more of its kind follow.
fn drop_final_ctrl_z(bytes: &mut Vec<u8>) {
    let mut end = bytes.len();
    let mut index = 0;
    while index < bytes.len() {
        let blank = blank_length(&bytes[index..]);
        if bytes[index] == CTRL_Z {
            end = end.min(index);
        } else if blank == 0 {
            end = bytes.len();
        }
        index += blank.max(1);
    }
    bytes.truncate(end);
}

/// The length of the blank that `bytes` starts with, or 0. The blanks are Unicode's white space,
/// and the invisible U+200B to U+200D, U+2060 and U+FEFF that a browser copies.
#[inline]
pub fn blank_length(bytes: &[u8]) -> usize {
    match bytes {
        [b' ' | b'\t'..=b'\r', ..] => 1,
        [0xc2, 0x85 | 0xa0, ..] => 2,
        [0xe2, 0x80, 0x80..=0x8d | 0xa8 | 0xa9 | 0xaf, ..] | [0xe2, 0x81, 0x9f | 0xa0, ..] => 3,
        [0xe1, 0x9a, 0x80, ..] | [0xe3, 0x80, 0x80, ..] | [0xef, 0xbb, 0xbf, ..] => 3,
        _ => 0,
    }
}

/// Quicker than `blank_length`, and false for every byte of an English or a Korean letter.
#[inline]
pub fn may_start_blank(byte: u8) -> bool {
    matches!(byte, 0..=b' ' | 0xc2..=0xe3 | 0xef)
}
