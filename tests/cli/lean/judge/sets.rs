//! Claims about the sets of vertices of a complex: its circuits, and its Nim-basis. Every set is tried.

use itertools::Itertools;

use super::is_near;
use crate::common::play::{Play, Position, under};

type Set = Vec<i64>;

/// Sorted.
fn circuits(play: &Play, vertices: usize) -> Option<Vec<Set>> {
    let is_circuit = |set: &Set| {
        !play.is_face(set)
            && set
                .iter()
                .copied()
                .combinations(set.len() - 1)
                .all(|part| play.is_face(&part))
    };
    (vertices <= 12).then(|| {
        (1..)
            .take(vertices)
            .powerset()
            .filter(is_circuit)
            .sorted()
            .collect()
    })
}

pub fn are_the_circuits(play: &Play, vertices: usize, lists: Vec<Set>) -> Option<bool> {
    let listed = lists
        .into_iter()
        .map(|list| list.into_iter().sorted().collect_vec())
        .sorted();
    Some(listed.eq(circuits(play, vertices)?))
}

/// With property P, the P-positions are the natural vectors of the lattice that the circuits span. So
/// the circuits are among them, and to add one changes no outcome.
pub fn is_spanned_by_circuits(play: &mut Play, vertices: usize) -> Option<bool> {
    let circuits = circuits(play, vertices).filter(|_| is_near(&vec![2; vertices]))?;
    let mut pairs = under(&vec![1; vertices])
        .collect_vec()
        .into_iter()
        .cartesian_product(&circuits);
    let keeps_outcomes = pairs.all(|(position, circuit)| {
        let raised = (1..)
            .zip(&position)
            .map(|(vertex, heap)| heap + i64::from(circuit.contains(&vertex)));
        play.is_p(&raised.collect_vec()) == play.is_p(&position)
    });
    Some(keeps_outcomes && play.is_p(&vec![0; vertices]))
}

fn is_duoc(set: &[i64], circuits: &[Set]) -> bool {
    let rest = |circuit: &Set| {
        set.iter()
            .copied()
            .filter(|vertex| !circuit.contains(vertex))
            .collect_vec()
    };
    let mut inside = circuits
        .iter()
        .filter(|circuit| circuit.iter().all(|vertex| set.contains(vertex)));
    set.is_empty() || inside.any(|circuit| is_duoc(&rest(circuit), circuits))
}

fn obeys_the_layers_rule(play: &mut Play, position: &[i64]) -> bool {
    let layers =
        (0..63).all(|bit| play.is_p(&position.iter().map(|heap| heap >> bit & 1).collect_vec()));
    play.is_p(position) == layers
}

/// Two layers are enough: the proof that the rule gives a Nim-basis uses no more.
fn is_regular(play: &mut Play, vertices: usize) -> Option<bool> {
    (vertices <= 6)
        .then(|| under(&vec![3; vertices]).all(|position| obeys_the_layers_rule(play, &position)))
}

pub fn is_nim_regular(
    play: &mut Play,
    vertices: usize,
    basis_is_duocs: Option<bool>,
) -> Option<bool> {
    let regular = is_regular(play, vertices)?;
    let circuits = circuits(play, vertices)?;
    let same = under(&vec![1; vertices]).all(|position| {
        let set = (1..)
            .zip(&position)
            .filter(|(_, heap)| **heap > 0)
            .map(|(vertex, _)| vertex)
            .collect_vec();
        play.is_p(&position) == is_duoc(&set, &circuits)
    });
    Some(regular && basis_is_duocs.is_none_or(|claimed| claimed == same))
}

/// The evidence's position is tried first, as it may be in reach where the whole search is not.
pub fn breaks_the_layers_rule(
    play: &mut Play,
    vertices: usize,
    top: Option<Position>,
) -> Option<bool> {
    let shown = top.is_some_and(|top| {
        top.len() == vertices
            && top.iter().all(|&heap| heap >= 0)
            && is_near(&top)
            && !obeys_the_layers_rule(play, &top)
    });
    Some(shown || !is_regular(play, vertices)?)
}
