//! Finds an input on which a program fails, and shrinks it.

use super::{Input, Random, Size};
use crate::error::Result;
use std::collections::HashSet;

/// Sizes take turns from the start, as a slow program may get only a few inputs.
const SIZES: [Size; 5] = [Size::Small, Size::Small, Size::Full, Size::Small, Size::Medium];
/// After a failure on a larger input, up to this many new small ones are tried.
const FRESH_INPUTS: usize = 40;

/// An input, and how a program failed on it.
pub struct Counterexample<I, Failure> {
    pub input: I,
    pub failure: Failure,
    /// What the generator was asked for.
    pub size: Size,
}

pub fn size_of_round(round: usize) -> Size {
    SIZES[round % SIZES.len()]
}

/// Tries generated inputs while `goes_on` is true for the number tried so far.
pub fn search<I: Input, Failure>(
    random: &mut Random,
    attempt: impl Fn(&I) -> Result<Option<Failure>>,
    mut goes_on: impl FnMut(usize) -> bool,
) -> Result<Option<Counterexample<I, Failure>>> {
    for round in (0..).take_while(|&round| goes_on(round)) {
        let size = size_of_round(round);
        let input = I::generate(random, size);
        if !input.is_legal() {
            return Err(format!("the generator made an illegal input:\n{input}").into());
        }
        if let Some(failure) = attempt(&input)? {
            return Ok(Some(Counterexample { input, failure, size }));
        }
    }
    Ok(None)
}

/// Replaces `found` with simpler inputs that are legal and still fail, until there is none or time
/// is up. After an error too, `found` is the simplest so far.
pub fn shrink<I: Input, Failure>(
    found: &mut Counterexample<I, Failure>,
    random: &mut Random,
    attempt: impl Fn(&I) -> Result<Option<Failure>>,
    goes_on: impl FnMut(usize) -> bool,
) -> Result<()> {
    let fresh_inputs = if found.size == Size::Small { 0 } else { FRESH_INPUTS };
    let mut shrinker = Shrinker {
        seen: HashSet::from([found.input.to_string()]),
        steps: found.input.simpler().into_iter(),
        best: found,
        tries: 0,
        attempt,
        goes_on,
    };
    // A new small input that fails is easier to read than a large one that has been shrunk. There
    // may be none, and a slow program gets few tries, so new inputs and steps take turns.
    for _ in 0..fresh_inputs {
        if !shrinker.has_time() || shrinker.try_fresh_input(random)? {
            break;
        }
        if shrinker.has_time() {
            shrinker.try_step()?;
        }
    }
    while shrinker.has_steps() && shrinker.has_time() {
        shrinker.try_step()?;
    }
    Ok(())
}

struct Shrinker<'a, I, Failure, Attempt, GoesOn> {
    best: &'a mut Counterexample<I, Failure>,
    /// The untried inputs that are one step simpler than the best.
    steps: std::vec::IntoIter<I>,
    seen: HashSet<String>,
    tries: usize,
    attempt: Attempt,
    goes_on: GoesOn,
}

impl<I, Failure, Attempt, GoesOn> Shrinker<'_, I, Failure, Attempt, GoesOn>
where
    I: Input,
    Attempt: Fn(&I) -> Result<Option<Failure>>,
    GoesOn: FnMut(usize) -> bool,
{
    fn has_time(&mut self) -> bool {
        (self.goes_on)(self.tries)
    }

    fn has_steps(&self) -> bool {
        self.steps.len() > 0
    }

    fn try_step(&mut self) -> Result<()> {
        if let Some(input) = self.steps.next() {
            self.try_input(input)?;
        }
        Ok(())
    }

    /// True if a newly generated small input has become the best.
    fn try_fresh_input(&mut self, random: &mut Random) -> Result<bool> {
        let input = I::generate(random, Size::Small);
        if input.to_string().len() >= self.best.input.to_string().len() {
            return Ok(false);
        }
        self.try_input(input)
    }

    /// True if the input has become the best.
    fn try_input(&mut self, input: I) -> Result<bool> {
        let is_new = self.seen.insert(input.to_string());
        if !is_new || !input.is_legal() {
            return Ok(false);
        }
        self.tries += 1;
        let Some(failure) = (self.attempt)(&input)? else { return Ok(false) };
        self.steps = input.simpler().into_iter();
        self.best.input = input;
        self.best.failure = failure;
        Ok(true)
    }
}
