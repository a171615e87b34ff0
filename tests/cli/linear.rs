//! Linear proofs: the published theorems on Circular Nim, changes to them, and damage to their certificates.

use itertools::Itertools;
use serde_json::json;

use crate::common::play::{Play, under};
use crate::common::{formula, formula_certificate, nimcert, nimcert_on, read_json, rule};

const CYCLE_5_2: &str = "a >= b and a >= c and a >= d and b = e and a + b = c + d";
const CYCLE_7_4: &str = "a = min(a, b, c, d, e, f, g) and (a = b = 0 and c = g > 0 and d + e + f = c or a = b = c = d = e = f = g \
    or a = b and c = g and d = f and a + c = d + e and 0 < a < e or a = f and b + c = d + e = g + a and a < min(b, e) and a < max(c, d))";
const THEOREMS: [(&str, &str); 6] = [
    ("cycle:5,2", CYCLE_5_2),
    ("cycle:5,3", "a = 0 and b = e = c + d"),
    (
        "cycle:7,3",
        "a = min(a, b, c, d, e, f, g) and b + c + d = e + f + g and a + min(b, g) = min(c + d, d + e, e + f)",
    ),
    ("cycle:7,4", CYCLE_7_4),
    (
        "cycle:8,6",
        "a = 0 and b = h = c + d = f + g and e = min(b, c + g)",
    ),
    (
        "path:8,4",
        "b = c = d = 0 and a = e + f + g + h or c = d = e = 0 and a + b = f + g + h",
    ),
];

#[test]
fn the_published_theorems_get_linear_proofs() {
    for (game, text) in THEOREMS {
        let certificate = formula_certificate(game, text, &["--symmetric"]);
        assert_eq!(
            (
                &certificate["claim"]["holds"],
                &certificate["evidence"]["kind"]
            ),
            (&json!(true), &json!("linear")),
            "{game}"
        );
    }
}

#[test]
fn each_change_to_one_comparison_is_refuted_by_a_true_counterexample_or_proved() {
    let signs = ["=", "!=", "<", "<=", ">", ">="];
    let (mut refuted, mut proved) = (0, 0);
    for (game, text) in [THEOREMS[0], THEOREMS[1], THEOREMS[4]] {
        let (words, mut play) = (
            text.split(' ').collect_vec(),
            Play::new(&formula_certificate(game, "false", &[])["game"]),
        );
        for (at, sign) in words
            .iter()
            .positions(|word| signs.contains(word))
            .cartesian_product(signs)
        {
            let claim = &formula_certificate(
                game,
                &[&words[..at], &[sign], &words[at + 1..]].concat().join(" "),
                &["--symmetric"],
            )["claim"];
            let mut is_wrong =
                |position: &[i64]| formula::holds(claim, position) != Some(play.is_p(position));
            if let Ok(position) =
                serde_json::from_value::<Vec<i64>>(claim["counterexample"].clone())
            {
                assert!(is_wrong(&position), "{claim}");
                refuted += 1;
            } else {
                assert!(
                    !under(&vec![1; claim["variables"].as_array().unwrap().len()])
                        .any(|position| is_wrong(&position))
                );
                proved += 1;
            }
        }
    }
    assert!(refuted > 50 && proved >= 13, "{refuted} {proved}");
}

#[test]
fn a_formula_that_fails_only_in_the_thousands() {
    let rows = [
        (
            "cycle:5,2",
            format!("{CYCLE_5_2} and b < 3000"),
            json!([3000, 3000, 3000, 3000, 3000]),
        ),
        (
            "cycle:7,4",
            format!("({CYCLE_7_4}) and a != 5000"),
            json!([5000, 5000, 5000, 5000, 5000, 5000, 5000]),
        ),
        (
            "cycle:5,3",
            "a = 0 and b = e = c + d or a = 0 = b and c + d + e = 7777".into(),
            json!([0, 0, 0, 0, 7777]),
        ),
    ];
    for (game, text, counterexample) in rows {
        assert_eq!(
            formula_certificate(game, &text, &["--symmetric"])["claim"]["counterexample"],
            counterexample
        );
    }
}

#[test]
fn congruences_and_floors_in_the_formula() {
    let halves = "(a - b) mod 2 = 0 and not (a >= b + 2 or b - a > 1)";
    let thirds = "(a < b implies false) and (a = b iff (2a + b) mod 3 = 0) and a - b <= 3*(a mod 1) + 2 and (a + 2b) mod 3 < 1";
    for text in [halves, thirds] {
        let certificate = formula_certificate("nim:2", text, &["--evidence", "linear"]);
        assert!(
            certificate["claim"]["holds"] == true
                && certificate["evidence"].to_string().contains("floor"),
            "{text}"
        );
    }
}

/// Adding what is always true, or always false, must not change the answer of either method.
#[test]
fn both_methods_agree_on_random_formulas() {
    let mut rng = fastrand::Rng::with_seed(9);
    let texts = std::iter::repeat_with(|| formula::random(&mut rng, 1)).filter(|text| {
        !["xor", "&", "columns"]
            .iter()
            .any(|word| text.contains(word))
    });
    for text in texts.take(30) {
        // The condition only matters far out, where no table reaches.
        let shifted = text
            .replace("min", "MIN")
            .replace("iff", "IFF")
            .replace("implies", "IMPLIES")
            .replace('i', "(a - 200)")
            .replace('j', "b");
        let text = format!("a = b and (a < 200 or ({}))", shifted.to_lowercase());
        let [linear, automaton] = ["linear", "automaton"]
            .map(|kind| formula_certificate("nim:2", &text, &["--evidence", kind]));
        assert_eq!(linear["claim"], automaton["claim"], "{text}");
    }
}

#[test]
fn a_huge_position_by_the_strategy() {
    let from = "10^30,2^100,7,10^29+5,3^60,10^30+1,12345678901234567890";
    let answer = nimcert(&[
        "decide",
        "p-position",
        "cycle:7,4",
        from,
        "--json",
        "--timeout",
        "600",
    ])
    .json();
    let to = answer["move_to"]
        .as_array()
        .unwrap()
        .iter()
        .map(|heap| heap.to_string().replace('"', ""))
        .join(",");
    assert_eq!(
        nimcert(&[
            "decide",
            "p-position",
            "cycle:7,4",
            &to,
            "--expect",
            "yes",
            "--timeout",
            "600"
        ])
        .code,
        0
    );
}

#[test]
fn no_step_and_no_multiple_can_be_left_out() {
    let whole = read_json("tests/corpus/accept/linear--ring-of-five.json");
    let count = |key: &str| whole["evidence"][key].as_array().unwrap().len();
    let trees = (0..count("apart"))
        .map(|at| format!("apart/{at}"))
        .chain((0..count("regions")).map(|at| format!("regions/{at}/proof")));
    for tree in trees
        .chain(["inside".into(), "cover".into()])
        .map(|tree| format!("/evidence/{tree}"))
    {
        for (at, step) in whole
            .pointer(&tree)
            .unwrap()
            .as_array()
            .unwrap()
            .iter()
            .enumerate()
        {
            let terms = if step[0] == "sum" {
                step[1].as_array().unwrap().len()
            } else {
                0
            };
            for (list, index) in (0..terms)
                .map(|term| (format!("{tree}/{at}/1"), term))
                .chain([(tree.clone(), at)])
            {
                let mut altered = whole.clone();
                let removed = altered
                    .pointer_mut(&list)
                    .unwrap()
                    .as_array_mut()
                    .unwrap()
                    .remove(index);
                assert!(
                    rule(&altered).is_some_and(|rule| rule.starts_with("linear.")),
                    "{list}: {removed}"
                );
            }
        }
    }
}

#[test]
fn explain_prints_a_strategy_that_wins() {
    let text = nimcert_on(
        formula_certificate("nim:2", "a = b", &["--symmetric"]).to_string(),
        &["explain", "-"],
    )
    .stdout;
    assert!(
        text.contains("If a ≤ b: b → a.") || text.contains("If b ≤ a: a → b."),
        "{text}"
    );
}

#[test]
fn where_it_does_not_apply_it_says_so() {
    for arguments in [
        &["nim:3", "a + b = c + 2*(a & b)"][..],
        &["nim:1", "a = 1", "--misere"],
        &["nim:1", "i = 0", "--at", "i"],
    ] {
        let run = nimcert(&[&["decide", "formula", "--evidence", "linear"], arguments].concat());
        assert!(
            run.code == 3 && run.stdout.contains("a linear proof"),
            "{}",
            run.stdout
        );
    }
}
