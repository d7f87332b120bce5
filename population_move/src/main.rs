//! Baekjoon 16234, 인구 이동 (Population movement): <https://acmicpc.net/problem/16234>
//!
//! An N x N map holds the population of a country in each cell. Each day, the border between two
//! neighbours opens if they differ by L to R. Countries joined by open borders form a union, and
//! each takes the union's mean, rounded down. Print the number of days on which a border opens.
//!
//! Input: `N L R`, then N rows of N populations.
//!
//! Idea: flood-fill each day's unions, as the original does, but start only from the countries
//! that changed the day before. If two neighbours both kept their population, they are now equal
//! or their border was closed yesterday. Either way, their border is closed today.
//! Time O(N² + the sizes of all unions of all days), memory O(N²).
//!
//! Departures from the Java original:
//! - It scans the whole map each day. We look only near the countries that changed.
//! - It prints nothing after the 2,000 days that the statement promises. We keep counting. The
//!   movement always ends: with L >= 1, each day lowers the sum of the squared populations.

use common::{Reader, Result};
use std::process::ExitCode;

// Wider than the statement's 50 and 100.
const MAX_SIZE: usize = 500;
const MAX_POPULATION: Population = 1_000;
/// Stands around the map. It is too far from any population to open a border.
const OUTSIDE: Population = 2 * MAX_POPULATION + 1;

type Population = u32;
type Day = u64;
/// A place in `Map::people`: `row * width + column`, both from 1.
type Country = usize;

/// The populations row by row, inside a ring of `OUTSIDE`.
struct Map {
    width: usize,
    people: Vec<Population>,
    /// The day of the last visit. Unlike a flag, it needs no clearing each morning.
    visited: Vec<Day>,
}

fn main() -> ExitCode {
    common::run(solve)
}

fn solve(input: &mut Reader) -> Result<Day> {
    let size = input.int("map size N", 1..=MAX_SIZE)?;
    let low = input.int("lower bound L", 1..=MAX_POPULATION)?;
    let high = input.int("upper bound R", low..=MAX_POPULATION)?;
    Ok(count_days(parse_map(input, size)?, low, high))
}

fn count_days(mut map: Map, low: Population, high: Population) -> Day {
    let mut starts: Vec<Country> =
        (0..map.people.len()).filter(|&country| map.people[country] != OUTSIDE).collect();
    let mut changed = Vec::new();
    let mut union = Vec::new();
    let mut day = 0;
    loop {
        day += 1;
        for &start in &starts {
            if map.visited[start] != day {
                flood_fill(&mut map, start, day, low, high, &mut union);
                move_people(&mut map, &union, &mut changed);
            }
        }
        // With L >= 1, the countries of a union differ, so its mean changes one at least.
        if changed.is_empty() {
            return day - 1;
        }
        std::mem::swap(&mut starts, &mut changed);
        changed.clear();
    }
}

/// Fills `union` with the countries that open borders join to `start`, breadth first.
fn flood_fill(
    map: &mut Map,
    start: Country,
    day: Day,
    low: Population,
    high: Population,
    union: &mut Vec<Country>,
) {
    map.visited[start] = day;
    union.clear();
    union.push(start);
    // The countries from `front` on are the queue.
    let mut front = 0;
    while front < union.len() {
        let now = union[front];
        front += 1;
        let population = map.people[now];
        for next in [now - map.width, now + map.width, now - 1, now + 1] {
            let difference = population.abs_diff(map.people[next]);
            // `low <= difference <= high` in one test: a difference below `low` wraps far above.
            let is_open = difference.wrapping_sub(low) <= high - low;
            if is_open && map.visited[next] != day {
                map.visited[next] = day;
                union.push(next);
            }
        }
    }
}

/// Gives each country the union's mean, and adds to `changed` those that had another population.
fn move_people(map: &mut Map, union: &[Country], changed: &mut Vec<Country>) {
    let sum: Population = union.iter().map(|&country| map.people[country]).sum();
    let mean = sum / union.len() as Population;
    for &country in union {
        if map.people[country] != mean {
            map.people[country] = mean;
            changed.push(country);
        }
    }
}

fn parse_map(input: &mut Reader, size: usize) -> Result<Map> {
    let width = size + 2;
    let mut people = vec![OUTSIDE; width * width];
    for row in 1..=size {
        for column in 1..=size {
            people[row * width + column] = input.int("population", 0..=MAX_POPULATION)?;
        }
    }
    Ok(Map { width, people, visited: vec![0; width * width] })
}
