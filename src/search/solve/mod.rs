//! The P-positions for all heap sizes: guessed from tables, as a mosaic, cones, a formula or an automaton, and proved by the kernel lemma.
//!
//! The search goes in rounds of growing effort. In each, the simpler descriptions come first.

mod by_cones;
pub mod claim;
pub mod cones;
pub mod doubling;
mod evidence;
mod formula_automaton;
mod learn;
mod lemma;
pub mod linear;
mod mosaics;
mod outcomes;
mod p_set;
mod proof;
mod pumps;
pub mod quotients;
mod region;
mod restriction;
pub mod stops;
pub mod stratified;

pub use lemma::Lemma;
pub use mosaics::Description;
pub use outcomes::Outcomes;
pub use p_set::{Caps, PSet};
pub use proof::{Kind, Proof, Solution};

use self::stops::Stops;
use super::guess::{self, Method};
use crate::engine::automata::{Dfa, DfaLimits};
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
    /// A conjecture follows from a formula with an xor only through its automaton.
    is_for_lemma: bool,
    limits: DfaLimits,
    tried: Vec<Formula>,
    /// A formula that fits the tables, but was not proved within the limits.
    pub unproved: Option<Formula>,
    pub stops: Stops,
}

fn limits(deadline: Deadline) -> DfaLimits {
    DfaLimits {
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
fn set_of(game: &Game, formula: &Formula, base: usize, limits: DfaLimits) -> Search<Dfa> {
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
            is_for_lemma: false,
            limits: limits(deadline),
            tried: Vec::new(),
            unproved: None,
            stops: Stops::default(),
        }
    }

    pub fn describe(&mut self) -> Search<Description> {
        match (self.kind, self.game) {
            (Some(Kind::Cones), _) => {
                cones::find(self.game, self.limits.deadline).map(Description::Cones)
            }
            (Some(Kind::Mosaic), Game::Simplicial(_)) => Err(mosaics::not_for_a_complex()),
            _ => self.describe_within(EFFORTS),
        }
    }

    fn describe_within(&mut self, efforts: std::ops::Range<u32>) -> Search<Description> {
        for effort in efforts {
            if let Some(description) = self.by_mosaic(effort)? {
                return Ok(description);
            }
            if let Some(description) = self.by_cones(effort)? {
                return Ok(description);
            }
            if self.kind != Some(Kind::Mosaic)
                && let Some(solution) = self.round(effort)?
            {
                return Ok(Description::Solution(self.polished(solution).into()));
            }
        }
        Err(self.failure())
    }

    /// Looks a little further for a formula.
    fn polished(&mut self, solution: Solution) -> Solution {
        for effort in (0..=EFFORT_FOR_STYLE).filter(|_| solution.formula.is_none()) {
            match self.by_formula(effort, &Method::ALL, solution.proof.automaton()) {
                Ok(None) => {}
                Ok(Some(better)) => return better,
                Err(_) => break,
            }
        }
        solution
    }

    fn failure(&self) -> Unknown {
        Unknown::Limit(match self.unproved {
            Some(_) => "a formula fits the tables, but it could not be proved".into(),
            None if self.kind == Some(Kind::Mosaic) => "no mosaic was found".into(),
            None if (self.stops.0.iter()).any(|(method, _)| *method == stops::Method::Quotient) => {
                "the misère quotient did not close, and no other method solved the game".into()
            }
            None if self.game.is_misere() => {
                let found = if self.kind.is_none() {
                    "no mosaic was found, and "
                } else {
                    ""
                };
                format!(
                    "{found}automata prove nothing in misère play with so many terminal positions"
                )
            }
            None if self.kind.is_none() && matches!(self.game, Game::Lattice(_)) => {
                "no mosaic, no formula and no automaton was found for its tables".into()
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
        Ok(self.by_automaton(&whole, effort)?.map(Solution::from))
    }

    fn by_automaton(&mut self, caps: &Caps, effort: u32) -> Search<Option<PSet>> {
        for base in BASES
            .into_iter()
            .filter(|_| self.kind != Some(Kind::Linear) && !self.game.is_misere())
        {
            let learned = learn::learn(self.game, caps, base, effort, self.limits);
            let nothing = "none that the tables suggest is right";
            if let Some(p_set) =
                self.stops
                    .sift_or(stops::Method::Learning(base), learned, nothing)?
            {
                return Ok(Some(p_set));
            }
        }
        Ok(None)
    }

    /// `None` if the formula is wrong. Before much is spent on a proof, larger tables get a chance to show that.
    fn prove(&self, formula: &Formula, known: Option<&PSet>) -> Search<Option<Proof>> {
        let (game, deadline) = (self.game, self.limits.deadline);
        let [first, second, last] = &claim::STAGES;
        let mut trial = claim::Trial::new(game, formula, None, self.kind, deadline);
        let mut is_wrong = || {
            trial
                .by_tables(first.tables)
                .map(|verdict| verdict.is_some())
        };
        // Small automata are the quicker proof of a formula with an xor, so there the cases come later.
        let is_linear = formula.condition.is_linear();
        if self.kind == Some(Kind::Linear) || is_linear && self.kind != Some(Kind::Automaton) {
            let result = match Proof::linear(game, formula, first.pivots, deadline) {
                Err(why) if why != linear::out_of_pivots() => Err(why),
                Err(_) if is_wrong()? => Ok(None),
                Err(_) => Proof::linear(game, formula, last.pivots, deadline),
                result => result,
            };
            match result {
                Err(Unknown::Limit(_) | Unknown::NoMethod(_)) if self.kind.is_none() => {}
                result => return result,
            }
        }
        match self.prove_by_automata(formula, known, first.states) {
            Err(Unknown::Limit(_)) if is_wrong()? => return Ok(None),
            Err(Unknown::Limit(_)) => {}
            result => return result,
        }
        if !is_linear
            && self.kind.is_none()
            && !self.is_for_lemma
            && let Some(proof) = attempt(Proof::linear(game, formula, second.pivots, deadline))?
        {
            return Ok(Some(proof));
        }
        self.prove_by_automata(formula, known, last.states)
    }

    /// The formula's automaton is compared with the P-positions if they are known.
    fn prove_by_automata(
        &self,
        formula: &Formula,
        known: Option<&PSet>,
        states: usize,
    ) -> Search<Option<Proof>> {
        let (game, limits) = (
            self.game,
            DfaLimits {
                states,
                ..self.limits
            },
        );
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
        let (game, deadline) = (self.game, self.limits.deadline);
        let is_spent = effort + 1 == EFFORTS.end
            && matches!(game, Game::Simplicial(_))
            && game.dimension() <= FEW_HEAPS;
        for &method in methods
            .iter()
            .filter(|_| game.dimension() <= MOST_HEAPS && !is_spent && !game.is_misere())
        {
            // A line along an axis holds at most one P-position of a complex, so no period fits one.
            if method == Method::Periodic && matches!(game, Game::Simplicial(_)) {
                continue;
            }
            let stop = stops::Method::Guess(method);
            let guessed = guess::guess(game, method, effort, deadline);
            let guessed = self.stops.sift_or(
                stop,
                guessed,
                "within its limits, none was found that fits the tables",
            )?;
            let Some(formula) = guessed.filter(|formula| !self.tried.contains(formula)) else {
                continue;
            };
            self.tried.push(formula.clone());
            let result = self.prove(&formula, known);
            if result.is_err() {
                self.unproved = Some(formula.clone());
            }
            if let Some(proof) =
                self.stops
                    .sift_or(stop, result, "one fits the first tables, but is wrong")?
            {
                return Ok(Some(Solution {
                    proof,
                    formula: Some(formula),
                }));
            }
        }
        Ok(None)
    }
}
