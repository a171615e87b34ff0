//! The P-positions for all heap sizes: guessed from tables, as a formula or an automaton, and proved by the kernel lemma.
//!
//! The search goes in rounds of growing effort. In each, the simpler descriptions come first.

pub mod claim;
mod formula_automaton;
mod learn;
pub mod linear;
mod outcomes;
mod p_set;
mod proof;
mod region;
pub mod stratified;

pub use outcomes::Outcomes;
pub use p_set::{Caps, PSet};
pub use proof::{Kind, Proof, Solution};

use super::guess::{self, Method};
use crate::engine::automata::{Dfa, Limits};
use crate::model::deadline::{Deadline, Search, Unknown};
use crate::model::formula::Formula;
use crate::model::game::Game;

const EFFORTS: std::ops::Range<u32> = 0..4;
pub const BASES: [usize; 2] = [2, 3];
/// States of any one automaton that is built on the way.
pub const MOST_STATES: usize = 1 << 20;
/// A formula for a set that is known already is only nicer, so it is worth less of a search.
const EFFORT_FOR_STYLE: u32 = 1;
/// On so few heaps, the tables of the earlier rounds already show any formula with small coefficients.
const FEW_HEAPS: usize = 6;
/// The verifier's limit on variables.
const MOST_HEAPS: usize = 64;

/// The search on one game's whole board.
pub struct Solver<'a> {
    game: &'a Game,
    /// The only kind of proof that may be used.
    kind: Option<Kind>,
    limits: Limits,
    tried: Vec<Formula>,
    /// A formula that fits the tables, but whose proof grew too large.
    pub unproved: Option<Formula>,
}

fn limits(deadline: Deadline) -> Limits {
    Limits {
        states: MOST_STATES,
        deadline,
    }
}

/// A method that runs into a limit has only found nothing.
fn attempt<T>(result: Search<Option<T>>) -> Search<Option<T>> {
    match result {
        Err(Unknown::Limit(_) | Unknown::NoMethod(_)) => Ok(None),
        result => result,
    }
}

/// The automaton of the undefeated positions at which the formula holds.
fn set_of(game: &Game, formula: &Formula, base: usize, limits: Limits) -> Search<Dfa> {
    formula.automaton(base, limits)?.product(
        0,
        &p_set::defeated(game, base, limits)?,
        |p, q| p && !q,
        limits,
    )
}

impl<'a> Solver<'a> {
    pub fn new(game: &'a Game, kind: Option<Kind>, deadline: Deadline) -> Self {
        Self {
            game,
            kind,
            limits: limits(deadline),
            tried: Vec::new(),
            unproved: None,
        }
    }

    pub fn solve(&mut self) -> Search<Solution> {
        for effort in EFFORTS {
            if let Some(solution) = self.round(effort)? {
                return Ok(solution);
            }
        }
        Err(self.failure())
    }

    /// As `solve`, and looks a little further for a formula.
    pub fn describe(&mut self) -> Search<Solution> {
        let solution = self.solve()?;
        for effort in (0..=EFFORT_FOR_STYLE).filter(|_| solution.formula.is_none()) {
            match self.by_formula(effort, &Method::ALL, solution.proof.automaton()) {
                Ok(None) => {}
                Ok(Some(better)) => return Ok(better),
                Err(_) => break,
            }
        }
        Ok(solution)
    }

    fn failure(&self) -> Unknown {
        Unknown::Limit(match self.unproved {
            Some(_) => "a formula fits the tables, but its proof is past the limits".into(),
            None => "no formula and no automaton was found for its tables".into(),
        })
    }

    fn round(&mut self, effort: u32) -> Search<Option<Solution>> {
        if let Some(solution) = self.by_formula(effort, &Method::ALL, None)? {
            return Ok(Some(solution));
        }
        // An automaton for the same set would be no easier to prove.
        if self.unproved.is_some() {
            return Err(self.failure());
        }
        let whole = vec![None; self.game.dimension()];
        Ok(self.by_automaton(&whole, effort)?.map(Solution::from))
    }

    fn by_automaton(&self, caps: &Caps, effort: u32) -> Search<Option<PSet>> {
        let bases = BASES
            .into_iter()
            .filter(|_| self.kind != Some(Kind::Linear));
        let found =
            bases.map(|base| attempt(learn::learn(self.game, caps, base, effort, self.limits)));
        found.filter_map(Result::transpose).next().transpose()
    }

    /// `None` if the formula is wrong. An automaton is compared with the P-positions if they are known.
    fn prove(&self, formula: &Formula, known: Option<&PSet>) -> Search<Option<Proof>> {
        let (game, limits) = (self.game, self.limits);
        if self.kind != Some(Kind::Automaton) {
            match Proof::linear(game, formula, limits.deadline) {
                Err(Unknown::Limit(_) | Unknown::NoMethod(_)) if self.kind.is_none() => {}
                result => return result,
            }
        }
        let set = set_of(game, formula, 2, limits)?;
        let p_set = match known {
            Some(known) if known.dfa().base() == 2 => (set == *known.dfa()).then(|| known.clone()),
            _ => PSet::prove(game, set, &vec![None; game.dimension()], limits)?.ok(),
        };
        Ok(p_set.map(Proof::Automaton))
    }

    fn by_formula(
        &mut self,
        effort: u32,
        methods: &[Method],
        known: Option<&PSet>,
    ) -> Search<Option<Solution>> {
        let (game, limits) = (self.game, self.limits);
        let is_spent = effort + 1 == EFFORTS.end
            && matches!(game, Game::Simplicial(_))
            && game.dimension() <= FEW_HEAPS;
        for &method in methods
            .iter()
            .filter(|_| game.dimension() <= MOST_HEAPS && !is_spent)
        {
            let guess = attempt(guess::guess(game, method, effort, limits.deadline))?;
            let Some(formula) = guess.filter(|formula| !self.tried.contains(formula)) else {
                continue;
            };
            self.tried.push(formula.clone());
            match self.prove(&formula, known) {
                Ok(Some(proof)) => {
                    return Ok(Some(Solution {
                        proof,
                        formula: Some(formula),
                    }));
                }
                Ok(None) => {}
                Err(Unknown::Limit(_) | Unknown::NoMethod(_)) => self.unproved = Some(formula),
                Err(stop) => return Err(stop),
            }
        }
        Ok(None)
    }
}
