//! Windows. A job object holds the program and all that it starts.

use std::ffi::c_void;
use std::fs::OpenOptions;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::mem::size_of;
use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle, RawHandle};
use std::os::windows::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command, ExitStatus};
use std::ptr::{null, null_mut};
use std::time::Duration;

const CREATE_SUSPENDED: u32 = 4;
const QUERY_AND_READ: u32 = 0x410;
const KILL_ON_JOB_CLOSE: u32 = 0x2000;
const PROCESS_ID_LIST: i32 = 3;
const EXTENDED_LIMITS: i32 = 9;
/// Every thread reserves a stack of this size, and a 32-bit program has only 2 GB in all.
const MAX_STACK_BYTES: u64 = 1 << 30;

/// `JOBOBJECT_EXTENDED_LIMIT_INFORMATION`
#[repr(C)]
#[derive(Default)]
struct JobLimits {
    times: [i64; 2],
    flags: u32,
    other_limits: [usize; 4],
    classes: [u32; 2],
    io_counters: [u64; 6],
    memory: [usize; 4],
}

/// `JOBOBJECT_BASIC_PROCESS_ID_LIST`
#[repr(C)]
#[derive(Default)]
struct ProcessIds {
    assigned: u32,
    listed: u32,
    ids: [usize; 32],
}

/// `PROCESS_MEMORY_COUNTERS`
#[repr(C)]
#[derive(Default)]
struct MemoryCounters {
    header: [u32; 2],
    peak_working_set: usize,
    others: [usize; 7],
}

#[link(name = "ntdll")]
extern "system" {
    fn NtResumeProcess(process: RawHandle) -> i32;
}

#[link(name = "kernel32")]
extern "system" {
    fn CreateJobObjectW(attributes: *const c_void, name: *const u16) -> RawHandle;
    fn SetInformationJobObject(job: RawHandle, class: i32, limits: &JobLimits, size: u32) -> i32;
    fn QueryInformationJobObject(
        job: RawHandle,
        class: i32,
        list: &mut ProcessIds,
        size: u32,
        used: *mut u32,
    ) -> i32;
    fn AssignProcessToJobObject(job: RawHandle, process: RawHandle) -> i32;
    fn TerminateJobObject(job: RawHandle, code: u32) -> i32;
    fn OpenProcess(access: u32, inherits: i32, id: u32) -> RawHandle;
    fn WaitForSingleObject(object: RawHandle, milliseconds: u32) -> u32;
    fn GetProcessTimes(
        process: RawHandle,
        start: &mut u64,
        end: &mut u64,
        kernel_ticks: &mut u64,
        user_ticks: &mut u64,
    ) -> i32;
    fn K32GetProcessMemoryInfo(process: RawHandle, counters: &mut MemoryCounters, size: u32)
        -> i32;
}

pub struct Process {
    pub child: Child,
    /// The peak memory of the largest process.
    pub peak_bytes: Option<u64>,
    pub cpu_time: Option<Duration>,
    job: OwnedHandle,
}

impl Process {
    /// Windows takes the size of the stack from the executable: see `reserve_stack`.
    pub fn spawn(command: &mut Command, _stack_bytes: u64) -> io::Result<Self> {
        // SAFETY: both pointers may be null.
        let job = owned(unsafe { CreateJobObjectW(null(), null()) })
            .ok_or_else(io::Error::last_os_error)?;
        // The child starts suspended, as it must be in the job before it starts children.
        let mut child = command.creation_flags(CREATE_SUSPENDED).spawn()?;
        let limits = JobLimits { flags: KILL_ON_JOB_CLOSE, ..Default::default() };
        let (raw_job, raw_child) = (job.as_raw_handle(), child.as_raw_handle());
        // SAFETY: the handles are open, and `JobLimits` has the layout that this class asks for.
        let has_started = unsafe {
            SetInformationJobObject(
                raw_job,
                EXTENDED_LIMITS,
                &limits,
                size_of::<JobLimits>() as u32,
            ) != 0
                && AssignProcessToJobObject(raw_job, raw_child) != 0
                && NtResumeProcess(raw_child) >= 0
        };
        if !has_started {
            let cause = io::Error::last_os_error();
            child.kill()?;
            return Err(cause);
        }
        Ok(Process { child, peak_bytes: None, cpu_time: None, job })
    }

    /// Updates the peak, and returns the status once the program has ended.
    pub fn poll(&mut self) -> io::Result<Option<ExitStatus>> {
        let status = self.child.try_wait()?;
        let (mut list, size) = (ProcessIds::default(), size_of::<ProcessIds>() as u32);
        // SAFETY: `ProcessIds` has the layout that this class asks for.
        unsafe {
            QueryInformationJobObject(
                self.job.as_raw_handle(),
                PROCESS_ID_LIST,
                &mut list,
                size,
                null_mut(),
            )
        };
        // SAFETY: no pointer is passed.
        let open = |&id: &usize| owned(unsafe { OpenProcess(QUERY_AND_READ, 0, id as u32) });
        let members = list.ids.iter().take(list.listed as usize).filter_map(open);
        let largest = members.filter_map(|member| peak_of(&member)).max();
        self.peak_bytes = self.peak_bytes.max(largest).max(peak_of(&self.child));
        self.cpu_time = cpu_time_of(&self.child);
        Ok(status)
    }

    pub fn kill(&mut self) {
        // SAFETY: the handle is open.
        unsafe { TerminateJobObject(self.job.as_raw_handle(), 1) };
    }
}

/// Whether the process has ended. False if that is in doubt.
pub fn has_ended(process: u32) -> bool {
    const SYNCHRONIZE: u32 = 0x10_0000;
    const NO_SUCH_PROCESS: i32 = 87;
    // SAFETY: no pointer is passed.
    match owned(unsafe { OpenProcess(SYNCHRONIZE, 0, process) }) {
        // SAFETY: the handle is open. The result is 0 once the process has ended.
        Some(handle) => unsafe { WaitForSingleObject(handle.as_raw_handle(), 0) == 0 },
        None => io::Error::last_os_error().raw_os_error() == Some(NO_SUCH_PROCESS),
    }
}

fn owned(handle: RawHandle) -> Option<OwnedHandle> {
    if handle.is_null() {
        return None;
    }
    // SAFETY: the callers pass a handle that they have just opened.
    Some(unsafe { OwnedHandle::from_raw_handle(handle) })
}

fn peak_of(process: &impl AsRawHandle) -> Option<u64> {
    let (mut counters, size) = (MemoryCounters::default(), size_of::<MemoryCounters>() as u32);
    // SAFETY: the handle is open, and `MemoryCounters` has the layout that the call fills.
    if unsafe { K32GetProcessMemoryInfo(process.as_raw_handle(), &mut counters, size) } == 0
        || counters.peak_working_set == 0
    {
        return None;
    }
    Some(counters.peak_working_set as u64)
}

fn cpu_time_of(process: &Child) -> Option<Duration> {
    const NANOSECONDS_IN_TICK: u64 = 100;
    let (handle, mut kernel, mut user) = (process.as_raw_handle(), 0, 0);
    // SAFETY: the handle is open, and a `FILETIME` has the layout of a `u64`.
    if unsafe { GetProcessTimes(handle, &mut 0, &mut 0, &mut kernel, &mut user) } == 0 {
        return None;
    }
    Some(Duration::from_nanos((kernel + user) * NANOSECONDS_IN_TICK))
}

/// Windows takes the size of the stack from the executable's header, so we write it there.
pub fn reserve_stack(executable: &Path, bytes: u64) -> io::Result<()> {
    const HEADER_ADDRESS: u64 = 0x3c;
    const STACK_RESERVE_IN_HEADER: u64 = 96;
    let read_at = |offset| -> io::Result<u32> {
        let (mut file, mut field) = (std::fs::File::open(executable)?, [0; 4]);
        file.seek(SeekFrom::Start(offset))?;
        file.read_exact(&mut field)?;
        Ok(u32::from_le_bytes(field))
    };
    let offset = u64::from(read_at(HEADER_ADDRESS)?) + STACK_RESERVE_IN_HEADER;
    let wanted = bytes.min(MAX_STACK_BYTES) as u32;
    if read_at(offset)? == wanted {
        return Ok(());
    }
    let mut file = OpenOptions::new().write(true).open(executable)?;
    file.seek(SeekFrom::Start(offset))?;
    file.write_all(&wanted.to_le_bytes())
}

pub fn adopt_orphans() {}

/// Nothing to do, as Windows ends the job, with all its processes, when we end.
pub fn catch_signals() {}

pub fn die_of(_signal: i32) {}

pub fn window_size() -> Option<(usize, usize)> {
    None
}
