//! Is this position P? With a move: is this printed move a winning one?

use super::{Finding, Stop, require_end, settled};
use crate::certificate;
use crate::game::{Game, arguments};
use crate::outcomes::Table;
use crate::render::{counted, tuple};
use crate::search::Deadline;

pub fn ask(game: &Game, position: &str, move_to: Option<&str>, deadline: Deadline) -> Result<Finding, Stop> {
    let from = arguments::position(position, game).map_err(|error| error.within("the position"))?;
    let to =
        move_to.map(|text| arguments::vector(text, game)).transpose().map_err(|error| error.within("--move-to"))?;
    require_end(game, deadline)?;
    let Some(to) = to else { return outcome(game, &from, deadline) };

    let misprint = match illegal(game, &from, &to) {
        None => {
            let table = Table::covering(game, &to, deadline)?;
            let Some(misprint) = losing(game, &to, &table) else {
                let reason =
                    format!("The printed move is a winning one: it is legal, and {} is a P-position.", tuple(&to));
                let certificate = certificate::p_position(game, &from, false, Some(&to), &table);
                let finding = Finding::certified(
                    false,
                    format!("has {} as an N-position", tuple(&from)),
                    vec![reason],
                    certificate,
                );
                return Ok(finding.with("move_to", to).with("witness", "confirmed"));
            };
            Some(misprint)
        }
        misprint => misprint,
    };
    Ok(Finding { misprint, ..settled(outcome(game, &from, deadline))? })
}

/// Why a printed move cannot be made.
pub fn illegal(game: &Game, from: &[i64], to: &[i64]) -> Option<String> {
    if game.is_defeated(to) {
        return Some(format!("The printed move is wrong: {} is defeated.", tuple(to)));
    }
    (!game.has_move(from, to))
        .then(|| format!("The printed move is wrong: no move leads from {} to {}.", tuple(from), tuple(to)))
}

/// Why a printed move to a position of the table does not win.
pub fn losing(game: &Game, to: &[i64], table: &Table) -> Option<String> {
    let reply = tuple(table.winning_move(game, to)?);
    Some(format!("The printed move is wrong: {} is an N-position, with a move to the P-position {reply}.", tuple(to)))
}

fn outcome(game: &Game, position: &[i64], deadline: Deadline) -> Result<Finding, Stop> {
    let table = Table::covering(game, position, deadline)?;
    let winning = table.winning_move(game, position);
    let (outcome, reason) = match winning {
        Some(to) => ("an N", format!("A winning move leads to the P-position {}.", tuple(to))),
        None => (
            "a P",
            format!(
                "No move leads to a P-position, by a table with {}.",
                counted(table.p_positions.len(), "P-position")
            ),
        ),
    };
    let certificate = certificate::p_position(game, position, winning.is_none(), None, &table);
    let headline = format!("has {} as {outcome}-position", tuple(position));
    Ok(Finding::certified(winning.is_none(), headline, vec![reason], certificate).with("move_to", winning.cloned()))
}
