//! Wrong on purpose, for trying `cargo stress`. Like the post that racetrack is ported from, it
//! keeps one cost for each cell, whatever the heading. It reads the board as JSON.

use std::collections::VecDeque;
use std::io;

const HEADINGS: [(isize, isize); 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];

fn main() -> io::Result<()> {
    let json = io::read_to_string(io::stdin())?;
    let cells = |row: &str| row.bytes().filter(u8::is_ascii_digit).collect::<Vec<u8>>();
    let board: Vec<Vec<u8>> = json.split(']').map(cells).filter(|row| !row.is_empty()).collect();
    let size = board.len();

    let mut cheapest = vec![vec![u32::MAX; size]; size];
    let mut queue = VecDeque::from([(0usize, 0usize, None, 0)]);
    while let Some((row, column, heading, cost)) = queue.pop_front() {
        for (down, right) in HEADINGS {
            let (row, column) = (row.wrapping_add_signed(down), column.wrapping_add_signed(right));
            if row >= size || column >= size || board[row][column] == b'1' {
                continue;
            }
            let is_straight = heading.is_none() || heading == Some((down, right));
            let cost = cost + if is_straight { 100 } else { 600 };
            // The mistake: a road that costs more here is dropped, though it may save a corner.
            if cost <= cheapest[row][column] {
                cheapest[row][column] = cost;
                queue.push_back((row, column, Some((down, right)), cost));
            }
        }
    }
    println!("{}", cheapest[size - 1][size - 1]);
    Ok(())
}
