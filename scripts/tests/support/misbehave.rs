//! A program that behaves as badly as its arguments say. The right answer is 7.

use std::process::{exit, Command};
use std::time::Duration;

fn main() {
    let arguments: Vec<String> = std::env::args().collect();
    for how in &arguments[1..] {
        match how.as_str() {
            "pad" => print!("7 \t\r\n\r\n"),
            "lie" => println!("8\x1b[2J"),
            "crash" => {
                eprintln!("{}last words", "noise\n".repeat(100_000));
                exit(3);
            }
            "flood" => loop {
                print!("{}", "7\n".repeat(10_000));
            },
            "hang" => std::thread::sleep(Duration::from_secs(600)),
            "swell" => {
                let _held = std::hint::black_box(vec![1u8; 600 << 20]);
                std::thread::sleep(Duration::from_secs(600));
            }
            #[cfg(unix)]
            "spawn" => {
                use std::os::unix::process::CommandExt;
                let [mut stays, mut leaves] = [(); 2].map(|()| Command::new(&arguments[0]));
                let children = [&mut stays, leaves.process_group(0)];
                let ids = children.map(|child| child.arg("hang").spawn().unwrap().id().to_string());
                std::fs::write("children", ids.join(" ")).unwrap();
                println!("7");
            }
            // From here on, it is a `rustc` without the target that it is asked about.
            "--print" => return println!("no-such-folder"),
            _ => {
                exit(Command::new("rustc").args(&arguments[1..]).status().unwrap().code().unwrap())
            }
        }
    }
}
