//! `compile --minimise`: the game is smaller, meets both axioms, and in plain play still shows the recurrence.

use itertools::iproduct;
use serde_json::Value;

use crate::common::play::{Play, rows};
use crate::common::recurrence::Recurrence;
use crate::common::{Run, command, nimcert, nimcert_on, read_json};

const XOR: &str = "examples/recurrences/xor.toml";
const PASCAL: &str = "certs/smallest/pascal.toml";

fn compiled(arguments: &str) -> Value {
    nimcert(
        &format!("compile --certificate - {arguments}")
            .split(' ')
            .collect::<Vec<_>>(),
    )
    .json()
}

fn size(certificate: &Value) -> usize {
    rows(&certificate["game"]["moves"]).len()
}

/// Plays the cells with a + b < `side`.
fn assert_sound(certificate: &Value, side: i64) {
    let (game, claim) = (&certificate["game"], &certificate["claim"]);
    let info = nimcert_on(game.to_string(), &["info", "-"]).stdout;
    assert!(
        info.contains("Positivity: yes") && info.contains("Tangent cone axiom: yes"),
        "{info}"
    );

    let recurrence: Recurrence = serde_json::from_value(claim.clone()).unwrap();
    let (scale, outputs) = (claim["scale"].as_i64().unwrap(), rows(&claim["outputs"]));
    let pairs = iproduct!(0..side, 0..side)
        .filter(|(a, b)| a + b < side)
        .map(Into::into);
    let mut play = Play::new(game);
    for ([a, b], symbol) in recurrence.values(claim["code"].as_array().unwrap().len(), pairs) {
        let letter = |at: &Vec<i64>| {
            if play.is_p(&[at[0] + scale * a, at[1] + scale * b, at[2]]) {
                'P'
            } else {
                'N'
            }
        };
        assert_eq!(
            claim["code"][symbol],
            outputs.iter().map(letter).collect::<String>(),
            "at ({a},{b}) in {game}"
        );
    }
}

#[test]
fn every_variant_loses_moves_and_keeps_its_values() {
    for source in [
        "--rule 110 --input 01101 --variant b",
        "--rule 30 --input 11 --variant a",
        "examples/recurrences/pascal-mod-3.toml --variant c",
        "examples/recurrences/xor.toml --variant a",
    ] {
        let given = compiled(&format!("{source} --window 12"));
        let smaller = compiled(&format!("{source} --window 12 --minimise --effort 1"));
        assert!(size(&smaller) < size(&given), "{source}");
        assert_eq!(
            smaller["game"]["defeated"], given["game"]["defeated"],
            "{source}"
        );
        // Past the certified window.
        assert_sound(&smaller, 18);
    }
}

#[test]
fn seeded_rules_keep_their_values() {
    let mut random = fastrand::Rng::with_seed(8);
    for variant in ["a", "b", "a", "b"] {
        let (rule, input) = (random.u8(..), random.u8(1..16));
        let source = format!("--rule {rule} --input {input:b} --variant {variant}");
        assert_sound(
            &compiled(&format!("{source} --window 12 --minimise --effort 1")),
            16,
        );
    }
}

#[test]
fn with_no_effort_moves_are_only_dropped() {
    let (given, smaller) = (
        compiled(XOR),
        compiled(&format!("{XOR} --minimise --effort 0")),
    );
    let moves = rows(&given["game"]["moves"]);
    assert!(size(&smaller) < moves.len());
    assert!(
        rows(&smaller["game"]["moves"])
            .iter()
            .all(|step| moves.contains(step))
    );
    assert_sound(&smaller, 20);
}

#[test]
fn a_little_effort_beats_finks_28_moves_whatever_the_threads() {
    let [one, three] = ["1", "3"].map(|threads| {
        let arguments = [
            "compile",
            XOR,
            "--minimise",
            "--effort",
            "3",
            "--certificate",
            "-",
        ];
        Run::of(command().env("RAYON_NUM_THREADS", threads).args(arguments)).json()
    });
    assert_eq!(one, three);
    assert!(size(&one) < 28, "{}", size(&one));
    assert_sound(&one, 34);
}

#[test]
fn out_of_time_is_unknown() {
    let run = nimcert(&[
        "compile",
        XOR,
        "--minimise",
        "--effort",
        "60000",
        "--timeout",
        "1",
    ]);
    assert_eq!(run.code, 3, "{}{}", run.stdout, run.stderr);
}

#[test]
fn a_window_too_large_to_play_is_unknown() {
    let run = nimcert(&["compile", XOR, "--minimise", "--window", "100000"]);
    assert_eq!(run.code, 3);
    assert!(format!("{}{}", run.stdout, run.stderr).contains("too large to minimise"));
}

#[test]
fn effort_needs_minimise() {
    assert_eq!(nimcert(&["compile", XOR, "--effort", "1"]).code, 2);
}

#[test]
#[ignore = "a full search; scripts/test runs it"]
fn the_stored_game_is_what_the_command_gives() {
    let found = compiled(&format!("{PASCAL} --minimise --timeout 1800"));
    assert_eq!(
        found["game"]["moves"],
        read_json("games/pascal-10.json")["moves"]
    );
    assert_sound(&found, 40);
}
