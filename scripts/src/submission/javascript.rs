//! Rust for a judge that takes only JavaScript.

use super::rust::{gather, render, run_rustc};
use super::{check_size, rustc, scratch, Submission};
use crate::error::{cannot, Result};
use crate::inliner::stamp::stamp;
use crate::runner::Program;
use crate::workspace::{Problem, Workspace};
use std::path::Path;

const WASM_TARGET: &str = "wasm32-unknown-unknown";
const WASM_OPTIONS: [&str; 7] = [
    "opt-level=s",
    "codegen-units=1",
    "lto",
    "panic=abort",
    "strip=symbols",
    // Without these two, Node 12 and 16 cannot load what a recent rustc makes.
    "link-arg=--compress-relocations",
    "link-arg=--strip-all",
];

impl Submission {
    /// The same Rust, as WebAssembly inside a JavaScript function.
    pub fn javascript(workspace: &Workspace, problem: &Problem) -> Result<Self> {
        let libraries =
            rustc().args(["--print", "target-libdir", "--target", WASM_TARGET]).output();
        let libraries = libraries.map_err(cannot("start", rustc().get_program().as_ref()))?.stdout;
        if !Path::new(String::from_utf8_lossy(&libraries).trim_end()).is_dir() {
            return Err(
                format!("--js needs one more target: rustup target add {WASM_TARGET}").into()
            );
        }
        let mut exports = include_str!("../../templates/exports.rs").to_string();
        if problem.edition.as_str() >= "2024" {
            exports = exports.replace("#[no_mangle]", "#[unsafe(no_mangle)]");
        }
        let (source, map) = render(&gather(problem)?, problem, &exports)?;
        let scratch = scratch(workspace)?;
        let module = scratch.folder.join("Main.wasm");
        let mut command = rustc();
        command.args(["--target", WASM_TARGET, "--crate-type", "cdylib", "--cap-lints", "allow"]);
        command.args(WASM_OPTIONS.map(|option| format!("-C{option}")));
        let (is_built, messages) =
            run_rustc(&scratch, &source, &problem.edition, "Main.wasm", &mut command)?;
        if !is_built {
            let hint = "--js needs the `fn solve` that `common::run` takes";
            return Err(format!(
                "the file does not compile as WebAssembly; {hint}\n{}",
                map.translate(&messages)
            )
            .into());
        }

        let parameters = Some(problem.parameters().join(", ")).filter(|names| !names.is_empty());
        let text = include_str!("../../templates/solution.js")
            .replace("PARAMETERS", parameters.as_deref().unwrap_or("...values"))
            .replace(
                "MODULE_IN_BASE64",
                &base64(&std::fs::read(&module).map_err(cannot("read", &module))?),
            );
        let text = stamp(&format!("{} --js", problem.name), &text);
        check_size(&text, "solution.js")?;
        let driver = scratch.write("driver.cjs", include_str!("../../templates/driver.js"))?;
        let arguments = [driver.into(), scratch.write("solution.js", &text)?.into()];
        Ok(Submission { text, program: Program::new("node", &arguments), _scratch: scratch })
    }
}

/// Without padding, in lines of 100 digits.
fn base64(bytes: &[u8]) -> String {
    const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    let digits = |group: &[u8]| {
        let bits =
            group.iter().zip([16, 8, 0]).map(|(&byte, at)| usize::from(byte) << at).sum::<usize>();
        [18, 12, 6, 0]
            .map(|at| char::from(DIGITS[bits >> at & 63]))
            .into_iter()
            .take(group.len() + 1)
    };
    let lines = bytes.chunks(75).map(|line| line.chunks(3).flat_map(digits).collect::<String>());
    lines.collect::<Vec<_>>().join("\n")
}
