//! The rules without a list of body cells: a cell is body if the head entered it within the last
//! `length` seconds.

use super::{is_on_board, Game, Position, Turn, START};
use std::cmp::Ordering;

#[derive(Clone, Copy, PartialEq)]
pub enum Obstacle {
    Wall,
    Body,
    Tail,
}

#[derive(Clone, Copy, Default)]
pub struct Square {
    pub has_apple: bool,
    /// The second in which the head was last here.
    pub entered: Option<usize>,
}

pub struct State {
    pub second: usize,
    pub head: Position,
    /// Rows and columns per second.
    pub velocity: (isize, isize),
    pub length: usize,
    /// What happened in this second.
    pub ate: bool,
    pub turned: Option<Turn>,
    pub hit: Option<Obstacle>,
    size: usize,
    squares: Vec<Vec<Square>>,
}

/// Shows `watch` every second from 0, and returns the last.
pub fn play(game: &Game, mut watch: impl FnMut(&State)) -> usize {
    let mut state = State::new(game.size);
    for &apple in game.apples.iter().filter(|&&apple| apple != START) {
        state.put_apple(apple);
    }
    let mut turns = game.turns.iter().peekable();
    while state.hit.is_none() {
        state.turn(turns.next_if(|(second, _)| *second == state.second).map(|(_, turn)| *turn));
        watch(&state);
        state.advance();
    }
    watch(&state);
    state.second
}

impl State {
    pub fn new(size: usize) -> Self {
        let mut squares = vec![vec![Square::default(); size + 2]; size + 2];
        squares[START.0][START.1].entered = Some(0);
        State {
            second: 0,
            head: START,
            velocity: (0, 1),
            length: 1,
            ate: false,
            turned: None,
            hit: None,
            size,
            squares,
        }
    }

    pub fn square(&self, (row, column): Position) -> Square {
        self.squares[row][column]
    }

    pub fn put_apple(&mut self, (row, column): Position) {
        self.squares[row][column].has_apple = true;
    }

    pub fn obstacle(&self, position: Position) -> Option<Obstacle> {
        if !is_on_board(position, self.size) {
            return Some(Obstacle::Wall);
        }
        // In the fatal second, the snake stays as it was.
        let now = if self.hit.is_some() { self.second - 1 } else { self.second };
        let place_in_snake = now - self.square(position).entered? + 1;
        match place_in_snake.cmp(&self.length) {
            Ordering::Less => Some(Obstacle::Body),
            Ordering::Equal => Some(Obstacle::Tail),
            Ordering::Greater => None,
        }
    }

    /// Where the head would go after this turn, or without one.
    pub fn ahead(&self, turn: Option<Turn>) -> Position {
        let (down, right) = self.velocity_after(turn);
        (self.head.0.wrapping_add_signed(down), self.head.1.wrapping_add_signed(right))
    }

    pub fn turn(&mut self, turn: Option<Turn>) {
        self.velocity = self.velocity_after(turn);
        self.turned = turn;
    }

    pub fn advance(&mut self) {
        let next = self.ahead(None);
        self.hit = self.obstacle(next);
        self.second += 1;
        if self.hit.is_none() {
            self.ate = self.square(next).has_apple;
            self.length += usize::from(self.ate);
            self.head = next;
            self.squares[next.0][next.1] = Square { has_apple: false, entered: Some(self.second) };
        }
    }

    fn velocity_after(&self, turn: Option<Turn>) -> (isize, isize) {
        let (down, right) = self.velocity;
        match turn {
            None => (down, right),
            Some(Turn::Left) => (-right, down),
            Some(Turn::Right) => (right, -down),
        }
    }
}
