//! Solvers that are wrong on purpose, to prove that the cases and the generator catch them.

#[allow(dead_code)]
#[path = "../examples/racetrack_lab/main.rs"]
mod lab;

use lab::Board;
use scripts::lab::{Input, Random, Size};
use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap, VecDeque};

#[derive(Clone, Copy, PartialEq)]
enum Mistake {
    /// The original's: an arrival goes on only if no other at its cell was cheaper.
    OneCostPerCell,
    OnlyRightAndDown,
    NeverUp,
    NeverLeft,
    CornerOnFirstStep,
    FirstArrivalWins,
    /// A cell and heading is queued again only by the cheapest way into that cell so far.
    ClosedOnceQueued,
    /// Right, but exponential.
    TiesQueuedAgain,
}
use Mistake::*;

const CASES: [(Mistake, &str); 6] = [
    (OneCostPerCell, "dearer-arrival-wins-later"),
    (OnlyRightAndDown, "road-must-go-left"),
    (NeverUp, "road-must-go-up"),
    (NeverLeft, "road-must-go-left"),
    (CornerOnFirstStep, "first-step-is-no-corner"),
    (FirstArrivalWins, "longer-road-is-cheaper"),
];

type Direction = (isize, isize);

const RIGHT_FIRST: [Direction; 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];
const DOWN_FIRST: [Direction; 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];

/// Forty times as many entries as a board has cells and headings.
const HOPELESS_QUEUE: usize = 100_000;

fn solve(board: &Board, mistake: Option<Mistake>) -> String {
    let makes = |which| mistake == Some(which);
    let mut directions = vec![(0, 1), (1, 0)];
    if !makes(OnlyRightAndDown) && !makes(NeverUp) {
        directions.push((-1, 0));
    }
    if !makes(OnlyRightAndDown) && !makes(NeverLeft) {
        directions.push((0, -1));
    }
    let (mut by_state, mut by_cell) = (HashMap::new(), HashMap::new());
    let mut queue = VecDeque::from([((0, 0), makes(CornerOnFirstStep).then_some((0, 1)), 0)]);
    let mut arrivals = Vec::new();
    while let Some((at, heading, cost)) = queue.pop_front() {
        if queue.len() > HOPELESS_QUEUE {
            return "too slow".into();
        }
        if at == (board.size() - 1, board.size() - 1) {
            arrivals.push(cost);
        }
        for &direction in &directions {
            let Some(next) = board.step(at, direction) else { continue };
            let cost = cost + if heading.unwrap_or(direction) == direction { 100 } else { 600 };
            let of_state = by_state.entry((next, direction)).or_insert(u32::MAX);
            let of_cell = by_cell.entry(next).or_insert(u32::MAX);
            let is_worthwhile = cost < *of_state || cost == *of_state && makes(TiesQueuedAgain);
            if is_worthwhile && (cost <= *of_cell || !makes(OneCostPerCell)) {
                (*of_state, *of_cell) = (cost, cost);
                queue.push_back((next, Some(direction), cost));
            }
        }
    }
    let answer = if makes(FirstArrivalWins) { arrivals.first() } else { arrivals.iter().min() };
    answer.map_or("no road".into(), u32::to_string)
}

/// Of two roads at one cost, the one that was queued last goes on first.
fn solve_cheapest_first(
    board: &Board,
    directions: [Direction; 4],
    mistake: Option<Mistake>,
) -> String {
    let (mut by_state, mut by_cell) = (HashMap::new(), HashMap::new());
    let mut queue = BinaryHeap::from([(Reverse(0), 0, (0, 0), None)]);
    let mut queued = 0;
    while let Some((Reverse(cost), _, at, heading)) = queue.pop() {
        if at == (board.size() - 1, board.size() - 1) {
            return cost.to_string();
        }
        for direction in directions {
            let Some(next) = board.step(at, direction) else { continue };
            let cost = cost + if heading.unwrap_or(direction) == direction { 100 } else { 600 };
            let of_state = by_state.entry((next, direction)).or_insert(u32::MAX);
            let of_cell = by_cell.entry(next).or_insert(u32::MAX);
            let is_closed = mistake == Some(ClosedOnceQueued) && *of_state != u32::MAX;
            let to_beat = if is_closed { *of_cell } else { *of_state };
            if cost < to_beat {
                (*of_state, *of_cell) = (cost, cost.min(*of_cell));
                queued += 1;
                queue.push((Reverse(cost), queued, next, Some(direction)));
            }
        }
    }
    "no road".into()
}

#[test]
fn the_solver_is_right_without_a_mistake() {
    let mut random = Random::new(3);
    for board in (0..100).map(|_| Board::generate(&mut random, Size::Small)) {
        assert_eq!(solve(&board, None), board.answer(), "{board}");
        assert_eq!(solve_cheapest_first(&board, RIGHT_FIRST, None), board.answer(), "{board}");
    }
}

#[test]
fn each_mistake_fails_its_case() {
    for (mistake, case) in CASES {
        scripts::solution!().case_catches(case, |board| solve(board, Some(mistake)));
    }
}

#[test]
fn stress_catches_each_mistake() {
    for (mistake, case) in CASES {
        let is_small = |board: &Board| board.size() <= 10;
        scripts::testing::stress_catches(case, |board| solve(board, Some(mistake)), is_small);
    }
}

#[test]
fn a_heading_that_closes_too_soon_is_caught_whichever_way_goes_first() {
    let case = "queued-heading-gets-cheaper";
    for directions in [RIGHT_FIRST, DOWN_FIRST] {
        let wrong = |board: &Board| solve_cheapest_first(board, directions, Some(ClosedOnceQueued));
        scripts::solution!().case_catches(case, wrong);
        scripts::testing::stress_catches(case, wrong, |board| board.size() <= 10);
    }
}

#[test]
fn many_full_size_boards_blow_up_on_ties() {
    let mut random = Random::new(6);
    let boards = (0..12).map(|_| Board::generate(&mut random, Size::Full));
    let blown = boards.filter(|board| solve(board, Some(TiesQueuedAgain)) == "too slow").count();
    assert!(blown >= 3, "{blown}");
}

#[test]
fn a_full_size_failure_shrinks() {
    let is_small = |board: &Board| board.size() <= 5;
    scripts::testing::shrinks_from_full_size(
        |board| solve(board, Some(CornerOnFirstStep)),
        is_small,
    );
}
