//! The search for the smallest counterexample to a conjecture: by the total of its values, and then in lexicographic
//! order.
//!
//! The range grows in steps, each with one table. A variable is given a value only while the conjecture can still fail.

use itertools::Itertools;

use super::outcomes::Lookup;
use crate::model::conjecture::{Conjecture, Unsettled};
use crate::model::deadline::{Deadline, Search, Unknown};
use crate::model::game::Game;
use crate::model::vector::Vector;

#[derive(Clone, Debug)]
pub struct Counterexample {
    /// The value of each slot of the conjecture.
    pub slots: Vector,
    /// For each position that the conjecture names: its heaps and whether it is P, unless it has no outcome.
    pub outcomes: Vec<Option<(Vector, bool)>>,
}

impl Counterexample {
    fn total(&self) -> i64 {
        self.slots.iter().sum()
    }
}

/// How far the search got, and what it found.
#[derive(Clone, Debug, Default)]
pub struct Hunted {
    pub found: Option<Counterexample>,
    /// All assignments with no value above this were dealt with.
    pub searched: Option<i64>,
    /// How many of those left the conjecture neither true nor false. It is the full count only if nothing was found.
    pub skipped: u64,
    /// Why the search ended before its range did.
    pub stopped: Option<Unknown>,
}

pub fn refute(conjecture: &Conjecture, game: &Game, max_heap: i64, deadline: Deadline) -> Hunted {
    let mut hunted = Hunted::default();
    loop {
        // A smaller counterexample than the best so far has no value above the best one's total.
        let total = hunted
            .found
            .as_ref()
            .map_or(i64::MAX, Counterexample::total);
        let needed = total.min(max_heap);
        if hunted.searched >= Some(needed) {
            return hunted;
        }
        let most = hunted
            .searched
            .map_or(1, |last| last + (last / 2).max(1))
            .min(needed);
        let mut hunt = match Hunt::run(conjecture, game, most, total, deadline) {
            Ok(hunt) => hunt,
            Err(why) => {
                return Hunted {
                    stopped: Some(why),
                    ..hunted
                };
            }
        };
        hunted.found = hunt.counterexample();
        if hunt.has_overflowed {
            let why = Unknown::Limit(
                "a number in the conjecture grew past 2^63, which is the limit".into(),
            );
            return Hunted {
                stopped: Some(why),
                ..hunted
            };
        }
        hunted.searched = Some(if conjecture.variables.is_empty() {
            max_heap
        } else {
            most
        });
        hunted.skipped = hunt.skipped;
    }
}

struct Hunt<'a> {
    conjecture: &'a Conjecture,
    game: &'a Game,
    lookup: Lookup,
    most: i64,
    /// The greatest total that is still of interest.
    total: i64,
    deadline: Deadline,
    steps: u64,
    /// The position that was evaluated last.
    position: Vector,
    best: Option<Vector>,
    skipped: u64,
    has_overflowed: bool,
}

impl<'a> Hunt<'a> {
    /// Goes through the assignments with no value above `most`, and a total of at most `total`.
    fn run(
        conjecture: &'a Conjecture,
        game: &'a Game,
        most: i64,
        total: i64,
        deadline: Deadline,
    ) -> Search<Self> {
        let reach = |axis: usize| {
            conjecture
                .positions
                .iter()
                .map(|named| *named.heaps[axis].range(most).end())
                .fold(0, i64::max)
        };
        let lookup = Lookup::new(
            game,
            &(0..game.dimension()).map(reach).collect_vec(),
            deadline,
        )?;
        let mut hunt = Self {
            conjecture,
            game,
            lookup,
            most,
            total,
            deadline,
            steps: 0,
            position: Vec::new(),
            best: None,
            skipped: 0,
            has_overflowed: false,
        };
        hunt.assign(0, &mut Vec::new())?;
        Ok(hunt)
    }

    fn counterexample(&mut self) -> Option<Counterexample> {
        let slots = self.best.take()?;
        let count = self.conjecture.positions.len();
        let outcome = |index| {
            let is_p = self.outcome(index, &slots).ok()?;
            Some((self.position.clone(), is_p))
        };
        Some(Counterexample {
            outcomes: (0..count).map(outcome).collect(),
            slots,
        })
    }

    /// Tries all values for the variables from this one on.
    fn assign(&mut self, variable: usize, slots: &mut Vector) -> Search<()> {
        self.steps += 1;
        if self.steps.is_multiple_of(1 << 10) {
            self.deadline.check()?;
        }
        let truth = self
            .conjecture
            .sentence
            .truth(slots, &mut |index| self.outcome(index, slots));
        let Some(next) = self
            .conjecture
            .variables
            .get(variable)
            .filter(|_| truth != Ok(true))
        else {
            match truth {
                Ok(true) => {}
                Ok(false) => {
                    (self.total, self.best) = (slots.iter().sum::<i64>() - 1, Some(slots.clone()))
                }
                Err(Unsettled::Overflow) => self.has_overflowed = true,
                Err(Unsettled::Undefined | Unsettled::Unassigned) => self.skipped += 1,
            }
            return Ok(());
        };
        slots.resize(next.slots.end, 0);
        loop {
            self.assign(variable + 1, slots)?;
            if !self.advance(slots, next.slots.start) {
                slots.truncate(next.slots.start);
                return Ok(());
            }
        }
    }

    /// Steps the slots from `first` on to their next values that keep within the total.
    fn advance(&self, slots: &mut [i64], first: usize) -> bool {
        let mut total: i64 = slots.iter().sum();
        slots[first..].iter_mut().rev().any(|slot| {
            let raised = *slot < self.most && total < self.total;
            (total, *slot) = if raised {
                (total + 1, *slot + 1)
            } else {
                (total - *slot, 0)
            };
            raised
        })
    }

    /// Whether the named position with this number is P.
    fn outcome(&mut self, index: usize, slots: &[i64]) -> Result<bool, Unsettled> {
        self.position.clear();
        for heap in &self.conjecture.positions[index].heaps {
            match heap.value(slots)? {
                ..0 => return Err(Unsettled::Undefined),
                tokens => self.position.push(tokens),
            }
        }
        if self.game.is_defeated(&self.position) {
            return Err(Unsettled::Undefined);
        }
        Ok(self.lookup.is_p(&self.position))
    }
}
