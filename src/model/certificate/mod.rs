//! Certificates, in the format of `docs/format.md`. The verifier sees nothing else of the search.

mod big;
pub mod family;
pub mod kernel;
mod layout;
pub mod linear;
pub mod read_back;
pub mod schema;
pub mod types;
pub mod walk;

use num_bigint::BigInt;
use serde_json::{Value, json};

pub use layout::laid_out;
pub use types::Certificate;

use super::complex::{Complex, Given};
use super::game::Game;
use super::vector::Vector;
use super::vertex_set::VertexSet;

pub const GENERATOR: &str = concat!("nimcert ", env!("CARGO_PKG_VERSION"));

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
    pub(crate) fn new(game: types::Game, claim: types::Claim, evidence: types::Evidence) -> Self {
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
        Game::Simplicial(nim) => complex(&nim.complex, &nim.defeated),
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

pub fn complex(complex: &Complex, defeated: &[Vector]) -> types::Game {
    let (given, list) = complex.given();
    let [facets, circuits] =
        [Given::Facets, Given::Circuits].map(|kind| (given == kind).then(|| sets(list)));
    types::Game::Simplicial {
        vertices: complex.vertices(),
        facets,
        circuits,
        defeated: defeated.to_vec(),
    }
}

pub fn set(set: &VertexSet) -> types::Set {
    set.iter().map(|vertex| vertex + 1).collect()
}

pub fn sets(sets: &[VertexSet]) -> Vec<types::Set> {
    sets.iter().map(set).collect()
}
