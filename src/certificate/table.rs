//! The claims that rest on `table` evidence, in either kind of game.

use serde_json::{Value, json};

use super::{certificate, lattice, simplicial, yes_or_no};
use crate::game::Game;
use crate::outcomes::Table;
use crate::size::Vector;

pub fn p_position(game: &Game, position: &[i64], holds: bool, move_to: Option<&[i64]>, table: &Table) -> Value {
    let mut claim = json!({ "kind": "p-position", "position": position, "holds": holds });
    move_to.into_iter().for_each(|to| claim["move_to"] = json!(to));
    by_table(game, claim, table)
}

pub fn outcomes(game: &Game, p: &[Vector], n: &[Vector], table: &Table) -> Value {
    by_table(game, json!({ "kind": "outcomes", "p": p, "n": n }), table)
}

pub fn p_positions(game: &Game, top: &[i64], positions: &[Vector], table: &Table) -> Value {
    by_table(game, json!({ "kind": "p-positions", "top": top, "positions": positions }), table)
}

/// The table's top must break the binary rule.
pub fn not_nim_regular(game: &Game, table: &Table) -> Value {
    by_table(game, yes_or_no("nim-regular", false), table)
}

fn by_table(game: &Game, claim: Value, table: &Table) -> Value {
    let mut evidence = json!({ "kind": "table", "top": table.top });
    if let Some((weights, bound)) = &table.weight {
        (evidence["positivity"], evidence["bound"]) = (json!(weights), json!(bound));
    }
    evidence["p_positions"] = json!(table.p_positions);
    let game = match game {
        Game::Simplicial(nim) => simplicial::game(&nim.complex, &nim.defeated),
        Game::Lattice(ruleset) => lattice::game(ruleset),
    };
    certificate(game, claim, evidence)
}
