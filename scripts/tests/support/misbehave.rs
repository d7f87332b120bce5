//! A program that behaves as badly as its arguments say. The right answer is 7.

use std::collections::BTreeSet;
use std::process::{exit, Command};
use std::time::Duration;
use std::{fs, io};

fn add(largest_first: u32) -> u32 {
    let text = io::read_to_string(io::stdin()).unwrap();
    let numbers: Vec<u32> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
    numbers[0].min(largest_first) + numbers[1]
}

fn main() {
    let arguments: Vec<String> = std::env::args().collect();
    // In the place of the clipboard's programs, only the one that `WORKS` names works.
    let is_compiler = arguments[0].ends_with("no-wasm");
    if let (Ok(name), false) = (std::env::var("WORKS"), is_compiler) {
        assert!(arguments[0].ends_with(&name));
        io::copy(&mut io::stdin(), &mut fs::File::create("clipboard").unwrap()).unwrap();
        return;
    }
    for how in &arguments[1..] {
        match how.as_str() {
            "cat" => {
                io::copy(&mut io::stdin(), &mut io::stdout()).unwrap();
            }
            #[cfg(unix)]
            "needs-a-file" => assert!(fs::metadata("/dev/stdin").unwrap().is_file()),
            #[cfg(not(unix))]
            "needs-a-file" => {}
            "lie" => {
                println!("8\x1b[2J");
                eprintln!("a debug line");
            }
            "add-up-to-8" => println!("{}", add(8)),
            "add" => println!("{}", add(u32::MAX)),
            "crash-once" => assert!(fs::create_dir("crashed").is_err()),
            "lie-once" => {
                if fs::create_dir("lied").is_ok() {
                    println!("8");
                }
            }
            "hang-twice" => {
                if fs::create_dir("hung").is_ok() || fs::create_dir("hung again").is_ok() {
                    std::thread::sleep(Duration::from_secs(600));
                }
            }
            "hang-once" => {
                if fs::create_dir("hung").is_ok() {
                    std::thread::sleep(Duration::from_secs(600));
                }
            }
            "accept" => return,
            "reject-once-and-then-fail" => {
                exit(if fs::create_dir("rejected").is_ok() { 1 } else { 3 })
            }
            // A checker that takes the expected words in any order.
            "check" => {
                let words = |path: &String| {
                    let text = fs::read_to_string(path).unwrap();
                    text.split_whitespace().map(String::from).collect::<BTreeSet<_>>()
                };
                assert!(fs::metadata("Cargo.toml").is_ok() && arguments[2].ends_with(".in"));
                assert!(arguments[4].ends_with(".out"));
                return assert!(words(&arguments[3]) == words(&arguments[4]), "not the same words");
            }
            "crash" => {
                eprintln!("{}last words", "noise\n".repeat(100_000));
                exit(3);
            }
            "abort" => std::process::abort(),
            "flood" => loop {
                print!("{}", "7\n".repeat(10_000));
            },
            "hang" => std::thread::sleep(Duration::from_secs(600)),
            "swell" => {
                // It ends by itself, as some systems tell the peak only then.
                let _held = std::hint::black_box(vec![1u8; 60 << 20]);
                std::thread::sleep(Duration::from_secs(1));
            }
            "spawn-a-writer" => {
                let file = fs::File::create("written").unwrap();
                Command::new(&arguments[0]).arg("tick").stdout(file).spawn().unwrap();
                while fs::metadata("written").unwrap().len() == 0 {}
            }
            "tick" => (0..1000).for_each(|_| {
                println!();
                std::thread::sleep(Duration::from_millis(10));
            }),
            #[cfg(unix)]
            "spawn" => {
                use std::os::unix::process::CommandExt;
                let [mut stays, mut leaves] = [(); 2].map(|()| Command::new(&arguments[0]));
                let children = [&mut stays, leaves.process_group(0)];
                let ids = children.map(|child| child.arg("hang").spawn().unwrap().id().to_string());
                fs::write("children", ids.join(" ")).unwrap();
                println!("7");
            }
            // From here on, it is a `rustc` without the target that it is asked about.
            "--print" => return println!("no-such-folder"),
            "-vV" => return println!("{:?}", std::env::var("PRETENDED_VERSION")),
            _ => {
                // One byte for each.
                let builds = fs::read_to_string("builds").unwrap_or_default();
                fs::write("builds", builds + ".").unwrap();
                let mut rustc = Command::new(std::env::var_os("QUICK_RUSTC").unwrap());
                exit(rustc.args(&arguments[1..]).status().unwrap().code().unwrap())
            }
        }
    }
}
