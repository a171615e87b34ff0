//! Formulas that mix xor with linear conditions: their linear proofs, their strategies, and the pumps that they give.

use std::fs::File;

use flate2::read::GzDecoder;
use itertools::Itertools;
use serde_json::{Value, json};

use crate::common::play::{Play, under};
use crate::common::{formula, formula_certificate, nimcert, nimcert_on, read_json, root};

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
    let mut random = fastrand::Rng::with_seed(18);
    for _ in 0..2 {
        let from = (0..6).map(|_| random.i64(1 << 30..1 << 40)).join(",");
        let asked = ["decide", "p-position", "cycle:6,4", &from, "--json"];
        let answer = nimcert(&[&asked[..], &["--timeout", "600"]].concat()).json();
        let [a, b, c, d, e, f] = numbers(&answer["move_to"]).try_into().unwrap();
        let lower = if a <= d { a ^ c ^ e } else { b ^ d ^ f };
        assert_eq!((a + b, b + c, lower), (d + e, e + f, 0), "{from}");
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
fn the_ray_of_a_ring_of_eight_has_the_outcomes_of_its_automaton() {
    let file = File::open(root().join("certs/rings/cycle-8-5.json.gz")).unwrap();
    let certificate: Value = serde_json::from_reader(GzDecoder::new(file)).unwrap();
    let evidence = &certificate["evidence"];
    assert_eq!(evidence["vertices"], json!([1, 2, 3, 5, 6, 7]));
    for t in 1..=3 {
        let mut position = numbers(&evidence["step"])
            .iter()
            .map(|heap| t * heap)
            .collect_vec();
        position.insert(3, 0);
        position.push(0);
        let asked = [
            "decide",
            "p-position",
            "cycle:8,5",
            &position.iter().join(","),
            "--json",
        ];
        let answer = nimcert(&asked).json();
        assert_eq!(
            formula::accepts(evidence, &[t]),
            answer["answer"] == "yes",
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
