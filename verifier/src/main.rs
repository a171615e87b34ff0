//! The `nimcert-verify` program.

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
    Arguments::parse().options.run()
}
