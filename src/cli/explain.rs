//! `nimcert explain`.

use std::path::PathBuf;

use nimcert_verify::Verdict;

use super::batch::Output;
use super::status::Status;
use crate::certified::stored::{self, Refusal};
use crate::explain::{self, latex, plain};
use crate::render::printable;

#[derive(clap::Args)]
#[command(after_help = "Exit code: 0 explained, 1 rejected, 2 malformed or unreadable, 3 declined.")]
pub struct Options {
    /// A certificate, gzipped or not, or - for standard input
    #[arg(value_name = "CERT")]
    certificate: PathBuf,
    /// Print a LaTeX document, whose proposition and proof can be pasted into a paper
    #[arg(long)]
    latex: bool,
}

pub fn run(options: &Options) -> Status {
    let output = match stored::load(&options.certificate) {
        Ok(certified) => {
            let document = explain::document(&certified.certificate, &certified.digest);
            Output {
                stdout: if options.latex { latex::render(&document) } else { plain::render(&document) },
                ..Output::default()
            }
        }
        Err(Refusal { verdict, why, .. }) => {
            let status = match verdict {
                Verdict::Rejected => Status::Unexpected,
                Verdict::Declined => Status::Unknown,
                Verdict::Malformed | Verdict::Verified => Status::BadInput,
            };
            let name = printable(&options.certificate.to_string_lossy());
            Output { stderr: format!("{verdict}: {name}\n  {}\n", printable(&why)), status, ..Output::default() }
        }
    };
    output.finish()
}
