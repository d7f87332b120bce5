//! What `common/examples/read_shapes.rs` does, in the usual idiom of the standard library.

use std::io;

fn main() -> io::Result<()> {
    let text = io::read_to_string(io::stdin())?;
    let mut tokens = text.split_ascii_whitespace();
    let count = tokens.next().unwrap().parse().unwrap();
    let mut sum = 0;
    match std::env::args().nth(1).as_deref() {
        Some("chars") => {
            for _ in 0..count {
                sum += tokens.next().unwrap().parse::<char>().unwrap() as usize;
            }
        }
        Some("words") => {
            let words: Vec<String> = tokens.take(count).map(String::from).collect();
            sum = words.iter().map(String::len).sum();
        }
        Some("byte-grid") => {
            let rows: Vec<Vec<u8>> = tokens.take(count).map(Vec::from).collect();
            sum = rows.iter().map(Vec::len).sum();
        }
        Some("char-grid") => {
            let rows: Vec<Vec<char>> = tokens.take(count).map(|it| it.chars().collect()).collect();
            sum = rows.iter().map(Vec::len).sum();
        }
        Some("floats") => {
            for _ in 0..count {
                sum += tokens.next().unwrap().parse::<f64>().unwrap() as usize;
            }
        }
        Some("lines") => {
            let rows: Vec<String> = text.lines().skip(1).map(String::from).collect();
            sum = rows.iter().map(String::len).sum();
        }
        _ => {
            for _ in 0..count {
                sum += tokens.next().unwrap().parse::<usize>().unwrap();
            }
        }
    }
    println!("{sum}");
    Ok(())
}
