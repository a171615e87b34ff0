//! Both checkers on the published certificates and on the corpus. Here they agree even on what they decline.

use super::checker::{agreed, reports};
use crate::common;

#[test]
#[ignore = "needs nimcert-lean; scripts/test runs it"]
fn both_verify_the_published_certificates() {
    let run = agreed(&["certs", "--manifest", "certs/MANIFEST", "--json"]);
    assert_eq!(
        (run.code, reports(&run).len()),
        (0, include_str!("../../../certs/MANIFEST").lines().count())
    );
}

#[test]
#[ignore = "needs nimcert-lean; scripts/test runs it"]
fn both_give_each_file_of_the_corpus_the_same_report() {
    for (folder, code) in [
        ("accept", 0),
        ("reject", 1),
        ("malformed", 2),
        ("decline", 3),
    ] {
        let folder = format!("tests/corpus/{folder}");
        let run = agreed(&["--json", "--statement", &folder]);
        assert_eq!(
            (run.code, reports(&run).len()),
            (code, common::files(&folder).len())
        );
    }
}

#[test]
#[ignore = "needs nimcert-lean; scripts/test runs it"]
fn both_point_to_the_whole_statement_after_the_same_words() {
    let run = agreed(&["tests/corpus/accept"]);
    assert!(run.stdout.contains("--statement prints all of it"));
}
