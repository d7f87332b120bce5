//! What only a terminal gets.

use super::*;

/// Runs one of our commands on a terminal, and returns what reached it.
fn on_terminal(sandbox: &Sandbox, arguments: &str, no_color: &str) -> Outcome {
    let mut script = Command::new("script");
    script.args(["-qec", &format!("\"$SCRIPTS\" {arguments}"), "/dev/null"]);
    script.env("SCRIPTS", env!("CARGO_BIN_EXE_scripts")).current_dir(&sandbox.root);
    Outcome::of(script.env("TERM", "xterm").env("NO_COLOR", no_color))
}

#[test]
#[ignore = "needs util-linux's `script`, for a terminal"]
fn colour_and_progress_give_way_to_no_color() {
    let sandbox = full_workspace("colour", "baekjoon");
    set_case(&sandbox, "sample-1", "3 4\n", "7\n");
    on_terminal(&sandbox, "judge sum", "").is(0, &["\x1b[32mAC"]);
    on_terminal(&sandbox, "inline sum", "").is(0, &["\x1b[Ksum: pruning the library, pass 2"]);
    for command in ["judge sum", "inline sum"] {
        assert!(!on_terminal(&sandbox, command, "1").is(0, &[]).stdout.contains('\x1b'));
    }
}
