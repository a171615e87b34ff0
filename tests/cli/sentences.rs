//! A conjecture that names a position with no outcome is read in Kleene's logic.

use std::fs;

use fastrand::Rng;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::common::nimcert;
use crate::common::play::{Play, under};

const GUARDED: &str = "P(x) iff (min(x) > 0 and P(x - 1))";

fn refute(game: &str, conjecture: &str) -> Value {
    nimcert(&["refute", game, conjecture, "--json"]).json()
}

#[test]
fn a_guard_settles_what_is_off_the_board() {
    let answer = refute("nim:2", GUARDED);
    assert_eq!(
        (&answer["answer"], &answer["counterexample"]),
        (&json!("refuted"), &json!({ "x": [0, 0] }))
    );
    // Off the board, P(x - 1) is neither true nor false: that is 7 of the 16 positions with heaps up to 3.
    let unguarded = refute("nim:2", "P(x) iff P(x - 1)");
    assert_eq!(
        (&unguarded["answer"], &unguarded["skipped"]),
        (&json!("unknown"), &json!(7))
    );
    assert!(
        unguarded["reason"]
            .as_str()
            .unwrap()
            .contains("skipped 7 assignments")
    );
    assert_eq!(
        refute("nim:2", "min(x) > 0 implies (P(x) iff P(x - 1))")["skipped"],
        0
    );
}

#[test]
fn an_audit_replays_such_a_counterexample() {
    let folder = TempDir::new().unwrap();
    let claim = |conjecture: &str| {
        format!(
            "[[claim]]\nwhere = 'C'\ngame = 'nim:2'\nquestion = 'refute'\nconjecture = '{conjecture}'\nsays = 'no'\n"
        )
    };
    // The second is false at 0 with no outcome at all.
    fs::write(
        folder.path().join("claims.toml"),
        claim(GUARDED) + &claim("min(x) > 0 and P(x - 1)"),
    )
    .unwrap();
    for mode in ["--save", "--frozen"] {
        let run = nimcert(&["audit", folder.path().to_str().unwrap(), mode]);
        assert_eq!(run.code, 0, "{}", run.stdout);
    }
}

#[test]
fn overflow_is_a_limit_and_never_a_pass() {
    let huge = "n*1000000000*1000000000*1000000000";
    let answer = refute("nim:2", &format!("P(0) implies {huge} = 0"));
    assert_eq!(
        (&answer["answer"], &answer["searched"]),
        (&json!("unknown"), &Value::Null)
    );
    assert!(answer["reason"].as_str().unwrap().contains("past 2^63"));
    // The number is not needed where the rest settles the sentence.
    assert_eq!(
        refute("nim:2", &format!("P(0) or {huge} = 0"))["searched"],
        3
    );
}

/// A sentence about a position x with two heaps.
enum Sentence {
    IsP([i64; 2]),
    AtLeast(usize, i64),
    Not(Box<Sentence>),
    Join(&'static str, Box<[Sentence; 2]>),
}

impl Sentence {
    fn random(rng: &mut Rng, depth: u32) -> Self {
        match if depth == 0 {
            rng.u8(..3)
        } else {
            rng.u8(3..8)
        } {
            0 => Self::AtLeast(rng.usize(..2), rng.i64(0..3)),
            1 | 2 => Self::IsP([rng.i64(-2..2), rng.i64(-2..2)]),
            3 => Self::Not(Self::random(rng, depth - 1).into()),
            join => {
                let word = ["and", "or", "implies", "iff"][usize::from(join - 4)];
                Self::Join(
                    word,
                    [Self::random(rng, depth - 1), Self::random(rng, depth - 1)].into(),
                )
            }
        }
    }

    fn text(&self) -> String {
        match self {
            Self::IsP([a, b]) => format!("P(x + ({a},{b}))"),
            Self::AtLeast(heap, least) => format!("x[{}] >= {least}", heap + 1),
            Self::Not(inner) => format!("not ({})", inner.text()),
            Self::Join(word, sides) => {
                format!("({}) {word} ({})", sides[0].text(), sides[1].text())
            }
        }
    }

    /// -1 is false, 1 is true and 0 is neither, so that Kleene's logic is minimum, maximum and product.
    fn truth(&self, x: &[i64], play: &mut Play) -> i8 {
        let sign = |truth: bool| if truth { 1 } else { -1 };
        match self {
            Self::IsP(shift) => match [x[0] + shift[0], x[1] + shift[1]] {
                at if at.iter().any(|&heap| heap < 0) || play.is_defeated(&at) => 0,
                at => sign(play.is_p(&at)),
            },
            Self::AtLeast(heap, least) => sign(x[*heap] >= *least),
            Self::Not(inner) => -inner.truth(x, play),
            Self::Join(word, sides) => {
                let (p, q) = (sides[0].truth(x, play), sides[1].truth(x, play));
                match *word {
                    "and" => p.min(q),
                    "or" => p.max(q),
                    "implies" => (-p).max(q),
                    _ => p * q,
                }
            }
        }
    }
}

#[test]
fn seeded_sentences_agree_with_play() {
    let mut rng = Rng::with_seed(13);
    let mut seen = [0, 0];
    for _ in 0..150 {
        let game = *rng
            .choice(&["nim:2", "facets:12", "moves:[[1,0],[0,1],[-1,2]]"])
            .unwrap();
        let mut stated =
            nimcert(&["table", game, "--max-heap", "0", "-o", "-"]).json()["game"].clone();
        stated["defeated"] = json!([[1, 1]]);
        let (mut play, sentence) = (Play::new(&stated), Sentence::random(&mut rng, 2));
        if !sentence.text().contains('P') {
            continue;
        }
        let truths: Vec<_> = under(&[3, 3])
            .map(|x| (sentence.truth(&x, &mut play), x))
            .collect();
        let smallest = truths
            .iter()
            .filter(|(truth, _)| *truth == -1)
            .min_by_key(|(_, x)| x[0] + x[1]);
        let answer = nimcert(&[
            "refute",
            game,
            &sentence.text(),
            "--defeated",
            "[[1,1]]",
            "--json",
        ])
        .json();
        assert_eq!(
            answer["counterexample"],
            json!(smallest.map(|(_, x)| json!({ "x": x }))),
            "{answer}"
        );
        if smallest.is_none() {
            assert_eq!(
                answer["skipped"],
                truths.iter().filter(|(truth, _)| *truth == 0).count(),
                "{answer}"
            );
        }
        seen[usize::from(smallest.is_some())] += 1;
    }
    assert!(seen.iter().all(|&count| count > 20), "{seen:?}");
}
