use std::collections::BTreeMap;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use crate::model::deadline::Deadline;
use crate::model::formula::FormulaClaim;
use crate::model::game::Game;
use crate::model::ruleset::Ruleset;
use crate::model::vector::{self, Vector};
use crate::search::guess::tests::{game, is_p, random_ruleset};
use crate::search::guess::{Method, generating_function, guess};

/// The terms of a printed polynomial, with or without its brackets.
fn terms(text: &str, heaps: usize) -> Vec<(Vector, i64)> {
    let text = text.trim_matches(['(', ')']).replace(" - ", " + -");
    let term = |term: &str| {
        let (mut exponents, mut coefficient) =
            (vec![0; heaps], if term.starts_with('-') { -1 } else { 1 });
        for factor in term.trim_start_matches('-').split('*') {
            let (name, exponent) = factor.split_once('^').unwrap_or((factor, "1"));
            match name.parse::<i64>() {
                Ok(number) => coefficient *= number,
                Err(_) => {
                    exponents[usize::from(name.as_bytes()[0] - b'a')] = exponent.parse().unwrap()
                }
            }
        }
        (exponents, coefficient)
    };
    text.split(" + ").map(term).collect()
}

/// The series of a printed quotient, by long division.
fn expansion(text: &str, top: &[i64]) -> BTreeMap<Vector, i64> {
    let (numerator, denominator) = text.split_once('/').unwrap_or((text, "1"));
    let mut series = BTreeMap::from_iter(terms(numerator, top.len()));
    for factor in denominator
        .split(")*(")
        .map(|factor| terms(factor, top.len()))
    {
        assert_eq!(factor[0], (vec![0; top.len()], 1));
        for position in vector::under(top) {
            let below = |exponents: &Vector| {
                position
                    .iter()
                    .zip(exponents)
                    .map(|(a, b)| a - b)
                    .collect_vec()
            };
            let carried: i64 = factor[1..]
                .iter()
                .map(|(exponents, k)| k * series.get(&below(exponents)).unwrap_or(&0))
                .sum();
            *series.entry(position).or_default() -= carried;
        }
    }
    series
}

#[test]
fn series_and_formula_agree_with_play() {
    let (mut random, mut periodic) = (fastrand::Rng::with_seed(6), 0);
    for round in 0..120 {
        let ruleset = match round % 3 {
            0 => Ruleset::new(
                1,
                (0..4).map(|_| vec![random.i64(1..30)]).collect(),
                vec![vec![random.i64(0..40)]],
            ),
            other => random_ruleset(&mut random, 1 + other),
        };
        let (game, heaps) = (Game::Lattice(ruleset.clone()), ruleset.dimension());
        let Some(function) = generating_function(&game, 0, Deadline::NEVER).unwrap() else {
            continue;
        };
        let formula = guess(&game, Method::Periodic, 1, Deadline::NEVER)
            .unwrap()
            .unwrap();
        assert_eq!(
            function.agrees_with(&formula, Deadline::NEVER),
            Ok(true),
            "{formula}"
        );
        let top = vec![[1000, 30, 10][heaps - 1]; heaps];
        let (series, mut known) = (expansion(&function.to_string(), &top), FxHashMap::default());
        for position in vector::under(&top) {
            let expected = is_p(&ruleset, &position, &mut known);
            assert_eq!(
                series.get(&position).copied().unwrap_or(0),
                i64::from(expected),
                "{function} of {ruleset:?}"
            );
            assert_eq!(
                formula.holds(&position),
                expected,
                "{formula} at {position:?}"
            );
        }
        periodic += 1;
    }
    assert!(periodic >= 60, "{periodic}");
}

#[test]
fn generating_functions_are_in_lowest_terms() {
    for (text, expected) in [
        ("octal:0.33,2", "1/((1 - a^2)*(1 - b^2))"),
        (
            "octal:0.33,2 misere",
            "(a + b^2 - a*b^2)/((1 - a^2)*(1 - b^2))",
        ),
        ("moves:[[1],[3],[4]]", "(1 + a^2)/(1 - a^7)"),
        ("moves:[[2]]", "1/((1 - a)*(1 + a^2))"),
        ("moves:[[1,0]]", "1/((1 - a^2)*(1 - b))"),
    ] {
        assert_eq!(
            generating_function(&game(text), 0, Deadline::NEVER)
                .unwrap()
                .unwrap()
                .to_string(),
            expected
        );
    }
    for text in ["nim:2", "moves:[[2,1],[1,2]]"] {
        assert!(
            generating_function(&game(text), 0, Deadline::NEVER)
                .unwrap()
                .is_none(),
            "{text}"
        );
    }
}

#[test]
fn a_formula_is_compared_one_period_past_the_box_and_not_at_defeated_positions() {
    let function = generating_function(&game("moves:[[1]] misere"), 0, Deadline::NEVER)
        .unwrap()
        .unwrap();
    for (text, expected) in [
        ("a mod 2 = 1", true),
        ("a mod 2 = 1 or a = 0", true),
        ("a = 1", false),
    ] {
        assert_eq!(
            function.agrees_with(
                &FormulaClaim::parse(text, &game("nim:1")).unwrap().formula,
                Deadline::NEVER
            ),
            Ok(expected)
        );
    }
}

#[test]
fn twelve_coordinates_are_within_reach() {
    let formula = guess(
        &game("octal:0.137,12"),
        Method::Periodic,
        2,
        Deadline::NEVER,
    )
    .unwrap()
    .unwrap();
    let grundy_values = [1, 1, 2, 0, 3, 1, 1, 0, 3, 3, 2, 2];
    for position in vector::under(&[1; 12]) {
        let value = position
            .iter()
            .zip(grundy_values)
            .fold(0, |xor, (count, value)| xor ^ (count * value));
        assert_eq!(formula.holds(&position), value == 0, "{formula}");
    }
}
