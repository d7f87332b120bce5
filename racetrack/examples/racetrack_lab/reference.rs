//! The rules without headings: a road is a chain of straight runs, and every run but the first
//! starts with a corner. So this is Dijkstra's algorithm over cells, with a whole run as one move.

use super::{Board, Position};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

pub const STEP_COST: usize = 100;
pub const CORNER_COST: usize = 500;
const DIRECTIONS: [(isize, isize); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

pub struct Road {
    pub cost: usize,
    /// From the start to the goal.
    pub cells: Vec<Position>,
}

/// The cheapest known way to end a run on a cell.
#[derive(Clone, Copy)]
struct Arrival {
    cost: usize,
    steps: usize,
    run_start: Position,
}

pub fn cheapest_road(board: &Board) -> Option<Road> {
    // Past a cell that can be reached for a corner less, a new run from there does as well.
    search(board, |ours, known| ours.cost >= known.cost + CORNER_COST)
}

/// Whether every cheapest road reaches some cell later and dearer than it could, for the sake of
/// its heading there.
pub fn heading_matters(board: &Board, road: &Road) -> bool {
    let thrifty = search(board, |ours, known| {
        ours.cost >= known.cost + CORNER_COST || ours.cost > known.cost && ours.steps >= known.steps
    });
    thrifty.is_some_and(|thrifty| thrifty.cost > road.cost)
}

fn search(board: &Board, gives_way: impl Fn(Arrival, Arrival) -> bool) -> Option<Road> {
    let (size, start) = (board.size(), (0, 0));
    let index = |(row, column): Position| row * size + column;
    let mut best: Vec<Option<Arrival>> = vec![None; size * size];
    best[0] = (!board.walls[0][0]).then_some(Arrival { cost: 0, steps: 0, run_start: start });
    let mut queue = BinaryHeap::from([Reverse((0, start))]);
    while let Some(Reverse((cost, from))) = queue.pop() {
        let Some(reached) = best[index(from)].filter(|it| it.cost == cost) else { continue };
        let corner = if from == start { 0 } else { CORNER_COST };
        for direction in DIRECTIONS {
            let (mut at, mut ours) =
                (from, Arrival { cost: cost + corner, run_start: from, ..reached });
            while let Some(next) = board.step(at, direction) {
                (at, ours.cost, ours.steps) = (next, ours.cost + STEP_COST, ours.steps + 1);
                match best[index(at)] {
                    Some(known) if gives_way(ours, known) => break,
                    Some(known) if known.cost <= ours.cost => {}
                    _ => {
                        best[index(at)] = Some(ours);
                        queue.push(Reverse((ours.cost, at)));
                    }
                }
            }
        }
    }

    let mut at = (size - 1, size - 1);
    let mut road = Road { cost: best[index(at)]?.cost, cells: vec![at] };
    let towards = |here: usize, there| here + usize::from(here < there) - usize::from(here > there);
    while at != start {
        let from = best[index(at)]?.run_start;
        while at != from {
            at = (towards(at.0, from.0), towards(at.1, from.1));
            road.cells.push(at);
        }
    }
    road.cells.reverse();
    Some(road)
}
