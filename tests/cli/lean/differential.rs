//! Both checkers on thousands of mutants, and stand-ins that show that the comparison can fail.

use std::{panic, thread};

use assert_cmd::Command;
use itertools::Itertools;

use super::checker::{Report, always, lean, reports, rust};
use super::harness::{Failure, Tally, audit};
use super::judge::Judge;
use super::mutants::{self, Mutants, UPHELD};
use super::seeds;
use crate::common::Run;

#[test]
#[ignore = "needs nimcert-lean; scripts/test runs it"]
fn the_checkers_agree_on_mutants_and_play_refutes_none_that_they_accept() {
    // Play recurses once for each move of the longest game.
    let deep = thread::Builder::new().stack_size(64 << 20);
    let outcome = deep.spawn(compare_on_mutants).unwrap().join();
    outcome.unwrap_or_else(|cause| panic::resume_unwind(cause));
}

fn check(mut checker: Command, mutants: &Mutants) -> Vec<Report> {
    let run = Run::of(checker.arg("--json").arg(mutants.folder.path()));
    assert_eq!((run.code, &*run.stderr), (1, ""));
    reports(&run)
}

fn compare_on_mutants() {
    let (lean, judge) = (lean(), &mut Judge::default());
    let mutants = mutants::write(judge);
    let honest = check(rust(), &mutants);
    match audit(&honest, &check(lean, &mutants), judge) {
        Ok(tally) => require_variety(&tally, &mutants),
        Err(failure) => {
            let kept = mutants.folder.keep();
            match failure {
                Failure::Disagreement(reports) => panic!("Rust and Lean differ: {reports:#?}"),
                Failure::OftenDeclined => panic!(
                    "one checker alone declines many files of {}",
                    kept.display()
                ),
                Failure::Refuted(file) => panic!("play refutes {file}"),
            }
        }
    }
    stand_ins_fail_the_same_audit(&honest, judge);
    play_refutes_some_of_each_kind(&honest, &mutants, judge);
}

fn require_variety(tally: &Tally, mutants: &Mutants) {
    let upheld = mutants.unchanged.iter().map(|(kind, unchanged)| {
        let digests = tally.upheld.get(kind).into_iter().flatten();
        (
            kind,
            digests
                .filter(|digest| !unchanged.contains(*digest))
                .count(),
        )
    });
    let upheld = upheld.collect_vec();
    upheld
        .iter()
        .for_each(|(kind, count)| println!("{count:5} {kind}"));
    let Tally {
        verdicts,
        rules,
        excused,
        out_of_reach,
        ..
    } = tally;
    println!(
        "{verdicts:?}, {} rules, {excused} excused, {out_of_reach} out of reach",
        rules.len()
    );
    for (verdict, least) in [
        ("verified", 1000),
        ("rejected", 1000),
        ("malformed", 1000),
        ("declined", 20),
    ] {
        assert!(verdicts[verdict] >= least, "too few mutants are {verdict}");
    }
    assert!(rules.len() >= 70, "too few rules are broken");
    let rare = upheld
        .iter()
        .filter(|(_, count)| *count < UPHELD)
        .collect_vec();
    assert!(
        rare.is_empty(),
        "too few are played out: {rare:?}. `reshape.rs` needs a change that suits them, or `seeds.rs` more games"
    );
    assert!(
        out_of_reach * 3 <= verdicts["verified"],
        "too many are not played out"
    );
}

/// A judge that upheld all of some kind would show nothing of it.
fn play_refutes_some_of_each_kind(honest: &[Report], mutants: &Mutants, judge: &mut Judge) {
    let mut left = mutants.unchanged.keys().cloned().collect_vec();
    let rejected = honest.iter().filter(|report| report.verdict == "rejected");
    for mutant in rejected.filter_map(|report| mutants::read(&report.file)) {
        let kind = seeds::kind(&mutant);
        if left.contains(&kind) && judge.upholds(&mutant) == Some(false) {
            left.retain(|other| *other != kind);
        }
        if left.is_empty() {
            return;
        }
    }
    panic!("play refutes no mutant of {left:?}");
}

fn stand_ins_fail_the_same_audit(honest: &[Report], judge: &mut Judge) {
    for verdict in ["verified", "rejected"] {
        let audited = audit(honest, &always(verdict, honest), judge);
        assert!(
            matches!(audited, Err(Failure::Disagreement(_))),
            "{verdict}"
        );
    }
    let audited = audit(honest, &always("declined", honest), judge);
    assert!(matches!(audited, Err(Failure::OftenDeclined)));

    // In place of both checkers it agrees with itself, so only play can expose it. Play must do so for each claim.
    let credulous = always("verified", honest);
    for claim in [
        "has property P",
        "does not have property P",
        "has no affine stratification",
        "is Nim-regular",
        "is not Nim-regular",
        "basis is the disjoint",
        "basis is not the disjoint",
        "has as its circuits",
        "not have as its circuits",
        "as a P-position",
        "as an N-position.",
        "with a winning move",
        "among others",
        "exactly the listed P-positions",
    ] {
        let on_claim = |report: &Report| {
            report
                .statement
                .as_ref()
                .is_some_and(|words| words.contains(claim))
        };
        let forged = credulous
            .iter()
            .filter(|report| on_claim(report))
            .cloned()
            .collect_vec();
        let Err(Failure::Refuted(file)) = audit(&forged, &forged, judge) else {
            panic!("nothing refutes that it {claim}")
        };
        assert!(
            honest
                .iter()
                .any(|report| report.file == file && report.verdict != "verified")
        );
    }
}
