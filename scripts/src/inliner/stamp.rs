//! The first line of every file that we write. It shows that the file is ours, and unedited.

const STAMP: &str = "// Made by `cargo inline";
const BEFORE_CHECKSUM: &str = "`. Edit the crate, not this file. Checksum ";

/// `body` below a line that names the arguments of `cargo inline`.
pub fn stamp(arguments: &str, body: &str) -> String {
    format!("{STAMP} {arguments}{BEFORE_CHECKSUM}{:08x}.\n{body}", checksum(body))
}

/// FNV-1a. It skips `\r`, which Git may add on Windows.
fn checksum(text: &str) -> u32 {
    let mut sum: u32 = 0x811c_9dc5;
    for byte in text.bytes().filter(|&byte| byte != b'\r') {
        sum = (sum ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    }
    sum
}

/// Whether we wrote this text and nobody has changed it.
pub fn is_unedited(text: &str) -> bool {
    let (first, body) = text.split_once('\n').unwrap_or((text, ""));
    let Some(line) = first.trim_end().strip_prefix(STAMP) else { return false };
    let Some((arguments, _)) = line.split_once(BEFORE_CHECKSUM) else { return false };
    stamp(arguments.trim_start(), body).lines().next() == Some(first.trim_end())
}
