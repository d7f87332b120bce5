//! Times one call of a `solution.js` on a large argument, beside a rival in JavaScript. It needs
//! Node and the WebAssembly target.

use super::median;
use super::programs::{inline_source, output_of, Result, SCRATCH};
use std::fs;
use std::path::Path;
use std::process::Command;

pub const ROUNDS: usize = 11;

struct Job {
    name: &'static str,
    /// The name of its argument in `call.cjs`.
    argument: &'static str,
    /// From the parameters of the Rust `solution` on.
    rust: &'static str,
    /// The same work in JavaScript, which also checks our answer.
    javascript: &'static str,
    rival: Rival,
}

enum Rival {
    PlainJavaScript,
    /// For a job that is next to no work: the least that passing the argument as text can cost.
    JsonRoundTrip,
}

const JOBS: [Job; 5] = [
    Job {
        name: "sum a million numbers",
        argument: "numbers",
        rust: "(list: Vec<i64>) -> i64 { list.iter().sum() }",
        javascript: "(list) => list.reduce((a, b) => a + b)",
        rival: Rival::JsonRoundTrip,
    },
    Job {
        name: "sum a 1000x1000 grid",
        argument: "grid",
        rust: "(rows: Vec<Vec<i64>>) -> i64 { rows.iter().flatten().sum() }",
        javascript: "(rows) => rows.flat().reduce((a, b) => a + b)",
        rival: Rival::JsonRoundTrip,
    },
    Job {
        name: "sort a million numbers",
        argument: "numbers",
        rust: "(mut list: Vec<i64>) -> Vec<i64> { list.sort(); list }",
        javascript: "(list) => list.sort((a, b) => a - b)",
        rival: Rival::PlainJavaScript,
    },
    sort_strings("sort 100,000 strings with Korean", "words"),
    sort_strings("sort a million such strings", "manyWords"),
];

const fn sort_strings(name: &'static str, argument: &'static str) -> Job {
    Job {
        name,
        argument,
        rust: "(mut list: Vec<String>) -> Vec<String> { list.sort(); list }",
        javascript: "(list) => list.sort()",
        rival: Rival::PlainJavaScript,
    }
}

const BEFORE_SOLUTION: &str = "fn main() -> std::process::ExitCode { common::run(solve) }
fn solve(input: &mut common::Reader) -> common::Result<String> {
    Ok(common::Json(solution(input.json(\"argument\")?)).to_string())
}";

struct Cost {
    milliseconds: f64,
    megabytes: f64,
}

pub fn race() -> Result<()> {
    for job in &JOBS {
        race_job(job)?;
    }
    Ok(())
}

fn race_job(job: &Job) -> Result<()> {
    let [our_file, rival_file] = ["ours.js", "rival.js"].map(|name| Path::new(SCRATCH).join(name));
    let source = format!("{BEFORE_SOLUTION}\nfn solution{}", job.rust);
    fs::write(&our_file, inline_source(&source, &["--js"])?)?;
    let (rival_name, rival) = match job.rival {
        Rival::PlainJavaScript => ("plain JavaScript", job.javascript),
        Rival::JsonRoundTrip => {
            ("a JSON round trip", "(value) => JSON.parse(JSON.stringify(value))")
        }
    };
    fs::write(&rival_file, format!("const solution = {rival};"))?;

    let (mut our_costs, mut rival_costs) = (Vec::new(), Vec::new());
    for _ in 0..ROUNDS {
        our_costs.push(call(&our_file, &[job.argument, job.javascript])?);
        rival_costs.push(call(&rival_file, &[job.argument])?);
    }
    let (ours, rival) = (median_cost(&our_costs), median_cost(&rival_costs));
    println!(
        "  {}: {:.0} ms, {:.2} x {rival_name}; {:.0} MB, {:.2} x",
        job.name,
        ours.milliseconds,
        ours.milliseconds / rival.milliseconds,
        ours.megabytes,
        ours.megabytes / rival.megabytes,
    );
    Ok(())
}

fn call(file: &Path, arguments: &[&str]) -> Result<Cost> {
    let mut node = Command::new("node");
    node.arg(concat!(env!("CARGO_MANIFEST_DIR"), "/benches/speed/call.cjs")).arg(file);
    let printed = output_of(node.args(arguments))?;
    let numbers: Vec<f64> = printed.split_whitespace().flat_map(str::parse).collect();
    Ok(Cost { milliseconds: numbers[0], megabytes: numbers[1] })
}

fn median_cost(costs: &[Cost]) -> Cost {
    Cost {
        milliseconds: median(costs.iter().map(|cost| cost.milliseconds).collect()),
        megabytes: median(costs.iter().map(|cost| cost.megabytes).collect()),
    }
}
