//! Takes in what a running process prints, and kills it at a limit.

use super::Limits;
use crate::system::{self, Process};
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::process::{Child, ExitStatus};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

const STDERR_BYTES_KEPT: usize = 64 << 10;
const SHORTEST_NAP: Duration = Duration::from_micros(200);
const LONGEST_NAP: Duration = Duration::from_millis(5);
/// How long to wait for the pipes to close. A child that we could not kill may hold them open.
const PIPE_GRACE: Duration = Duration::from_secs(1);

pub struct Output<'a> {
    pub path: &'a Path,
    pub max_bytes: u64,
}

impl Output<'_> {
    pub fn is_overfull(&self) -> bool {
        self.path.metadata().is_ok_and(|file| file.len() > self.max_bytes)
    }
}

pub fn wait(
    process: &mut Process,
    start: Instant,
    limits: Limits,
    output: &Output,
) -> io::Result<ExitStatus> {
    loop {
        if let Some(status) = process.poll()? {
            return Ok(status);
        }
        let elapsed = start.elapsed();
        if elapsed > limits.time
            || process.peak_bytes > Some(limits.memory_bytes)
            || output.is_overfull()
            || system::is_interrupted()
        {
            process.kill();
        }
        // Naps grow with the run, so the measured time is right to a few percent.
        thread::sleep((elapsed / 32).clamp(SHORTEST_NAP, LONGEST_NAP));
    }
}

/// The threads that empty a child's pipes while it runs.
pub struct Drains {
    results: Receiver<io::Result<()>>,
    stderr: Arc<Mutex<Vec<u8>>>,
}

impl Drains {
    pub fn start(child: &mut Child, stdout_file: File, max_bytes: u64) -> Self {
        let (sender, results) = mpsc::channel();
        if let Some(pipe) = child.stdout.take() {
            let sender = sender.clone();
            thread::spawn(move || sender.send(keep_start(pipe, stdout_file, max_bytes + 1)));
        }
        let stderr = Arc::new(Mutex::new(Vec::new()));
        if let Some(pipe) = child.stderr.take() {
            let stderr = stderr.clone();
            thread::spawn(move || sender.send(keep_end(pipe, &stderr)));
        }
        Drains { results, stderr }
    }

    /// Returns the end of stderr.
    pub fn finish(self) -> io::Result<String> {
        while let Ok(result) = self.results.recv_timeout(PIPE_GRACE) {
            result?;
        }
        let stderr = self.stderr.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
        Ok(String::from_utf8_lossy(&stderr).into_owned())
    }
}

fn keep_start(mut pipe: impl Read, mut file: File, length: u64) -> io::Result<()> {
    io::copy(&mut pipe.by_ref().take(length), &mut file)?;
    io::copy(&mut pipe, &mut io::sink())?;
    Ok(())
}

fn keep_end(mut pipe: impl Read, end: &Mutex<Vec<u8>>) -> io::Result<()> {
    let mut chunk = [0; 16 << 10];
    loop {
        let count = pipe.read(&mut chunk)?;
        if count == 0 {
            return Ok(());
        }
        let mut bytes = end.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
        bytes.extend_from_slice(&chunk[..count]);
        let excess = bytes.len().saturating_sub(STDERR_BYTES_KEPT);
        bytes.drain(..excess);
    }
}
