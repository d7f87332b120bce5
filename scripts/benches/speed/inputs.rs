//! Inputs of 4 to 16 MB, laid out as judges' files are.

use scripts::lab::Random;
use std::ops::RangeInclusive;

const MILLION: usize = 1_000_000;
const BILLION: i64 = 1_000_000_000;

pub struct Shape {
    pub name: String,
    /// Tells `read_shapes` how to read it.
    pub argument: &'static str,
    pub text: String,
}

/// For `many_sums`: three sizes of number, each in four layouts.
pub fn pairs() -> Vec<Shape> {
    let sizes = [(1_000_000, 1, 1000), (700_000, -BILLION, BILLION), (400_000, 0, BILLION.pow(2))];
    let layouts =
        [("LF", " ", "\n"), ("CRLF", " ", "\r\n"), ("trailing", " ", " \n"), ("tabs", "\t", "\n")];
    let mut shapes = Vec::new();
    for (count, low, high) in sizes {
        for (layout, gap, end) in layouts {
            let text = counted(count, |random, _| {
                let [a, b] = [(); 2].map(|()| low + random.range(0..=(high - low) as usize) as i64);
                format!("{a}{gap}{b}{end}")
            });
            shapes.push(Shape { name: format!("{low} to {high}, {layout}"), argument: "", text });
        }
    }
    shapes
}

/// For `read_shapes`.
pub fn shapes() -> Vec<Shape> {
    let shape = |name: &str, argument, text| Shape { name: name.into(), argument, text };
    let numbers = counted(1_000_000, |random, _| format!("{} \r\n", random.range(1..=1_000_000)));
    let mixed = counted(2_000_000, |random, _| format!("{} ", random.range(0..=19)));
    let long = counted(1_000_000, |random, _| format!("{}\n", random.range(1..=1_000_000_000)));
    let floats = counted(1_000_000, |random, _| {
        format!("{}.{:06}\n", random.range(0..=999), random.range(0..=999_999))
    });
    let tenths = counted(2_000_000, |random, _| {
        format!("{}.{}\n", random.range(0..=99), random.range(0..=9))
    });
    vec![
        shape("a number, a space and CRLF a line", "numbers", numbers.clone()),
        shape("a 0/1 matrix with trailing spaces", "numbers", matrix('0', '1')),
        shape("one or two digits at random", "numbers", mixed.clone()),
        shape("by `int`: a number, a space and CRLF a line", "ints", numbers),
        shape("by `int`: numbers up to a billion", "ints", long),
        shape("by `int`: a 0/1 matrix", "ints", matrix('0', '1')),
        shape("by `int`: one or two digits at random", "ints", mixed),
        shape("a matrix of characters", "chars", matrix('a', 'z')),
        shape("Korean characters", "chars", words(2_000_000, '가', '힣', 1..=1)),
        shape("Korean words", "words", words(500_000, '가', '힣', 1..=6)),
        shape("short upper-case words", "words", words(1_000_000, 'A', 'Z', 1..=10)),
        shape("ten digits, as a String", "words", words(1_000_000, '0', '9', 10..=10)),
        shape("strings of a million capitals", "words", words(10, 'A', 'Z', MILLION..=MILLION)),
        shape("floats with six decimals", "floats", floats),
        shape("floats with one decimal", "floats", tenths),
        shape("whole numbers, as floats", "floats", words(2_000_000, '0', '9', 3..=4)),
        shape("a maze, as bytes", "byte-grid", grid(3000, &['.', '#', '*'])),
        shape("a 0/1 grid, as characters", "char-grid", grid(2000, &['0', '1'])),
        shape("short lines", "lines", words(700_000, 'a', 'z', 8..=20)),
        shape("lines of 2,000 bytes", "lines", words(2000, 'a', 'z', 2000..=2000)),
        shape("lines of 3,000 bytes", "lines", words(3000, 'a', 'z', 3000..=3000)),
    ]
}

/// A line with the count, and then that many items. `item` is given each index.
fn counted(count: usize, item: impl Fn(&mut Random, usize) -> String) -> String {
    let mut random = Random::new(1);
    let mut text = format!("{count}\n");
    text.extend((0..count).map(|index| item(&mut random, index)));
    text
}

/// One to a line.
fn words(count: usize, first: char, last: char, lengths: RangeInclusive<usize>) -> String {
    counted(count, |random, _| {
        let length = random.range(lengths.clone());
        letters(random, first, last, length) + "\n"
    })
}

fn grid(side: usize, cells: &[char]) -> String {
    counted(side, |random, _| (0..side).map(|_| random.pick(cells)).chain(['\n']).collect())
}

fn matrix(first: char, last: char) -> String {
    const SIDE: usize = 2000;
    counted(SIDE * SIDE, |random, index| {
        let end = if (index + 1) % SIDE == 0 { " \n" } else { " " };
        letters(random, first, last, 1) + end
    })
}

fn letters(random: &mut Random, first: char, last: char, count: usize) -> String {
    let codes = (0..count).map(|_| random.range(first as usize..=last as usize));
    codes.filter_map(|code| char::from_u32(code as u32)).collect()
}
