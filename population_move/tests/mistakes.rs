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

/// The usual solution, with at most one mistake in it. A country is a place in `people`.
struct Solver<'a> {
    world: &'a World,
    mistake: Option<Mistake>,
    people: Vec<usize>,
    /// The populations before anyone has moved today.
    morning: Vec<usize>,
    visited: Vec<bool>,
}

fn solve(world: &World, mistake: Option<Mistake>) -> String {
    let people = world.people.clone();
    let mut solver = Solver { world, mistake, people, morning: Vec::new(), visited: Vec::new() };
    let mut answer = 0;
    for _ in 0..GIVE_UP_DAY {
        let unions = solver.pass_day();
        if unions == 0 {
            break;
        }
        answer += if solver.makes(CountsUnions) { unions } else { 1 };
    }
    answer.to_string()
}

impl Solver<'_> {
    fn makes(&self, mistake: Mistake) -> bool {
        self.mistake == Some(mistake)
    }

    /// Returns the number of unions.
    fn pass_day(&mut self) -> usize {
        self.morning = self.people.clone();
        self.visited = vec![false; self.people.len()];
        let mut unions = 0;
        for start in 0..self.people.len() {
            if self.visited[start] {
                continue;
            }
            let union = self.flood_fill(start);
            if union.len() > 1 {
                self.move_people(&union);
                unions += 1;
            }
        }
        unions
    }

    fn flood_fill(&mut self, start: usize) -> Vec<usize> {
        self.visited[start] = true;
        let mut union = vec![start];
        let mut front = 0;
        while front < union.len() {
            let now = union[front];
            front += 1;
            for next in self.neighbours(now) {
                if self.joins(now, next) && self.is_free(next, &union) {
                    self.visited[next] = true;
                    union.push(next);
                }
            }
        }
        union
    }

    fn neighbours(&self, country: usize) -> Vec<usize> {
        let size = self.world.size;
        let (row, column) = (country / size, country % size);
        let mut neighbours = Vec::new();
        if row > 0 && !self.makes(OnlyRightAndDown) {
            neighbours.push(country - size);
        }
        if column > 0 && !self.makes(OnlyRightAndDown) {
            neighbours.push(country - 1);
        }
        if column + 1 < size {
            neighbours.push(country + 1);
        }
        if row + 1 < size {
            neighbours.push(country + size);
        }
        neighbours
    }

    fn joins(&self, now: usize, next: usize) -> bool {
        if self.makes(TouchingUnionsMerge) {
            return self.has_open_border(now) && self.has_open_border(next);
        }
        self.is_open(now, next)
    }

    fn has_open_border(&self, country: usize) -> bool {
        self.neighbours(country).into_iter().any(|next| self.is_open(country, next))
    }

    fn is_open(&self, first: usize, second: usize) -> bool {
        let people = if self.makes(AveragesDuringScan) { &self.people } else { &self.morning };
        let difference = people[first].abs_diff(people[second]);
        let World { low, high, .. } = *self.world;
        match self.mistake {
            Some(LowIsExclusive) => low < difference && difference <= high,
            Some(HighIsExclusive) => low <= difference && difference < high,
            _ => low <= difference && difference <= high,
        }
    }

    fn is_free(&self, country: usize, union: &[usize]) -> bool {
        // With this mistake, a country of an earlier union of today can join another.
        if self.makes(AveragesDuringScan) {
            return !union.contains(&country);
        }
        !self.visited[country]
    }

    fn move_people(&mut self, union: &[usize]) {
        let sum: usize = union.iter().map(|&country| self.people[country]).sum();
        let count = union.len();
        let mean = match self.mistake {
            Some(RoundsUp) => (sum + count - 1) / count,
            Some(RoundsToNearest) => (sum + count / 2) / count,
            _ => sum / count,
        };
        for &country in union {
            self.people[country] = mean;
        }
    }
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
