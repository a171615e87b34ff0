//! The P-positions for all heap sizes: guessed from tables, as a formula or an automaton, and proved by the kernel lemma.
//!
//! The search goes in rounds of growing effort. In each, the simpler descriptions come first.

pub mod claim;
mod learn;
mod outcomes;
mod p_set;
mod region;
pub mod stratified;

pub use outcomes::Outcomes;
pub use p_set::{Caps, PSet};

use crate::automata::{Dfa, Limits};
use crate::describe::{self, Method};
use crate::formula::Formula;
use crate::game::Game;
use crate::search::{Deadline, Search, Unknown};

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

pub struct Solution {
    pub p_set: PSet,
    pub formula: Option<Formula>,
}

/// The search on one game's whole board.
pub struct Solver<'a> {
    game: &'a Game,
    limits: Limits,
    tried: Vec<Formula>,
    /// A formula that fits the tables, but whose automata grew too large.
    pub unproved: Option<Formula>,
}

fn limits(deadline: Deadline) -> Limits {
    Limits { states: MOST_STATES, deadline }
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
    formula.automaton(base, limits)?.product(0, &p_set::defeated(game, base, limits)?, |p, q| p && !q, limits)
}

impl<'a> Solver<'a> {
    pub fn new(game: &'a Game, deadline: Deadline) -> Self {
        Self { game, limits: limits(deadline), tried: Vec::new(), unproved: None }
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
            match self.by_formula(effort, &Method::ALL, Some(&solution.p_set)) {
                Ok(None) => {}
                Ok(Some(better)) => return Ok(better),
                Err(_) => break,
            }
        }
        Ok(solution)
    }

    fn failure(&self) -> Unknown {
        Unknown::Limit(match self.unproved {
            Some(_) => {
                format!("a formula fits the tables, but its proof needs an automaton of over {MOST_STATES} states")
            }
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
        Ok(self.by_automaton(&whole, effort)?.map(|p_set| Solution { p_set, formula: None }))
    }

    fn by_automaton(&self, caps: &Caps, effort: u32) -> Search<Option<PSet>> {
        let found = BASES.into_iter().map(|base| attempt(learn::learn(self.game, caps, base, effort, self.limits)));
        found.filter_map(Result::transpose).next().transpose()
    }

    /// A guess is compared with the P-positions if they are known, which is cheaper than a proof.
    fn by_formula(&mut self, effort: u32, methods: &[Method], known: Option<&PSet>) -> Search<Option<Solution>> {
        let (game, limits) = (self.game, self.limits);
        let is_spent =
            effort + 1 == EFFORTS.end && matches!(game, Game::Simplicial(_)) && game.dimension() <= FEW_HEAPS;
        for &method in methods.iter().filter(|_| game.dimension() <= MOST_HEAPS && !is_spent) {
            let guess = attempt(describe::guess(game, method, effort, limits.deadline))?;
            let Some(formula) = guess.filter(|formula| !self.tried.contains(formula)) else { continue };
            self.tried.push(formula.clone());
            let proof = set_of(game, &formula, 2, limits).and_then(|set| match known {
                Some(known) if known.dfa().base() == 2 => Ok((set == *known.dfa()).then(|| known.clone())),
                _ => Ok(PSet::prove(game, set, &vec![None; game.dimension()], limits)?.ok()),
            });
            match proof {
                Ok(Some(p_set)) => return Ok(Some(Solution { p_set, formula: Some(formula) })),
                Ok(None) => {}
                Err(Unknown::Limit(_)) => self.unproved = Some(formula),
                Err(stop) => return Err(stop),
            }
        }
        Ok(None)
    }
}
