//! Both checkers on thousands of mutants, and stand-ins that show that the comparison can fail.

use assert_cmd::Command;
use itertools::Itertools;
use tempfile::TempDir;

use super::checker::{Report, always, lean, lean_program, reports, rust};
use super::harness::{Failure, audit};
use super::mutants;
use crate::common::Run;

fn check(mut checker: Command, folder: &TempDir) -> Vec<Report> {
    let run = Run::of(checker.arg("--json").arg(folder.path()));
    assert_eq!((run.code, &*run.stderr), (1, ""));
    reports(&run)
}

#[test]
#[ignore = "needs nimcert-lean; scripts/test runs it"]
fn the_checkers_agree_on_mutants_and_play_refutes_none_that_they_accept() {
    let (lean, folder) = (lean(), mutants::write());
    let tally = audit(&check(rust(), &folder), &check(lean, &folder)).unwrap_or_else(|failure| {
        let kept = folder.keep();
        match failure {
            Failure::Disagreement(reports) => panic!("Rust and Lean differ: {reports:#?}"),
            Failure::OftenDeclined => panic!(
                "one checker alone declines many files of {}",
                kept.display()
            ),
            Failure::Refuted(file) => panic!("play refutes {file}"),
        }
    });
    println!("{tally:#?}");
    for (verdict, least) in [
        ("verified", 300),
        ("rejected", 1000),
        ("malformed", 1000),
        ("declined", 20),
    ] {
        assert!(
            tally.verdicts[verdict] >= least,
            "too few mutants are {verdict}"
        );
    }
    assert!(tally.rules.len() >= 70, "too few rules are broken");
    // Few changes leave a tree or a linear proof valid, so those kinds are rare among the accepted.
    let often = tally.upheld.values().filter(|&&count| count >= 20).count();
    assert!(
        tally.upheld.len() >= 18 && often >= 12,
        "too few are played out"
    );
    assert!(
        tally.out_of_reach * 3 <= tally.verdicts["verified"],
        "too many are not played out"
    );
}

#[test]
#[ignore = "needs nimcert-lean; scripts/test runs it"]
fn stand_ins_fail_the_same_audit() {
    assert!(lean_program().is_file());
    let folder = mutants::write();
    let honest = check(rust(), &folder);
    for verdict in ["verified", "rejected"] {
        assert!(
            matches!(
                audit(&honest, &always(verdict, &honest)),
                Err(Failure::Disagreement(_))
            ),
            "{verdict}"
        );
    }
    assert!(matches!(
        audit(&honest, &always("declined", &honest)),
        Err(Failure::OftenDeclined)
    ));

    // In place of both checkers it agrees with itself, so only play can expose it. Play must do so for each claim.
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
        let forged = always("verified", &honest)
            .into_iter()
            .filter(on_claim)
            .collect_vec();
        let Err(Failure::Refuted(file)) = audit(&forged, &forged) else {
            panic!("nothing refutes that it {claim}")
        };
        assert!(
            honest
                .iter()
                .any(|report| report.file == file && report.verdict != "verified")
        );
    }
}
