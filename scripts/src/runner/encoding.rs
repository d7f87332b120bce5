//! Files as Notepad or PowerShell saves them: with a BOM, or in UTF-16.

use crate::error::Result;
use crate::files::{read, read_start, Scratch};
use std::path::{Path, PathBuf};

/// The bytes as UTF-8 if they are UTF-16, and without a BOM.
pub fn decode(bytes: Vec<u8>) -> Vec<u8> {
    match &bytes[..] {
        [0xff, 0xfe, rest @ ..] => from_utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => from_utf16(rest, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] => rest.to_vec(),
        _ => bytes,
    }
}

fn from_utf16(bytes: &[u8], to_unit: fn([u8; 2]) -> u16) -> Vec<u8> {
    let units: Vec<u16> = bytes.chunks_exact(2).map(|pair| to_unit([pair[0], pair[1]])).collect();
    String::from_utf16_lossy(&units).into_bytes()
}

/// The file itself or, if it starts with a BOM, a decoded copy by this name.
pub fn decoded_file(path: &Path, scratch: &Scratch, name: &str) -> Result<PathBuf> {
    let start = read_start(path, 3)?;
    if decode(start.clone()) == start {
        return Ok(path.into());
    }
    scratch.write(name, decode(read(path)?))
}
