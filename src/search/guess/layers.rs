//! Formulas for a Nim-basis (Reading): a position is P when each of its binary layers is.

use fixedbitset::FixedBitSet;
use itertools::Itertools;

use super::coset::{Coset, heaps_of};
use super::reduce::Factor;
use super::sample::{Sample, Sides};
use super::{Budget, cover, terms};
use crate::model::deadline::Search;
use crate::model::formula::{Condition, Operator, Relation, Term};
use crate::model::vector::Vector;

const MOST_MONOMIALS: usize = 40;

pub fn guess(factor: &Factor, budget: &mut Budget) -> Search<Option<Condition>> {
    let game = &factor.game;
    let sides = Sides::of(game, *budget)?;
    let layers = Sample::new(game, 2, budget.deadline)?;
    // A defeated layer may stand for either outcome, and the empty one is a layer of every
    // position.
    let mut basis = layers.is_p.clone();
    basis.insert(0);
    for side in [3, sides.fit.max(3), sides.check].into_iter().dedup() {
        let bits = 0..=(side - 1).ilog2();
        let has_p_layers = |position: &[i64]| {
            bits.clone().all(|bit| {
                basis[position
                    .iter()
                    .fold(0, |layer, heap| 2 * layer + (heap >> bit & 1) as usize)]
            })
        };
        if !Sample::new(game, side, budget.deadline)?.agrees(has_p_layers)? {
            return Ok(None);
        }
    }

    let [members, outsiders]: [Vec<Vector>; 2] =
        [basis.ones().collect_vec(), basis.zeroes().collect()]
            .map(|indices| indices.iter().map(|&i| layers.position(i)).collect());
    let is_exact = |coset: &Coset| !outsiders.iter().any(|outsider| coset.contains(outsider));
    let heaps = game.dimension();
    let hull = Coset::hull(members.iter().cloned());
    if let Some(code) = hull
        .clone()
        .and_then(|hull| hull.repeating(&vec![2; heaps]))
        .filter(is_exact)
    {
        return Ok(Some(Condition::all(
            code.congruences()
                .iter()
                .map(|parity| xor_is_zero(heaps_of(&parity.form))),
        )));
    }
    if factor.has_twins() {
        return Ok(bitwise(&basis, heaps));
    }
    let of_a_layer = match hull.filter(is_exact) {
        Some(hull) => Some(Condition::all(hull.conditions())),
        None => cover::condition(
            &members,
            outsiders,
            &vec![0; heaps],
            &vec![0; heaps],
            budget,
        )?,
    };
    Ok(of_a_layer.map(|condition| Condition::Columns(Box::new(condition))))
}

fn xor_is_zero(heaps: Vec<usize>) -> Condition {
    match heaps[..] {
        [one, other] => Condition::Compare(Relation::Equal, [one, other].map(Term::Variable)),
        _ => terms::against(
            Operator::Xor.of(heaps.into_iter().map(Term::Variable).collect()),
            Relation::Equal,
            0,
        ),
    }
}

/// Writes "the layer is not in the basis" as a polynomial over GF(2), and asks that it vanish.
/// Unlike `columns`, the result can be applied to sums of heaps.
fn bitwise(basis: &FixedBitSet, heaps: usize) -> Option<Condition> {
    let mut monomials = (0..basis.len()).map(|layer| !basis[layer]).collect_vec();
    for (bit, layer) in (0..heaps)
        .cartesian_product(0..basis.len())
        .filter(|(bit, layer)| layer >> bit & 1 == 1)
    {
        monomials[layer] ^= monomials[layer ^ 1 << bit];
    }
    let members = |layer: usize| {
        (0..heaps)
            .filter(|heap| layer >> (heaps - 1 - heap) & 1 == 1)
            .collect_vec()
    };
    let sets = monomials
        .iter()
        .positions(|&used| used)
        .map(members)
        .sorted_by_key(|set| (set.len(), set.clone()));
    let products = sets
        .map(|set| Operator::And.of(set.into_iter().map(Term::Variable).collect()))
        .collect_vec();
    (products.len() <= MOST_MONOMIALS)
        .then(|| terms::against(Operator::Xor.of(products), Relation::Equal, 0))
}
