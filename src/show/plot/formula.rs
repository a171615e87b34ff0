//! A formula in two variables, on its plane of positions.

use num_bigint::BigInt;

use super::Scene;
use super::slice::{self, Cell};
use crate::model::certificate::read_back;
use crate::model::deadline::Deadline;
use crate::model::formula::{Family, Formula};
use crate::model::game::Game;
use crate::model::text::{counted, tuple};

const WIDTH: usize = 384;
const SIDES: [usize; 3] = [16, 32, 64];

/// The formula in a sentence, as what is so or is not.
pub fn caption(formula: &Formula, family: &Family, holds: bool) -> String {
    let under = |all: &Vec<_>| {
        format!(
            ", under one of {},",
            counted(all.len(), "listed permutation")
        )
    };
    let image = formula.symmetries.as_ref().map(under).unwrap_or_default();
    let denial = if holds { "" } else { "It is false that " };
    format!(
        "{denial}({}) is P exactly if{image} {formula}.",
        family.heaps().join(", ")
    )
}

/// Draws the formula's plane. The result is `None` unless there are two variables, and any
/// counterexample can be shown.
pub fn plane(
    game: &Game,
    formula: &Formula,
    family: &Family,
    counterexample: Option<&[BigInt]>,
    deadline: Deadline,
) -> Option<Scene> {
    (family.parameters.len() == 2).then_some(())?;
    let holds = |i: usize, j: usize| formula.holds(&[i as i64, j as i64]);
    let Some(values) = counterexample else {
        let mut scene = slice::cells(family, SIDES[1], WIDTH, |i, j| match holds(i, j) {
            _ if game.is_defeated(&family.position(&[i as i64, j as i64])) => Cell::Defeated,
            true => Cell::P,
            false => Cell::N,
        });
        scene.caption(&caption(formula, family, true));
        return Some(scene);
    };

    // The certificate has one outcome only, so the others come from a table.
    let [i, j] = read_back::narrowed(values)?[..] else {
        return None;
    };
    let side = SIDES.into_iter().find(|&side| i.max(j) < side as i64)?;
    let outcome = slice::outcomes(game, family, side, deadline)?;
    let mut scene = slice::cells(family, side, WIDTH, |i, j| {
        match (outcome(i, j), holds(i, j)) {
            (Cell::P, false) => Cell::MissedP,
            (Cell::N, true) => Cell::MissedN,
            (cell, _) => cell,
        }
    });
    slice::ring(&mut scene, side, WIDTH, [i, j]);
    scene.caption(&caption(formula, family, false));
    scene.caption(&format!(
        "The counterexample {} has a ring.",
        tuple(&family.position(&[i, j]))
    ));
    Some(scene)
}
