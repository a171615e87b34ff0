//! The window of a `recurrence` claim, as its evidence has the outcomes.

use super::Scene;
use super::certificate::LARGEST_ENTRY;
use super::slice::{self, Cell};
use crate::model::certificate::kernel::Kernel;
use crate::model::certificate::types::Recurrence;
use crate::model::deadline::{Search, Unknown};
use crate::model::game::Game;
use crate::model::vector::big;
use crate::search::compile::plane::{at_least, weigh};

const LARGEST_SIDE: i64 = 128;
const WIDTH: usize = 384;

pub fn draw(game: &Game, claim: &Recurrence, kernel: &Kernel) -> Search<Scene> {
    if claim.outputs[0]
        .iter()
        .chain(&claim.weights)
        .chain([&claim.scale])
        .any(|&entry| entry > LARGEST_ENTRY)
    {
        return Err(Unknown::Limit(
            "the claim's entries are too large to draw".into(),
        ));
    }
    let plane = claim.plane(0);
    let side = (claim.bound / claim.weights[0].min(claim.weights[1]) + 1).min(LARGEST_SIDE);
    let mut scene = slice::cells(&plane, side as usize, WIDTH, |i, j| {
        let cell = claim.cell([i as i64, j as i64]);
        let is_claimed = claim.inputs.iter().any(|input| at_least(cell, input.cell))
            && weigh(claim.weights, cell) <= claim.bound;
        match plane.position(&[i as i64, j as i64]) {
            _ if !is_claimed => Cell::Unclaimed,
            position if game.is_defeated(&position) => Cell::Defeated,
            position if kernel.is_p(&big(&position)) => Cell::P,
            _ => Cell::N,
        }
    });
    let letter = if claim.outputs.len() > 1 {
        "the first letter of the word for "
    } else {
        ""
    };
    scene.caption(&format!(
        "Each shows {letter}the value of the cell {}.",
        claim.cell_in_words()
    ));
    Ok(scene)
}
