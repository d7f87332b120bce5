//! The commands as a user calls them, in throw-away workspaces.

mod attempts;
mod build;
mod from_page;
mod inline;
mod javascript;
mod judge;
mod languages;
mod largest;
mod listen;
mod new_problem;
mod overflow;
mod programmers;
mod stress;
#[path = "../support/mod.rs"]
mod support;
mod terminal;

use std::process::Command;
use std::sync::OnceLock;
use support::{Outcome, Sandbox};

const SUBMISSION: &str = "target/submit/sum/Main.rs";
const MAIN: &str = "sum/src/main.rs";
const MANIFEST: &str = "[package]\nname = 'sum'\nversion = '0.1.0'\nedition = '2021'\n";

/// The problem `sum` with these judge keys and one case, whose answer it knows by heart. It has
/// no library, so it builds quickly.
fn plain_workspace(name: &str, judge_keys: &str) -> Sandbox {
    let sandbox = Sandbox::new(name);
    sandbox.write("Cargo.toml", "[workspace]\nresolver = '2'\nmembers = ['su*']");
    set_keys(&sandbox, judge_keys);
    sandbox.write(MAIN, "fn main() { println!(\"7\") }");
    set_case(&sandbox, "sample-1", "3 4\n", "7\n");
    sandbox
}

/// A workspace like ours, with the problem `sum` as `new-problem` makes it, and no case. Its
/// `scripts` is empty, so a test that builds a lab or a `tests/cases.rs` must `copy` the real one.
fn full_workspace(name: &str, site: &str) -> Sandbox {
    let sandbox = Sandbox::new(name);
    let (before, members) = include_str!("../../../Cargo.toml").split_once("members = [").unwrap();
    let after = members.split_once(']').unwrap().1.replace("opt-level = 2", "opt-level = 0");
    sandbox.write("Cargo.toml", format!("{before}members = [\"common\", \"scripts\"]{after}"));
    copy(&sandbox, "common");
    sandbox.write("scripts/Cargo.toml", MANIFEST.replace("sum", "scripts"));
    sandbox.write("scripts/src/lib.rs", "");
    sandbox.run(&["new-problem", "sum", "--site", site]).is(0, &["Run `cargo judge sum"]);
    // No test may depend on the machine's speed, and Node 12 can take seconds to exit.
    let manifest = sandbox.read("sum/Cargo.toml").unwrap();
    let time_limit = manifest.lines().find(|line| line.starts_with("time-limit-ms")).unwrap();
    sandbox.write("sum/Cargo.toml", manifest.replace(time_limit, "time-limit-ms = 60000"));
    sandbox
}

/// As `plain_workspace`, with a library of one file.
fn workspace_with_library(name: &str, library: &str) -> Sandbox {
    let sandbox = plain_workspace(name, "[dependencies]\ncommon.path = '../common'");
    sandbox.write("common/Cargo.toml", MANIFEST.replace("sum", "common"));
    sandbox.write("common/src/lib.rs", library);
    sandbox
}

fn copy(sandbox: &Sandbox, path: &str) {
    match std::fs::read_dir(format!("../{path}")) {
        Ok(entries) => entries.for_each(|entry| {
            copy(sandbox, &format!("{path}/{}", entry.unwrap().file_name().to_str().unwrap()))
        }),
        Err(_) => sandbox.write(path, std::fs::read(format!("../{path}")).unwrap()),
    }
}

fn set_keys(sandbox: &Sandbox, judge_keys: &str) {
    sandbox.write("sum/Cargo.toml", format!("{MANIFEST}[package.metadata.judge]\n{judge_keys}"));
}

fn set_case(sandbox: &Sandbox, name: &str, input: impl AsRef<[u8]>, output: impl AsRef<[u8]>) {
    sandbox.write(&format!("testdata/sum/{name}.in"), input);
    sandbox.write(&format!("testdata/sum/{name}.out"), output);
}

/// With this statement, a generator fails after its first input. That spares a test the 200 runs of
/// the search for a shorter one.
const ONLY_ONCE: &str = r#"std::fs::create_dir("has run").unwrap();"#;

fn one_input_generator(statement: &str) -> String {
    format!("fn main() {{ {ONLY_ONCE} {statement} }}")
}

/// Puts a build of `misbehave.rs` in the sandbox under this name, and returns its path.
fn misbehaving_program(sandbox: &Sandbox, name: &str) -> String {
    static BUILT: OnceLock<std::path::PathBuf> = OnceLock::new();
    let built = BUILT.get_or_init(|| support::build_support_program("misbehave"));
    let program = sandbox.root.join(format!("{name}{}", std::env::consts::EXE_SUFFIX));
    if !program.exists() {
        std::fs::hard_link(built, &program).unwrap();
    }
    program.to_str().unwrap().into()
}

/// Runs one of our commands as it runs for a user who has not added the WebAssembly target.
fn without_wasm(sandbox: &Sandbox, arguments: &[&str]) -> Outcome {
    Outcome::of(sandbox.command(arguments).env("RUSTC", misbehaving_program(sandbox, "no-wasm")))
}

/// A `PATH` with stand-ins for the clipboard's programs. Only the one that `WORKS` names works.
#[cfg(unix)]
fn path_with_clipboards(sandbox: &Sandbox) -> String {
    for name in ["pbcopy", "wl-copy", "xclip", "clip.exe"] {
        misbehaving_program(sandbox, name);
    }
    format!("{}:{}", sandbox.root.display(), std::env::var("PATH").unwrap())
}

#[test]
fn help_exits_0_and_a_wrong_call_exits_2() {
    let sandbox = plain_workspace("calls", "");
    for command in ["inline", "judge", "stress", "show", "new-problem"] {
        sandbox.run(&[command, "--help"]).is(0, &[&format!("usage: cargo {command} ")]);
        sandbox.run(&[command, "--what"]).is(2, &["unknown option"]);
    }
    for (call, message) in [
        ("inline nope", "one of: sum"),
        ("inline .", "not a crate with a src/main.rs"),
        ("inline sum sum -o x", "-o takes one CRATE"),
        ("inline sum sum --copy", "--copy takes one CRATE"),
        ("inline sum -o", "-o needs a value"),
        ("judge", "CRATE is missing"),
        ("show sum", "an argument is missing"),
        ("judge sum python3", "unexpected argument"),
        ("judge sum gone.py", "cannot read gone.py"),
        ("judge sum a.py -- b", "not both"),
        ("judge sum --js a.py", "takes no FILE"),
        ("judge sum --js -- b", "takes no FILE"),
        ("judge sum --", "no command"),
        ("judge sum --case nope", "one of: sample-1"),
        ("judge sum --time-limit=0", "a whole number from 1"),
        ("judge sum -- ./no-such-program", "cannot start"),
        ("stress sum", "Add sum/examples/sum_lab/main.rs"),
        ("stress sum", "them:\n  cargo stress sum --gen gen.py --brute brute.py\n"),
        ("stress sum --gen a.py", "go together"),
        ("stress sum --gen gone.py --brute b.py", "cannot read gone.py"),
        ("new-problem", "NAME is missing"),
        ("new-problem a --from gone.txt", "cannot read gone.txt"),
        ("new-problem --listen --from -", "cannot be used with"),
        ("new-problem sum --listen", "is taken by the crate sum"),
    ] {
        assert_eq!(sandbox.run(&call.split(' ').collect::<Vec<_>>()).is(2, &[message]).stdout, "");
    }
}
