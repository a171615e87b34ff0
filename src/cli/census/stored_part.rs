//! Reads a part of a census from its file, and tells a damaged file from a sound one that belongs elsewhere.

use std::fs::File;
use std::io;
use std::path::Path;

use nimcert_verify::{Report, Verdict};

use super::{Options, refusal};
use crate::ask::certified::{self, stored};
use crate::cli::output::Output;
use crate::search::census::{Class, Part, proof};

pub struct StoredPart {
    pub part: Part,
    /// The file's text, after any gzip is undone.
    pub bytes: Vec<u8>,
    /// The verifier's report. An uncertified part has none.
    pub report: Option<Report>,
}

pub enum Unusable {
    Missing,
    /// Nothing of value is in the file, so a census may make it again.
    Damaged(String),
    /// The file may be of value to someone, so it is never replaced.
    Foreign(String),
    Unreadable(io::Error),
}

impl StoredPart {
    /// Reads the part that extends this member, whichever version of nimcert wrote it.
    pub fn read(path: &Path, options: &Options, base: &Class) -> Result<Self, Unusable> {
        let bytes = contents(path)?;
        let report = (!options.uncertified).then(|| nimcert_verify::verify(&bytes));
        if let Some(report) = &report {
            match report.verdict() {
                Verdict::Verified => {}
                Verdict::Rejected | Verdict::Malformed => {
                    return Err(Unusable::Damaged(certified::failure(report)));
                }
                // A later version may have written it, in a format that this one cannot check.
                Verdict::Declined => return Err(Unusable::Foreign(certified::failure(report))),
            }
        }
        let certificate = serde_json::from_slice(&bytes).map_err(|error| match report {
            Some(_) => Unusable::Foreign("it is no part of a census".into()),
            None => Unusable::Damaged(error.to_string()),
        })?;
        let part = proof::read_part(options.subject(), base, &certificate)
            .map_err(|why| Unusable::Foreign(why.into()))?;
        Ok(Self {
            part,
            bytes,
            report,
        })
    }
}

fn contents(path: &Path) -> Result<Vec<u8>, Unusable> {
    match path.metadata() {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Err(Unusable::Missing),
        Ok(metadata) if !metadata.is_file() => {
            return Err(Unusable::Foreign("it is not a file".into()));
        }
        Ok(metadata) if metadata.len() == 0 => {
            return Err(Unusable::Damaged("the file is empty".into()));
        }
        // A file that this user may not open is not known to be damaged.
        _ => File::open(path).map_err(Unusable::Unreadable)?,
    };
    stored::bytes(path).map_err(|refusal| Unusable::Damaged(refusal.why))
}

impl Unusable {
    /// Gives the error with which a census stops at this file.
    pub fn refusal(self, path: &Path) -> Output {
        let file = path.display();
        refusal(match self {
            Self::Missing => format!("cannot read {file}: there is no such file"),
            Self::Unreadable(cause) => format!("cannot read {file}: {cause}"),
            Self::Damaged(why) => {
                format!("{file} is damaged: {why}; run its shard again, with the same folder")
            }
            Self::Foreign(why) => {
                format!("{file} does not match this census, and is left alone: {why}")
            }
        })
    }
}
