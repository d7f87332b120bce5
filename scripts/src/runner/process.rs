//! Runs one program on one input, within limits, and leaves nothing of it behind.

use crate::error::{Error, Result};
use crate::system;
use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex, MutexGuard};
use std::thread;
use std::time::{Duration, Instant};

pub const MAX_OUTPUT_BYTES: usize = 32 << 20;
const STDERR_BYTES_KEPT: usize = 8 << 10;
const LONGEST_NAP: Duration = Duration::from_millis(5);
/// How long to wait for the pipes to close. A child that we could not kill may hold them open.
const PIPE_GRACE: Duration = Duration::from_secs(1);

#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    pub memory_bytes: u64,
}

/// An executable and its arguments. No shell ever sees them.
pub struct Program {
    executable: OsString,
    arguments: Vec<OsString>,
    sources: super::SourceMap,
}

#[derive(Clone, Copy, Debug)]
pub enum End {
    Exited(ExitStatus),
    TooSlow,
    TooLarge,
    TooMuchOutput,
}

#[derive(Debug)]
pub struct Run {
    pub end: End,
    pub stdout: String,
    /// Only its end.
    pub stderr: String,
    pub time: Duration,
    pub peak_bytes: Option<u64>,
}

impl Run {
    pub fn exit_code(&self) -> Option<i32> {
        match self.end {
            End::Exited(status) => status.code(),
            _ => None,
        }
    }
}

impl Program {
    pub fn new(executable: impl Into<OsString>, arguments: &[OsString]) -> Self {
        Program {
            executable: executable.into(),
            arguments: arguments.to_vec(),
            sources: Default::default(),
        }
    }

    pub(crate) fn with_sources(self, sources: super::SourceMap) -> Self {
        Program { sources, ..self }
    }

    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.executable);
        command.args(&self.arguments);
        command
    }

    pub fn run(&self, input: &[u8], limits: Limits) -> Result<Run> {
        let _signals = system::DeferredSignals::new();
        let mut command = self.command();
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        // A backtrace would push the panic's message out of what we keep.
        command.env_remove("RUST_BACKTRACE");
        let start = Instant::now();
        let mut child = system::spawn_in_own_group(&mut command).map_err(|cause| {
            Error::WrongCall(format!("cannot start {:?}: {cause}", self.executable))
        })?;
        if let (Some(mut stdin), input) = (child.stdin.take(), input.to_vec()) {
            // A program is free not to read its input.
            thread::spawn(move || stdin.write_all(&input));
        }
        let (is_reading, all_read) = mpsc::channel();
        let stdout = Capture::start(child.stdout.take(), Keep::Start, is_reading.clone());
        let stderr = Capture::start(child.stderr.take(), Keep::End, is_reading);

        let watched = watch(&mut child, start, limits, &stdout);
        let time = start.elapsed();
        system::kill_what_remains(&mut child);
        let (status, peak_bytes) = watched.map_err(|cause| format!("cannot wait: {cause}"))?;
        let _ = all_read.recv_timeout(PIPE_GRACE);

        let end = if stdout.is_overfull() {
            End::TooMuchOutput
        } else if peak_bytes > Some(limits.memory_bytes) {
            End::TooLarge
        } else if time > limits.time {
            End::TooSlow
        } else {
            End::Exited(status)
        };
        Ok(Run {
            end,
            stdout: stdout.text(),
            stderr: self.sources.translate(&stderr.text()),
            time,
            peak_bytes,
        })
    }
}

/// Waits for the child, and kills it at a limit. Returns its status and its peak memory.
fn watch(
    child: &mut Child,
    start: Instant,
    limits: Limits,
    stdout: &Capture,
) -> io::Result<(ExitStatus, Option<u64>)> {
    let mut peak_bytes = None;
    loop {
        if let Some((status, reported_bytes)) = system::try_reap(child)? {
            return Ok((status, peak_bytes.max(reported_bytes)));
        }
        let elapsed = start.elapsed();
        if elapsed > LONGEST_NAP {
            peak_bytes = peak_bytes.max(system::largest_resident_bytes(child.id()));
        }
        if elapsed > limits.time
            || peak_bytes > Some(limits.memory_bytes)
            || stdout.is_overfull()
            || system::is_interrupted()
        {
            system::kill_group(child);
        }
        // Naps grow with the run, so the time is right to a few percent.
        thread::sleep((elapsed / 32).min(LONGEST_NAP));
    }
}

#[derive(PartialEq)]
enum Keep {
    Start,
    End,
}

/// What a thread has read from a pipe so far.
#[derive(Clone, Default)]
struct Capture(Arc<Mutex<Vec<u8>>>);

impl Capture {
    /// Drops `is_reading` once the pipe has closed or has given too much.
    fn start(pipe: Option<impl Read + Send + 'static>, keep: Keep, is_reading: Sender<()>) -> Self {
        let capture = Capture::default();
        let (Some(mut pipe), shared) = (pipe, capture.clone()) else { return capture };
        thread::spawn(move || {
            let _is_reading = is_reading;
            let mut chunk = [0; 16 << 10];
            while let (false, Ok(count @ 1..)) = (shared.is_overfull(), pipe.read(&mut chunk)) {
                let mut bytes = shared.bytes();
                bytes.extend_from_slice(&chunk[..count]);
                if keep == Keep::End {
                    let excess = bytes.len().saturating_sub(STDERR_BYTES_KEPT);
                    bytes.drain(..excess);
                }
            }
        });
        capture
    }

    fn bytes(&self) -> MutexGuard<'_, Vec<u8>> {
        self.0.lock().unwrap_or_else(|poisoned| poisoned.into_inner())
    }

    fn is_overfull(&self) -> bool {
        self.bytes().len() > MAX_OUTPUT_BYTES
    }

    fn text(&self) -> String {
        String::from_utf8_lossy(&self.bytes()).into_owned()
    }
}
