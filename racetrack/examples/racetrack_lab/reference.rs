//! The rules without headings: a road is a chain of straight runs, and every run but the first
//! starts with a corner. So this is Dijkstra's algorithm over cells, with a whole run as one move.

use super::{Board, Position};
use std::cmp::{Ordering, Reverse};
use std::collections::BinaryHeap;

pub const STEP_COST: usize = 100;
pub const CORNER_COST: usize = 500;
const DIRECTIONS: [(isize, isize); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];
const START: Position = (0, 0);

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

/// Whether every cheapest road reaches some cell later and at a higher cost than it could, in
/// order to have a better heading there.
pub fn heading_matters(board: &Board, road: &Road) -> bool {
    let thrifty = search(board, |ours, known| {
        let is_later_and_costlier = ours.steps >= known.steps && ours.cost > known.cost;
        is_later_and_costlier || ours.cost >= known.cost + CORNER_COST
    });
    thrifty.is_some_and(|thrifty| thrifty.cost > road.cost)
}

/// A run stops at a cell where it `gives_way` to the known arrival.
fn search(board: &Board, gives_way: impl Fn(Arrival, Arrival) -> bool) -> Option<Road> {
    if board.walls[0][0] {
        return None;
    }
    let mut best = vec![vec![None; board.size()]; board.size()];
    best[0][0] = Some(Arrival { cost: 0, steps: 0, run_start: START });
    let mut queue = BinaryHeap::from([Reverse((0, START))]);
    while let Some(Reverse((cost, from))) = queue.pop() {
        let reached = best[from.0][from.1]?;
        if reached.cost < cost {
            continue;
        }
        let corner = if from == START { 0 } else { CORNER_COST };
        for direction in DIRECTIONS {
            let mut at = from;
            let mut ours = Arrival { cost: cost + corner, steps: reached.steps, run_start: from };
            while let Some(next) = board.step(at, direction) {
                at = next;
                ours.cost += STEP_COST;
                ours.steps += 1;
                match best[at.0][at.1] {
                    Some(known) if gives_way(ours, known) => break,
                    Some(known) if known.cost <= ours.cost => {}
                    _ => {
                        best[at.0][at.1] = Some(ours);
                        queue.push(Reverse((ours.cost, at)));
                    }
                }
            }
        }
    }
    trace_back(&best)
}

/// Follows the runs from the goal to the start.
fn trace_back(best: &[Vec<Option<Arrival>>]) -> Option<Road> {
    let mut at = (best.len() - 1, best.len() - 1);
    let mut road = Road { cost: best[at.0][at.1]?.cost, cells: vec![at] };
    while at != START {
        let from = best[at.0][at.1]?.run_start;
        while at != from {
            at = (step_towards(at.0, from.0), step_towards(at.1, from.1));
            road.cells.push(at);
        }
    }
    road.cells.reverse();
    Some(road)
}

fn step_towards(here: usize, there: usize) -> usize {
    match here.cmp(&there) {
        Ordering::Less => here + 1,
        Ordering::Equal => here,
        Ordering::Greater => here - 1,
    }
}
