//! The command line: arguments in, answers and an exit code out.

mod answer;
mod arguments;
mod batch;
mod decide;
mod info;
mod save;
mod status;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::Parser;

use arguments::{Arguments, Command};

/// Runs the `nimcert` command line on these arguments, of which the first is the program's name.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> ExitCode {
    let command = match Arguments::try_parse_from(arguments) {
        Ok(arguments) => arguments.command,
        Err(error) => return if error.print().is_err() || error.use_stderr() { 2 } else { 0 }.into(),
    };
    match command {
        Command::Decide(question) => decide::run(&question).into(),
        Command::Info(games) => info::run(&games).into(),
        Command::Verify(options) => options.run(),
    }
}
