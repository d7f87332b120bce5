//! Rust for a judge that takes only JavaScript.

use super::compiler::ask_rustc;
use super::languages::Language;
use super::packing::pack;
use super::rust::{gather, Build, MainFile, Style, AS_ON_THE_JUDGE};
use super::Submission;
use crate::error::Result;
use crate::files::read;
use crate::inliner::stamp::stamp;
use crate::inliner::Layout;
use crate::runner::{Interface, Program};
use crate::workspace::{Problem, Workspace};
use std::path::Path;
use std::process::Command;

pub const ADD_TARGET: &str = "`rustup target add wasm32-unknown-unknown`";
const AS_WEBASSEMBLY: Style = Style {
    name: "wasm",
    options: &[
        "--target=wasm32-unknown-unknown",
        "--crate-type=cdylib",
        "--cap-lints=allow",
        "-Copt-level=s",
        "-Ccodegen-units=1",
        "-Clto",
        "-Cpanic=abort",
        "-Cstrip=symbols",
        // `usize` has 32 bits here, and must not wrap where the 64 bits of a native build would do.
        "-Coverflow-checks",
        // 64 MB for local tables. The default is 1 MB.
        "-Clink-arg=-zstack-size=67108864",
        // Without these two, Node 12 and 16 cannot load what a recent rustc makes.
        "-Clink-arg=--compress-relocations",
        "-Clink-arg=--strip-all",
    ],
    product: "Main.wasm",
};

impl Submission {
    /// The same Rust, as WebAssembly inside a JavaScript function.
    pub fn javascript(workspace: &Workspace, problem: &Problem) -> Result<Self> {
        if !has_target()? {
            return Err(format!("solution.js needs one more target: run {ADD_TARGET}").into());
        }
        let code = gather(problem)?;
        let file = MainFile::new(&code, problem, &exports(problem), Layout::Readable)?;
        let Build { scratch, file, output } =
            Build::kept(workspace, problem, file, AS_WEBASSEMBLY)?;
        if !output.has_succeeded {
            // An ordinary error is not WebAssembly's.
            Build::of_solution(workspace, problem, AS_ON_THE_JUDGE)?.report()?;
            return Err(explain_failure(&file.map.translate(&output.messages)).into());
        }
        let module = read(&scratch.folder.join(AS_WEBASSEMBLY.product))?;

        // The user's source goes in last, so that none of it is taken for a placeholder.
        let script = include_str!("../../templates/solution.js")
            .replace("PARAMETERS", &parameters(problem)?)
            .replace("PACKED_MODULE", &pack(&module))
            .replacen("// SOURCE\n", &commented(&code.solution_text()), 1);
        let text = stamp(&format!("{} --js", problem.name), &script);
        let javascript = Language::of("solution.js".as_ref())?;
        let function = javascript.lay_out(scratch, &text, Interface::NodeFunction)?.program;
        let program = Program { source_map: file.map, ..function };
        Submission { text, program }.checked_for_size("solution.js")
    }
}

pub fn has_target() -> Result<bool> {
    let folder = ask_rustc(&["--print", "target-libdir", "--target=wasm32-unknown-unknown"])?;
    Ok(Path::new(&folder).is_dir())
}

/// `None` without Node.
pub fn node_version() -> Option<String> {
    let output = Command::new("node").arg("--version").output().ok()?;
    Some(String::from_utf8_lossy(&output.stdout).trim().into())
}

/// What the user must do before a `solution.js` can run, if anything.
pub fn missing_setup() -> Result<Option<String>> {
    Ok(match (has_target()?, node_version()) {
        (true, Some(_)) => None,
        (true, None) => Some("install Node".into()),
        (false, Some(_)) => Some(format!("run {ADD_TARGET}")),
        (false, None) => Some(format!("install Node, and run {ADD_TARGET}")),
    })
}

fn exports(problem: &Problem) -> String {
    let exports = include_str!("../../templates/exports.rs");
    if problem.edition.as_str() >= "2024" {
        exports.replace("#[no_mangle]", "#[unsafe(no_mangle)]")
    } else {
        exports.into()
    }
}

/// An error that points at no file of the user's is in the exports, which call `solve`.
fn explain_failure(messages: &str) -> String {
    let headline = "the file does not compile as WebAssembly";
    if messages.contains("--> Main.rs:") {
        return format!(
            "{headline}; solution.js needs the `fn solve` that `common::run` takes\n{messages}"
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
