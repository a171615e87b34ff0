//! Brute force: what an accepted certificate says about small positions, against play.

mod conjectures;
mod families;
mod formulas;
mod outcomes;
mod quotients;
mod recurrence;
mod sets;

use std::collections::HashMap;

use itertools::Itertools;
use serde_json::Value;

use crate::common::play::{Play, Position, rows};

/// About how many moves may be tried to settle one position.
const EFFORT: f64 = 4e6;

/// Keeps what it has played, as many mutants share a game.
#[derive(Default)]
pub struct Judge(HashMap<String, Play>);

fn numbers(value: &Value) -> Option<Vec<i64>> {
    serde_json::from_value(value.clone()).ok()
}

impl Judge {
    /// Whether play bears the certificate out, or `None` if that is out of reach. The statement must be well formed.
    pub fn upholds(&mut self, certificate: &Value) -> Option<bool> {
        let (game, claim, evidence) = (
            &certificate["game"],
            &certificate["claim"],
            &certificate["evidence"],
        );
        let play = self
            .0
            .entry(game.to_string())
            .or_insert_with(|| Play::new(game));
        match (
            claim["kind"].as_str().unwrap(),
            claim["holds"].as_bool().unwrap_or(true),
        ) {
            ("property-p", true) => is_closed(play, &vec![2; vertices(game)]),
            ("property-p", false) => {
                Some(!is_closed(play, &positive_part(vertices(game), evidence)?)?)
            }
            ("nim-regular", true) => {
                sets::is_nim_regular(play, vertices(game), claim["basis_is_duocs"].as_bool())
            }
            ("nim-regular", false) => {
                sets::breaks_the_layers_rule(play, vertices(game), numbers(&evidence["top"]))
            }
            ("circuits", holds) => Some(
                sets::are_the_circuits(play, vertices(game), rows(&claim["circuits"]))? == holds,
            ),
            ("p-position" | "outcomes" | "p-positions", _) => {
                outcomes::upholds(play, game, claim, evidence)
            }
            ("formula" | "p-automaton" | "p-cones" | "p-mosaic", _) => {
                formulas::upholds(play, game, claim, evidence)
            }
            ("recurrence" | "recurrence-everywhere", _) => {
                recurrence::upholds(play, game, claim, evidence)
            }
            ("grundy-values" | "quotient", _) => quotients::upholds(play, game, claim, evidence),
            ("conjecture", _) => conjectures::upholds(play, game, claim, evidence),
            ("classification" | "extensions", _) => families::upholds(game, claim),
            ("stratified", true) => has_its_strata(play, game, evidence),
            ("stratified", false) => families_differ(play, game, evidence),
            (kind, _) => panic!("the judge does not know claims of the kind {kind}"),
        }
    }
}

/// No finite play refutes that a game is stratified. But the evidence names the P-positions, and those are tried.
fn has_its_strata(play: &mut Play, game: &Value, evidence: &Value) -> Option<bool> {
    match evidence["kind"].as_str()? {
        "quotient" => quotients::upholds(play, game, evidence, evidence),
        "mosaic" | "cones" | "solution" => formulas::upholds(play, game, evidence, evidence),
        "weights" | "pointed" | "two-partitions" | "join" => {
            sets::is_spanned_by_circuits(play, usize::try_from(game["vertices"].as_u64()?).ok()?)
        }
        _ => None,
    }
}

fn vertices(game: &Value) -> usize {
    serde_json::from_value(game["vertices"].clone()).unwrap()
}

/// Whether all positions of a complex under `top` can be played out.
fn is_near(top: &[i64]) -> bool {
    let pairs: f64 = top
        .iter()
        .map(|&heap| (heap as f64 + 1.0) * (heap as f64 + 2.0) / 2.0)
        .product();
    pairs * top.len() as f64 <= EFFORT
}

/// Larger heaps are in reach too, if there are few of them and their faces are small.
fn has_few_moves(play: &Play, top: &[i64]) -> bool {
    let positions: f64 = top.iter().map(|&heap| heap as f64 + 1.0).product();
    let moves = |face: &Vec<i64>| {
        face.iter()
            .map(|&vertex| top[vertex as usize - 1] as f64)
            .product::<f64>()
    };
    top.len() <= 8
        && positions * play.faces_with_tokens(top).iter().map(moves).sum::<f64>() <= EFFORT / 8.0
}

fn is_closed(play: &mut Play, top: &[i64]) -> Option<bool> {
    is_near(top).then(|| play.is_closed_under_addition(top))
}

fn weight(weights: &[i64], vector: &[i64]) -> i128 {
    weights
        .iter()
        .zip(vector)
        .map(|(&a, &b)| i128::from(a) * i128::from(b))
        .sum()
}

/// Without such weights, play in a lattice game might never end.
fn is_positive(weights: &[i64], moves: &[Position]) -> bool {
    weights.iter().all(|&entry| entry > 0) && moves.iter().all(|step| weight(weights, step) > 0)
}

/// Circuits are P-positions. So if closure held up to here, a combination would be a move between two P-positions.
fn positive_part(vertices: usize, combination: &Value) -> Option<Position> {
    let mut top = vec![0_i64; vertices];
    for term in combination["terms"].as_array()? {
        for vertex in numbers(&term["circuit"])? {
            let heap = top.get_mut(usize::try_from(vertex - 1).ok()?)?;
            *heap = heap.checked_add(term["coefficient"].as_i64()?.max(0))?;
        }
    }
    Some(top)
}

/// A pump may give its vectors on some vertices only. The other heaps are empty.
fn on_all_heaps(vector: Position, pump: &Value, heaps: &Value) -> Option<Position> {
    let Some(vertices) = numbers(&pump["vertices"]) else {
        return Some(vector);
    };
    let entry = |vertex| {
        vertices
            .iter()
            .zip(&vector)
            .find(|(listed, _)| **listed == vertex)
    };
    Some(
        (1..=heaps.as_i64()?)
            .map(|vertex| entry(vertex).map_or(0, |(_, entry)| *entry))
            .collect(),
    )
}

/// The first numbers u αⁱ v w must have one outcome, and the first numbers u αⁱ v βʲ w the other.
fn families_differ(play: &mut Play, game: &Value, pump: &Value) -> Option<bool> {
    let [start, step, u, alpha, v, beta, w] =
        ["start", "step", "u", "alpha", "v", "beta", "w"].map(|key| numbers(&pump[key]));
    let (start, step, u, alpha, v, beta, w) = (start?, step?, u?, alpha?, v?, beta?, w?);
    let heaps = game.get("vertices").or(game.get("dimension"))?;
    let (start, step) = (
        on_all_heaps(start, pump, heaps)?,
        on_all_heaps(step, pump, heaps)?,
    );
    [&start, &step]
        .iter()
        .all(|vector| *heaps == vector.len())
        .then_some(())?;
    let base = pump.get("p_set").unwrap_or(pump)["base"].as_i64()?;
    let mut outcome = |i: usize, j: usize| {
        let digits = [&u[..], &alpha.repeat(i), &v, &beta.repeat(j), &w].concat();
        let t = digits
            .iter()
            .try_rfold(0_i64, |t, &digit| t.checked_mul(base)?.checked_add(digit))?;
        let position: Option<Position> = start
            .iter()
            .zip(&step)
            .map(|(a, b)| b.checked_mul(t)?.checked_add(*a))
            .collect();
        let position = position?;
        let is_small = match game.get("moves").map(rows) {
            None => is_near(&position) || has_few_moves(play, &position),
            Some(moves) => {
                let size: f64 = position.iter().map(|&entry| entry as f64 + 1.0).product();
                let weights = numbers(&pump["p_set"]["positivity"])
                    .filter(|weights| *heaps == weights.len())?;
                is_positive(&weights, &moves)
                    && position.iter().all(|&entry| entry < 1000)
                    && size * moves.len() as f64 <= EFFORT
            }
        };
        is_small.then(|| play.is_p(&position))
    };
    let (short, long) = (outcome(1, 0)?, outcome(1, 1)?);
    let mut further = (1..=3)
        .cartesian_product(0..=2)
        .filter_map(|(i, j)| Some((j, outcome(i, j)?)));
    Some(short != long && further.all(|(j, is_p)| is_p == if j == 0 { short } else { long }))
}
