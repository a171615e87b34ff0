//! A file with two faults breaks the same rule in both checkers, since they read in the same order.
//!
//! Each malformed file of the corpus has one fault. It gets a second at each of its keys in turn.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use itertools::Itertools;
use serde_json::{Value, json};
use tempfile::TempDir;

use super::checker::{agreed, reports};
use super::mutants;
use crate::common;

/// Collects a pointer to each value, but of a long list only to its first two items and its last.
fn places(value: &Value, pointer: &str, found: &mut Vec<String>) {
    let children = match value {
        Value::Object(entries) => entries
            .iter()
            .map(|(key, entry)| (key.clone(), entry))
            .collect(),
        Value::Array(items) => {
            let kept = items
                .iter()
                .enumerate()
                .filter(|(at, _)| *at < 2 || at + 1 == items.len());
            kept.map(|(at, item)| (at.to_string(), item)).collect()
        }
        _ => Vec::new(),
    };
    for (step, child) in children {
        let pointer = format!("{pointer}/{step}");
        places(child, &pointer, found);
        found.push(pointer);
    }
}

/// Gives the file with each of these faults: a wrong type, a negative or a zero number, an unknown
/// name, and an empty list.
fn with_second_faults(file: &Value) -> Vec<String> {
    let mut pointers = Vec::new();
    places(file, "", &mut pointers);
    let mut texts = Vec::new();
    for pointer in pointers {
        let faults = match file.pointer(&pointer).unwrap() {
            Value::Number(_) => vec![json!(-1), json!(0)],
            Value::String(_) => vec![json!("z")],
            Value::Array(_) => vec![json!([]), Value::Null],
            Value::Null | Value::Bool(_) | Value::Object(_) => vec![Value::Null],
        };
        for fault in faults {
            let mut altered = file.clone();
            *altered.pointer_mut(&pointer).unwrap() = fault;
            texts.push(altered.to_string());
        }
    }
    texts
}

#[test]
#[ignore = "needs nimcert-lean; scripts/test runs it"]
fn both_name_the_same_one_of_two_faults() {
    let seeds = common::files("tests/corpus/malformed")
        .into_iter()
        .filter_map(mutants::read);
    let texts: BTreeSet<_> = seeds.flat_map(|seed| with_second_faults(&seed)).collect();
    let folder = TempDir::new().unwrap();
    for (number, text) in texts.iter().enumerate() {
        fs::write(folder.path().join(format!("{number:05}.json")), text).unwrap();
    }
    let reports = reports(&agreed(&["--json", folder.path().to_str().unwrap()]));
    let rules = BTreeMap::from_iter(
        reports
            .into_iter()
            .filter_map(|report| report.rule)
            .counts(),
    );
    assert!(texts.len() > 3000 && rules.len() > 30, "{rules:?}");
}
