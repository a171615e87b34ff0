//! The pages of the format show real certificates, and lead to one another.

mod common;

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use common::{Run, at_root, command, format_pages};
use serde_json::Value;

/// The blocks of JSON on a page. Each must be a whole certificate.
fn examples(page: &str) -> Vec<&str> {
    page.split("```json\n")
        .skip(1)
        .map(|rest| rest.split_once("```").unwrap().0)
        .collect()
}

fn evidence_kind(certificate: &str) -> String {
    let certificate: Value = serde_json::from_str(certificate).unwrap();
    certificate["evidence"]["kind"].as_str().unwrap().into()
}

#[test]
fn each_page_has_an_example_and_each_example_verifies() {
    for (path, page) in format_pages() {
        let examples = examples(&page);
        assert!(!examples.is_empty(), "{path} has no example");
        for example in examples {
            let run = Run::of(command().arg("-").write_stdin(example));
            assert_eq!(run.code, 0, "{path}: {}", run.stdout);
        }
    }
}

#[test]
fn each_kind_of_evidence_in_the_corpus_has_a_page_that_shows_it() {
    let kinds: BTreeSet<_> = fs::read_dir(at_root("tests/corpus/accept"))
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.extension().is_some_and(|ending| ending == "json"))
        .filter_map(|path| serde_json::from_slice::<Value>(&fs::read(path).unwrap()).ok())
        .map(|certificate| certificate["evidence"]["kind"].as_str().unwrap().to_owned())
        .collect();
    assert!(kinds.len() >= 14, "{kinds:?}");
    let pages = format_pages();
    for kind in kinds {
        let page = &pages[&format!("docs/format/{kind}.md")];
        assert_eq!(evidence_kind(examples(page)[0]), kind);
        assert!(pages["docs/format.md"].contains(&format!("[`{kind}`](format/{kind}.md)")));
    }
}

/// The anchor that a heading gets on GitHub.
fn anchor(heading: &str) -> String {
    heading
        .to_lowercase()
        .chars()
        .filter(|&c| c.is_alphanumeric() || c == ' ' || c == '-')
        .collect::<String>()
        .replace(' ', "-")
}

#[test]
fn each_link_leads_to_a_page_and_a_heading() {
    for (path, page) in format_pages() {
        for rest in page.split("](").skip(1) {
            let link = rest.split_once(')').unwrap().0;
            let (file, wanted) = link.split_once('#').unwrap_or((link, ""));
            let target = match file {
                "" => page.clone(),
                file => {
                    let folder = Path::new(&path).parent().unwrap().to_str().unwrap();
                    fs::read_to_string(at_root(folder).join(file))
                        .unwrap_or_else(|_| panic!("{path} links to {link}"))
                }
            };
            let mut headings = target.lines().filter(|line| line.starts_with('#'));
            assert!(
                wanted.is_empty()
                    || headings.any(|line| anchor(line.trim_start_matches(['#', ' '])) == wanted),
                "{path} links to {link}"
            );
        }
    }
}
