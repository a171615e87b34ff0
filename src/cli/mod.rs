//! The command line: arguments in, answers and an exit code out.

mod answer;
mod arguments;
mod batch;
mod info;
mod save;
mod status;
mod table;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::Parser;

use crate::conjecture::Conjecture;
use crate::question::Question;
use arguments::{Arguments, Command};

/// Runs the `nimcert` command line on these arguments, of which the first is the program's name.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> ExitCode {
    let command = match Arguments::try_parse_from(arguments) {
        Ok(arguments) => arguments.command,
        Err(error) => return if error.print().is_err() || error.use_stderr() { 2 } else { 0 }.into(),
    };
    match command {
        Command::Decide(decide) => {
            let (asking, question) = decide.split();
            answer::run(&asking, &question).into()
        }
        Command::Refute { asking, conjecture, max_heap } => match Conjecture::parse(&conjecture) {
            Ok(conjecture) => answer::run(&asking, &Question::Refute { conjecture, max_heap }).into(),
            Err(error) => batch::Output::from(error).finish().into(),
        },
        Command::Table(options) => table::run(&options).into(),
        Command::Info(games) => info::run(&games).into(),
        Command::Verify(options) => options.run(),
    }
}
