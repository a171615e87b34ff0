//! One entry against the facts: from its stored certificate if that fits, and else by search.

use std::path::{Path, PathBuf};
use std::time::Duration;

use itertools::Itertools;

use super::claims::{Check, Entry, Says};
use crate::certificate::types::Claim;
use crate::certified::{Certified, OwnFault, certify, stored};
use crate::game::{self, Game, InputError};
use crate::question::{Answer, Reading};
use crate::render::tuple;
use crate::search::Deadline;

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
}

impl Row<'_> {
    pub fn erratum(&self) -> Option<&str> {
        self.entry.check.as_ref()?.erratum.as_deref()
    }

    /// Whether the result is the one on record: an erratum is refuted, and any other question is confirmed.
    pub fn is_as_recorded(&self) -> bool {
        self.entry.check.is_none()
            || self.status == if self.erratum().is_some() { Status::Refuted } else { Status::Confirmed }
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

pub fn judge<'a>(entry: &'a Entry, folder: &Path, mode: Mode, timeout: Duration) -> Result<Row<'a>, OwnFault> {
    let status = if entry.not_covered.is_some() { Status::NotCovered } else { Status::InLean };
    let mut row = Row { entry, status, finding: Vec::new(), certified: None, file: None, vacancy: None };
    let Some(check) = &entry.check else { return Ok(row) };
    row.status = Status::Unknown;
    match settle(&mut row, check, folder, mode, timeout) {
        Ok(()) => {}
        Err(Failure::Own(fault)) => return Err(fault),
        Err(Failure::Input(error)) => {
            row.status = if error.is_past_limit() { Status::Unknown } else { Status::Error };
            row.finding.extend(format!("line {}: {error}", entry.line).lines().map(String::from));
        }
    }
    if row.status == Status::Confirmed && row.erratum().is_some() {
        row.finding.push("It is on record as an erratum, but it is true.".into());
    }
    Ok(row)
}

fn settle(row: &mut Row, check: &Check, folder: &Path, mode: Mode, timeout: Duration) -> Result<(), Failure> {
    let game = game::read_one(&check.game, folder, &check.options)?;
    let path = folder.join(&check.certificate);
    let name = check.certificate.display();
    let (unfit, replaceable) = match stored::load(&path) {
        Err(_) if !path.exists() => ((mode == Mode::Frozen).then(|| "is missing".into()), true),
        Err(refusal) => (Some(format!("is {}: {}", refusal.verdict, refusal.why)), refusal.is_attempt),
        Ok(_) if mode == Mode::Fresh => (None, true),
        Ok(certified) => match check.question.read(&game, &certified.certificate)? {
            Some(reading) => {
                row.file = Some(path);
                conclude(row, &check.says, reading, certified);
                return Ok(());
            }
            None => (Some("is for another statement".into()), true),
        },
    };
    let unfit = unfit.map(|why| format!("The stored certificate {name} {why}."));
    if mode != Mode::Frozen {
        search(row, check, &game, timeout)?;
        row.vacancy = Some(path).filter(|_| replaceable);
    }
    row.finding.extend(unfit);
    Ok(())
}

fn search(row: &mut Row, check: &Check, game: &Game, timeout: Duration) -> Result<(), Failure> {
    let finding = check.question.ask(game, Deadline::after(timeout))?;
    let name = check.game.rsplit_once('/').filter(|_| !check.game.contains(':')).map_or(&*check.game, |(_, file)| file);
    let (finding, certified) = certify(finding, name, game).map_err(Failure::Own)?;
    // A new certificate is read just as a stored one would be, so a saved audit replays.
    let reading = certified.as_ref().map(|own| check.question.read(game, &own.certificate)).transpose()?.flatten();
    match (reading.zip(certified), finding.misprint) {
        (Some((reading, certified)), _) => conclude(row, &check.says, reading, certified),
        (None, Some(misprint)) => (row.status, row.finding) = (Status::Refuted, vec![misprint]),
        (None, None) => row.finding.push(format!("No answer: {}.", finding.headline)),
    }
    Ok(())
}

fn conclude(row: &mut Row, says: &Says, reading: Reading, certified: Certified) {
    let differences = reading.misprint.into_iter().chain(difference(says, &certified.certificate.claim)).collect_vec();
    let agrees = (reading.answer == Answer::Yes) == says.holds && differences.is_empty();
    row.status = if agrees { Status::Confirmed } else { Status::Refuted };
    row.finding = differences.into_iter().chain([reading.summary]).collect();
    row.certified = Some(certified);
}

/// Where the details that the paper gives differ from the certified ones.
fn difference(says: &Says, claim: &Claim) -> Option<String> {
    match claim {
        Claim::NimRegular { basis_is_duocs: Some(actual), .. } if says.basis_is_duocs == Some(!actual) => {
            Some("The paper is wrong about the disjoint unions of circuits.".into())
        }
        Claim::PPositions { positions, .. } => {
            let [printed, actual] = [says.p_positions.as_ref().unwrap_or(positions), positions]
                .map(|list| list.iter().sorted().collect_vec());
            let absent = |ours: &[&Vec<i64>], theirs: &[&Vec<i64>]| {
                ours.iter().find(|x| theirs.binary_search(x).is_err()).map(|x| tuple(x))
            };
            let extra =
                absent(&printed, &actual).map(|x| format!("{x} is printed, but is not a P-position of the box."));
            let missing = || absent(&actual, &printed).map(|x| format!("The P-position {x} is left out."));
            let miscounted =
                || says.count.filter(|&count| count != actual.len()).map(|count| format!("The count is not {count}."));
            extra.or_else(missing).or_else(miscounted)
        }
        _ => None,
    }
}
