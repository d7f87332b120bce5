//! `cargo stress` in a lab: finds an input on which a program fails, and shrinks it.

use super::hunt::{path_word, warn_that_shortening_ends, Hunt};
use crate::commands::cli::Call;
use crate::commands::trial::Trial;
use crate::error::{Error, Result};
use crate::lab::search::{search, shrink, size_of_round, Counterexample};
use crate::lab::{Input, Random, Size};
use crate::terminal::{progress, say, shell_word};
use std::time::{Duration, Instant};

const SHRINK_TIME: Duration = Duration::from_secs(15);

pub fn run<I: Input>(call: &Call) -> Result<()> {
    let trial = Trial::of(call)?;
    let mut hunt = Hunt::start(&trial)?;
    hunt.run(|hunt| run_stage::<I>(&trial, hunt))?;
    hunt.report_no_difference(&count_sizes(hunt.tally.borrow().rounds));
    Ok(())
}

fn run_stage<I: Input>(trial: &Trial, hunt: &Hunt) -> Result<()> {
    let attempt = |input: &I| hunt.failure_on(&input.to_string(), &input.answer());
    let mut random = Random::new(hunt.seed);

    let mut passed = 0;
    let found = search(&mut random, attempt, |inputs_tried| {
        passed = inputs_tried;
        hunt.goes_on(inputs_tried)
    });
    progress("");
    let Some(mut found) = found? else { return Ok(()) };

    let number = passed + 1;
    let start = Instant::now();
    let shrunk = shrink(&mut found, &mut random, attempt, |tries| {
        progress(format_args!("input {number} fails; shrinking it, try {tries}"));
        start.elapsed() < SHRINK_TIME
    });
    progress("");
    if let Err(cause) = shrunk {
        warn_that_shortening_ends(&cause);
    }
    let Counterexample { input, failure, .. } = found;

    let expected = input.answer();
    hunt.save(&input.to_string(), &format!("{expected}\n"))?;
    say(format_args!("{} on input {number}, which shrinks to:", failure.verdict.code()));
    for line in input.to_string().lines() {
        say(format_args!("    {line}"));
    }
    hunt.explain(failure, &expected);
    let name = trial.crate_name.unwrap_or(trial.problem.name.as_ref());
    let name = shell_word(&name.to_string_lossy());
    say(format_args!("draw it: cargo show {name} {}", path_word(&hunt.counterexample_file)));
    hunt.say_how_to_keep();
    Err(Error::Reported)
}

fn count_sizes(rounds: usize) -> String {
    let count = |size| (0..rounds).filter(|&round| size_of_round(round) == size).count();
    let (small, medium, full) = (count(Size::Small), count(Size::Medium), count(Size::Full));
    format!(": {small} small, {medium} medium, {full} full-size")
}
