//! What are the P-positions of a box? The answer is always yes: these.

use itertools::Itertools;

use super::{Finding, Stop, require_end};
use crate::model::deadline::Deadline;
use crate::model::game::Game;
use crate::model::text::{counted, tuple};
use crate::read::game::arguments;
use crate::search::certificates;
use crate::search::outcomes::Table;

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
        certificates::p_positions(game, &top, &positions, &table),
    ))
}
