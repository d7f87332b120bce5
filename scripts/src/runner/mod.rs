//! The one runner of cases, behind `cargo test`, `cargo judge` and the check in `cargo inline`.

mod cases;
mod compare;
mod judge;
mod process;
mod source_map;
mod trial;

pub use cases::{find_cases, require_cases, Case};
pub use judge::Verdict;
pub(crate) use judge::{Explained, Judge, Rules, Ruling};
pub use process::{End, Limits, Program, Run};
pub(crate) use source_map::SourceMap;
pub use trial::{check_cases, Trial};

use std::time::Duration;

/// Only to end a hang: a test must not depend on how busy the machine is.
pub const PATIENT: Limits = Limits { time: Duration::from_secs(60), memory_bytes: 2 << 30 };

/// A file as Notepad or PowerShell saves it, without the BOM and not in UTF-16.
pub(crate) fn decode(bytes: Vec<u8>) -> Vec<u8> {
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        let units = bytes[2..].chunks_exact(2).map(|pair| unit([pair[0], pair[1]]));
        String::from_utf16_lossy(&units.collect::<Vec<_>>()).into_bytes()
    };
    match &bytes[..] {
        [0xff, 0xfe, ..] => utf16(u16::from_le_bytes),
        [0xfe, 0xff, ..] => utf16(u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] => rest.to_vec(),
        _ => bytes,
    }
}
