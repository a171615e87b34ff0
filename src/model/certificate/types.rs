//! The shape of a certificate. The generator writes these types, `explain` reads them back from a file that has been
//! verified, and the JSON Schema is made from them. The verifier has its own, stricter reader.

use num_bigint::BigInt;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::deduction::Deduction;
use super::formula_pump::FormulaPump;
use super::join::JoinPart;
use super::linear::Linear;
use super::tiles::Tiles;
use super::{big, schema as shape};
use crate::model::cones::Cones;
use crate::model::mosaic::{Mosaic, Piece};
use crate::model::quotient::Quotient;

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

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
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
    /// A lattice game in which the player to move wins if each move would leave N^d.
    MisereLattice {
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
        #[serde(with = "big")]
        #[schemars(with = "shape::BigPosition")]
        position: Vec<BigInt>,
        holds: bool,
        #[serde(default, with = "big", skip_serializing_if = "Option::is_none")]
        #[schemars(with = "shape::BigPosition")]
        move_to: Option<Vec<BigInt>>,
    },
    /// These positions are P, and those are N.
    Outcomes {
        #[serde(with = "big")]
        #[schemars(with = "shape::BigPositions")]
        p: Vec<Vec<BigInt>>,
        #[serde(with = "big")]
        #[schemars(with = "shape::BigPositions")]
        n: Vec<Vec<BigInt>>,
    },
    /// These are exactly the P-positions at or below `top`.
    PPositions {
        #[schemars(with = "shape::Position")]
        top: Vector,
        #[schemars(with = "shape::Positions")]
        positions: Vec<Vector>,
    },
    /// For all values of the variables, their position is defeated, or is P exactly if the formula holds.
    #[schemars(extend(
        "if" = { "properties": { "holds": { "const": true } } },
        "then" = { "not": { "required": ["counterexample"] } },
        "else" = { "required": ["counterexample"] }
    ))]
    Formula {
        holds: bool,
        #[schemars(with = "shape::Variables")]
        variables: Vec<String>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[schemars(with = "At")]
        at: Option<At>,
        #[schemars(with = "shape::FormulaCondition")]
        formula: Value,
        /// Permutations of 1..k.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[schemars(with = "shape::Permutations")]
        symmetries: Option<Vec<Vec<usize>>>,
        #[serde(default, with = "big", skip_serializing_if = "Option::is_none")]
        #[schemars(with = "shape::BigPosition")]
        counterexample: Option<Vec<BigInt>>,
    },
    /// The sentence is false at no values of the variables.
    #[schemars(extend(
        "if" = { "properties": { "holds": { "const": true } } },
        "then" = { "not": { "required": ["counterexample"] } },
        "else" = { "required": ["counterexample"] }
    ))]
    Conjecture {
        holds: bool,
        #[schemars(with = "Vec<shape::Variable>", extend("uniqueItems" = true))]
        variables: Vec<String>,
        #[schemars(with = "shape::Sentence")]
        sentence: Value,
        #[serde(default, with = "big", skip_serializing_if = "Option::is_none")]
        #[schemars(with = "Vec<shape::BigNatural>")]
        counterexample: Option<Vec<BigInt>>,
    },
    /// The P-positions are exactly the vectors that state 0 accepts.
    PAutomaton {
        #[schemars(with = "shape::Natural")]
        base: usize,
        #[schemars(with = "Vec<Vec<shape::Natural>>")]
        next: Vec<Vec<u32>>,
        #[schemars(with = "Vec<shape::Natural>")]
        accepting: Vec<u32>,
    },
    /// The P-positions are exactly the sums of generators that are all in one cone.
    PCones {
        #[schemars(with = "Vec<shape::Vertices>", extend("uniqueItems" = true))]
        generators: Vec<Set>,
        #[schemars(with = "Vec<shape::Vertices>", extend("uniqueItems" = true))]
        cones: Vec<Vec<usize>>,
    },
    /// The P-positions are exactly the vectors that these pieces mark P.
    PMosaic { pieces: Vec<Piece> },
    /// The Sprague–Grundy value of a position is the xor of these, each taken as often as its entry says.
    GrundyValues {
        #[schemars(with = "Vec<shape::Natural>")]
        values: Vec<usize>,
    },
    /// The elements of this monoid are the classes of positions that no added position tells apart.
    Quotient {
        #[schemars(with = "Vec<Vec<shape::Natural>>")]
        action: Vec<Vec<usize>>,
        #[schemars(with = "Vec<shape::Natural>")]
        p_elements: Vec<usize>,
    },
    /// On a window of cells, the outcomes spell out the values of a recurrence.
    #[schemars(extend("allOf" = [{ "required": ["bound"] }]))]
    Recurrence(Recurrence),
    /// At every cell, the outcomes spell out the values of a recurrence.
    #[schemars(extend("not" = { "required": ["bound"] }))]
    RecurrenceEverywhere(Recurrence),
}

/// A recurrence, and where a game shows its values.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Recurrence {
    pub checkerboard: bool,
    #[schemars(with = "Vec<[shape::Integer; 2]>", length(min = 1))]
    pub offsets: Vec<[i64; 2]>,
    #[schemars(with = "Vec<shape::Natural>", length(min = 1))]
    pub rule: Vec<usize>,
    #[schemars(with = "shape::Natural")]
    pub default: usize,
    pub open: bool,
    #[schemars(length(min = 1), extend("uniqueItems" = true))]
    pub inputs: Vec<Input>,
    #[schemars(with = "[shape::Positive; 2]")]
    pub weights: [i64; 2],
    /// The greatest weight of a cell in the window, if there is one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(with = "shape::Natural")]
    pub bound: Option<i64>,
    #[schemars(with = "shape::Natural")]
    pub scale: i64,
    #[schemars(with = "Vec<shape::Output>", length(min = 1))]
    pub outputs: Vec<Vector>,
    #[schemars(with = "Vec<shape::Word>", length(min = 1), extend("uniqueItems" = true))]
    pub code: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Input {
    #[schemars(with = "[shape::Natural; 2]")]
    pub cell: [i64; 2],
    #[schemars(with = "shape::Natural")]
    pub symbol: usize,
}

/// The positions `start` plus a natural multiple of each step.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct At {
    #[schemars(with = "shape::Position")]
    pub start: Vector,
    #[schemars(with = "Vec<shape::Position>", length(min = 1))]
    pub steps: Vec<Vector>,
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
    Join {
        parts: Vec<JoinPart>,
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
    Cones(Cones),
    Mosaic(Mosaic),
    Quotient(Quotient),
    Linear(Linear),
    Solution {
        #[schemars(with = "shape::Variables")]
        variables: Vec<String>,
        #[schemars(with = "shape::FormulaCondition")]
        formula: Value,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[schemars(with = "shape::Permutations")]
        symmetries: Option<Vec<Vec<usize>>>,
        proof: Proof,
    },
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
    FormulaPump(Box<FormulaPump>),
    Tiles(Tiles),
    Deduction(Deduction),
}

impl Claim {
    /// Whether it answers its question with yes. A claim that only states what is so does.
    pub fn holds(&self) -> bool {
        match self {
            Self::PropertyP { holds }
            | Self::NimRegular { holds, .. }
            | Self::Circuits { holds, .. }
            | Self::Stratified { holds }
            | Self::PPosition { holds, .. }
            | Self::Conjecture { holds, .. }
            | Self::Formula { holds, .. } => *holds,
            Self::Outcomes { .. }
            | Self::PPositions { .. }
            | Self::PAutomaton { .. }
            | Self::PCones { .. }
            | Self::PMosaic { .. }
            | Self::GrundyValues { .. }
            | Self::Quotient { .. }
            | Self::Recurrence(_)
            | Self::RecurrenceEverywhere(_) => true,
        }
    }
}

/// What a kind of evidence establishes. Most code needs to know no more of a kind than this.
pub enum Shows<'a> {
    /// That the complex has property P, or that it has not.
    PropertyP(bool),
    /// Which sets are circuits, or are the Nim-basis.
    Sets,
    /// The P-positions of a finite region.
    Table,
    /// The P-positions of an infinite region.
    Automaton(&'a Automaton),
    /// That the outcomes spell out a recurrence at every cell.
    Tiles,
    /// The P-positions of the whole board of a complex.
    Cones(&'a Cones),
    /// The P-positions of the whole board of a lattice game.
    Mosaic(&'a Mosaic),
    /// The same, for a squarefree game.
    Quotient(&'a Quotient),
    /// A lemma about outcomes, which may be those of another game.
    Lemma,
    /// That a formula gives the P-positions of the whole board.
    Linear,
    /// That the outcomes along a ray never become periodic, by a formula for a subcomplex.
    Ray,
}

impl Evidence {
    pub fn proves_property_p(&self) -> bool {
        matches!(self.shows(), Shows::PropertyP(true))
    }

    /// The automaton that it is, or rests on.
    pub fn automaton(&self) -> Option<&Automaton> {
        match self.shows() {
            Shows::Automaton(automaton) => Some(automaton),
            Shows::PropertyP(_)
            | Shows::Sets
            | Shows::Table
            | Shows::Tiles
            | Shows::Cones(_)
            | Shows::Lemma
            | Shows::Ray
            | Shows::Mosaic(_)
            | Shows::Quotient(_)
            | Shows::Linear => None,
        }
    }

    pub fn shows(&self) -> Shows<'_> {
        match self {
            Self::Combination { .. } => Shows::PropertyP(false),
            Self::Weights { .. }
            | Self::Pointed { .. }
            | Self::TwoPartitions { .. }
            | Self::Join { .. } => Shows::PropertyP(true),
            Self::Basis { .. } | Self::Circuits {} | Self::Difference { .. } => Shows::Sets,
            Self::Table { .. } => Shows::Table,
            Self::FormulaPump(_) => Shows::Ray,
            Self::Tiles(_) => Shows::Tiles,
            Self::Cones(cones) => Shows::Cones(cones),
            Self::Deduction(_) => Shows::Lemma,
            Self::Mosaic(mosaic) => Shows::Mosaic(mosaic),
            Self::Quotient(quotient) => Shows::Quotient(quotient),
            Self::Automaton(automaton)
            | Self::Solution {
                proof: Proof::Automaton(automaton),
                ..
            }
            | Self::Pump {
                p_set: PSet::Automaton(automaton),
                ..
            } => Shows::Automaton(automaton),
            Self::Linear(_)
            | Self::Solution {
                proof: Proof::Linear(_),
                ..
            } => Shows::Linear,
        }
    }
}

/// Evidence for a formula on the whole board.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Proof {
    Automaton(Automaton),
    Linear(Linear),
}

/// Evidence for the P-positions of an infinite region.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum PSet {
    Automaton(Automaton),
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(extend("dependentRequired" = { "positivity": ["period"], "period": ["classes"], "classes": ["positivity"] }))]
#[schemars(extend("not" = { "required": ["classes", "caps"] }))]
pub struct Automaton {
    /// For a lattice game, as are `period` and `classes`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Vec<shape::Integer>")]
    pub positivity: Option<Vector>,
    #[schemars(with = "shape::Natural")]
    pub base: usize,
    #[schemars(with = "Vec<Vec<shape::Natural>>")]
    pub next: Vec<Vec<u32>>,
    #[schemars(with = "Vec<shape::Natural>")]
    pub accepting: Vec<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Vec<shape::Natural>")]
    pub period: Option<Vector>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Vec<Class>")]
    pub classes: Option<Vec<Class>>,
    /// For a complex.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub caps: Vec<Cap>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Cap {
    #[schemars(with = "shape::Natural")]
    pub vertex: usize,
    #[schemars(with = "shape::Natural")]
    pub most: i64,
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

impl From<&BigInt> for Exact {
    fn from(value: &BigInt) -> Self {
        let small = i64::try_from(value)
            .ok()
            .filter(|small| small.unsigned_abs() <= 1 << 53);
        small.map_or_else(|| Self::Text(value.to_string()), Self::Small)
    }
}
