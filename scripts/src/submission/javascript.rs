//! Rust for a judge that takes only JavaScript.

use super::compiler::{ask_rustc, run_rustc};
use super::languages::Language;
use super::packing::pack;
use super::rust::{gather, Build, MainFile, AS_ON_THE_JUDGE};
use super::{rustc, Submission};
use crate::error::Result;
use crate::files::read;
use crate::inliner::stamp::stamp;
use crate::inliner::Layout;
use crate::runner::{Interface, Program};
use crate::workspace::{Problem, Workspace};
use std::path::Path;
use std::process::Command;

const WASM_TARGET: &str = "wasm32-unknown-unknown";
const MODULE_FILE: &str = "Main.wasm";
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
        require_wasm_target()?;
        let code = gather(problem)?;
        let file = MainFile::new(&code, problem, &exports(problem), Layout::Readable)?;
        let scratch = workspace.scratch()?;
        let output =
            run_rustc(&mut wasm_rustc(), &scratch, &file.text, &problem.edition, MODULE_FILE)?;
        if !output.has_succeeded {
            // An ordinary error is not WebAssembly's.
            Build::of_solution(workspace, problem, AS_ON_THE_JUDGE)?.report()?;
            return Err(explain_failure(&file.map.translate(&output.messages)).into());
        }
        let module = read(&scratch.folder.join(MODULE_FILE))?;

        // The user's source goes in last, so that none of it is taken for a placeholder.
        let script = include_str!("../../templates/solution.js")
            .replace("PARAMETERS", &parameters(problem)?)
            .replace("PACKED_MODULE", &pack(&module))
            .replacen("// SOURCE\n", &commented(&code.solution_text()), 1);
        let text = stamp(&format!("{} --js", problem.name), &script);

        let arguments = [
            "--stack-size=65536".into(),
            scratch.write("driver.cjs", include_str!("../../templates/driver.js"))?.into(),
            scratch.write("solution.js", &text)?.into(),
        ];
        let mut program = Program::new("node", &arguments).inside(scratch);
        program.source_map = file.map;
        Submission { text, program }.checked_for_size("solution.js")
    }

    /// This JavaScript submission as the site runs it: by calling its `solution`.
    pub fn as_function(&self, workspace: &Workspace) -> Result<Program> {
        let javascript = Language::of("solution.js".as_ref())?;
        let mut function =
            javascript.build(workspace.scratch()?, &self.text, Interface::NodeFunction)?;
        function.source_map = self.program.source_map.clone();
        Ok(function)
    }
}

fn require_wasm_target() -> Result<()> {
    if Path::new(&ask_rustc(&["--print", "target-libdir", "--target", WASM_TARGET])?).is_dir() {
        return Ok(());
    }
    Err(format!("--js needs one more target: rustup target add {WASM_TARGET}").into())
}

fn exports(problem: &Problem) -> String {
    let exports = include_str!("../../templates/exports.rs");
    if problem.edition.as_str() >= "2024" {
        exports.replace("#[no_mangle]", "#[unsafe(no_mangle)]")
    } else {
        exports.into()
    }
}

fn wasm_rustc() -> Command {
    let mut rustc = rustc();
    rustc.args(["--target", WASM_TARGET, "--crate-type", "cdylib", "--cap-lints", "allow"]);
    rustc.args(WASM_OPTIONS.map(|option| format!("-C{option}")));
    rustc
}

/// An error that points at no file of the user's is in the exports, which call `solve`.
fn explain_failure(messages: &str) -> String {
    let headline = "the file does not compile as WebAssembly";
    if messages.contains("--> Main.rs:") {
        return format!(
            "{headline}; --js needs the `fn solve` that `common::run` takes\n{messages}"
        );
    }
    format!("{headline}\n{messages}")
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
    let mut comments = String::new();
    for line in source.lines() {
        let line = line.replace('\r', r"\r");
        let line = line.replace('\u{2028}', r"\u{2028}").replace('\u{2029}', r"\u{2029}");
        comments += format!("// {line}").trim_end();
        comments.push('\n');
    }
    comments
}
