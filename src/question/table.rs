//! What are the P-positions of a box? The answer is always yes: these.

use itertools::Itertools;

use super::{Finding, Stop, require_end};
use crate::certificate;
use crate::game::{Game, arguments};
use crate::outcomes::Table;
use crate::render::{counted, tuple};
use crate::search::Deadline;

pub fn ask(game: &Game, max_heap: &str, deadline: Deadline) -> Result<Finding, Stop> {
    let top = arguments::top(max_heap, game)?;
    require_end(game, deadline)?;
    let table = Table::covering(game, &top, deadline)?;
    let in_box = table
        .p_positions
        .iter()
        .filter(|position| position.iter().zip(&top).all(|(entry, most)| entry <= most));
    let positions = in_box.cloned().collect_vec();
    let headline = format!(
        "has {} at or below {}",
        counted(positions.len(), "P-position"),
        tuple(&top)
    );
    Ok(Finding::certified(
        true,
        headline,
        Vec::new(),
        certificate::p_positions(game, &top, &positions, &table),
    ))
}
