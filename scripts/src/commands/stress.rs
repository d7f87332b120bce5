//! `cargo stress`: finds an input on which a program fails, and shrinks it.

use super::cli::Call;
use crate::error::{Error, Result};
use crate::files::write_whole;
pub use crate::lab::search::{search, shrink, Counterexample};
use crate::lab::{Input, Random};
use crate::runner::{Trial, Verdict};
use crate::submission::Candidate;
use crate::terminal::{excerpt, progress, say, shell_word, short_path};
use crate::workspace::Workspace;
use std::time::{Duration, Instant, SystemTime};

const DEFAULT_SECONDS: u64 = 10;
const SHRINK_TIME: Duration = Duration::from_secs(15);

pub fn run<I: Input>(call: &Call) -> Result<()> {
    let workspace = Workspace::current()?;
    let problem = workspace.problem(&call.operands[0])?;
    let limits = call.limits(problem.limits)?;
    let seconds = call.number("--seconds", 1)?.unwrap_or(DEFAULT_SECONDS);
    let clock = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    let seed = call.number("--seed", 0)?.unwrap_or(clock.subsec_micros().into());
    let candidate = Candidate::new(&workspace, &problem, &call.program)?;
    let attempt = |input: &I| {
        let trial =
            Trial::run(candidate.program(), input.to_string().into(), input.answer(), limits)?;
        Ok((trial.verdict != Verdict::Accepted).then_some(trial))
    };

    say(format_args!("seed {seed}"));
    let (mut random, start, mut tried) = (Random::new(seed), Instant::now(), 0);
    let found = search(&mut random, attempt, |rounds| {
        tried = rounds;
        progress(format_args!("{rounds} inputs, {} of {seconds} s", start.elapsed().as_secs()));
        start.elapsed().as_secs() < seconds
    });
    progress("");
    let Some(found) = found? else {
        say(format_args!("no difference in {tried} inputs"));
        return Ok(());
    };
    let start = Instant::now();
    let shrunk = shrink(found, &mut random, attempt, |rounds| {
        progress(format_args!("input {} fails; shrinking it, try {rounds}", tried + 1));
        start.elapsed() < SHRINK_TIME
    });
    progress("");
    let Counterexample { input, failure: trial, .. } = shrunk?;

    let file = workspace.target().join("stress").join(&problem.name).join("counterexample.in");
    write_whole(&file, &input.to_string())?;
    write_whole(&file.with_extension("out"), &format!("{}\n", trial.expected))?;
    say(format_args!("{} on input {}, which shrinks to:", trial.verdict.code(), tried + 1));
    input.to_string().lines().for_each(|line| say(format_args!("    {line}")));
    if trial.verdict != Verdict::WrongAnswer {
        say(excerpt("expected", &trial.expected));
    }
    say(trial.outcome());
    let word = |path: &std::path::Path| shell_word(&short_path(path));
    let name = shell_word(&call.operands[0].to_string_lossy());
    say(format_args!("draw it: cargo show {name} {}", word(&file)));
    let mut case = problem.testdata.join(format!("stress-{seed}"));
    while case.with_extension("in").exists() {
        case.as_mut_os_string().push("b");
    }
    for (label, extension) in [("keep it:", "in"), ("", "out")] {
        let [from, to] = [&file, &case].map(|path| word(&path.with_extension(extension)));
        say(format_args!("{label:8} cp {from} {to}"));
    }
    Err(Error::Reported)
}
