//! Runs one program on one input, within limits, and leaves nothing of it behind.

use super::watch::{self, Drains, Output};
use super::{Interface, SourceMap};
use crate::error::{cannot, Error, Result};
use crate::files::{read, Scratch};
use crate::system::{self, DeferredSignals, Process};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::Arc;
use std::time::{Duration, Instant};

pub const EXECUTABLE: &str = if cfg!(windows) { "Main.exe" } else { "Main" };
/// How much any program may print. It may print more if its case is long.
pub const SPARE_OUTPUT_BYTES: u64 = 32 << 20;
/// With one of these variables, a program may put colour codes into its answer.
const FORCED_COLOUR: [&str; 3] = ["FORCE_COLOR", "CLICOLOR_FORCE", "PYTHON_COLORS"];

/// The memory limit is the size of the stack, too.
#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    pub memory_bytes: u64,
}

/// An executable and its arguments. No shell ever sees them.
#[derive(Clone, Default)]
pub struct Program {
    pub executable: OsString,
    pub arguments: Vec<OsString>,
    /// Where the program runs, if not in the current folder.
    pub folder: Option<PathBuf>,
    /// Whether the executable is a file of our own, which we may change.
    pub is_ours: bool,
    pub interface: Interface,
    /// Further variables for the program's environment.
    pub variables: Vec<(&'static str, OsString)>,
    pub source_map: SourceMap,
    /// The folder of the program's build, which lasts as long as the program and its clones.
    pub _files: Option<Arc<Scratch>>,
}

#[derive(Clone, Copy, Debug)]
pub enum End {
    Exited(ExitStatus),
    TooSlow,
    TooLarge,
    TooMuchOutput,
}

impl End {
    pub fn exit_code(self) -> Option<i32> {
        match self {
            End::Exited(status) => status.code(),
            _ => None,
        }
    }
}

/// A run without its output, which may be large and so stays on disk.
pub struct Run {
    pub end: End,
    /// The last 64 KiB of the program's stderr.
    pub stderr: String,
    pub time: Duration,
    pub cpu_time: Option<Duration>,
    pub peak_bytes: Option<u64>,
}

/// The files of one run. Ctrl-C waits until they are gone.
pub(super) struct RunFiles {
    pub scratch: Scratch,
    pub output: PathBuf,
    /// What a `solution` has printed, apart from its answer.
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

    pub fn built_in(scratch: Arc<Scratch>) -> Self {
        let executable = scratch.folder.join(EXECUTABLE);
        Program { is_ours: true, ..Program::new(executable, &[]).inside(scratch) }
    }

    /// Lets the program run in this folder, away from the user's files, as on a judge.
    pub fn inside(self, scratch: Arc<Scratch>) -> Self {
        Program { folder: Some(scratch.folder.clone()), _files: Some(scratch), ..self }
    }

    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.executable);
        // A backtrace would push the panic's message out of sight.
        command.env_remove("RUST_BACKTRACE");
        for variable in FORCED_COLOUR {
            command.env_remove(variable);
        }
        command.args(&self.arguments).envs(self.variables.clone());
        if let Some(folder) = &self.folder {
            command.current_dir(folder);
        }
        command
    }

    /// Returns the run, and all of its output.
    pub fn run(&self, input: &[u8], limits: Limits) -> Result<(Run, String)> {
        let files = RunFiles::new()?;
        let input = files.scratch.write("input", input)?;
        let run = self.run_on(&input, &files, limits, SPARE_OUTPUT_BYTES)?;
        Ok((run, files.read_output()?))
    }

    pub(super) fn run_on(
        &self,
        input: &Path,
        files: &RunFiles,
        limits: Limits,
        max_output: u64,
    ) -> Result<Run> {
        let mut command = self.command();
        command.stdout(Stdio::piped()).stderr(Stdio::piped());
        let stdout_file = self.interface.connect(&mut command, input, files)?;
        let output = Output { path: &files.output, max_bytes: max_output };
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
        // The drop ends the program's children, which may hold the pipes open.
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
        self.interface.part_answer_from_prints(files)?;
        Ok(Run { end, stderr: self.source_map.translate(&stderr), time, cpu_time, peak_bytes })
    }
}
