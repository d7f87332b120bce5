//! The clipboard, through whichever of the system's programs works.

use std::io::Write;
use std::process::{Command, Stdio};

pub const PROGRAMS: [&str; 4] = ["pbcopy", "wl-copy", "xclip", "clip.exe"];

/// Returns whether the text was taken.
pub fn copy(text: &str) -> bool {
    PROGRAMS.into_iter().any(|program| {
        let (mut command, mut bytes) = (Command::new(program), text.as_bytes().to_vec());
        // Left alone, pbcopy and clip.exe read the user's code page, and break Korean.
        match program {
            "pbcopy" => drop(command.env("LC_ALL", "en_US.UTF-8")),
            "xclip" => drop(command.args(["-selection", "clipboard"])),
            "clip.exe" => {
                bytes =
                    format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
            }
            _ => {}
        }
        // wl-copy and xclip stay behind to serve the text, and must not hold our streams open.
        command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        command.spawn().is_ok_and(|mut child| {
            let is_written =
                child.stdin.take().is_some_and(|mut stdin| stdin.write_all(&bytes).is_ok());
            child.wait().is_ok_and(|status| status.success()) && is_written
        })
    })
}
