//! Baekjoon 3190, 뱀 (Snake): <https://acmicpc.net/problem/3190>
//!
//! A snake starts on (1, 1) of an N x N board, one cell long and heading right. Each second its
//! head advances. An apple there makes it grow; otherwise the tail follows. Print the second in
//! which the head hits a wall or the body. The tail counts, because the head moves first.
//!
//! Input: `N`, `K`, K apples as `row column`, `L`, L turns as `X C`. After second X the snake
//! turns left (`L`) or right (`D`).
//!
//! Idea: only the two ends of the snake change, so the body is a deque, and the board
//! records what is in each cell. Time O(N² + K + L + seconds), memory O(N² + L).
//!
//! Departures from the Kotlin original:
//! - It shifts the whole body each second; a move here is O(1).
//! - If a turn is out of time order, it ignores that turn and all later ones. We refuse that input.
//! - It turns right on any letter but `L`. We take only `L`, `D` and `R` (right), in upper or
//!   lower case.

use common::{Reader, Result};
use std::collections::VecDeque;
use std::process::ExitCode;

// Wider than the statement's 100, 100, 100 and 10,000.
const MAX_SIZE: usize = 1_000;
const MAX_APPLES: usize = 100_000;
const MAX_ORDERS: usize = 10_000;
const MAX_SECOND: u32 = 10_000_000;

#[derive(Clone, Copy)]
enum Cell {
    Empty,
    Apple,
    Body,
    Wall,
}

#[derive(Clone, Copy)]
enum Direction {
    Up,
    Down,
    Left,
    Right,
}

#[derive(Clone, Copy)]
enum Turn {
    Left,
    Right,
}

struct Order {
    after_second: u32,
    turn: Turn,
}

/// The cells row by row, inside a ring of walls: (row, column) is at `row * width + column`.
struct Board {
    width: usize,
    cells: Vec<Cell>,
}

fn main() -> ExitCode {
    common::run(solve)
}

fn solve(input: &mut Reader) -> Result<u32> {
    let board = parse_board(input)?;
    let orders = parse_orders(input)?;
    Ok(simulate(board, &orders))
}

/// The second in which the game ends. It does end: after its last turn the snake goes straight.
fn simulate(mut board: Board, orders: &[Order]) -> u32 {
    let start = board.width + 1;
    board.cells[start] = Cell::Body;
    let mut snake = VecDeque::from([start]);
    let mut direction = Direction::Right;
    let mut orders = orders.iter().peekable();
    let mut second = 0;
    loop {
        if let Some(order) = orders.next_if(|order| order.after_second == second) {
            direction = turn_direction(direction, order.turn);
        }
        second += 1;
        if !move_snake(&mut board, &mut snake, direction) {
            return second;
        }
    }
}

fn turn_direction(direction: Direction, turn: Turn) -> Direction {
    match (direction, turn) {
        (Direction::Right, Turn::Left) | (Direction::Left, Turn::Right) => Direction::Up,
        (Direction::Left, Turn::Left) | (Direction::Right, Turn::Right) => Direction::Down,
        (Direction::Up, Turn::Left) | (Direction::Down, Turn::Right) => Direction::Left,
        (Direction::Down, Turn::Left) | (Direction::Up, Turn::Right) => Direction::Right,
    }
}

/// Moves the snake, whose head is at the front, by one cell. False if that ends the game.
fn move_snake(board: &mut Board, snake: &mut VecDeque<usize>, direction: Direction) -> bool {
    let head = match direction {
        Direction::Up => snake[0] - board.width,
        Direction::Down => snake[0] + board.width,
        Direction::Left => snake[0] - 1,
        Direction::Right => snake[0] + 1,
    };
    match board.cells[head] {
        Cell::Wall | Cell::Body => return false,
        Cell::Apple => {}
        Cell::Empty => {
            if let Some(tail) = snake.pop_back() {
                board.cells[tail] = Cell::Empty;
            }
        }
    }
    board.cells[head] = Cell::Body;
    snake.push_front(head);
    true
}

fn parse_board(input: &mut Reader) -> Result<Board> {
    let size = input.int("board size N", 1..=MAX_SIZE)?;
    let width = size + 2;
    let mut cells = vec![Cell::Wall; width * width];
    for row in 1..=size {
        cells[row * width + 1..][..size].fill(Cell::Empty);
    }
    for _ in 0..input.int("apple count K", 0..=MAX_APPLES)? {
        let row = input.int("apple row", 1..=size)?;
        let column = input.int("apple column", 1..=size)?;
        cells[row * width + column] = Cell::Apple;
    }
    Ok(Board { width, cells })
}

fn parse_orders(input: &mut Reader) -> Result<Vec<Order>> {
    let mut orders: Vec<Order> = Vec::new();
    for _ in 0..input.int("turn count L", 0..=MAX_ORDERS)? {
        let after_second = input.int("turn time X", 0..=MAX_SECOND)?;
        if let Some(last) = orders.last().filter(|last| last.after_second >= after_second) {
            let expected = format!("a time after {}", last.after_second);
            return Err(input.error("turn time X", expected, after_second));
        }
        let turn = input.word("turn direction C", "L, D or R", |letter| match letter {
            "L" | "l" => Some(Turn::Left),
            "D" | "d" | "R" | "r" => Some(Turn::Right),
            _ => None,
        })?;
        orders.push(Order { after_second, turn });
    }
    Ok(orders)
}
