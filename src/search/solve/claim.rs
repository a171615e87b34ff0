//! Is a claimed formula right? Small tables come first, so that a slip is refuted at once.

use std::ops::Range;

use itertools::Itertools;
use num_bigint::BigInt;

use super::{
    EFFORTS, Kind, Outcomes, PSet, Proof, Solution, attempt, limits, linear, p_set, region, set_of,
};
use crate::engine::automata::Limits;
use crate::model::deadline::{Deadline, Search, Unknown};
use crate::model::formula::{Family, Formula};
use crate::model::game::Game;
use crate::model::vector::{self, Vector};
use crate::search::outcomes::{Lookup, Table};

/// Bits of the number of positions: the least and most before a proof is tried, and in each table after it has failed.
const FIRST_TABLE: [u64; 2] = [8, 12];
const LATER_TABLES: [u64; 3] = [16, 20, 22];
/// The same for the table that shows a counterexample to be the smallest. Few of its positions are looked at.
const LAST_TABLE: u64 = 31;
const SMALL_TABLE: u64 = 20;
const EASY: Range<u32> = 0..3;

pub enum Verdict {
    Proved(Proof),
    Refuted(Counterexample),
}

pub struct Counterexample {
    pub values: Vec<BigInt>,
    /// Whether it is known that none has a smaller sum, or the same sum and comes first.
    pub is_smallest: bool,
    pub evidence: Outcomes,
}

pub struct Claim<'a> {
    game: &'a Game,
    formula: &'a Formula,
    family: Family,
    has_at: bool,
    /// The only kind of proof that may be used.
    kind: Option<Kind>,
    deadline: Deadline,
    /// No counterexample has all values at most this.
    pub tested: Option<i64>,
}

impl<'a> Claim<'a> {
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
        }
    }

    pub fn decide(&mut self) -> Search<Verdict> {
        // Heaps up to 3 show most slips, and a larger table would cost more than an easy proof. A family has no easy one.
        let [least, most] = FIRST_TABLE;
        let bits = if self.has_at {
            most
        } else {
            (2 * self.game.dimension() as u64).clamp(least, most)
        };
        if let Some(found) = self.by_table(bits)? {
            return Ok(Verdict::Refuted(found));
        }
        let mut why = None;
        if !self.has_at && self.kind != Some(Kind::Automaton) {
            match Proof::linear(self.game, self.formula, self.deadline) {
                Ok(Some(proof)) => return Ok(Verdict::Proved(proof)),
                Ok(None)
                    if let Some(verdict) = self.by_tables_or_solving(&LATER_TABLES[..1])? =>
                {
                    return Ok(verdict);
                }
                Ok(None) => {
                    why = Some(Unknown::Limit(
                        "it seems to be wrong, but no counterexample could be certified".into(),
                    ))
                }
                Err(failure) => {
                    why = Some(failure)
                        .filter(|failure| self.kind.is_some() || *failure == Unknown::TimedOut)
                }
            }
        }
        if self.kind != Some(Kind::Linear) && why != Some(Unknown::TimedOut) {
            match if self.has_at {
                self.on_family(EFFORTS, Some(Kind::Automaton))
            } else {
                self.on_whole_board()
            } {
                Ok(verdict) => return Ok(verdict),
                Err(failure) => why = why.or(Some(failure)),
            }
        }
        self.deadline.check()?;
        self.by_tables_or_solving(&LATER_TABLES)?
            .ok_or(why.unwrap_or(Unknown::NoMethod("a linear proof takes no --at".into())))
    }

    /// A wrong formula may be far harder to work with than the right one, which `solve` may find.
    fn by_tables_or_solving(&mut self, tables: &[u64]) -> Search<Option<Verdict>> {
        for &bits in tables {
            if let Some(found) = self.by_table(bits)? {
                return Ok(Some(Verdict::Refuted(found)));
            }
        }
        match (self.formula.condition.is_linear(), self.kind) {
            _ if self.has_at => Ok(None),
            (false, Some(Kind::Linear)) => Ok(None),
            (false, _) => attempt(self.on_family(EASY, Some(Kind::Automaton)).map(Some)),
            (true, kind) => attempt(self.on_family(EASY, kind).map(Some)),
        }
    }

    /// The formula's own set is the candidate for the kernel lemma.
    fn on_whole_board(&self) -> Search<Verdict> {
        let (game, limits, heaps) = (self.game, limits(self.deadline), self.game.dimension());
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
    fn on_family(&self, efforts: Range<u32>, kind: Option<Kind>) -> Search<Verdict> {
        let solution = region::around(self.game, &self.family, efforts, kind, self.deadline)?;
        let difference = match &solution {
            Solution {
                proof: Proof::Automaton(p_set),
                ..
            } => self.first_difference(p_set, limits(self.deadline))?,
            Solution { formula, .. } => {
                let formulas = [
                    self.formula,
                    formula.as_ref().expect("a linear proof has its formula"),
                ];
                let same = Unknown::Limit(
                    "it agrees with a formula that `solve` proves, but has no proof of its own"
                        .into(),
                );
                Some(vector::big(
                    &linear::first_difference(formulas, self.deadline)?.ok_or(same)?,
                ))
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

    /// A table is the plainest evidence for a counterexample, while it is small.
    fn tabulated(&self, values: &[BigInt], is_smallest: bool) -> Search<Option<Counterexample>> {
        let is_small = vector::small(&self.family.big_position(values))
            .is_some_and(|top| vector::positions(&top).bits() <= SMALL_TABLE);
        attempt(
            vector::small(values)
                .filter(|_| is_small)
                .map(|values| self.certified(values, is_smallest))
                .transpose(),
        )
    }

    fn first_difference(&self, p_set: &PSet, limits: Limits) -> Search<Option<Vec<BigInt>>> {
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

    fn top(&self, most: i64) -> Vector {
        self.family.position(&vec![most; self.family.steps.len()])
    }

    /// Whether the box for values up to `most` has at most so many bits of positions.
    fn fits(&self, most: i64, bits: u64) -> bool {
        let top = self
            .family
            .big_position(&vec![most.into(); self.family.steps.len()]);
        most < 1 << 26
            && vector::small(&top).is_some_and(|top| vector::positions(&top).bits() <= bits + 1)
    }

    fn by_table(&mut self, bits: u64) -> Search<Option<Counterexample>> {
        // A family may step over most positions of its box, and a parameter may move none.
        let variables = self.family.steps.len() as u64;
        let fits = |&most: &i64| {
            self.fits(most, bits + 4)
                && (most as u64 + 1)
                    .checked_pow(variables as u32)
                    .is_some_and(|count| count <= 1 << bits)
        };
        let most = std::iter::successors(Some(0), |most| Some(most + 1 + most / 16))
            .take_while(fits)
            .last();
        let Some(most) = most.filter(|&most| Some(most) > self.tested) else {
            return Ok(None);
        };
        match self.smallest_up_to(most, i64::MAX) {
            Ok(Some(values)) => {
                let is_smallest = values.iter().sum::<i64>() <= most;
                self.certified(values, is_smallest).map(Some)
            }
            Ok(None) => {
                self.tested = Some(most);
                Ok(None)
            }
            Err(why) => attempt(Err(why)),
        }
    }

    /// The counterexample with a table for it, or a smaller one if there is one.
    fn certified(&self, mut values: Vector, mut is_smallest: bool) -> Search<Counterexample> {
        let total = values.iter().sum();
        if !is_smallest
            && self.fits(total, LAST_TABLE)
            && let Some(smallest) = attempt(self.smallest_up_to(total, total))?
        {
            (values, is_smallest) = (smallest, true);
        }
        let table = Table::covering(self.game, &self.family.position(&values), self.deadline)?;
        Ok(Counterexample {
            values: vector::big(&values),
            is_smallest,
            evidence: Outcomes::Table(table),
        })
    }

    /// The smallest counterexample with each value at most `most`, and their sum at most `total`.
    fn smallest_up_to(&self, most: i64, mut total: i64) -> Search<Option<Vector>> {
        let table = Lookup::new(self.game, &self.top(most), self.deadline)?;
        let (mut values, mut sum, mut smallest) = (vec![0; self.family.steps.len()], 0, None);
        for step in 0_u64.. {
            if step.is_multiple_of(1024) {
                self.deadline.check()?;
            }
            let position = self.family.position(&values);
            if table.is_p(&position) != self.formula.holds(&values)
                && !self.game.is_defeated(&position)
            {
                (smallest, total) = (Some(values.clone()), sum - 1);
            }
            let advanced = values.iter_mut().rev().any(|value| {
                let change = if *value < most && sum < total {
                    1
                } else {
                    -*value
                };
                (*value, sum) = (*value + change, sum + change);
                change > 0
            });
            if !advanced {
                break;
            }
        }
        Ok(smallest)
    }
}
