//! The shape of a certificate. The generator writes these types, `explain` reads them back from a file that has been
//! verified, and the JSON Schema is made from them. The verifier has its own, stricter reader.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

/// Vertices, counted from 1.
pub type Set = Vec<usize>;
pub type Vector = Vec<i64>;

/// A statement about a game, with the evidence for it.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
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
    Simplicial {
        vertices: usize,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        facets: Option<Vec<Set>>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        circuits: Option<Vec<Set>>,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        defeated: Vec<Vector>,
    },
    /// A lattice game. A move is subtracted.
    Lattice { dimension: usize, moves: Vec<Vector>, defeated: Vec<Vector> },
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "kebab-case", deny_unknown_fields)]
pub enum Claim {
    /// The P-positions are closed under addition.
    PropertyP { holds: bool },
    /// The complex has a Nim-basis.
    NimRegular {
        holds: bool,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        basis_is_duocs: Option<bool>,
    },
    /// These are exactly the circuits.
    Circuits { circuits: Vec<Set>, holds: bool },
    /// The P-positions have an affine stratification.
    Stratified { holds: bool },
    /// The position is P.
    PPosition {
        position: Vector,
        holds: bool,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        move_to: Option<Vector>,
    },
    /// These positions are P, and those are N.
    Outcomes { p: Vec<Vector>, n: Vec<Vector> },
    /// These are exactly the P-positions at or below `top`.
    PPositions { top: Vector, positions: Vec<Vector> },
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "kebab-case", deny_unknown_fields)]
pub enum Evidence {
    Combination {
        terms: Vec<Term>,
    },
    Weights {
        vectors: Vec<Vec<Exact>>,
    },
    Pointed {
        points: Vec<Point>,
    },
    TwoPartitions {
        first: Vec<Set>,
        second: Vec<Set>,
    },
    Basis {
        sets: Vec<Set>,
    },
    Circuits {},
    Difference {
        set: Set,
    },
    Table {
        top: Vector,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        positivity: Option<Vector>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        bound: Option<i64>,
        p_positions: Vec<Vector>,
    },
    Automaton(Automaton),
    Pump {
        start: Vector,
        step: Vector,
        u: Vec<usize>,
        alpha: Vec<usize>,
        v: Vec<usize>,
        beta: Vec<usize>,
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
    pub positivity: Vector,
    pub base: usize,
    pub next: Vec<Vec<u32>>,
    pub accepting: Vec<u32>,
    pub period: Vector,
    pub classes: Vec<Class>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Class {
    pub residue: Vector,
    pub start: u32,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Term {
    pub coefficient: Exact,
    pub circuit: Set,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Point {
    pub vertex: usize,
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
