//! Makes one file of a solution and its library. README.md, beside this file, gives the method.

mod code;
mod gather;
mod join;
mod prune;
pub(crate) mod stamp;
mod syntax;

pub use crate::released::{inline, Bundle};
pub(crate) use code::Code;
pub(crate) use join::Layout;
pub use stamp::STAMP;
pub use syntax::lexer;
