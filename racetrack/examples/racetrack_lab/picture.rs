//! The cheapest road, as it is built.

use super::reference::{Road, CORNER_COST, STEP_COST};
use super::{Board, Position};
use scripts::lab::{Cell, Colour, Screen};

pub fn draw(board: &Board, road: &Road, screen: &mut Screen) {
    let size = board.size();
    screen.begin("S start   G goal   > road   + corner   # wall", size, 1);
    let mut marks = vec![vec![None; size]; size];
    let mut corners = 0;
    for (steps, &(row, column)) in road.cells.iter().enumerate() {
        let mark = mark(&road.cells, steps);
        let is_goal = steps + 1 == road.cells.len();
        marks[row][column] = Some(mark);
        if mark == "+" {
            corners += 1;
        }
        if !is_goal && !screen.is_animated() {
            continue;
        }
        let cost = steps * STEP_COST + corners * CORNER_COST;
        let caption =
            format!("{steps} steps x {STEP_COST} + {corners} corners x {CORNER_COST} = {cost}");
        screen.frame(caption, is_goal, (row, column), |row, column| match marks[row][column] {
            Some("+") => Cell("+".into(), Colour::Yellow),
            Some(mark) => Cell(mark.into(), Colour::Green),
            None if board.walls[row][column] => Cell("#".into(), Colour::Blue),
            None => Cell(".".into(), Colour::Grey),
        });
    }
}

/// What the road shows on the cell that it reaches after so many steps.
fn mark(road: &[Position], steps: usize) -> &'static str {
    if steps == 0 {
        return "S";
    }
    let Some(&(next_row, next_column)) = road.get(steps + 1) else { return "G" };
    let (last_row, last_column) = road[steps - 1];
    if last_row != next_row && last_column != next_column {
        "+"
    } else if next_column > last_column {
        ">"
    } else if next_column < last_column {
        "<"
    } else if next_row > last_row {
        "v"
    } else {
        "^"
    }
}
