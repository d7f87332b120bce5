//! The workspace's commands, and what the tests and labs of the problem crates share.

pub mod cli;
pub mod commands;
pub mod inliner;
pub mod lab;
mod manifest;
pub mod runner;
pub mod submission;
mod terminal;
pub mod testing;
pub mod workspace;
