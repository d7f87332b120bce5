//! Solvers that are wrong on purpose, to prove that the cases and the generator catch them.

#[allow(dead_code)]
#[path = "../examples/snake_lab/main.rs"]
mod lab;

use lab::{Game, Turn};
use scripts::lab::{Input, Random, Size};

#[derive(Clone, Copy, PartialEq)]
enum Mistake {
    TailMovesFirst,
    AppleStays,
    StartIsNotBody,
    RowAndColumnSwapped,
    TurnsLate,
    StopsAtLastTurn,
    TailStopsAtLastTurn,
    LeftAndRightSwapped,
    IgnoresBody,
}
use Mistake::*;

/// Each mistake, and a case that catches it.
const CASES: [(Mistake, &str); 9] = [
    (TailMovesFirst, "tail-moves-after-head"),
    (AppleStays, "eaten-apple-is-gone"),
    (StartIsNotBody, "start-cell-is-body"),
    (RowAndColumnSwapped, "apple-is-row-then-column"),
    (TurnsLate, "turn-follows-its-second"),
    (StopsAtLastTurn, "goes-on-after-last-turn"),
    (TailStopsAtLastTurn, "tail-moves-after-last-turn"),
    (LeftAndRightSwapped, "sample-1"),
    (IgnoresBody, "sample-3"),
];

fn solve(game: &Game, mistake: Option<Mistake>) -> String {
    let makes = |which| mistake == Some(which);
    let mut apples = game.apples.clone();
    if makes(RowAndColumnSwapped) {
        apples.iter_mut().for_each(|apple| *apple = (apple.1, apple.0));
    }
    // The tail comes first, with the second in which the head was there.
    let mut body = vec![((1usize, 1usize), 0)];
    let (mut down, mut right, mut second) = (0, 1, 0);
    loop {
        second += 1;
        let ((row, column), _) = body[body.len() - 1];
        let head = (row.wrapping_add_signed(down), column.wrapping_add_signed(right));
        let solid = body.iter().skip(usize::from(makes(TailMovesFirst)));
        let mut solid = solid.filter(|(_, since)| *since > 0 || !makes(StartIsNotBody));
        let is_bitten = !makes(IgnoresBody) && solid.any(|(cell, _)| *cell == head);
        let is_past_turns = game.turns.iter().all(|turn| turn.0 < second);
        let has_run_out = makes(StopsAtLastTurn) && is_past_turns;
        if is_bitten || has_run_out || head.0.min(head.1) < 1 || head.0.max(head.1) > game.size {
            return second.to_string();
        }
        body.push((head, second));
        let is_tail_stuck = makes(TailStopsAtLastTurn) && is_past_turns;
        if !apples.contains(&head) && !is_tail_stuck {
            body.remove(0);
        }
        apples.retain(|&apple| apple != head || makes(AppleStays));
        let due = game.turns.iter().find(|turn| turn.0 + usize::from(makes(TurnsLate)) == second);
        if let Some((_, turn)) = due {
            let is_left = (*turn == Turn::Left) != makes(LeftAndRightSwapped);
            (down, right) = if is_left { (-right, down) } else { (right, -down) };
        }
    }
}

#[test]
fn the_solver_is_right_without_a_mistake() {
    let mut random = Random::new(3);
    for game in (0..1000).map(|_| Game::generate(&mut random, Size::Small)) {
        assert_eq!(solve(&game, None), game.answer(), "{game}");
    }
}

#[test]
fn each_mistake_fails_its_case() {
    for (mistake, case) in CASES {
        scripts::solution!().case_catches(case, |game| solve(game, Some(mistake)));
    }
}

#[test]
fn stress_catches_each_mistake() {
    for (mistake, case) in CASES {
        let is_small = |game: &Game| game.to_string().lines().count() <= 25;
        scripts::testing::stress_catches(case, |game| solve(game, Some(mistake)), is_small);
    }
}

#[test]
fn a_full_size_failure_shrinks() {
    let is_small = |game: &Game| game.size <= 6 && game.to_string().lines().count() <= 12;
    scripts::testing::shrinks_from_full_size(|game| solve(game, Some(TurnsLate)), is_small);
}
