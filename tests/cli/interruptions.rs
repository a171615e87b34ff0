//! A closed pipe, a full disk and Ctrl-C leave no half-written file, no panic and no exit code 0. Lost output gets one message.
#![cfg(target_os = "linux")]

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;
use std::process::{Command, Output, Stdio};

use itertools::Itertools;
use tempfile::TempDir;

const PRINTING: [&str; 29] = [
    "--help",
    "--version",
    "help census",
    "decide formula --help",
    "decide nim-regular nim:3",
    "decide p-position nim:3 1,2,3",
    "decide circuits nim:2 12",
    "decide formula nim:2 a=b",
    "decide stratified nim:2",
    "table nim:2..3 --max-heap 3 -o -",
    "table nim:3 --max-heap 3 --csv",
    "compile examples/recurrences/xor.toml -o -",
    "plot cycle:5,2 -o -",
    "schema",
    "completions bash",
    "decide property-p cycle:5,2",
    "decide property-p cycle:4..9,2 --json",
    "decide property-p cycle:5,2 -o -",
    "solve nim:2",
    "refute nim:2 P(x) --max-heap 2",
    "info nim:3",
    "table nim:3 --max-heap 40",
    "table nim:3 --max-heap 3 --count",
    "census property-p --family graphs --vertices 4",
    "census property-p --family graphs --vertices 4 --list members",
    "compile examples/recurrences/xor.toml",
    "audit certs/reading-1999 --frozen",
    "explain certs/horrocks-2010/remark-22.json",
    "verify certs/horrocks-2010/remark-22.json",
];

/// Each with the name of its file, which comes last.
const SAVING: [(&str, &str); 8] = [
    ("decide property-p cycle:5,2 -o", "a.json"),
    ("solve nim:2 -o", "a.json.gz"),
    ("table nim:3 --max-heap 3 -o", "a.json"),
    (
        "census property-p --family graphs --vertices 4 -o",
        "a.json",
    ),
    ("compile examples/recurrences/xor.toml -o", "a.json"),
    ("plot cycle:5,2 -o", "a.svg"),
    ("plot cycle:5,2 -o", "a.png"),
    ("audit certs/reading-1999 --frozen -o", "a.html"),
];

fn nimcert(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_nimcert"));
    command
        .current_dir(crate::common::root())
        .args(arguments.split(' '));
    command
}

fn assert_failed(output: &Output, arguments: &str) {
    let stderr = String::from_utf8_lossy(&output.stderr);
    assert!(
        output.status.code() == Some(2)
            && !stderr.contains("panicked")
            && stderr.matches("error: cannot write").count() == 1,
        "{arguments}: {output:?}"
    );
}

fn names(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap();
    entries
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .sorted()
        .collect()
}

#[test]
fn output_that_is_lost_is_a_failure() {
    for arguments in PRINTING {
        assert!(
            nimcert(arguments).output().unwrap().status.success(),
            "{arguments}"
        );
        let (reader, closed) = io::pipe().unwrap();
        drop(reader);
        for stdout in [
            Stdio::from(closed),
            File::create("/dev/full").unwrap().into(),
        ] {
            assert_failed(
                &nimcert(arguments).stdout(stdout).output().unwrap(),
                arguments,
            );
        }
    }
}

#[test]
fn remarks_that_are_lost_change_nothing() {
    for arguments in PRINTING {
        let output = nimcert(arguments)
            .stderr(File::create("/dev/full").unwrap())
            .output()
            .unwrap();
        assert!(
            output.status.success() && !output.stdout.is_empty(),
            "{arguments}"
        );
    }
}

#[test]
fn a_full_disk_leaves_the_old_file() {
    for (arguments, name) in SAVING {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join(name);
        fs::write(&path, "old").unwrap();
        // With its signal ignored, a limit on the size of files fails a write as a full disk does.
        let mut limited = Command::new("sh");
        limited.args([
            "-c",
            r#"trap '' XFSZ; ulimit -f 0; exec "$@""#,
            "sh",
            env!("CARGO_BIN_EXE_nimcert"),
        ]);
        let output = limited
            .current_dir(crate::common::root())
            .args(arguments.split(' '))
            .arg(&path)
            .output()
            .unwrap();
        assert_failed(&output, arguments);
        assert_eq!(
            (names(folder.path()), fs::read(&path).unwrap()),
            (vec![name.to_owned()], b"old".to_vec())
        );

        assert!(
            nimcert(arguments)
                .arg(&path)
                .output()
                .unwrap()
                .status
                .success(),
            "{arguments}"
        );
        assert!(names(folder.path()) == [name] && fs::read(&path).unwrap() != b"old");
    }
}

#[test]
fn a_full_device_is_a_failure() {
    for (arguments, name) in SAVING {
        let folder = TempDir::new().unwrap();
        let link = folder.path().join(name);
        std::os::unix::fs::symlink("/dev/full", &link).unwrap();
        let output = nimcert(arguments).arg(&link).output().unwrap();
        assert_failed(&output, arguments);
        assert!(
            String::from_utf8_lossy(&output.stderr).contains("No space left"),
            "{arguments}: {output:?}"
        );
        assert!(link.is_symlink());
    }
}

#[test]
fn a_signal_leaves_only_whole_files() {
    for signal in ["INT", "TERM", "KILL"] {
        let folder = TempDir::new().unwrap();
        let mut command = nimcert("decide property-p path:2..90,1..90 -o");
        let mut child = command
            .arg(folder.path())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        // Its results do not fit in the pipe, so it cannot finish while they are left unread.
        child.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
        let kill = format!("kill -{signal} {}", child.id());
        assert!(
            Command::new("sh")
                .args(["-c", &kill])
                .status()
                .unwrap()
                .success()
        );
        drop(child.stdout.take());
        assert!(!child.wait().unwrap().success());
        assert!(
            names(folder.path())
                .iter()
                .all(|name| name.starts_with("path-"))
        );
        assert!(
            nimcert("verify")
                .arg(folder.path())
                .output()
                .unwrap()
                .status
                .success()
        );
    }
}
