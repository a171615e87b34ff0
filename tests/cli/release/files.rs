//! The released certificates still verify with their digests, and a released census goes on and merges.

use std::fs;
use std::path::Path;

use assert_cmd::Command;

use super::{released_files, run_in, scratch_copy};
use crate::common::{Run, command};

const CENSUS: &str = "census property-p --family complexes --vertices 5";

fn assert_manifests_hold(checker: impl Fn() -> Command) {
    for manifest in ["MANIFEST", "certs/MANIFEST"] {
        let run = Run::of(checker().current_dir(released_files()).args([
            "--json",
            "--manifest",
            manifest,
        ]));
        let failures: Vec<_> = run
            .lines()
            .into_iter()
            .filter(|report| report["verdict"] != "verified")
            .collect();
        assert!(
            run.code == 0 && failures.is_empty(),
            "{failures:?}{}",
            run.stderr
        );
        let listed = fs::read_to_string(released_files().join(manifest)).unwrap();
        assert_eq!(run.stdout.lines().count(), listed.lines().count());
    }
}

#[test]
fn certificates_verify_with_their_digests() {
    assert_manifests_hold(|| {
        let mut checker = command();
        checker.arg("verify");
        checker
    });
}

#[test]
#[ignore = "needs NIMCERT_LEAN; scripts/test runs it"]
fn so_they_do_in_lean() {
    let program =
        std::env::var_os("NIMCERT_LEAN").expect("NIMCERT_LEAN must be the path of nimcert-lean");
    assert_manifests_hold(|| Command::new(std::path::absolute(&program).unwrap()));
}

/// The folder proves the released census's statement.
fn assert_is_the_released_census(scratch: &Path, folder: &str) {
    let main_digest = |folder: &str| {
        let run = run_in(scratch, &format!("verify {folder} --json"), "");
        assert_eq!((run.code, run.lines().len()), (0, 11), "{}", run.stdout);
        run.lines().pop().unwrap()["digest"].clone()
    };
    assert_eq!(main_digest(folder), main_digest("census/whole"));
}

#[test]
fn a_census_goes_on_from_released_parts() {
    let scratch = scratch_copy();
    let part = "census/shard-1/part-4-00003.json.gz";
    let run = run_in(scratch.path(), &format!("{CENSUS} -o census/shard-1"), "");
    assert_eq!(run.code, 0, "{}", run.stderr);
    assert_is_the_released_census(scratch.path(), "census/shard-1");
    assert_eq!(
        fs::read(scratch.path().join(part)).unwrap(),
        fs::read(released_files().join(part)).unwrap()
    );
}

#[test]
fn a_released_shard_merges_with_a_new_one() {
    let scratch = scratch_copy();
    for options in ["--shard 2/2 -o new", "--merge census/shard-1 new -o merged"] {
        let run = run_in(scratch.path(), &format!("{CENSUS} {options}"), "");
        assert_eq!(run.code, 0, "{}", run.stderr);
    }
    assert_is_the_released_census(scratch.path(), "merged");
}
