//! Times whole processes, built with the judge's command: each submission beside its reference
//! and an empty program, and `common` beside the standard library.

use scripts::cli::{cannot, Result};
use scripts::lab::{self, Random};
use scripts::runner::{check_cases, find_cases, Case, Program};
use scripts::submission::{rustc, Submission};
use scripts::testing::PATIENT;
use scripts::workspace::Workspace;
use std::fs::{self, File};
use std::process::Stdio;
use std::time::Instant;

const ROUNDS: usize = 101;
const BILLION: i64 = 1_000_000_000;

fn main() -> Result<()> {
    let workspace = Workspace::current()?;
    race_solutions(&workspace)?;
    race_io(&workspace)
}

fn race_solutions(workspace: &Workspace) -> Result<()> {
    let empty = Submission::compile(workspace, "fn main() {}".into(), "2021", &mut rustc())?;
    println!("On each crate's slowest case, medians of {ROUNDS} runs:");
    for problem in workspace.problems()? {
        let cases = find_cases(&problem.testdata)?;
        let reference = match lab::build(workspace, &problem, true) {
            Ok(lab) => Program::new(lab, &[]),
            Err(cause) => {
                println!("{}: not measured: {cause}", problem.name);
                continue;
            }
        };
        let ours = Submission::rust(workspace, &problem)?;
        check_cases(&ours.program, &cases, PATIENT)?;
        let programs = [&ours.program, &reference, &empty.program];
        let mut rows = Vec::new();
        for case in &cases {
            rows.push((medians(programs, |program| milliseconds(program, case))?, case));
        }
        // Against the empty program, so that a busy moment does not make a case the slowest.
        let slowness = |(times, _): &([f64; 3], &Case)| times[0] / times[2];
        rows.sort_by(|a, b| slowness(b).total_cmp(&slowness(a)));
        let Some(&([time, reference_time, empty_time], case)) = rows.first() else { continue };
        println!("{} on {}", problem.name, case.name);
        println!("  time      {time:.2} ms, {:.2} x an empty program", time / empty_time);
        println!("  reference {:.1} x as long", reference_time / time);
    }
    Ok(())
}

fn race_io(workspace: &Workspace) -> Result<()> {
    // Any problem's manifest will do, as each depends on `common`.
    let mut problem = workspace.problems()?.remove(0);
    problem.main_file = workspace.root().join("common/examples/many_sums.rs");
    let ours = Submission::rust(workspace, &problem)?;
    let rival = include_str!("rivals/std_sums.rs").into();
    let rival = Submission::compile(workspace, rival, "2021", &mut rustc())?;
    let programs = [&ours.program, &rival.program];

    println!("On many A + B, `common` against split_ascii_whitespace and a BufWriter:");
    let input_file = workspace.target().join("tmp").join("many-sums.in");
    for (count, low, high) in
        [(1_000_000, 1, 1000), (700_000, -BILLION, BILLION), (400_000, 0, BILLION * BILLION)]
    {
        let mut random = Random::new(1);
        let mut number = || low + random.range(0..=(high - low) as usize) as i64;
        let mut input = format!("{count}\n");
        input.extend((0..count).map(|_| format!("{} {}\n", number(), number())));
        let [sums, rival_sums] = programs.map(|program| program.run(input.as_bytes(), PATIENT));
        assert!(sums?.stdout == rival_sums?.stdout, "the answers differ");
        fs::write(&input_file, input).map_err(cannot("write", &input_file))?;
        let case = Case {
            name: format!("{count} pairs from {low} to {high}"),
            input_file: input_file.clone(),
        };
        let [time, rival_time] = medians(programs, |program| milliseconds(program, &case))?;
        println!("  {}: {time:.1} ms, {:.2} x", case.name, time / rival_time);
    }
    fs::remove_file(&input_file).map_err(cannot("remove", &input_file))
}

/// The subjects take turns, so that all meet the same noise.
fn medians<T: Copy, const N: usize>(
    subjects: [T; N],
    measure: impl Fn(T) -> Result<f64>,
) -> Result<[f64; N]> {
    let mut samples = [(); N].map(|()| Vec::new());
    for round in 0..ROUNDS {
        for index in (0..N).map(|turn| (turn + round) % N) {
            samples[index].push(measure(subjects[index])?);
        }
    }
    Ok(samples.map(|mut values| *values.select_nth_unstable_by(ROUNDS / 2, f64::total_cmp).1))
}

/// Not through the runner, whose threads and naps would blur a millisecond.
fn milliseconds(program: &Program, case: &Case) -> Result<f64> {
    let input = File::open(&case.input_file).map_err(cannot("read", &case.input_file))?;
    let mut command = program.command();
    command.stdin(input).stdout(Stdio::null());
    let start = Instant::now();
    command.status().map_err(cannot("run on", &case.input_file))?;
    Ok(start.elapsed().as_secs_f64() * 1000.0)
}
