//! `automaton`: the P-positions of a game on an infinite region.
//!
//! The kernel lemma: if play ends, a region is closed under moves, and throughout the region a set K holds
//! exactly the undefeated positions with no move into K, then K is the set of P-positions there.

mod compile;
mod dfa;
mod lattice;
mod minimise;
mod numbered;
mod quotient;
mod region;
mod sets;
mod simplicial;

use num_bigint::BigInt;

pub use dfa::Dfa;
pub use region::Region;
pub use sets::add_multiple;

use self::compile::Compiler;
use super::positivity;
use crate::json::{Value, unknown_kind};
use crate::limits::Budget;
use crate::rules::{Result, Rule};
use crate::statement::{Formula, Game, Transitions, tuple, units};

pub struct Automaton {
    table: Transitions,
    shape: Shape,
}

enum Shape {
    Lattice {
        positivity: Vec<i64>,
        classes: region::Classes,
    },
    Simplicial {
        caps: Vec<(usize, i64)>,
    },
}

/// In the region, a position is P exactly when its quotient is in the set of its class's start state.
pub struct PSet {
    table: Transitions,
    dfa: Dfa,
    region: Region,
}

impl Automaton {
    pub fn read(value: &Value) -> Result<Self> {
        const LATTICE: [&str; 3] = ["positivity", "period", "classes"];
        let lattice = value
            .entries()?
            .iter()
            .any(|(key, _)| LATTICE.contains(&&**key));
        value.only_keys(
            &[
                &["kind", "base", "next", "accepting"][..],
                if lattice { &LATTICE } else { &["caps"] },
            ]
            .concat(),
        )?;
        let cap = |cap: &Value| {
            cap.only_keys(&["vertex", "most"])?;
            Ok((
                cap.field("vertex", Value::index)?,
                cap.field("most", Value::natural)?,
            ))
        };
        let positivity = lattice
            .then(|| value.field("positivity", |weights| weights.list(Value::integer)))
            .transpose()?;
        let table = Transitions::read(value)?;
        let shape = match positivity {
            Some(positivity) => Shape::Lattice {
                positivity,
                classes: region::Classes::read(value)?,
            },
            None => Shape::Simplicial {
                caps: value
                    .optional("caps", |caps| caps.list(cap))?
                    .unwrap_or_default(),
            },
        };
        Ok(Self { table, shape })
    }

    /// Reads it as a part of other evidence.
    pub fn read_inner(value: &Value) -> Result<Self> {
        match value.kind()? {
            "automaton" => Self::read(value),
            kind => Err(unknown_kind(kind)),
        }
    }

    pub fn check(self, game: &Game, budget: &mut Budget) -> Result<PSet> {
        let Self { table, shape } = self;
        match shape {
            Shape::Lattice {
                positivity,
                classes,
            } => {
                let ruleset = game.ruleset()?;
                positivity::check(
                    &positivity,
                    ruleset,
                    [Rule::AutomatonWeights, Rule::AutomatonPositivity],
                )?;
                let dfa = Dfa::check(&table)?;
                let region = classes.check(ruleset.dimension, dfa.states())?;
                lattice::check(ruleset, &dfa, &region, budget)?;
                Ok(PSet { table, dfa, region })
            }
            Shape::Simplicial { caps } => {
                let (complex, dfa) = (game.complex()?, Dfa::check(&table)?);
                require!(dfa.states() > 0, AutomatonStart, "there is no state 0");
                let region = Region::capped(complex.vertices(), &caps)?;
                simplicial::check(complex, game.defeated(), &dfa, &region, budget)?;
                Ok(PSet { table, dfa, region })
            }
        }
    }
}

impl PSet {
    pub fn parts(&self) -> (&Dfa, &Region) {
        (&self.dfa, &self.region)
    }

    pub fn is_p(&self, position: &[BigInt], budget: &mut Budget) -> Result<bool> {
        let outside = || {
            fault!(
                ClaimCovers,
                "{} is outside the automaton's region",
                tuple(position)
            )
        };
        let (state, quotient) = self.region.locate(position).ok_or_else(outside)?;
        self.dfa.contains_big(state, quotient, budget)
    }

    /// Checks that the formula is right at all of its positions.
    pub fn agrees(&self, formula: &Formula, game: &Game, budget: &mut Budget) -> Result<()> {
        let (start, steps) = (&formula.start, &formula.steps);
        let outside = || {
            fault!(
                FormulaRegion,
                "the claim's positions are not all in one class of the region"
            )
        };
        let state = self.region.start_of(start).ok_or_else(outside)?;
        let directions = steps
            .iter()
            .map(|step| self.region.direction(step))
            .collect::<Option<Vec<_>>>();
        let directions = directions.ok_or_else(outside)?;
        let mut compiler = Compiler {
            base: self.dfa.base(),
            budget,
        };
        let (claimed, defeated) = (
            compiler.formula(formula)?,
            compiler.hits(start, steps, game.defeated())?,
        );
        let actual = match formula.has_at {
            true => self
                .dfa
                .preimage(state, &self.region.split(start).1, &directions, budget)?,
            false => self.dfa.rooted(state, budget)?,
        };
        let wrong = claimed.combine(&actual, |p, q| p != q, budget)?.combine(
            &defeated,
            |p, q| p && !q,
            budget,
        )?;
        let values = || wrong.member(steps.len());
        require!(
            wrong.is_empty(),
            FormulaAgrees,
            "the formula is wrong at {} = {}",
            tuple(&formula.names),
            values()
        );
        Ok(())
    }

    /// Checks that this automaton gives the P-positions of the whole board, from state 0.
    pub fn is(&self, claimed: &Transitions, dimension: usize) -> Result<()> {
        let whole = units(dimension)
            .iter()
            .all(|unit| self.region.direction(unit).is_some());
        let same =
            whole && self.region.start_of(&vec![0; dimension]) == Some(0) && self.table == *claimed;
        require!(
            same,
            PAutomatonSame,
            "the evidence is not the claim's automaton, on the whole board"
        );
        Ok(())
    }
}
