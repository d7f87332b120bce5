//! `cargo stress --gen FILE --brute FILE`: the user's two programs stand in for a lab.

use super::hunt::{warn_that_shortening_ends, Hunt};
use super::neighbours;
use crate::commands::trial::Trial;
use crate::error::{Error, Result};
use crate::runner::{Interface, Judge, Limits, Program, Rules, Ruling, Site, Verdict, PATIENT};
use crate::submission::languages::LARGE_NODE_STACK;
use crate::submission::SourceFile;
use crate::terminal::{excerpt, note, progress, say};
use std::path::Path;
use std::time::{Duration, Instant};

/// The time limit of the generator and the brute force, unless the solution's is longer.
const HELPER_TIME: Duration = Duration::from_secs(10);
/// The search for a shorter failure ends at the first of these two limits.
const SHORTENING_INPUTS: usize = 200;
const SHORTENING_TIME: Duration = Duration::from_secs(5);
/// This blames nobody, as we cannot tell whether the program that has failed wants JSON.
const NOT_JSON: &str = "note: the input is not JSON arguments";

pub fn run(trial: &Trial, generator: &Path, brute_force: &Path) -> Result<()> {
    let generator = Helper::build("the generator", &SourceFile::read(generator)?, trial)?;
    let brute_force = SourceFile::read(brute_force)?.for_site(&trial.problem.rules.site);
    let brute_force = Helper::build("the brute force", &brute_force, trial)?;
    let mut hunt = Hunt::start(trial)?;

    hunt.run(|hunt| {
        let mut search = Search::new(hunt, &generator, &brute_force);
        let found = search.shortest_failure();
        progress("");
        match found? {
            Some(counterexample) => search.report(counterexample),
            None => Ok(()),
        }
    })?;
    hunt.report_no_difference("");
    if hunt.tally.borrow().has_mostly_repeats() {
        // A small range of inputs repeats too, so this names no cause.
        let name = generator.name;
        note(format_args!(
            "warning: most inputs of {name} were repeats; its first argument is the seed"
        ));
    }
    Ok(())
}

struct Helper {
    /// Its role and its file, such as "the generator gen.py".
    name: String,
    program: Program,
}

impl Helper {
    fn build(role: &str, file: &SourceFile, trial: &Trial) -> Result<Self> {
        let name = format!("{role} {}", file.path.display());
        let scratch = trial.workspace.scratch()?;
        neighbours::copy(file.path, &file.text, &scratch.folder)?;
        let mut program =
            file.build(scratch, &trial.problem).map_err(|cause| format!("{name}: {cause}"))?;
        // A brute force is never pasted, so it may recurse deeply.
        if program.interface == Interface::NodeFunction {
            program.arguments.insert(0, LARGE_NODE_STACK.into());
        }
        Ok(Helper { name, program })
    }
}

struct Input {
    seed: u64,
    text: String,
}

struct Counterexample {
    input: Input,
    expected: String,
    failure: Ruling,
}

struct Search<'a> {
    hunt: &'a Hunt<'a>,
    generator: &'a Helper,
    brute_force: &'a Helper,
    helper_limits: Limits,
    inputs_made: usize,
}

impl<'a> Search<'a> {
    fn new(hunt: &'a Hunt, generator: &'a Helper, brute_force: &'a Helper) -> Self {
        Search {
            hunt,
            generator,
            brute_force,
            helper_limits: Limits { time: hunt.judge.limits.time.max(HELPER_TIME), ..PATIENT },
            inputs_made: 0,
        }
    }

    fn shortest_failure(&mut self) -> Result<Option<Counterexample>> {
        while self.hunt.goes_on(self.inputs_made) {
            let input = self.next_input()?;
            if let Some(mut failure) = self.attempt(input)? {
                if let Err(cause) = self.shorten(&mut failure) {
                    warn_that_shortening_ends(&cause);
                }
                return Ok(Some(failure));
            }
        }
        Ok(None)
    }

    /// We do not know the input's form, so we cannot shrink it. Another seed may do better.
    fn shorten(&mut self, shortest: &mut Counterexample) -> Result<()> {
        let start = Instant::now();
        for _ in 0..SHORTENING_INPUTS {
            if start.elapsed() > SHORTENING_TIME {
                break;
            }
            let length = shortest.input.text.len();
            progress(format_args!("an input of {length} bytes fails; looking for a shorter one"));
            let input = self.next_input()?;
            if input.text.len() >= length {
                continue;
            }
            if let Some(failure) = self.attempt(input)? {
                *shortest = failure;
            }
        }
        Ok(())
    }

    fn next_input(&mut self) -> Result<Input> {
        let seed = self.hunt.seed.wrapping_add(self.inputs_made as u64);
        let mut program = self.generator.program.clone();
        program.arguments.push(seed.to_string().into());
        let text = Judge::new(program, &Rules::default(), self.helper_limits)
            .output_on("")
            .map_err(|cause| format!("{} fails on seed {seed}:\n{cause}", self.generator.name))?;
        self.inputs_made += 1;
        Ok(Input { seed, text })
    }

    fn attempt(&self, input: Input) -> Result<Option<Counterexample>> {
        self.require_arguments(&input)?;
        let Helper { name, program } = self.brute_force;
        let judge = Judge::new(program.clone(), &self.hunt.judge.rules, self.helper_limits);
        let expected = judge.output_on(&input.text).map_err(|cause| {
            let mut shown = excerpt("input", &input.text);
            if self.lacks_json(&input) {
                shown += &format!("\n{NOT_JSON}");
            }
            format!("{name} fails on the input of seed {}:\n{cause}\n{shown}", input.seed)
        })?;
        let failure = self.hunt.failure_on(&input.text, &expected)?;
        Ok(failure.map(|failure| Counterexample { input, expected, failure }))
    }

    fn require_arguments(&self, input: &Input) -> Result<()> {
        let is_called = self.brute_force.program.interface.needs_arguments()
            || self.hunt.judge.program.interface.needs_arguments();
        if !is_called || self.hunt.judge.rules.arguments(input.text.as_bytes()).is_some() {
            return Ok(());
        }
        Err(Error::Failed(format!(
            "{} must print the arguments of solution() as JSON, one to a line\n{}",
            self.generator.name,
            excerpt(&format!("on seed {} it prints", input.seed), &input.text)
        )))
    }

    /// A program with its own `main` may read other input, so this is said only after a failure.
    fn lacks_json(&self, input: &Input) -> bool {
        let rules = &self.hunt.judge.rules;
        rules.site == Site::Programmers && rules.arguments(input.text.as_bytes()).is_none()
    }

    fn report(&self, Counterexample { input, expected, failure }: Counterexample) -> Result<()> {
        let (hunt, verdict) = (self.hunt, failure.verdict);
        hunt.save(&input.text, &expected)?;
        let code = verdict.code();
        say(format_args!(
            "{code} on the generator's seed {}, the shortest failure found",
            input.seed
        ));
        say(excerpt("input", &input.text));
        hunt.explain(failure, &expected);
        if verdict == Verdict::RuntimeError && self.lacks_json(&input) {
            say(NOT_JSON);
        }
        hunt.say_how_to_keep();
        Err(Error::Reported)
    }
}
