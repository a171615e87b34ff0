//! Is a claimed formula right?
//!
//! A wrong formula can be very hard to prove wrong, and yet fail in a table that takes no time. So proofs are tried in
//! stages of growing effort, and a larger table comes after each stage that fails.

mod automata;
mod mosaic;
mod tables;

use std::ops::Range;

use num_bigint::BigInt;

use super::stops::{Method, Stops};
use super::{EFFORTS, Kind, MOST_STATES, Outcomes, Proof, linear};
use crate::model::deadline::{Deadline, Search, Unknown};
use crate::model::formula::{Family, Formula};
use crate::model::game::Game;
use crate::model::mosaic::Mosaic;

/// The table before any proof has from 2^8 to 2^12 positions.
const FIRST_TABLE: [u64; 2] = [8, 12];
/// The rounds of `solve` that are spent on a game in order to refute a formula.
const EASY: Range<u32> = 0..3;

/// What one attempt at a proof may use, and the tables that follow if it fails.
pub struct Stage {
    /// Pivots of a linear proof.
    pub pivots: u64,
    /// States of an automaton.
    pub states: usize,
    /// The rounds of `solve` for the region around a family of positions.
    efforts: Range<u32>,
    /// For each table, the binary logarithm of its number of positions.
    pub tables: &'static [u64],
}

pub const STAGES: [Stage; 3] = [
    Stage {
        pivots: 200_000,
        states: 1 << 15,
        efforts: 0..2,
        tables: &[16, 20, 22],
    },
    Stage {
        pivots: 2_000_000,
        states: 1 << 18,
        efforts: 2..3,
        tables: &[24],
    },
    Stage {
        pivots: linear::MOST_PIVOTS,
        states: MOST_STATES,
        efforts: 3..4,
        tables: &[25],
    },
];

pub enum Verdict {
    Proved(Proof),
    ProvedBy(Mosaic),
    Refuted(Counterexample),
}

pub struct Counterexample {
    pub values: Vec<BigInt>,
    /// Whether it is known that none has a smaller sum, or the same sum and comes first.
    pub is_smallest: bool,
    pub evidence: Outcomes,
}

/// The search for a verdict on one formula.
pub struct Trial<'a> {
    game: &'a Game,
    formula: &'a Formula,
    family: Family,
    has_at: bool,
    /// The only kind of proof that may be used.
    kind: Option<Kind>,
    deadline: Deadline,
    /// No counterexample has all values at most this.
    pub tested: Option<i64>,
    pub stops: Stops,
}

impl<'a> Trial<'a> {
    pub fn new(
        game: &'a Game,
        formula: &'a Formula,
        at: Option<&Family>,
        kind: Option<Kind>,
        deadline: Deadline,
    ) -> Self {
        let family = at
            .cloned()
            .unwrap_or_else(|| Family::whole_board(game.dimension()));
        Self {
            game,
            formula,
            family,
            has_at: at.is_some(),
            kind,
            deadline,
            tested: None,
            stops: Stops::default(),
        }
    }

    pub fn decide(&mut self) -> Search<Verdict> {
        // Heaps up to 3 show most slips, and a larger table would cost more than an easy proof. A family has no easy one.
        let [least, most] = FIRST_TABLE;
        let first = if self.has_at {
            most
        } else {
            (2 * self.game.dimension() as u64).clamp(least, most)
        };
        if let Some(verdict) = self.by_tables(&[first])? {
            return Ok(verdict);
        }
        let steps: &[fn(&mut Self) -> _] = match self.kind {
            Some(Kind::Mosaic) => &[Self::by_mosaics_alone],
            // Small automata are the quicker proof of a formula with an xor, and its cases take longer for each pivot.
            None if !self.formula.condition.is_linear() => &[
                |trial| trial.by_automata(0..1),
                |trial| trial.by_linear_proof(0..2),
                |trial| trial.by_automata(1..3),
                Self::by_solving,
            ],
            _ => &[
                |trial| trial.by_linear_proof(0..3),
                |trial| trial.by_automata(0..3),
                Self::by_solving,
            ],
        };
        for step in steps {
            if let Some(verdict) = step(self)? {
                return Ok(verdict);
            }
        }
        Err(Unknown::Limit(
            "the formula was neither proved nor refuted within the limits".into(),
        ))
    }

    pub fn by_tables(&mut self, sizes: &[u64]) -> Search<Option<Verdict>> {
        for &bits in sizes {
            if let Some(found) = self.by_table(bits)? {
                return Ok(Some(Verdict::Refuted(found)));
            }
        }
        Ok(None)
    }

    fn by_linear_proof(&mut self, stages: Range<usize>) -> Search<Option<Verdict>> {
        const WRONG: &str =
            "the formula seems to be wrong, but no counterexample could be certified";
        if self.kind == Some(Kind::Automaton) {
            return Ok(None);
        }
        for stage in &STAGES[stages] {
            let result = match self.has_at {
                true => Err(Unknown::NoMethod("a linear proof takes no --at".into())),
                false => Proof::linear(self.game, self.formula, stage.pivots, self.deadline),
            };
            let is_wrong = matches!(result, Ok(None));
            let needs_more = result
                .as_ref()
                .is_err_and(|why| *why == linear::out_of_pivots());
            if let Some(proof) = self.stops.sift_or(Method::LinearProof, result, WRONG)? {
                return Ok(Some(Verdict::Proved(proof)));
            }
            if is_wrong {
                // The solution of the game gives the very smallest counterexample, and often sooner than a large table.
                return self
                    .by_tables(&stage.tables[..1])?
                    .map_or_else(|| self.by_solving_alone(), |verdict| Ok(Some(verdict)));
            } else if !needs_more {
                break;
            } else if let Some(verdict) = self.by_tables(stage.tables)? {
                return Ok(Some(verdict));
            }
        }
        Ok(None)
    }

    fn by_automata(&mut self, stages: Range<usize>) -> Search<Option<Verdict>> {
        if self.kind == Some(Kind::Linear) {
            return Ok(None);
        }
        for (stage, round) in STAGES[stages.clone()].iter().zip(stages.start as u32..) {
            if let Some(verdict) = self.by_mosaic(round)? {
                return Ok(Some(verdict));
            }
            let result = match self.has_at {
                true => self.on_family(stage.efforts.clone(), Some(Kind::Automaton)),
                false => self.on_whole_board(stage.states),
            };
            if let Some(verdict) = self.stops.sift(Method::AutomatonProof, result)? {
                return Ok(Some(verdict));
            } else if let Some(verdict) = self.by_tables(stage.tables)? {
                return Ok(Some(verdict));
            }
        }
        Ok(None)
    }

    fn by_mosaics_alone(&mut self) -> Search<Option<Verdict>> {
        for round in EFFORTS {
            if let Some(verdict) = self.by_mosaic(round)? {
                return Ok(Some(verdict));
            }
        }
        if !self.formula.condition.is_linear() {
            return Ok(None);
        }
        self.by_tables(STAGES[0].tables)
    }

    /// The last resort, after the first tables if no proof has led to them.
    fn by_solving(&mut self) -> Search<Option<Verdict>> {
        match self.by_tables(STAGES[0].tables)? {
            None => self.by_solving_alone(),
            verdict => Ok(verdict),
        }
    }

    /// A wrong formula may be far harder to work with than the right one, which `solve` may find.
    fn by_solving_alone(&mut self) -> Search<Option<Verdict>> {
        let kind = match (self.formula.condition.is_linear(), self.kind) {
            _ if self.has_at
                || self
                    .stops
                    .0
                    .iter()
                    .any(|(method, _)| *method == Method::Solving) =>
            {
                return Ok(None);
            }
            (false, Some(Kind::Linear)) => return Ok(None),
            (false, _) => Some(Kind::Automaton),
            (true, kind) => kind,
        };
        let mut result = self.on_family(EASY, kind);
        // A game with an xor may have only a linear proof. That can refute a formula, but not prove it.
        if matches!(result, Err(Unknown::Limit(_)))
            && kind != self.kind
            && self.game.as_plain().is_some()
        {
            result = self.on_family(EASY, None);
        }
        self.stops.sift(Method::Solving, result)
    }
}
