//! How a program gets its input and gives its answer.

use super::arguments::as_lines;
use super::program::RunFiles;
use crate::error::{cannot, Error, Result};
use crate::files::read;
use crate::json::Value;
use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

/// `common::run` prints this variable's value just before the answer.
const MARK_VARIABLE: &str = "COMMON_ANSWER_MARK";
const MARK: &str = "\x1e[answer]\x1e";

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Interface {
    /// The program reads standard input, and all that it prints is its answer.
    #[default]
    Streams,
    /// A whole program in the place of a `solution`. It reads the arguments on standard input,
    /// and only the value that it returns to `common::run` is its answer.
    StandIn,
    /// The program calls a bare `solution`. It takes the paths of the arguments and of a file for
    /// the returned value, and what it prints does not count.
    Function,
    /// A `Function` in Node, whose stack and numbers have failures of their own.
    NodeFunction,
}

impl Interface {
    /// Whether the program takes no input but JSON arguments.
    pub fn needs_arguments(self) -> bool {
        matches!(self, Interface::Function | Interface::NodeFunction)
    }

    /// Gives the command its input, and returns the file for what it prints.
    pub(super) fn connect(
        self,
        command: &mut Command,
        input: &Path,
        files: &RunFiles,
    ) -> Result<File> {
        let (mut stdin, mut stdout) = (input.to_path_buf(), &files.output);
        match self {
            Interface::Streams => {}
            Interface::StandIn => {
                command.env(MARK_VARIABLE, MARK);
            }
            Interface::Function | Interface::NodeFunction => {
                let Some(values) = Value::parse_many(&String::from_utf8_lossy(&read(input)?))
                else {
                    let cause = "solution() cannot be called, as the input is not JSON";
                    return Err(Error::Failed(cause.into()));
                };
                stdin = files.scratch.write("arguments", as_lines(&values))?;
                stdout = &files.printed;
                // An earlier run may have left its value here.
                fs::write(&files.output, "").map_err(cannot("write", &files.output))?;
                command.args([&stdin, &files.output]);
            }
        }
        command.stdin(File::open(&stdin).map_err(cannot("read", &stdin))?);
        File::create(stdout).map_err(cannot("write", stdout))
    }

    /// After the run, this leaves only the answer in the output file.
    pub(super) fn part_answer_from_prints(self, files: &RunFiles) -> Result<()> {
        if self != Interface::StandIn {
            return Ok(());
        }
        // A solution that does not use `common::run` prints no mark, and all of its output counts.
        if let Some((printed, answer)) = files.read_output()?.split_once(MARK) {
            fs::write(&files.printed, printed).map_err(cannot("write", &files.printed))?;
            fs::write(&files.output, answer).map_err(cannot("write", &files.output))?;
        }
        Ok(())
    }
}
