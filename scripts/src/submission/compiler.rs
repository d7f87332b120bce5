//! One run of rustc on a `Main.rs`.

use crate::error::{cannot, Result};
use crate::files::Scratch;
use std::process::Command;
use std::sync::OnceLock;

pub fn rustc() -> Command {
    let chosen = std::env::var_os("RUSTC").filter(|name| !name.is_empty());
    Command::new(chosen.unwrap_or("rustc".into()))
}

pub fn ask_rustc(question: &[&str]) -> Result<String> {
    let mut rustc = rustc();
    let answer = rustc.args(question).output();
    let answer = answer.map_err(cannot("start", rustc.get_program().as_ref()))?;
    Ok(String::from_utf8_lossy(&answer.stdout).trim_end().into())
}

/// Empty if rustc cannot be started, which the build then reports.
pub fn rustc_version() -> &'static str {
    static VERSION: OnceLock<String> = OnceLock::new();
    VERSION.get_or_init(|| ask_rustc(&["-vV"]).unwrap_or_default())
}

pub struct RustcOutput {
    pub has_succeeded: bool,
    pub messages: String,
}

/// Compiles `text` as `Main.rs`, into the file `product` of the scratch folder.
pub fn run_rustc(
    rustc: &mut Command,
    scratch: &Scratch,
    text: &str,
    edition: &str,
    product: &str,
) -> Result<RustcOutput> {
    let source = scratch.write("Main.rs", text)?;
    // The build must not depend on where the workspace is, so no folder's name may reach it.
    for folder in [&std::env::current_dir().unwrap_or_default(), &scratch.folder] {
        rustc.arg(format!("--remap-path-prefix={}=", folder.display()));
    }
    rustc.args(["--edition", edition, "-o"]).args([scratch.folder.join(product), source]);
    let output = rustc.output().map_err(cannot("start", rustc.get_program().as_ref()))?;
    Ok(RustcOutput {
        has_succeeded: output.status.success(),
        messages: String::from_utf8_lossy(&output.stderr).into_owned(),
    })
}
