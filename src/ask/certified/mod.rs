//! The gate between a search and an answer: no certificate gets past without the verifier's word.

pub mod stored;

use std::path::{Path, PathBuf};

use nimcert_verify::{Report, Verdict};
use serde_json::{Map, Value, json};

use super::Error;
use crate::model::certificate::family::FamilyCertificate;
use crate::model::certificate::{AnyCertificate, Certificate, GENERATOR, laid_out};
use crate::model::deadline::{Search, Unknown};
use crate::model::game::Game;
use crate::model::text::printable;
use crate::read::InputError;

/// A certificate that the verifier has accepted.
#[derive(Clone, Debug)]
pub struct Certified {
    pub(crate) certificate: AnyCertificate,
    /// The very text that was verified.
    pub(crate) text: String,
    pub(crate) statement: String,
    pub(crate) digest: String,
    /// For a stored proof in parts, the files of the parts that were verified with it.
    pub(crate) parts: Vec<PathBuf>,
}

impl Certified {
    /// Has the verifier check the JSON text of a certificate, such as one that was saved.
    ///
    /// A proof in parts cannot be verified from its main file alone.
    pub fn verify(json: impl AsRef<[u8]>) -> Result<Self, Error> {
        stored::check(json.as_ref()).map_err(|refusal| {
            let cause = format!("the certificate is {}: {}", refusal.verdict, refusal.why);
            match refusal.verdict {
                Verdict::Declined => InputError::too_large(cause).into(),
                Verdict::Verified | Verdict::Rejected | Verdict::Malformed => {
                    InputError::new(cause).into()
                }
            }
        })
    }

    /// The text to save or publish. It is the very text that was verified.
    pub fn json(&self) -> &str {
        &self.text
    }

    /// The game and the claim, in the verifier's words.
    pub fn statement(&self) -> &str {
        &self.statement
    }

    /// The SHA-256 of the statement, in hexadecimal. It is the thing to cite.
    pub fn digest(&self) -> &str {
        &self.digest
    }

    /// The report must be the verifier's word on this text.
    pub(crate) fn new(certificate: AnyCertificate, text: String, report: &Report) -> Self {
        let [statement, digest] =
            [report.statement(), report.digest()].map(|words| words.unwrap_or_default().into());
        Self {
            certificate,
            text,
            statement,
            digest,
            parts: Vec::new(),
        }
    }
}

/// How a certificate is written. None of this is part of its statement.
#[derive(Default)]
pub struct Imprint<'a> {
    /// What the user calls the game.
    pub name: Option<&'a str>,
    pub layout: Layout,
}

#[derive(Clone, Copy, Default)]
pub enum Layout {
    #[default]
    ForReading,
    /// This is several times as fast to write.
    OneLine,
}

#[derive(Debug, thiserror::Error)]
#[error("{0}\nThis is a fault in nimcert, not in the input. Please report it.")]
pub struct OwnFault(pub String);

/// A certificate that the verifier declines gives an unknown.
pub fn certify(
    mut certificate: Certificate,
    game: &Game,
    imprint: &Imprint,
) -> Result<Search<Certified>, OwnFault> {
    describe(&mut certificate.about, imprint.name, game);
    let text = match imprint.layout {
        Layout::ForReading => laid_out(&certificate.to_json()),
        Layout::OneLine => {
            // Most certificates of a batch fit in this, and then the text never has to grow.
            let mut bytes = Vec::with_capacity(1000);
            serde_json::to_writer(&mut bytes, &certificate)
                .map_err(|error| OwnFault(error.to_string()))?;
            String::from_utf8(bytes).expect("JSON is UTF-8") + "\n"
        }
    };
    let report = judged(
        nimcert_verify::verify(text.as_bytes()),
        imprint.name.unwrap_or("the game"),
    )?;
    Ok(
        report
            .map(|report| Certified::new(AnyCertificate::Game(certificate.into()), text, &report)),
    )
}

/// The text of a certificate about a family, and the report on it and on these parts.
pub fn family(
    certificate: &FamilyCertificate,
    parts: &[Report],
) -> Result<Search<(String, Report)>, OwnFault> {
    let text = laid_out(&json!(certificate));
    Ok(judged(
        nimcert_verify::verify(text.as_bytes()).with_parts(parts),
        "the census",
    )?
    .map(|report| (text, report)))
}

fn judged(report: Report, name: &str) -> Result<Search<Report>, OwnFault> {
    match report.verdict() {
        Verdict::Verified => Ok(Ok(report)),
        Verdict::Declined => Ok(Err(Unknown::Limit(format!(
            "a certificate was found, but it is past the verifier's limits: {}",
            failure(&report)
        )))),
        _ => Err(OwnFault(printable(&format!(
            "{name}: the verifier refused nimcert's own certificate: {}",
            failure(&report)
        )))),
    }
}

pub fn failure(report: &Report) -> String {
    format!(
        "[{}] {}",
        report.rule().unwrap_or_default(),
        report.reason().unwrap_or_default()
    )
}

fn describe(about: &mut Map<String, Value>, name: Option<&str>, game: &Game) {
    about.insert("generator".into(), json!(GENERATOR));
    if let Some(name) = name {
        // A certificate gets published, so it keeps the name of a file and not the folders above it.
        let path = Path::new(name);
        let in_folder = path
            .parent()
            .is_some_and(|folder| folder != Path::new("") && folder.is_dir());
        let file = path
            .file_name()
            .filter(|_| in_folder)
            .map(|file| file.to_string_lossy());
        about.insert("game".into(), json!(file.unwrap_or(name.into())));
    }
    if let Some(labels) = game.labels().filter(|labels| !labels.is_standard()) {
        about.insert(
            "labels".into(),
            labels.all().iter().map(|label| label.to_json()).collect(),
        );
    }
}
