//! The two command lines behave alike: folders, standard input, digests, manifests, usage and exit codes.

use std::fs;
use std::io::{self, Write};
use std::process::{Command, Stdio};

use flate2::{Compression, GzBuilder};
use itertools::Itertools;
use tempfile::TempDir;

use super::checker::{DECLINED, GOOD, GOOD_DIGEST, MALFORMED, OTHER, REJECTED};
use super::checker::{agreed, both, lean, lean_program, reports};
use crate::common::Run;

fn folder(files: &[(&str, &str)]) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, source) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::copy(source, path).unwrap();
    }
    folder
}

fn agreed_in(folder: &TempDir, arguments: &[&str]) -> Run {
    both(arguments, |command| command.current_dir(folder))
}

fn agreed_on(input: &[u8], arguments: &[&str]) -> Run {
    both(arguments, |command| command.write_stdin(input))
}

#[test]
#[ignore = "needs nimcert-lean; scripts/test runs it"]
fn the_verdict_restates_the_statement() {
    let statement = "The complex on 5 vertices with facets {1,2}, {1,5}, {2,3}, {3,4}, {4,5} does not have property P.";
    let run = agreed_on(&fs::read(GOOD).unwrap(), &["-"]);
    assert_eq!(
        (run.code, run.stdout),
        (
            0,
            format!("verified: -\n  {statement}\n  digest {GOOD_DIGEST}\n")
        )
    );
    assert!(
        agreed(&[GOOD, "--statement"])
            .stdout
            .contains("\n  statement {\"claim\":{")
    );
    assert!(
        agreed(&[REJECTED])
            .stdout
            .contains("Not established: The complex")
    );
}

#[test]
#[ignore = "needs nimcert-lean; scripts/test runs it"]
fn the_worst_file_gives_the_exit_code() {
    for (files, code) in [
        (&[DECLINED, MALFORMED, REJECTED, GOOD][..], 1),
        (&[DECLINED, "none.json", GOOD], 2),
        (&[DECLINED, GOOD], 3),
    ] {
        assert_eq!(agreed(files).code, code);
        assert_eq!(
            reports(&agreed(&[files, &["--json"]].concat())).len(),
            files.len()
        );
    }
}

#[test]
#[ignore = "needs nimcert-lean; scripts/test runs it"]
fn a_folder_is_searched_to_any_depth_and_must_hold_a_certificate() {
    let zipped = "tests/corpus/accept/file--gzipped.json.gz";
    let folder = folder(&[
        ("b.JSON", GOOD),
        ("a/deep/c.json.gz", zipped),
        ("a.json", GOOD),
        ("notes/x.txt", GOOD),
    ]);
    fs::create_dir(folder.path().join("empty")).unwrap();
    #[cfg(unix)]
    std::os::unix::fs::symlink("..", folder.path().join("a/loop")).unwrap();
    for name in [".", "./"] {
        let files = reports(&agreed_in(&folder, &[name, "--json"]))
            .into_iter()
            .map(|report| report.file);
        assert_eq!(
            files.collect_vec(),
            ["./a.json", "./a/deep/c.json.gz", "./b.JSON"]
        );
    }
    for name in ["notes", "empty"] {
        let run = agreed_in(&folder, &[name, "a"]);
        assert!(
            run.code == 2 && run.stderr.contains(&format!("{name} holds no certificate")),
            "{}",
            run.stderr
        );
    }
}

#[test]
#[ignore = "needs nimcert-lean; scripts/test runs it"]
fn an_expected_digest_ties_a_file_to_its_statement() {
    assert_eq!(
        agreed(&[GOOD, "--expect-digest", &GOOD_DIGEST.to_uppercase()]).code,
        0
    );
    let flag = format!("--expect-digest={GOOD_DIGEST}");
    assert_eq!(
        agreed(&[OTHER, &flag, "--json"]).json()["rule"],
        "digest.expected"
    );
    agreed(&[
        &flag,
        "--json",
        REJECTED,
        MALFORMED,
        DECLINED,
        "tests/corpus/decline/version.kind--evidence.json",
    ]);
}

#[test]
#[ignore = "needs nimcert-lean; scripts/test runs it"]
fn a_manifest_catches_missing_and_swapped_files() {
    let folder = folder(&[("in/a b.json", GOOD), ("in/swapped.json", OTHER)]);
    let with = |manifest: String| {
        fs::write(folder.path().join("in/list"), manifest).unwrap();
        both(&["--manifest=list", "."], |command| {
            command.current_dir(folder.path().join("in"))
        });
        agreed_in(&folder, &["--manifest", "in/list", "--json"])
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
        (".", "file.read"),
    ] {
        assert_eq!(with(format!("{GOOD_DIGEST}  {file}")).json()["rule"], rule);
    }
    for (manifest, message) in [
        ("", "lists no certificate"),
        ("\r\nabc  a.json", "line 2"),
        (GOOD_DIGEST, "line 1"),
    ] {
        let run = with(manifest.into());
        assert!(
            run.code == 2 && run.stderr.contains(message),
            "{}",
            run.stderr
        );
    }
    assert_eq!(agreed(&["--manifest", "none", GOOD]).code, 2);
}

#[test]
#[ignore = "needs nimcert-lean; scripts/test runs it"]
fn wrong_usage_checks_nothing() {
    for arguments in [
        &[][..],
        &[""],
        &["--"],
        &[GOOD, "--bad"],
        &[GOOD, "--json", "--json"],
        &[GOOD, "--json=yes"],
        &[GOOD, "--statement", "--statement"],
        &[GOOD, "--statement=yes"],
        &[GOOD, "--manifest"],
        &[GOOD, "--manifest="],
        &["--manifest", "--json", GOOD],
        &[GOOD, "--expect-digest", &GOOD_DIGEST[..8]],
    ] {
        let run = agreed(arguments);
        assert_eq!((run.code, &*run.stdout), (2, ""), "{arguments:?}");
    }
    assert_eq!(
        agreed_in(&folder(&[("--bad", GOOD)]), &["--", "--bad"]).code,
        0
    );
    assert!(
        Run::of(lean().arg("--help"))
            .stdout
            .contains("--theorem <NAME>")
    );
    assert_eq!(
        Run::of(lean().arg("--version")).stdout,
        format!("nimcert-lean {}\n", env!("CARGO_PKG_VERSION"))
    );
}

#[test]
#[ignore = "needs nimcert-lean; scripts/test runs it"]
fn the_limit_on_size_falls_on_the_same_byte() {
    for (size, code) in [(32 << 20, 0), ((32 << 20) + 1, 3)] {
        let mut text = fs::read(GOOD).unwrap();
        text.resize(size, b' ');
        let mut zipped = GzBuilder::new().write(Vec::new(), Compression::fast());
        zipped.write_all(&text).unwrap();
        assert_eq!(
            [
                agreed_on(&text, &["-"]).code,
                agreed_on(&zipped.finish().unwrap(), &["-"]).code
            ],
            [code; 2]
        );
    }
}

#[test]
#[ignore = "needs nimcert-lean; scripts/test runs it"]
fn long_lists_do_not_overflow_the_stack() {
    let keys = (0..200_000).map(|key| format!(r#""{key}":0"#)).join(",");
    let list = "1,".repeat(2_000_000);
    let text = format!(
        r#"{{"format":"nimcert/1","about":{{{keys}}},"game":{{"kind":"simplicial","vertices":1,"facets":[[1]]}},
        "claim":{{"kind":"property-p","holds":true}},"evidence":{{"kind":"weights","vectors":[[{list}1]]}}}}"#
    );
    assert_eq!(
        agreed_on(text.as_bytes(), &["-", "--json"]).json()["rule"],
        "weights.length"
    );
}

#[test]
#[ignore = "needs nimcert-lean; scripts/test runs it"]
fn a_closed_pipe_is_no_verdict() {
    for arguments in [
        &[GOOD][..],
        &[REJECTED],
        &["tests/corpus/malformed"],
        &["--theorem", "good", GOOD],
    ] {
        let (reader, writer) = io::pipe().unwrap();
        drop(reader);
        let status = Command::new(lean_program())
            .args(arguments)
            .stdout(writer)
            .stderr(Stdio::null())
            .status();
        assert_eq!(status.unwrap().code(), Some(2), "{arguments:?}");
    }
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs nimcert-lean; scripts/test runs it"]
fn a_full_disk_gets_a_message() {
    for arguments in [
        &[GOOD][..],
        &[REJECTED],
        &["--help"],
        &["--theorem", "good", GOOD],
    ] {
        let output = Command::new(lean_program())
            .args(arguments)
            .stdout(fs::File::create("/dev/full").unwrap())
            .output()
            .unwrap();
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(
            message.starts_with("error: cannot write"),
            "{arguments:?}: {message}"
        );
        assert_eq!(output.status.code(), Some(2));
    }
}

#[cfg(unix)]
#[test]
#[ignore = "needs nimcert-lean; scripts/test runs it"]
fn a_file_name_cannot_forge_a_verdict() {
    let name = "x\nverified: \u{1b}[2J\u{9b}\"\\é.json";
    let folder = folder(&[(name, REJECTED)]);
    let run = agreed_in(&folder, &["."]);
    assert!(
        !run.stdout.contains('\u{1b}') && !run.stdout.contains("\nverified"),
        "{}",
        run.stdout
    );
    assert_eq!(
        agreed_in(&folder, &[".", "--json"]).json()["file"],
        format!("./{name}")
    );
}
