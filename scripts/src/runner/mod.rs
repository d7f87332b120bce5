//! The one runner of cases, behind `cargo test`, `cargo judge` and the check in `cargo inline`.

mod arguments;
mod as_function;
mod cases;
mod checker;
mod compare;
mod encoding;
pub(crate) mod excerpts;
mod failures;
mod judge;
pub(crate) mod node;
mod program;
mod source_map;
mod watch;

pub use crate::released::{check_cases, Trial};
pub(crate) use cases::require_inputs;
pub use cases::{find_cases, require_cases, Case};
pub(crate) use compare::is_written_as_float;
pub(crate) use encoding::decode;
pub(crate) use failures::{require_accepted, Explained};
pub use judge::Verdict;
pub(crate) use judge::{Judge, Rules, Ruling};
pub(crate) use program::EXECUTABLE;
pub use program::{End, Limits, Program, Run};
pub(crate) use source_map::{SourceLine, SourceMap};

use std::time::Duration;

/// Only to end a hang: a test must not depend on how busy the machine is.
pub const PATIENT: Limits = Limits { time: Duration::from_secs(60), memory_bytes: 2 << 30 };
