//! Certificates, in the format of `docs/format.md`. The verifier sees nothing else of the search.

mod automaton;
mod big;
pub mod family;
pub mod kernel;
mod layout;
pub mod linear;
pub mod read_back;
pub mod schema;
mod simplicial;
mod table;
pub mod types;
pub mod walk;

use num_bigint::BigInt;
use serde_json::{Value, json};

pub use automaton::{formula, p_position, solution, stratified};
pub use layout::laid_out;
pub use simplicial::{circuits, nim_regular, property_p};
pub use table::{not_nim_regular, outcomes, p_positions, recurrence};
pub use types::Certificate;

use crate::game::Game;

/// A statement about a game or about a family of complexes, with the evidence for it.
#[derive(Clone, Debug, serde::Serialize, schemars::JsonSchema)]
#[serde(untagged)]
#[schemars(title = "nimcert certificate")]
#[schemars(extend("$comment" = "Passing this schema proves nothing. Only a verifier checks the evidence."))]
pub enum Any {
    Game(Box<Certificate>),
    Family(Box<family::FamilyCertificate>),
}

impl Any {
    pub fn of_game(&self) -> Option<&Certificate> {
        if let Self::Game(certificate) = self {
            Some(certificate)
        } else {
            None
        }
    }
}

impl Certificate {
    fn new(game: types::Game, claim: types::Claim, evidence: types::Evidence) -> Self {
        Self {
            format: types::Format::One,
            game,
            claim,
            evidence,
            about: serde_json::Map::new(),
        }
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
