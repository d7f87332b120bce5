//! The board, second by second.

use super::reference::{play, Obstacle, State};
use super::{Game, Position, Turn};
use scripts::lab::{Cell, Colour, Screen};
use std::fmt::{self, Display};

pub fn draw(game: &Game, screen: &mut Screen) -> usize {
    screen.begin("> head   o body   @ apple   X crash", game.size, 1);
    play(game, |state| {
        let focus = (state.head.0 - 1, state.head.1 - 1);
        screen.frame(Caption(state), state.hit.is_some(), focus, |row, column| {
            cell(state, (row + 1, column + 1))
        });
    })
}

fn cell(state: &State, position: Position) -> Cell {
    let crash = match state.hit {
        Some(Obstacle::Wall) => Some(state.head),
        Some(Obstacle::Body | Obstacle::Tail) => Some(state.ahead(None)),
        None => None,
    };
    let (text, colour) = if crash == Some(position) {
        ("X", Colour::Magenta)
    } else if position == state.head {
        (arrow(state.velocity), Colour::Yellow)
    } else if state.obstacle(position).is_some() {
        ("o", Colour::Green)
    } else if state.square(position).has_apple {
        ("@", Colour::Red)
    } else {
        (".", Colour::Grey)
    };
    Cell(text.into(), colour)
}

fn arrow(velocity: (isize, isize)) -> &'static str {
    match velocity {
        (0, 1) => ">",
        (0, -1) => "<",
        (1, 0) => "v",
        _ => "^",
    }
}

struct Caption<'a>(&'a State);

impl Display for Caption<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let state = self.0;
        write!(out, "second {}: ", state.second)?;
        let obstacle = state.hit.map(|obstacle| match obstacle {
            Obstacle::Wall => "the wall",
            Obstacle::Body => "its body",
            Obstacle::Tail => "its tail, which has not moved yet,",
        });
        if let Some(obstacle) = obstacle {
            return write!(out, "hits {obstacle} at {:?}", state.ahead(None));
        }
        let meal = if state.ate { ", eats an apple" } else { "" };
        let turn = match state.turned {
            Some(Turn::Left) => ", turns left",
            Some(Turn::Right) => ", turns right",
            None => "",
        };
        write!(out, "at {:?}, length {}{meal}{turn}", state.head, state.length)
    }
}
