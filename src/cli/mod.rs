//! The command line: arguments in, answers and an exit code out.

mod answer;
mod arguments;
mod audit;
mod batch;
mod census;
mod compile;
mod decide;
mod explain;
mod files;
mod game_options;
mod info;
mod output;
mod plot;
mod save;
mod shard;
mod status;
mod table;
mod values;

use std::ffi::OsString;
use std::io::{self, Write};
use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use crate::ask::Question;
use crate::model::certificate;
use crate::read::conjecture::Parsed;
use arguments::{Arguments, Asking, Command};
use files::WriteError;
use output::Output;
use status::Status;

/// Runs the `nimcert` command line on these arguments, of which the first is the program's name.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> ExitCode {
    let command = match Arguments::try_parse_from(arguments) {
        Ok(arguments) => arguments.command,
        Err(message) => return print_usage(&message).into(),
    };
    match command {
        Command::Decide(decide::Decide::Conjecture { sentence, .. })
            if let Err(error) = Parsed::new(&sentence) =>
        {
            Output::from(error).finish().into()
        }
        Command::Decide(decide) => answer::run(decide.asking(), decide.evidence(), |game| {
            decide.question(game)
        })
        .into(),
        Command::Solve { asking, evidence } => {
            answer::run(&asking, evidence, |_| Ok(Question::Solve)).into()
        }
        Command::Refute {
            asking,
            conjecture,
            max_heap,
        } => refute(&asking, &conjecture, max_heap).into(),
        Command::Table(options) => table::run(&options).into(),
        Command::Census(options) => census::run(&options).into(),
        Command::Compile(options) => compile::run(&options).into(),
        Command::Info(games) => info::run(&games).into(),
        Command::Audit(options) => audit::run(&options).into(),
        Command::Explain(options) => explain::run(&options).into(),
        Command::Plot(options) => plot::run(&options).into(),
        Command::Verify(verify) => verify.options.run(),
        Command::Schema => print(certificate::schema::text()),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "nimcert", &mut script);
            print(String::from_utf8_lossy(&script).into_owned())
        }
    }
}

fn refute(asking: &Asking, conjecture: &str, max_heap: u32) -> Status {
    // What is wrong with the conjecture for every game is told once, before any game is read.
    match Parsed::new(conjecture) {
        Ok(parsed) => answer::run(asking, None, |game| {
            Ok(Question::Refute {
                conjecture: parsed.for_game(game)?,
                max_heap,
            })
        }),
        Err(error) => Output::from(error).finish(),
    }
}

fn print(results: String) -> ExitCode {
    Output::results(results).finish().into()
}

/// Prints the help, the version, or what is wrong with the arguments.
fn print_usage(message: &clap::Error) -> Status {
    match message.print().and_then(|()| io::stdout().flush()) {
        _ if message.use_stderr() => Status::BadInput,
        Ok(()) => Status::Answered,
        Err(cause) => Output::from(WriteError::of_stdout(cause)).finish(),
    }
}
