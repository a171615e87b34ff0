//! Valid certificates, spoiled in the ways that have fooled other checkers.

use nimcert_verify::{Verdict, verify};
use serde_json::{Value, json};

use crate::common::play::{Play, under};
use crate::common::{certificate, read_json, rule};

const FINK: &str = "certs/fink/theorem-1.1.json";

fn one_of_each_kind() -> Vec<Value> {
    let games = [
        "cycle:5,2",
        "facets:123,456",
        "facets:123,14,34",
        "cycle:6,3",
    ];
    games
        .iter()
        .map(|game| certificate("property-p", game))
        .chain([read_json(FINK)])
        .collect()
}

fn verdict(certificate: &Value) -> Verdict {
    verify(certificate.to_string().as_bytes()).verdict()
}

/// The JSON pointers of all values below one that pass a test.
fn places(root: &Value, pointer: &str, wanted: fn(&Value) -> bool) -> Vec<String> {
    let value = root.pointer(pointer).unwrap();
    let keys: Vec<_> = match value {
        Value::Array(items) => (0..items.len()).map(|index| index.to_string()).collect(),
        Value::Object(entries) => entries.keys().cloned().collect(),
        _ => Vec::new(),
    };
    let below = keys
        .iter()
        .flat_map(|key| places(root, &format!("{pointer}/{key}"), wanted));
    below
        .chain(wanted(value).then(|| pointer.to_owned()))
        .collect()
}

fn changed(certificate: &Value, pointer: &str, change: impl Fn(&Value) -> Value) -> Value {
    let mut copy = certificate.clone();
    *copy.pointer_mut(pointer).unwrap() = change(certificate.pointer(pointer).unwrap());
    copy
}

#[test]
fn the_opposite_claim_is_rejected() {
    for valid in one_of_each_kind() {
        assert_eq!(rule(&valid), None);
        let opposite = changed(&valid, "/claim/holds", |holds| {
            json!(!holds.as_bool().unwrap())
        });
        assert_eq!(rule(&opposite).as_deref(), Some("claim.evidence"));
    }
}

#[test]
fn evidence_is_rejected_under_every_small_complex_for_which_its_claim_is_false() {
    let all: Vec<_> = crate::common::small_complexes()
        .iter()
        .map(|(game, holds, _)| (certificate("property-p", game), *holds))
        .collect();
    for (valid, holds) in &all {
        for (other, _) in all.iter().filter(|(_, other)| other != holds) {
            assert_eq!(
                verdict(&changed(valid, "/game", |_| other["game"].clone())),
                Verdict::Rejected
            );
        }
    }
}

#[test]
fn finks_evidence_fits_a_changed_ruleset_only_if_play_is_unchanged() {
    let valid = read_json(FINK);
    let squarefree = changed(&valid, "/game/moves", |_| {
        json!([[1, 0, 0], [0, 1, 0], [0, 0, 1]])
    });
    assert_eq!(rule(&squarefree).as_deref(), Some("automaton.kernel"));

    let outcomes = |certificate: &Value| -> Vec<_> {
        let mut play = Play::new(&certificate["game"]);
        under(&[30, 30, 1])
            .map(|position| play.is_p(&position))
            .collect()
    };
    let original = outcomes(&valid);
    for index in 0..28 {
        let mut fewer = valid.clone();
        let dropped = fewer["game"]["moves"].as_array_mut().unwrap().remove(index);
        let expected = (outcomes(&fewer) != original).then_some("automaton.kernel");
        assert_eq!(rule(&fewer).as_deref(), expected, "without {dropped}");
    }
}

#[test]
fn each_list_of_the_evidence_is_needed() {
    for valid in one_of_each_kind() {
        for pointer in places(&valid, "/evidence", |value| {
            value.as_array().is_some_and(|items| !items.is_empty())
        }) {
            assert_eq!(
                verdict(&changed(&valid, &pointer, |_| json!([]))),
                Verdict::Rejected,
                "{pointer}"
            );
        }
    }
}

#[test]
fn an_error_in_any_one_row_is_found() {
    let [combination, weights, _, partitions, fink] = one_of_each_kind().try_into().unwrap();
    let parts = ["next", "accepting", "classes", "period", "base"]
        .map(|key| (&fink, format!("/evidence/p_set/{key}")));
    for (valid, part) in [&combination, &weights, &partitions]
        .map(|valid| (valid, "/evidence".into()))
        .into_iter()
        .chain(parts)
    {
        for pointer in places(valid, &part, |value| value.is_number())
            .iter()
            .filter(|pointer| !pointer.ends_with("coefficient"))
        {
            let wrong = changed(valid, pointer, |number| json!(number.as_i64().unwrap() + 1));
            assert_eq!(verdict(&wrong), Verdict::Rejected, "{pointer}");
        }
    }
}

#[test]
fn every_truncation_is_malformed() {
    for valid in one_of_each_kind() {
        let text = valid.to_string();
        for length in 0..text.len() {
            assert_eq!(
                verify(&text.as_bytes()[..length]).rule(),
                Some("json.syntax")
            );
        }
    }
}

#[test]
fn about_and_the_order_of_lists_change_nothing_in_the_report() {
    for valid in one_of_each_kind() {
        let mut other = changed(
            &valid,
            "/about",
            |_| json!({ "statement": "All games are solved." }),
        );
        for key in ["facets", "moves"] {
            other["game"]
                .get_mut(key)
                .and_then(Value::as_array_mut)
                .into_iter()
                .for_each(|list| list.reverse());
        }
        let [before, after] =
            [valid, other].map(|certificate| verify(certificate.to_string().as_bytes()));
        assert_eq!(
            (after.verdict(), after.statement(), after.digest()),
            (Verdict::Verified, before.statement(), before.digest())
        );
    }
}
