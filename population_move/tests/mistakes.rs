//! Solvers that are wrong on purpose, to prove that the cases and the generator catch them.

#[allow(dead_code)]
#[path = "../examples/population_move_lab/main.rs"]
mod lab;

use lab::World;
use scripts::lab::{Input, Random, Size};

#[derive(Clone, Copy, PartialEq)]
enum Mistake {
    TouchingUnionsMerge,
    AveragesDuringScan,
    RoundsUp,
    RoundsToNearest,
    LowIsExclusive,
    HighIsExclusive,
    CountsUnions,
    OnlyRightAndDown,
}
use Mistake::*;

const CASES: [(Mistake, &str); 8] = [
    (TouchingUnionsMerge, "touching-unions-stay-apart"),
    (AveragesDuringScan, "borders-open-before-anyone-moves"),
    (RoundsUp, "mean-rounds-down"),
    (RoundsToNearest, "mean-rounds-down"),
    (LowIsExclusive, "difference-of-exactly-l"),
    (HighIsExclusive, "difference-of-exactly-r"),
    (CountsUnions, "two-unions-are-one-day"),
    (OnlyRightAndDown, "union-reaches-up-and-left"),
];

/// A wrong rule may never settle.
const GIVE_UP_DAY: usize = 3_000;

fn solve(world: &World, mistake: Option<Mistake>) -> String {
    let makes = |which| mistake == Some(which);
    let (size, mut people, mut count) = (world.size, world.people.clone(), 0);
    let low = world.low + usize::from(makes(LowIsExclusive));
    let high = world.high - usize::from(makes(HighIsExclusive));
    let neighbours = |at: usize| {
        let left = (at % size > 0).then(|| at - 1);
        let right = (at % size + 1 < size).then_some(at + 1);
        let below = (at + size < size * size).then_some(at + size);
        let all = [at.checked_sub(size), left, right, below];
        all.into_iter().flatten().filter(move |&next| next > at || !makes(OnlyRightAndDown))
    };
    for _ in 0..GIVE_UP_DAY {
        let (morning, mut seen, mut unions) = (people.clone(), vec![false; size * size], 0);
        for start in 0..size * size {
            if std::mem::replace(&mut seen[start], true) {
                continue;
            }
            let is_open =
                |a: usize, b: usize| (low..=high).contains(&morning[a].abs_diff(morning[b]));
            let moves = |at| neighbours(at).any(|next| is_open(at, next));
            let (mut union, mut next) = (vec![start], 0);
            while let Some(&at) = union.get(next) {
                next += 1;
                for other in neighbours(at) {
                    let joins = match mistake {
                        Some(TouchingUnionsMerge) => moves(at) && moves(other),
                        // It sees the means of today's earlier unions, and joins them again.
                        Some(AveragesDuringScan) => {
                            (low..=high).contains(&people[at].abs_diff(people[other]))
                        }
                        _ => is_open(at, other),
                    };
                    let is_free =
                        !seen[other] || makes(AveragesDuringScan) && !union.contains(&other);
                    if joins && is_free {
                        seen[other] = true;
                        union.push(other);
                    }
                }
            }
            let extra = match mistake {
                Some(RoundsUp) => union.len() - 1,
                Some(RoundsToNearest) => union.len() / 2,
                _ => 0,
            };
            let mean = (union.iter().map(|&at| people[at]).sum::<usize>() + extra) / union.len();
            union.iter().for_each(|&at| people[at] = mean);
            unions += usize::from(union.len() > 1);
        }
        if unions == 0 {
            break;
        }
        count += if makes(CountsUnions) { unions } else { 1 };
    }
    count.to_string()
}

#[test]
fn the_solver_is_right_without_a_mistake() {
    let mut random = Random::new(3);
    for world in (0..1000).map(|_| World::generate(&mut random, Size::Small)) {
        assert_eq!(solve(&world, None), world.answer(), "{world}");
    }
}

#[test]
fn each_mistake_fails_its_case() {
    for (mistake, case) in CASES {
        scripts::solution!().case_catches(case, |world| solve(world, Some(mistake)));
    }
}

#[test]
fn stress_catches_each_mistake() {
    for (mistake, case) in CASES {
        let is_small = |world: &World| world.size <= 4;
        scripts::testing::stress_catches(case, |world| solve(world, Some(mistake)), is_small);
    }
}

#[test]
fn a_full_size_failure_shrinks() {
    let is_small = |world: &World| world.size <= 4;
    scripts::testing::shrinks_from_full_size(|world| solve(world, Some(CountsUnions)), is_small);
}
