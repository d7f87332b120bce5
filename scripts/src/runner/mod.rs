//! The one runner of cases, behind `cargo test`, `cargo judge` and the check in `cargo inline`.

mod arguments;
mod cases;
mod checker;
mod compare;
mod encoding;
pub mod excerpts;
mod failures;
mod interface;
mod judge;
mod node;
mod program;
mod rules;
mod source_map;
mod verdict;
mod watch;

pub use cases::{find_cases, require_an_answer, require_cases, require_inputs, Answer, Case};
pub use compare::is_written_as_float;
pub use encoding::decode;
pub use failures::{require_no_failure, Explained};
pub use interface::Interface;
pub use judge::Judge;
pub use program::{End, Limits, Program, Run, EXECUTABLE};
pub use rules::{Rules, Site};
pub use source_map::{SourceLine, SourceMap};
pub use verdict::{Ruling, Verdict};

use std::time::Duration;

/// Limits that only end a hang, as a test must not depend on how busy the machine is.
pub const PATIENT: Limits = Limits { time: Duration::from_secs(60), memory_bytes: 2 << 30 };
