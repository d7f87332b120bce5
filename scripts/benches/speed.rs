//! Times each submission beside its reference and an empty program, as whole processes.

use scripts::cli::{cannot, Result};
use scripts::runner::{check_cases, find_cases, Case, Program};
use scripts::submission::{rustc, Submission};
use scripts::testing::PATIENT;
use scripts::workspace::Workspace;
use scripts::{inliner, lab};
use std::fs::{self, File};
use std::process::Stdio;
use std::time::Instant;

const ROUNDS: usize = 101;

fn main() -> Result<()> {
    let workspace = Workspace::current()?;
    let empty = Submission::compile(&workspace, "fn main() {}".into(), "2021", &mut rustc())?;
    println!("On each crate's slowest case, medians of {ROUNDS} runs:");
    for problem in workspace.problems()? {
        let cases = find_cases(&problem.testdata)?;
        let reference = match lab::build(&workspace, &problem, true) {
            Ok(lab) => Program::new(lab, &[]),
            Err(cause) => {
                println!("{}: not measured: {cause}", problem.name);
                continue;
            }
        };
        let ours = Submission::rust(&workspace, &problem)?;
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
        let [memory, _, empty_memory] = medians(programs, |program| megabytes(program, case))?;
        let [inlining] = medians([&problem], |problem| timed(|| inliner::inline(problem, "")))?;
        println!("{} on {}", problem.name, case.name);
        println!("  time      {time:.2} ms, {:.2} x an empty program", time / empty_time);
        println!("  reference {:.1} x as long", reference_time / time);
        println!("  memory    {:+.2} MB over an empty program", memory - empty_memory);
        println!("  inlining  {inlining:.1} ms");
    }
    Ok(())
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

fn timed<T>(work: impl FnOnce() -> Result<T>) -> Result<f64> {
    let start = Instant::now();
    work()?;
    Ok(start.elapsed().as_secs_f64() * 1000.0)
}

/// Not through the runner, whose threads and naps would blur a millisecond.
fn milliseconds(program: &Program, case: &Case) -> Result<f64> {
    let input = File::open(&case.input_file).map_err(cannot("read", &case.input_file))?;
    let mut command = program.command();
    command.stdin(input).stdout(Stdio::null());
    timed(|| command.status().map_err(cannot("run on", &case.input_file)))
}

fn megabytes(program: &Program, case: &Case) -> Result<f64> {
    let input = fs::read(&case.input_file).map_err(cannot("read", &case.input_file))?;
    let peak = program.run(&input, PATIENT)?.peak_bytes;
    Ok(peak.map_or(f64::NAN, |bytes| bytes as f64 / f64::from(1 << 20)))
}
