//! `pump`: a ray t ↦ start + t·step along which the P-positions are not eventually periodic.
//!
//! Write t as digits, least significant first. If α loops after u, and β loops after uαvβ, then all numbers
//! uαⁱvw have one outcome and all numbers uαⁱvβʲw, with i, j ≥ 1, have another. For any period, some pair of
//! them is as large as one likes and congruent, since w has a nonzero digit.

use super::automaton::{Automaton, Dfa, add_multiple};
use crate::json::Value;
use crate::limits::Budget;
use crate::rules::Result;
use crate::statement::{Game, tuple};

pub struct Pump {
    p_set: Automaton,
    start: Vec<i64>,
    step: Vec<i64>,
    words: [Vec<i64>; 5],
}

pub struct AperiodicRay(());

const WORDS: [&str; 5] = ["u", "alpha", "v", "beta", "w"];

/// A state of the ray's automaton: a state of the P-set's, and what is still to be added to the quotient.
type RayState = (usize, Vec<i64>);

impl Pump {
    pub fn read(value: &Value) -> Result<Self> {
        value.only_keys(&[
            "kind", "p_set", "start", "step", "u", "alpha", "v", "beta", "w",
        ])?;
        let p_set = value.field("p_set", Automaton::read_inner)?;
        let naturals = |key| value.field(key, |list| list.list(Value::natural));
        let (start, step) = (naturals("start")?, naturals("step")?);
        let [u, alpha, v, beta, w] = WORDS.map(naturals);
        Ok(Self {
            p_set,
            start,
            step,
            words: [u?, alpha?, v?, beta?, w?],
        })
    }

    pub fn check(self, game: &Game, budget: &mut Budget) -> Result<AperiodicRay> {
        let p_set = self
            .p_set
            .check(game, budget)
            .map_err(|fault| fault.inside(".p_set"))?;
        let (dfa, region) = p_set.parts();
        let dimension = game.dimension();
        let whole = self.start.len() == dimension && self.step.len() == dimension;
        require!(
            whole,
            PumpRay,
            "start and step need {dimension} entries each"
        );
        let outside = || {
            fault!(
                PumpRegion,
                "the ray starts at {}, outside the region",
                tuple(&self.start)
            )
        };
        let (state, carry) = (
            region.start_of(&self.start).ok_or_else(outside)?,
            region.split(&self.start).1,
        );
        let leaves = || {
            fault!(
                PumpStep,
                "the step {} leaves the class of the ray's start",
                tuple(&self.step)
            )
        };
        let step = region.direction(&self.step).ok_or_else(leaves)?;

        for (key, word) in WORDS.iter().zip(&self.words) {
            budget.spend(&[word.len(), dimension, 16])?;
            require!(
                word.iter().all(|&digit| digit < dfa.base()),
                PumpDigit,
                "{key} has a digit past the base"
            );
        }
        let [u, alpha, v, beta, w] = &self.words;
        require!(
            !alpha.is_empty() && !beta.is_empty(),
            PumpEmpty,
            "neither alpha nor beta may be empty"
        );
        require!(
            w.iter().any(|&digit| digit != 0),
            PumpNonzero,
            "w has no nonzero digit"
        );

        let run = |from: &RayState, word: &[i64]| run(dfa, &step, from.clone(), word);
        let q = run(&run(&(state, carry), u)?, alpha)?;
        require!(
            run(&q, alpha)? == q,
            PumpAlpha,
            "alpha does not lead back to the state {q:?} after u alpha"
        );
        let before = run(&q, v)?;
        let r = run(&before, beta)?;
        require!(
            run(&r, beta)? == r,
            PumpBeta,
            "beta does not lead back to the state {r:?} after u alpha v beta"
        );
        let is_p = |from| run(from, w).and_then(|(state, carry)| dfa.contains(state, &carry));
        let (short, long) = (is_p(&before)?, is_p(&r)?);
        let both = if short { "both" } else { "neither" };
        require!(
            short != long,
            PumpOutcomes,
            "of the numbers u alpha v w and u alpha v beta w, {both} give P"
        );
        Ok(AperiodicRay(()))
    }
}

/// Each digit of t fixes one digit of each coordinate of the quotient, carry + t·step.
fn run(
    dfa: &Dfa,
    step: &[i64],
    (mut state, mut carry): RayState,
    word: &[i64],
) -> Result<RayState> {
    for &digit in word {
        add_multiple(&mut carry, digit, step)?;
        state = dfa.read_each(state, &mut carry)?;
    }
    Ok((state, carry))
}
