//! A crate as one Rust file.

use super::compiler::{run_rustc, rustc, rustc_version, RustcOutput};
use super::kept::restore_or_build;
use super::Submission;
use crate::error::{Error, Result};
use crate::files::Scratch;
use crate::inliner::stamp::stamp;
use crate::inliner::{Code, Layout};
use crate::runner::{Program, SourceMap, EXECUTABLE};
use crate::terminal::{note, progress};
use crate::workspace::{Problem, Workspace};
use std::cell::Cell;
use std::process::Command;
use std::sync::Arc;

const CHECK_OPTIONS: [&str; 5] = [
    "-Cdebug-assertions=off",
    "--emit=metadata",
    "--cap-lints=warn",
    "--error-format=json",
    "--json=diagnostic-short",
];

/// A way to build a solution. The last build of each style is kept.
pub struct Style {
    pub(super) name: &'static str,
    pub(super) options: &'static [&'static str],
    /// The name of the file that the build makes.
    pub(super) product: &'static str,
}

/// Without debug information, the same code is a far smaller file to copy and check.
pub const AS_ON_THE_JUDGE: Style =
    Style { name: "judge", options: &["-O", "-Cstrip=debuginfo"], product: EXECUTABLE };
/// The program panics on an overflow. LLVM may not merge code, as a backtrace would lose lines.
pub const WITH_OVERFLOW_CHECKS: Style = Style {
    name: "overflow",
    options: &[
        "-O",
        "-Coverflow-checks",
        "-Cdebuginfo=line-tables-only",
        "-Cllvm-args=-enable-tail-merge=0 -simplifycfg-sink-common=0",
    ],
    product: EXECUTABLE,
};

impl Submission {
    /// The problem's solution, with what it uses of its library.
    pub fn rust(
        workspace: &Workspace,
        problem: &Problem,
        whole: &Code,
        layout: Layout,
    ) -> Result<Self> {
        if let Some(pruned) = prune(workspace, problem, whole)? {
            let build = Build::of_code(workspace.scratch()?, problem, &pruned, layout)?;
            if build.output.has_succeeded {
                return build.report()?.checked_for_size("Main.rs");
            }
        }
        let submission = Build::of_code(workspace.scratch()?, problem, whole, layout)?.report()?;
        note("note: the library is kept whole, as it does not compile without its unused items");
        submission.checked_for_size("Main.rs")
    }
}

/// A command calls this once, so that an edit during its run changes none of its builds.
pub fn gather(problem: &Problem) -> Result<Code> {
    Code::gather(problem).map_err(cannot_inline)
}

fn cannot_inline(cause: Error) -> Error {
    format!("cannot inline: {cause}").into()
}

pub(super) fn prune(
    workspace: &Workspace,
    problem: &Problem,
    whole: &Code,
) -> Result<Option<Code>> {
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
#[derive(Clone)]
pub struct MainFile {
    text: String,
    pub(super) map: SourceMap,
    warnings: Vec<String>,
}

impl MainFile {
    fn new(code: &Code, problem: &Problem, layout: Layout) -> Result<Self> {
        let listing = code.join(layout).map_err(cannot_inline)?;
        let option = if layout == Layout::Minified { " --minify" } else { "" };
        let text = stamp(&format!("{}{option}", problem.name), &listing.text);
        Ok(MainFile { text, map: listing.source_map(), warnings: code.warnings.clone() })
    }

    /// The file of `Submission::rust`, before it is built.
    pub fn pruned(workspace: &Workspace, problem: &Problem) -> Result<Self> {
        let whole = gather(problem)?;
        let code = prune(workspace, problem, &whole)?.unwrap_or(whole);
        MainFile::new(&code, problem, Layout::Readable)
    }
}

pub struct Build {
    pub(super) scratch: Arc<Scratch>,
    pub(super) file: MainFile,
    pub(super) output: RustcOutput,
}

impl Build {
    pub fn of_code(
        scratch: Arc<Scratch>,
        problem: &Problem,
        code: &Code,
        layout: Layout,
    ) -> Result<Self> {
        let file = MainFile::new(code, problem, layout)?;
        Build::of_file(scratch, file, &problem.edition, rustc().arg("-O"))
    }

    /// With `-O` in `rustc`, this is Baekjoon's command.
    pub fn of_file(
        scratch: Arc<Scratch>,
        file: MainFile,
        edition: &str,
        rustc: &mut Command,
    ) -> Result<Self> {
        let output = run_rustc(rustc, &scratch, &file.text, edition, EXECUTABLE)?;
        Ok(Build { scratch, file, output })
    }

    /// The kept build of this style if it fits, or else a new one. The library is not pruned, as
    /// that takes longer than building all of it.
    pub fn kept(
        workspace: &Workspace,
        problem: &Problem,
        code: &Code,
        style: Style,
    ) -> Result<Self> {
        let file = MainFile::new(code, problem, Layout::Readable)?;
        let mut rustc = rustc();
        rustc.args(style.options);
        let ingredients = (&file.text, &problem.edition, format!("{rustc:?}"), rustc_version());
        let shelf = workspace.target().join("kept").join(style.name);
        let scratch = workspace.scratch()?;
        let output = restore_or_build(&shelf, ingredients, &scratch.folder, style.product, || {
            run_rustc(&mut rustc, &scratch, &file.text, &problem.edition, style.product)
        })?;
        Ok(Build { scratch, file, output })
    }

    /// Shows what the inliner and rustc said, and fails if rustc did.
    pub fn report(self) -> Result<Submission> {
        for warning in &self.file.warnings {
            note(format_args!("warning: {warning}"));
        }
        if !self.output.messages.is_empty() {
            note(self.file.map.translate(&self.output.messages).trim_end());
        }
        self.submission()
    }

    pub fn submission(self) -> Result<Submission> {
        if !self.output.has_succeeded {
            return Err(Error::Failed("the inlined file does not compile".into()));
        }
        let program = Program { source_map: self.file.map, ..Program::built_in(self.scratch) };
        Ok(Submission { text: self.file.text, program })
    }
}
