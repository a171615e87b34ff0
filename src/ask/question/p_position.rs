//! Is this position P? With a move: is this printed move a winning one?

use num_bigint::BigInt;

use super::{Finding, Stop, require_end, settled};
use crate::model::certificate;
use crate::model::deadline::Deadline;
use crate::model::game::Game;
use crate::model::text::{counted, tuple};
use crate::read::game::arguments;
use crate::search::certificates;
use crate::search::solve::Outcomes;
use crate::show::words;

pub fn ask(
    game: &Game,
    position: &str,
    move_to: Option<&str>,
    deadline: Deadline,
) -> Result<Finding, Stop> {
    let from = arguments::position(position, game).map_err(|error| error.within("the position"))?;
    let to = move_to
        .map(|text| arguments::vector(text, game))
        .transpose()
        .map_err(|error| error.within("--move-to"))?;
    require_end(game, deadline)?;
    let Some(to) = to else {
        return outcome(game, &from, deadline);
    };

    let misprint = match illegal(game, &from, &to) {
        None => {
            let outcomes = Outcomes::at(game, &to, deadline)?;
            let Some(reply) = outcomes.winning_move(game, &to, deadline)? else {
                let reason = format!(
                    "The printed move is a winning one: it is legal, and {} is a P-position.",
                    tuple(&to)
                );
                let certificate =
                    certificates::p_position(game, &from, false, Some(&to), &outcomes);
                let headline = format!("has {} as an N-position", tuple(&from));
                let finding = Finding::certified(false, headline, vec![reason], certificate);
                return Ok(finding
                    .with("move_to", as_json(&to))
                    .with("witness", "confirmed"));
            };
            Some(losing(&to, &reply))
        }
        misprint => misprint,
    };
    Ok(Finding {
        misprint,
        ..settled(outcome(game, &from, deadline))?
    })
}

fn as_json(position: &[BigInt]) -> serde_json::Value {
    position.iter().map(certificate::integer).collect()
}

/// Why a printed move cannot be made.
pub fn illegal(game: &Game, from: &[BigInt], to: &[BigInt]) -> Option<String> {
    if game.is_defeated_big(to) {
        return Some(format!(
            "The printed move is wrong: {} is defeated.",
            tuple(to)
        ));
    }
    (!game.has_move_big(from, to)).then(|| {
        format!(
            "The printed move is wrong: no move leads from {} to {}.",
            tuple(from),
            tuple(to)
        )
    })
}

/// Why a printed move that has a winning reply does not win.
pub fn losing(to: &[BigInt], reply: &[BigInt]) -> String {
    format!(
        "The printed move is wrong: {} is an N-position, with a move to the P-position {}.",
        tuple(to),
        tuple(reply)
    )
}

fn outcome(game: &Game, position: &[BigInt], deadline: Deadline) -> Result<Finding, Stop> {
    let outcomes = Outcomes::at(game, position, deadline)?;
    let winning = outcomes.winning_move(game, position, deadline)?;
    let mut reason = Vec::from_iter(
        winning
            .iter()
            .map(|to| format!("A winning move leads to the P-position {}.", tuple(to))),
    );
    // A table shows the winning move to a reader. A solution does not, so there the claim has to.
    let claimed_move = match &outcomes {
        Outcomes::Table(table) => {
            let count = counted(table.p_positions.len(), "P-position");
            reason.extend(
                winning
                    .is_none()
                    .then(|| format!("No move leads to a P-position, by a table with {count}.")),
            );
            None
        }
        Outcomes::Solved(solution) => {
            reason.push(words::solution::proof(&solution.proof));
            winning.as_deref()
        }
    };
    let certificate =
        certificates::p_position(game, position, winning.is_none(), claimed_move, &outcomes);
    let headline = format!(
        "has {} as {}-position",
        tuple(position),
        if winning.is_none() { "a P" } else { "an N" }
    );
    Ok(
        Finding::certified(winning.is_none(), headline, reason, certificate)
            .with("move_to", winning.as_deref().map(as_json)),
    )
}
