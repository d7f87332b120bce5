//! Runs one program on one input, within limits, and leaves nothing of it behind.

use super::watch::{self, Drains, Output};
use super::{arguments, SourceMap};
use crate::error::{cannot, Error, Result};
use crate::files::{read, Scratch};
use crate::system::{self, DeferredSignals, Process};
use std::ffi::OsString;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::Arc;
use std::time::{Duration, Instant};

/// The name of every executable that we build.
pub const EXECUTABLE: &str = if cfg!(windows) { "Main.exe" } else { "Main" };
/// What any program may print. A long expected output adds to it.
pub const SPARE_OUTPUT_BYTES: u64 = 32 << 20;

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
    /// Added to its environment.
    pub(crate) variables: Vec<(&'static str, OsString)>,
    pub(crate) source_map: SourceMap,
    /// What was built for it. The folder lasts as long as the program and its clones.
    pub(crate) _files: Option<Arc<Scratch>>,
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
    /// The last 64 KiB that the program wrote there.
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

/// `Run` is released with all its fields public, so it can gain none.
pub(super) struct TimedRun {
    pub run: Run,
    pub cpu_time: Option<Duration>,
}

/// The files of one run. Ctrl-C waits until they are gone.
pub(super) struct RunFiles {
    pub scratch: Scratch,
    pub output: PathBuf,
    /// What a function has printed, apart from its answer.
    pub printed: PathBuf,
    _signals: DeferredSignals,
}

impl RunFiles {
    pub fn new() -> Result<Self> {
        let _signals = DeferredSignals::new();
        let scratch = Scratch::inside(&std::env::temp_dir())?;
        let (output, printed) = (scratch.folder.join("output"), scratch.write("printed", "")?);
        Ok(RunFiles { scratch, output, printed, _signals })
    }

    pub fn read_output(&self) -> Result<String> {
        Ok(String::from_utf8_lossy(&read(&self.output)?).into_owned())
    }
}

impl Program {
    pub fn new(executable: impl Into<OsString>, arguments: &[OsString]) -> Self {
        Program { executable: executable.into(), arguments: arguments.to_vec(), ..Self::default() }
    }

    pub(crate) fn built_in(scratch: Arc<Scratch>) -> Self {
        let executable = scratch.folder.join(EXECUTABLE);
        Program { is_ours: true, ..Program::new(executable, &[]).inside(scratch) }
    }

    /// Lets it run in this folder, away from the user's files, as on a judge.
    pub(crate) fn inside(self, scratch: Arc<Scratch>) -> Self {
        Program { folder: Some(scratch.folder.clone()), _files: Some(scratch), ..self }
    }

    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.executable);
        // A backtrace would push the panic's message out of sight.
        command.env_remove("RUST_BACKTRACE");
        command.args(&self.arguments).envs(self.variables.clone());
        if let Some(folder) = &self.folder {
            command.current_dir(folder);
        }
        command
    }

    pub fn run(&self, input: &[u8], limits: Limits) -> Result<Run> {
        let files = RunFiles::new()?;
        let input = files.scratch.write("input", input)?;
        let run = self.run_on(&input, &files, limits, SPARE_OUTPUT_BYTES)?.run;
        Ok(Run { stdout: files.read_output()?, ..run })
    }

    /// Leaves what the program prints in the output file, and not in the `Run`.
    pub(super) fn run_on(
        &self,
        input: &Path,
        files: &RunFiles,
        limits: Limits,
        max_output: u64,
    ) -> Result<TimedRun> {
        let mut command = self.command_for(input, files)?;
        let output = Output { path: &files.output, max_bytes: max_output };
        let mut stdout_file = File::create(output.path).map_err(cannot("write", output.path))?;
        if self.is_function {
            stdout_file = File::create(&files.printed).map_err(cannot("write", &files.printed))?;
        }
        if self.is_ours {
            let executable = Path::new(&self.executable);
            system::reserve_stack(executable, limits.memory_bytes)
                .map_err(cannot("write", executable))?;
        }

        let start = Instant::now();
        let mut process = Process::spawn(&mut command, limits.memory_bytes).map_err(|cause| {
            Error::WrongCall(format!("cannot start {:?}: {cause}", self.executable))
        })?;
        let drains = Drains::start(&mut process.child, stdout_file, max_output);
        let status = watch::wait(&mut process, start, limits, &output)
            .map_err(|cause| format!("cannot wait: {cause}"))?;
        let time = start.elapsed();
        let (peak_bytes, cpu_time) = (process.peak_bytes, process.cpu_time);
        // This ends its children, which may hold the pipes open.
        drop(process);
        let stderr = drains.finish().map_err(cannot("write", output.path))?;

        let end = if output.is_overfull() {
            End::TooMuchOutput
        } else if peak_bytes > Some(limits.memory_bytes) {
            End::TooLarge
        } else if time > limits.time {
            End::TooSlow
        } else {
            End::Exited(status)
        };
        let stderr = self.source_map.translate(&stderr);
        Ok(TimedRun { run: Run { end, stdout: String::new(), stderr, time, peak_bytes }, cpu_time })
    }

    fn command_for(&self, input: &Path, files: &RunFiles) -> Result<Command> {
        let mut command = self.command();
        let mut input = input.to_path_buf();
        if self.is_function {
            let Some(lines) = arguments::as_lines(&read(&input)?) else {
                let cause = "solution() cannot be called, as the input is not JSON";
                return Err(Error::Failed(cause.into()));
            };
            input = files.scratch.write("arguments", lines)?;
            command.args([&input, &files.output]);
        }
        command.stdin(File::open(&input).map_err(cannot("read", &input))?);
        command.stdout(Stdio::piped()).stderr(Stdio::piped());
        Ok(command)
    }
}
