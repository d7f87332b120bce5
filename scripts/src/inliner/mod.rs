//! Makes one file of a solution and its library. README.md, beside this file, gives the method.

mod casts;
mod code;
mod gather;
mod join;
mod prune;
pub mod stamp;
mod syntax;

pub use code::Code;
pub use join::Layout;
pub use syntax::lexer;
