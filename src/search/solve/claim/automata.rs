//! Deciding a formula by comparing its set with the P-positions, for all heap sizes.

use std::ops::Range;

use itertools::Itertools;
use num_bigint::BigInt;

use super::{Counterexample, Trial, Verdict};
use crate::engine::automata::DfaLimits;
use crate::model::deadline::{Search, Unknown};
use crate::model::formula::Formula;
use crate::model::game::Game;
use crate::model::vector;
use crate::search::solve::{
    EFFORTS, Kind, Outcomes, PSet, Proof, Solution, limits, linear, p_set, region, set_of,
};

impl Trial<'_> {
    /// The formula's own set is the candidate for the kernel lemma.
    pub(super) fn on_whole_board(&self, states: usize) -> Search<Verdict> {
        let (game, limits, heaps) = (
            self.game,
            DfaLimits {
                states,
                deadline: self.deadline,
            },
            self.game.dimension(),
        );
        let set = set_of(game, self.formula, 2, limits)?;
        let wrong = match PSet::prove(game, set.clone(), &vec![None; heaps], limits)? {
            Ok(p_set) => return Ok(Verdict::Proved(Proof::Automaton(p_set))),
            Err(wrong) => wrong,
        };
        let weights = match game {
            Game::Simplicial(_) => vec![1; heaps],
            Game::Lattice(ruleset) => ruleset.small_weights(self.deadline)?,
        };
        let values = wrong
            .lightest(&weights, self.deadline)?
            .expect("the set is not empty");
        if let Some(found) = self.tabulated(&values, weights.iter().all_equal())? {
            return Ok(Verdict::Refuted(found));
        }
        let Some(position) = vector::small(&values).filter(|_| matches!(game, Game::Simplicial(_)))
        else {
            return self.on_family(EFFORTS, Some(Kind::Automaton));
        };
        // Under that position the set is right, so it needs only the one change to be the P-positions there.
        let point =
            p_set::hitting(&self.family, std::slice::from_ref(&position)).automaton(2, limits)?;
        let caps = position.into_iter().map(Some).collect();
        let p_set = PSet::Simplicial {
            dfa: set.product(0, &point, |p, q| p != q, limits)?,
            caps,
        };
        Ok(Verdict::Refuted(Counterexample {
            values,
            is_smallest: true,
            evidence: Outcomes::Solved(Box::new(p_set.into())),
        }))
    }

    /// The P-positions have to be found first, and are then compared with the formula.
    pub(super) fn on_family(&self, efforts: Range<u32>, kind: Option<Kind>) -> Search<Verdict> {
        let solution = region::around(self.game, &self.family, efforts, kind, self.deadline)?;
        let difference = match &solution {
            Solution {
                proof: Proof::Automaton(p_set),
                ..
            } => self.first_difference(p_set, limits(self.deadline))?,
            Solution { formula, .. } => {
                let proved = formula.as_ref().expect("a linear proof has its formula");
                let same = Unknown::Limit(
                    "it agrees with a formula that `solve` proves, but has no proof of its own"
                        .into(),
                );
                Some(self.first_difference_from(proved)?.ok_or(same)?)
            }
        };
        let Some(values) = difference else {
            return Ok(Verdict::Proved(solution.proof));
        };
        let by_table = self.tabulated(&values, true)?;
        Ok(Verdict::Refuted(by_table.unwrap_or(Counterexample {
            values,
            is_smallest: true,
            evidence: Outcomes::Solved(solution.into()),
        })))
    }

    /// The smallest position at which the formula differs from another, both on the whole board.
    fn first_difference_from(&self, other: &Formula) -> Search<Option<Vec<BigInt>>> {
        let formulas = [self.formula, other];
        if formulas.iter().all(|formula| formula.condition.is_linear()) {
            let position = linear::first_difference(formulas, self.deadline)?;
            return Ok(position.as_deref().map(vector::big));
        }
        let limits = limits(self.deadline);
        let [ours, theirs] = formulas.map(|formula| formula.automaton(2, limits));
        let wrong = ours?.product(0, &theirs?, |p, q| p != q, limits)?;
        wrong.lightest(&vec![1; other.variables.len()], self.deadline)
    }

    fn first_difference(&self, p_set: &PSet, limits: DfaLimits) -> Search<Option<Vec<BigInt>>> {
        let base = p_set.dfa().base();
        if base != 2 && !self.formula.condition.is_linear() {
            let why = format!(
                "the P-positions were found in base {base}, and xor, & and columns need base 2"
            );
            return Err(Unknown::NoMethod(why));
        }
        let defeated =
            p_set::hitting(&self.family, self.game.defeated()).automaton(base, limits)?;
        let wrong = self.formula.automaton(base, limits)?.product(
            0,
            &p_set.along(&self.family, limits)?,
            |p, q| p != q,
            limits,
        )?;
        wrong
            .product(0, &defeated, |p, q| p && !q, limits)?
            .lightest(&vec![1; self.family.steps.len()], self.deadline)
    }
}
