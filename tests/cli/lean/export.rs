//! `nimcert-lean --theorem` prints a theorem for a verified file, and nothing for any other.

use super::checker::{DECLINED, GOOD, GOOD_DIGEST, MALFORMED, OTHER, REJECTED, lean};
use crate::common::Run;

fn export(name: &str, arguments: &[&str]) -> Run {
    Run::of(lean().args(["--theorem", name]).args(arguments))
}

#[test]
#[ignore = "needs nimcert-lean; scripts/test runs it"]
fn only_a_verified_file_becomes_a_theorem() {
    let run = export("Horrocks.lemma_17", &[GOOD]);
    assert!(
        run.code == 0 && run.stdout.contains("lemma_17") && run.stdout.contains(GOOD_DIGEST),
        "{}",
        run.stderr
    );
    for (arguments, code, verdict) in [
        (&[REJECTED][..], 1, "rejected"),
        (&[OTHER, "--expect-digest", GOOD_DIGEST], 1, "rejected"),
        (&[MALFORMED], 2, "malformed"),
        (&["certs"], 2, "malformed"),
        (&[DECLINED], 3, "declined"),
    ] {
        let run = export("name", arguments);
        assert!(
            run.code == code && run.stdout.is_empty() && run.stderr.starts_with(verdict),
            "{}",
            run.stderr
        );
    }
}

#[test]
#[ignore = "needs nimcert-lean; scripts/test runs it"]
fn it_takes_a_plain_name_and_one_file() {
    let names =
        ["", "_", "1a", "a.", "a..b", "a b", "a-b", "é", "a\n"].map(|name| export(name, &[GOOD]));
    let files = [
        &[][..],
        &[GOOD, OTHER],
        &[GOOD, "--manifest", "certs/MANIFEST"],
    ]
    .map(|files| export("name", files));
    for run in names.iter().chain(&files) {
        assert!(
            run.code == 2 && run.stdout.is_empty() && run.stderr.contains("Usage"),
            "{}",
            run.stderr
        );
    }
}
