//! The gate between a search and an answer: no certificate gets past without the verifier's word.

pub mod stored;

use std::path::Path;

use nimcert_verify::{Report, Verdict};
use serde_json::{Map, Value, json};

use super::question::Finding;
use crate::model::certificate::GENERATOR;
use crate::model::certificate::family::FamilyCertificate;
use crate::model::certificate::{Any, laid_out};
use crate::model::deadline::{Search, Unknown};
use crate::model::game::Game;
use crate::model::text::printable;
use crate::show::words;

#[derive(Clone, Copy)]
pub enum Layout {
    ForReading,
    /// Several times as fast to write.
    OneLine,
}

pub struct Certified {
    pub certificate: Any,
    /// The very text that was verified.
    pub text: String,
    pub statement: String,
    pub digest: String,
}

impl Certified {
    /// The report must be the verifier's word on this text.
    pub fn new(certificate: Any, text: String, report: &Report) -> Self {
        let [statement, digest] =
            [report.statement(), report.digest()].map(|own| own.unwrap_or_default().into());
        Self {
            certificate,
            text,
            statement,
            digest,
        }
    }
}

#[derive(Debug, thiserror::Error)]
#[error("{0}\nThis is a fault in nimcert, not in the input. Please report it.")]
pub struct OwnFault(pub String);

/// A certificate that the verifier declines turns the finding into an unknown.
pub fn certify(
    mut finding: Finding,
    name: &str,
    game: &Game,
    layout: Layout,
) -> Result<(Finding, Option<Certified>), OwnFault> {
    let Some(mut certificate) = finding.certificate.take() else {
        return Ok((finding, None));
    };
    describe(&mut certificate.about, name, game);
    let text = match layout {
        Layout::ForReading => laid_out(&certificate.to_json()),
        Layout::OneLine => {
            serde_json::to_string(&certificate).map_err(|error| OwnFault(error.to_string()))? + "\n"
        }
    };
    match judged(nimcert_verify::verify(text.as_bytes()), name)? {
        Ok(report) => {
            if let Game::Simplicial(nim) = game {
                finding.reason.extend(words::numbering(&nim.labels));
            }
            Ok((
                finding,
                Some(Certified::new(Any::Game(certificate.into()), text, &report)),
            ))
        }
        Err(why) => {
            let details = finding
                .details
                .into_iter()
                .map(|(key, _)| (key, Value::Null))
                .collect();
            Ok((
                Finding {
                    misprint: finding.misprint,
                    details,
                    ..Finding::unknown(why, Vec::new())
                },
                None,
            ))
        }
    }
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

fn describe(about: &mut Map<String, Value>, name: &str, game: &Game) {
    // A certificate gets published, so it keeps the name of a file and not the folders above it.
    let path = Path::new(name);
    let in_folder = path
        .parent()
        .is_some_and(|folder| folder != Path::new("") && folder.is_dir());
    about.insert("generator".into(), json!(GENERATOR));
    about.insert(
        "game".into(),
        json!(
            path.file_name()
                .filter(|_| in_folder)
                .map_or(name.into(), |name| name.to_string_lossy())
        ),
    );
    if let Game::Simplicial(nim) = game
        && !nim.labels.is_standard()
    {
        about.insert(
            "labels".into(),
            nim.labels
                .all()
                .iter()
                .map(|label| label.to_json())
                .collect(),
        );
    }
}
