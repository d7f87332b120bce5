//! The rules without a flood fill: each day, look at every border and join the sets on the two
//! sides of each open one.

use super::World;

/// A morning: the borders are open, and nobody has moved yet.
pub struct Day<'a> {
    /// From 1.
    pub number: usize,
    pub people: &'a [usize],
    /// The countries of each union. Without one, the movement is over.
    pub unions: &'a [&'a [usize]],
}

pub fn count_days(world: &World, mut watch: impl FnMut(&Day)) -> usize {
    let mut people = world.people.clone();
    let mut leaders: Vec<usize> = (0..people.len()).collect();
    let mut days = 0;
    loop {
        let members = join_sets(&mut leaders, &open_borders(world, &people));
        let unions = split_by_leader(&members, &leaders);
        watch(&Day { number: days + 1, people: &people, unions: &unions });
        if unions.is_empty() {
            return days;
        }
        for union in unions {
            let mean = union.iter().map(|&country| people[country]).sum::<usize>() / union.len();
            for &country in union {
                people[country] = mean;
                leaders[country] = country;
            }
        }
        days += 1;
    }
}

/// Returns the countries that have an open border, with those of one leader side by side.
fn join_sets(leaders: &mut [usize], borders: &[(usize, usize)]) -> Vec<usize> {
    let mut members = Vec::new();
    for &(a, b) in borders {
        members.extend([a, b]);
        let (a, b) = (find_leader(leaders, a), find_leader(leaders, b));
        leaders[a.max(b)] = a.min(b);
    }
    for &country in &members {
        leaders[country] = find_leader(leaders, country);
    }
    members.sort_unstable_by_key(|&country| (leaders[country], country));
    members.dedup();
    members
}

fn split_by_leader<'a>(mut members: &'a [usize], leaders: &[usize]) -> Vec<&'a [usize]> {
    let mut unions = Vec::new();
    while let Some(&leader) = members.first() {
        let length = members.partition_point(|&country| leaders[country] == leader);
        unions.push(&members[..length]);
        members = &members[length..];
    }
    unions
}

fn open_borders(world: &World, people: &[usize]) -> Vec<(usize, usize)> {
    let is_open =
        |a: usize, b: usize| (world.low..=world.high).contains(&people[a].abs_diff(people[b]));
    let mut borders = Vec::new();
    for row in 0..world.size {
        for column in 0..world.size {
            let country = row * world.size + column;
            if column > 0 && is_open(country - 1, country) {
                borders.push((country - 1, country));
            }
            if row > 0 && is_open(country - world.size, country) {
                borders.push((country - world.size, country));
            }
        }
    }
    borders
}

fn find_leader(leaders: &mut [usize], mut country: usize) -> usize {
    while leaders[country] != country {
        leaders[country] = leaders[leaders[country]];
        country = leaders[country];
    }
    country
}
