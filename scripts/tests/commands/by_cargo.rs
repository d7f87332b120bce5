//! The build of a crate's own solution, for `judge`, `stress` and `show`.

use super::*;

/// Prints 7, by way of a sum that wraps around.
const WRAPS: &str = "fn main() {
    let byte: u8 = unsafe { *std::hint::black_box(&255_u8 as *const u8) };
    debug_assert!(false);
    println!(\"{}\", byte + 8)
}";

#[test]
fn no_setting_of_the_users_adds_a_check_that_the_judge_lacks() {
    let sandbox = plain_workspace("profile", "[lints.rust]\nunsafe_code = 'deny'");
    let profile = "[profile.release]\noverflow-checks = true\ndebug-assertions = true";
    sandbox.write("Cargo.toml", format!("{}\n{profile}", sandbox.read("Cargo.toml").unwrap()));
    sandbox.write(MAIN, WRAPS);
    let mut judge = sandbox.command(&["judge", "sum"]);
    Outcome::of(judge.env("RUSTFLAGS", "-Coverflow-checks=on")).is(0, &["1 of 1 AC"]);
}

#[test]
fn errors_point_at_the_users_file_and_no_old_build_is_run() {
    let sandbox = plain_workspace("broken", "");
    sandbox.run(&["judge", "sum"]).is(0, &["1 of 1 AC"]);
    Outcome::of(sandbox.command(&["judge", "sum"]).env("RUSTC", "no-such-rustc"))
        .is(1, &["no-such-rustc"]);
    sandbox.write(MAIN, "fn main() {\n    let _: u8 = \"7\";\n}");
    let refusal = sandbox.run(&["judge", "sum"]);
    assert_eq!(refusal.is(1, &["--> sum/src/main.rs:2:17", "sum does not compile"]).stdout, "");
}

#[test]
fn cargo_says_where_the_program_is() {
    let sandbox = plain_workspace("build target", "");
    let host = Outcome::of(Command::new("rustc").args(["--print", "host-tuple"])).stdout;
    sandbox.write(".cargo/config.toml", format!("build.target = '{}'", host.trim()));
    sandbox.write("sum/src/bin/other.rs", "not Rust yet");
    sandbox.run(&["judge", "sum"]).is(0, &["1 of 1 AC"]);
}

#[test]
fn a_namesake_in_another_workspace_has_its_own_build() {
    let (here, there) = (plain_workspace("here", ""), plain_workspace("there", ""));
    there.write(MAIN, "fn main() { println!(\"8\") }");
    here.run(&["judge", "sum"]).is(0, &["1 of 1 AC"]);
    here.run(&["judge", there.root.join("sum").to_str().unwrap()]).is(1, &["actual:\n    8"]);
}

#[test]
fn a_rebuild_does_not_change_a_program_that_is_being_run() {
    let sandbox = plain_workspace("rebuild", "time-limit-ms = 60000");
    set_case(&sandbox, "sample-2", "", "7");
    sandbox.write(
        MAIN,
        "fn main() {
            std::fs::write(\"started\", \"\").unwrap();
            while std::fs::metadata(\"rebuilt\").is_err() {
                std::thread::sleep(std::time::Duration::from_millis(10))
            }
            println!(\"7\")
        }",
    );
    std::thread::scope(|scope| {
        let first = scope.spawn(|| sandbox.run(&["judge", "sum"]));
        while sandbox.read("started").is_none() && !first.is_finished() {
            std::thread::sleep(std::time::Duration::from_millis(10));
        }
        sandbox.write(MAIN, "fn main() { println!(\"8\") }");
        let second = sandbox.run(&["judge", "sum"]);
        sandbox.write("rebuilt", "");
        second.is(1, &["2 WA"]);
        first.join().unwrap().is(0, &["2 of 2 AC"]);
    });
}
