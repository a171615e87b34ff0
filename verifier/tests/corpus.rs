//! The corpus: a file's folder gives its verdict, and its name, up to `--`, the first rule to fire.
//!
//! The text beside each folder holds all that is printed about it. With `UPDATE_VERDICTS` set, the tests rewrite it.

mod common;

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::{env, fs};

use common::{at_root, format_pages, verify};

const FOLDERS: [(&str, &str, i32); 4] = [
    ("malformed", "malformed", 2),
    ("reject", "rejected", 1),
    ("accept", "verified", 0),
    ("decline", "declined", 3),
];
/// Rules about the command line rather than a file's content. `runner.rs` tests them.
const RUNNER_RULES: [&str; 3] = ["file.read", "digest.expected", "manifest.missing"];
/// Files that take long in a build without optimisation.
const SLOW: [&str; 5] = [
    "limit.file--",
    "limit.sets--",
    "limit.values--one",
    "limit.work--",
    "pump--base-3",
];

fn names(folder: &str) -> BTreeSet<String> {
    let entries = fs::read_dir(at_root("tests/corpus").join(folder)).unwrap();
    entries
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .collect()
}

fn named_rule(name: &str) -> &str {
    name.split("--").next().unwrap()
}

/// Gives the id of each constant that is made by one of the functions for rules and limits.
fn declared_rules(path: &Path) -> Vec<String> {
    if path.is_dir() {
        let entries = fs::read_dir(path).unwrap();
        return entries
            .flat_map(|entry| declared_rules(&entry.unwrap().path()))
            .collect();
    }
    let code = fs::read_to_string(path).unwrap();
    let starts =
        ["malformed", "rejected", "declined", "limit"].map(|maker| format!("= {maker}(\""));
    let calls = starts.iter().flat_map(|start| code.split(start).skip(1));
    calls
        .map(|rest| rest.split('"').next().unwrap().into())
        .collect()
}

/// What is printed about each file, by its path.
fn paragraphs(text: &str) -> BTreeMap<&str, String> {
    let (mut paragraphs, mut path) = (BTreeMap::<_, String>::new(), "");
    for line in text
        .split_inclusive('\n')
        .filter(|line| !line.starts_with(|c: char| c.is_ascii_digit()))
    {
        if !line.starts_with(' ') {
            path = line.split_once(": ").unwrap().1.trim_end();
        }
        *paragraphs.entry(path).or_default() += line;
    }
    paragraphs
}

fn check(slow: bool) {
    for (folder, verdict, code) in FOLDERS {
        let record = at_root(&format!("tests/corpus/{folder}.txt"));
        let folder_path = format!("tests/corpus/{folder}");
        if env::var_os("UPDATE_VERDICTS").is_some() && !slow {
            fs::write(&record, verify(&[&folder_path]).stdout).unwrap();
        }
        let names = names(folder)
            .into_iter()
            .filter(|name| SLOW.iter().any(|start| name.starts_with(start)) == slow);
        let paths: Vec<_> = names.map(|name| format!("{folder_path}/{name}")).collect();
        if paths.is_empty() {
            continue;
        }
        let run = verify(&Vec::from_iter(paths.iter().map(String::as_str)));
        let record = fs::read_to_string(record).unwrap();
        let (printed, recorded) = (paragraphs(&run.stdout), paragraphs(&record));
        for path in &paths {
            let rule = named_rule(path.rsplit('/').next().unwrap());
            let rule = if code == 0 {
                String::new()
            } else {
                format!("  [{rule}] ")
            };
            let paragraph = &printed[path.as_str()];
            assert!(
                paragraph.starts_with(&format!("{verdict}: {path}\n{rule}")),
                "{paragraph}"
            );
            assert_eq!(Some(paragraph), recorded.get(path.as_str()));
        }
        assert_eq!((run.code, &*run.stderr), (code, ""));
    }
}

#[test]
fn each_file_gets_its_verdict_by_its_rule() {
    check(false);
}

#[test]
fn each_slow_file_gets_its_verdict_by_its_rule() {
    check(true);
}

#[test]
fn the_published_certificates_are_slow_but_verify() {
    let run = verify(&["certs", "--manifest", "certs/MANIFEST", "--json"]);
    assert_eq!(run.code, 0, "{}", run.stdout);
    assert_eq!(
        run.lines().len(),
        include_str!("../../certs/MANIFEST").lines().count()
    );
}

#[test]
fn the_verifier_the_format_pages_and_the_corpus_have_the_same_rules() {
    let declared = declared_rules(&at_root("verifier/src"));
    let in_code: BTreeSet<_> = declared.iter().map(String::as_str).collect();
    assert_eq!(in_code.len(), declared.len(), "a rule is declared twice");
    let pages = format_pages();
    let ids = pages
        .values()
        .flat_map(|page| page.lines())
        .filter_map(|line| Some(line.strip_prefix("| `")?.split_once('`')?.0));
    assert_eq!(
        ids.filter(|id| id.contains('.')).collect::<BTreeSet<_>>(),
        in_code
    );

    let names = ["reject", "malformed", "decline"].map(names);
    let in_corpus = names.iter().flatten().map(|name| named_rule(name));
    assert_eq!(
        in_corpus.chain(RUNNER_RULES).collect::<BTreeSet<_>>(),
        in_code
    );
}
