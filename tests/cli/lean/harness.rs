//! What two checkers' reports on the same files must satisfy.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;

use super::checker::Report;
use super::judge::Judge;
use super::{mutants, seeds};

#[derive(Debug)]
pub enum Failure {
    Disagreement(Box<[Report; 2]>),
    OftenDeclined,
    Refuted(String),
}

#[derive(Debug, Default)]
pub struct Tally {
    /// Of the files on which the checkers agree.
    pub verdicts: BTreeMap<String, usize>,
    pub rules: BTreeSet<String>,
    /// Files on which they differ because one declines.
    pub excused: usize,
    /// For each kind, the digests of the accepted statements that play bears out.
    pub upheld: BTreeMap<String, BTreeSet<String>>,
    pub out_of_reach: usize,
}

fn compare(first: &[Report], second: &[Report], tally: &mut Tally) -> Result<(), Failure> {
    for (a, b) in first.iter().zip_eq(second) {
        let same_statement = (&a.statement, &a.digest) == (&b.statement, &b.digest);
        let excuses = |report: &Report| {
            report.verdict == "declined" && (same_statement || report.digest.is_none())
        };
        if a == b {
            *tally.verdicts.entry(a.verdict.clone()).or_default() += 1;
            tally.rules.extend(a.rule.clone());
        } else if a.file == b.file && (excuses(a) || excuses(b)) {
            tally.excused += 1;
        } else {
            return Err(Failure::Disagreement(Box::new([a.clone(), b.clone()])));
        }
    }
    if tally.excused * 100 > first.len() {
        Err(Failure::OftenDeclined)
    } else {
        Ok(())
    }
}

fn play_out(
    first: &[Report],
    second: &[Report],
    judge: &mut Judge,
    tally: &mut Tally,
) -> Result<(), Failure> {
    let accepted = first
        .iter()
        .chain(second)
        .filter(|report| report.verdict == "verified");
    for Report { file, digest, .. } in accepted.unique_by(|report| &report.file) {
        match mutants::read(file).and_then(|value| Some((judge.upholds(&value)?, value))) {
            None => tally.out_of_reach += 1,
            Some((false, _)) => return Err(Failure::Refuted(file.clone())),
            Some((true, value)) => tally
                .upheld
                .entry(seeds::kind(&value))
                .or_default()
                .extend(digest.clone()),
        }
    }
    Ok(())
}

/// The checkers agree unless one declines, which is rare, and play refutes nothing that either accepts.
pub fn audit(first: &[Report], second: &[Report], judge: &mut Judge) -> Result<Tally, Failure> {
    let mut tally = Tally::default();
    compare(first, second, &mut tally)?;
    play_out(first, second, judge, &mut tally)?;
    Ok(tally)
}
