//! The build of a crate's own solution, for `judge`, `stress` and `show`.

use super::*;
use std::fs;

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
    assert_eq!(
        refusal.is(1, &["--> sum/src/main.rs:2:17", "the inlined file does not compile"]).stdout,
        ""
    );
}

#[test]
fn cargos_target_and_the_crates_other_programs_do_not_matter() {
    let sandbox = plain_workspace("build target", "");
    let host = Outcome::of(Command::new("rustc").args(["--print", "host-tuple"])).stdout;
    sandbox.write(".cargo/config.toml", format!("build.target = '{}'", host.trim()));
    sandbox.write("sum/src/bin/other.rs", "not Rust yet");
    sandbox.run(&["judge", "sum"]).is(0, &["1 of 1 AC"]);
}

#[test]
fn the_users_lints_fail_no_solution() {
    let sandbox = plain_workspace("lints", "[lints.rust]\nwarnings = 'deny'");
    sandbox.write(MAIN, "fn main() { let unused = 1; println!(\"7\") }");
    sandbox.run(&["judge", "sum"]).is(0, &["1 of 1 AC"]);
}

#[test]
fn a_panic_can_be_caught_whatever_the_users_profile_says() {
    let sandbox = plain_workspace("abort", "");
    let profile = "[profile.release]\npanic = 'abort'";
    sandbox.write("Cargo.toml", format!("{}\n{profile}", sandbox.read("Cargo.toml").unwrap()));
    let catches =
        "fn main() { print!(\"{}\", std::panic::catch_unwind(|| panic!()).unwrap_or(7)) }";
    sandbox.write(MAIN, catches);
    sandbox.run(&["judge", "sum"]).is(0, &["1 of 1 AC"]);
}

/// Only in one crate is the compiler free to inline the library's calls, as it is in the paste.
#[test]
fn the_solution_and_its_library_are_one_crate() {
    let sandbox = workspace_with_library("one crate", "pub const PATH: &str = module_path!();");
    set_case(&sandbox, "sample-1", "", "Main");
    sandbox.write(MAIN, r#"fn main() { print!("{}", common::PATH.split(':').next().unwrap()) }"#);
    sandbox.run(&["judge", "sum"]).is(0, &["1 of 1 AC"]);
}

#[test]
fn a_file_with_an_old_time_is_judged_by_its_text() {
    let files = [
        (MAIN, "mod part; fn main() { println!(\"{}\", 1 + part::TWO + common::FOUR) }"),
        ("sum/src/part.rs", "pub const TWO: u8 = 1 + 1;"),
        ("common/src/lib.rs", "pub const FOUR: u8 = 1 + 3;"),
    ];
    let sandbox = workspace_with_library("file times", "");
    for (file, right) in files {
        sandbox.write(&format!("{file}.draft"), right.replace("1 +", "2 +"));
        sandbox.write(file, right);
    }
    for (file, right) in files {
        sandbox.run(&["judge", "sum"]).is(0, &["1 of 1 AC"]);
        fs::rename(sandbox.root.join(format!("{file}.draft")), sandbox.root.join(file)).unwrap();
        sandbox.run(&["judge", "sum"]).is(1, &["actual:\n    8"]);
        sandbox.write(file, right);
    }
}

#[test]
fn a_build_is_used_again_only_for_the_same_text_compiler_and_options() {
    let sandbox = plain_workspace("kept", "");
    let compiler = misbehaving_program(&sandbox, "compiler");
    let builds_after_judging = |compiler: &str, version: &str| {
        let mut judge = sandbox.command(&["judge", "sum"]);
        judge.env("RUSTC", compiler).env("PRETENDED_VERSION", version);
        Outcome::of(&mut judge).is(0, &["1 of 1 AC", "`unused`", "--> sum/src/main.rs:1:"]);
        sandbox.read("builds").unwrap().len()
    };
    let code = "fn main() { let unused = 1; println!(\"7\") }";
    sandbox.write(MAIN, code);
    assert_eq!(builds_after_judging(&compiler, "1"), 1);
    sandbox.write(MAIN, code);
    assert_eq!(builds_after_judging(&compiler, "1"), 1);

    sandbox.write(MAIN, code.replace('1', "2"));
    assert_eq!(builds_after_judging(&compiler, "1"), 2);
    assert_eq!(builds_after_judging(&compiler, "2"), 3);
    sandbox.write("sum/Cargo.toml", MANIFEST.replace("2021", "2018"));
    assert_eq!(builds_after_judging(&compiler, "2"), 4);
    assert_eq!(builds_after_judging(&misbehaving_program(&sandbox, "other"), "2"), 5);
    assert_eq!(sandbox.root.join("target/kept/judge").read_dir().unwrap().count(), 1);
}

#[test]
fn a_damaged_kept_program_is_built_again() {
    let sandbox = plain_workspace("damaged", "");
    sandbox.write(MAIN, "fn main() { println!(\"seven and more\") }");
    set_case(&sandbox, "sample-1", "", "seven and more");
    let damages: [fn(&mut Vec<u8>); 3] = [
        Vec::clear,
        |bytes| bytes.truncate(5000),
        |bytes| {
            let text = bytes.windows(14).position(|it| it == b"seven and more").unwrap();
            bytes[text] = b'S';
        },
    ];
    sandbox.run(&["judge", "sum"]).is(0, &["1 of 1 AC"]);
    for damage in damages {
        let kept = sandbox.root.join("target/kept/judge").read_dir().unwrap().next().unwrap();
        let program = kept.unwrap().path().join(format!("Main{}", std::env::consts::EXE_SUFFIX));
        let mut bytes = fs::read(&program).unwrap();
        damage(&mut bytes);
        fs::write(&program, bytes).unwrap();
        sandbox.run(&["judge", "sum"]).is(0, &["1 of 1 AC"]);
    }
}

#[test]
fn two_crates_with_one_program_name_can_be_judged_at_once() {
    let sandbox = plain_workspace("at once", "");
    let names = ["sub", "sum"];
    for name in names {
        let program = "[[bin]]\nname = 'same'\npath = 'src/main.rs'";
        sandbox.write(&format!("{name}/Cargo.toml"), MANIFEST.replace("sum", name) + program);
        sandbox.write(&format!("{name}/src/main.rs"), format!("fn main() {{ print!({name:?}) }}"));
        sandbox.write(&format!("testdata/{name}/sample-1.in"), "");
        sandbox.write(&format!("testdata/{name}/sample-1.out"), name);
    }
    std::thread::scope(|scope| {
        for name in names {
            let sandbox = &sandbox;
            scope.spawn(move || {
                for _ in 0..8 {
                    sandbox.run(&["judge", name]).is(0, &["1 of 1 AC"]);
                }
            });
        }
    });
}

pub const READS_A_FILE: &str =
    r#"fn main() { print!("{}", std::fs::read_to_string("input.txt").unwrap()) }"#;

#[test]
fn a_solution_cannot_read_the_users_folder() {
    let sandbox = plain_workspace("own folder", "");
    sandbox.write("input.txt", "7");
    sandbox.write(MAIN, READS_A_FILE);
    sandbox.run(&["judge", "sum"]).is(1, &["1 RE", "NotFound"]);
    sandbox.run(&["inline", "sum"]).is(1, &["sample-1: RE", "NotFound"]);
}

#[test]
fn a_namesake_in_another_workspace_has_its_own_build() {
    let (here, there) = (plain_workspace("here", ""), plain_workspace("there", ""));
    there.write(MAIN, "fn main() { println!(\"8\") }");
    let shared = format!("build.build-dir = {:?}", here.root.join("shared"));
    here.write(".cargo/config.toml", &shared);
    there.write(".cargo/config.toml", &shared);
    here.run(&["judge", "sum"]).is(0, &["1 of 1 AC"]);
    there.run(&["judge", "sum"]).is(1, &["actual:\n    8"]);
    here.run(&["judge", there.root.join("sum").to_str().unwrap()]).is(1, &["actual:\n    8"]);
}

#[test]
fn a_rebuild_does_not_change_a_program_that_is_being_run() {
    let sandbox = plain_workspace("rebuild", "time-limit-ms = 60000");
    set_case(&sandbox, "sample-2", "", "7");
    let waits = "fn main() {
        std::fs::write(STARTED, \"\").unwrap();
        while std::fs::metadata(REBUILT).is_err() {
            std::thread::sleep(std::time::Duration::from_millis(10))
        }
        println!(\"7\")
    }";
    let path = |name| format!("{:?}", sandbox.root.join(name));
    sandbox.write(
        MAIN,
        waits.replace("STARTED", &path("started")).replace("REBUILT", &path("rebuilt")),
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

#[test]
fn cargo_loads_each_of_our_crates_without_its_examples() {
    let sandbox = full_workspace("no examples", "baekjoon");
    let mut members = String::from("members = [");
    for name in ["snake", "population_move", "racetrack"] {
        // A user may have removed any of them.
        if let Ok(manifest) = std::fs::read(format!("../{name}/Cargo.toml")) {
            sandbox.write(&format!("{name}/Cargo.toml"), manifest);
            copy(&sandbox, &format!("{name}/src"));
            members += &format!("'{name}', ");
        }
    }
    sandbox
        .write("Cargo.toml", sandbox.read("Cargo.toml").unwrap().replace("members = [", &members));
    sandbox.cargo(&["check", "-q", "-p", "scripts"]).is(0, &[]);
}
