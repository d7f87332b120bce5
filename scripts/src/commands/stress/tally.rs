//! Counts the inputs of a search that has found nothing, and says how much that shows.

use std::collections::HashSet;
use std::hash::BuildHasher;

/// A search of fewer distinct inputs than this shows little, and the user is told so.
const ENOUGH_INPUTS: usize = 50;

#[derive(Default)]
pub struct Tally {
    /// The most inputs that one stage has tried, repeats included. Both stages try the same inputs
    /// in the same order.
    pub rounds: usize,
    pub inputs: Distinct,
    /// The inputs that the second stage has given to `solution()`.
    pub calls: Distinct,
}

/// Only hashes are kept, as an input may be large.
#[derive(Default)]
pub struct Distinct(HashSet<u64>);

impl Distinct {
    pub fn add(&mut self, input: &str) {
        let hash = self.0.hasher().hash_one(input);
        self.0.insert(hash);
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }
}

impl Tally {
    pub fn repeats(&self) -> usize {
        self.rounds.saturating_sub(self.inputs.count())
    }

    pub fn has_mostly_repeats(&self) -> bool {
        self.repeats() > self.inputs.count()
    }

    /// `None` after enough inputs, or if more time would mostly bring more repeats.
    pub fn advice_on_time(&self) -> Option<String> {
        let (count, counted) = match self.calls.count() {
            0 => (self.inputs.count(), "inputs"),
            calls => (calls, "inputs through solution.js"),
        };
        if count >= ENOUGH_INPUTS || self.has_mostly_repeats() {
            return None;
        }
        Some(format!("under {ENOUGH_INPUTS} {counted} show little; search longer with --seconds"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tally(rounds: usize, distinct: usize, calls: usize) -> Tally {
        let mut tally = Tally { rounds, ..Tally::default() };
        for round in 0..rounds {
            let input = (round % distinct).to_string();
            tally.inputs.add(&input);
            if round < calls {
                tally.calls.add(&input);
            }
        }
        tally
    }

    #[test]
    fn under_50_distinct_inputs_show_little() {
        let advice = |rounds, distinct, calls| tally(rounds, distinct, calls).advice_on_time();
        assert!(advice(49, 49, 0).unwrap().starts_with("under 50 inputs show little"));
        assert!(advice(60, 49, 0).unwrap().starts_with("under 50 inputs show little"));
        assert!(advice(90, 90, 49).unwrap().starts_with("under 50 inputs through solution.js"));
        assert_eq!((advice(50, 50, 0), advice(90, 90, 50)), (None, None));
    }

    #[test]
    fn more_time_is_not_advised_if_most_inputs_are_repeats() {
        let (half, most) = (tally(20, 10, 0), tally(21, 10, 0));
        assert_eq!((most.inputs.count(), most.repeats()), (10, 11));
        assert!(!half.has_mostly_repeats() && half.advice_on_time().is_some());
        assert!(most.has_mostly_repeats() && most.advice_on_time().is_none());
    }
}
