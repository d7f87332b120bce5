//! Whether an output is the expected one. Each function returns how it differs, if it does.

mod json;
mod lines;
mod numbers;
mod text;

pub use json::json;
pub use text::text;
