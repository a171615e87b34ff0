//! One entry against the facts: from its stored certificate if that fits, and else by search.

use std::path::{Path, PathBuf};
use std::time::Duration;

use itertools::Itertools;

use super::census::Listing;
use super::claims::{Asked, Check, Entry, Says};
use crate::ask::certified::{Certified, Layout, OwnFault, certify, family, stored};
use crate::ask::question::{Answer, Question};
use crate::model::certificate::Any;
use crate::model::certificate::types::Claim;
use crate::model::deadline::Deadline;
use crate::model::game::Game;
use crate::model::text::tuple;
use crate::read::{InputError, Warning, game};
use crate::search::census::proof;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    /// Search only where no stored certificate fits.
    Usual,
    Frozen,
    Fresh,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Status {
    Confirmed,
    Refuted,
    Unknown,
    /// The entry only names Lean theorems, which an audit does not check.
    InLean,
    NotCovered,
    /// The entry's game or arguments cannot be read.
    Error,
}

impl Status {
    pub fn word(self) -> &'static str {
        match self {
            Self::Confirmed => "confirmed",
            Self::Refuted => "refuted",
            Self::Unknown => "unknown",
            Self::InLean => "see Lean",
            Self::NotCovered => "not covered",
            Self::Error => "error",
        }
    }
}

pub struct Row<'a> {
    pub entry: &'a Entry,
    pub status: Status,
    /// The counterexample, the evidence in a line, or why there is neither.
    pub finding: Vec<String>,
    pub certified: Option<Certified>,
    /// The file that holds this certificate.
    pub file: Option<PathBuf>,
    /// Where a new certificate may be saved, without loss of anything but an unusable one.
    pub vacancy: Option<PathBuf>,
    /// The doubts about how the game was read.
    pub warnings: Vec<Warning>,
}

impl Row<'_> {
    pub fn erratum(&self) -> Option<&str> {
        self.entry.check.as_ref()?.erratum.as_deref()
    }

    /// Whether the result is the one on record: an erratum is refuted, and any other question is confirmed.
    pub fn is_as_recorded(&self) -> bool {
        self.entry.check.is_none()
            || self.status
                == if self.erratum().is_some() {
                    Status::Refuted
                } else {
                    Status::Confirmed
                }
    }
}

enum Failure {
    Input(InputError),
    Own(OwnFault),
}

impl From<InputError> for Failure {
    fn from(error: InputError) -> Self {
        Self::Input(error)
    }
}

pub fn judge<'a>(
    entry: &'a Entry,
    folder: &Path,
    mode: Mode,
    timeout: Duration,
) -> Result<Row<'a>, OwnFault> {
    let status = if entry.not_covered.is_some() {
        Status::NotCovered
    } else {
        Status::InLean
    };
    let mut row = Row {
        entry,
        status,
        finding: Vec::new(),
        certified: None,
        file: None,
        vacancy: None,
        warnings: Vec::new(),
    };
    let Some(check) = &entry.check else {
        return Ok(row);
    };
    row.status = Status::Unknown;
    match settle(&mut row, check, folder, mode, timeout) {
        Ok(()) => {}
        Err(Failure::Own(fault)) => return Err(fault),
        Err(Failure::Input(error)) => {
            row.status = if error.is_past_limit() {
                Status::Unknown
            } else {
                Status::Error
            };
            row.finding.extend(
                format!("line {}: {error}", entry.line)
                    .lines()
                    .map(String::from),
            );
        }
    }
    if row.status == Status::Confirmed && row.erratum().is_some() {
        row.finding
            .push("It is on record as an erratum, but it is true.".into());
    }
    Ok(row)
}

/// An entry's question, with its game read.
enum Task<'a> {
    Game(&'a Question, &'a Says, Game),
    Census(&'a Listing),
}

fn settle(
    row: &mut Row,
    check: &Check,
    folder: &Path,
    mode: Mode,
    timeout: Duration,
) -> Result<(), Failure> {
    let task = match &check.asked {
        Asked::Game(question, says) => {
            let reading =
                game::only_entry(&check.game, folder, &check.options)?.read(&check.options)?;
            row.warnings = reading.warnings;
            Task::Game(question, says, reading.game)
        }
        Asked::Census(listing) => Task::Census(listing),
    };
    let path = folder.join(&check.certificate);
    let name = check.certificate.display();
    let (unfit, replaceable) = match stored::load(&path) {
        Err(_) if !path.exists() => ((mode == Mode::Frozen).then(|| "is missing".into()), true),
        Err(refusal) => (
            Some(format!("is {}: {}", refusal.verdict, refusal.why)),
            refusal.is_attempt,
        ),
        Ok(_) if mode == Mode::Fresh => (None, true),
        Ok(certified) => {
            if conclude(row, &task, folder, certified)? {
                row.file = Some(path);
                return Ok(());
            }
            (Some("is for another statement".into()), true)
        }
    };
    let unfit = unfit.map(|why| format!("The stored certificate {name} {why}."));
    if mode != Mode::Frozen {
        let (certified, misprint, why) = search(&task, check, Deadline::after(timeout))?;
        // A new certificate is read just as a stored one would be, so a saved audit replays.
        match (
            certified
                .map(|own| conclude(row, &task, folder, own))
                .transpose()?,
            misprint,
        ) {
            (Some(true), _) => {}
            (_, Some(misprint)) => (row.status, row.finding) = (Status::Refuted, vec![misprint]),
            (_, None) => row.finding.push(format!("No answer: {why}.")),
        }
        row.vacancy = Some(path).filter(|_| replaceable);
    }
    row.finding.extend(unfit);
    Ok(())
}

/// The certificate, what is wrong with a printed witness, and why there is no certificate.
fn search(
    task: &Task,
    check: &Check,
    deadline: Deadline,
) -> Result<(Option<Certified>, Option<String>, String), Failure> {
    match task {
        Task::Game(question, _, game) => {
            let name = check
                .game
                .rsplit_once('/')
                .filter(|_| !check.game.contains(':'))
                .map_or(&*check.game, |(_, file)| file);
            let (finding, certified) = certify(
                question.ask(game, deadline)?,
                name,
                game,
                Layout::ForReading,
            )
            .map_err(Failure::Own)?;
            Ok((certified, finding.misprint, finding.headline))
        }
        Task::Census(listing) => {
            let certified = match proof::in_one_file(listing.subject, deadline) {
                Ok(own) => family(&own, &[])
                    .map_err(Failure::Own)?
                    .map(|(text, report)| Certified::new(Any::Family(own.into()), text, &report)),
                Err(why) => Err(why),
            };
            Ok(certified.map_or_else(
                |why| (None, None, why.to_string()),
                |own| (Some(own), None, String::new()),
            ))
        }
    }
}

/// Fills in the row, and tells so, if the certificate is for the entry's statement.
fn conclude(
    row: &mut Row,
    task: &Task,
    folder: &Path,
    certified: Certified,
) -> Result<bool, InputError> {
    let result = match (task, &certified.certificate) {
        (Task::Game(question, says, game), Any::Game(own)) => {
            question.read(game, own)?.map(|reading| {
                let differences = reading
                    .misprint
                    .into_iter()
                    .chain(difference(says, &own.claim))
                    .collect_vec();
                let agrees =
                    (reading.answer == Answer::Yes) == says.holds && differences.is_empty();
                (
                    if agrees {
                        Status::Confirmed
                    } else {
                        Status::Refuted
                    },
                    differences.into_iter().chain([reading.summary]).collect(),
                )
            })
        }
        (Task::Census(listing), Any::Family(own)) => listing.read(own, folder)?,
        _ => None,
    };
    let Some((status, finding)) = result else {
        return Ok(false);
    };
    (row.status, row.finding, row.certified) = (status, finding, Some(certified));
    Ok(true)
}

/// Where the details that the paper gives differ from the certified ones.
fn difference(says: &Says, claim: &Claim) -> Option<String> {
    match claim {
        Claim::NimRegular {
            basis_is_duocs: Some(actual),
            ..
        } if says.basis_is_duocs == Some(!actual) => {
            Some("The paper is wrong about the disjoint unions of circuits.".into())
        }
        Claim::PPositions { positions, .. } => {
            let [printed, actual] = [says.p_positions.as_ref().unwrap_or(positions), positions]
                .map(|list| list.iter().sorted().collect_vec());
            let absent = |ours: &[&Vec<i64>], theirs: &[&Vec<i64>]| {
                ours.iter()
                    .find(|x| theirs.binary_search(x).is_err())
                    .map(|x| tuple(x))
            };
            let extra = absent(&printed, &actual)
                .map(|x| format!("{x} is printed, but is not a P-position of the box."));
            let missing =
                || absent(&actual, &printed).map(|x| format!("The P-position {x} is left out."));
            let miscounted = || {
                says.count
                    .filter(|&count| count != actual.len())
                    .map(|count| format!("The count is not {count}."))
            };
            extra.or_else(missing).or_else(miscounted)
        }
        _ => None,
    }
}
