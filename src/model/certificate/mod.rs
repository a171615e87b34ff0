//! Certificates, in the format of `docs/format.md`. The verifier sees nothing else of the search.

mod big;
pub mod deduction;
pub mod family;
pub mod formula_pump;
pub mod join;
pub mod kernel;
mod layout;
pub mod linear;
pub mod read_back;
pub mod schema;
pub mod tiles;
pub mod types;
pub mod walk;

use num_bigint::BigInt;
use serde_json::{Value, json};

pub use layout::laid_out;
pub use types::Certificate;

use super::complex::Given;
use super::formula::{Family, Formula, Permutation};
use super::game::Game;
use super::vertex_set::VertexSet;

pub const GENERATOR: &str = concat!("nimcert ", env!("CARGO_PKG_VERSION"));

/// A statement about a game or about a family of complexes, with the evidence for it.
#[derive(Clone, Debug, serde::Serialize, schemars::JsonSchema)]
#[serde(untagged)]
#[schemars(title = "nimcert certificate")]
#[schemars(extend("$comment" = "Passing this schema proves nothing. Only a verifier checks the evidence."))]
pub enum AnyCertificate {
    Game(Box<Certificate>),
    Family(Box<family::FamilyCertificate>),
}

impl AnyCertificate {
    pub fn of_game(&self) -> Option<&Certificate> {
        if let Self::Game(certificate) = self {
            Some(certificate)
        } else {
            None
        }
    }
}

impl Certificate {
    pub fn new(of: &Game, claim: types::Claim, evidence: types::Evidence) -> Self {
        Self {
            format: types::Format::One,
            game: game(of),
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
        Game::Simplicial(nim) => {
            let (given, list) = nim.complex.given();
            let [facets, circuits] =
                [Given::Facets, Given::Circuits].map(|kind| (given == kind).then(|| sets(list)));
            types::Game::Simplicial {
                vertices: nim.complex.vertices(),
                facets,
                circuits,
                defeated: nim.defeated.clone(),
            }
        }
        Game::Lattice(ruleset) if ruleset.is_misere() => types::Game::MisereLattice {
            dimension: ruleset.dimension(),
            moves: ruleset.moves().to_vec(),
            defeated: ruleset.defeated().to_vec(),
        },
        Game::Lattice(ruleset) => types::Game::Lattice {
            dimension: ruleset.dimension(),
            moves: ruleset.moves().to_vec(),
            defeated: ruleset.defeated().to_vec(),
        },
    }
}

/// An integer as a certificate spells it.
pub fn integer(value: &BigInt) -> Value {
    json!(types::Exact::from(value))
}

/// A set as a certificate lists it, with its vertices counted from 1.
pub fn set(set: &VertexSet) -> types::Set {
    let mut list = Vec::with_capacity(set.len());
    list.extend(set.iter().map(|vertex| vertex + 1));
    list
}

pub fn sets(sets: &[VertexSet]) -> Vec<types::Set> {
    sets.iter().map(set).collect()
}

/// The permutations of a formula as a certificate lists them, counted from 1.
pub fn symmetries(formula: &Formula) -> Option<Vec<Vec<usize>>> {
    let from_one = |image: &Permutation| image.iter().map(|index| index + 1).collect();
    Some(formula.symmetries.as_ref()?.iter().map(from_one).collect())
}

impl types::Claim {
    /// The claim that the formula gives the P-positions or, with a counterexample, that it does
    /// not.
    pub fn formula(
        formula: &Formula,
        at: Option<&Family>,
        counterexample: Option<Vec<BigInt>>,
    ) -> Self {
        Self::Formula {
            holds: counterexample.is_none(),
            variables: formula.variables.clone(),
            at: at.map(|family| types::At {
                start: family.origin.clone(),
                steps: family.steps.clone(),
            }),
            formula: formula.condition.to_json(&formula.variables),
            symmetries: symmetries(formula),
            counterexample,
        }
    }
}
