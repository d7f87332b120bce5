//! The folder in which one file is built alone.

use crate::error::{cannot, Error, Result};
use crate::workspace::Workspace;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering};

/// A folder of our own under `target`, removed with this value.
pub struct Scratch(pub PathBuf);

impl Scratch {
    pub fn new(workspace: &Workspace) -> Result<Self> {
        static COUNT: AtomicUsize = AtomicUsize::new(0);
        let name =
            format!("build-{}-{}", std::process::id(), COUNT.fetch_add(1, Ordering::Relaxed));
        let folder = workspace.target().join("tmp").join(name);
        std::fs::create_dir_all(&folder).map_err(cannot("create", &folder))?;
        Ok(Scratch(folder))
    }

    pub fn write(&self, name: &str, text: &str) -> Result<PathBuf> {
        let path = self.0.join(name);
        std::fs::write(&path, text).map_err(cannot("write", &path))?;
        Ok(path)
    }

    pub fn compile(
        &self,
        text: &str,
        edition: &str,
        output: &Path,
        rustc: &mut Command,
    ) -> Result<()> {
        let source = self.write("Main.rs", text)?;
        // This folder's name must not reach the result.
        rustc.arg(format!("--remap-path-prefix={}=", self.0.display()));
        rustc.args(["--edition", edition, "-o"]).args([output, &source]);
        // Our stdout may be the submission.
        let status = rustc.stdout(Stdio::null()).status();
        match status.map_err(cannot("start", rustc.get_program().as_ref()))?.success() {
            true => Ok(()),
            false => Err(Error::Failed("the inlined file does not compile".into())),
        }
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let _ = std::fs::remove_dir_all(&self.0);
    }
}
