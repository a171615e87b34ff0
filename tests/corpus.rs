//! The corpus: a file's folder gives its verdict, and its name, up to `--`, the first rule to fire.

mod common;

use std::collections::BTreeSet;

use common::nimcert;

/// Rules about the command line rather than a file's content. `verify.rs` tests them.
const RUNNER_RULES: [&str; 3] = ["file.read", "digest.expected", "manifest.missing"];

fn named_rule(file: &str) -> &str {
    file.rsplit('/').next().unwrap().split("--").next().unwrap()
}

#[test]
fn each_file_gets_its_verdict_by_its_rule() {
    for (folder, verdict, code) in [
        ("accept", "verified", 0),
        ("reject", "rejected", 1),
        ("malformed", "malformed", 2),
        ("decline", "declined", 3),
    ] {
        let folder = format!("tests/corpus/{folder}");
        let run = nimcert(&["verify", "--json", &folder]);
        assert_eq!((run.code, run.lines().len()), (code, common::files(&folder).len()));
        for report in run.lines() {
            let rule = (code != 0).then(|| named_rule(report["file"].as_str().unwrap()));
            assert_eq!((report["verdict"].as_str(), report["rule"].as_str()), (Some(verdict), rule), "{report}");
        }
    }
}

#[test]
fn the_verifier_the_format_page_and_the_corpus_have_the_same_rules() {
    let in_code: BTreeSet<_> = include_str!("../verifier/src/rules.rs")
        .lines()
        .filter_map(|line| line.split_once(" = \"")?.1.strip_suffix("\","))
        .collect();
    let ids =
        include_str!("../docs/format.md").lines().filter_map(|line| Some(line.strip_prefix("| `")?.split_once('`')?.0));
    assert_eq!(ids.filter(|id| id.contains('.')).collect::<BTreeSet<_>>(), in_code);

    let files =
        ["reject", "malformed", "decline"].map(|folder| common::files(&format!("tests/corpus/{folder}"))).concat();
    let in_corpus = files.iter().map(|file| named_rule(file.to_str().unwrap()));
    assert_eq!(in_corpus.chain(RUNNER_RULES).collect::<BTreeSet<_>>(), in_code);
}
