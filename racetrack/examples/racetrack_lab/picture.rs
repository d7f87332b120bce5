//! The cheapest road, as it is built.

use super::reference::{Road, CORNER_COST, STEP_COST};
use super::Board;
use scripts::lab::{Cell, Colour, Screen};

pub fn draw(board: &Board, road: &Road, screen: &mut Screen) {
    let size = board.size();
    screen.begin("S start   G goal   > road   + corner   # wall", size, 1);
    let mut marks = vec![vec![None; size]; size];
    let mut corners = 0;
    for (steps, &(row, column)) in road.cells.iter().enumerate() {
        let before = steps.checked_sub(1).map(|step| road.cells[step]);
        let after = road.cells.get(steps + 1);
        let mark = match (before, after) {
            (None, _) => "S",
            (_, None) => "G",
            (Some(before), Some(after)) if before.0 != after.0 && before.1 != after.1 => "+",
            (_, Some(after)) if after.0 == row => ["<", ">"][usize::from(after.1 > column)],
            (_, Some(after)) => ["^", "v"][usize::from(after.0 > row)],
        };
        marks[row][column] = Some(mark);
        corners += usize::from(mark == "+");
        if after.is_some() && !screen.is_animated() {
            continue;
        }
        let cost = steps * STEP_COST + corners * CORNER_COST;
        let caption =
            format!("{steps} steps x {STEP_COST} + {corners} corners x {CORNER_COST} = {cost}");
        screen.frame(caption, after.is_none(), (row, column), |row, column| {
            match marks[row][column] {
                Some("+") => Cell("+".into(), Colour::Yellow),
                Some(mark) => Cell(mark.into(), Colour::Green),
                None if board.walls[row][column] => Cell("#".into(), Colour::Blue),
                None => Cell(".".into(), Colour::Grey),
            }
        });
    }
}
