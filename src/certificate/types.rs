//! The shape of a certificate. The generator writes these types, `explain` reads them back from a file that has been
//! verified, and the JSON Schema is made from them. The verifier has its own, stricter reader.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::schema as shape;

/// Vertices, counted from 1.
pub type Set = Vec<usize>;
pub type Vector = Vec<i64>;

/// A statement about a game, with the evidence for it.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(title = "nimcert certificate")]
#[schemars(extend("$comment" = "Passing this schema proves nothing. Only a verifier checks the evidence."))]
pub struct Certificate {
    pub format: Format,
    pub game: Game,
    pub claim: Claim,
    pub evidence: Evidence,
    /// Anything at all. No check reads it.
    #[serde(default, skip_serializing_if = "Map::is_empty")]
    pub about: Map<String, Value>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
pub enum Format {
    #[serde(rename = "nimcert/1")]
    One,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "kebab-case", deny_unknown_fields)]
pub enum Game {
    /// Simplicial Nim, on a complex with exactly one of `facets` and `circuits`.
    #[schemars(extend("oneOf" = [{ "required": ["facets"] }, { "required": ["circuits"] }]))]
    Simplicial {
        #[schemars(with = "shape::Positive")]
        vertices: usize,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[schemars(with = "Vec<shape::Facet>", length(min = 1), extend("uniqueItems" = true))]
        facets: Option<Vec<Set>>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[schemars(with = "Vec<shape::Circuit>", extend("uniqueItems" = true))]
        circuits: Option<Vec<Set>>,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        #[schemars(with = "shape::Positions")]
        defeated: Vec<Vector>,
    },
    /// A lattice game. A move is subtracted.
    Lattice {
        #[schemars(with = "shape::Positive")]
        dimension: usize,
        #[schemars(with = "Vec<shape::Move>", extend("uniqueItems" = true))]
        moves: Vec<Vector>,
        #[schemars(with = "shape::Positions")]
        defeated: Vec<Vector>,
    },
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "kebab-case", deny_unknown_fields)]
pub enum Claim {
    /// The P-positions are closed under addition.
    PropertyP { holds: bool },
    /// The complex has a Nim-basis.
    #[schemars(extend("dependentSchemas" = { "basis_is_duocs": { "properties": { "holds": { "const": true } } } }))]
    NimRegular {
        holds: bool,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[schemars(with = "bool")]
        basis_is_duocs: Option<bool>,
    },
    /// These are exactly the circuits.
    Circuits {
        #[schemars(with = "Vec<shape::Vertices>", extend("uniqueItems" = true))]
        circuits: Vec<Set>,
        holds: bool,
    },
    /// The P-positions have an affine stratification.
    Stratified { holds: bool },
    /// The position is P.
    #[schemars(extend("dependentSchemas" = { "move_to": { "properties": { "holds": { "const": false } } } }))]
    PPosition {
        #[schemars(with = "shape::Position")]
        position: Vector,
        holds: bool,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[schemars(with = "shape::Position")]
        move_to: Option<Vector>,
    },
    /// These positions are P, and those are N.
    Outcomes {
        #[schemars(with = "shape::Positions")]
        p: Vec<Vector>,
        #[schemars(with = "shape::Positions")]
        n: Vec<Vector>,
    },
    /// These are exactly the P-positions at or below `top`.
    PPositions {
        #[schemars(with = "shape::Position")]
        top: Vector,
        #[schemars(with = "shape::Positions")]
        positions: Vec<Vector>,
    },
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "kebab-case", deny_unknown_fields)]
pub enum Evidence {
    Combination {
        terms: Vec<Term>,
    },
    Weights {
        #[schemars(with = "Vec<Vec<shape::Rational>>")]
        vectors: Vec<Vec<Exact>>,
    },
    Pointed {
        points: Vec<Point>,
    },
    TwoPartitions {
        #[schemars(with = "Vec<Vec<shape::Natural>>")]
        first: Vec<Set>,
        #[schemars(with = "Vec<Vec<shape::Natural>>")]
        second: Vec<Set>,
    },
    Basis {
        #[schemars(with = "Vec<Vec<shape::Natural>>")]
        sets: Vec<Set>,
    },
    Circuits {},
    Difference {
        #[schemars(with = "Vec<shape::Natural>")]
        set: Set,
    },
    #[schemars(extend("dependentRequired" = { "positivity": ["bound"], "bound": ["positivity"] }))]
    Table {
        #[schemars(with = "Vec<shape::Natural>")]
        top: Vector,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[schemars(with = "Vec<shape::Integer>")]
        positivity: Option<Vector>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[schemars(with = "shape::Natural")]
        bound: Option<i64>,
        #[schemars(with = "Vec<Vec<shape::Natural>>")]
        p_positions: Vec<Vector>,
    },
    Automaton(Automaton),
    Pump {
        #[schemars(with = "Vec<shape::Natural>")]
        start: Vector,
        #[schemars(with = "Vec<shape::Natural>")]
        step: Vector,
        #[schemars(with = "Vec<shape::Natural>")]
        u: Vec<usize>,
        #[schemars(with = "Vec<shape::Natural>")]
        alpha: Vec<usize>,
        #[schemars(with = "Vec<shape::Natural>")]
        v: Vec<usize>,
        #[schemars(with = "Vec<shape::Natural>")]
        beta: Vec<usize>,
        #[schemars(with = "Vec<shape::Natural>")]
        w: Vec<usize>,
        p_set: PSet,
    },
}

/// Evidence for the P-positions of an infinite region.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum PSet {
    Automaton(Automaton),
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Automaton {
    #[schemars(with = "Vec<shape::Integer>")]
    pub positivity: Vector,
    #[schemars(with = "shape::Natural")]
    pub base: usize,
    #[schemars(with = "Vec<Vec<shape::Natural>>")]
    pub next: Vec<Vec<u32>>,
    #[schemars(with = "Vec<shape::Natural>")]
    pub accepting: Vec<u32>,
    #[schemars(with = "Vec<shape::Natural>")]
    pub period: Vector,
    pub classes: Vec<Class>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Class {
    #[schemars(with = "Vec<shape::Natural>")]
    pub residue: Vector,
    #[schemars(with = "shape::Natural")]
    pub start: u32,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Term {
    #[schemars(with = "shape::Coefficient")]
    pub coefficient: Exact,
    #[schemars(with = "Vec<shape::Natural>")]
    pub circuit: Set,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Point {
    #[schemars(with = "shape::Natural")]
    pub vertex: usize,
    #[schemars(with = "Vec<shape::Natural>")]
    pub circuit: Set,
}

/// An integer up to 2^53 is a number. A larger one, or a fraction, is a string, so that every JSON reader keeps it whole.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(untagged)]
pub enum Exact {
    Small(i64),
    Text(String),
}

impl From<&num_bigint::BigInt> for Exact {
    fn from(value: &num_bigint::BigInt) -> Self {
        let small = i64::try_from(value).ok().filter(|small| small.unsigned_abs() <= 1 << 53);
        small.map_or_else(|| Self::Text(value.to_string()), Self::Small)
    }
}
