//! `-o` and `--expect`.

use std::fs;

use itertools::Itertools;
use tempfile::TempDir;

use crate::common::{Run, command, nimcert};

fn run_in(folder: &TempDir, arguments: &str) -> Run {
    Run::of(command().current_dir(folder).args(arguments.split(' ')))
}

fn names(folder: &std::path::Path) -> Vec<String> {
    fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .sorted()
        .collect()
}

#[test]
fn only_what_was_asked_for_is_written() {
    let folder = TempDir::new().unwrap();
    run_in(&folder, "decide property-p nim:3");
    run_in(
        &folder,
        "decide stratified moves:[[1]] --timeout 0 -o unknown.json",
    );
    run_in(&folder, "decide property-p nim:3 -o a.json");
    run_in(&folder, "decide property-p nim:3 -o b.json.gz");
    run_in(&folder, "decide property-p cycle:4..5,2 -o many");
    assert_eq!(names(folder.path()), ["a.json", "b.json.gz", "many"]);
    assert_eq!(
        names(&folder.path().join("many")),
        ["cycle-4-2.json", "cycle-5-2.json"]
    );
    assert!(
        fs::read(folder.path().join("b.json.gz"))
            .unwrap()
            .starts_with(&[0x1f, 0x8b])
    );
    assert!(
        run_in(&folder, "verify .")
            .stdout
            .ends_with("4 verified, 0 rejected, 0 malformed, 0 declined\n")
    );
}

#[test]
fn games_with_like_names_do_not_share_a_file() {
    let folder = TempDir::new().unwrap();
    for game in [
        "graph6:B_",
        "graph6:B?",
        "facets:[[1,2],[3]]",
        "facets:[[1],[2,3]]",
    ] {
        run_in(&folder, &format!("decide property-p {game} -o ."));
    }
    assert_eq!(names(folder.path()).len(), 4);
}

#[test]
fn nothing_is_overwritten_by_mistake() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("game"), "nim:3").unwrap();
    for (arguments, message) in [
        ("game -o ./game", "overwrite"),
        ("nim:1..3 -o game", "names a folder"),
        ("nim:3 -o no/a.json", "does not exist"),
    ] {
        let run = run_in(&folder, &format!("decide property-p {arguments}"));
        assert!(
            run.code == 2 && run.stdout.is_empty() && run.stderr.contains(message),
            "{}",
            run.stderr
        );
    }
    assert_eq!(
        fs::read_to_string(folder.path().join("game")).unwrap(),
        "nim:3"
    );
}

#[test]
fn expect_sets_the_exit_code() {
    let code = |game, expected| nimcert(&["decide", "property-p", game, "--expect", expected]).code;
    assert_eq!(
        [
            code("nim:3", "no"),
            code("nim:3", "yes"),
            code("nim:3", "unknown"),
            code("nim:2..3", "yes")
        ],
        [0, 1, 1, 1]
    );
    assert_eq!(
        [
            code("nim:9999", "unknown"),
            code("nim:9999", "no"),
            code("nim:0", "no")
        ],
        [0, 1, 2]
    );
}
