//! The rooms of `src/` use only those below them.

use std::fs;
use std::path::{Path, PathBuf};

use crate::common::root;

/// From the bottom up.
const ROOMS: [&str; 8] = [
    "model", "engine", "search", "read", "ask", "show", "audit", "cli",
];
/// The crate's faces to the outside, which stand above all rooms.
const OUTSIDE: [&str; 4] = ["lib.rs", "main.rs", "compile", "fuzzing.rs"];
/// All that `engine` may take from `model`. Neither has to do with games.
const FOR_ENGINES: [&str; 2] = ["crate::model::deadline", "crate::model::vector"];

fn sources(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let all = entries.flat_map(|path| {
        if path.is_dir() {
            sources(&path)
        } else {
            vec![path]
        }
    });
    // Tests may take their games and oracles from anywhere.
    all.filter(|path| {
        path.extension().is_some_and(|ending| ending == "rs") && !path.ends_with("tests.rs")
    })
    .collect()
}

/// The paths in a file that break a rule. `depth` is the number of modules from the crate's root down to the file's.
fn breaches(room: &str, depth: usize, text: &str) -> Vec<String> {
    let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let lines = code
        .lines()
        .filter(|line| !line.trim_start().starts_with("//"));
    let paths =
        lines.flat_map(|line| line.split(|c: char| !c.is_alphanumeric() && !"_:".contains(c)));
    let allowed = &ROOMS[..=ROOMS.iter().position(|name| *name == room).unwrap()];
    let is_breach = |path: &&str| match path.split("::").collect::<Vec<_>>()[..] {
        ["crate", "model", ..] if room == "engine" => {
            !FOR_ENGINES.iter().any(|start| path.starts_with(start))
        }
        // This also refuses `crate::{…}` and the root's exports, which would hide a room.
        ["crate", used, ..] => !allowed.contains(&used),
        ["clap", _, ..] => room != "cli",
        ref steps => steps.iter().filter(|step| **step == "super").count() >= depth,
    };
    paths.filter(is_breach).map(String::from).collect()
}

#[test]
fn no_import_runs_upward() {
    let src = root().join("src");
    for entry in fs::read_dir(&src).unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        assert!(
            ROOMS.contains(&&*name) || OUTSIDE.contains(&&*name),
            "src/{name} is in no room"
        );
    }
    let mut found = Vec::new();
    for room in ROOMS {
        let files = sources(&src.join(room));
        assert!(!files.is_empty());
        for file in files {
            let path = file.strip_prefix(&src).unwrap();
            let depth = path.components().count() - usize::from(path.ends_with("mod.rs"));
            let breaches = breaches(room, depth, &fs::read_to_string(&file).unwrap());
            found.extend(
                breaches
                    .iter()
                    .map(|breach| format!("{}: {breach}", path.display())),
            );
        }
    }
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn each_way_upward_is_noticed() {
    for (room, line) in [
        ("search", "use crate::read::InputError;"),
        ("model", "let error = crate::ask::Error::new();"),
        ("ask", "use crate::{model, show};"),
        ("show", "use crate::Game;"),
        ("read", "use super::super::cli;"),
        ("engine", "use crate::model::game::Game;"),
        ("audit", "#[derive(clap::ValueEnum)]"),
    ] {
        assert_eq!(breaches(room, 2, line).len(), 1, "{line}");
    }
    assert!(breaches("ask", 2, "use crate::read::InputError;\nuse super::Answer;").is_empty());
}
