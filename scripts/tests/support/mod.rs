//! Throw-away workspaces for the commands to work on.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;

pub struct Sandbox {
    pub root: PathBuf,
}

#[derive(Debug)]
pub struct Outcome {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Sandbox {
    /// An empty folder, with a space and Hangul in its path.
    pub fn new(name: &str) -> Self {
        let root = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("연습 {name}"));
        let _ = fs::remove_dir_all(&root);
        fs::create_dir_all(&root).unwrap();
        Sandbox { root }
    }

    pub fn write(&self, file: &str, content: impl AsRef<[u8]>) {
        let path = self.root.join(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }

    pub fn read(&self, file: &str) -> Option<String> {
        fs::read_to_string(self.root.join(file)).ok()
    }

    /// One of our commands, as its alias would start it, but with builds that are not optimised.
    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_scripts"));
        command.args(arguments).current_dir(&self.root).env("RUSTC", quick_rustc());
        // A test may put `misbehave.rs` in the compiler's place, which hands the builds on.
        command.env("QUICK_RUSTC", quick_rustc());
        command
    }

    /// As `run`, with builds that are optimised, as a user's are.
    pub fn run_optimised(&self, arguments: &[&str]) -> Outcome {
        Outcome::of(self.command(arguments).env_remove("RUSTC"))
    }

    pub fn run(&self, arguments: &[&str]) -> Outcome {
        Outcome::of(&mut self.command(arguments))
    }

    pub fn cargo(&self, arguments: &[&str]) -> Outcome {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.env("CARGO_PROFILE_DEV_DEBUG", "0").env("CARGO_INCREMENTAL", "0");
        cargo.env("RUSTC", quick_rustc());
        Outcome::of(cargo.args(arguments).current_dir(&self.root).env_remove("CARGO_TARGET_DIR"))
    }
}

fn quick_rustc() -> &'static Path {
    static BUILT: OnceLock<PathBuf> = OnceLock::new();
    BUILT.get_or_init(|| build_support_program("quick_rustc"))
}

/// Builds a file of this folder. For its `env!`, `REAL_RUSTC` is the compiler without rustup's slow
/// start, and `RUSTC_VERSION` is that compiler's answer to `-vV`.
pub fn build_support_program(name: &str) -> PathBuf {
    let sysroot = Outcome::of(Command::new("rustc").args(["--print", "sysroot"])).stdout;
    // Another test process may be running the program, so the new one appears in one step.
    let drafts = Sandbox::new(&format!("{name} {}", std::process::id()));
    let draft = drafts.root.join("draft.exe");
    let mut rustc = Command::new("rustc");
    rustc.env("REAL_RUSTC", Path::new(sysroot.trim()).join("bin").join("rustc"));
    rustc.env("RUSTC_VERSION", Outcome::of(Command::new("rustc").arg("-vV")).stdout);
    rustc.args(["--edition=2021", "-Cstrip=symbols", &format!("tests/support/{name}.rs"), "-o"]);
    Outcome::of(rustc.arg(&draft)).is(0, &[]);
    let built = drafts.root.with_file_name(name).with_extension(std::env::consts::EXE_EXTENSION);
    fs::rename(draft, &built).unwrap();
    built
}

impl Drop for Sandbox {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.root);
    }
}

impl Outcome {
    pub fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).replace('\\', "/");
        let stdout = String::from_utf8_lossy(&output.stdout).into_owned();
        Outcome { code: output.status.code(), stdout, stderr: text(&output.stderr) }
    }

    /// Asserts the exit status, and that each phrase was printed.
    #[track_caller]
    pub fn is(&self, code: i32, phrases: &[&str]) -> &Self {
        let printed = format!("{}{}", self.stdout, self.stderr);
        assert_eq!(self.code, Some(code), "{printed}");
        for phrase in phrases {
            assert!(printed.contains(phrase), "{phrase:?} is not in:\n{printed}");
        }
        self
    }
}
