//! `decide stratified`. The pumps for Fink's game and for changed copies of it are checked against play.

use itertools::Itertools;
use serde_json::{Value, json};

use crate::common::play::{Play, rows};
use crate::common::{nimcert, nimcert_on, read_json};

fn fink() -> Vec<Vec<i64>> {
    rows(&read_json("games/fink-28.json")["moves"])
}

/// Finds a pump, and plays out the first two numbers of each of its families.
fn refute(moves: &[Vec<i64>], defeated: &[Vec<i64>]) -> Value {
    let game = json!({ "kind": "lattice", "dimension": moves[0].len(), "moves": moves, "defeated": defeated });
    let certificate = nimcert_on(
        game.to_string(),
        &["decide", "stratified", "-", "-o", "-", "--timeout", "600"],
    )
    .json();
    assert_eq!(
        certificate["claim"],
        json!({ "kind": "stratified", "holds": false })
    );

    let pump = &certificate["evidence"];
    let list = |key: &str| serde_json::from_value::<Vec<i64>>(pump[key].clone()).unwrap();
    let mut play = Play::new(&game);
    let mut is_p = |i, j| {
        let word = [
            list("u"),
            list("alpha").repeat(i),
            list("v"),
            list("beta").repeat(j),
            list("w"),
        ]
        .concat();
        let t = word.iter().rev().fold(0, |t, digit| {
            t * pump["p_set"]["base"].as_i64().unwrap() + digit
        });
        play.is_p(
            &list("start")
                .iter()
                .zip(list("step"))
                .map(|(start, step)| start + t * step)
                .collect_vec(),
        )
    };
    let short = is_p(1, 0);
    assert_eq!(
        [is_p(2, 0), is_p(1, 1), is_p(2, 1)],
        [short, !short, !short]
    );
    certificate
}

#[test]
fn finks_game_with_its_axes_in_any_order() {
    for axes in (0..3).permutations(3) {
        let moves = fink()
            .iter()
            .map(|step| axes.iter().map(|&axis| step[axis]).collect())
            .collect_vec();
        let period = axes.iter().map(|&axis| [6, 6, 0][axis]).collect_vec();
        assert_eq!(
            refute(&moves, &[])["evidence"]["p_set"]["period"],
            json!(period)
        );
    }
}

#[test]
fn the_corrected_ruleset_of_82_moves() {
    refute(
        &rows(&read_json("games/fink-corrected-82.json")["moves"]),
        &[],
    );
}

#[test]
fn stretched_by_primes() {
    refute(
        &fink()
            .iter()
            .map(|step| vec![5 * step[0], 7 * step[1], 3 * step[2]])
            .collect_vec(),
        &[],
    );
}

#[test]
fn with_defeated_positions() {
    refute(&fink(), &[vec![0, 0, 1], vec![12, 6, 1]]);
}

#[test]
fn with_the_slice_kept_by_a_token_on_one_of_two_heaps() {
    // Both heaps rise under some move, so that no bound on a single coordinate is closed under play.
    let lifted = fink()
        .into_iter()
        .map(|step| vec![step[0], step[1], step[2], 0]);
    refute(
        &lifted
            .chain([vec![0, 0, -2, 2], vec![100, 100, 2, -2]])
            .collect_vec(),
        &[],
    );
}

#[test]
fn base_three() {
    let game = "tests/corpus/accept/pump--base-3.json.gz";
    let certificate: Value = serde_json::from_reader(flate2::read::GzDecoder::new(
        std::fs::File::open(game).unwrap(),
    ))
    .unwrap();
    let found = nimcert_on(
        certificate["game"].to_string(),
        &["decide", "stratified", "-", "-o", "-", "--timeout", "600"],
    );
    assert_eq!(found.json()["evidence"]["p_set"]["base"], 3);
}

#[test]
fn three_heaps_of_nim_and_any_complex_that_holds_them() {
    for game in ["nim:3", "cycle:6,2", "cycle:40,3"] {
        let certificate =
            nimcert(&["decide", "stratified", game, "-o", "-", "--timeout", "600"]).json();
        assert_eq!(certificate["claim"]["holds"], false);
        let step: Vec<i64> =
            serde_json::from_value(certificate["evidence"]["step"].clone()).unwrap();
        assert_eq!(step.iter().filter(|&&entry| entry > 0).count(), 3);
    }
}

#[test]
fn stratified_by_property_p_or_by_a_linear_formula() {
    let heaps_to_2 = "moves:[[1,0],[0,1],[-1,1]]";
    let rows: [(&[&str], &str); 6] = [
        (&["grid:10,10"], "two-partitions"),
        (&["cycle:5,2"], "solution"),
        (&["nim:2", "--misere"], "solution"),
        (&["moves:[[1],[3]]"], "solution"),
        (&[heaps_to_2], "solution"),
        (&[heaps_to_2, "--misere"], "solution"),
    ];
    for (game, kind) in rows {
        let certificate = nimcert(
            &[
                &["decide", "stratified", "-o", "-", "--timeout", "600"],
                game,
            ]
            .concat(),
        )
        .json();
        assert_eq!(
            (
                &certificate["claim"]["holds"],
                &certificate["evidence"]["kind"]
            ),
            (&json!(true), &json!(kind))
        );
    }
}

#[test]
fn a_periodic_game_gets_its_generating_function() {
    let answer = nimcert(&[
        "decide",
        "stratified",
        "moves:[[1,0],[0,1],[-1,1]]",
        "--json",
    ])
    .json();
    assert_eq!(answer["generating_function"], "1/((1 - a^2)*(1 - b^2))");
}

#[test]
fn no_time_is_unknown_never_a_guess() {
    for (question, game) in [
        ("stratified", "games/fink-28.json"),
        ("property-p", "nim:3"),
    ] {
        let run = nimcert(&["decide", question, game, "--timeout", "0", "--json"]);
        assert_eq!(
            (run.code, &run.json()["answer"], &run.json()["digest"]),
            (3, &json!("unknown"), &Value::Null)
        );
    }
}
