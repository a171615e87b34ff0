//! What the claims that name positions share: reading them, writing them, and their outcomes.

use num_bigint::BigInt;

use super::KnownOutcomes;
use crate::budget::Budget;
use crate::json::{Value, sorted};
use crate::limits::MOST_INTEGER;
use crate::rules::{CLAIM_OUTCOME, Result, Rule, malformed};
use crate::statement::canonical::{array, string};
use crate::statement::game::Game;
use crate::text::tuple;
use crate::vectors::narrowed;

pub const POSITIONS: Rule = malformed("claim.positions");

pub type Position = Vec<BigInt>;

pub fn is_defeated(position: &[BigInt], game: &Game) -> bool {
    narrowed(position).is_some_and(|position| game.defeated().binary_search(&position).is_ok())
}

pub fn require_length<T>(vector: &[T], game: &Game) -> Result<()> {
    let (found, needed) = (vector.len(), game.dimension());
    require!(
        found == needed,
        POSITIONS,
        "it has {found} entries, not {needed}"
    );
    Ok(())
}

pub fn require_on_board(position: &[BigInt], game: &Game) -> Result<()> {
    require!(
        !is_defeated(position, game),
        POSITIONS,
        "{} is defeated, so it is neither P nor N",
        tuple(position)
    );
    require_length(position, game)
}

pub fn read(value: &Value, game: &Game) -> Result<Position> {
    let position = value.list(Value::big_natural)?;
    require_on_board(&position, game)?;
    Ok(position)
}

pub fn once_each<T: Ord>(positions: Vec<T>) -> Result<Vec<T>> {
    sorted(positions, |_| {
        fault!(POSITIONS, "it lists a position twice")
    })
}

/// An entry past 2^53 is written in quotes, as in the file.
pub fn canonical(position: &[BigInt]) -> String {
    array(position.iter().map(|entry| {
        if *entry > MOST_INTEGER.into() {
            string(entry)
        } else {
            entry.to_string()
        }
    }))
}

/// A position that is neither defeated nor P is N, since play ends wherever outcomes are known.
pub fn require_outcome(
    position: &[BigInt],
    is_p: bool,
    known: &dyn KnownOutcomes,
    budget: &mut Budget,
) -> Result<()> {
    let other = if is_p { "N" } else { "P" };
    require!(
        known.is_p(position, budget)? == is_p,
        CLAIM_OUTCOME,
        "by the evidence, {} is {other}",
        tuple(position)
    );
    Ok(())
}
