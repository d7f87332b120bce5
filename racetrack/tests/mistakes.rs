//! Solvers that are wrong on purpose, to prove that the cases and the generator catch them.

#[allow(dead_code)]
#[path = "../examples/racetrack_lab/main.rs"]
mod lab;

use lab::Board;
use scripts::lab::{Input, Random, Size};
use std::collections::{HashMap, VecDeque};

#[derive(Clone, Copy, PartialEq)]
enum Mistake {
    /// The original's: an arrival goes on only if no other at its cell was cheaper.
    OneCostPerCell,
    OnlyRightAndDown,
    NeverUp,
    NeverLeft,
    CornerOnFirstStep,
    FirstArrivalWins,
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

#[test]
fn the_solver_is_right_without_a_mistake() {
    let mut random = Random::new(3);
    for board in (0..100).map(|_| Board::generate(&mut random, Size::Small)) {
        assert_eq!(solve(&board, None), board.answer(), "{board}");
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
