//! Prints 7 from under 100,000 frames of a kilobyte each.

fn descend(depth: u32) -> u8 {
    let frame = std::hint::black_box([7; 1024]);
    if depth == 0 {
        return frame[0];
    }
    descend(depth - 1).max(std::hint::black_box(&frame)[1])
}

fn main() {
    println!("{}", descend(100_000));
}
