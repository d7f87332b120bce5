//! The reference solver, generator and picture of population_move.

mod generator;
mod picture;
mod reference;

use common::Reader;
use scripts::lab::{self, Input, Random, Screen, Size};
use std::fmt::{self, Display};

// The statement's limits.
const MAX_SIZE: usize = 50;
const MAX_POPULATION: usize = 100;
const MAX_DAYS: usize = 2_000;

#[derive(Clone)]
pub struct World {
    pub size: usize,
    pub low: usize,
    pub high: usize,
    /// Row by row.
    pub people: Vec<usize>,
}

fn main() -> std::process::ExitCode {
    lab::main::<World>()
}

impl Input for World {
    fn read(bytes: Vec<u8>) -> Option<Self> {
        let mut input = Reader::new(bytes).ok()?;
        let mut number = || input.int("number", 0..=usize::from(u16::MAX)).ok();
        let (size, low, high) = (number()?, number().filter(|&low| low > 0)?, number()?);
        let people = (0..size * size).map(|_| number()).collect::<Option<_>>()?;
        Some(World { size, low, high, people })
    }

    fn answer(&self) -> String {
        reference::count_days(self, |_| {}).to_string()
    }

    fn generate(random: &mut Random, size: Size) -> Self {
        generator::generate(random, size)
    }

    fn simpler(&self) -> Vec<Self> {
        generator::simpler(self)
    }

    fn is_legal(&self) -> bool {
        (1..=MAX_SIZE).contains(&self.size)
            && (1..=self.high).contains(&self.low)
            && self.people.iter().chain([&self.high]).all(|&value| value <= MAX_POPULATION)
            && reference::count_days(self, |_| {}) <= MAX_DAYS
    }

    fn draw(&self, screen: &mut Screen) -> String {
        picture::draw(self, screen).to_string()
    }
}

impl Display for World {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "{} {} {}", self.size, self.low, self.high)?;
        for row in self.people.chunks(self.size) {
            writeln!(out, "{}", row.iter().map(usize::to_string).collect::<Vec<_>>().join(" "))?;
        }
        Ok(())
    }
}
