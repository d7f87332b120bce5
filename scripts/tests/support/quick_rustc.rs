//! rustc, with the meaning of `-O` but none of its optimisation, which few tests need.

use std::process::{exit, Command};

fn main() {
    // rustc would load all of LLVM to say this.
    if std::env::args_os().skip(1).eq(["-vV"]) {
        print!("{}", env!("RUSTC_VERSION"));
        return;
    }
    let mut rustc = Command::new(env!("REAL_RUSTC"));
    // These save work in LLVM and in the linker. A later option can overrule them.
    rustc.args(["-Ccodegen-units=1", "-Cstrip=debuginfo"]);
    for argument in std::env::args_os().skip(1) {
        if argument == "-O" {
            rustc.arg("-Cdebug-assertions=off");
        } else {
            rustc.arg(argument);
        }
    }
    exit(rustc.status().unwrap().code().unwrap_or(1))
}
