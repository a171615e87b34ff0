//! The files and the answer of `nimcert compile`, and what the other commands make of them.

use std::fs;

use itertools::Itertools;
use tempfile::TempDir;

use super::XOR;
use crate::common::{Run, command, files, nimcert, nimcert_on, root};

fn run_in(folder: &TempDir, arguments: &[&str]) -> Run {
    Run::of(command().current_dir(folder).args(arguments))
}

#[test]
fn other_commands_read_the_game_and_the_certificate() {
    let folder = TempDir::new().unwrap();
    let saving = ["-o", "it's.json", "--certificate", "proof.json.gz"];
    let answer = run_in(
        &folder,
        &[
            &["compile", "--rule", "110", "--window", "20", "--json"],
            &saving[..],
        ]
        .concat(),
    )
    .json();
    assert_eq!(
        (answer["answer"].as_str(), answer["cells"].as_i64()),
        (Some("compiled"), Some(121))
    );
    assert_eq!(
        run_in(&folder, &["verify", "proof.json.gz", "--json"]).json()["digest"],
        answer["digest"]
    );
    assert_eq!(
        run_in(&folder, &["info", "it's.json", "--json"]).json()["tangent_cone_axiom"],
        true
    );
    assert!(
        run_in(&folder, &["explain", "proof.json.gz"])
            .stdout
            .contains("f(0,0) = 1")
    );
    assert!(
        run_in(&folder, &["plot", "proof.json.gz", "-o", "-"])
            .stdout
            .contains("not in the window")
    );

    let advice = answer["reason"]
        .as_str()
        .unwrap()
        .lines()
        .find_map(|line| line.split_once(": nimcert "))
        .unwrap()
        .1;
    assert_eq!(
        run_in(
            &folder,
            &shlex::split(advice)
                .unwrap()
                .iter()
                .map(String::as_str)
                .collect_vec()
        )
        .code,
        0
    );
    assert!(folder.path().join("values.png").is_file());
}

#[test]
fn the_default_window_is_within_the_lean_checkers_limit() {
    let certificate = nimcert(&[
        "compile",
        "--rule",
        "30",
        "--variant",
        "a",
        "--certificate",
        "-",
    ])
    .json();
    let (evidence, moves) = (
        &certificate["evidence"],
        certificate["game"]["moves"].as_array().unwrap().len() as i64,
    );
    let side = evidence["top"][0].as_i64().unwrap() + 1;
    assert!(side * (side + 1) * (moves + 4) <= 1 << 27);
    assert!(certificate["claim"]["bound"].as_i64().unwrap() >= 60);
}

#[test]
fn the_bytes_do_not_depend_on_the_threads_or_on_how_the_rule_is_given() {
    let bytes = |threads: &str| {
        let arguments = [
            "compile",
            "--rule",
            "110",
            "--window",
            "6",
            "--certificate",
            "-",
        ];
        Run::of(command().env("RAYON_NUM_THREADS", threads).args(arguments))
    };
    assert_eq!(bytes("1").stdout, bytes("4").stdout);
    let from_file = nimcert(&[
        "compile",
        "examples/recurrences/rule-110.toml",
        "--window",
        "6",
        "--json",
    ])
    .json();
    assert!(
        bytes("2")
            .stderr
            .contains(from_file["digest"].as_str().unwrap())
    );
}

#[test]
fn symbols_may_be_words_and_the_file_may_come_from_windows() {
    let text = "\u{feff}alphabet = ['off', '<on>']\r\noffsets = [[1,0], [0,1]]\r\ndefault = 'off'\r\nopen = true\r\n\
        rule = ['off, off → <on>', '<on> * -> off', '* <on> -> off']\r\n";
    let run = nimcert_on(text, &["compile", "-", "--window", "6"]);
    assert!(
        run.code == 0 && run.stdout.contains("N for off, P for <on>."),
        "{}{}",
        run.stdout,
        run.stderr
    );
}

#[test]
fn a_limit_or_the_clock_gives_unknown_and_no_file() {
    let (folder, long) = (TempDir::new().unwrap(), "1".repeat(999));
    for (more, why) in [
        (&["--timeout", "0"][..], "time ran out"),
        (&["--window", "100000"], "--window gives a smaller one"),
        (
            &["--variant", "a", "--input", &long],
            "variant B needs none",
        ),
    ] {
        let run = run_in(
            &folder,
            &[
                &["compile", "--rule", "30", "-o", "game.json", "--json"],
                more,
            ]
            .concat(),
        );
        assert_eq!(
            (run.code, run.json()["answer"].as_str()),
            (3, Some("unknown"))
        );
        assert!(run.stdout.contains(why), "{}", run.stdout);
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}

#[test]
fn nothing_is_written_unless_both_files_can_be() {
    let folder = TempDir::new().unwrap();
    fs::copy(root().join(XOR), folder.path().join("xor.toml")).unwrap();
    for (game, certificate) in [
        ("a", "none/b"),
        ("a", "./a"),
        ("a", "."),
        ("xor.toml", "b"),
        ("-", "-"),
    ] {
        let run = run_in(
            &folder,
            &[
                "compile",
                "xor.toml",
                "-o",
                game,
                "--certificate",
                certificate,
            ],
        );
        assert_eq!(
            (run.code, run.stdout.as_str()),
            (2, ""),
            "{game} {certificate}"
        );
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn the_published_games_are_what_it_gives() {
    for path in files("games/compiled") {
        let text = fs::read_to_string(&path).unwrap();
        let about = &serde_json::from_str::<serde_json::Value>(&text).unwrap()["about"];
        let file = format!(
            "examples/recurrences/{}",
            about["recurrence"].as_str().unwrap()
        );
        let run = nimcert(&[
            "compile",
            &file,
            "--variant",
            about["variant"].as_str().unwrap(),
            "--window=0",
            "-o-",
        ]);
        assert!(run.stdout == text, "{}: {}", path.display(), run.stderr);
    }
}

#[test]
fn an_audit_takes_a_stored_certificate_only_for_its_own_statement() {
    let folder = TempDir::new().unwrap();
    for (from, to) in [(XOR, "xor.toml"), ("games/fink-28.json", "game.json")] {
        fs::copy(root().join(from), folder.path().join(to)).unwrap();
    }
    let status = |keys: &str, mode: &str| {
        let claim =
            "[[claim]]\nwhere = 'here'\ngame = 'game.json'\nquestion = 'recurrence'\nsays = 'yes'";
        let text =
            format!("{claim}\nrecurrence = {{ file = 'xor.toml', outputs = [[0, 0, 1]], {keys} }}");
        fs::write(folder.path().join("claims.toml"), text).unwrap();
        run_in(&folder, &["audit", "claims.toml", mode, "--json"]).json()["status"].clone()
    };
    assert_eq!(
        status("window = 9, scale = 6, code = ['N', 'P']", "--save"),
        "confirmed"
    );
    assert_eq!(
        status("window = 9, scale = 6, code = ['N', 'P']", "--frozen"),
        "confirmed"
    );
    assert_eq!(
        status("window = 10, scale = 6, code = ['N', 'P']", "--frozen"),
        "unknown"
    );
    assert_eq!(
        status("window = 9, scale = 6, code = ['P', 'N']", "--frozen"),
        "unknown"
    );
    assert_eq!(
        status("window = 9, scale = 5, code = ['N', 'P']", "--fresh"),
        "error"
    );
}
