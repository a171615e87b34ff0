use fastrand::Rng;
use rustc_hash::FxHashMap;

use super::*;
use crate::model::complex::{Complex, Given};
use crate::model::game::Nim;
use crate::model::labels::Labels;
use crate::model::ruleset::Ruleset;
use crate::model::vector::{self, Vector};
use crate::model::vertex_set::VertexSet;
use crate::read::game::{Options, read_one};
use crate::search::outcomes::Lookup;

/// Reads an inline game, which is in misère play if the text ends with " misere".
pub fn game(text: &str) -> Game {
    let (text, misere) = text
        .strip_suffix(" misere")
        .map_or((text, false), |text| (text, true));
    let options: Options = serde_json::from_value(serde_json::json!({ "misere": misere })).unwrap();
    read_one(text, "".as_ref(), &options).unwrap()
}

/// Outcomes by the rule of play alone.
pub fn is_p(ruleset: &Ruleset, position: &Vector, known: &mut FxHashMap<Vector, bool>) -> bool {
    if let Some(&outcome) = known.get(position) {
        return outcome;
    }
    let options = ruleset
        .moves()
        .iter()
        .map(|step| position.iter().zip(step).map(|(a, b)| a - b).collect_vec());
    let outcome = !ruleset.defeated().contains(position)
        && !options
            .filter(|to| to.iter().all(|&heap| heap >= 0))
            .any(|to| is_p(ruleset, &to, known));
    known.insert(position.clone(), outcome);
    outcome
}

pub fn random_ruleset(random: &mut Rng, heaps: usize) -> Ruleset {
    let mut vector =
        |range: std::ops::Range<i64>| (0..heaps).map(|_| random.i64(range.clone())).collect_vec();
    let mut moves = (0..3)
        .map(|_| vector(-1..3))
        .filter(|step| step.iter().sum::<i64>() > 0)
        .collect_vec();
    let defeated = vec![vector(0..3); usize::from(vector(0..2)[0] == 0)];
    moves.extend((0..heaps).map(|heap| {
        (0..heaps)
            .map(|axis| i64::from(axis == heap) * random.i64(1..3))
            .collect()
    }));
    Ruleset::new(heaps, moves, defeated)
}

fn first_guess(game: &Game, effort: u32) -> Option<(Method, Formula)> {
    Method::ALL.into_iter().find_map(|method| {
        Some((
            method,
            guess(game, method, effort, Deadline::NEVER).unwrap()?,
        ))
    })
}

fn assert_right(game: &Game, formula: &Formula, most: i64) {
    let top = vec![most; game.dimension()];
    let table = Lookup::new(game, &top, Deadline::NEVER).unwrap();
    for position in vector::under(&top).filter(|position| !game.is_defeated(position)) {
        assert_eq!(
            formula.holds(&position),
            table.is_p(&position),
            "{formula} at {position:?} of {game:?}"
        );
    }
    assert!(
        crate::FormulaClaim::parse(&formula.to_string(), game).is_ok(),
        "{formula}"
    );
}

#[test]
fn formulas_read_as_the_papers_have_them() {
    for (text, method, expected) in [
        ("nim:1", Method::Lattice, "a = 0"),
        ("cycle:4,2", Method::Lattice, "a = c and b = d"),
        (
            "cycle:6,3",
            Method::Lattice,
            "a + b = d + e and a + f = c + d",
        ),
        ("facets:12,34", Method::Lattice, "a + b = c + d"),
        (
            "octal:0.33,2",
            Method::Lattice,
            "a mod 2 = 0 and b mod 2 = 0",
        ),
        ("nim:5", Method::Layers, "a xor b xor c xor d xor e = 0"),
        (
            "moore:4,2",
            Method::Layers,
            "columns((a + b + c + d) mod 3 = 0)",
        ),
        ("facets:12,3,4", Method::Layers, "(a + b) xor c xor d = 0"),
        (
            "circuits:12,13,23,45,7896",
            Method::Layers,
            "a xor b xor c = 0 and d = e and f = g and f = h and f = i",
        ),
        (
            "moves:[[1],[3],[4]]",
            Method::Periodic,
            "a mod 7 = 0 or a mod 7 = 2",
        ),
        (
            "moves:[[1],[100]]",
            Method::Periodic,
            "(a mod 101) mod 2 = 0 and a mod 101 <= 98",
        ),
        (
            "octal:0.137,8",
            Method::Periodic,
            "(a + b + c + f + g) mod 2 = 0 and (c + e) mod 2 = 0",
        ),
        (
            "path:5,3",
            Method::Pieces,
            "c = 0 and ((a = d + e and b = 0) or (a + b = e and d = 0))",
        ),
    ] {
        let found =
            first_guess(&game(text), 0).map(|(method, formula)| (method, formula.to_string()));
        assert_eq!(found, Some((method, expected.into())), "{text}");
    }
}

#[test]
fn guesses_hold_past_their_tables() {
    for (text, most) in [
        ("cycle:5,2", 9),
        ("cycle:5,3", 9),
        ("path:6,4", 6),
        ("facets:12,23,34", 17),
        ("facets:123,124,34", 17),
        ("circuits:136,245,1234,1235,1246,1345,1456,2346,2356", 6),
        ("nim:2 misere", 50),
        ("octal:0.3333,4 misere", 6),
        ("moves:[[2,1],[1,2]]", 100),
    ] {
        let game = game(text);
        assert_right(&game, &first_guess(&game, 0).expect(text).1, most);
    }
}

#[test]
fn harder_rings_take_more_effort_and_few_pieces() {
    for (text, effort, pieces, most) in [
        ("cycle:6,4", 1, 2, 8),
        ("cycle:7,3", 2, 3, 3),
        ("cycle:7,4", 2, 5, 3),
    ] {
        let game = game(text);
        let formula = guess(&game, Method::Pieces, effort, Deadline::NEVER)
            .unwrap()
            .expect(text);
        assert!(
            formula.to_string().split(" or ").count() <= pieces,
            "{formula}"
        );
        assert_eq!(formula.condition.is_linear(), text != "cycle:6,4");
        assert_right(&game, &formula, most);
    }
}

#[test]
fn every_method_agrees_with_the_table_of_a_random_game() {
    let (mut random, mut found) = (Rng::with_seed(4), [0; 4]);
    for round in 0..120 {
        let game = if round % 3 == 0 {
            Game::Lattice(random_ruleset(&mut random, 1 + round % 2))
        } else {
            let vertices = random.usize(2..7);
            let sets = (0..random.usize(1..8))
                .map(|_| VertexSet::of(vertices, (0..vertices).filter(|_| random.bool())));
            let sets = sets.filter(|set| set.len() > 1).collect_vec();
            let minimal = sets.iter().filter(|set| {
                !sets
                    .iter()
                    .any(|other| other != *set && other.is_subset(set))
            });
            let complex = Complex::new(vertices, Given::Circuits, minimal.cloned().collect());
            let defeated = vec![vec![0; vertices]; usize::from(round % 8 == 0)];
            Game::Simplicial(Nim {
                complex,
                labels: Labels::standard(vertices),
                defeated,
            })
        };
        for method in Method::ALL {
            if let Some(formula) = guess(&game, method, 0, Deadline::NEVER).unwrap() {
                assert_right(&game, &formula, if game.dimension() < 3 { 25 } else { 3 });
                found[method as usize] += 1;
            }
        }
    }
    assert!(found.iter().all(|&count| count >= 10), "{found:?}");
}

#[test]
fn there_is_no_guess_for_a_game_that_is_open_or_huge() {
    assert_eq!(first_guess(&game("facets:1,23,34"), 1), None);
    for text in [
        "nim:4096",
        "grid:8,8",
        "cycle:40,7",
        "octal:.77,64",
        "moves:[[1000000000]]",
        "moves:[[1],[-1]]",
    ] {
        assert_eq!(first_guess(&game(text), 9), None, "{text}");
    }
}

#[test]
fn the_clock_stops_each_method() {
    let over = Deadline::after(std::time::Duration::ZERO);
    for method in Method::ALL {
        assert_eq!(
            guess(&game("octal:.77,4"), method, 3, over),
            Err(Unknown::TimedOut)
        );
    }
}
