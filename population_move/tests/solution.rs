#[allow(dead_code)]
#[path = "../examples/population_move_lab/main.rs"]
mod lab;

use lab::World;
use scripts::lab::{Input, Random, Size};
use scripts::solution;

#[test]
fn inlines_in_every_edition() {
    solution!().inlines_in_every_edition();
}

#[test]
#[ignore = "needs rustc 1.71.1 in OLD_RUSTC"]
fn inlines_for_the_oldest_compiler() {
    solution!().inlines_for_the_oldest_compiler();
}

#[test]
fn agrees_with_the_reference() {
    for (size, count) in [(Size::Small, 1500), (Size::Medium, 600), (Size::Full, 120)] {
        solution!().agrees_with_reference::<World>(size, count);
    }
}

#[test]
fn agrees_on_the_largest_map_and_values() {
    let mut random = Random::new(4);
    for (low, high) in [(1, 1000), (2, 1000), (400, 1000), (1000, 1000)] {
        let mut population = || {
            if random.percent(50) {
                random.pick(&[0, 1000])
            } else {
                random.range(0..=1000)
            }
        };
        let world =
            World { size: 500, low, high, people: (0..500 * 500).map(|_| population()).collect() };
        solution!().answers(&world.to_string(), world.answer());
    }
}

/// The statement promises at most 2,000, so this map is not among the cases.
#[test]
fn counts_past_2000_days() {
    solution!().answers(include_str!("beyond-2000-days.in"), 2485);
}

#[test]
#[rustfmt::skip]
fn refuses_bad_input() {
    solution!().refuses(&[
        ("", "line 1: map size N: expected an integer from 1 to 500, found the end of the input"),
        ("501 1 1", r#"line 1: map size N: expected an integer from 1 to 500, found "501""#),
        ("2 0 5", r#"line 1: lower bound L: expected an integer from 1 to 1000, found "0""#),
        ("2 5 4", r#"line 1: upper bound R: expected an integer from 5 to 1000, found "4""#),
        ("2 1 5\n1 2\n3 1001", r#"line 3: population: expected an integer from 0 to 1000, found "1001""#),
        ("2 1 5\n1 2\n3 1,000", r#"line 3: population: expected an integer from 0 to 1000, found "1,000""#),
        ("2 1 5\n1 2.5", r#"line 2: population: expected an integer from 0 to 1000, found "2.5""#),
        ("2 1 5\n1 2\n3", "line 3: population: expected an integer from 0 to 1000, found the end of the input"),
    ]);
}

#[test]
fn survives_mangled_input() {
    solution!().survives_mangling::<World>(1000);
}

#[test]
fn draws_its_picture() {
    let expected = "\
borders open at a difference of 20 to 50; a letter names a union

day 1: 1 union, before its people move
50a 30a
20a 40a

day 2: no border opens
35  35
35  35
1";
    assert_eq!(scripts::testing::picture::<World>("2 20 50 50 30 20 40"), expected);
}
