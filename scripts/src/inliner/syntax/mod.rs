//! Rust source as a tree of tokens, and what the tokens alone can tell. Every step uses this.

pub mod extent;
pub mod items;
pub mod lexer;
pub mod macro_syntax;
pub mod tokens;
