#[allow(dead_code)]
#[path = "../examples/racetrack_lab/main.rs"]
mod lab;

use lab::Board;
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
    for (size, count) in [(Size::Small, 250), (Size::Medium, 50), (Size::Full, 50)] {
        solution!().agrees_with_reference::<Board>(size, count);
    }
}

/// Cheaper to make than aimed boards, so there can be more.
#[test]
fn agrees_on_random_walls() {
    let (mut random, solution) = (Random::new(4), solution!());
    for size in (1..=25).chain([25; 25]).cycle().take(2000) {
        let board = lab::generator::scattered(&mut random, size, 30);
        solution.answers(&board.to_string(), board.answer());
    }
}

#[test]
fn agrees_on_the_largest_board() {
    let board = lab::generator::scattered(&mut Random::new(5), 1000, 25);
    solution!().answers(&board.to_string(), board.answer());
}

#[test]
fn reads_both_forms() {
    let solution = solution!();
    solution.answers("3\n0 0 1\n1 0 1\n1 0 0\n", 1400);
    solution.answers("[\n  [ 0, 0, 1 ],\r\n\t[1,0 ,1] , [1,\n0,0]\n]", 1400);
    solution.answers("1 0", 0);
    solution.answers("[[0]]", 0);
}

#[test]
#[rustfmt::skip]
fn refuses_bad_input() {
    solution!().refuses(&[
        ("", "line 1: board size N: expected an integer from 1 to 1000, found the end of the input"),
        ("1001", r#"line 1: board size N: expected an integer from 1 to 1000, found "1001""#),
        ("2\n0 2", r#"line 2: row 1, column 2: expected 0 or 1, found "2""#),
        ("2\n1 0\n0 0", r#"line 2: row 1, column 1: expected 0 at an end of the road, found "1""#),
        ("[[0,0],\n[0,1]\n]", r#"line 2: row 2, column 2: expected 0 at an end of the road, found "1""#),
        ("[[0,1],[1,0]]", "line 1: board: expected a road from corner to corner, found none"),
        ("[]", "line 1: row 1: expected a row, as the board is square, found the end of the board"),
        ("[[]]", "line 1: row 1: expected a length of 1, found 0"),
        ("[[0,0],[0]]", "line 1: row 2: expected a length of 2, found 1"),
        ("[[0,0],[0,0,0]]", "line 1: row 2: expected at most 2 cells, found more"),
        ("[[0,0]]", "line 1: row 2: expected a row, as the board is square, found the end of the board"),
        ("[[0],[0]]", "line 1: row 2: expected a square board of size 1, found more rows"),
        ("[[0,0],[0,0],]", "line 1: row 3: expected a square board of size 2, found a trailing comma"),
        ("[[0,0],[0,0,]]", "line 1: row 2: expected at most 2 cells, found a trailing comma"),
        ("[[0 0]]", r#"line 1: row 1: expected "," or "]", found "0""#),
        ("[[0,]]", r#"line 1: row 1, column 2: expected 0 or 1, found "]""#),
        ("[0,0]", r#"line 1: row 1: expected "[", found "0""#),
        ("[[0]", r#"line 1: board: expected "," or "]", found the end of the input"#),
        (&format!("[[{}", "0,".repeat(1002)), "line 1: row 1: expected at most 1000 cells, found more"),
    ]);
}

#[test]
fn survives_mangled_input() {
    solution!().survives_mangling::<Board>(250);
}

#[test]
#[ignore = "needs Node and the wasm32-unknown-unknown target"]
fn javascript_suits_programmers() {
    let calls = r#"
        const assert = require('assert');
        const open = (size) => Array(size).fill(Array(size).fill(0));
        for (let call = 0; call < 5000; call++) {
          const size = 2 + (call % 24);
          assert.strictEqual(solution(open(size)), 200 * size + 300);
        }
        const refuses = (board, message) =>
          assert.throws(() => solution(board), (e) => e instanceof Error && message.test(e.message));
        refuses([[0, 1], [1, 0]], /^line 1: board: expected a road/);
        refuses([[0, '뱀']], /row 1, column 2: .*뱀/);
        refuses(undefined, /the end of the input/);
        assert.deepStrictEqual([open(400), open(3)].map(solution), [80300, 900]);
    "#;
    let file = solution!().javascript_passes(calls);
    assert!(file.contains("\n// fn solution(board: &[Vec<Cell>])"));
    assert!(file.contains("\nfunction solution(board) {"));
}

#[test]
fn draws_its_picture() {
    let expected = "\
S start   G goal   > road   + corner   # wall

4 steps x 100 + 2 corners x 500 = 1400
S + #
# v #
# + G
1400";
    assert_eq!(scripts::testing::picture::<Board>("[[0,0,1],[1,0,1],[1,0,0]]"), expected);
}
