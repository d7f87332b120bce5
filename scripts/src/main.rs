use scripts::cli::{self, Call, Command};
use scripts::commands::{inline, judge, new_problem};
use std::process::ExitCode;

fn main() -> ExitCode {
    cli::main(|call: &Call| match call.command {
        Command::Inline => inline::run(call),
        Command::Judge => judge::run(call),
        Command::NewProblem => new_problem::run(call),
        Command::Stress | Command::Show => scripts::lab::hand_over(call),
    })
}
