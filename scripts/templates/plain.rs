use std::error::Error;
use std::io::{self, BufWriter, Write};

fn main() -> Result<(), Box<dyn Error>> {
    let input = io::read_to_string(io::stdin())?;
    let mut tokens = input.split_ascii_whitespace();
    let mut next_token = || tokens.next().ok_or("the input ends too soon");
    let mut out = BufWriter::new(io::stdout().lock());

    let a: i64 = next_token()?.parse()?;
    let b: i64 = next_token()?.parse()?;
    writeln!(out, "{}", a + b)?;
    out.flush()?;
    Ok(())
}
