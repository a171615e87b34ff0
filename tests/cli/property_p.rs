//! `decide property-p` against the table of small complexes, and against play.

use itertools::Itertools;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

use crate::common::play::{Play, rows};
use crate::common::{Run, certificate, command, nimcert, nimcert_on};

fn answer(game: &str) -> Value {
    nimcert(&["decide", "property-p", game, "--json"]).json()["answer"].clone()
}

#[test]
fn all_complexes_on_five_vertices_by_facets_and_by_circuits() {
    let complexes = crate::common::small_complexes();
    assert_eq!(complexes.len(), 208);
    for (game, holds, _) in complexes {
        let expected = if holds { "yes" } else { "no" };
        assert_eq!(answer(&game), expected, "{game}");
        let info = nimcert(&["info", &game, "--json"]).json();
        let by_circuits = json!({ "kind": "simplicial", "vertices": info["vertices"], "circuits": info["circuits"] });
        assert_eq!(
            nimcert_on(
                by_circuits.to_string(),
                &["decide", "property-p", "-", "--expect", expected]
            )
            .code,
            0
        );
    }
}

#[test]
fn each_kind_of_evidence_is_used() {
    for (game, kind) in [
        ("facets:123,14,34", "pointed"),
        ("grid:10,10", "two-partitions"),
        ("facets:123,456", "weights"),
        ("cycle:30,20", "combination"),
        ("cycle:60,50", "combination"),
    ] {
        assert_eq!(
            certificate("property-p", game)["evidence"]["kind"],
            kind,
            "{game}"
        );
    }
}

#[test]
fn vertices_on_either_side_of_a_word_boundary_count() {
    for n in [63, 64, 65, 127, 128, 129] {
        let (y, z) = (n - 1, n - 2);
        let decide = |circuits: String, answer| {
            let run = nimcert(&[
                "decide",
                "property-p",
                &circuits,
                "--vertices",
                &n.to_string(),
                "--expect",
                answer,
            ]);
            assert_eq!(run.code, 0, "{circuits}: {}", run.stderr);
        };
        decide(format!("circuits:[[{z},{y}],[{z},{n}],[{y},{n}]]"), "no");
        decide(format!("circuits:[[{z},{n}],[{y},{n}]]"), "yes");
        assert_eq!(
            answer(&format!("facets:[[{}],[{z},{y},{n}]]", (1..z).join(","))),
            "yes"
        );
        assert_eq!(answer(&format!("path:{n},{z}")), "no");
    }
}

#[test]
fn a_violation_is_found_beside_a_complex_with_too_many_facets_to_list() {
    let grid = rows(&certificate("property-p", "grid:10,10")["game"]["circuits"]);
    let hidden = [
        vec![101, 102],
        vec![102, 103],
        vec![102, 104],
        vec![101, 103, 104],
    ];
    assert_eq!(
        answer(&format!(
            "circuits:{}",
            json!([&grid[..], &hidden].concat())
        )),
        "no"
    );
}

#[test]
fn a_no_shows_the_identity_and_the_move_in_the_users_labels() {
    let text = nimcert(&["decide", "property-p", "path:4,2"]).stdout;
    assert!(text.contains("e13 + e24 - e14 = e23\n"), "{text}");
    assert!(
        text.contains("e13 + e24 = (1,1,1,1) moves to e14 = (1,0,0,1)"),
        "{text}"
    );
    let text = nimcert(&["decide", "property-p", "facets:[[d,c],[c,b],[b,a]]"]).stdout;
    assert!(
        text.contains("e{d,b} + e{c,a} - e{d,a} = e{c,b}\n"),
        "{text}"
    );
    assert!(text.contains("d -> 1, c -> 2, b -> 3, a -> 4"), "{text}");
}

#[test]
fn the_number_of_threads_changes_no_byte() {
    let [one, four] = ["1", "4"].map(|threads| {
        Run::of(command().env("RAYON_NUM_THREADS", threads).args([
            "decide",
            "property-p",
            "cycle:4..12,2..6",
            "-o",
            "-",
        ]))
    });
    assert_eq!(one.lines().len(), 42);
    assert_eq!((one.stdout, one.stderr), (four.stdout, four.stderr));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 120, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    /// A yes is closed under addition as far as play is followed. A no is not, under the position that it shows.
    #[test]
    fn agrees_with_play(n in 2..=6usize, masks in prop::collection::vec(1..64u32, 0..7)) {
        let faces = masks.iter().map(|mask| (1..=n).filter(|v| mask >> (v - 1) & 1 == 1).collect_vec());
        let faces = faces.filter(|face| !face.is_empty()).chain((1..=n).map(|v| vec![v])).collect_vec();
        let certificate = certificate("property-p", &format!("facets:{}", json!(faces)));
        let mut play = Play::new(&json!({ "facets": faces }));
        let mut top = vec![2; n];
        if let Some(terms) = certificate["evidence"]["terms"].as_array() {
            top = vec![0; n];
            for term in terms {
                for vertex in term["circuit"].as_array().unwrap() {
                    top[vertex.as_u64().unwrap() as usize - 1] += term["coefficient"].as_i64().unwrap().max(0);
                }
            }
        }
        prop_assert_eq!(&certificate["claim"]["holds"], play.is_closed_under_addition(&top));
    }
}
