//! Any other platform. It has no peak memory, CPU time or larger stack, and kills only the program.

use std::io;
use std::path::Path;
use std::process::{Child, Command, ExitStatus};
use std::time::Duration;

pub struct Process {
    pub child: Child,
    pub peak_bytes: Option<u64>,
    pub cpu_time: Option<Duration>,
}

impl Process {
    pub fn spawn(command: &mut Command, _stack_bytes: u64) -> io::Result<Self> {
        Ok(Process { child: command.spawn()?, peak_bytes: None, cpu_time: None })
    }

    pub fn poll(&mut self) -> io::Result<Option<ExitStatus>> {
        self.child.try_wait()
    }

    pub fn kill(&mut self) {
        let _ = self.child.kill();
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
    }
}

pub fn reserve_stack(_executable: &Path, _bytes: u64) -> io::Result<()> {
    Ok(())
}

pub fn has_ended(_process: u32) -> bool {
    false
}

pub fn adopt_orphans() {}

pub fn catch_signals() {}

pub fn die_of(_signal: i32) {}

pub fn window_size() -> Option<(usize, usize)> {
    None
}
