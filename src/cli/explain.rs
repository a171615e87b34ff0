//! `nimcert explain`.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use flate2::read::MultiGzDecoder;
use nimcert_verify::Verdict;

use super::batch::Output;
use super::status::Status;
use crate::explain::{self, latex, plain};
use crate::render::{printable, read_back};

/// One byte past the verifier's limit, which is enough for it to decline the file.
const MOST_BYTES: u64 = (32 << 20) + 1;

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
    text(options).map_or_else(|refusal| refusal, |stdout| Output { stdout, ..Output::default() }).finish()
}

fn text(options: &Options) -> Result<String, Output> {
    let name = printable(&options.certificate.to_string_lossy());
    let refusal = |verdict: Verdict, rule: &str, reason: &str| Output {
        stderr: format!("{verdict}: {name}\n  [{rule}] {}\n", printable(reason)),
        status: match verdict {
            Verdict::Rejected => Status::Unexpected,
            Verdict::Declined => Status::Unknown,
            Verdict::Malformed | Verdict::Verified => Status::BadInput,
        },
        ..Output::default()
    };
    let bytes = read(&options.certificate).map_err(|(rule, reason)| refusal(Verdict::Malformed, rule, &reason))?;
    let report = nimcert_verify::verify(&bytes);
    let (Verdict::Verified, Some(digest)) = (report.verdict(), report.digest()) else {
        return Err(refusal(report.verdict(), report.rule().unwrap_or_default(), &report.reason().unwrap_or_default()));
    };
    let certificate = read_back::certificate(&bytes).map_err(|error| {
        let cause = printable(&error.to_string());
        Output::error(Status::Unknown, format!("{name} is verified, but is past what can be explained: {cause}"))
    })?;
    let document = explain::document(&certificate, digest);
    Ok(if options.latex { latex::render(&document) } else { plain::render(&document) })
}

/// The JSON text, or the rule that the file breaks and why.
fn read(path: &Path) -> Result<Vec<u8>, (&'static str, String)> {
    let bytes = if path == Path::new("-") { capped(io::stdin()) } else { File::open(path).and_then(capped) };
    let bytes = bytes.map_err(|error| ("file.read", format!("cannot read it: {error}")))?;
    if bytes.len() as u64 == MOST_BYTES || !bytes.starts_with(&[0x1f, 0x8b]) {
        return Ok(bytes);
    }
    capped(MultiGzDecoder::new(bytes.as_slice())).map_err(|error| ("file.gzip", format!("bad gzip data: {error}")))
}

fn capped(source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(MOST_BYTES).read_to_end(&mut bytes).map(|_| bytes)
}
