//! Formulas that mix xor with linear conditions: their linear proofs, their strategies, and the pumps that they give.

use itertools::Itertools;
use serde_json::{Value, json};

use crate::common::play::{Play, under};
use crate::common::{formula, formula_certificate, nimcert, nimcert_on, read_json, rule};

const GAME: &str = "facets:13,24,125,345";
const FORMULA: &str =
    "a + b = c + d and (a <= c and a xor d xor e = 0 or b <= d and b xor c xor e = 0)";

fn numbers(list: &Value) -> Vec<i64> {
    serde_json::from_value(list.clone()).unwrap()
}

#[test]
fn a_formula_beyond_small_automata_is_proved_by_cases_and_agrees_with_play() {
    let certificate = formula_certificate(GAME, FORMULA, &[]);
    assert_eq!(certificate["evidence"]["kind"], "linear");
    let (claim, mut play) = (&certificate["claim"], Play::new(&certificate["game"]));
    assert!(under(&[3; 5]).all(|x| formula::holds(claim, &x) == Some(play.is_p(&x))));
}

#[test]
fn a_slip_far_out_is_never_proved() {
    for slip in ["and e != 70000", "or a = b = c = d = 0 and e = 70000"] {
        let wrong = format!("{FORMULA} {slip}");
        let asked = ["decide", "formula", GAME, &wrong, "--evidence", "linear"];
        let answer = nimcert(&[&asked[..], &["--json", "--timeout", "600"]].concat()).json();
        let reason = answer["reason"].as_str().unwrap();
        assert!(
            reason.contains("does not follow from the four laws"),
            "{answer}"
        );
    }
}

#[test]
fn the_strategy_wins_from_large_positions() {
    let claim = &formula_certificate(GAME, FORMULA, &[])["claim"];
    let mut random = fastrand::Rng::with_seed(18);
    for _ in 0..3 {
        let from = (0..5).map(|_| random.i64(1 << 30..1 << 40)).join(",");
        let asked = [
            "decide",
            "p-position",
            GAME,
            &from,
            "--json",
            "--timeout",
            "600",
        ];
        let to = numbers(&nimcert(&asked).json()["move_to"]);
        assert_eq!(formula::holds(claim, &to), Some(true), "{from}");
    }
}

/// The condition only matters far out, where no table reaches. Automata decide it, and the laws need not.
#[test]
fn a_proof_by_the_laws_is_never_at_odds_with_the_automata() {
    let mut random = fastrand::Rng::with_seed(4);
    let texts = std::iter::repeat_with(|| formula::random(&mut random, 1))
        .filter(|text| text.contains("xor") && !text.contains('&') && !text.contains("columns"));
    let mut proved = 0;
    for text in texts.take(40) {
        let words = text.split_inclusive(|letter: char| !letter.is_alphabetic());
        let renamed =
            words.map(
                |word| match word.trim_end_matches(|letter: char| !letter.is_alphabetic()) {
                    "i" => word.replace('i', "(a - 200)"),
                    "j" => word.replace('j', "b"),
                    _ => word.into(),
                },
            );
        let text = format!("a = b and (a < 200 or ({}))", renamed.format(""));
        let [by_laws, by_automata] = ["linear", "automaton"].map(|kind| {
            let asked = [
                "decide",
                "formula",
                "nim:2",
                &text,
                "--json",
                "--timeout",
                "600",
            ];
            nimcert(&[&asked[..], &["--evidence", kind]].concat()).json()["answer"].clone()
        });
        assert!(
            by_laws == by_automata || by_laws == "unknown",
            "{text}: {by_laws}"
        );
        proved += usize::from(by_laws == "yes");
    }
    assert!(proved >= 3, "{proved}");
}

#[test]
fn a_pump_comes_from_the_formula_of_a_subcomplex() {
    // The vertex 3 is in every facet, and the others are those of `GAME`.
    let game = "facets:134,235,1236,3456";
    let certificate =
        nimcert(&["decide", "stratified", game, "-o", "-", "--timeout", "600"]).json();
    let evidence = &certificate["evidence"];
    assert_eq!(
        (&evidence["kind"], rule(&certificate)),
        (&json!("formula-pump"), None)
    );
    assert_eq!(evidence["vertices"], json!([1, 2, 4, 5, 6]));

    let mut play = Play::new(&certificate["game"]);
    for t in 1..=3 {
        let mut position = numbers(&evidence["step"])
            .iter()
            .map(|heap| t * heap)
            .collect_vec();
        position.insert(2, 0);
        assert_eq!(
            formula::accepts(evidence, &[t]),
            play.is_p(&position),
            "{t}"
        );
    }
}

#[test]
fn explain_prints_the_moves_and_the_laws() {
    let certificate =
        read_json("tests/corpus/accept/formula-pump--by-circuits-in-another-order.json");
    let text = nimcert_on(certificate.to_string(), &["explain", "-"]).stdout;
    let text = text.split_whitespace().join(" ");
    for part in [
        "only the vertices 4,1,2 have tokens",
        "If (x_2 ⊕ x_1) ≤ x_4: x_4 → (x_2 ⊕ x_1).",
        "if r < p ⊕ q then p ⊕ r < q or q ⊕ r < p",
        "(0,0,0,0) + t(2,3,0,1)",
        "not P for t = 6, 12, 24, and P for t = 10, 20, 40",
    ] {
        assert!(text.contains(part), "{part}: {text}");
    }
}
