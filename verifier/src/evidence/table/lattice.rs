//! The kernel lemma on the positions of a lattice game that are under `top` and within a weight.
//!
//! The region is walked in lexicographic order. Subtracting a move keeps that order, so each move needs only a
//! cursor that goes forward through the sorted list.

use std::cmp::Ordering;

use num_bigint::BigInt;

use super::{Table, not_a_kernel, positivity};
use crate::limits::{Budget, fits};
use crate::rules::{Result, Rule};
use crate::statement::Ruleset;

pub fn check(
    table: &Table,
    weights: &[i64],
    bound: i64,
    ruleset: &Ruleset,
    budget: &mut Budget,
) -> Result<()> {
    positivity::check(
        weights,
        ruleset,
        [Rule::TableWeights, Rule::TablePositivity],
    )?;
    for (axis, (&weight, &most)) in weights.iter().zip(&table.top).enumerate() {
        let rises = ruleset.moves.iter().any(|step| step[axis] < 0);
        let held = BigInt::from(weight) * (BigInt::from(most) + 1) > bound.into();
        require!(
            !rises || held,
            TableClosed,
            "a move can raise a position of the region past top[{axis}]"
        );
    }
    table.check_inside()?;

    let zero = vec![0; ruleset.dimension];
    let (mut own, mut defeated) = (table.listed.as_slice(), ruleset.defeated.as_slice());
    let mut targets = vec![own; ruleset.moves.len()];
    let (mut position, mut room) = (zero.clone(), bound);
    budget.spend(&[targets.len(), own.len(), ruleset.dimension])?;
    loop {
        budget.spend(&[targets.len().saturating_add(4), ruleset.dimension])?;
        let listed = finds(&mut own, &position, &zero);
        let blocked = finds(&mut defeated, &position, &zero)
            || targets
                .iter_mut()
                .zip(&ruleset.moves)
                .any(|(cursor, step)| finds(cursor, &position, step));
        if listed == blocked {
            return Err(not_a_kernel(&position, listed));
        }
        // Raise the last coordinate that can be raised once those after it are back at zero.
        let mut axes = position.iter_mut().zip(&table.top).zip(weights).rev();
        loop {
            let Some(((entry, &most), &weight)) = axes.next() else {
                return Ok(());
            };
            if *entry < most && weight <= room {
                (*entry, room) = (fits(entry.checked_add(1))?, fits(room.checked_sub(weight))?);
                break;
            }
            (*entry, room) = (
                0,
                fits(
                    entry
                        .checked_mul(weight)
                        .and_then(|freed| freed.checked_add(room)),
                )?,
            );
        }
    }
}

/// Drops what comes before `position − step` from the front of a sorted list, and tells whether that is next.
fn finds(list: &mut &[Vec<i64>], position: &[i64], step: &[i64]) -> bool {
    while let Some((first, rest)) = list.split_first() {
        // Both entries are within 2^53, so their difference is exact.
        match first.iter().copied().cmp(
            position
                .iter()
                .zip(step)
                .map(|(entry, &step)| entry.saturating_sub(step)),
        ) {
            Ordering::Less => *list = rest,
            order => return order == Ordering::Equal,
        }
    }
    false
}
