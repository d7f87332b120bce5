//! Boards on which a short cut in the search shows: the heading matters, or the road must double
//! back, or many roads tie. Few random boards are like that, so we build them, or change walls
//! until the cheapest road is.

use super::reference::{cheapest_road, heading_matters, Road};
use super::{Board, MAX_SIZE, MIN_SIZE};
use scripts::lab::{Random, Size};
use std::ops::Range;

/// How many changes a board may try, times its cells: large boards are slow to solve.
const EFFORT: usize = 30_000;

pub fn generate(random: &mut Random, size: Size) -> Board {
    let (any_size, roomy_size) = match size {
        Size::Small => (random.range(MIN_SIZE..=7), random.range(7..=9)),
        Size::Medium => (random.range(10..=17), random.range(10..=17)),
        Size::Full => (MAX_SIZE, MAX_SIZE),
    };
    if size != Size::Small && random.percent(35) {
        return slalom(random, roomy_size);
    }
    match random.range(0..=9) {
        0 => {
            let wall_chance = random.pick(&[0, 10, 20, 30, 40]);
            scattered(random, any_size, wall_chance)
        }
        1 => switchbacks(random, roomy_size),
        2..=3 => dearest(random, roomy_size),
        _ => tricky(random, roomy_size),
    }
}

pub fn scattered(random: &mut Random, size: usize, wall_chance: usize) -> Board {
    loop {
        let mut row = |_| (0..size).map(|_| random.percent(wall_chance)).collect();
        let mut board = Board { walls: (0..size).map(&mut row).collect() };
        board.walls[0][0] = false;
        board.walls[size - 1][size - 1] = false;
        if cheapest_road(&board).is_some() {
            return board;
        }
    }
}

/// Diagonal or straight fences, open at alternate ends. Diagonal ones make the dearest roads.
fn switchbacks(random: &mut Random, size: usize) -> Board {
    let is_diagonal = random.percent(50);
    let is_mirrored = random.percent(50);
    let is_wall = if is_diagonal { is_in_diagonal_fence } else { is_in_straight_fence };
    Board::from_fn(size, |row, column| {
        if is_mirrored {
            is_wall(column, row, size - 1)
        } else {
            is_wall(row, column, size - 1)
        }
    })
}

/// Every third diagonal is a fence.
fn is_in_diagonal_fence(row: usize, column: usize, last: usize) -> bool {
    let diagonal = row + column;
    let is_gate =
        if diagonal / 3 % 2 == 0 { row == 0 || column == last } else { column == 0 || row == last };
    diagonal % 3 == 2 && !is_gate
}

/// Every second row is a fence, but for the last.
fn is_in_straight_fence(row: usize, column: usize, last: usize) -> bool {
    let gate = if row / 2 % 2 == 0 { last } else { 0 };
    row % 2 == 1 && row != last && column != gate
}

/// Lanes two cells wide, with posts on alternate sides. A road can change sides in several places
/// for the same price, so a search that queues ties again multiplies its work at every post.
fn slalom(random: &mut Random, size: usize) -> Board {
    let last = size - 1;
    let gap = random.range(3..=4);
    let is_wall = |row: usize, column: usize| {
        if row == last {
            return false;
        }
        // Each lane has two rows, and then a fence.
        let row_in_lane = row % 3;
        if row_in_lane == 2 {
            let gate = if row / 3 % 2 == 0 { last } else { 0 };
            return column != gate;
        }
        column != last && column % (2 * gap) == 1 + row_in_lane * gap
    };
    Board::from_fn(size, is_wall)
}

/// Keeps each change that makes the road no cheaper, until it winds in every direction.
fn dearest(random: &mut Random, size: usize) -> Board {
    let mut board = scattered(random, size, 25);
    let mut cost = 0;
    for _ in 0..EFFORT / (size * size) {
        if let Some(road) = change_a_wall(&mut board, random, cost) {
            cost = road.cost;
        }
    }
    board
}

/// Wanders among boards with a road, until the heading matters.
fn tricky(random: &mut Random, size: usize) -> Board {
    let mut board = scattered(random, size, 30);
    for _ in 0..15 * EFFORT / (size * size) {
        if change_a_wall(&mut board, random, 0).is_some_and(|road| heading_matters(&board, &road)) {
            break;
        }
    }
    board
}

/// Adds or removes one wall, and undoes that unless a road of `least_cost` or more remains.
fn change_a_wall(board: &mut Board, random: &mut Random, least_cost: usize) -> Option<Road> {
    let last = board.size() - 1;
    let (row, column) = (random.range(0..=last), random.range(0..=last));
    let was_wall = board.walls[row][column];
    // This holds the walls to about a third of the board.
    if !was_wall && random.percent(50) {
        return None;
    }
    board.walls[row][column] = !was_wall;
    let road = cheapest_road(board).filter(|road| road.cost >= least_cost);
    if road.is_none() {
        board.walls[row][column] = was_wall;
    }
    road
}

pub fn simpler(board: &Board) -> Vec<Board> {
    let size = board.size();
    let mut boards = Vec::new();
    for cut in [size / 2, size / 4] {
        boards.push(without(board, 0..cut, 0..cut));
        boards.push(without(board, size - cut..size, size - cut..size));
    }
    // A row and a column near each other come first: a road runs along the diagonal.
    for offset in 0..size {
        for row in 0..size {
            let column = (row + offset) % size;
            boards.push(without(board, row..row + 1, column..column + 1));
        }
    }
    for row in 0..size {
        for column in 0..size {
            if board.walls[row][column] {
                let mut opened = board.clone();
                opened.walls[row][column] = false;
                boards.push(opened);
            }
        }
    }
    boards
}

fn without(board: &Board, rows: Range<usize>, columns: Range<usize>) -> Board {
    let mut walls = board.walls.clone();
    walls.drain(rows);
    for row in &mut walls {
        row.drain(columns.clone());
    }
    Board { walls }
}
