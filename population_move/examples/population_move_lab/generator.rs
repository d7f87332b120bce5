//! Maps on which the rules decide: differences at and just beside L and R, unions that touch,
//! and movement that goes on for many days.

use super::reference::count_days;
use super::{World, MAX_DAYS, MAX_POPULATION, MAX_SIZE};
use scripts::lab::{Random, Size};

/// A small map is the longest-lasting of this many: each day is a chance for a mistake to show.
const SMALL_DRAFTS: usize = 6;
/// Up to this size, `simpler` also changes single countries.
const DETAILED_SIZE: usize = 8;

pub fn generate(random: &mut Random, size: Size) -> World {
    let (size, drafts) = match size {
        Size::Small if random.percent(4) => (1, 1),
        Size::Small => {
            (random.pick(&[2, 3, 3, 4, 4, 4]), random.pick(&[1, SMALL_DRAFTS, SMALL_DRAFTS]))
        }
        Size::Medium => (random.range(5..=15), 1),
        Size::Full => (MAX_SIZE, 1),
    };
    loop {
        let worlds = (0..drafts).map(|_| draft(random, size));
        let with_days = worlds.map(|world| (count_days(&world, |_| {}), world));
        match with_days.max_by_key(|(days, _)| *days) {
            Some((days, longest)) if days <= MAX_DAYS => return longest,
            _ => {}
        }
    }
}

fn draft(random: &mut Random, size: usize) -> World {
    let scale = random.pick(&[2, 6, 15, 30, MAX_POPULATION]);
    let low = random.range(1..=scale);
    let high = MAX_POPULATION.min(low + random.range(0..=scale));
    let mut world = World { size, low, high, people: vec![0; size * size] };
    match random.range(0..=9) {
        0..=5 => fill_from_neighbours(&mut world, random),
        6..=7 => {
            let band = MAX_POPULATION.min(high * random.range(2..=5));
            let least = random.range(0..=MAX_POPULATION - band);
            world.people.fill_with(|| least + random.range(0..=band));
        }
        8 if size > 4 => fill_with_fuse(&mut world, random),
        _ => {
            world.high = random.pick(&[high, MAX_POPULATION]);
            let middle = random.range(0..=MAX_POPULATION);
            world.people.fill_with(|| random.pick(&[0, low, middle, MAX_POPULATION]));
        }
    }
    world
}

/// Each country differs from its left or upper neighbour by a gap that matters.
fn fill_from_neighbours(world: &mut World, random: &mut Random) {
    let World { size, low, high, .. } = *world;
    world.people[0] = random.range(0..=MAX_POPULATION);
    for country in 1..size * size {
        let looks_up = country % size == 0 || (country >= size && random.percent(50));
        let neighbour = world.people[if looks_up { country - size } else { country - 1 }];
        let between = random.range(low..=high);
        let gap = random.pick(&[low - 1, low, low, between, high, high, high + 1, high + low]);
        let mut values = vec![neighbour.wrapping_sub(gap), neighbour + gap];
        values.retain(|&value| value <= MAX_POPULATION);
        if values.is_empty() {
            values = vec![0, MAX_POPULATION];
        }
        world.people[country] = random.pick(&values);
    }
}

/// A level corridor that winds down the map, lower by one at its start. Rounding down takes one
/// more country each day, like a burning fuse.
fn fill_with_fuse(world: &mut World, random: &mut Random) {
    let size = world.size;
    world.low = 1;
    world.high = random.range(1..=20);
    let level = random.range(world.high + 2..=MAX_POPULATION);
    for (country, people) in world.people.iter_mut().enumerate() {
        let (row, column) = (country / size, country % size);
        let gate = if row % 4 == 1 { size - 1 } else { 0 };
        let is_corridor = row % 2 == 0 || column == gate;
        *people = if is_corridor { level } else { 0 };
    }
    world.people[0] -= 1;
}

pub fn simpler(world: &World) -> Vec<World> {
    let size = world.size;
    let mut worlds = Vec::new();
    for side in [size / 4, size / 2, size * 3 / 4, size - 1] {
        if side > 0 {
            worlds.extend(corners_and_middle(world, side));
        }
    }
    let least = world.people.iter().copied().min().unwrap_or(0);
    let lowered = world.people.iter().map(|value| value - least).collect();
    worlds.push(World { people: lowered, ..*world });
    let halved = world.people.iter().map(|value| value / 2).collect();
    let (low, high) = ((world.low + 1) / 2, (world.high + 1) / 2);
    worlds.push(World { size, low, high, people: halved });
    if size <= DETAILED_SIZE {
        for country in 0..size * size {
            let mut emptied = world.clone();
            emptied.people[country] = 0;
            worlds.push(emptied);
        }
    }
    worlds
}

/// Five squares with this side, cut out of the map.
fn corners_and_middle(world: &World, side: usize) -> [World; 5] {
    let spare = world.size - side;
    [(0, 0), (0, spare), (spare, 0), (spare, spare), (spare / 2, spare / 2)].map(|(top, left)| {
        let rows = world.people.chunks(world.size).skip(top).take(side);
        let people = rows.flat_map(|row| &row[left..left + side]).copied().collect();
        World { size: side, people, ..*world }
    })
}
