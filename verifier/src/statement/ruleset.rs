//! A lattice game on N^d: a move subtracts a vector and must land on a position that is not defeated.

use std::collections::HashSet;

use super::wording::Wording;
use super::{canonical_rows, tuple};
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
    fn meets_tangent_cone_axiom(&self) -> bool {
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

pub(super) fn and_defeated(defeated: &[Vec<i64>], wording: &mut Wording) -> String {
    if defeated.is_empty() {
        return String::new();
    }
    format!(" and {}", wording.vectors("defeated position", defeated))
}

impl Ruleset {
    pub(super) fn words(&self, wording: &mut Wording) -> String {
        let play = if self.defeated.is_empty() {
            "normal-play "
        } else {
            ""
        };
        let moves = wording.vectors("move", &self.moves);
        let defeated = and_defeated(&self.defeated, wording);
        format!(
            "{play}lattice game on N^{} with {moves}{defeated}",
            self.dimension
        )
    }

    /// Says which of Guo and Miller's further conditions the game meets. No check needs them.
    pub(super) fn axioms(&self) -> String {
        let meets = self.meets_tangent_cone_axiom();
        let verb = if meets { "meets" } else { "does not meet" };
        let cone = format!("Its ruleset {verb} the tangent cone axiom.");
        match self.gap_in_ideal() {
            Some([position, below]) => format!(
                "{cone} Its board is no ideal, so it is not one of Guo and Miller's games: \
                 {position} is defeated, and {below} is not."
            ),
            None if meets => cone,
            None => format!("{cone} So it is not one of Guo and Miller's games."),
        }
    }

    /// Finds the first defeated position with one just below it that is not defeated. With none,
    /// the board is an ideal of N^d.
    fn gap_in_ideal(&self) -> Option<[String; 2]> {
        let defeated: HashSet<_> = self.defeated.iter().collect();
        self.defeated.iter().find_map(|position| {
            let mut axes = (0..self.dimension).filter(|&axis| position[axis] > 0);
            axes.find_map(|axis| {
                let mut below = position.clone();
                below[axis] = below[axis].saturating_sub(1);
                (!defeated.contains(&below)).then(|| [tuple(position), tuple(&below)])
            })
        })
    }
}
