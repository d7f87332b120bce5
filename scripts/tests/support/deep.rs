//! Prints 7 from under 15,000 frames of a kilobyte or two each. That is more than the usual stack,
//! and less than the 64 MB that macOS allows.

fn descend(depth: u32) -> u8 {
    let frame = std::hint::black_box([7; 1024]);
    if depth == 0 {
        return frame[0];
    }
    descend(depth - 1).max(std::hint::black_box(&frame)[1])
}

fn main() {
    println!("{}", descend(15_000));
}
