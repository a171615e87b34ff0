//! The published certificates verify, and the search still finds their statements.

mod common;

use common::nimcert;

#[test]
fn the_manifest_lists_every_certificate_and_each_verifies() {
    let run = nimcert(&["verify", "certs", "--manifest", "certs/MANIFEST", "--json"]);
    assert_eq!(run.code, 0, "{}", run.stdout);
    assert_eq!(run.lines().len(), include_str!("../certs/MANIFEST").lines().count());
}

#[test]
fn regenerating_gives_the_same_statements() {
    let commands = include_str!("../certs/commands.txt").lines().filter(|line| !line.starts_with('#'));
    let folder = tempfile::TempDir::new().unwrap();
    let made = commands.map(|line| {
        let words: Vec<_> = line.split_whitespace().chain(["--json", "-o", folder.path().to_str().unwrap()]).collect();
        format!("{}  {}\n", nimcert(&words[1..]).json()["digest"].as_str().unwrap(), words[0])
    });
    assert_eq!(made.collect::<String>(), include_str!("../certs/MANIFEST"));
}
