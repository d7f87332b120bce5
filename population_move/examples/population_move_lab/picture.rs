//! The map, day by day. The countries of a union share a name, such as `a`.

use super::reference::{count_days, Day};
use super::World;
use scripts::lab::{Cell, Colour, Screen};
use std::cell::OnceCell;

const LETTERS: &[u8] = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const COLOURS: [Colour; 6] =
    [Colour::Green, Colour::Yellow, Colour::Cyan, Colour::Magenta, Colour::Red, Colour::Blue];

pub fn draw(world: &World, screen: &mut Screen) -> usize {
    let World { size, low, high, .. } = *world;
    let digits = world.people.iter().max().unwrap_or(&0).to_string().len();
    // A union has two countries or more.
    let letters = name(size * size / 2).len();
    let legend = format!("borders open at a difference of {low} to {high}; a letter names a union");
    screen.begin(&legend, size, digits + letters);
    let mut focus = (0, 0);
    count_days(world, |day| {
        let caption = match day.unions.len() {
            0 => format!("day {}: no border opens", day.number),
            1 => format!("day {}: 1 union, before its people move", day.number),
            count => format!("day {}: {count} unions, before their people move", day.number),
        };
        if let Some(union) = day.unions.first() {
            focus = (union[0] / size, union[0] % size);
        }
        // Most frames of a long run are skipped, so this is worked out on demand.
        let union_of = OnceCell::new();
        screen.frame(caption, day.unions.is_empty(), focus, |row, column| {
            let country = row * size + column;
            let union = union_of.get_or_init(|| union_of_each_country(day))[country];
            let text =
                format!("{}{:letters$}", day.people[country], union.map(name).unwrap_or_default());
            Cell(text, union.map_or(Colour::Grey, |index| COLOURS[index % COLOURS.len()]))
        });
    })
}

fn union_of_each_country(day: &Day) -> Vec<Option<usize>> {
    let mut union_of = vec![None; day.people.len()];
    for (index, &union) in day.unions.iter().enumerate() {
        for &country in union {
            union_of[country] = Some(index);
        }
    }
    union_of
}

/// a to Z, then aa, ab and so on.
fn name(index: usize) -> String {
    let letter = char::from(LETTERS[index % LETTERS.len()]);
    if index < LETTERS.len() {
        return letter.to_string();
    }
    format!("{}{letter}", name(index / LETTERS.len() - 1))
}
