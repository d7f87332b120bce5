//! Times whole processes, built with the judge's command: each submission beside its reference
//! and an empty program, and `common` beside the standard library. `calls` times `solution.js`.

mod calls;
mod inputs;
mod programs;

use inputs::Shape;
use programs::{compile, inline_source, output_of, Result, ROOT, SCRATCH};
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

const ROUNDS: usize = 51;

fn main() -> Result<()> {
    fs::create_dir_all(SCRATCH)?;
    // This part is first, as Node's peak of memory would include that of our large inputs.
    println!("One call of solution.js in a fresh Node, medians of {} runs:", calls::ROUNDS);
    if let Err(cause) = calls::race() {
        println!("  not measured: {cause}");
    }
    println!("On each crate's slowest case, medians of {ROUNDS} runs:");
    for testdata in sorted_entries(&Path::new(ROOT).join("testdata"))? {
        let name = testdata.file_name().unwrap_or_default().to_string_lossy();
        if let Err(cause) = race_solution(&name, &testdata) {
            println!("{name}: not measured: {cause}");
        }
    }
    println!("Many A + B, `common` against split_ascii_whitespace and a BufWriter:");
    race_common("many_sums", include_str!("rivals/std_sums.rs"), inputs::pairs())?;
    println!("Reading alone, `common` against split_ascii_whitespace or lines:");
    race_common("read_shapes", include_str!("rivals/std_shapes.rs"), inputs::shapes())?;
    Ok(fs::remove_dir_all(SCRATCH)?)
}

fn sorted_entries(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut paths: Vec<PathBuf> = folder.read_dir()?.flatten().map(|entry| entry.path()).collect();
    paths.sort();
    Ok(paths)
}

fn race_solution(name: &str, testdata: &Path) -> Result<()> {
    let reference = programs::lab(name)?;
    let ours = compile("ours", &programs::inline(name, &[])?)?;
    let empty = compile("empty", "fn main() {}")?;

    let mut rows = Vec::new();
    for file in sorted_entries(testdata)? {
        if file.extension() == Some("in".as_ref()) {
            let [time, reference_time, empty_time] =
                medians([&ours, &reference, &empty], &[], &file)?;
            rows.push((time / empty_time, time, reference_time, file));
        }
    }
    // Against the empty program, so that a busy moment does not make a case the slowest.
    let slowest = rows.into_iter().max_by(|a, b| a.0.total_cmp(&b.0));
    if let Some((slowness, time, reference_time, file)) = slowest {
        println!("{name} on {}", file.file_stem().unwrap_or_default().to_string_lossy());
        println!("  time      {time:.2} ms, {slowness:.2} x an empty program");
        println!("  reference {:.1} x as long", reference_time / time);
    }
    Ok(())
}

/// Races an example of `common` against the `rival` source.
fn race_common(example: &str, rival: &str, shapes: Vec<Shape>) -> Result<()> {
    let source = fs::read_to_string(format!("{ROOT}/common/examples/{example}.rs"))?;
    let ours = compile("ours", &inline_source(&source, &[])?)?;
    let rival = compile("rival", rival)?;

    let input_file = Path::new(SCRATCH).join("shape.in");
    for Shape { name, argument, text } in shapes {
        fs::write(&input_file, text)?;
        let answer = |program| {
            output_of(Command::new(program).arg(argument).stdin(File::open(&input_file)?))
        };
        assert!(answer(&ours)? == answer(&rival)?, "the answers differ on {name}");
        let [time, rival_time] = medians([&ours, &rival], &[argument], &input_file)?;
        println!("  {name}: {time:.1} ms, {:.2} x", time / rival_time);
    }
    Ok(())
}

/// The programs take turns, so that all meet the same noise.
fn medians<const N: usize>(
    programs: [&Path; N],
    arguments: &[&str],
    input_file: &Path,
) -> Result<[f64; N]> {
    let mut samples = [(); N].map(|()| Vec::new());
    for round in 0..ROUNDS {
        for turn in 0..N {
            let index = (turn + round) % N;
            samples[index]
                .push(milliseconds(Command::new(programs[index]).args(arguments), input_file)?);
        }
    }
    Ok(samples.map(median))
}

fn median(mut samples: Vec<f64>) -> f64 {
    samples.sort_by(f64::total_cmp);
    samples[samples.len() / 2]
}

fn milliseconds(command: &mut Command, input_file: &Path) -> Result<f64> {
    command.stdin(File::open(input_file)?).stdout(Stdio::null());
    let start = Instant::now();
    command.status()?;
    Ok(start.elapsed().as_secs_f64() * 1000.0)
}
