//! Certificates, in the format of `docs/format.md`. The verifier sees nothing else of the search.

mod automaton;
mod big;
pub mod family;
pub mod kernel;
mod layout;
pub mod read_back;
pub mod schema;
mod simplicial;
mod table;
pub mod types;

use num_bigint::BigInt;
use serde_json::{Value, json};

pub use automaton::{formula, p_position, solution, stratified};
pub use layout::laid_out;
pub use simplicial::{circuits, nim_regular, property_p};
pub use table::{not_nim_regular, outcomes, p_positions};
pub use types::Certificate;

use crate::game::Game;

impl Certificate {
    fn new(game: types::Game, claim: types::Claim, evidence: types::Evidence) -> Self {
        Self { format: types::Format::One, game, claim, evidence, about: serde_json::Map::new() }
    }

    pub fn to_json(&self) -> Value {
        json!(self)
    }
}

/// A game as a statement gives it.
pub fn game(game: &Game) -> types::Game {
    match game {
        Game::Simplicial(nim) => simplicial::game(&nim.complex, &nim.defeated),
        Game::Lattice(ruleset) => types::Game::Lattice {
            dimension: ruleset.dimension(),
            moves: ruleset.moves().to_vec(),
            defeated: ruleset.defeated().to_vec(),
        },
    }
}

pub fn integer(value: &BigInt) -> Value {
    json!(types::Exact::from(value))
}
