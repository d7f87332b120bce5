//! Baekjoon 16234, 인구 이동 (Population movement): <https://www.acmicpc.net/problem/16234>
//!
//! An N x N map holds the population of a country in each cell. Each day, the border between two
//! neighbours opens if they differ by L to R. Countries joined by open borders form a union, and
//! each takes the union's mean, rounded down. Print the number of days on which a border opens.
//!
//! Input: `N L R`, then N rows of N populations.
//!
//! Idea: flood-fill each day's unions, as the original does, but start only from the countries
//! that changed the day before. Two neighbours that both kept their value were level inside a
//! union or had a closed border, so theirs is closed today. Time O(N² + the sizes of all unions
//! of all days), memory O(N²).
//!
//! Departures from the Java original:
//! - It scans the whole map each day; a quiet day here costs next to nothing.
//! - It prints nothing past the 2,000 days that the statement promises; we count on. The days do
//!   end: with L >= 1, each one lowers the sum of the squared populations.

use common::{Reader, Result};
use std::process::ExitCode;

// Wider than the statement's 50 and 100.
const MAX_SIZE: usize = 500;
const MAX_POPULATION: Population = 1_000;

/// Stands around the map, and in a country that has joined one of today's unions. It is too far
/// from any population to open a border, so the fill needs no test for "inside" or "visited".
const CLOSED: Population = 2 * MAX_POPULATION + 1;

/// The distance between rows. As a constant, it puts each neighbour at a fixed offset.
const STRIDE: usize = MAX_SIZE + 1;
/// A country's window is the slice of the map from the cell above it to the cell below it. One
/// bounds check on the window covers these five places.
const CENTRE: usize = STRIDE;
const NEIGHBOURS: [usize; 4] = [0, CENTRE - 1, CENTRE + 1, CENTRE + STRIDE];

type Population = u16;
/// Names a country by where its window starts: `row * STRIDE + column`, from 0.
type Country = u32;

/// The populations row by row, below one row of padding and above another.
struct Map {
    size: usize,
    cells: Vec<Population>,
}

/// Whether a border opens, at `NO_GAP` plus the difference across it. The table has room for any
/// two `u16`s, so a look-up needs no bounds check; its untouched pages take no memory.
type BorderRule = [bool];
const NO_GAP: usize = 1 << Population::BITS;

#[derive(Clone, Copy, Default)]
struct Member {
    country: Country,
    population: Population,
    /// Only the first member of a union has the mean; the others have `CLOSED`.
    mean: Population,
}

fn main() -> ExitCode {
    common::run(solve)
}

fn solve(input: &mut Reader) -> Result<u64> {
    let size = input.int("map size N", 1..=MAX_SIZE)?;
    let low = input.int("lower bound L", 1..=MAX_POPULATION)?;
    let high = input.int("upper bound R", low..=MAX_POPULATION)?;
    let map = parse_map(input, size)?;
    Ok(count_days(map, &border_rule(low, high)))
}

fn parse_map(input: &mut Reader, size: usize) -> Result<Map> {
    let mut cells = vec![CLOSED; (size + 2) * STRIDE];
    for row in cells.chunks_mut(STRIDE).skip(1).take(size) {
        for cell in &mut row[..size] {
            *cell = input.int("population", 0..=MAX_POPULATION)?;
        }
    }
    Ok(Map { size, cells })
}

fn count_days(mut map: Map, rule: &BorderRule) -> u64 {
    let size = map.size;
    // One spare, as a push without a branch writes past the end.
    let mut members = vec![Member::default(); size * size + 1];
    // The first day starts from the dark squares of a chessboard: every border touches one.
    let mut starts: Vec<Country> = Vec::with_capacity(size * size);
    for row in 0..size {
        let columns = (1 - row % 2..size).step_by(2);
        starts.extend(columns.map(|column| (row * STRIDE + column) as Country));
    }
    let mut start_count = starts.len();
    starts.resize(size * size, 0);
    let mut days = 0;
    loop {
        let member_count = find_unions(&mut map.cells, rule, &starts[..start_count], &mut members);
        if member_count == 0 {
            return days;
        }
        start_count = move_people(&mut map.cells, &members[..member_count], &mut starts);
        days += 1;
    }
}

/// Lists today's unions in `members`, one after another, and returns the length of that list.
/// Its unread end is the queue of the breadth-first search.
#[inline(never)] // Alone, each of the day's two loops keeps its variables in registers.
fn find_unions(
    cells: &mut [Population],
    rule: &BorderRule,
    starts: &[Country],
    members: &mut [Member],
) -> usize {
    let rule = &rule[..2 * NO_GAP]; // Tells the compiler the length.
    let mut end = 0;
    for &start in starts {
        let around = window(cells, start);
        let population = around[CENTRE];
        let opens = opens_from(rule, population);
        // `|`, unlike `||`, leaves one branch to predict, and it is taken once per union.
        if !NEIGHBOURS.iter().fold(false, |any, &side| any | opens[around[side] as usize]) {
            continue;
        }
        let (first, mut sum) = (end, u32::from(population));
        members[end] = member_at(start, CENTRE, population);
        around[CENTRE] = CLOSED;
        end += 1;
        // The start's borders were just looked up, so here it pays to push without a branch.
        for side in NEIGHBOURS {
            let is_open = opens[around[side] as usize];
            members[end] = member_at(start, side, around[side]);
            around[side] = around[side].max(CLOSED * Population::from(is_open));
            end += usize::from(is_open);
        }
        let mut next = first + 1;
        while next < end {
            let member = members[next];
            next += 1;
            sum += u32::from(member.population);
            let around = window(cells, member.country);
            let opens = opens_from(rule, member.population);
            for side in NEIGHBOURS {
                if opens[around[side] as usize] {
                    members[end] = member_at(member.country, side, around[side]);
                    around[side] = CLOSED;
                    end += 1;
                }
            }
        }
        members[first].mean = (sum / (end - first) as u32) as Population;
    }
    end
}

/// Gives each member its union's mean. Lists those that this changes, and returns their number.
#[inline(never)]
fn move_people(cells: &mut [Population], members: &[Member], changed: &mut [Country]) -> usize {
    let populations = &mut cells[CENTRE..];
    let (mut count, mut mean) = (0, CLOSED);
    for member in members {
        if member.mean != CLOSED {
            mean = member.mean;
        }
        populations[member.country as usize] = mean;
        // Always write and sometimes keep: a branch here would be a coin toss.
        changed[count] = member.country;
        count += usize::from(mean != member.population);
    }
    count
}

/// The member at this place in a country's window.
fn member_at(country: Country, place: usize, population: Population) -> Member {
    let country = (country + place as Country).wrapping_sub(CENTRE as Country);
    Member { country, population, mean: CLOSED }
}

fn window(cells: &mut [Population], country: Country) -> &mut [Population] {
    &mut cells[country as usize..country as usize + 2 * STRIDE + 1]
}

fn border_rule(low: Population, high: Population) -> Vec<bool> {
    let mut rule = vec![false; 2 * NO_GAP];
    for gap in usize::from(low)..=usize::from(high) {
        rule[NO_GAP - gap] = true;
        rule[NO_GAP + gap] = true;
    }
    rule
}

/// Whether a country of this population opens a border, indexed by the neighbour's population.
fn opens_from(rule: &BorderRule, population: Population) -> &[bool] {
    &rule[NO_GAP - usize::from(population)..][..NO_GAP]
}
