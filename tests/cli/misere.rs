//! Misère play of lattice games with infinitely many terminal positions, against the rule that whoever moves last loses.

use std::collections::HashMap;

use itertools::Itertools;
use serde_json::json;

use crate::common::play::{Position, rows, under};
use crate::common::{nimcert, nimcert_on};

/// It knows nothing of how a certificate states misère play.
pub struct LastMoveLoses {
    moves: Vec<Position>,
    defeated: Vec<Position>,
    known: HashMap<Position, bool>,
}

impl LastMoveLoses {
    pub fn new(moves: &[Position], defeated: &[Position]) -> Self {
        Self {
            moves: moves.to_vec(),
            defeated: defeated.to_vec(),
            known: HashMap::new(),
        }
    }

    pub fn is_p(&mut self, position: &Position) -> bool {
        if let Some(&outcome) = self.known.get(position) {
            return outcome;
        }
        let options = (self.moves.iter())
            .map(|step| position.iter().zip(step).map(|(a, b)| a - b).collect_vec())
            .filter(|to| to.iter().all(|&heap| heap >= 0) && !self.defeated.contains(to))
            .collect_vec();
        let outcome = !self.defeated.contains(position)
            && !options.is_empty()
            && !options.iter().any(|option| self.is_p(option));
        self.known.insert(position.clone(), outcome);
        outcome
    }
}

fn random_moves(random: &mut fastrand::Rng, dimension: usize, least: i64) -> Vec<Position> {
    let count = random.usize(1..4);
    std::iter::repeat_with(|| (0..dimension).map(|_| random.i64(least..4)).collect_vec())
        .filter(|step| step.iter().sum::<i64>() > 0)
        .unique()
        .take(count)
        .collect()
}

#[test]
fn certified_tables_of_seeded_games_agree_with_play() {
    let (mut random, mut by_rule) = (fastrand::Rng::with_seed(17), 0);
    for round in 0..40 {
        let dimension = 2 + round % 2;
        let moves = random_moves(&mut random, dimension, -1);
        let defeated =
            (0..round % 3).map(|_| (0..dimension).map(|_| random.i64(0..4)).collect_vec());
        let defeated = defeated.unique().collect_vec();
        let game = json!({ "kind": "lattice", "moves": moves, "defeated": defeated }).to_string();
        let certificate = nimcert_on(
            &*game,
            &["table", "-", "--misere", "--max-heap", "6", "-o", "-"],
        )
        .json();
        let mut play = LastMoveLoses::new(&moves, &defeated);
        let expected = under(&vec![6; dimension])
            .filter(|position| play.is_p(position))
            .collect_vec();
        assert_eq!(rows(&certificate["claim"]["positions"]), expected, "{game}");
        by_rule += usize::from(certificate["game"]["kind"] == "misere-lattice");
    }
    assert!(by_rule >= 25, "{by_rule}");
}

#[test]
fn mosaics_of_seeded_plane_games_agree_with_play() {
    let mut random = fastrand::Rng::with_seed(18);
    for _ in 0..8 {
        let moves = random_moves(&mut random, 2, 0);
        let game = format!("moves:{}", json!(moves));
        let mut certificate = nimcert(&[
            "solve",
            &game,
            "--misere",
            "--evidence",
            "mosaic",
            "-o",
            "-",
        ])
        .json();
        let mut play = LastMoveLoses::new(&moves, &[]);
        let defeated = rows(&certificate["game"]["defeated"]);
        let (p, n): (Vec<_>, Vec<_>) = under(&[25, 25])
            .filter(|position| !defeated.contains(position))
            .partition(|position| play.is_p(position));
        certificate["claim"] = json!({ "kind": "outcomes", "p": p, "n": n });
        assert_eq!(crate::common::rule(&certificate), None, "{game}");
    }
}

#[test]
fn a_terminal_position_is_n_and_a_move_to_it_loses() {
    let game = "moves:[[1,1]]";
    for far in ["7", "100000000000000000000"] {
        let position = format!("0,{far}");
        let answer = nimcert(&[
            "decide",
            "p-position",
            game,
            &position,
            "--misere",
            "--json",
        ])
        .json();
        assert_eq!(
            (&answer["answer"], &answer["move_to"]),
            (&json!("no"), &json!(null))
        );
    }
    let printed = nimcert(&[
        "decide",
        "p-position",
        game,
        "1,5",
        "--move-to",
        "0,4",
        "--misere",
    ]);
    assert!(
        printed.stdout.contains("(0,4) is an N-position"),
        "{}{}",
        printed.stdout,
        printed.stderr
    );
    let wrong = nimcert(&[
        "decide",
        "formula",
        game,
        "min(a,b) mod 2 = 1 or a = 0",
        "--misere",
    ]);
    assert!(
        wrong
            .stdout
            .contains("(0,0) satisfies it but is N, since it has no move"),
        "{}",
        wrong.stdout
    );
}

#[test]
fn a_certificate_reads_back_as_its_game() {
    let first = nimcert(&[
        "table",
        "octal:0.07,4",
        "--misere",
        "--max-heap",
        "1",
        "-o",
        "-",
    ]);
    let again = nimcert_on(
        &*first.stdout,
        &["table", "-", "--max-heap", "1", "-o", "-"],
    );
    assert_eq!(first.json()["game"]["kind"], "misere-lattice");
    assert_eq!(first.json()["game"], again.json()["game"]);
    let explained = nimcert_on(&*first.stdout, &["explain", "-"]).stdout;
    assert!(
        explained.contains("misère play") && explained.contains("terminal"),
        "{explained}"
    );
}

#[test]
fn the_first_line_names_the_rules_that_make_it_true() {
    for (option, rules) in [
        ("--misere", "in misère play"),
        ("--defeated=[[0,0]]", "with the given defeated positions"),
    ] {
        let text = nimcert(&["decide", "p-position", "nim:2", "1,1", option]).stdout;
        let wanted = format!("No: nim:2 {rules} has (1,1) as an N-position.");
        assert_eq!(text.lines().next(), Some(&*wanted));
    }
}
