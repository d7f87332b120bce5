#[allow(dead_code)]
#[path = "../examples/snake_lab/main.rs"]
mod lab;

use lab::{Game, Turn};
use scripts::lab::{Input, Size};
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
    for (size, count) in [(Size::Small, 1500), (Size::Medium, 500), (Size::Full, 500)] {
        solution!().agrees_with_reference::<Game>(size, count);
    }
}

#[test]
fn accepts_more_than_the_statement() {
    let solution = solution!();
    solution.answers("1 0 0", 1);
    solution.answers("3 0 1 0 L", 1);
    solution.answers("3 0 1 1 l", 2);
    for right in ["D", "d", "R", "r"] {
        solution.answers(&format!("3 0 1 1 {right}"), 4);
    }
    // A third apple would make this snake bite its tail in second 4 or 5.
    solution.answers("2 4 1 2 1 2 1 1 2 2 5 1 D 2 D 3 D 4 D 5 D", 7);
}

#[test]
fn plays_ten_million_moves_on_the_largest_board() {
    let apples = (0..100_000).map(|apple| (apple / 1000 + 1, apple % 1000 + 1)).collect();
    let turns = (1..=10_000).map(|side| (side * 999, Turn::Right)).collect();
    let game = Game { size: 1000, apples, turns };
    assert_eq!(game.answer(), "9991000");
    solution!().answers(&game.to_string(), game.answer());
}

#[test]
#[rustfmt::skip]
fn refuses_bad_input() {
    solution!().refuses(&[
        ("", "line 1: board size N: expected an integer from 1 to 1000, found the end of the input"),
        ("0", r#"line 1: board size N: expected an integer from 1 to 1000, found "0""#),
        ("1001", r#"line 1: board size N: expected an integer from 1 to 1000, found "1001""#),
        ("6\n100001", r#"line 2: apple count K: expected an integer from 0 to 100000, found "100001""#),
        ("6\n1\n7 1", r#"line 3: apple row: expected an integer from 1 to 6, found "7""#),
        ("6\n1\n1 0", r#"line 3: apple column: expected an integer from 1 to 6, found "0""#),
        ("6\n0\n10001", r#"line 3: turn count L: expected an integer from 0 to 10000, found "10001""#),
        ("6\n0\n1\n-1 D", r#"line 4: turn time X: expected an integer from 0 to 10000000, found "-1""#),
        ("6\n0\n2\n3 D\n3 L", "line 5: turn time X: expected a time after 3, found 3"),
        ("6\n0\n2\n3 D\n2 L", "line 5: turn time X: expected a time after 3, found 2"),
        ("6\n0\n1\n3 Left", r#"line 4: turn direction C: expected L, D or R, found "Left""#),
        ("6\n0\n1\n3\n", "line 4: turn direction C: expected L, D or R, found the end of the input"),
    ]);
}

#[test]
fn survives_mangled_input() {
    solution!().survives_mangling::<Game>(1000);
}

#[test]
fn draws_its_picture() {
    let expected = "\
> head   o body   @ apple   X crash

second 0: at (1, 1), length 1
> @
. .

second 1: at (1, 2), length 2, eats an apple, turns right
o v
. .

second 2: at (2, 2), length 2
. o
. v

second 3: hits the wall at (3, 2)
. o
. X
3";
    assert_eq!(scripts::testing::picture::<Game>("2 1 1 2 1 1 D"), expected);
}
