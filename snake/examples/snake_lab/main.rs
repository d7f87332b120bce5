//! The reference solver, generator and picture of snake.

mod generator;
mod picture;
mod reference;

use common::Reader;
use scripts::lab::{self, Input, Random, Screen, Size};
use std::collections::HashSet;
use std::fmt::{self, Display};

/// A row and a column, from 1.
pub type Position = (usize, usize);

const START: Position = (1, 1);
// The statement's limits.
const MAX_SIZE: usize = 100;
const MAX_APPLES: usize = 100;
const MAX_TURNS: usize = 100;
const MAX_SECOND: usize = 10_000;

#[derive(Clone, Copy, PartialEq)]
pub enum Turn {
    Left,
    Right,
}

#[derive(Clone)]
pub struct Game {
    pub size: usize,
    pub apples: Vec<Position>,
    /// Each with the second after which it is made.
    pub turns: Vec<(usize, Turn)>,
}

fn main() -> std::process::ExitCode {
    lab::main::<Game>()
}

impl Input for Game {
    fn read(bytes: Vec<u8>) -> Option<Self> {
        let input = &mut Reader::new(bytes).ok()?;
        let number = |input: &mut Reader| input.int("number", 0..=usize::MAX).ok();
        let mut game = Game { size: number(input)?, apples: vec![], turns: vec![] };
        for _ in 0..number(input)? {
            game.apples.push((number(input)?, number(input)?));
        }
        for _ in 0..number(input)? {
            let second = number(input)?;
            let is_left = input.word("turn", "a letter", |word| Some(word == "L" || word == "l"));
            game.turns.push((second, if is_left.ok()? { Turn::Left } else { Turn::Right }));
        }
        Some(game)
    }

    fn answer(&self) -> String {
        reference::play(self, |_| {}).to_string()
    }

    fn generate(random: &mut Random, size: Size) -> Self {
        generator::generate(random, size)
    }

    fn simpler(&self) -> Vec<Self> {
        generator::simpler(self)
    }

    fn is_legal(&self) -> bool {
        let apples: HashSet<&Position> = self.apples.iter().collect();
        (2..=MAX_SIZE).contains(&self.size)
            && apples.len() == self.apples.len()
            && apples.len() <= MAX_APPLES
            && apples.iter().all(|&&apple| apple != START && is_on_board(apple, self.size))
            && (1..=MAX_TURNS).contains(&self.turns.len())
            && self.turns.iter().all(|(second, _)| (1..=MAX_SECOND).contains(second))
            && self.turns.windows(2).all(|pair| pair[0].0 < pair[1].0)
    }

    fn draw(&self, screen: &mut Screen) -> String {
        picture::draw(self, screen).to_string()
    }
}

impl Display for Game {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "{}\n{}", self.size, self.apples.len())?;
        for (row, column) in &self.apples {
            writeln!(out, "{row} {column}")?;
        }
        writeln!(out, "{}", self.turns.len())?;
        for (second, turn) in &self.turns {
            writeln!(out, "{second} {}", if *turn == Turn::Left { 'L' } else { 'D' })?;
        }
        Ok(())
    }
}

fn is_on_board((row, column): Position, size: usize) -> bool {
    (1..=size).contains(&row) && (1..=size).contains(&column)
}
