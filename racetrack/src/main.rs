//! Programmers 67259, 경주로 건설 (Building a racetrack):
//! <https://school.programmers.co.kr/learn/courses/30/lessons/67259>
//!
//! On an N x N board of free cells (0) and walls (1), find the cheapest road from the top left
//! to the bottom right. A step costs 100, and a corner 500 more.
//!
//! Input: the JSON array that the site shows, or `N` and then N rows of N numbers.
//!
//! Idea: as in the original, extend roads a step at a time from one first-in, first-out queue.
//! What a road costs from here on depends on its heading, so it goes on only if it is the cheapest
//! so far to reach its cell with that heading. A longer road may be cheaper, so each of those 4N²
//! costs can fall again, once for each length of road. Time O(N⁴) at worst, memory O(N²).
//!
//! Departures from the JavaScript original, whose rules and costs we keep:
//! - It keeps only the lowest cost for each cell. But a road that costs more at a cell may win in
//!   the end, as its heading saves a corner. Here it returns 3300, and the answer is 3000:
//!   `[[0,0,0,0,0],[0,1,0,1,0],[0,0,1,0,0],[1,0,0,0,1],[0,0,1,0,0]]`
//! - It queues a road of equal cost again, which can take exponential time. We do not.
//! - A board with a walled corner or without a road is an error here.

use common::{Error, Reader, Result};
use std::collections::VecDeque;
use std::process::ExitCode;

// Wider than the statement's 25.
const MAX_SIZE: usize = 1_000;
const STRAIGHT_COST: Cost = 100;
const TURN_COST: Cost = 600;

type Cost = u32;

#[derive(Clone, Copy, PartialEq)]
enum Cell {
    Free,
    Wall,
}

#[derive(Clone, Copy, PartialEq)]
enum Heading {
    Up,
    Down,
    Left,
    Right,
}

/// The end of a road.
struct Node {
    row: usize,
    column: usize,
    /// `None` before the first step.
    heading: Option<Heading>,
    cost: Cost,
}

fn main() -> ExitCode {
    common::run(solve)
}

fn solve(input: &mut Reader) -> Result<Cost> {
    let board = if input.peek() == Some(b'[') { parse_json(input)? } else { parse_rows(input)? };
    solution(&board).ok_or_else(|| input.error("board", "a road from corner to corner", "none"))
}

/// The cost of the cheapest road, if there is a road.
fn solution(board: &[Vec<Cell>]) -> Option<Cost> {
    let size = board.len();
    let mut cheapest = vec![[Cost::MAX; 4]; size * size];
    let mut queue = VecDeque::from([Node { row: 0, column: 0, heading: None, cost: 0 }]);
    let mut answer = None;

    while let Some(current) = queue.pop_front() {
        if current.row == size - 1 && current.column == size - 1 {
            answer = Some(current.cost.min(answer.unwrap_or(Cost::MAX)));
            continue;
        }
        // A cheaper road may have reached the same place while this one was in the queue.
        let costs_here = cheapest[current.row * size + current.column];
        if current.heading.is_some_and(|heading| costs_here[heading as usize] < current.cost) {
            continue;
        }
        for heading in [Heading::Up, Heading::Down, Heading::Left, Heading::Right] {
            let Some((row, column)) = step_on_board(&current, heading, size) else { continue };
            let is_backward = current.heading == Some(opposite(heading));
            if board[row][column] == Cell::Wall || is_backward {
                continue;
            }
            let is_straight = current.heading.is_none() || current.heading == Some(heading);
            let cost = current.cost + if is_straight { STRAIGHT_COST } else { TURN_COST };
            let known = &mut cheapest[row * size + column][heading as usize];
            if cost < *known {
                *known = cost;
                queue.push_back(Node { row, column, heading: Some(heading), cost });
            }
        }
    }
    answer
}

/// The row and column one step on, unless that is over the edge.
fn step_on_board(from: &Node, heading: Heading, size: usize) -> Option<(usize, usize)> {
    let Node { row, column, .. } = *from;
    match heading {
        Heading::Up if row > 0 => Some((row - 1, column)),
        Heading::Down if row + 1 < size => Some((row + 1, column)),
        Heading::Left if column > 0 => Some((row, column - 1)),
        Heading::Right if column + 1 < size => Some((row, column + 1)),
        _ => None,
    }
}

fn opposite(heading: Heading) -> Heading {
    match heading {
        Heading::Up => Heading::Down,
        Heading::Down => Heading::Up,
        Heading::Left => Heading::Right,
        Heading::Right => Heading::Left,
    }
}

fn parse_rows(input: &mut Reader) -> Result<Vec<Vec<Cell>>> {
    let size = input.int("board size N", 1..=MAX_SIZE)?;
    let parse_row = |row| (0..size).map(|column| parse_cell(input, row, column, size)).collect();
    (0..size).map(parse_row).collect()
}

fn parse_json(input: &mut Reader) -> Result<Vec<Vec<Cell>>> {
    // The first row sets the size. Until then, any up to the limit will do.
    let mut size = MAX_SIZE;
    let board = input.list("board", |input, row| {
        let cells = parse_json_row(input, row, size)?;
        size = cells.len();
        Ok(cells)
    })?;
    if board.len() < size {
        let name = row_name(board.len());
        return Err(input.error(name, "a row, as the board is square", "the end of the board"));
    }
    Ok(board)
}

fn parse_json_row(input: &mut Reader, row: usize, size: usize) -> Result<Vec<Cell>> {
    if row == size {
        return Err(too_many(input, row, format!("a square board of size {size}"), "more rows"));
    }
    let cells = input.list(row_name(row), |input, column| {
        if column == size {
            return Err(too_many(input, row, format!("at most {size} cells"), "more"));
        }
        parse_cell(input, row, column, size)
    })?;
    let shortest = if row == 0 { 1 } else { size };
    if cells.len() < shortest {
        return Err(input.error(row_name(row), format!("a length of {shortest}"), cells.len()));
    }
    Ok(cells)
}

fn row_name(row: usize) -> String {
    format!("row {}", row + 1)
}

/// The error for a comma after a list's last item.
fn too_many(input: &mut Reader, row: usize, expected: String, found: &str) -> Error {
    let is_trailing = matches!(input.peek(), Some(b']') | None);
    input.error(row_name(row), expected, if is_trailing { "a trailing comma" } else { found })
}

fn parse_cell(input: &mut Reader, row: usize, column: usize, size: usize) -> Result<Cell> {
    let must_be_free = row == column && (row == 0 || row == size - 1);
    let expected = if must_be_free { "0 at an end of the road" } else { "0 or 1" };
    let parse = |cell: &str| match cell {
        "0" => Some(Cell::Free),
        "1" if !must_be_free => Some(Cell::Wall),
        _ => None,
    };
    input.word(format_args!("row {}, column {}", row + 1, column + 1), expected, parse)
}
