//! Finds an input on which a program fails, and shrinks it.

use super::{Input, Random, Size};
use crate::error::Result;
use std::collections::HashSet;

/// The search opens with this many small inputs, and a larger failure buys twice as many more.
const SMALL_ROUNDS: usize = 20;

/// An input, and how a program failed on it.
pub struct Counterexample<I, Failure> {
    pub input: I,
    pub failure: Failure,
    /// What the generator was asked for.
    size: Size,
}

/// Tries generated inputs for as long as `goes_on`, given the count so far, says so.
pub fn search<I: Input, Failure>(
    random: &mut Random,
    attempt: impl Fn(&I) -> Result<Option<Failure>>,
    mut goes_on: impl FnMut(usize) -> bool,
) -> Result<Option<Counterexample<I, Failure>>> {
    for round in (0..).take_while(|&round| goes_on(round)) {
        let sizes = [Size::Full, Size::Small, Size::Medium, Size::Small];
        let size = if round < SMALL_ROUNDS { Size::Small } else { sizes[round % sizes.len()] };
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

/// Moves to simpler inputs that are legal and still fail, until there is none or time is up.
pub fn shrink<I: Input, Failure>(
    mut best: Counterexample<I, Failure>,
    random: &mut Random,
    attempt: impl Fn(&I) -> Result<Option<Failure>>,
    mut goes_on: impl FnMut(usize) -> bool,
) -> Result<Counterexample<I, Failure>> {
    // A small input that fails by itself beats one that is whittled down from a large one.
    let fresh_count = if best.size == Size::Small { 0 } else { 2 * SMALL_ROUNDS };
    let mut steps: Vec<I> = (0..fresh_count).map(|_| I::generate(random, Size::Small)).collect();
    steps.extend(best.input.simpler());
    let mut seen = HashSet::from([best.input.to_string()]);
    let (mut next, mut tries) = (steps.into_iter(), 0);
    while let Some(input) = next.next().filter(|_| goes_on(tries)) {
        if seen.insert(input.to_string()) && input.is_legal() {
            tries += 1;
            if let Some(failure) = attempt(&input)? {
                next = input.simpler().into_iter();
                (best.input, best.failure) = (input, failure);
            }
        }
    }
    Ok(best)
}
