//! A lattice game on N^d: a move subtracts a vector and must land on a position that is not defeated.

use std::fmt;

use super::{canonical_rows, listing, tuple};
use crate::json::Value;
use crate::limits::DIMENSION;
use crate::rules::Result;

/// Both lists are sorted, without repeats, and hold vectors of length `dimension`.
pub struct Ruleset {
    pub dimension: usize,
    pub moves: Vec<Vec<i64>>,
    pub defeated: Vec<Vec<i64>>,
}

impl Ruleset {
    pub fn read(value: &Value) -> Result<Self> {
        value.only_keys(&["kind", "dimension", "moves", "defeated"])?;
        let dimension = value.field("dimension", Value::index)?;
        require!(
            dimension > 0,
            RulesetDimension,
            "a lattice game needs a coordinate"
        );
        require!(
            dimension <= DIMENSION,
            LimitDimension,
            "it has more than {DIMENSION} coordinates"
        );
        let moves = value.field("moves", |moves| {
            vectors(moves, dimension, |entries| {
                let step = entries.list(Value::integer)?;
                require!(
                    step.len() != dimension || step.iter().any(|&x| x != 0),
                    RulesetZero,
                    "a move cannot be zero"
                );
                Ok(step)
            })
        })?;
        let defeated = value.field("defeated", |list| defeated(list, dimension))?;
        Ok(Self {
            dimension,
            moves,
            defeated,
        })
    }

    /// Guo and Miller ask, for each coordinate, for a move that lowers it and lowers no other.
    pub fn meets_tangent_cone_axiom(&self) -> bool {
        let lowers_only = |step: &[i64], axis| {
            step.iter()
                .enumerate()
                .all(|(i, &x)| (x > 0) == (i == axis))
        };
        (0..self.dimension).all(|axis| self.moves.iter().any(|step| lowers_only(step, axis)))
    }

    pub(super) fn canonical(&self) -> String {
        let (moves, defeated) = (canonical_rows(&self.moves), canonical_rows(&self.defeated));
        format!(
            r#"{{"defeated":{defeated},"dimension":{},"kind":"lattice","moves":{moves}}}"#,
            self.dimension
        )
    }
}

pub(super) fn defeated(list: &Value, dimension: usize) -> Result<Vec<Vec<i64>>> {
    vectors(list, dimension, |position| position.position())
}

fn vectors(
    value: &Value,
    dimension: usize,
    read: impl Fn(&Value) -> Result<Vec<i64>>,
) -> Result<Vec<Vec<i64>>> {
    let mut vectors = value.list(|entries| {
        let vector = read(entries)?;
        require!(
            vector.len() == dimension,
            RulesetLength,
            "it has {} entries, not {dimension}",
            vector.len()
        );
        Ok(vector)
    })?;
    vectors.sort_unstable();
    match vectors.windows(2).find(|pair| pair[0] == pair[1]) {
        Some(pair) => Err(fault!(RulesetRepeat, "{} is listed twice", tuple(&pair[0]))),
        None => Ok(vectors),
    }
}

impl fmt::Display for Ruleset {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let moves = listing("move", &self.moves, '(', ')');
        if self.defeated.is_empty() {
            return write!(
                out,
                "normal-play lattice game on N^{} with {moves}",
                self.dimension
            );
        }
        let defeated = listing("defeated position", &self.defeated, '(', ')');
        write!(
            out,
            "lattice game on N^{} with {moves} and {defeated}",
            self.dimension
        )
    }
}
