//! Rust for a judge that takes only JavaScript.

use super::languages::Language;
use super::rust::{gather, render, run_rustc};
use super::{check_size, rustc, Submission};
use crate::error::{cannot, Result};
use crate::inliner::stamp::stamp;
use crate::runner::Program;
use crate::workspace::{Problem, Workspace};
use std::collections::HashMap;
use std::path::Path;

const WASM_TARGET: &str = "wasm32-unknown-unknown";
const WASM_OPTIONS: [&str; 9] = [
    "opt-level=s",
    "codegen-units=1",
    "lto",
    "panic=abort",
    "strip=symbols",
    // `usize` has 32 bits here, and must not wrap where the 64 bits of a native build would do.
    "overflow-checks",
    // 64 MB for local tables. The default is 1 MB.
    "link-arg=-zstack-size=67108864",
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
        let sources = gather(problem)?;
        let (source, map) = render(&sources, problem, &exports)?;
        let scratch = workspace.scratch()?;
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

        let module = std::fs::read(&module).map_err(cannot("read", &module))?;
        let code = include_str!("../../templates/solution.js")
            .replace("PARAMETERS", &parameters(problem)?)
            .replace("PACKED_MODULE", &pack(&module))
            .replacen("// SOURCE\n", &commented(&sources.solution()), 1);
        let text = stamp(&format!("{} --js", problem.name), &code);
        check_size(&text, "solution.js")?;
        let driver = scratch.write("driver.cjs", include_str!("../../templates/driver.js"))?;
        let arguments = [
            "--stack-size=65536".into(),
            driver.into(),
            scratch.write("solution.js", &text)?.into(),
        ];
        let program = Program { sources: map, ..Program::new("node", &arguments) };
        Ok(Submission { text, program, _scratch: scratch })
    }

    /// This JavaScript submission as the site runs it: by calling its `solution`.
    pub(crate) fn as_function(&self, workspace: &Workspace) -> Result<Self> {
        let mut function =
            Language::of("solution.js".as_ref())?.build(workspace, self.text.clone(), true)?;
        function.program.sources = self.program.sources.clone();
        Ok(function)
    }
}

/// What stands between the parentheses of `function solution`.
fn parameters(problem: &Problem) -> Result<String> {
    let names = problem.parameters().join(", ");
    if !names.chars().all(|c| c.is_alphanumeric() || "_$,. ".contains(c)) {
        return Err(problem.package.error_at("parameters", "parameters must be a list of names"));
    }
    Ok(if names.is_empty() { "...values".into() } else { names })
}

/// Line comments, which nothing in the source can end: JavaScript's other line ends are spelled out.
fn commented(source: &str) -> String {
    let spell = |line: &str| {
        line.replace('\r', r"\r").replace('\u{2028}', r"\u{2028}").replace('\u{2029}', r"\u{2029}")
    };
    source.lines().map(|line| format!("// {}", spell(line)).trim_end().to_string() + "\n").collect()
}

/// LZW, which saves two fifths, as base64 in lines of 100 digits. The codes up to 255 are bytes;
/// 256 + n is the nth phrase and one byte more. Each is as wide as the next new code would be.
fn pack(bytes: &[u8]) -> String {
    const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    let (mut codes, mut bits) = (HashMap::new(), Vec::new());
    let mut rest = bytes.iter().peekable();
    while let Some(&first) = rest.next() {
        let (mut code, new_code) = (u32::from(first), 256 + codes.len() as u32);
        while let Some(&&byte) = rest.peek() {
            let longer = *codes.entry((code, byte)).or_insert(new_code);
            if longer == new_code {
                break;
            }
            code = longer;
            rest.next();
        }
        bits.extend((0..=new_code.ilog2()).rev().map(|place| code >> place & 1));
    }
    let digit = |six: &[u32]| {
        char::from(
            DIGITS[six.iter().zip((0..6).rev()).map(|(bit, place)| bit << place).sum::<u32>()
                as usize],
        )
    };
    bits.chunks(600)
        .map(|line| line.chunks(6).map(digit).collect::<String>())
        .collect::<Vec<_>>()
        .join("\n")
}
