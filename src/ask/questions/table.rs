//! What are the P-positions of a box? The answer is always yes: these.

use num_bigint::BigInt;

use super::{Finding, Stop, require_end, require_heaps};
use crate::model::certificate::types::{Certificate, Claim};
use crate::model::deadline::{Deadline, Unknown};
use crate::model::game::Game;
use crate::model::table::Table;
use crate::model::vector::{self, Vector};

pub fn ask(game: &Game, top: &[BigInt], deadline: Deadline) -> Result<Finding, Stop> {
    require_heaps("the box", top.len(), game)?;
    require_end(game, deadline)?;
    let top = vector::small(top).ok_or(Unknown::Limit(
        "the box is far too large for a table".into(),
    ))?;
    let table = Table::covering(game, &top, deadline)?;
    let is_in_box = |position: &&Vector| position.iter().zip(&top).all(|(heap, most)| heap <= most);
    let positions = table
        .p_positions
        .iter()
        .filter(is_in_box)
        .cloned()
        .collect();
    Ok(Ok(Certificate::new(
        game,
        Claim::PPositions { top, positions },
        table.into_evidence(),
    ))
    .into())
}
