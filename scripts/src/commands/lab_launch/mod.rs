//! How `show`, and `stress` without `--gen`, come to run inside a crate's lab.

pub mod hand_over;
pub mod lab_main;
