//! Stored certificates. One is used only if it verifies, and is about the very game and question of its entry.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use flate2::read::MultiGzDecoder;
use nimcert_verify::Verdict;

use crate::certificate::Certificate;
use crate::certified::Certified;

/// One byte more than the verifier takes.
const MOST_BYTES: u64 = (32 << 20) + 1;

pub enum Stored {
    Missing,
    /// Why not, and whether the file at least means to be a certificate.
    Unusable(String, bool),
    Verified(Box<Certified>),
}

pub fn load(path: &Path) -> Stored {
    let bytes = match bytes_of(path) {
        Ok(bytes) => bytes,
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Stored::Missing,
        Err(error) => return Stored::Unusable(format!("cannot be read: {error}"), false),
    };
    let report = nimcert_verify::verify(&bytes);
    let text = String::from_utf8_lossy(&bytes).into_owned();
    let (Verdict::Verified, Some(statement), Some(digest)) = (report.verdict(), report.statement(), report.digest())
    else {
        let why = format!(
            "is {}: [{}] {}",
            report.verdict(),
            report.rule().unwrap_or_default(),
            report.reason().unwrap_or_default()
        );
        return Stored::Unusable(why, text.contains("\"nimcert/1\""));
    };
    match Certificate::read(&bytes) {
        Ok(certificate) => Stored::Verified(Box::new(Certified {
            certificate,
            text,
            statement: statement.into(),
            digest: digest.into(),
        })),
        Err(error) => Stored::Unusable(format!("cannot be read: {error}"), true),
    }
}

fn bytes_of(path: &Path) -> io::Result<Vec<u8>> {
    let capped = |source: &mut dyn Read| {
        let mut bytes = Vec::new();
        source.take(MOST_BYTES).read_to_end(&mut bytes).map(|_| bytes)
    };
    let bytes = capped(&mut File::open(path)?)?;
    if bytes.starts_with(&[0x1f, 0x8b]) { capped(&mut MultiGzDecoder::new(&bytes[..])) } else { Ok(bytes) }
}
