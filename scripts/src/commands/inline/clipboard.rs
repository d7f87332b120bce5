//! The clipboard, through whichever of the system's programs works.

use crate::error::Result;
use std::io::Write;
use std::process::{Command, Stdio};

pub fn copy(text: &str) -> Result<()> {
    #[cfg(windows)]
    if crate::system::set_clipboard(text) {
        return Ok(());
    }
    // By default, pbcopy and WSL's clip.exe read the user's code page, which breaks Korean.
    // clip.exe gets UTF-16 without a BOM, as it would copy a BOM too, which rustc refuses.
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let is_taken = feed(Command::new("pbcopy").env("LC_ALL", "en_US.UTF-8"), text.as_bytes())
        || feed(&mut Command::new("wl-copy"), text.as_bytes())
        || feed(Command::new("xclip").args(["-selection", "clipboard"]), text.as_bytes())
        || feed(&mut Command::new("clip.exe"), &utf16);
    if !is_taken {
        return Err("none of pbcopy, wl-copy, xclip, clip.exe works here".to_string().into());
    }
    Ok(())
}

/// Whether the program took the bytes.
fn feed(program: &mut Command, bytes: &[u8]) -> bool {
    // wl-copy and xclip stay behind to serve the text, and must not hold our streams open.
    program.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
    let Ok(mut child) = program.spawn() else { return false };
    let is_written = child.stdin.take().is_some_and(|mut stdin| stdin.write_all(bytes).is_ok());
    let has_succeeded = child.wait().is_ok_and(|status| status.success());
    is_written && has_succeeded
}
