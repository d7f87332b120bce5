//! The input, a block at a time, without what an editor or a shell has added to it.

use super::text::blanks_length;
use super::{BLOCK_BYTES, MAX_RUN_BYTES};
use std::io::{self, Read};

const CTRL_Z: u8 = 0x1a;
const MAX_WHOLE_BYTES: usize = 256 << 20;

/// The next block, which ends between two characters. It is empty only at the end of the input.
/// After UTF-16's BOM or a Ctrl-Z, it is all the rest.
pub fn next_block(input: &mut dyn Read, is_first: bool) -> io::Result<Vec<u8>> {
    let mut block = read_characters(input)?;
    if is_first {
        block = match block[..] {
            [0xef, 0xbb, 0xbf] => read_characters(input)?,
            [0xef, 0xbb, 0xbf, ..] => block.split_off(3),
            [0xff, 0xfe, ..] => from_utf16(&read_whole(block, input)?, u16::from_le_bytes),
            [0xfe, 0xff, ..] => from_utf16(&read_whole(block, input)?, u16::from_be_bytes),
            _ => block,
        };
    }
    if block.contains(&CTRL_Z) {
        block = read_whole(block, input)?;
        drop_final_ctrl_z(&mut block);
    }
    Ok(block)
}

fn read_characters(input: &mut dyn Read) -> io::Result<Vec<u8>> {
    let mut block = vec![0; BLOCK_BYTES];
    let length = input.read(&mut block)?;
    block.truncate(length);
    // Only broken text can reach this limit, and it is then refused as one endless token.
    while ends_inside_character(&block) && block.len() <= length + MAX_RUN_BYTES {
        if input.take(1).read_to_end(&mut block)? == 0 {
            break;
        }
    }
    Ok(block)
}

/// In UTF-8, a character's first byte says how many follow: 0xc0 one, 0xe0 two and 0xf0 three.
fn ends_inside_character(bytes: &[u8]) -> bool {
    matches!(bytes, [.., 0xc0..=0xff] | [.., 0xe0..=0xff, 0x80..=0xbf])
        || matches!(bytes, [.., 0xf0..=0xff, 0x80..=0xbf, 0x80..=0xbf])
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
    while let Some(last) = bytes.iter().rposition(|&byte| byte == CTRL_Z) {
        if last + 1 + blanks_length(&bytes[last + 1..]) < bytes.len() {
            break;
        }
        bytes.truncate(last);
    }
}
