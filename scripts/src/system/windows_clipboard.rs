//! Windows' clipboard. Given UTF-16, it needs no BOM and guesses no code page.

use std::ffi::c_void;
use std::mem::size_of_val;
use std::ptr::null_mut;

type Handle = *mut c_void;

const UNICODE_TEXT: u32 = 13;
const MOVEABLE: u32 = 2;

#[link(name = "user32")]
extern "system" {
    fn OpenClipboard(owner: Handle) -> i32;
    fn EmptyClipboard() -> i32;
    fn SetClipboardData(format: u32, memory: Handle) -> Handle;
    fn CloseClipboard() -> i32;
}

#[link(name = "kernel32")]
extern "system" {
    fn GlobalAlloc(flags: u32, bytes: usize) -> Handle;
    fn GlobalLock(memory: Handle) -> *mut u16;
    fn GlobalUnlock(memory: Handle) -> i32;
}

/// Whether the clipboard took the text.
pub fn set_clipboard(text: &str) -> bool {
    let units: Vec<u16> = text.encode_utf16().chain([0]).collect();
    // SAFETY: the memory has room for the units, and is not touched once the clipboard owns it.
    unsafe {
        let memory = GlobalAlloc(MOVEABLE, size_of_val(&units[..]));
        let start = GlobalLock(memory);
        if start.is_null() {
            return false;
        }
        start.copy_from_nonoverlapping(units.as_ptr(), units.len());
        GlobalUnlock(memory);
        if OpenClipboard(null_mut()) == 0 {
            return false;
        }
        let is_taken = EmptyClipboard() != 0 && !SetClipboardData(UNICODE_TEXT, memory).is_null();
        CloseClipboard();
        is_taken
    }
}
