//! Linux and macOS. The program leads a session of its own, which is killed as a whole.

use super::{SeqCst, DEFERRALS, PENDING_SIGNAL};
use std::ffi::{c_int, c_long, c_ulong};
use std::io;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{Child, Command, ExitStatus};
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

const IS_LINUX: bool = cfg!(target_os = "linux");
/// SIGHUP, SIGINT, SIGQUIT and SIGTERM.
const ENDING_SIGNALS: [c_int; 4] = [1, 2, 3, 15];
const SIGKILL: c_int = 9;
const SIG_DFL: usize = 0;
const SIG_IGN: usize = 1;
const RLIMIT_STACK: c_int = 3;
const WNOHANG: c_int = 1;
const TIOCGWINSZ: c_ulong = if IS_LINUX { 0x5413 } else { 0x4008_7468 };
const MAX_RSS_UNIT: u64 = if IS_LINUX { 1024 } else { 1 };
/// More than what a forked process touches before it becomes the program.
const FORK_BYTES: u64 = 2 << 20;
/// The peak that is shown for a program that is smaller than we are, and ends before we look.
const SMALL_PROGRAM_BYTES: u64 = 2 << 20;
const LOOK_INTERVAL: Duration = Duration::from_millis(4);

#[repr(C)]
#[derive(Default)]
struct TimeValue {
    seconds: c_long,
    #[cfg(target_os = "linux")]
    microseconds: c_long,
    #[cfg(target_os = "macos")]
    microseconds: c_int,
}

impl TimeValue {
    fn duration(&self) -> Duration {
        Duration::from_secs(self.seconds as u64) + Duration::from_micros(self.microseconds as u64)
    }
}

#[repr(C)]
#[derive(Default)]
struct ResourceUsage {
    user_time: TimeValue,
    system_time: TimeValue,
    max_rss: c_long,
    counters: [c_long; 13],
}

#[repr(C)]
#[derive(Default)]
struct ResourceLimit {
    soft: u64,
    hard: u64,
}

extern "C" {
    fn getrlimit(resource: c_int, limit: &mut ResourceLimit) -> c_int;
    fn setrlimit(resource: c_int, limit: &ResourceLimit) -> c_int;
    fn ioctl(file: c_int, request: c_ulong, ...) -> c_int;
    fn kill(process: c_int, signal: c_int) -> c_int;
    fn raise(signal: c_int) -> c_int;
    fn setsid() -> c_int;
    fn signal(signal: c_int, handler: usize) -> usize;
    fn wait4(process: c_int, status: &mut c_int, flags: c_int, usage: &mut ResourceUsage) -> c_int;
}

static ADOPTS_ORPHANS: AtomicBool = AtomicBool::new(false);

pub struct Process {
    pub child: Child,
    /// The peak memory of the largest process.
    pub peak_bytes: Option<u64>,
    /// Known once the program has ended.
    pub cpu_time: Option<Duration>,
    /// The kernel counts the pages that the fork copied, so a peak up to this size may be ours.
    inherited_bytes: u64,
    last_look: Instant,
}

impl Process {
    pub fn spawn(command: &mut Command, stack_bytes: u64) -> io::Result<Self> {
        // The hook also makes `std` fork. Its usual spawn would pass on our own peak.
        // SAFETY: it makes only calls that are allowed between fork and exec.
        unsafe { command.pre_exec(move || prepare_child(stack_bytes)) };
        let inherited_bytes =
            status_bytes(std::process::id(), "RssAnon:").map_or(0, |ours| ours + FORK_BYTES);
        Ok(Process {
            child: command.spawn()?,
            peak_bytes: None,
            cpu_time: None,
            inherited_bytes,
            last_look: Instant::now(),
        })
    }

    /// Updates the peak, and returns the status once the program has ended.
    pub fn poll(&mut self) -> io::Result<Option<ExitStatus>> {
        let (mut status, mut usage) = (0, ResourceUsage::default());
        // SAFETY: `ResourceUsage` has the layout of `struct rusage` on these platforms.
        let ended = unsafe { wait4(self.child.id() as c_int, &mut status, WNOHANG, &mut usage) };
        if ended < 0 {
            return Err(io::Error::last_os_error());
        }
        if ended == 0 {
            self.look_at_peak();
            return Ok(None);
        }
        let mut final_peak = usage.max_rss as u64 * MAX_RSS_UNIT;
        if final_peak <= self.inherited_bytes {
            final_peak = final_peak.min(SMALL_PROGRAM_BYTES);
        }
        self.peak_bytes = self.peak_bytes.max(Some(final_peak));
        self.cpu_time = Some(usage.user_time.duration() + usage.system_time.duration());
        Ok(Some(ExitStatus::from_raw(status)))
    }

    fn look_at_peak(&mut self) {
        if self.last_look.elapsed() > LOOK_INTERVAL {
            self.peak_bytes = self.peak_bytes.max(largest_peak(self.child.id()));
            self.last_look = Instant::now();
        }
    }

    pub fn kill(&mut self) {
        // SAFETY: no pointer is passed, and the group is the one made for this child.
        unsafe { kill(-(self.child.id() as c_int), SIGKILL) };
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
        if ADOPTS_ORPHANS.load(SeqCst) {
            // Each orphan that dies may leave us its own children.
            while children(std::process::id()).into_iter().any(kill_and_reap) {}
        }
    }
}

/// Sets the size of the stack, as far as the system allows, and starts a session.
fn prepare_child(stack_bytes: u64) -> io::Result<()> {
    let mut limit = ResourceLimit::default();
    // SAFETY: `ResourceLimit` has the layout of `struct rlimit` on these platforms.
    unsafe {
        if getrlimit(RLIMIT_STACK, &mut limit) == 0 {
            limit.soft = stack_bytes.min(limit.hard);
            setrlimit(RLIMIT_STACK, &limit);
        }
        if setsid() < 0 {
            return Err(io::Error::last_os_error());
        }
    }
    Ok(())
}

/// Nothing to do, as `Process::spawn` sets the stack on these platforms.
pub fn reserve_stack(_executable: &Path, _bytes: u64) -> io::Result<()> {
    Ok(())
}

/// Whether the process has ended. False if that is in doubt.
pub fn has_ended(process: u32) -> bool {
    const ESRCH: i32 = 3;
    // SAFETY: no pointer is passed, and signal 0 only asks whether the process is there.
    let is_found = unsafe { kill(process as c_int, 0) } == 0;
    !is_found && io::Error::last_os_error().raw_os_error() == Some(ESRCH)
}

fn kill_and_reap(process: u32) -> bool {
    let (process, mut usage) = (process as c_int, ResourceUsage::default());
    // SAFETY: as in `Process::poll`; the process is our own child.
    unsafe { kill(process, SIGKILL) == 0 && wait4(process, &mut 0, 0, &mut usage) == process }
}

/// From now on, every descendant of ours is killed after each run. So only a command that runs one
/// program at a time, and nothing else, may call this.
pub fn adopt_orphans() {
    #[cfg(target_os = "linux")]
    {
        const PR_SET_CHILD_SUBREAPER: c_int = 36;
        extern "C" {
            fn prctl(option: c_int, ...) -> c_int;
        }
        // Children that a shell left us by `exec` are not ours to kill.
        let is_alone = children(std::process::id()).is_empty();
        // SAFETY: this option takes one integer.
        let adopts = is_alone && unsafe { prctl(PR_SET_CHILD_SUBREAPER, 1 as c_ulong) } == 0;
        ADOPTS_ORPHANS.store(adopts, SeqCst);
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

pub fn window_size() -> Option<(usize, usize)> {
    let mut size = [0u16; 4];
    // SAFETY: `struct winsize` is four `u16`s.
    let is_known = unsafe { ioctl(1, TIOCGWINSZ, size.as_mut_ptr()) } == 0;
    let [rows, columns, ..] = size;
    if !is_known || rows == 0 || columns == 0 {
        return None;
    }
    Some((rows.into(), columns.into()))
}

/// A size from `/proc`, which only Linux has.
fn status_bytes(process: u32, key: &str) -> Option<u64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let (kilobytes, _) = status.split_once(key)?.1.split_once("kB")?;
    Some(kilobytes.trim().parse::<u64>().ok()? << 10)
}

fn largest_peak(process: u32) -> Option<u64> {
    let largest_child = children(process).into_iter().filter_map(largest_peak).max();
    largest_child.max(status_bytes(process, "VmHWM:"))
}

fn children(process: u32) -> Vec<u32> {
    let Ok(threads) = std::fs::read_dir(format!("/proc/{process}/task")) else { return Vec::new() };
    let mut ids = Vec::new();
    for thread in threads.flatten() {
        let list = std::fs::read_to_string(thread.path().join("children")).unwrap_or_default();
        ids.extend(list.split_whitespace().filter_map(|id| id.parse::<u32>().ok()));
    }
    ids
}
