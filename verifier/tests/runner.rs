//! The command line: folders, standard input, digests, manifests and exit codes.

mod common;

use std::fs;

use common::{Run, at_root, command, verify};
use itertools::Itertools;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use tempfile::TempDir;

const GOOD: &str = "certs/horrocks-2010/lemma-17-c5.json";
const GOOD_DIGEST: &str = "e243726b43dfcd748d88bc3d0458dd6a0db4353fbf0979c83f682d5d553c1736";
const OTHER: &str = "certs/horrocks-2010/example-23.json";
const REJECTED: &str = "tests/corpus/reject/combination.zero--cancels.json";
const MALFORMED: &str = "tests/corpus/malformed/json.syntax--cut-off.json";
const DECLINED: &str = "tests/corpus/decline/version.kind--claim.json";

fn folder(files: &[(&str, &str)]) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, source) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::copy(at_root(source), path).unwrap();
    }
    folder
}

fn verify_in(folder: &TempDir, arguments: &[&str]) -> Run {
    Run::of(command().current_dir(folder).args(arguments))
}

#[test]
fn the_verdict_restates_the_statement() {
    let statement = "The complex on 5 vertices with facets {1,2}, {1,5}, {2,3}, {3,4}, {4,5} does not have property P.";
    let run = Run::of(
        command()
            .arg("-")
            .write_stdin(fs::read(at_root(GOOD)).unwrap()),
    );
    assert_eq!(
        (run.code, run.stdout),
        (
            0,
            format!("verified: -\n  {statement}\n  digest {GOOD_DIGEST}\n")
        )
    );
    assert!(
        verify(&["certs/fink/theorem-1.1.json"])
            .stdout
            .contains("Its ruleset meets the tangent cone axiom.")
    );
    assert!(
        verify(&[REJECTED])
            .stdout
            .contains("Not established: The complex")
    );
}

#[test]
fn a_verdict_says_what_its_claim_leaves_open() {
    for (file, words) in [
        (
            "automaton--true-of-one-defeated-position",
            "unless it is defeated, as a P-position exactly when true. The claim is silent on defeated positions.",
        ),
        (
            "automaton--false-of-one-defeated-position",
            "unless it is defeated, as a P-position exactly when false. The claim is silent on defeated positions.",
        ),
        (
            "table--board-is-no-ideal",
            "Its board is no ideal, so it is not one of Guo and Miller's games: (1,1) is defeated, and (0,1) is not.",
        ),
        (
            "automaton--remainder-on-the-right",
            "exactly when a = (b mod 2).",
        ),
        (
            "automaton--one-rearrangement",
            "with (i,j,k) replaced by (j,k,i): i = k.",
        ),
        (
            "table--recurrence-at-a-defeated-position",
            "silent on other cells, and counts a defeated position as not P.",
        ),
    ] {
        let run = verify(&[&format!("tests/corpus/accept/{file}.json")]);
        assert!(
            run.code == 0 && run.stdout.contains(words),
            "{}",
            run.stdout
        );
    }
    let misere = verify(&["tests/corpus/accept/table--lattice-misere.json"]);
    assert!(!misere.stdout.contains("ideal"), "{}", misere.stdout);
}

#[test]
fn the_whole_statement_is_printed_on_request_and_gives_the_digest() {
    let file = "certs/fink/theorem-1.1.json";
    let stored: Value = serde_json::from_slice(&fs::read(at_root(file)).unwrap()).unwrap();
    let report = verify(&[file, "--statement", "--json"]).json();
    let canonical = report["canonical"].as_str().unwrap();
    let printed: Value = serde_json::from_str(canonical).unwrap();
    let moves = |file: &Value| {
        let moves: Vec<Vec<i64>> = serde_json::from_value(file["game"]["moves"].clone()).unwrap();
        moves.into_iter().sorted().collect_vec()
    };
    assert_eq!(
        (moves(&printed), &printed["claim"]),
        (moves(&stored), &stored["claim"])
    );
    let hash = Sha256::digest(format!("nimcert-statement/1\n{canonical}"));
    assert_eq!(
        report["digest"],
        hash.iter().map(|byte| format!("{byte:02x}")).join("")
    );

    let text = verify(&[file, "--statement"]).stdout;
    assert!(
        text.ends_with(&format!("\n  statement {canonical}\n")),
        "{text}"
    );
    assert!(verify(&[file, "--json"]).json().get("canonical").is_none());
    let unread = verify(&[MALFORMED, "--statement", "--json"]).json();
    assert_eq!(unread.get("canonical"), Some(&Value::Null));
}

#[test]
fn words_that_only_count_a_list_point_to_the_whole_statement() {
    let counted = "tests/corpus/accept/table--counterexample-in-a-family.json";
    let hints = |arguments: &[&str]| verify(arguments).stdout.contains("--statement prints all");
    assert!(hints(&[counted]));
    assert!(!hints(&[counted, "--statement"]) && !hints(&[GOOD]));
}

#[test]
fn help_is_no_error_but_an_unknown_option_is() {
    let codes = ["--help", "--version", "--verbatim"].map(|option| verify(&[option]).code);
    assert_eq!(codes, [0, 0, 2]);
}

#[test]
fn a_gzipped_file_past_the_limit_is_declined_unopened() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("large.json.gz");
    for (size, rule) in [(32 << 20, "file.gzip"), ((32 << 20) + 1, "limit.file")] {
        let mut bytes = vec![0; size];
        bytes[..2].copy_from_slice(&[0x1f, 0x8b]);
        fs::write(&path, bytes).unwrap();
        assert_eq!(
            verify(&[path.to_str().unwrap(), "--json"]).json()["rule"],
            rule
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_gets_a_message() {
    for argument in [GOOD, REJECTED, "--help", "--version"] {
        let output = std::process::Command::new(env!("CARGO_BIN_EXE_nimcert-verify"))
            .current_dir(at_root(""))
            .arg(argument)
            .stdout(fs::File::create("/dev/full").unwrap())
            .output()
            .unwrap();
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(
            message.starts_with("error: cannot write"),
            "{argument}: {message}"
        );
        assert_eq!(output.status.code(), Some(2));
    }
}

#[test]
fn one_bad_file_does_not_stop_the_rest_and_the_worst_gives_the_exit_code() {
    for (files, code) in [
        (&[DECLINED, MALFORMED, REJECTED, GOOD][..], 1),
        (&[DECLINED, "none.json", GOOD], 2),
        (&[DECLINED, GOOD], 3),
    ] {
        let run = verify(&[&["--json"], files].concat());
        assert_eq!(
            run.lines().iter().map(|line| &line["file"]).collect_vec(),
            files.iter().collect_vec()
        );
        assert_eq!(
            (run.code, run.lines().last().unwrap()["verdict"].as_str()),
            (code, Some("verified"))
        );
    }
    assert_eq!(verify(&["--json", "none.json"]).json()["rule"], "file.read");
}

#[test]
fn a_folder_is_searched_to_any_depth_and_must_hold_a_certificate() {
    let zipped = "tests/corpus/accept/file--gzipped.json.gz";
    let folder = folder(&[
        ("b.JSON", GOOD),
        ("a/deep/c.json.gz", zipped),
        ("notes/x.txt", MALFORMED),
    ]);
    let run = verify_in(&folder, &[".", "--json"]);
    assert_eq!(
        run.lines().iter().map(|line| &line["file"]).collect_vec(),
        ["./a/deep/c.json.gz", "./b.JSON"]
    );
    let run = verify_in(&folder, &["notes", "a"]);
    assert!(
        run.code == 2 && run.stderr.contains("notes holds no certificate"),
        "{}",
        run.stderr
    );
}

#[test]
fn an_expected_digest_ties_a_file_to_its_statement() {
    assert_eq!(
        verify(&[GOOD, "--expect-digest", &GOOD_DIGEST.to_uppercase()]).code,
        0
    );
    let run = verify(&[OTHER, "--expect-digest", GOOD_DIGEST, "--json"]);
    assert_eq!(
        (run.code, run.json()["rule"].as_str()),
        (1, Some("digest.expected"))
    );
    assert_eq!(
        verify(&[GOOD, "--expect-digest", &GOOD_DIGEST[..8]]).code,
        2
    );
}

#[test]
fn a_manifest_catches_missing_and_swapped_files() {
    let folder = folder(&[("in/a b.json", GOOD), ("in/swapped.json", OTHER)]);
    let with = |manifest: String| {
        fs::write(folder.path().join("in/list"), manifest).unwrap();
        verify_in(&folder, &["--manifest", "in/list", "--json"])
    };
    assert_eq!(
        with(format!(
            "\u{feff}# as Windows saves it\r\n\r\n{GOOD_DIGEST}\ta b.json \r\n"
        ))
        .code,
        0
    );
    assert_eq!(
        with(format!("# as old Macs did\r{GOOD_DIGEST} a b.json\r")).code,
        0
    );
    for (file, rule) in [
        ("swapped.json", "digest.expected"),
        ("gone.json", "manifest.missing"),
    ] {
        let run = with(format!("{GOOD_DIGEST}  {file}"));
        assert_eq!((run.code, run.json()["rule"].as_str()), (1, Some(rule)));
    }
    for (manifest, message) in [
        ("", "lists no certificate"),
        ("\nabc  a.json", "line 2"),
        (GOOD_DIGEST, "line 1"),
    ] {
        let run = with(manifest.into());
        assert!(
            run.code == 2 && run.stderr.contains(message),
            "{}",
            run.stderr
        );
    }
}

#[test]
fn the_digests_on_the_format_page_are_right() {
    let page = include_str!("../../docs/format.md")
        .lines()
        .skip_while(|line| *line != "## Digest");
    let vectors = page
        .tuple_windows()
        .filter(|(statement, _)| statement.starts_with(r#"{"claim":"#))
        .collect_vec();
    assert_eq!(vectors.len(), 4);
    for (statement, digest) in vectors {
        let file = format!(
            r#"{{"format":"nimcert/1","evidence":{{}},{}"#,
            &statement[1..]
        );
        let report = nimcert_verify::verify(file.as_bytes());
        assert_eq!(report.canonical_statement(), Some(statement));
        assert_eq!(report.digest(), Some(digest));
    }
}

#[cfg(unix)]
#[test]
fn a_file_name_cannot_forge_a_verdict() {
    let folder = folder(&[("x\nverified: \u{1b}[2J\".json", REJECTED)]);
    let run = verify_in(&folder, &["."]);
    assert!(
        !run.stdout.contains('\u{1b}') && !run.stdout.contains("\nverified"),
        "{}",
        run.stdout
    );
    assert_eq!(
        verify_in(&folder, &[".", "--json"]).json()["file"],
        "./x\nverified: \u{1b}[2J\".json"
    );
}

#[test]
fn a_proof_in_parts_needs_each_part_verified_and_its_verdict_comes_last() {
    let source = fs::read(at_root(
        "tests/corpus/accept/classification--nim-regular.json",
    ))
    .unwrap();
    let mut whole: Value = serde_json::from_slice(&source).unwrap();
    let tree = whole["evidence"]["extensions"][0]
        .as_object_mut()
        .unwrap()
        .remove("tree")
        .unwrap();
    let members = &whole["claim"]["members"];
    let claim =
        json!({ "kind": "extensions", "base": members[0], "targets": [members[1], members[2]] });

    let folder = folder(&[("c.json", GOOD)]);
    fs::write(folder.path().join("a.json"), whole.to_string()).unwrap();
    for (tree, verdicts) in [
        (tree, ["verified"; 3]),
        (json!("12"), ["rejected", "verified", "declined"]),
    ] {
        let evidence = json!({ "kind": "extensions", "tree": tree });
        let part = json!({ "format": "nimcert/1", "game": whole["game"], "claim": claim, "evidence": evidence });
        fs::write(folder.path().join("b.json"), part.to_string()).unwrap();
        let lines = verify_in(&folder, &[".", "--json"]).lines();
        assert_eq!(
            lines.iter().map(|line| &line["file"]).collect_vec(),
            ["./b.json", "./c.json", "./a.json"]
        );
        assert_eq!(
            lines.iter().map(|line| &line["verdict"]).collect_vec(),
            verdicts
        );
    }
}

#[test]
fn several_files_get_a_summary_and_a_listed_file_is_checked_once() {
    let folder = folder(&[
        ("listed.json", GOOD),
        ("other.json", REJECTED),
        ("third.json", OTHER),
    ]);
    fs::write(
        folder.path().join("list"),
        format!("{GOOD_DIGEST} listed.json"),
    )
    .unwrap();
    let run = verify_in(&folder, &[".", "--manifest", "list"]);
    assert!(
        run.stdout
            .ends_with("\n2 verified, 1 rejected, 0 malformed, 0 declined\n"),
        "{}",
        run.stdout
    );
}

#[test]
fn json_is_written_plainly() {
    let start = format!(r#"{{"file":"{GOOD}","verdict":"verified","statement":"The complex on 5"#);
    assert!(verify(&[GOOD, "--json"]).stdout.starts_with(&start));
}

#[test]
fn gzip_and_manifests_are_read_up_to_32_mib_but_slowly() {
    let folder = folder(&[("good.json", GOOD)]);
    let with = |start: &[u8], arguments: &[&str]| {
        [32 << 20, (32 << 20) + 1].map(|size| {
            fs::write(
                folder.path().join("large"),
                [start, &vec![b' '; size - start.len()]].concat(),
            )
            .unwrap();
            verify_in(&folder, arguments)
        })
    };
    let rules = with(b"\x1f\x8b", &["large", "--json"]).map(|run| run.json()["rule"].clone());
    assert_eq!(rules, ["file.gzip", "limit.file"]);
    let runs = with(
        format!("{GOOD_DIGEST} good.json\n#").as_bytes(),
        &["--manifest", "large"],
    );
    assert_eq!(runs.map(|run| run.code), [0, 2]);
}
