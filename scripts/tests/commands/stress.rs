//! `cargo stress --gen --brute`, with both in Rust.

use super::*;

/// As many ones as the seed's last digit, and one more.
const GENERATOR: &str = r#"let seed: usize = std::env::args().nth(1).unwrap().parse().unwrap();
    println!("{}", "1 ".repeat(seed % 10 + 1));"#;
const COUNT: &str = "std::io::read_to_string(std::io::stdin()).unwrap().len() / 2";

fn stress(sandbox: &Sandbox, generator: &str, brute_force: &str, seconds: &str) -> Outcome {
    sandbox.write("gen.rs", format!("fn main() {{ {generator} }}"));
    sandbox.write("brute.rs", format!("fn main() {{ {brute_force} }}"));
    let files = ["--gen", "gen.rs", "--brute", "brute.rs"];
    sandbox.run(&[&["stress", "sum", "--seed=8", "--seconds", seconds], &files[..]].concat())
}

fn print(value: &str) -> String {
    format!("println!(\"{{}}\", {value})")
}

/// For a search that finds nothing, which would else keep the processor busy until its time is up.
pub fn print_slowly(value: &str) -> String {
    format!("std::thread::sleep(std::time::Duration::from_millis(100)); {}", print(value))
}

#[test]
fn keeps_the_shortest_failure() {
    let sandbox = plain_workspace("two files", "");
    sandbox.write(MAIN, format!("fn main() {{ {} }}", print(&format!("({COUNT}).min(2)"))));
    let found = stress(&sandbox, GENERATOR, &print(COUNT), "60");
    found.is(1, &["WA on the generator's seed 12", "expected:\n    3", "cp "]);
    assert_eq!(found.stderr, "");
    assert_eq!(sandbox.read("target/stress/sum/counterexample.in").unwrap(), "1 1 1 \n");
    assert_eq!(sandbox.read("target/stress/sum/counterexample.out").unwrap(), "3\n");
}

#[test]
fn without_options_the_two_programs_in_the_crates_folder_are_used() {
    let sandbox = plain_workspace("own programs", "");
    sandbox.write("sum/gen.rs", one_input_generator(GENERATOR));
    sandbox.write("sum/gen.txt", "no program");
    sandbox.run(&["stress", "sum"]).is(2, &["sum has no"]);
    sandbox.write("sum/brute.rs", format!("fn main() {{ {} }}", print("8")));
    sandbox.run(&["stress", "sum"]).is(1, &["WA on", "expected:\n    8"]);
    sandbox.write("sum/brute.py", "");
    sandbox.run(&["stress", "sum"]).is(2, &["sum/brute.py", "sum/brute.rs", "choose with --gen"]);
    sandbox.write("sum/examples/sum_lab.rs", "fn main() { println!(\"the lab\") }");
    sandbox.run(&["stress", "sum"]).is(0, &["the lab"]);
}

#[test]
fn the_judge_keys_apply() {
    let sandbox = plain_workspace("stress keys", "tolerance = 0.1");
    stress(&sandbox, &print("1"), &print_slowly("7.1"), "1").is(0, &["no difference in"]);
}

#[test]
fn repeats_are_counted_apart_and_still_run() {
    let sandbox = plain_workspace("repeats", "");
    let two_inputs = print(r#"std::env::args().nth(1).unwrap() == "8""#);
    let warning =
        "most inputs of the generator gen.rs were repeats; its first argument is the seed";
    let searched = stress(&sandbox, &two_inputs, &print_slowly("7"), "4");
    searched.is(0, &["no difference in 2 inputs and ", warning]);
    assert!(!searched.stdout.contains("--seconds"), "{searched:?}");

    let changes_its_mind = print(r#"if std::fs::create_dir("has run").is_ok() { 7 } else { 8 }"#);
    stress(&sandbox, &print("1"), &changes_its_mind, "60").is(1, &["WA on the generator's seed 9"]);
}

#[test]
fn a_helper_finds_the_files_beside_it_but_a_submission_stands_alone() {
    let sandbox = plain_workspace("neighbours", "");
    sandbox.write("shared.rs", "pub const SEVEN: u8 = 7;");
    sandbox.write("numbers.txt", "3 4");
    let generator = print_slowly("std::fs::read_to_string(\"numbers.txt\").unwrap()");
    let brute_force = format!("#[path = \"shared.rs\"] mod it; {}", print("it::SEVEN"));
    stress(&sandbox, &generator, &brute_force, "1").is(0, &["no difference"]);
    sandbox.run(&["judge", "sum", "brute.rs"]).is(1, &["does not compile", "shared.rs"]);
}

#[test]
fn a_helper_is_blamed_for_its_own_fault() {
    let sandbox = plain_workspace("helpers", "time-limit-ms = 5000");
    let hang = "eprintln!(\"last words\"); loop { std::thread::park() }";
    for (generator, brute_force, phrases) in [
        (
            "panic!(\"last words\")",
            "",
            ["error: the generator gen.rs fails on seed 8", "last words"],
        ),
        (
            GENERATOR,
            hang,
            [
                "brute.rs fails on the input of seed 8:\n  over the time limit of 10000 ms",
                "last words",
            ],
        ),
        (GENERATOR, "nope", ["error: the brute force brute.rs:", "does not compile"]),
    ] {
        stress(&sandbox, generator, brute_force, "60").is(1, &phrases);
        assert_eq!(sandbox.read("target/stress/sum/counterexample.in"), None);
    }
}

#[test]
fn a_search_of_few_inputs_says_that_it_shows_little() {
    let sandbox = plain_workspace("few inputs", "");
    let searched = stress(&sandbox, GENERATOR, &print_slowly("7"), "1");
    assert_eq!(searched.is(0, &["no difference", "show little", "--seconds"]).stderr, "");
}

#[test]
fn on_programmers_a_crash_on_what_is_not_json_says_so_and_blames_nobody() {
    let sandbox = plain_workspace("no json", "site = 'Programmers'");
    sandbox.write(MAIN, "fn main() { panic!(\"last words\") }");
    for (brute_force, failure) in [
        ("panic!(\"last words\")", "error: the brute force brute.rs fails"),
        (&print("7"), "RE on"),
    ] {
        for (input, is_json) in [("['B', 'B']", false), ("[1, 2]", true)] {
            let generator = format!("{ONLY_ONCE} println!({input:?})");
            let outcome = stress(&sandbox, &generator, brute_force, "60");
            let said = format!("{:?}", outcome.is(1, &[failure, input, "last words"]));
            assert_eq!(said.contains("note: the input is not JSON"), !is_json, "{said}");
            assert!(!said.contains("must print"), "{said}");
        }
    }
}

#[test]
fn only_a_tle_must_repeat_to_count() {
    let sandbox = plain_workspace("sometimes wrong", "time-limit-ms = 1000");
    let program = misbehaving_program(&sandbox, "program");
    sandbox.write("sum/gen.rs", format!("fn main() {{ {GENERATOR} println!(\"1\") }}"));
    sandbox.write("sum/brute.rs", format!("fn main() {{ {} }}", print("2")));
    let stress = |how| {
        sandbox.run(&["stress", "sum", "--seed=8", "--seconds=1", "--", &program, how, "add"])
    };
    // The runner itself repeats a program's first slow run.
    stress("hang-twice").is(0, &["a TLE did not repeat", "1 of them were too slow once"]);
    // Shorter inputs follow the seed 8, and they all pass.
    stress("lie-once").is(1, &["WA on the generator's seed 8"]);
    stress("crash-once").is(1, &["RE on the generator's seed 8"]);
    let saved = sandbox.read("target/stress/sum/counterexample.in").unwrap();
    assert_eq!(saved, "1 ".repeat(9) + "\n1\n");
}
