//! `cargo stress`: finds an input on which a program fails, and shrinks it.

use super::cli::Call;
use super::examinee::Examinee;
use crate::error::{Error, Result};
use crate::files::write_whole;
use crate::lab::search::size_of_round;
pub use crate::lab::search::{search, shrink, Counterexample};
use crate::lab::{Input, Random, Size};
use crate::runner::{Ruling, Verdict};
use crate::terminal::{excerpt, progress, say, shell_word, short_path};
use crate::workspace::Workspace;
use std::cell::Cell;
use std::time::{Duration, Instant, SystemTime};

const DEFAULT_SECONDS: u64 = 10;
const SHRINK_TIME: Duration = Duration::from_secs(15);

pub fn run<I: Input>(call: &Call) -> Result<()> {
    let workspace = Workspace::current()?;
    let problem = workspace.problem(&call.operands[0])?;
    let seconds = call.number("--seconds", 1)?.unwrap_or(DEFAULT_SECONDS);
    let clock = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    let seed = call.number("--seed", 0)?.unwrap_or(clock.subsec_micros().into());
    let examinee = Examinee::new(call, &workspace, &problem)?;
    let flukes = Cell::new(0);
    let attempt = |input: &I| {
        let (text, expected) = (input.to_string(), input.answer());
        let fails = || -> Result<Option<Ruling>> {
            let ruling = examinee.judge().answer(text.as_bytes(), &expected)?;
            Ok((ruling.verdict != Verdict::Accepted).then_some(ruling))
        };
        // A busy machine can stall any program once.
        let Some(first) = fails()? else { return Ok(None) };
        let second = fails()?;
        if second.is_none() && flukes.replace(flukes.get() + 1) == 0 {
            progress("");
            say(format_args!(
                "a {} did not repeat on the same input; searching on",
                first.verdict.code()
            ));
        }
        Ok(second)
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
        let [small, medium, full] = [Size::Small, Size::Medium, Size::Full]
            .map(|size| (0..tried).filter(|&round| size_of_round(round) == size).count());
        say(format_args!(
            "no difference in {tried} inputs: {small} small, {medium} medium, {full} full-size"
        ));
        if flukes.get() > 0 {
            say(format_args!("{} of them failed once, but not again", flukes.get()));
        }
        return Ok(());
    };
    let start = Instant::now();
    let shrunk = shrink(found, &mut random, attempt, |rounds| {
        progress(format_args!("input {} fails; shrinking it, try {rounds}", tried + 1));
        start.elapsed() < SHRINK_TIME
    });
    progress("");
    let Counterexample { input, failure, .. } = shrunk?;
    let expected = input.answer();

    let file = workspace.target().join("stress").join(&problem.name).join("counterexample.in");
    write_whole(&file, &input.to_string())?;
    write_whole(&file.with_extension("out"), &format!("{expected}\n"))?;
    say(format_args!("{} on input {}, which shrinks to:", failure.verdict.code(), tried + 1));
    input.to_string().lines().for_each(|line| say(format_args!("    {line}")));
    if failure.verdict != Verdict::WrongAnswer {
        say(excerpt("expected", &expected));
    }
    say(&failure.outcome);
    examinee.mention_allowance([failure.verdict].into_iter());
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
