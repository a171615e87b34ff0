//! What two checkers' reports on the same files must satisfy.

use std::collections::{BTreeMap, BTreeSet};
use std::thread;

use itertools::Itertools;

use super::checker::Report;
use super::judge::Judge;
use super::mutants;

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
    /// Accepted files that play bears out, by the kinds of their claim and evidence.
    pub upheld: BTreeMap<String, usize>,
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

fn play_out(first: &[Report], second: &[Report], tally: &mut Tally) -> Result<(), Failure> {
    let mut judge = Judge::default();
    for file in first
        .iter()
        .chain(second)
        .filter(|report| report.verdict == "verified")
        .map(|r| &r.file)
        .unique()
    {
        match mutants::read(file).and_then(|value| Some((judge.upholds(&value)?, value))) {
            None => tally.out_of_reach += 1,
            Some((false, _)) => return Err(Failure::Refuted(file.clone())),
            Some((true, value)) => {
                let kinds = ["claim", "evidence"]
                    .map(|part| value[part]["kind"].as_str().unwrap_or_default());
                *tally.upheld.entry(kinds.join(" by ")).or_default() += 1;
            }
        }
    }
    Ok(())
}

/// The checkers agree unless one declines, which is rare, and play refutes nothing that either accepts.
pub fn audit(first: &[Report], second: &[Report]) -> Result<Tally, Failure> {
    let mut tally = Tally::default();
    compare(first, second, &mut tally)?;
    // Play recurses once for each move of the longest game.
    let deep = thread::Builder::new().stack_size(64 << 20);
    thread::scope(|scope| {
        deep.spawn_scoped(scope, || play_out(first, second, &mut tally))
            .unwrap()
            .join()
            .unwrap()
    })?;
    Ok(tally)
}
