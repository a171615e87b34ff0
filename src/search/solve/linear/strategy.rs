//! The half of the kernel lemma that gives each position a move: the regions, each with its proof.

use itertools::Itertools;

use super::case::{Case, Found, Work};
use super::cover::{Cover, Moves, Reason};
use super::pieces::HoldsAt;
use super::{Cell, Region, Tree};
use crate::model::formula::{Condition, Permutation};

/// Regions with their proofs, and the proof that their images cover the domain.
pub fn find(
    condition: &Condition,
    group: &[Permutation],
    moves: &Moves,
    domain: &Cell,
    work: &Work,
) -> Found<(Vec<(Reason, Tree)>, Tree)> {
    let heaps = group[0].len();
    let (mut goal, mut case) = (
        Cover::by_moves(group, moves),
        Case::within(domain, heaps, work),
    );
    goal.prepare(&case)?;
    let mut covered = case.prove(&mut goal)?;

    let by_move = |region: &Region| {
        let mut holds_at = HoldsAt {
            condition,
            extras: &region.extras,
            to: &region.to,
            is_move: true,
            variables: heaps + region.cell.extras.len(),
        };
        let tree = Case::within(&region.cell, heaps, work).prove(&mut holds_at)?;
        Ok((Reason::Move(region.clone()), tree))
    };
    let proved = |number: usize| match &goal.reasons[number] {
        Reason::Move(region) => by_move(region),
        reason @ Reason::OneOf(cell, one_of) => {
            let tree = Case::within(cell, heaps, work).prove(&mut one_of.clone())?;
            Ok((reason.clone(), tree))
        }
    };
    let later: Found<Vec<_>> = renumber([&mut covered]).into_iter().map(proved).collect();
    let mut later = later?;
    // A region may only name earlier ones, so the listed ones go first.
    let named = renumber(later.iter_mut().map(|(_, tree)| tree));
    covered.regions(&mut |number| *number += named.len());
    let mut regions: Vec<_> = (named.iter())
        .map(|&number| by_move(&moves.listed[number]))
        .try_collect()?;
    regions.extend(later);
    Ok((regions, covered))
}

/// Numbers the regions that the trees name from 0 on, and gives their old numbers.
fn renumber<'a>(trees: impl IntoIterator<Item = &'a mut Tree>) -> Vec<usize> {
    let (mut trees, mut used) = (Vec::from_iter(trees), Vec::new());
    for tree in &mut trees {
        tree.regions(&mut |number| used.push(*number));
    }
    used.sort_unstable();
    used.dedup();
    for tree in trees {
        tree.regions(&mut |number| *number = used.partition_point(|other| other < number));
    }
    used
}
