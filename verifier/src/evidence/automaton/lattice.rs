//! Checks the kernel lemma for a lattice game, at all positions of a region at once.
//!
//! Within one class, "this move leads into K" and "this is that defeated position" are sets of quotients,
//! called *blockers*, and K must be the complement of their union. Reading a digit turns a blocker into another
//! blocker, and there are only finitely many. So there are finitely many *cases*, each a state of K with a set
//! of blockers, and it is enough to check each case that can be reached at the vector zero.

use std::collections::HashMap;

use super::numbered::Numbered;
use super::{Dfa, Region};
use crate::limits::{Budget, fits};
use crate::rules::{Fault, Result};
use crate::statement::{Ruleset, tuple};

/// The vectors y such that y + carry is in the set of the state or, with no state, is zero.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Blocker {
    state: Option<usize>,
    carry: Vec<i64>,
}

impl Blocker {
    /// The blocker for what is left of y once the last digit of its first coordinate is read, and that
    /// coordinate has moved to the end. `None` if no such y is blocked.
    fn after(&self, digit: i64, dfa: &Dfa) -> Result<Option<Self>> {
        let sum = fits(self.carry[0].checked_add(digit))?;
        let state = match self.state {
            Some(state) => Some(dfa.read(state, sum)?.0),
            None if sum.rem_euclid(dfa.base()) != 0 => return Ok(None),
            None => None,
        };
        Ok(Some(Self {
            state,
            carry: [&self.carry[1..], &[sum.div_euclid(dfa.base())]].concat(),
        }))
    }

    fn blocks_zero(&self, dfa: &Dfa) -> Result<bool> {
        self.state
            .map_or(Ok(self.carry.iter().all(|&entry| entry == 0)), |state| {
                dfa.contains(state, &self.carry)
            })
    }

    fn blocks_everything(&self, dfa: &Dfa) -> bool {
        self.state
            .is_some_and(|state| dfa.is_sink(state) && dfa.accepting[state])
            && self.carry.iter().all(|&entry| entry >= 0)
    }
}

/// A state of K, and the numbers of the blockers that go with it, in increasing order.
type Case = (usize, Vec<usize>);

/// How a case was first reached.
enum Origin<'a> {
    Class(&'a [i64]),
    Digit { from: usize, digit: i64 },
}

pub fn check(ruleset: &Ruleset, dfa: &Dfa, region: &Region, budget: &mut Budget) -> Result<()> {
    let mut blockers = Numbered::new();
    let first_cases = first_cases(ruleset, region, &mut blockers, budget)?;

    // Every blocker that digits can lead to, with its successors.
    let (mut next, mut at_zero, mut everything) = (Vec::new(), Vec::new(), Vec::new());
    while let Some(blocker) = blockers.values.get(next.len()).cloned() {
        let empty = blocker
            .state
            .is_some_and(|state| dfa.is_sink(state) && !dfa.accepting[state]);
        let mut row = Vec::new();
        for digit in 0..dfa.base() {
            budget.spend(&[32])?;
            let after = blocker.after(digit, dfa)?.filter(|_| !empty);
            row.push(
                after
                    .map(|after| blockers.number(after, ruleset.dimension, budget))
                    .transpose()?,
            );
        }
        next.push(row);
        at_zero.push(blocker.blocks_zero(dfa)?);
        everything.push(blocker.blocks_everything(dfa));
    }

    // Every case that digits can lead to, breadth first, so that a failure shows a small position.
    let (mut cases, mut origins) = (Numbered::<Case>::new(), Vec::new());
    let mut reach =
        |cases: &mut Numbered<Case>, origins: &mut Vec<_>, (state, mut set): Case, origin| {
            let words = set.len();
            if let Some(&all) = set.iter().find(|&&blocker| everything[blocker]) {
                set = vec![all];
            }
            set.sort_unstable();
            set.dedup();
            let blocked = set.iter().any(|&blocker| at_zero[blocker]);
            if cases.number((state, set), words, budget)? == origins.len() {
                origins.push(origin);
            }
            if dfa.accepting[state] == blocked {
                Err(mismatch(blocked, origins, dfa, region))
            } else {
                Ok(())
            }
        };
    for (residue, case) in first_cases {
        reach(&mut cases, &mut origins, case, Origin::Class(residue))?;
    }
    for from in 0.. {
        let Some((state, set)) = cases.values.get(from).cloned() else {
            break;
        };
        for (digit, column) in (0..dfa.base()).zip(0..) {
            let set = set
                .iter()
                .filter_map(|&blocker| next[blocker][column])
                .collect();
            reach(
                &mut cases,
                &mut origins,
                (dfa.read(state, digit)?.0, set),
                Origin::Digit { from, digit },
            )?;
        }
    }
    Ok(())
}

/// The case of each class before any digit is read. This is where the region is found closed under moves.
fn first_cases<'a>(
    ruleset: &Ruleset,
    region: &'a Region,
    blockers: &mut Numbered<Blocker>,
    budget: &mut Budget,
) -> Result<Vec<(&'a [i64], Case)>> {
    budget.spend(&[
        region.starts.len(),
        ruleset.moves.len(),
        ruleset.dimension.saturating_add(8),
        16,
    ])?;
    let mut defeated: HashMap<_, Vec<_>> = HashMap::new();
    for (residue, quotient) in ruleset
        .defeated
        .iter()
        .map(|position| region.split(position))
    {
        let carry = quotient
            .iter()
            .map(|entry| fits(entry.checked_neg()))
            .collect::<Result<_>>()?;
        defeated
            .entry(residue)
            .or_default()
            .push(Blocker { state: None, carry });
    }
    let mut cases = Vec::new();
    for (residue, &start) in &region.starts {
        let mut own = defeated.remove(residue).unwrap_or_default();
        for step in &ruleset.moves {
            let moved = residue
                .iter()
                .zip(step)
                .map(|(a, &b)| fits(a.checked_sub(b)))
                .collect::<Result<Vec<_>>>()?;
            let (target, carry) = region.split(&moved);
            if target.iter().all(|&entry| entry >= 0) {
                let state = region.starts.get(&target).copied();
                let [step, from, to] = [step, residue, &target].map(|vector| move || tuple(vector));
                require!(
                    state.is_some(),
                    AutomatonClosed,
                    "the move {} leads from the class {} to {}, which is not listed",
                    step(),
                    from(),
                    to()
                );
                own.push(Blocker { state, carry });
            }
        }
        let numbers = own
            .into_iter()
            .map(|blocker| blockers.number(blocker, ruleset.dimension, budget));
        cases.push((residue.as_slice(), (start, numbers.collect::<Result<_>>()?)));
    }
    Ok(cases)
}

/// The fault for the newest case, with a position that leads to it.
fn mismatch(blocked: bool, origins: &[Origin], dfa: &Dfa, region: &Region) -> Fault {
    let (mut origin, mut digits) = (origins.last(), Vec::new());
    while let Some(&Origin::Digit { from, digit }) = origin {
        digits.push(digit);
        origin = origins.get(from);
    }
    digits.reverse();
    let position = match origin {
        Some(Origin::Class(residue)) if digits.len() <= 1000 => {
            tuple(&region.position(residue, dfa.base(), &digits))
        }
        _ => format!("a position of {} digits", digits.len()),
    };
    if blocked {
        fault!(
            AutomatonKernel,
            "{position} is in the set, yet it is defeated or has a move into the set"
        )
    } else {
        fault!(
            AutomatonKernel,
            "{position} is not in the set, yet it has no move into the set"
        )
    }
}
