//! The system calls that `std` lacks, and the only `unsafe` of the repository.
//!
//! Each platform has a `Process`. Dropping it ends the child and all that the child has started.

#![allow(unsafe_code)]

#[cfg_attr(windows, path = "windows.rs")]
#[cfg_attr(
    all(any(target_os = "linux", target_os = "macos"), target_pointer_width = "64"),
    path = "unix.rs"
)]
mod platform;
#[cfg(windows)]
mod windows_clipboard;

pub use platform::{adopt_orphans, has_ended, reserve_stack, window_size, Process};
#[cfg(windows)]
pub use windows_clipboard::set_clipboard;

use std::sync::atomic::{AtomicI32, AtomicUsize, Ordering::SeqCst};

static DEFERRALS: AtomicUsize = AtomicUsize::new(0);
static PENDING_SIGNAL: AtomicI32 = AtomicI32::new(0);

/// While this value lives, Ctrl-C and similar signals only set `is_interrupted`, so that its owner
/// can clean up. The signal ends the process when the last such value is dropped.
pub struct DeferredSignals(());

impl DeferredSignals {
    pub fn new() -> Self {
        static CATCH: std::sync::Once = std::sync::Once::new();
        CATCH.call_once(platform::catch_signals);
        DEFERRALS.fetch_add(1, SeqCst);
        DeferredSignals(())
    }
}

impl Drop for DeferredSignals {
    fn drop(&mut self) {
        if DEFERRALS.fetch_sub(1, SeqCst) == 1 && is_interrupted() {
            platform::die_of(PENDING_SIGNAL.load(SeqCst));
        }
    }
}

pub fn is_interrupted() -> bool {
    PENDING_SIGNAL.load(SeqCst) != 0
}
