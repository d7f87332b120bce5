//! Programmers 67259, 경주로 건설 (Building a racetrack):
//! <https://school.programmers.co.kr/learn/courses/30/lessons/67259>
//!
//! On an N x N board of free cells (0) and walls (1), find the cheapest road from the top left
//! to the bottom right. A step costs 100, and a corner 500 more.
//!
//! Input: the JSON array that the site shows, or `N` and then N rows of N numbers.
//!
//! Idea: what a road costs from here on depends on its heading, so search over (cell, heading),
//! cheapest first. A move has only two prices. With a queue for each, both stay sorted, and
//! Dijkstra's algorithm needs no heap. Time and memory O(N²).
//!
//! Departures from the JavaScript original, whose rules and costs we keep:
//! - It keeps one cost per cell, and so drops a dearer arrival whose heading wins later. On this
//!   board it returns 3300, and the answer is 3000:
//!   `[[0,0,0,0,0],[0,1,0,1,0],[0,0,1,0,0],[1,0,0,0,1],[0,0,1,0,0]]`
//! - It queues ties again, which can take exponential time. We queue only what is cheaper.
//! - A board with a walled corner or without a road is an error here.

use common::{Error, Reader, Result};
use std::collections::VecDeque;
use std::process::ExitCode;

// Wider than the statement's 25.
const MAX_SIZE: usize = 1_000;
const STEP_COST: Cost = 100;
const CORNER_COST: Cost = 500;

type Cost = u32;

#[derive(Clone, Copy, PartialEq)]
enum Cell {
    Free,
    Wall,
}

#[derive(Clone, Copy)]
enum Heading {
    Up,
    Down,
    Left,
    Right,
}

/// The end of a road.
#[derive(Clone, Copy)]
struct Node {
    row: usize,
    column: usize,
    heading: Heading,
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
    // Starting with both headings makes the first step no corner.
    let start = |heading| Node { row: 0, column: 0, heading, cost: 0 };
    let mut went_straight = VecDeque::from([start(Heading::Right), start(Heading::Down)]);
    let mut turned = VecDeque::new();

    while let Some(node) = pop_cheaper(&mut went_straight, &mut turned) {
        if node.row == size - 1 && node.column == size - 1 {
            return Some(node.cost);
        }
        if node.cost > cheapest[node.row * size + node.column][node.heading as usize] {
            continue;
        }
        let mut extend = |heading, price, queue: &mut VecDeque<Node>| {
            let Some((row, column)) = free_cell_ahead(board, node, heading) else { return };
            let cost = node.cost + price;
            let known = &mut cheapest[row * size + column][heading as usize];
            if cost < *known {
                *known = cost;
                queue.push_back(Node { row, column, heading, cost });
            }
        };
        // As in the original, a road never goes backward.
        extend(node.heading, STEP_COST, &mut went_straight);
        for heading in sideways(node.heading) {
            extend(heading, STEP_COST + CORNER_COST, &mut turned);
        }
    }
    None
}

fn pop_cheaper(first: &mut VecDeque<Node>, second: &mut VecDeque<Node>) -> Option<Node> {
    let front_cost = |queue: &VecDeque<Node>| queue.front().map_or(Cost::MAX, |node| node.cost);
    let cheaper = if front_cost(first) <= front_cost(second) { first } else { second };
    cheaper.pop_front()
}

fn free_cell_ahead(board: &[Vec<Cell>], from: Node, heading: Heading) -> Option<(usize, usize)> {
    let (row, column) = match heading {
        Heading::Up => (from.row.checked_sub(1)?, from.column),
        Heading::Down => (from.row + 1, from.column),
        Heading::Left => (from.row, from.column.checked_sub(1)?),
        Heading::Right => (from.row, from.column + 1),
    };
    (*board.get(row)?.get(column)? == Cell::Free).then_some((row, column))
}

fn sideways(heading: Heading) -> [Heading; 2] {
    match heading {
        Heading::Up | Heading::Down => [Heading::Left, Heading::Right],
        Heading::Left | Heading::Right => [Heading::Up, Heading::Down],
    }
}

fn parse_rows(input: &mut Reader) -> Result<Vec<Vec<Cell>>> {
    let size = input.int("board size N", 1..=MAX_SIZE)?;
    let parse_row = |row| (0..size).map(|column| parse_cell(input, row, column, size)).collect();
    (0..size).map(parse_row).collect()
}

fn parse_json(input: &mut Reader) -> Result<Vec<Vec<Cell>>> {
    // The first row sets the size.
    let mut size = MAX_SIZE;
    let board = input.list("board", |input, row| {
        let name = format!("row {}", row + 1);
        if row == size {
            return Err(too_many(
                input,
                &name,
                format!("a square board of size {size}"),
                "more rows",
            ));
        }
        let cells = input.list(&name, |input, column| match column < size {
            true => parse_cell(input, row, column, size),
            false => Err(too_many(input, &name, format!("at most {size} cells"), "more")),
        })?;
        if row == 0 {
            size = cells.len().max(1);
        }
        if cells.len() < size {
            return Err(input.error(name, format!("a length of {size}"), cells.len()));
        }
        Ok(cells)
    })?;
    if board.len() < size {
        let name = format!("row {}", board.len() + 1);
        return Err(input.error(name, "a row, as the board is square", "the end of the board"));
    }
    Ok(board)
}

/// The error for a comma after a list's last item.
fn too_many(input: &mut Reader, name: &str, expected: String, found: &str) -> Error {
    let is_trailing = matches!(input.peek(), Some(b']') | None);
    input.error(name, expected, if is_trailing { "a trailing comma" } else { found })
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
