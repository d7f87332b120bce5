//! `cargo new-problem`: adds all of a crate, or nothing.

mod members;
mod names;

use super::cli::Call;
use crate::error::{cannot, Error, Result};
use crate::files::write_whole;
use crate::terminal::{say, short_path};
use crate::workspace::Workspace;
use std::fs;

const BAEKJOON_KEYS: &str = r#"site = "Baekjoon"
# number = 1000
# url = "https://www.acmicpc.net/problem/1000"
time-limit-ms = 2000"#;
const PROGRAMMERS_KEYS: &str = r#"site = "Programmers"
# number = 42746
parameters = ["numbers"]
time-limit-ms = 10000"#;

pub fn run(call: &Call) -> Result<()> {
    let workspace = Workspace::current()?;
    let name = call.operands[0].to_string_lossy();
    names::check(&workspace, &name)?;
    let folder = workspace.root().join(&*name);
    let testdata = workspace.root().join("testdata").join(&*name);
    let (judge_keys, main) = match call.option("--site").map(|site| site.to_ascii_lowercase()) {
        Some(site) if site == "programmers" => {
            (PROGRAMMERS_KEYS, include_str!("../../../templates/programmers.rs"))
        }
        Some(site) if site != "baekjoon" => {
            return Err(Error::WrongCall(format!(
                "--site takes baekjoon or programmers, not {site:?}"
            )))
        }
        _ => (BAEKJOON_KEYS, include_str!("../../../templates/main.rs")),
    };
    let write_files = || {
        write_whole(&folder.join("src/main.rs"), &main.replace("NAME", &name))?;
        write_whole(&folder.join("tests/cases.rs"), include_str!("../../../templates/cases.rs"))?;
        fs::create_dir_all(&testdata).map_err(cannot("create", &testdata))?;
        let tables =
            include_str!("../../../templates/manifest.toml").replace("# JUDGE KEYS", judge_keys);
        members::join_workspace(workspace.root(), &name, &tables)
    };

    fs::create_dir(&folder).map_err(cannot("create", &folder))?;
    if let Err(cause) = write_files() {
        let _ = fs::remove_dir_all(&folder);
        let _ = fs::remove_dir(&testdata);
        return Err(cause);
    }
    say(format_args!(
        "Added {name}. Next:\n  \
         1. Write the solution in {}, and the judge's limits in {}.\n  \
         2. Save a case as sample-1.in and sample-1.out in {}.\n  \
         3. Run `cargo test -p {name}`, then `cargo inline {name}{}`.",
        short_path(&folder.join("src").join("main.rs")),
        short_path(&folder.join("Cargo.toml")),
        short_path(&testdata),
        if judge_keys == PROGRAMMERS_KEYS { " --js" } else { "" },
    ));
    Ok(())
}
