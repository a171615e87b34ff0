//! What a solved game gives to a claim that rests on it.

use num_bigint::BigInt;

use super::{Description, PSet, Proof, Solution, Solver, cones};
use crate::model::certificate::types::{Automaton, Claim, Evidence};
use crate::model::deadline::{Search, Unknown};
use crate::model::formula::Formula;
use crate::model::mosaic::Mosaic;

/// A solved game, in one of the forms from which a conjecture can be deduced.
pub enum Lemma {
    Solution(Box<Solution>),
    Mosaic(Mosaic),
}

impl Lemma {
    pub fn automaton(&self) -> Option<&PSet> {
        match self {
            Self::Solution(solution) => solution.proof.automaton(),
            Self::Mosaic(_) => None,
        }
    }

    /// The formula, if it has a linear proof.
    pub fn linear_formula(&self) -> Option<&Formula> {
        match self {
            Self::Solution(solution) => solution
                .formula
                .as_ref()
                .filter(|_| self.automaton().is_none()),
            Self::Mosaic(_) => None,
        }
    }

    /// The position must not be defeated.
    pub fn is_p(&self, position: &[BigInt]) -> bool {
        match self {
            Self::Mosaic(mosaic) => mosaic.is_p(position),
            Self::Solution(solution) => match &solution.proof {
                Proof::Automaton(p_set) => p_set.is_p(position),
                Proof::Linear(_) => solution.proved_formula().holds_big(position),
            },
        }
    }

    /// The claim that states just what the evidence gives, with that evidence.
    pub fn stated(&self) -> (Claim, Evidence) {
        match self {
            Self::Mosaic(mosaic) => (
                Claim::PMosaic {
                    pieces: mosaic.pieces.clone(),
                },
                self.outcomes(),
            ),
            Self::Solution(solution) => {
                let claim = match &solution.proof {
                    Proof::Automaton(p_set) => {
                        let Automaton {
                            base,
                            next,
                            accepting,
                            ..
                        } = p_set.into();
                        Claim::PAutomaton {
                            base,
                            next,
                            accepting,
                        }
                    }
                    Proof::Linear(_) => Claim::formula(solution.proved_formula(), None, None),
                };
                (claim, solution.proof.evidence())
            }
        }
    }

    /// Evidence for the outcome of any position.
    pub fn outcomes(&self) -> Evidence {
        match self {
            Self::Mosaic(mosaic) => Evidence::Mosaic(mosaic.clone()),
            Self::Solution(solution) => solution.evidence(),
        }
    }
}

impl Solver<'_> {
    /// Solves the game in these rounds. Cones serve through their formula, which gets a proof of its own.
    pub fn lemma(&mut self, efforts: std::ops::Range<u32>) -> Search<Lemma> {
        self.is_for_lemma = true;
        match self.describe_within(efforts)? {
            Description::Solution(solution) => Ok(Lemma::Solution(solution)),
            Description::Mosaic(mosaic) => Ok(Lemma::Mosaic(mosaic)),
            Description::Cones(found) => {
                let too_many = || Unknown::Limit("its cones are too many for a formula".into());
                self.by_given(&cones::formula(self.game, &found).ok_or_else(too_many)?)
            }
        }
    }

    /// Proves a formula that was not guessed here.
    pub fn by_given(&mut self, formula: &Formula) -> Search<Lemma> {
        self.is_for_lemma = true;
        let wrong = || Unknown::NoMethod("it is wrong; `decide formula` says where".into());
        let proof = self.prove(formula, None)?.ok_or_else(wrong)?;
        Ok(Lemma::Solution(
            Solution {
                proof,
                formula: Some(formula.clone()),
            }
            .into(),
        ))
    }
}

impl Solution {
    fn proved_formula(&self) -> &Formula {
        self.formula
            .as_ref()
            .expect("a linear proof has its formula")
    }
}
