//! `decide nim-regular`, against the table of small complexes and against play.

use itertools::Itertools;
use serde_json::{Value, json};

use crate::common::nimcert;
use crate::common::play::{Play, rows, under};

fn decide(game: &str) -> Value {
    nimcert(&["decide", "nim-regular", game, "--json"]).json()
}

#[test]
fn all_complexes_on_five_vertices() {
    for (game, _, regular) in crate::common::small_complexes() {
        let answer = decide(&game);
        assert_eq!(
            answer["answer"],
            if regular { "yes" } else { "no" },
            "{game}"
        );
        let mut play = Play::new(&crate::common::certificate("nim-regular", &game)["game"]);
        if regular {
            assert_eq!(
                answer["basis_is_duocs"], true,
                "no smaller complex answers Question 1.1"
            );
            continue;
        }
        let position: Vec<i64> = serde_json::from_value(answer["position"].clone()).unwrap();
        let layers_are_p =
            (0..2).all(|bit| play.is_p(&position.iter().map(|heap| heap >> bit & 1).collect_vec()));
        assert_ne!(play.is_p(&position), layers_are_p, "{game}");
    }
}

#[test]
fn the_basis_of_readings_question_gives_the_p_positions_and_is_not_the_duocs() {
    let game = "circuits:136,245,1234,1235,1246,1345,1456,2346,2356";
    let (answer, certificate) = (
        decide(game),
        crate::common::certificate("nim-regular", game),
    );
    assert_eq!(
        certificate["claim"],
        json!({ "kind": "nim-regular", "holds": true, "basis_is_duocs": false })
    );
    let (basis, mut play) = (rows(&answer["basis"]), Play::new(&certificate["game"]));
    assert_eq!(basis.len(), 10);
    for position in under(&[3, 3, 3, 2, 2, 2]) {
        let layer = |bit: i64| {
            (1..)
                .zip(&position)
                .filter(|(_, heap)| *heap >> bit & 1 == 1)
                .map(|v| v.0)
                .collect_vec()
        };
        assert_eq!(
            play.is_p(&position),
            (0..2).all(|bit| basis.contains(&layer(bit)))
        );
    }
}

#[test]
fn large_complexes() {
    for (game, answer) in [
        ("moore:11,3", "yes"),
        ("cycle:30,20", "no"),
        ("grid:7,7", "no"),
        ("path:200,3", "no"),
        ("nim:30", "unknown"),
    ] {
        assert_eq!(decide(game)["answer"], answer, "{game}");
    }
    assert_eq!(
        nimcert(&["decide", "nim-regular", "nim:3", "--misere"]).code,
        2
    );
}
