//! A crate as one Rust file.

use super::Submission;
use crate::error::{cannot, Error, Result};
use crate::files::Scratch;
use crate::inliner::stamp::stamp;
use crate::inliner::{Code, Layout};
use crate::runner::{Program, SourceMap};
use crate::terminal::{note, progress};
use crate::workspace::{Problem, Workspace};
use std::cell::Cell;
use std::process::Command;

const CHECK_OPTIONS: [&str; 5] = [
    "-Cdebug-assertions=off",
    "--emit=metadata",
    "--cap-lints=warn",
    "--error-format=json",
    "--json=diagnostic-short",
];

/// The compiler that `RUSTC` names, or the usual one.
pub fn rustc() -> Command {
    let chosen = std::env::var_os("RUSTC").filter(|name| !name.is_empty());
    Command::new(chosen.unwrap_or("rustc".into()))
}

impl Submission {
    /// The problem's solution, with what it uses of its library.
    pub fn rust(workspace: &Workspace, problem: &Problem) -> Result<Self> {
        Self::rust_in_layout(workspace, problem, Layout::Readable)
    }

    pub(crate) fn rust_in_layout(
        workspace: &Workspace,
        problem: &Problem,
        layout: Layout,
    ) -> Result<Self> {
        let whole = gather_and_warn(problem)?;
        if let Some(pruned) = prune(workspace, problem, &whole)? {
            let build = Build::of_code(workspace, problem, &pruned, layout)?;
            if build.submission.is_some() {
                return build.report()?.checked_for_size("Main.rs");
            }
        }
        let submission = Build::of_code(workspace, problem, &whole, layout)?.report()?;
        note("note: the library is kept whole, as it does not compile without its unused items");
        submission.checked_for_size("Main.rs")
    }

    /// Builds any Rust file with Baekjoon's command.
    pub fn compile(
        workspace: &Workspace,
        text: String,
        edition: &str,
        rustc: &mut Command,
    ) -> Result<Self> {
        let file = MainFile { text, map: SourceMap::default() };
        Build::of_file(workspace, file, edition, rustc)?.report()?.checked_for_size("Main.rs")
    }
}

/// The text of `Submission::rust`, not yet built.
pub fn pruned_text(workspace: &Workspace, problem: &Problem) -> Result<String> {
    let whole = gather(problem)?;
    let code = prune(workspace, problem, &whole)?.unwrap_or(whole);
    Ok(MainFile::new(&code, problem, "", Layout::Readable)?.text)
}

pub(super) fn gather(problem: &Problem) -> Result<Code> {
    Code::gather(problem).map_err(cannot_inline)
}

pub(super) fn gather_and_warn(problem: &Problem) -> Result<Code> {
    let code = gather(problem)?;
    for warning in &code.warnings {
        note(format_args!("warning: {warning}"));
    }
    Ok(code)
}

fn cannot_inline(cause: Error) -> Error {
    format!("cannot inline: {cause}").into()
}

fn prune(workspace: &Workspace, problem: &Problem, whole: &Code) -> Result<Option<Code>> {
    let scratch = workspace.scratch()?;
    let passes = Cell::new(0);
    let pruned = whole.pruned(&|text| {
        passes.set(passes.get() + 1);
        progress(format_args!("{}: pruning the library, pass {}", problem.name, passes.get()));
        let mut rustc = rustc();
        rustc.args(CHECK_OPTIONS);
        Ok(run_rustc(&mut rustc, &scratch, text, &problem.edition, "Main.rmeta")?.messages)
    });
    progress("");
    pruned
}

/// The stamped text of a `Main.rs`, and the way back from its lines to the user's.
pub(super) struct MainFile {
    pub text: String,
    pub map: SourceMap,
}

impl MainFile {
    pub fn new(code: &Code, problem: &Problem, extra_items: &str, layout: Layout) -> Result<Self> {
        let listing = code.join(extra_items, layout).map_err(cannot_inline)?;
        let option = if layout == Layout::Minified { " --minify" } else { "" };
        let text = stamp(&format!("{}{option}", problem.name), &listing.text);
        Ok(MainFile { text, map: listing.source_map() })
    }
}

/// One try at an executable.
struct Build {
    /// `None` if it does not compile.
    submission: Option<Submission>,
    messages: String,
}

impl Build {
    fn of_code(
        workspace: &Workspace,
        problem: &Problem,
        code: &Code,
        layout: Layout,
    ) -> Result<Self> {
        let file = MainFile::new(code, problem, "", layout)?;
        Build::of_file(workspace, file, &problem.edition, &mut rustc())
    }

    fn of_file(
        workspace: &Workspace,
        file: MainFile,
        edition: &str,
        rustc: &mut Command,
    ) -> Result<Self> {
        let scratch = workspace.scratch()?;
        let binary = format!("Main{}", std::env::consts::EXE_SUFFIX);
        let output = run_rustc(rustc.arg("-O"), &scratch, &file.text, edition, &binary)?;
        let messages = file.map.translate(&output.messages);
        if !output.has_succeeded {
            return Ok(Build { submission: None, messages });
        }
        let mut program = Program::new(scratch.folder.join(binary), &[]).with_files(scratch);
        program.is_ours = true;
        program.source_map = file.map;
        Ok(Build { submission: Some(Submission { text: file.text, program }), messages })
    }

    /// Shows what rustc said, and fails if it did.
    fn report(self) -> Result<Submission> {
        if !self.messages.is_empty() {
            note(self.messages.trim_end());
        }
        self.submission.ok_or_else(|| Error::Failed("the inlined file does not compile".into()))
    }
}

pub(super) struct RustcOutput {
    pub has_succeeded: bool,
    pub messages: String,
}

/// Compiles `text` as `Main.rs`, into the file `product` of the scratch folder.
pub(super) fn run_rustc(
    rustc: &mut Command,
    scratch: &Scratch,
    text: &str,
    edition: &str,
    product: &str,
) -> Result<RustcOutput> {
    let source = scratch.write("Main.rs", text)?;
    // This folder's name must not reach the result.
    rustc.arg(format!("--remap-path-prefix={}=", scratch.folder.display()));
    rustc.args(["--edition", edition, "-o"]).args([scratch.folder.join(product), source]);
    let output = rustc.output().map_err(cannot("start", rustc.get_program().as_ref()))?;
    Ok(RustcOutput {
        has_succeeded: output.status.success(),
        messages: String::from_utf8_lossy(&output.stderr).into_owned(),
    })
}
