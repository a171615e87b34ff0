//! The `nimcert-verify` program.

use std::io::{self, Write};
use std::process::ExitCode;

use clap::Parser;
use nimcert_verify::runner::Options;

/// Check nimcert certificates, in exact arithmetic and with no search.
#[derive(Parser)]
#[command(name = "nimcert-verify", version)]
struct Arguments {
    #[command(flatten)]
    options: Options,
}

fn main() -> ExitCode {
    match Arguments::try_parse() {
        Ok(arguments) => arguments.options.run(),
        // Left to itself, clap would exit with 0 after a help text that it could not write.
        Err(message) => match message.print().and_then(|()| io::stdout().flush()) {
            Ok(()) if !message.use_stderr() => ExitCode::SUCCESS,
            Ok(()) => ExitCode::from(2),
            Err(error) => {
                // With standard error gone too, the exit code is all that is left to tell.
                let _ = writeln!(io::stderr(), "error: cannot write the output: {error}");
                ExitCode::from(2)
            }
        },
    }
}
