//! Gets the programs to time as a user would: from `cargo inline`, rustc and Cargo.

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

pub type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

pub const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/..");
pub const SCRATCH: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/speed");

/// What the command prints, if it ends well.
pub fn output_of(command: &mut Command) -> Result<String> {
    let program = command.get_program().to_owned();
    let output = command.output().map_err(|cause| format!("cannot start {program:?}: {cause}"))?;
    if !output.status.success() {
        return Err(String::from_utf8_lossy(&output.stderr).trim_end().into());
    }
    Ok(String::from_utf8(output.stdout)?)
}

/// A crate's submission, once it has passed its cases.
pub fn inline(name: &str, options: &[&str]) -> Result<String> {
    let mut scripts = Command::new(env!("CARGO_BIN_EXE_scripts"));
    output_of(scripts.args(["inline", name, "-o", "-"]).args(options).current_dir(ROOT))
}

/// The submission of a crate that has this `main.rs`, and `common`.
pub fn inline_source(source: &str, options: &[&str]) -> Result<String> {
    let manifest = format!(
        "[workspace]\n[package]\nname = 'speed'\nversion = '0.1.0'\nedition = '2021'\n\
         [dependencies]\ncommon.path = {:?}",
        Path::new(ROOT).join("common")
    );
    fs::create_dir_all(format!("{SCRATCH}/src"))?;
    fs::write(format!("{SCRATCH}/Cargo.toml"), manifest)?;
    fs::write(format!("{SCRATCH}/src/main.rs"), source)?;
    inline(SCRATCH, options)
}

/// Builds the source with Baekjoon's command.
pub fn compile(name: &str, source: &str) -> Result<PathBuf> {
    let (file, program) = (format!("{SCRATCH}/Main.rs"), format!("{SCRATCH}/{name}{EXE_SUFFIX}"));
    fs::write(&file, source)?;
    let mut rustc = Command::new(std::env::var_os("RUSTC").unwrap_or("rustc".into()));
    output_of(rustc.args(["--edition", "2021", "-O", "-o", &program, &file]))?;
    Ok(program.into())
}

/// A crate's lab, which without arguments is its reference.
pub fn lab(name: &str) -> Result<PathBuf> {
    let (example, target) = (format!("{}_lab", name.replace('-', "_")), format!("{ROOT}/target"));
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "-q", "--release", "-p", name, "--example", &example]);
    output_of(cargo.args(["--target-dir", &target]))?;
    Ok(format!("{target}/release/examples/{example}{EXE_SUFFIX}").into())
}
