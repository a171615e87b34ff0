//! The outcome of one position of any size: from a table if it is small, and else from a solution.

use num_bigint::BigInt;

use super::region::{self, LARGEST_CAP};
use super::{EFFORTS, Solution};
use crate::model::certificate::types::Evidence;
use crate::model::deadline::{Deadline, Search, Unknown};
use crate::model::game::Game;
use crate::model::table::Table;
use crate::model::vector;

pub enum Outcomes {
    Table(Table),
    Solved(Box<Solution>),
}

impl Outcomes {
    pub fn at(game: &Game, position: &[BigInt], deadline: Deadline) -> Search<Self> {
        let table = vector::small(position).ok_or(Unknown::Limit(
            "the box is far too large for a table".into(),
        ));
        let table = match table.and_then(|top| Table::covering(game, &top, deadline)) {
            Ok(table) if is_checkable(game, &table) => return Ok(Self::Table(table)),
            Err(Unknown::TimedOut) => return Err(Unknown::TimedOut),
            table => table,
        };
        let small = |heap: &BigInt| i64::try_from(heap).ok().filter(|&heap| heap <= LARGEST_CAP);
        match (
            region::within(
                game,
                &position.iter().map(small).collect(),
                &[],
                EFFORTS,
                None,
                deadline,
            ),
            table,
        ) {
            (Ok(solution), _) => Ok(Self::Solved(solution.into())),
            (_, Ok(table)) => Ok(Self::Table(table)),
            (Err(failure), Err(why)) => Err(Unknown::Limit(format!(
                "{why}. Nor was the game solved: {failure}"
            ))),
        }
    }

    pub fn into_evidence(self) -> Evidence {
        match self {
            Self::Table(table) => table.into_evidence(),
            Self::Solved(solution) => solution.evidence(),
        }
    }

    /// `None` for a P-position. The position must be one that this is for.
    pub fn winning_move(
        &self,
        game: &Game,
        from: &[BigInt],
        deadline: Deadline,
    ) -> Search<Option<Vec<BigInt>>> {
        match self {
            Self::Table(table) => Ok(vector::small(from)
                .and_then(|from| table.winning_move(game, &from))
                .map(|to| vector::big(to))),
            Self::Solved(solution) => solution.proof.winning_move(game, from, deadline),
        }
    }
}

/// Whether the table is surely within the verifier's limit on work.
fn is_checkable(game: &Game, table: &Table) -> bool {
    let Game::Lattice(ruleset) = game else {
        return true;
    };
    (vector::positions(&table.top) * ruleset.moves().len() * ruleset.dimension()).bits() <= 28
}
