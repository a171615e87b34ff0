//! The search for the smallest counterexample: by the total of its values, and then in lexicographic order.
//!
//! The range grows in steps, each with one table. A variable is given a value only while the conjecture can still fail.

use itertools::Itertools;

use super::outcomes::Lookup;
use crate::model::conjecture::Lowered;
use crate::model::deadline::{Deadline, Search, Unknown};
use crate::model::game::Game;
use crate::model::vector::Vector;
use crate::read::InputError;
use crate::read::conjecture::lower::lower;
use crate::read::conjecture::{Conjecture, Sort};

pub struct Counterexample {
    /// The value of each variable. A number has one entry.
    pub values: Vec<(String, Sort, Vector)>,
    /// Each position that the conjecture speaks of: as written, its value, and whether it is P.
    pub outcomes: Vec<(String, Vector, bool)>,
    /// If the search for a smaller one was stopped: the range in which there is none.
    pub smallest_up_to: Option<i64>,
}

impl Counterexample {
    fn total(&self) -> i64 {
        self.values.iter().flat_map(|(.., value)| value).sum()
    }
}

/// No counterexample has all values at most `searched`. If the search was stopped, it says why.
pub struct NotFound {
    pub searched: Option<i64>,
    pub stopped: Option<Unknown>,
}

pub fn refute(
    conjecture: &Conjecture,
    game: &Game,
    max_heap: i64,
    deadline: Deadline,
) -> Result<Result<Counterexample, NotFound>, InputError> {
    let lowered = lower(conjecture, Some(game.dimension()))
        .map_err(|mistake| crate::read::conjecture::placed(mistake, &conjecture.text))?;
    let (mut searched, mut best) = (None, None::<Counterexample>);
    // A smaller counterexample than the best so far has no value above the best one's total.
    let needed = |best: &Option<Counterexample>| {
        best.as_ref()
            .map_or(max_heap, |best| best.total().min(max_heap))
    };
    while searched < Some(needed(&best)) {
        let most = searched
            .map_or(1, |last| last + (last / 2).max(1))
            .min(needed(&best));
        match within(
            conjecture,
            &lowered,
            game,
            (most, best.as_ref().map_or(i64::MAX, Counterexample::total)),
            deadline,
        ) {
            Ok(found) => {
                (searched, best) = (
                    Some(if lowered.slots.is_empty() {
                        max_heap
                    } else {
                        most
                    }),
                    found,
                )
            }
            Err(why) => {
                let best = best.map(|best| Counterexample {
                    smallest_up_to: searched,
                    ..best
                });
                return Ok(best.ok_or(NotFound {
                    searched,
                    stopped: Some(why),
                }));
            }
        }
    }
    Ok(best.ok_or(NotFound {
        searched,
        stopped: None,
    }))
}

/// The smallest counterexample with no value above `most`, and a total of at most `total`.
fn within(
    conjecture: &Conjecture,
    lowered: &Lowered,
    game: &Game,
    (most, total): (i64, i64),
    deadline: Deadline,
) -> Search<Option<Counterexample>> {
    let reach = |axis: usize| {
        lowered
            .positions
            .iter()
            .map(|(_, terms)| *terms[axis].range(most).end())
            .fold(0, i64::max)
    };
    let lookup = Lookup::new(
        game,
        &(0..game.dimension()).map(reach).collect_vec(),
        deadline,
    )?;
    let mut hunt = Hunt {
        lowered,
        game,
        lookup,
        most,
        total,
        deadline,
        steps: 0,
        position: Vec::new(),
        best: None,
    };
    hunt.assign(0, &mut Vec::new())?;
    let Some(slots) = hunt.best.take() else {
        return Ok(None);
    };

    let variables = conjecture.variables.iter().zip(&lowered.slots);
    let values = variables
        .map(|((name, sort), own)| (name.clone(), *sort, slots[own.clone()].to_vec()))
        .collect();
    let outcomes = (0..lowered.positions.len()).filter_map(|index| {
        let is_p = hunt.outcome(index, &slots)?;
        Some((
            lowered.positions[index].0.clone(),
            hunt.position.clone(),
            is_p,
        ))
    });
    Ok(Some(Counterexample {
        values,
        outcomes: outcomes.unique().collect(),
        smallest_up_to: None,
    }))
}

struct Hunt<'a> {
    lowered: &'a Lowered,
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
}

impl Hunt<'_> {
    /// Tries all values for the variables from this one on.
    fn assign(&mut self, variable: usize, slots: &mut Vector) -> Search<()> {
        self.steps += 1;
        if self.steps.is_multiple_of(1 << 12) {
            self.deadline.check()?;
        }
        let truth = self
            .lowered
            .formula
            .truth(slots, &mut |index| self.outcome(index, slots));
        let Some(own) = self
            .lowered
            .slots
            .get(variable)
            .cloned()
            .filter(|_| truth != Some(true))
        else {
            // An assignment that leaves the board is skipped, even where its truth does not depend on that position.
            if truth == Some(false)
                && (0..self.lowered.positions.len())
                    .all(|index| self.outcome(index, slots).is_some())
            {
                (self.total, self.best) = (slots.iter().sum::<i64>() - 1, Some(slots.clone()));
            }
            return Ok(());
        };
        slots.resize(own.end, 0);
        loop {
            self.assign(variable + 1, slots)?;
            if !self.advance(slots, own.start) {
                slots.truncate(own.start);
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

    /// Whether a position is P. `None` if it is not yet known, or is off the board.
    fn outcome(&mut self, index: usize, slots: &[i64]) -> Option<bool> {
        self.position.clear();
        for term in &self.lowered.positions[index].1 {
            self.position
                .push(term.value(slots).filter(|&entry| entry >= 0)?);
        }
        (!self.game.is_defeated(&self.position)).then(|| self.lookup.is_p(&self.position))
    }
}
