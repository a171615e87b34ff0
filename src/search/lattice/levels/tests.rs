use std::collections::HashMap;

use itertools::Itertools;

use super::Levels;
use crate::model::deadline::Deadline;
use crate::model::ruleset::{Ruleset, minus, on_board};
use crate::model::vector::{Vector, dot, under};

/// The value by its definition. A position that is defeated, or terminal in misère play, has 1, so
/// that a value of 0 always marks a P-position.
fn by_play(ruleset: &Ruleset, position: &Vector, known: &mut HashMap<Vector, u8>) -> u8 {
    if let Some(&value) = known.get(position) {
        return value;
    }
    let options = ruleset.moves().iter().map(|step| minus(position, step));
    let values = (options.filter(|option| on_board(option)))
        .map(|option| by_play(ruleset, &option, known))
        .collect_vec();
    let is_off = ruleset.defeated().contains(position) || ruleset.is_misere() && values.is_empty();
    let value = if is_off {
        1
    } else {
        (0..).find(|value| !values.contains(value)).unwrap()
    };
    known.insert(position.clone(), value);
    value
}

/// Some games have weights other than 1, moves that raise a heap, or moves that are too long for the box.
fn random_game_and_box(random: &mut fastrand::Rng, most_moves: usize) -> (Ruleset, Vector) {
    let (dimension, least) = (random.usize(1..=4), random.i64(-2..=0));
    let weights = Vector::from_iter((0..dimension).map(|_| random.i64(1..4)));
    let moves = (0..random.usize(..=most_moves))
        .map(|_| Vector::from_iter((0..dimension).map(|_| random.i64(least..5))))
        .filter(|step| dot(&weights, step) > 0)
        .collect();
    let most = [300, 45, 9, 3][dimension - 1];
    let top = (0..dimension).map(|_| random.i64(0..=most)).collect();
    (Ruleset::new(dimension, moves, Vec::new()), top)
}

fn played(ruleset: &Ruleset, top: &[i64]) -> Vec<u8> {
    let mut known = HashMap::new();
    under(top)
        .map(|position| by_play(ruleset, &position, &mut known))
        .collect()
}

#[test]
fn outcomes_agree_with_play() {
    let (mut random, mut compared) = (fastrand::Rng::with_seed(1), 0);
    for round in 0..300 {
        let (ruleset, top) = random_game_and_box(&mut random, 6);
        let defeated = (0..round % 4).map(|_| top.iter().map(|_| random.i64(0..4)).collect());
        let ruleset = ruleset
            .also_defeating(defeated.collect())
            .with_misere_rule(round % 3 == 0);
        let Some(levels) = Levels::of_outcomes(&ruleset, &top, Deadline::NEVER) else {
            continue;
        };
        let expected = played(&ruleset, &top)
            .iter()
            .map(|&value| value.min(1))
            .collect_vec();
        let count = expected.iter().filter(|&&value| value == 0).count() as u64;
        assert_eq!(
            levels.count(&mut |_| {}),
            Ok(count),
            "{ruleset:?} under {top:?}"
        );
        assert!(
            levels.values(&mut |_| {}) == Ok(expected),
            "{ruleset:?} under {top:?}"
        );
        compared += 1;
    }
    assert!(compared > 240, "{compared}");
}

#[test]
fn values_agree_with_play_at_every_width() {
    let (mut random, mut widths) = (fastrand::Rng::with_seed(2), Vec::new());
    for most_moves in [2, 4, 8, 16, 60].repeat(30) {
        let (ruleset, top) = random_game_and_box(&mut random, most_moves);
        if let Some(levels) = Levels::of_values(&ruleset, &top, Deadline::NEVER) {
            let expected = Ok(played(&ruleset, &top));
            assert!(
                levels.values(&mut |_| {}) == expected,
                "{ruleset:?} under {top:?}"
            );
            widths.push(levels.layout.width);
        }
    }
    assert_eq!(
        widths.into_iter().sorted().dedup().collect_vec(),
        [1, 2, 4, 8, 16, 32, 64]
    );
}

#[test]
fn the_largest_value_fills_its_cell() {
    for most in [1, 3, 7, 15, 31, 63] {
        let ruleset = Ruleset::new(
            2,
            (1..=most).map(|taken| vec![taken, 0]).collect(),
            Vec::new(),
        );
        let levels = Levels::of_values(&ruleset, &[200, 9], Deadline::NEVER).unwrap();
        let expected = under(&[200, 9]).map(|position| (position[0] % (most + 1)) as u8);
        assert!(
            levels.values(&mut |_| {}) == Ok(expected.collect()),
            "{most}"
        );
    }
}

#[test]
fn a_box_for_several_threads_agrees_with_play() {
    let moves = vec![vec![1, 0, 0], vec![0, 2, 0], vec![0, 0, 1], vec![1, 1, 2]];
    let (ruleset, top) = (Ruleset::new(3, moves, Vec::new()), [47, 47, 47]);
    let levels = Levels::of_values(&ruleset, &top, Deadline::NEVER).unwrap();
    assert!(levels.values(&mut |_| {}) == Ok(played(&ruleset, &top)));
}
