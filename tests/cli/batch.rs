//! A batch prints each answer when it and those before it are done, and stops when its output is closed.
#![cfg(target_os = "linux")]

use std::fs;
use std::io::{self, BufRead, BufReader};
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use tempfile::TempDir;

/// Only a test that fails ever waits this long.
const PATIENCE: Duration = Duration::from_secs(300);

fn batch(games: &str, folder: &TempDir, threads: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_nimcert"));
    command
        .args(["decide", "property-p", games, "--json", "-o"])
        .arg(folder.path());
    command.env("RAYON_NUM_THREADS", threads);
    command
}

#[test]
fn an_answer_does_not_wait_for_a_later_game() {
    for threads in ["1", "3"] {
        // The third game saves its certificate to a named pipe, so it cannot end until that is read.
        let folder = TempDir::new().unwrap();
        let pipe = folder.path().join("nim-3.json");
        assert!(
            Command::new("mkfifo")
                .arg(&pipe)
                .status()
                .unwrap()
                .success()
        );
        let mut child = batch("nim:1..6", &folder, threads)
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let (sender, answers) = mpsc::channel();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines();
        thread::spawn(move || {
            lines
                .map(Result::unwrap)
                .try_for_each(|line| sender.send(line))
        });

        let early = [(); 2].map(|()| answers.recv_timeout(PATIENCE));
        assert!(fs::read_to_string(pipe).unwrap().contains("nim:3"));
        assert!(child.wait().unwrap().success());
        let name = |line: String| {
            serde_json::from_str::<serde_json::Value>(&line).unwrap()["name"].clone()
        };
        let names: Vec<_> = early
            .into_iter()
            .map(Result::unwrap)
            .chain(answers)
            .map(name)
            .collect();
        assert_eq!(
            names,
            ["nim:1", "nim:2", "nim:3", "nim:4", "nim:5", "nim:6"]
        );
    }
}

#[test]
fn no_game_is_started_once_the_output_is_closed() {
    let folder = TempDir::new().unwrap();
    let (reader, closed) = io::pipe().unwrap();
    drop(reader);
    let output = batch("nim:1..100", &folder, "1")
        .stdout(closed)
        .output()
        .unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

/// So many quick games are saved in groups.
#[test]
fn each_file_of_a_long_batch_is_whole_or_has_its_own_error() {
    let (folder, other) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    let path = |name: &str| folder.path().join(name);
    fs::write(path("path-20-3.json"), "old").unwrap();
    fs::create_dir(path("path-21-3.json")).unwrap();
    std::os::unix::fs::symlink(other.path().join("end.json"), path("path-22-3.json")).unwrap();
    let output = batch("path:12..40,1..12", &folder, "2").output().unwrap();
    let errors = String::from_utf8(output.stderr).unwrap();
    assert!(
        output.status.code() == Some(2)
            && errors.lines().count() == 1
            && errors.contains("path-21-3.json"),
        "{errors}"
    );
    assert_eq!(output.stdout.lines().count(), 29 * 12 - 1);
    for line in output.stdout.lines() {
        let answer: serde_json::Value = serde_json::from_str(&line.unwrap()).unwrap();
        let report = nimcert_verify::verify(&fs::read(answer["file"].as_str().unwrap()).unwrap());
        assert_eq!(
            (report.rule(), report.digest()),
            (None, answer["digest"].as_str())
        );
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 29 * 12);
    assert!(path("path-22-3.json").is_symlink());
}

#[test]
fn a_full_disk_leaves_no_file_and_no_answer_of_a_long_batch() {
    let folder = TempDir::new().unwrap();
    let limited = r#"trap '' XFSZ; ulimit -f 0; exec "$@""#;
    let output = Command::new("sh")
        .args(["-c", limited, "sh", env!("CARGO_BIN_EXE_nimcert")])
        .args(["decide", "property-p", "path:12..20,1..12", "-o"])
        .arg(folder.path())
        .output()
        .unwrap();
    assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0));
    assert_eq!(output.stderr.lines().count(), 9 * 12);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}
