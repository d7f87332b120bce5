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
    pub(crate) size: Size,
}

pub fn size_of_round(round: usize) -> Size {
    SIZES[round % SIZES.len()]
}

/// Tries generated inputs for as long as `goes_on`, given the count so far, says so.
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

/// Moves to simpler inputs that are legal and still fail, until there is none or time is up.
pub fn shrink<I: Input, Failure>(
    mut best: Counterexample<I, Failure>,
    random: &mut Random,
    attempt: impl Fn(&I) -> Result<Option<Failure>>,
    mut goes_on: impl FnMut(usize) -> bool,
) -> Result<Counterexample<I, Failure>> {
    let mut fresh_left = if best.size == Size::Small { 0 } else { FRESH_INPUTS };
    let mut seen = HashSet::from([best.input.to_string()]);
    let (mut steps, mut tries, mut fresh_turn) = (best.input.simpler().into_iter(), 0, false);
    while goes_on(tries) {
        // A small input that fails by itself beats one that is whittled down from a large one.
        // There may be none, so the two ways take turns.
        fresh_turn = fresh_left > 0 && (!fresh_turn || steps.len() == 0);
        fresh_left -= usize::from(fresh_turn);
        let next = if fresh_turn { Some(I::generate(random, Size::Small)) } else { steps.next() };
        let Some(input) = next else { break };
        let text = input.to_string();
        let is_longer = fresh_turn && text.len() >= best.input.to_string().len();
        if !is_longer && seen.insert(text) && input.is_legal() {
            tries += 1;
            if let Some(failure) = attempt(&input)? {
                fresh_left = if fresh_turn { 0 } else { fresh_left };
                steps = input.simpler().into_iter();
                (best.input, best.failure) = (input, failure);
            }
        }
    }
    Ok(best)
}
