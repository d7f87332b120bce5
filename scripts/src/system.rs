//! The system calls that `std` lacks, and the only `unsafe` of the repository.
//!
//! Off 64-bit Linux and macOS there is no peak memory, and only the program itself is killed.

#![allow(unsafe_code)]

use std::sync::atomic::{AtomicBool, AtomicI32, AtomicUsize, Ordering::SeqCst};

pub use platform::{adopt_orphans, kill_group, spawn_in_own_group, try_reap, window_size};

static DEFERRALS: AtomicUsize = AtomicUsize::new(0);
static PENDING_SIGNAL: AtomicI32 = AtomicI32::new(0);
static ADOPTS_ORPHANS: AtomicBool = AtomicBool::new(false);

/// While one of these lives, Ctrl-C and its kin only set `is_interrupted`, so that its owner can
/// clean up. The signal ends the process when the last one is dropped.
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

/// Kills the child's group and, after `adopt_orphans`, the processes that left the group.
pub fn kill_what_remains(child: &mut std::process::Child) {
    kill_group(child);
    if ADOPTS_ORPHANS.load(SeqCst) {
        // Each orphan that dies may leave us its own children.
        while children(std::process::id()).any(platform::kill_and_reap) {}
    }
}

/// The memory of the largest process in a tree, now. Only Linux tells.
pub fn largest_resident_bytes(process: u32) -> Option<u64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let kilobytes = status.lines().find_map(|line| line.strip_prefix("VmRSS:"))?;
    let own = kilobytes.trim_end_matches("kB").trim().parse::<u64>().ok()? << 10;
    children(process).filter_map(largest_resident_bytes).chain([own]).max()
}

fn children(process: u32) -> impl Iterator<Item = u32> {
    let threads =
        std::fs::read_dir(format!("/proc/{process}/task")).into_iter().flatten().flatten();
    threads.flat_map(|thread| {
        let list = std::fs::read_to_string(thread.path().join("children")).unwrap_or_default();
        list.split_whitespace().filter_map(|id| id.parse().ok()).collect::<Vec<_>>()
    })
}

#[cfg(all(any(target_os = "linux", target_os = "macos"), target_pointer_width = "64"))]
mod platform {
    use super::{SeqCst, DEFERRALS, PENDING_SIGNAL};
    use std::ffi::{c_int, c_long, c_ulong};
    use std::io;
    use std::os::unix::process::{CommandExt, ExitStatusExt};
    use std::process::{Child, Command, ExitStatus};

    const IS_LINUX: bool = cfg!(target_os = "linux");
    /// SIGHUP, SIGINT, SIGQUIT and SIGTERM.
    const ENDING_SIGNALS: [c_int; 4] = [1, 2, 3, 15];
    const SIGKILL: c_int = 9;
    const SIG_DFL: usize = 0;
    const SIG_IGN: usize = 1;
    const WNOHANG: c_int = 1;
    const TIOCGWINSZ: c_ulong = if IS_LINUX { 0x5413 } else { 0x4008_7468 };
    const MAX_RSS_UNIT: u64 = if IS_LINUX { 1024 } else { 1 };

    #[repr(C)]
    #[derive(Default)]
    struct ResourceUsage {
        times: [c_long; 4],
        max_rss: c_long,
        counters: [c_long; 13],
    }

    extern "C" {
        fn ioctl(file: c_int, request: c_ulong, ...) -> c_int;
        fn kill(process: c_int, signal: c_int) -> c_int;
        fn raise(signal: c_int) -> c_int;
        fn setsid() -> c_int;
        fn signal(signal: c_int, handler: usize) -> usize;
        fn wait4(
            process: c_int,
            status: &mut c_int,
            flags: c_int,
            usage: &mut ResourceUsage,
        ) -> c_int;
    }

    /// The hook also makes `std` fork. Its usual spawn would count our peak memory as the child's.
    pub fn spawn_in_own_group(command: &mut Command) -> io::Result<Child> {
        // SAFETY: `setsid` may be called between fork and exec.
        unsafe {
            command.pre_exec(|| if setsid() < 0 { Err(io::Error::last_os_error()) } else { Ok(()) })
        };
        command.spawn()
    }

    /// The status and peak memory of a child that has ended.
    pub fn try_reap(child: &mut Child) -> io::Result<Option<(ExitStatus, Option<u64>)>> {
        let (mut status, mut usage) = (0, ResourceUsage::default());
        // SAFETY: `ResourceUsage` has the layout of `struct rusage` on these platforms.
        match unsafe { wait4(child.id() as c_int, &mut status, WNOHANG, &mut usage) } {
            -1 => Err(io::Error::last_os_error()),
            0 => Ok(None),
            _ => {
                Ok(Some((ExitStatus::from_raw(status), Some(usage.max_rss as u64 * MAX_RSS_UNIT))))
            }
        }
    }

    pub fn kill_group(child: &mut Child) {
        // SAFETY: no pointer is passed, and the group is the one made for this child.
        unsafe { kill(-(child.id() as c_int), SIGKILL) };
    }

    pub fn kill_and_reap(process: u32) -> bool {
        let (process, mut usage) = (process as c_int, ResourceUsage::default());
        // SAFETY: as in `try_reap`; the process is our own child.
        unsafe { kill(process, SIGKILL) == 0 && wait4(process, &mut 0, 0, &mut usage) == process }
    }

    /// From now on, every descendant is killed after each run. So this is only for a process
    /// that runs one program at a time, and nothing else.
    pub fn adopt_orphans() {
        #[cfg(target_os = "linux")]
        {
            const PR_SET_CHILD_SUBREAPER: c_int = 36;
            extern "C" {
                fn prctl(option: c_int, ...) -> c_int;
            }
            // Children that a shell left us by `exec` are not ours to kill.
            let is_alone = super::children(std::process::id()).next().is_none();
            // SAFETY: this option takes one integer.
            let adopts = is_alone && unsafe { prctl(PR_SET_CHILD_SUBREAPER, 1 as c_ulong) } == 0;
            super::ADOPTS_ORPHANS.store(adopts, SeqCst);
        }
    }

    pub fn catch_signals() {
        extern "C" fn on_signal(number: c_int) {
            PENDING_SIGNAL.store(number, SeqCst);
            if DEFERRALS.load(SeqCst) == 0 {
                die_of(number);
            }
        }
        for number in ENDING_SIGNALS {
            // SAFETY: the handler uses only atomics, `signal` and `raise`.
            unsafe {
                if signal(number, on_signal as extern "C" fn(c_int) as usize) == SIG_IGN {
                    signal(number, SIG_IGN);
                }
            }
        }
    }

    pub fn die_of(number: c_int) {
        // SAFETY: both calls take integers, and may be made in a signal handler.
        unsafe {
            signal(number, SIG_DFL);
            raise(number);
        }
    }

    /// The rows and columns of the terminal on stdout.
    pub fn window_size() -> Option<(usize, usize)> {
        let mut size = [0u16; 4];
        // SAFETY: `struct winsize` is four `u16`s.
        let is_known = unsafe { ioctl(1, TIOCGWINSZ, size.as_mut_ptr()) } == 0;
        (is_known && size[0] > 0 && size[1] > 0).then_some((size[0].into(), size[1].into()))
    }
}

#[cfg(not(all(any(target_os = "linux", target_os = "macos"), target_pointer_width = "64")))]
mod platform {
    use std::io;
    use std::process::{Child, Command, ExitStatus};

    pub fn spawn_in_own_group(command: &mut Command) -> io::Result<Child> {
        command.spawn()
    }

    pub fn try_reap(child: &mut Child) -> io::Result<Option<(ExitStatus, Option<u64>)>> {
        Ok(child.try_wait()?.map(|status| (status, None)))
    }

    pub fn kill_group(child: &mut Child) {
        let _ = child.kill();
    }

    pub fn kill_and_reap(_process: u32) -> bool {
        false
    }

    pub fn adopt_orphans() {}

    pub fn catch_signals() {}

    pub fn die_of(_signal: i32) {}

    pub fn window_size() -> Option<(usize, usize)> {
        None
    }
}
