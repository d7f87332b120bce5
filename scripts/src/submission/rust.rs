//! A crate as one Rust file.

use super::{check_size, Submission};
use crate::error::{cannot, Result};
use crate::files::Scratch;
use crate::inliner::stamp::stamp;
use crate::inliner::Sources;
use crate::runner::{Program, SourceMap};
use crate::terminal::note;
use crate::workspace::{Problem, Workspace};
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
    Command::new(
        std::env::var_os("RUSTC").filter(|name| !name.is_empty()).unwrap_or("rustc".into()),
    )
}

impl Submission {
    /// The problem's solution, with what it uses of its library.
    pub fn rust(workspace: &Workspace, problem: &Problem) -> Result<Self> {
        let whole = gather(problem)?;
        whole.warnings.iter().for_each(|warning| note(format_args!("warning: {warning}")));
        let build = |sources: &Sources| -> Result<_> {
            let (text, map) = render(sources, problem, "")?;
            build(workspace, text, map, &problem.edition, &mut rustc())
        };
        let pruned = prune(workspace, problem, &whole)?.map(|pruned| build(&pruned));
        if let Some(built @ (Some(_), _)) = pruned.transpose()? {
            return shown(built);
        }
        let submission = shown(build(&whole)?)?;
        note("note: the library is kept whole, as it does not compile without its unused items");
        Ok(submission)
    }

    /// Builds any Rust file with Baekjoon's command.
    pub fn compile(
        workspace: &Workspace,
        text: String,
        edition: &str,
        rustc: &mut Command,
    ) -> Result<Self> {
        shown(build(workspace, text, SourceMap::default(), edition, rustc)?)
    }

    /// The solution with all of its library, if that compiles. It prints nothing.
    pub(crate) fn unpruned(workspace: &Workspace, problem: &Problem) -> Option<Self> {
        let (text, map) = render(&gather(problem).ok()?, problem, "").ok()?;
        build(workspace, text, map, &problem.edition, &mut rustc()).ok()?.0
    }
}

/// The text of `Submission::rust`, not yet built.
pub(crate) fn pruned_text(workspace: &Workspace, problem: &Problem) -> Result<String> {
    let whole = gather(problem)?;
    Ok(render(&prune(workspace, problem, &whole)?.unwrap_or(whole), problem, "")?.0)
}

pub(super) fn gather(problem: &Problem) -> Result<Sources> {
    Ok(Sources::gather(problem).map_err(|cause| format!("cannot inline: {cause}"))?)
}

/// The stamped file, and the way back from its lines to the user's.
pub(super) fn render(
    sources: &Sources,
    problem: &Problem,
    extra_items: &str,
) -> Result<(String, SourceMap)> {
    let listing = sources.join(extra_items).map_err(|cause| format!("cannot inline: {cause}"))?;
    let lines = [None].into_iter().chain(listing.sources()).collect();
    Ok((stamp(&problem.name, &listing.text), SourceMap(lines)))
}

fn prune(workspace: &Workspace, problem: &Problem, whole: &Sources) -> Result<Option<Sources>> {
    let scratch = workspace.scratch()?;
    whole.pruned(&|text| {
        Ok(run_rustc(&scratch, text, &problem.edition, "Main.rmeta", rustc().args(CHECK_OPTIONS))?
            .1)
    })
}

/// The submission if it compiles, and what rustc said.
type Built = (Option<Submission>, String);

fn build(
    workspace: &Workspace,
    text: String,
    map: SourceMap,
    edition: &str,
    rustc: &mut Command,
) -> Result<Built> {
    let scratch = workspace.scratch()?;
    let binary = format!("Main{}", std::env::consts::EXE_SUFFIX);
    let (is_built, messages) = run_rustc(&scratch, &text, edition, &binary, rustc.arg("-O"))?;
    if is_built {
        check_size(&text, "Main.rs")?;
    }
    let messages = map.translate(&messages);
    let program =
        Program { is_ours: true, sources: map, ..Program::new(scratch.folder.join(binary), &[]) };
    Ok((is_built.then_some(Submission { text, program, _scratch: scratch }), messages))
}

fn shown((submission, messages): Built) -> Result<Submission> {
    if !messages.is_empty() {
        note(messages.trim_end());
    }
    Ok(submission.ok_or("the inlined file does not compile".to_string())?)
}

/// Returns whether `output` was made, and rustc's messages.
pub(super) fn run_rustc(
    scratch: &Scratch,
    text: &str,
    edition: &str,
    output: &str,
    rustc: &mut Command,
) -> Result<(bool, String)> {
    let source = scratch.write("Main.rs", text)?;
    // This folder's name must not reach the result.
    rustc.arg(format!("--remap-path-prefix={}=", scratch.folder.display()));
    rustc.args(["--edition", edition, "-o"]).args([scratch.folder.join(output), source]);
    let ended = rustc.output();
    let ended = ended.map_err(cannot("start", rustc.get_program().as_ref()))?;
    Ok((ended.status.success(), String::from_utf8_lossy(&ended.stderr).into_owned()))
}
