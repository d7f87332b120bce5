//! Rust for a judge that takes only JavaScript.

use super::compiler::{ask_rustc, RustcOutput};
use super::languages::Language;
use super::packing::pack;
use super::rust::{prune, Build, Style, AS_ON_THE_JUDGE};
use super::Submission;
use crate::error::Result;
use crate::files::read;
use crate::inliner::stamp::stamp;
use crate::inliner::Code;
use crate::runner::{Interface, Program};
use crate::workspace::{Problem, Workspace};
use std::path::Path;
use std::process::Command;

pub const ADD_TARGET: &str = "`rustup target add wasm32-unknown-unknown`";
pub const NARROW_USIZE: &str = "`usize` has 32 bits there: keep large values in `u64` or `i64`";
/// What rustc's messages call the exports.
const EXPORTS_FILE: &str = "<exports>";
const AS_WEBASSEMBLY: Style = Style {
    name: "wasm",
    options: &[
        "--target=wasm32-unknown-unknown",
        "--crate-type=cdylib",
        // The exports count as unsafe and leave `main` unused, so the user's lints are off.
        "--cap-lints=allow",
        // These two lints find a constant that is too large for `usize`. No `allow` hides them.
        "--force-warn=overflowing_literals",
        "--force-warn=arithmetic_overflow",
        "-Copt-level=s",
        "-Ccodegen-units=1",
        "-Clto",
        "-Cpanic=abort",
        "-Cstrip=symbols",
        // `usize` has 32 bits here, and must not wrap where the 64 bits of a native build would do.
        "-Coverflow-checks",
        // 64 MB for local tables. The default is 1 MB.
        "-Clink-arg=-zstack-size=67108864",
        // Without these two options, Node 12 and 16 cannot load what a recent rustc makes.
        "-Clink-arg=--compress-relocations",
        "-Clink-arg=--strip-all",
    ],
    product: "Main.wasm",
};
/// The pruned build has its own name, or the two builds of one command would replace each other.
const AS_PRUNED_WEBASSEMBLY: Style = Style { name: "wasm-pruned", ..AS_WEBASSEMBLY };

impl Submission {
    /// Builds the solution as WebAssembly inside a JavaScript function.
    pub fn javascript(workspace: &Workspace, problem: &Problem, code: &Code) -> Result<Self> {
        let Build { scratch, file, .. } = build_module(workspace, problem, code)?;
        let module = read(&scratch.folder.join(AS_WEBASSEMBLY.product))?;

        // The user's source goes in last, so that none of it is taken for a placeholder.
        let script = include_str!("../../templates/solution.js")
            .replace("PARAMETERS", &parameters(problem)?)
            .replace("PACKED_MODULE", &pack(&module))
            .replacen("// SOURCE\n", &commented(&code.solution_text()), 1);
        let text = stamp(&format!("{} --js", problem.name), &script);
        let javascript = Language::of("solution.js".as_ref())?;
        let site = &problem.rules.site;
        let function = javascript.lay_out(scratch, &text, Interface::NodeFunction, site)?.program;
        let program = Program { source_map: file.map, ..function };
        Submission { text, program }.checked_for_size("solution.js")
    }
}

fn build_module(workspace: &Workspace, problem: &Problem, code: &Code) -> Result<Build> {
    let whole = code.with_exports(&exports(problem), EXPORTS_FILE)?;
    let mut build = Build::kept(workspace, problem, &whole.with_plain_casts(), AS_WEBASSEMBLY)?;
    if !build.output.has_succeeded {
        // If the native build fails too, its error is the one to show.
        let native = Build::kept(workspace, problem, code, AS_ON_THE_JUDGE)?;
        if !native.output.has_succeeded {
            native.report()?;
        }
    }
    if errors(&build.output).is_some() {
        // The constant that needs 64 bits may be in an unused part of the library.
        if let Some(pruned) = prune(workspace, problem, &whole)? {
            let pruned = pruned.with_plain_casts();
            build = Build::kept(workspace, problem, &pruned, AS_PRUNED_WEBASSEMBLY)?;
        }
    }
    match errors(&build.output) {
        Some(errors) => Err(explain_failure(&build.file.map.translate(&errors)).into()),
        None => Ok(build),
    }
}

/// rustc's own errors, or else its warnings of constants that need 64 bits, which we make errors.
fn errors(output: &RustcOutput) -> Option<String> {
    if !output.has_succeeded {
        return Some(output.messages.clone());
    }
    let mut errors = Vec::new();
    for warning in output.messages.split("\n\n") {
        if shows_narrow_usize(warning) {
            let lines: Vec<&str> =
                warning.lines().filter(|it| !it.contains("force-warn")).collect();
            errors.push(lines.join("\n").replacen("warning", "error", 1));
        }
    }
    if errors.is_empty() {
        return None;
    }
    Some(errors.join("\n\n"))
}

/// Whether rustc says that a constant overflows `usize` or `isize`; other types overflow natively
/// too. The message on a shift names no type, so every such shift counts.
fn shows_narrow_usize(messages: &str) -> bool {
    messages.lines().any(|line| {
        let is_overflow = line.contains("out of range for") || line.contains("would overflow");
        is_overflow && ["usize", "isize", "shift"].iter().any(|word| line.contains(word))
    })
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

fn exports(problem: &Problem) -> String {
    let exports = include_str!("../../templates/exports.rs");
    if problem.edition.as_str() >= "2024" {
        exports.replace("#[no_mangle]", "#[unsafe(no_mangle)]")
    } else {
        exports.into()
    }
}

/// Explains why code that compiles natively does not compile as WebAssembly.
fn explain_failure(messages: &str) -> String {
    let failure = format!("the file does not compile as WebAssembly\n{}", messages.trim_end());
    if messages.contains(EXPORTS_FILE) {
        return format!(
            "{failure}\nnote: solution.js needs the `fn solve` that `common::run` takes"
        );
    }
    if shows_narrow_usize(messages) {
        return format!("{failure}\nnote: {NARROW_USIZE}");
    }
    failure
}

/// What stands between the parentheses of `function solution`.
fn parameters(problem: &Problem) -> Result<String> {
    let names = problem.parameters().join(", ");
    if !names.chars().all(|c| c.is_alphanumeric() || "_$,. ".contains(c)) {
        return Err(problem.package.error_at("parameters", "parameters must be a list of names"));
    }
    Ok(if names.is_empty() { "...values".into() } else { names })
}

/// The source as line comments. JavaScript's other line ends are escaped, so none ends a comment.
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
