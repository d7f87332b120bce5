//! Runs one program on one input, within limits, and leaves nothing of it behind.

use super::SourceMap;
use crate::error::{cannot, Error, Result};
use crate::files::Scratch;
use crate::system::{self, DeferredSignals, Process};
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::{mpsc, Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

/// What any program may print. A long expected output adds to it.
pub const SPARE_OUTPUT_BYTES: u64 = 32 << 20;
const STDERR_BYTES_KEPT: usize = 64 << 10;
const SHORTEST_NAP: Duration = Duration::from_micros(200);
const LONGEST_NAP: Duration = Duration::from_millis(5);
/// How long to wait for the pipes to close. A child that we could not kill may hold them open.
const PIPE_GRACE: Duration = Duration::from_secs(1);

/// The memory limit is the size of the stack, too.
#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    pub memory_bytes: u64,
}

/// An executable and its arguments. No shell ever sees them.
#[derive(Clone, Default)]
pub struct Program {
    pub(crate) executable: OsString,
    pub(crate) arguments: Vec<OsString>,
    /// Where it runs, if not in the current folder.
    pub(crate) folder: Option<PathBuf>,
    /// Whether the executable is a file of our own, which we may change.
    pub(crate) is_ours: bool,
    /// Whether it calls a `solution` function. Then it takes the paths of the input and of a file
    /// for the returned value, and what it prints does not count.
    pub(crate) is_function: bool,
    pub(crate) sources: SourceMap,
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

/// The files of one run. Ctrl-C waits until they are gone.
pub(super) struct RunFiles {
    pub scratch: Scratch,
    pub output: PathBuf,
    _signals: DeferredSignals,
}

impl RunFiles {
    pub fn new() -> Result<Self> {
        let (_signals, scratch) = (DeferredSignals::new(), Scratch::inside(&std::env::temp_dir())?);
        Ok(RunFiles { output: scratch.folder.join("output"), scratch, _signals })
    }

    pub fn read_output(&self) -> Result<String> {
        let bytes = fs::read(&self.output).map_err(cannot("read", &self.output))?;
        Ok(String::from_utf8_lossy(&bytes).into_owned())
    }
}

impl Program {
    pub fn new(executable: impl Into<OsString>, arguments: &[OsString]) -> Self {
        Program { executable: executable.into(), arguments: arguments.to_vec(), ..Self::default() }
    }

    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.executable);
        command.args(&self.arguments);
        if let Some(folder) = &self.folder {
            command.current_dir(folder);
        }
        command
    }

    pub fn run(&self, input: &[u8], limits: Limits) -> Result<Run> {
        let files = RunFiles::new()?;
        let input = files.scratch.write("input", input)?;
        let run = self.run_on(&input, &files.output, limits, SPARE_OUTPUT_BYTES)?;
        Ok(Run { stdout: files.read_output()?, ..run })
    }

    /// Leaves what the program prints in `output`, and not in the `Run`.
    pub(super) fn run_on(
        &self,
        input: &Path,
        output: &Path,
        limits: Limits,
        max_output: u64,
    ) -> Result<Run> {
        let mut command = self.command();
        command.stdin(File::open(input).map_err(cannot("read", input))?).stderr(Stdio::piped());
        match self.is_function {
            true => command.args([input, output]).stdout(Stdio::null()),
            false => command.stdout(Stdio::piped()),
        };
        // A backtrace would push the panic's message out of sight.
        command.env_remove("RUST_BACKTRACE");
        let mut output_file = File::create(output).map_err(cannot("write", output))?;
        let is_overfull = || output.metadata().is_ok_and(|file| file.len() > max_output);
        if self.is_ours {
            let executable = Path::new(&self.executable);
            system::reserve_stack(executable, limits.memory_bytes)
                .map_err(cannot("write", executable))?;
        }

        let start = Instant::now();
        let mut process = Process::spawn(&mut command, limits.memory_bytes).map_err(|cause| {
            Error::WrongCall(format!("cannot start {:?}: {cause}", self.executable))
        })?;
        let (report, reports) = mpsc::channel();
        if let (Some(pipe), report) = (process.child.stdout.take(), report.clone()) {
            let copy = move || io::copy(&mut pipe.take(max_output + 1), &mut output_file).map(drop);
            thread::spawn(move || report.send(copy()));
        }
        let stderr = Arc::new(Mutex::new(Vec::new()));
        if let (Some(pipe), end) = (process.child.stderr.take(), stderr.clone()) {
            thread::spawn(move || report.send(keep_end(pipe, &end)));
        }

        let status = watch(&mut process, start, limits, is_overfull);
        let (time, peak_bytes) = (start.elapsed(), process.peak_bytes);
        drop(process);
        let status = status.map_err(|cause| format!("cannot wait: {cause}"))?;
        while let Ok(copied) = reports.recv_timeout(PIPE_GRACE) {
            copied.map_err(cannot("write", output))?;
        }

        let end = if is_overfull() {
            End::TooMuchOutput
        } else if peak_bytes > Some(limits.memory_bytes) {
            End::TooLarge
        } else if time > limits.time {
            End::TooSlow
        } else {
            End::Exited(status)
        };
        let stderr =
            stderr.lock().map(|bytes| self.sources.translate(&String::from_utf8_lossy(&bytes)));
        Ok(Run { end, stdout: String::new(), stderr: stderr.unwrap_or_default(), time, peak_bytes })
    }
}

/// Waits for the program, and kills it at a limit.
fn watch(
    process: &mut Process,
    start: Instant,
    limits: Limits,
    is_overfull: impl Fn() -> bool,
) -> io::Result<ExitStatus> {
    loop {
        if let Some(status) = process.poll()? {
            return Ok(status);
        }
        let elapsed = start.elapsed();
        if elapsed > limits.time
            || process.peak_bytes > Some(limits.memory_bytes)
            || is_overfull()
            || system::is_interrupted()
        {
            process.kill();
        }
        // Naps grow with the run, so the time is right to a few percent.
        thread::sleep((elapsed / 32).clamp(SHORTEST_NAP, LONGEST_NAP));
    }
}

fn keep_end(mut pipe: impl Read, end: &Mutex<Vec<u8>>) -> io::Result<()> {
    let mut chunk = [0; 16 << 10];
    while let (count @ 1.., Ok(mut bytes)) = (pipe.read(&mut chunk)?, end.lock()) {
        bytes.extend_from_slice(&chunk[..count]);
        let excess = bytes.len().saturating_sub(STDERR_BYTES_KEPT);
        bytes.drain(..excess);
    }
    Ok(())
}
