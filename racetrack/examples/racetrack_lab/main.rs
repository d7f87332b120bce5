//! The reference solver, generator and picture of racetrack.

pub mod generator;
mod picture;
mod reference;

use common::Reader;
use scripts::lab::{self, Input, Random, Screen, Size};
use std::fmt::{self, Display};

// The statement's limits.
const MIN_SIZE: usize = 3;
const MAX_SIZE: usize = 25;

const NO_ROAD: &str = "no road";

/// A row and a column, from 0.
pub type Position = (usize, usize);

#[derive(Clone)]
pub struct Board {
    pub walls: Vec<Vec<bool>>,
}

fn main() -> std::process::ExitCode {
    lab::main::<Board>()
}

impl Board {
    fn from_fn(size: usize, is_wall: impl Fn(usize, usize) -> bool) -> Self {
        let row = |row| (0..size).map(|column| is_wall(row, column)).collect();
        Board { walls: (0..size).map(row).collect() }
    }

    pub fn size(&self) -> usize {
        self.walls.len()
    }

    /// The cell one step away, unless it is a wall or off the board.
    pub fn step(&self, from: Position, (down, right): (isize, isize)) -> Option<Position> {
        let (row, column) = (from.0.checked_add_signed(down)?, from.1.checked_add_signed(right)?);
        if *self.walls.get(row)?.get(column)? {
            return None;
        }
        Some((row, column))
    }
}

impl Input for Board {
    fn read(bytes: Vec<u8>) -> Option<Self> {
        let input = &mut Reader::new(bytes).ok()?;
        let cell = |input: &mut Reader, _| input.int("cell", 0..=1).map(|cell| cell == 1);
        let walls = if input.peek() == Some(b'[') {
            input.list("board", |input, _| input.list("row", cell))
        } else {
            let size = input.int("size", 1..=usize::MAX).ok()?;
            (0..size).map(|_| (0..size).map(|column| cell(input, column)).collect()).collect()
        };
        let walls: Vec<Vec<bool>> = walls.ok()?;
        if walls.is_empty() || walls.iter().any(|row| row.len() != walls.len()) {
            return None;
        }
        Some(Board { walls })
    }

    fn answer(&self) -> String {
        reference::cheapest_road(self).map_or(NO_ROAD.into(), |road| road.cost.to_string())
    }

    fn generate(random: &mut Random, size: Size) -> Self {
        generator::generate(random, size)
    }

    fn simpler(&self) -> Vec<Self> {
        generator::simpler(self)
    }

    fn is_legal(&self) -> bool {
        (MIN_SIZE..=MAX_SIZE).contains(&self.size()) && reference::cheapest_road(self).is_some()
    }

    fn draw(&self, screen: &mut Screen) -> String {
        let Some(road) = reference::cheapest_road(self) else { return NO_ROAD.into() };
        picture::draw(self, &road, screen);
        road.cost.to_string()
    }
}

/// JSON on one line, as the site shows it.
impl Display for Board {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let mut rows = Vec::new();
        for row in &self.walls {
            let cells: Vec<&str> = row.iter().map(|&wall| if wall { "1" } else { "0" }).collect();
            rows.push(cells.join(","));
        }
        writeln!(out, "[[{}]]", rows.join("],["))
    }
}
