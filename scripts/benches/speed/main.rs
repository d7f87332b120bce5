//! Times whole processes, built with the judge's command: each submission beside its reference
//! and an empty program, and `common` beside the standard library. `calls` times `solution.js`.

mod calls;
mod inputs;

use inputs::Shape;
use scripts::cli::{cannot, Result};
use scripts::lab;
use scripts::runner::{check_cases, find_cases, Program};
use scripts::submission::{rustc, Submission};
use scripts::testing::PATIENT;
use scripts::workspace::{Problem, Workspace};
use std::fs::{self, File};
use std::path::Path;
use std::process::Stdio;
use std::time::Instant;

const ROUNDS: usize = 51;

fn main() -> Result<()> {
    let workspace = Workspace::current()?;
    // This part is first, as Node's peak of memory would include that of our large inputs.
    println!("One call of solution.js in a fresh Node, medians of {} runs:", calls::ROUNDS);
    if let Err(cause) = calls::race(&workspace) {
        println!("  not measured: {cause}");
    }
    println!("On each crate's slowest case, medians of {ROUNDS} runs:");
    for problem in workspace.problems()? {
        race_solution(&workspace, &problem)?;
    }
    println!("Many A + B, `common` against split_ascii_whitespace and a BufWriter:");
    race_common(&workspace, "many_sums", include_str!("rivals/std_sums.rs"), inputs::pairs())?;
    println!("Reading alone, `common` against split_ascii_whitespace or lines:");
    race_common(&workspace, "read_shapes", include_str!("rivals/std_shapes.rs"), inputs::shapes())
}

fn race_solution(workspace: &Workspace, problem: &Problem) -> Result<()> {
    let reference = match lab::build(workspace, problem, true) {
        Ok(lab) => Program::new(lab, &[]),
        Err(cause) => {
            println!("{}: not measured: {cause}", problem.name);
            return Ok(());
        }
    };
    let cases = find_cases(&problem.testdata)?;
    let empty = Submission::compile(workspace, "fn main() {}".into(), "2021", &mut rustc())?;
    let ours = Submission::rust(workspace, problem)?;
    check_cases(&ours.program, &cases, PATIENT)?;

    let mut rows = Vec::new();
    for case in &cases {
        let [time, reference_time, empty_time] =
            medians([&ours.program, &reference, &empty.program], &case.input_file)?;
        rows.push((time / empty_time, time, reference_time, &case.name));
    }
    // Against the empty program, so that a busy moment does not make a case the slowest.
    let slowest = rows.into_iter().max_by(|a, b| a.0.total_cmp(&b.0));
    if let Some((slowness, time, reference_time, case)) = slowest {
        println!("{} on {case}", problem.name);
        println!("  time      {time:.2} ms, {slowness:.2} x an empty program");
        println!("  reference {:.1} x as long", reference_time / time);
    }
    Ok(())
}

/// Races an example of `common` against the `rival` source.
fn race_common(
    workspace: &Workspace,
    example: &str,
    rival: &str,
    shapes: Vec<Shape>,
) -> Result<()> {
    // Any problem's manifest will do, as each depends on `common`.
    let mut problem = workspace.problems()?.remove(0);
    problem.main_file = workspace.root().join(format!("common/examples/{example}.rs"));
    let ours = Submission::rust(workspace, &problem)?;
    let rival = Submission::compile(workspace, rival.into(), "2021", &mut rustc())?;

    let input_file = workspace.target().join("tmp").join("shape.in");
    for shape in shapes {
        let [ours, rival] = [&ours, &rival].map(|submission| {
            Program::new(submission.program.command().get_program(), &[shape.argument.into()])
        });
        let input = shape.text.as_bytes();
        let is_same = ours.run(input, PATIENT)?.stdout == rival.run(input, PATIENT)?.stdout;
        assert!(is_same, "the answers differ on {}", shape.name);
        fs::write(&input_file, input).map_err(cannot("write", &input_file))?;
        let [time, rival_time] = medians([&ours, &rival], &input_file)?;
        println!("  {}: {time:.1} ms, {:.2} x", shape.name, time / rival_time);
    }
    fs::remove_file(&input_file).map_err(cannot("remove", &input_file))
}

/// The programs take turns, so that all meet the same noise.
fn medians<const N: usize>(programs: [&Program; N], input_file: &Path) -> Result<[f64; N]> {
    let mut samples = [(); N].map(|()| Vec::new());
    for round in 0..ROUNDS {
        for turn in 0..N {
            let index = (turn + round) % N;
            samples[index].push(milliseconds(programs[index], input_file)?);
        }
    }
    Ok(samples.map(median))
}

fn median(mut samples: Vec<f64>) -> f64 {
    samples.sort_by(f64::total_cmp);
    samples[samples.len() / 2]
}

/// Not through the runner, whose threads and naps would blur a millisecond.
fn milliseconds(program: &Program, input_file: &Path) -> Result<f64> {
    let input = File::open(input_file).map_err(cannot("read", input_file))?;
    let mut command = program.command();
    command.stdin(input).stdout(Stdio::null());
    let start = Instant::now();
    command.status().map_err(cannot("run on", input_file))?;
    Ok(start.elapsed().as_secs_f64() * 1000.0)
}
