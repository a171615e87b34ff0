//! `quotient`: a squarefree game, solved by the values of its heaps or by its misère quotient.
//!
//! A coordinate counts the heaps of one sort, and a move replaces one heap by others. So to add
//! positions is to play them side by side. In normal play, the Sprague–Grundy theorem then leaves
//! only the mex rule on single heaps to check. `monoid.rs` checks misère play.

mod cost;
mod monoid;

use std::collections::BTreeSet;
use std::iter::successors;

use num_bigint::BigInt;
use num_traits::Euclid;

use super::{Evidence, Fact, positivity};
use crate::budget::Budget;
use crate::json::Value;
use crate::limits::fits;
use crate::rules::{Result, Rule, rejected};
use crate::statement::Statement;
use crate::statement::claim::KnownOutcomes;
use crate::statement::game::Game;
use crate::statement::game::lattice::{Play, Ruleset};
use crate::statement::quotient::{Monoid, read_monoid, read_values};
use crate::text::tuple;

const WEIGHTS: Rule = rejected("quotient.weights");
const POSITIVITY: Rule = rejected("quotient.positivity");
const SQUAREFREE: Rule = rejected("quotient.squarefree");
const PLAY: Rule = rejected("quotient.play");
const MEX: Rule = rejected("quotient.mex");
const SAME: Rule = rejected("quotient.same");

/// A value that is xored in twice is gone.
const XOR_CYCLE: usize = 2;

enum HeapSolution {
    /// There is a value for each coordinate.
    Values(Vec<i64>),
    Monoid(Monoid),
}

pub struct Quotient {
    weights: Vec<i64>,
    solution: HeapSolution,
}

/// These are the game's Sprague–Grundy values, or this is its misère quotient.
pub struct Solved(HeapSolution);

pub fn read(value: &Value, game: &Game) -> Result<Quotient> {
    let has_values = value.optional("values", |_| Ok(()))?.is_some();
    value.only_keys(match has_values {
        true => &["kind", "positivity", "values"],
        false => &["kind", "positivity", "action", "p_elements"],
    })?;
    Ok(Quotient {
        weights: value.each("positivity", Value::integer)?,
        solution: match has_values {
            true => HeapSolution::Values(read_values(value, game.dimension())?),
            false => HeapSolution::Monoid(read_monoid(value, game.dimension())?),
        },
    })
}

impl Evidence for Quotient {
    fn check(self: Box<Self>, statement: &Statement, budget: &mut Budget) -> Result<Fact> {
        let (ruleset, play) = Ruleset::in_either_play(&statement.game)?;
        positivity::check(&self.weights, ruleset, [WEIGHTS, POSITIVITY])?;
        let options = options(ruleset, &self.solution, budget)?;
        match &self.solution {
            HeapSolution::Values(values) => {
                require!(
                    play == Play::Normal && ruleset.defeated.is_empty(),
                    PLAY,
                    "values are for normal play, with no defeated position"
                );
                require_mex(values, &options)?;
            }
            HeapSolution::Monoid(monoid) => {
                // If each heap has a move, then 0 is the only terminal position.
                let is_misere = match (play, &ruleset.defeated[..]) {
                    (Play::Misere, defeated) => defeated.is_empty(),
                    (Play::Normal, [only]) => {
                        only.iter().all(|&entry| entry == 0) && !options.iter().any(Vec::is_empty)
                    }
                    (Play::Normal, _) => false,
                };
                require!(
                    is_misere,
                    PLAY,
                    "an action is for misere play, with nothing else defeated"
                );
                budget.spend(cost::pairs(monoid.order, ruleset.dimension))?;
                budget.spend(cost::elements(
                    monoid.order,
                    ruleset.dimension,
                    ruleset.moves.len(),
                ))?;
                monoid::check(monoid, &options)?;
            }
        }
        Ok(Fact::Quotient(Solved(self.solution)))
    }
}

/// Gives the elements of the options of each heap. Checks that the game is squarefree.
fn options(
    ruleset: &Ruleset,
    solution: &HeapSolution,
    budget: &mut Budget,
) -> Result<Vec<Vec<usize>>> {
    let mut options = vec![Vec::new(); ruleset.dimension];
    for step in &ruleset.moves {
        let taken: Vec<_> = step
            .iter()
            .enumerate()
            .filter(|(_, entry)| **entry > 0)
            .collect();
        let [(heap, 1)] = taken[..] else {
            return Err(fault!(
                SQUAREFREE,
                "the move {} takes more than one token",
                tuple(step)
            ));
        };
        let left: Vec<_> = step
            .iter()
            .map(|&entry| -BigInt::from(entry.min(0)))
            .collect();
        options[heap].push(element(solution, &left, budget)?);
    }
    Ok(options)
}

fn require_mex(values: &[i64], options: &[Vec<usize>]) -> Result<()> {
    for (heap, (&value, options)) in values.iter().zip(options).enumerate() {
        let taken = BTreeSet::from_iter(options);
        let mex = (0..).take_while(|least| taken.contains(least)).count();
        require!(
            usize::try_from(value) == Ok(mex),
            MEX,
            "values[{heap}] is {value}, but the least number that no option of that heap has is {mex}"
        );
    }
    Ok(())
}

/// Starts at 0, and applies each coordinate's map as often as the position says, last one first.
fn element(solution: &HeapSolution, position: &[BigInt], budget: &mut Budget) -> Result<usize> {
    let mut heaps = position.iter().enumerate().rev();
    heaps.try_fold(0, |start, (heap, count)| match solution {
        HeapSolution::Values(values) => {
            // A value that does not fit is no mex, and is rejected.
            let value = usize::try_from(values[heap]).unwrap_or(usize::MAX);
            power(|sum| sum ^ value, XOR_CYCLE, count, start, budget)
        }
        HeapSolution::Monoid(monoid) => power(
            |element| monoid.action[heap][element],
            monoid.order,
            count,
            start,
            budget,
        ),
    })
}

/// Applies a map `count` times. It meets at most `order` elements, so it is then in its cycle.
fn power(
    map: impl Fn(usize) -> usize,
    order: usize,
    count: &BigInt,
    start: usize,
    budget: &mut Budget,
) -> Result<usize> {
    budget.spend(cost::power(order, count))?;
    let after = |times: usize, start| (0..times).fold(start, |element, _| map(element));
    if let Some(times) = usize::try_from(count).ok().filter(|&times| times <= order) {
        return Ok(after(times, start));
    }
    let start = after(order, start);
    let cycle = successors(Some(start), |&element| {
        Some(map(element)).filter(|&next| next != start)
    });
    let left = (count - order).rem_euclid(&cycle.count().into());
    Ok(after(fits(left.try_into().ok())?, start))
}

impl Solved {
    pub fn require_values(&self, claimed: &[i64]) -> Result<()> {
        require_same(matches!(&self.0, HeapSolution::Values(values) if values == claimed))
    }

    pub fn require_monoid(&self, claimed: &Monoid) -> Result<()> {
        require_same(matches!(&self.0, HeapSolution::Monoid(monoid) if monoid == claimed))
    }
}

fn require_same(is_same: bool) -> Result<()> {
    require!(
        is_same,
        SAME,
        "the evidence does not have the claim's values or monoid"
    );
    Ok(())
}

impl KnownOutcomes for Solved {
    fn is_p(&self, position: &[BigInt], budget: &mut Budget) -> Result<bool> {
        let element = element(&self.0, position, budget)?;
        Ok(match &self.0 {
            HeapSolution::Values(_) => element == 0,
            HeapSolution::Monoid(monoid) => monoid.p_elements.binary_search(&element).is_ok(),
        })
    }
}

#[cfg(test)]
mod tests;
