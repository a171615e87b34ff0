//! A user's label means that vertex, in formulas both read and printed.

use std::fs;

use itertools::Itertools;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::common::{nimcert, nimcert_on};

/// The vertex c is alone, and comes first.
const C_FIRST: &str = "facets:[[c],[a,b]]";

const FROM_ZERO: &str = "facets:[[0],[1,2]]";

fn decide(game: &str, formula: &str) -> Value {
    nimcert(&["decide", "formula", game, formula, "--json"]).json()
}

fn says(answer: &Value, words: &str) -> bool {
    answer["reason"].as_str().unwrap().contains(words)
}

#[test]
fn a_label_is_its_vertex_in_every_order() {
    let expected = decide("facets:1,23", "a = b + c");
    for labels in ["a", "b", "c", "x1", "x3", "z", "left"]
        .into_iter()
        .permutations(3)
        .step_by(5)
    {
        let [alone, first, second] = labels[..] else {
            unreachable!()
        };
        let game = format!("facets:[[{alone}],[{first},{second}]]");
        let formula = format!("{alone} = {first} + {second}");
        let answer = decide(&game, &formula);
        assert_eq!(
            (&answer["answer"], &answer["formula"]),
            (&json!("yes"), &json!(formula)),
            "{game}"
        );
        // A statement numbers its vertices, so labels never change a digest.
        assert_eq!(answer["digest"], expected["digest"], "{game}");
        assert_eq!(
            decide(&game, &format!("{first} = {alone} + {second}"))["answer"],
            "no",
            "{game}"
        );
    }
    assert!(says(
        &decide(C_FIRST, "c = a + b"),
        "The certificate writes (a,b,c) for (c,a,b)."
    ));
}

#[test]
fn a_game_object_may_name_its_vertices() {
    let ask = |labels: Value| {
        let game = json!({ "kind": "simplicial", "vertices": 3, "circuits": [[1, 2], [1, 3]], "labels": labels });
        nimcert_on(
            game.to_string(),
            &["decide", "formula", "-", "c = a + x[3]", "--expect", "yes"],
        )
    };
    assert_eq!(ask(json!(["c", "a", 7])).code, 0);
    for (labels, words) in [
        (json!(["c", "a"]), "2 of them for 3"),
        (json!(["c", "a", "a"]), "two vertices"),
        (json!(["c", "a", null]), "null"),
    ] {
        let run = ask(labels);
        assert!(
            run.code == 2 && run.stderr.contains(words),
            "{}",
            run.stderr
        );
    }
}

#[test]
fn a_printed_formula_is_true_in_the_labels() {
    for game in [
        C_FIRST,
        "facets:[[b],[c,d]]",
        "facets:[[x2],[a,'New York']]",
        "facets:[[or],[a,b]]",
        FROM_ZERO,
    ] {
        let solved = nimcert(&["solve", game, "--json"]).json();
        let read_back = decide(game, solved["formula"].as_str().unwrap());
        assert_eq!(
            (&read_back["answer"], &read_back["digest"]),
            (&json!("yes"), &solved["digest"]),
            "{game}"
        );
    }
    let formula = nimcert(&["solve", C_FIRST, "--json"]).json()["formula"].clone();
    assert!(
        ["c = a + b", "a + b = c"].contains(&formula.as_str().unwrap()),
        "{formula}"
    );

    let ring = "facets:[[e,a],[a,b],[b,c],[c,d],[d,e]]";
    let stratified = nimcert(&["decide", "stratified", ring, "--json"]).json();
    let formula = stratified["formula"].as_str().unwrap();
    assert_eq!(
        nimcert(&[
            "decide",
            "formula",
            ring,
            formula,
            "--symmetric",
            "--expect",
            "yes"
        ])
        .code,
        0
    );
}

#[test]
fn names_by_place_work_unless_a_label_takes_one_of_them() {
    for (typed, shown) in [("a = b + c", "a = b + c"), ("p = b + x3", "p = q + r")] {
        let answer = decide("facets:[[p],[q,r]]", typed);
        assert_eq!(
            (&answer["answer"], &answer["formula"]),
            (&json!("yes"), &json!(shown))
        );
    }
    for formula in ["x1 = x2 + x3", "x[1] = a + x[3]"] {
        assert_eq!(decide(C_FIRST, formula)["formula"], "c = a + b");
    }
    for (game, formula, hint) in [
        ("facets:[[b],[c,d]]", "a = b + c", "the heaps are b, c, d"),
        (
            "facets:[[x0],[x1,x2]]",
            "x1 = x2 + x3",
            "the heaps are x0, x1, x2",
        ),
    ] {
        let run = nimcert(&["decide", "formula", game, formula]);
        assert!(run.code == 2 && run.stderr.contains(hint), "{}", run.stderr);
    }
}

#[test]
fn a_subscript_is_a_label_if_all_of_them_are() {
    let by_label = decide(FROM_ZERO, "x0 = x1 + x2");
    assert_eq!(
        (&by_label["answer"], &by_label["formula"]),
        (&json!("yes"), &json!("x0 = x1 + x2"))
    );
    assert_eq!(decide(FROM_ZERO, "x1 = x2")["formula"], "x1 = x2");
    let by_place = decide(FROM_ZERO, "x1 = x2 + x3");
    assert_eq!(by_place["digest"], by_label["digest"]);
    assert!(says(
        &by_place,
        "There is no vertex 3, so the subscripts count places from 1"
    ));
}

#[test]
fn an_audit_and_an_explanation_keep_to_the_labels() {
    let folder = TempDir::new().unwrap();
    let claim = |place: &str, formula: &str| {
        format!(
            "[[claim]]\nwhere = '{place}'\ngame = '{C_FIRST}'\nquestion = 'formula'\nformula = '{formula}'\nsays = 'yes'\n"
        )
    };
    fs::write(
        folder.path().join("claims.toml"),
        claim("true", "c = a + b") + &claim("false", "a = b + c"),
    )
    .unwrap();
    for mode in ["--save", "--frozen"] {
        let rows = nimcert(&["audit", folder.path().to_str().unwrap(), mode, "--json"]).lines();
        assert_eq!(
            rows.iter().map(|row| &row["status"]).collect_vec(),
            ["confirmed", "refuted"]
        );
    }
    let saved = folder.path().join("true.json");
    let explained = nimcert(&["explain", saved.to_str().unwrap()]).stdout;
    assert!(
        explained.contains("c = a + b") && !explained.contains("a = b + c"),
        "{explained}"
    );
    let drawn = nimcert(&["plot", saved.to_str().unwrap(), "-o", "-"]).stdout;
    assert!(drawn.contains("c = a + b"), "{drawn}");
}

#[test]
fn variables_that_look_like_labels_get_a_note() {
    let refuted = nimcert(&["refute", C_FIRST, "P(a,b,c) iff c = a + b", "--json"]).json();
    assert!(says(
        &refuted,
        "A position lists its heaps in the order (c,a,b)."
    ));
    assert!(!says(
        &nimcert(&["refute", C_FIRST, "P(c,a,b) iff c = a + b", "--json"]).json(),
        "Note"
    ));
    let family = nimcert(&[
        "decide",
        "formula",
        C_FIRST,
        "c = a + b",
        "--at",
        "a, b, c",
        "--json",
    ])
    .json();
    assert!(says(&family, "variables here, not vertices"));
    let indexed = nimcert(&["refute", FROM_ZERO, "P(x) implies x[1] = 0", "--json"]).json();
    assert!(says(&indexed, "The heap on the vertex 1 is x[2]."));
}

#[test]
fn a_remainder_that_looks_like_a_congruence_is_shown_as_read() {
    let game = "moves:[[1,0],[0,1]]";
    let remainder = decide(game, "a = b mod 2");
    assert_eq!(
        (&remainder["answer"], &remainder["formula"]),
        (&json!("no"), &json!("a = (b mod 2)"))
    );
    assert!(says(
        &remainder,
        "For the congruence, write (a - b) mod 2 = 0."
    ));
    for formula in ["(a - b) mod 2 = 0", "a mod 2 = b mod 2"] {
        let congruence = decide(game, formula);
        assert!(
            congruence["answer"] == "yes" && !says(&congruence, "Note"),
            "{formula}"
        );
    }
    let conjecture = nimcert(&["refute", game, "P(a,b) iff a + b = 0 mod 2", "--json"]).json();
    assert!(
        says(&conjecture, "a + b = (0 mod 2)")
            && says(&conjecture, "write ((a + b) - 0) mod 2 = 0.")
    );
}
