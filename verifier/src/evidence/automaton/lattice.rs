//! Checks the kernel lemma for a lattice game, at all positions of a region at once.
//!
//! Within one class, "this move leads into K" and "this is that defeated position" are sets of
//! quotients, called *blockers*, and K must be the complement of their union. Reading a digit turns
//! a blocker into another, and there are only finitely many. So there are finitely many *cases*,
//! each a state of K with a set of blockers. It is enough to check each case that can be reached,
//! at the vector zero.

use std::collections::HashMap;

use super::numbered::Numbered;
use super::{Dfa, KERNEL, Region, cost};
use crate::budget::Budget;
use crate::limits::fits;
use crate::rules::{Fault, Result, Rule, rejected};
use crate::statement::game::lattice::Ruleset;
use crate::text::tuple;
use crate::vectors::add_multiple;

const CLOSED: Rule = rejected("automaton.closed");

/// A message does not spell out a position of more digits.
const LONGEST_POSITION: usize = 1000;

/// A blocker holds each y such that the state accepts y + carry or, with no state, that is zero.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Blocker {
    state: Option<usize>,
    carry: Vec<i64>,
}

impl Blocker {
    /// Gives the blocker for what is left of y once the last digit of its first coordinate is read,
    /// and that coordinate has moved to the end. Gives `None` if no such y is blocked.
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

/// A case is a state of K and the numbers of the blockers that go with it, in increasing order.
type Case = (usize, Vec<usize>);

/// The origin of a case is how it was first reached.
enum Origin<'a> {
    Class(&'a [i64]),
    Digit { from: usize, digit: i64 },
}

/// A row holds all that the cases need to know of one blocker.
struct Row {
    next: Vec<Option<usize>>,
    blocks_zero: bool,
    blocks_everything: bool,
}

pub fn check(ruleset: &Ruleset, dfa: &Dfa, region: &Region, budget: &mut Budget) -> Result<()> {
    let mut blockers = Numbered::new();
    let first_cases = first_cases(ruleset, region, &mut blockers, budget)?;
    let rows = rows(blockers, ruleset.dimension, dfa, budget)?;

    // The cases are visited breadth first, so that a failure shows a small position.
    let (mut cases, mut origins) = (Numbered::<Case>::new(), Vec::new());
    let mut visit = |cases: &mut Numbered<Case>, (state, mut set): Case, origin| {
        let words = set.len();
        if let Some(&all) = set.iter().find(|&&blocker| rows[blocker].blocks_everything) {
            set = vec![all];
        }
        set.sort_unstable();
        set.dedup();
        let is_blocked = set.iter().any(|&blocker| rows[blocker].blocks_zero);
        if cases.number((state, set), words, budget)? == origins.len() {
            origins.push(origin);
        }
        if dfa.accepting[state] == is_blocked {
            return Err(mismatch(is_blocked, &origins, dfa, region));
        }
        Ok(())
    };
    for (residue, case) in first_cases {
        visit(&mut cases, case, Origin::Class(residue))?;
    }
    for from in 0.. {
        let Some((state, set)) = cases.values.get(from).cloned() else {
            break;
        };
        for (digit, column) in (0..dfa.base()).zip(0..) {
            let set = set.iter().filter_map(|&blocker| rows[blocker].next[column]);
            let case = (dfa.read(state, digit)?.0, set.collect());
            visit(&mut cases, case, Origin::Digit { from, digit })?;
        }
    }
    Ok(())
}

/// Gives a row for each of the blockers, and for each that digits can lead to from them.
fn rows(
    mut blockers: Numbered<Blocker>,
    dimension: usize,
    dfa: &Dfa,
    budget: &mut Budget,
) -> Result<Vec<Row>> {
    let mut rows = Vec::new();
    while let Some(blocker) = blockers.values.get(rows.len()).cloned() {
        let is_empty = blocker
            .state
            .is_some_and(|state| dfa.is_sink(state) && !dfa.accepting[state]);
        let mut next = Vec::new();
        for digit in 0..dfa.base() {
            budget.spend(cost::BLOCKER_READS_A_DIGIT)?;
            let after = blocker.after(digit, dfa)?.filter(|_| !is_empty);
            let number = after.map(|after| blockers.number(after, dimension, budget));
            next.push(number.transpose()?);
        }
        rows.push(Row {
            next,
            blocks_zero: blocker.blocks_zero(dfa)?,
            blocks_everything: blocker.blocks_everything(dfa),
        });
    }
    Ok(rows)
}

/// Gives the case of each class before any digit is read. Checks that no move leaves the region.
fn first_cases<'a>(
    ruleset: &Ruleset,
    region: &'a Region,
    blockers: &mut Numbered<Blocker>,
    budget: &mut Budget,
) -> Result<Vec<(&'a [i64], Case)>> {
    let Ruleset {
        dimension,
        moves,
        defeated,
    } = ruleset;
    budget.spend(cost::moves_of_classes(
        region.starts.len(),
        moves.len(),
        *dimension,
    ))?;
    let mut defeated_by_class: HashMap<_, Vec<_>> = HashMap::new();
    for (residue, quotient) in defeated.iter().map(|position| region.split(position)) {
        let mut carry = vec![0; quotient.len()];
        add_multiple(&mut carry, -1, &quotient)?;
        defeated_by_class
            .entry(residue)
            .or_default()
            .push(Blocker { state: None, carry });
    }
    let mut cases = Vec::new();
    for (residue, &start) in &region.starts {
        let mut in_class = defeated_by_class.remove(residue).unwrap_or_default();
        for step in moves {
            let mut moved = residue.clone();
            add_multiple(&mut moved, -1, step)?;
            let (target, carry) = region.split(&moved);
            if target.iter().all(|&entry| entry >= 0) {
                let state = region.starts.get(&target).copied();
                require!(
                    state.is_some(),
                    CLOSED,
                    "the move {} leads from the class {} to {}, which is not listed",
                    tuple(step),
                    tuple(residue),
                    tuple(target)
                );
                in_class.push(Blocker { state, carry });
            }
        }
        let numbers = in_class
            .into_iter()
            .map(|blocker| blockers.number(blocker, *dimension, budget));
        cases.push((residue.as_slice(), (start, numbers.collect::<Result<_>>()?)));
    }
    Ok(cases)
}

/// Gives the fault for the newest case, with a position that leads to it.
fn mismatch(is_blocked: bool, origins: &[Origin], dfa: &Dfa, region: &Region) -> Fault {
    let (mut origin, mut digits) = (origins.last(), Vec::new());
    while let Some(&Origin::Digit { from, digit }) = origin {
        digits.push(digit);
        origin = origins.get(from);
    }
    digits.reverse();
    let position = match origin {
        Some(Origin::Class(residue)) if digits.len() <= LONGEST_POSITION => {
            tuple(region.position(residue, dfa.base(), &digits))
        }
        _ => format!("a position of {} digits", digits.len()),
    };
    let how = if is_blocked {
        "is in the set, yet it is defeated or has a"
    } else {
        "is not in the set, yet it has no"
    };
    fault!(KERNEL, "{position} {how} move into the set")
}
