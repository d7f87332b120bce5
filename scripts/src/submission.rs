//! Builds what a user submits, the way a judge would: one file, alone in a folder.

use crate::cli::{cannot, Error, Result};
use crate::inliner::{self, STAMP};
use crate::runner::Program;
use crate::terminal::note;
use crate::workspace::{Problem, Workspace};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering};

/// Believed to be Baekjoon's. Programmers publishes none.
const MAX_SOURCE_BYTES: usize = 524_288;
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

pub struct Submission {
    pub text: String,
    /// Runs the submission on standard input, for as long as this value lives.
    pub program: Program,
    _scratch: Scratch,
}

impl Submission {
    pub fn rust(workspace: &Workspace, problem: &Problem) -> Result<Self> {
        let bundle =
            inliner::inline(problem, "").map_err(|cause| format!("cannot inline: {cause}"))?;
        for warning in &bundle.warnings {
            note(format_args!("warning: {warning}"));
        }
        Self::compile(workspace, bundle.text, &problem.edition, &mut rustc())
    }

    /// Builds any Rust file with Baekjoon's command.
    pub fn compile(
        workspace: &Workspace,
        text: String,
        edition: &str,
        rustc: &mut Command,
    ) -> Result<Self> {
        check_size(&text, "Main.rs")?;
        let scratch = Scratch::new(workspace)?;
        let binary = scratch.0.join("Main").with_extension(std::env::consts::EXE_EXTENSION);
        scratch.compile(&text, edition, &binary, rustc.arg("-O"))?;
        Ok(Submission { text, program: Program::new(binary, &[]), _scratch: scratch })
    }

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
        let mut exports = include_str!("../templates/exports.rs").to_string();
        if problem.edition.as_str() >= "2024" {
            exports = exports.replace("#[no_mangle]", "#[unsafe(no_mangle)]");
        }
        let source = inliner::inline(problem, &exports)?.text;
        let scratch = Scratch::new(workspace)?;
        let module = scratch.0.join("Main.wasm");
        let mut command = rustc();
        command.args(["--target", WASM_TARGET, "--crate-type", "cdylib", "--cap-lints", "allow"]);
        command.args(WASM_OPTIONS.map(|option| format!("-C{option}")));
        scratch.compile(&source, &problem.edition, &module, &mut command).map_err(|cause| {
            format!("{cause} as WebAssembly; --js needs the `fn solve` that `common::run` takes")
        })?;

        let parameters = Some(problem.parameters().join(", ")).filter(|names| !names.is_empty());
        let text = include_str!("../templates/solution.js")
            .replace("// STAMP", &format!("{STAMP} {} --js`.", problem.name))
            .replace("PARAMETERS", parameters.as_deref().unwrap_or("...values"))
            .replace(
                "MODULE_IN_BASE64",
                &base64(&std::fs::read(&module).map_err(cannot("read", &module))?),
            );
        check_size(&text, "solution.js")?;
        let driver = scratch.write("driver.cjs", include_str!("../templates/driver.js"))?;
        let arguments = [driver.into(), scratch.write("solution.js", &text)?.into()];
        Ok(Submission { text, program: Program::new("node", &arguments), _scratch: scratch })
    }
}

/// What `judge` and `stress` examine.
pub enum Candidate {
    Own(Submission),
    Given(Program),
}

impl Candidate {
    /// The program that follows `--`, or else the crate's submission.
    pub fn new(workspace: &Workspace, problem: &Problem, words: &[OsString]) -> Result<Self> {
        let candidate = match words.split_first() {
            Some((executable, arguments)) => Candidate::Given(Program::new(executable, arguments)),
            None => Candidate::Own(Submission::rust(workspace, problem)?),
        };
        crate::runner::system::adopt_orphans();
        Ok(candidate)
    }

    pub fn program(&self) -> &Program {
        match self {
            Candidate::Own(submission) => &submission.program,
            Candidate::Given(program) => program,
        }
    }
}

fn check_size(text: &str, name: &str) -> Result<()> {
    match text.len() {
        0..=MAX_SOURCE_BYTES => Ok(()),
        size => {
            Err(format!("{name} has {size} bytes, over the limit of {MAX_SOURCE_BYTES}").into())
        }
    }
}

/// The compiler that `RUSTC` names, or the usual one.
pub fn rustc() -> Command {
    Command::new(
        std::env::var_os("RUSTC").filter(|name| !name.is_empty()).unwrap_or("rustc".into()),
    )
}

/// A folder of our own under `target`, removed with this value.
struct Scratch(PathBuf);

impl Scratch {
    fn new(workspace: &Workspace) -> Result<Self> {
        static COUNT: AtomicUsize = AtomicUsize::new(0);
        let name =
            format!("build-{}-{}", std::process::id(), COUNT.fetch_add(1, Ordering::Relaxed));
        let folder = workspace.target().join("tmp").join(name);
        std::fs::create_dir_all(&folder).map_err(cannot("create", &folder))?;
        Ok(Scratch(folder))
    }

    fn write(&self, name: &str, text: &str) -> Result<PathBuf> {
        let path = self.0.join(name);
        std::fs::write(&path, text).map_err(cannot("write", &path))?;
        Ok(path)
    }

    fn compile(&self, text: &str, edition: &str, output: &Path, rustc: &mut Command) -> Result<()> {
        let source = self.write("Main.rs", text)?;
        // This folder's name must not reach the result.
        rustc.arg(format!("--remap-path-prefix={}=", self.0.display()));
        rustc.args(["--edition", edition, "-o"]).args([output, &source]);
        // Our stdout may be the submission.
        let status = rustc.stdout(Stdio::null()).status();
        match status.map_err(cannot("start", rustc.get_program().as_ref()))?.success() {
            true => Ok(()),
            false => Err(Error::Failed("the inlined file does not compile".into())),
        }
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let _ = std::fs::remove_dir_all(&self.0);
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
