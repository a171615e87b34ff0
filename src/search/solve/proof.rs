//! The two ways to prove a formula or an automaton for the P-positions of either kind of game.

use num_bigint::BigInt;

use super::{PSet, linear};
use crate::model::deadline::{Deadline, Search, Unknown};
use crate::model::formula::{Formula, Operator};
use crate::model::game::Game;

const MOST_FACETS: usize = 2000;

/// The kinds of evidence for a formula or a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Automaton,
    Cones,
    Linear,
    Mosaic,
}

pub enum Proof {
    Automaton(PSet),
    Linear(Box<linear::Proof>),
}

/// A linear proof always comes with its formula.
pub struct Solution {
    pub proof: Proof,
    pub formula: Option<Formula>,
}

impl Proof {
    /// `None` if the formula is wrong. Its symmetries must be all those of the game, or none.
    pub fn linear(
        game: &Game,
        formula: &Formula,
        pivots: u64,
        deadline: Deadline,
    ) -> Search<Option<Self>> {
        let is_fit = formula.condition.is_linear_but_for(&[Operator::Xor]);
        let Some((complex, _)) = game.as_plain().filter(|_| is_fit) else {
            return Err(Unknown::NoMethod(
                "a linear proof is for a complex in normal play, and a formula with no & or columns".into(),
            ));
        };
        let facets = complex.facets(MOST_FACETS, deadline)?;
        if !facets.complete {
            return Err(Unknown::Limit(format!(
                "a linear proof is for at most {MOST_FACETS} facets"
            )));
        }
        let faces = facets
            .sets
            .iter()
            .map(|facet| facet.iter().collect())
            .collect();
        Ok(
            linear::prove(formula, faces, pivots, deadline)?
                .map(|proof| Self::Linear(proof.into())),
        )
    }

    pub fn automaton(&self) -> Option<&PSet> {
        if let Self::Automaton(p_set) = self {
            Some(p_set)
        } else {
            None
        }
    }

    /// `None` for a P-position. The position must be in the region.
    pub fn winning_move(
        &self,
        game: &Game,
        from: &[BigInt],
        deadline: Deadline,
    ) -> Search<Option<Vec<BigInt>>> {
        match self {
            Self::Automaton(p_set) => (!p_set.is_p(from))
                .then(|| p_set.winning_move(game, from, deadline))
                .transpose(),
            Self::Linear(proof) => Ok(proof.best_move(from).filter(|to| to != from)),
        }
    }
}

impl Solution {
    /// Its formula, if that shows the game to be stratified.
    pub fn stratifying_formula(&self) -> Option<&Formula> {
        (self.formula.as_ref()).filter(|formula| formula.condition.is_linear())
    }
}

impl From<PSet> for Solution {
    fn from(p_set: PSet) -> Self {
        Self {
            proof: Proof::Automaton(p_set),
            formula: None,
        }
    }
}
