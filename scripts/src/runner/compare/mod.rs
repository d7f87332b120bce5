//! Whether an output is the expected one. Each function returns how it differs, if it does.

mod difference;
mod json;
mod lines;
mod numbers;
mod text;
mod tokens;

pub use json::json;
pub use numbers::is_written_as_float;
pub use text::text;
