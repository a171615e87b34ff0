//! `decide formula`, against play and against formulas evaluated as they stand.

use itertools::Itertools;
use serde_json::{Value, json};

use crate::common::play::{Play, under};
use crate::common::{formula, formula_certificate, nimcert, rule};

const CYCLE_5_2: &str = "a = max(a, b, c, d, e) and b = e and a + b = c + d";
const HEAPS_TO_2: &str = "moves:[[1,0],[0,1],[-1,1]]";

/// The first wrong values by play, with none over `most`: by their sum, and then in lexicographic order.
fn first_failure(certificate: &Value, most: i64) -> Option<Vec<i64>> {
    let (claim, mut play) = (&certificate["claim"], Play::new(&certificate["game"]));
    let values = under(&vec![most; claim["variables"].as_array().unwrap().len()]);
    values
        .sorted_by_key(|values| values.iter().sum::<i64>())
        .find(|values| {
            let position = formula::position(claim, values).unwrap();
            !play.is_defeated(&position)
                && play.is_p(&position) != formula::holds(claim, values).unwrap()
        })
}

#[test]
fn published_formulas_are_proved_by_automata() {
    let rows: [(&str, &str, &[&str]); 12] = [
        ("nim:3", "a xor b xor c = 0", &[]),
        ("nim:5", "x1 xor x2 xor x3 xor x4 = x5", &[]),
        ("moore:4,2", "columns(a + b + c + d mod 3 = 0)", &[]),
        ("cycle:4,2", "a = c and b = d", &[]),
        ("cycle:5,2", CYCLE_5_2, &["--symmetric"]),
        ("cycle:5,3", "a = 0 and b = e = c + d", &["--symmetric"]),
        ("cycle:6,3", "a + b = d + e and b + c = e + f", &[]),
        ("path:5,3", "b = c = 0 and a = d + e", &["--symmetric"]),
        (
            HEAPS_TO_2,
            "a mod 2 = 1 and b = 0 or a mod 2 = 0 = b mod 2 and b >= 2",
            &["--misere"],
        ),
        ("nim:2", "a = b > 1 or a + b = 1", &["--misere"]),
        ("games/fink-28.json", "i & j = 0", &["--at", "6i, 6j, 1"]),
        (
            "games/fink-corrected-82.json",
            "i & j = 0",
            &["--at", "6i, 6j, 1"],
        ),
    ];
    for (game, text, more) in rows {
        let certificate =
            formula_certificate(game, text, &[more, &["--evidence", "automaton"]].concat());
        assert_eq!(
            (
                &certificate["claim"]["holds"],
                first_failure(&certificate, 2)
            ),
            (&json!(true), None),
            "{game}"
        );
    }
}

#[test]
fn a_wrong_formula_gets_its_smallest_counterexample() {
    let path = "b = 0 and a = c + d + e or c = 0 and a + b = d + e";
    let rows: [(&str, &str, &[&str]); 6] = [
        ("path:5,2", path, &["--symmetric"]),
        (
            "games/fink-printed-90.json",
            "i & j = 0",
            &["--at", "6i, 6j, 1"],
        ),
        ("cycle:5,2", "b = e and a + b = c + d", &["--symmetric"]),
        ("cycle:5,2", CYCLE_5_2, &[]),
        ("nim:3", "a + b = c", &["--symmetric"]),
        (HEAPS_TO_2, "a mod 2 = 0 = b mod 2", &["--misere"]),
    ];
    for (game, text, more) in rows {
        let certificate = formula_certificate(game, text, more);
        let values: Vec<i64> =
            serde_json::from_value(certificate["claim"]["counterexample"].clone()).unwrap();
        assert_eq!(
            first_failure(&certificate, values.iter().sum::<i64>().min(6)),
            Some(values),
            "{game}"
        );
    }
}

#[test]
fn a_failure_far_past_any_table_is_found_and_certified() {
    let rows: [(&str, &str, &[&str], Value); 6] = [
        (
            "nim:3",
            "a xor b xor c = 0 and b != 70000",
            &[],
            json!([0, 70000, 70000]),
        ),
        (
            "cycle:4,2",
            "a = c and b = d or a = 4000 = b + 1000",
            &[],
            json!([4000, 3000, 0, 0]),
        ),
        (
            HEAPS_TO_2,
            "a mod 2 = 0 = b mod 2 and a + 3b < 900000",
            &[],
            json!([0, 300000]),
        ),
        (
            "nim:2",
            "a = b < 1000000000*1000000",
            &[],
            json!([1e15 as u64, 1e15 as u64]),
        ),
        (
            "nim:2",
            "a = b < 1000000000000000",
            &[],
            json!([1e15 as u64, 1e15 as u64]),
        ),
        (
            "games/fink-28.json",
            "i & j = 0 and j != 99999",
            &["--at", "6i, 6j, 1"],
            json!([0, 99999]),
        ),
    ];
    for (game, text, more, values) in rows {
        assert_eq!(
            formula_certificate(game, text, more)["claim"]["counterexample"],
            values,
            "{game}"
        );
    }
}

#[test]
fn a_family_can_be_proved_in_a_game_that_cannot_be_solved() {
    let certificate = formula_certificate("facets:1,23,34", "i = j + k", &["--at", "i, j, k, 0"]);
    assert_eq!(
        (
            &certificate["claim"]["holds"],
            first_failure(&certificate, 5)
        ),
        (&json!(true), None)
    );
}

/// The one position of this family is P, so a claim about it says that the formula is true at all i and j.
fn always(text: &str) -> Value {
    formula_certificate("nim:1", text, &["--at", "0i + 0j"])
}

#[test]
fn random_formulas_have_the_right_automata_in_both_programs() {
    let mut rng = fastrand::Rng::with_seed(6);
    for _ in 0..60 {
        let text = formula::random(&mut rng, 2);
        let claim = &always(&format!("({text}) and false"))["claim"];
        let original = json!({ "variables": ["i", "j"], "formula": claim["formula"].as_array().unwrap().split_last().unwrap().1 });
        let cases = (0..12).map(|round| {
            let values = [0; 2].map(|_| rng.i64(0..4 << round));
            let truth = formula::holds(&original, &values).unwrap();
            format!(
                "(i = {} and j = {}{}",
                values[0],
                values[1],
                if truth { ")" } else { " and false)" }
            )
        });
        let cases = cases.collect_vec();
        let (points, members) = (
            cases
                .iter()
                .map(|case| case.replace(" and false", ""))
                .join(" or "),
            cases.join(" or "),
        );
        let mut certificate = always(&format!("({points}) and ({text}) iff ({members})"));
        assert_eq!(certificate["claim"]["holds"], true, "{text}");
        certificate["claim"]["formula"][2] = json!(["not", certificate["claim"]["formula"][2]]);
        assert_eq!(rule(&certificate).as_deref(), Some("formula.agrees"));
    }
}

#[test]
fn a_formula_is_printed_back_as_itself() {
    let mut rng = fastrand::Rng::with_seed(7);
    let answer = |text: &str| {
        nimcert(&[
            "decide", "formula", "nim:1", text, "--at", "0i + 0j", "--json",
        ])
        .json()
    };
    for _ in 0..40 {
        let first = answer(&formula::random(&mut rng, 2));
        let printed = first["formula"].as_str().unwrap();
        assert!(
            first["statement"]
                .as_str()
                .unwrap()
                .ends_with(&format!("exactly when {printed}.")),
            "{first}"
        );
        assert_eq!(answer(printed)["digest"], first["digest"], "{printed}");
    }
    assert_eq!(
        answer("i + j mod 2 & i xor j = 0")["formula"],
        "(((i + j) mod 2) & i) xor j = 0"
    );
}

#[test]
fn mistakes_are_named_with_their_place() {
    let rows: [(&str, &[&str], &str); 12] = [
        ("a ^ b = c", &[], "it is a power in Sage"),
        ("a = d", &[], "the heaps are a to c, or x1 to x3"),
        ("x0 = 1", &[], "there is no variable `x0`"),
        ("a*b = c", &[], "is not linear"),
        ("a mod b = 0", &[], "is not a positive number"),
        ("a xor b xor c", &[], "is a number"),
        ("P(a, b, c)", &[], "cannot speak of outcomes"),
        ("columns(a, b, c) = 0", &[], "`columns` is a condition"),
        (
            "a = 0",
            &["--at", "i, j, 1"],
            "the variables are its parameters: i, j",
        ),
        ("i = 0", &["--at", "i, j, i - j"], "can be negative"),
        ("i = 0", &["--at", "i, j"], "but the game has 3 heaps"),
        (
            "i = 0",
            &["--at", "i, i, i", "--symmetric"],
            "cannot be used with",
        ),
    ];
    for (text, more, message) in rows {
        let run = nimcert(&[&["decide", "formula", "nim:3", text], more].concat());
        assert!(
            run.code == 2 && run.stderr.contains(message),
            "{text}: {}",
            run.stderr
        );
    }
}

#[test]
fn out_of_reach_is_unknown_with_the_range_that_was_tested() {
    let run = nimcert(&[
        "decide",
        "formula",
        "nim:2",
        "a = b and 999999937*a xor 999999929*b >= 0",
        "--json",
        "--timeout",
        "600",
    ]);
    assert_eq!((run.code, &run.json()["answer"]), (3, &json!("unknown")));
    assert!(run.json()["tested"].as_i64().unwrap() > 1000);
}
