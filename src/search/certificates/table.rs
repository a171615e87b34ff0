//! The claims that rest on `table` evidence, in either kind of game.

use crate::model::certificate;
use crate::model::certificate::types::{Certificate, Claim, Evidence, Recurrence};
use crate::model::game::Game;
use crate::model::vector::{Vector, big};
use crate::search::outcomes::Table;

pub fn outcomes(game: &Game, p: &[Vector], n: &[Vector], table: &Table) -> Certificate {
    let [p, n] = [p, n].map(|positions| positions.iter().map(|own| big(own)).collect());
    by_table(game, Claim::Outcomes { p, n }, table)
}

pub fn p_positions(game: &Game, top: &[i64], positions: &[Vector], table: &Table) -> Certificate {
    by_table(
        game,
        Claim::PPositions {
            top: top.to_vec(),
            positions: positions.to_vec(),
        },
        table,
    )
}

pub fn recurrence(game: &Game, claim: Recurrence, table: &Table) -> Certificate {
    by_table(game, Claim::Recurrence(claim), table)
}

/// The table's top must break the binary rule.
pub fn not_nim_regular(game: &Game, table: &Table) -> Certificate {
    by_table(
        game,
        Claim::NimRegular {
            holds: false,
            basis_is_duocs: None,
        },
        table,
    )
}

fn by_table(game: &Game, claim: Claim, table: &Table) -> Certificate {
    Certificate::new(certificate::game(game), claim, evidence(table))
}

pub(super) fn evidence(table: &Table) -> Evidence {
    let (positivity, bound) = table.weight.clone().unzip();
    Evidence::Table {
        top: table.top.clone(),
        positivity,
        bound,
        p_positions: table.p_positions.clone(),
    }
}
