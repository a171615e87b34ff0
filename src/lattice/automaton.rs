//! `automaton` evidence: the P-positions of a region, guessed from a table and then proved by the kernel lemma.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;

use super::region::Region;
use super::ruleset::{minus, on_board};
use super::table::Table;
use super::{Ruleset, Vector, periods};
use crate::automata::guess::{Sample, guess};
use crate::automata::{Affine, Dfa, Limits, State};
use crate::search::{Deadline, Search, Unknown};

pub const BASES: [usize; 3] = [2, 3, 5];
const MOST_STATES: usize = 20_000;
const MOST_PRODUCT_STATES: usize = 1_000_000;
/// Positions at which a guess is compared with the table before it is checked in full.
const SPOT_CHECKS: usize = 4000;

/// A position of the region is P when the automaton, from the root of the position's class, accepts its quotient.
#[derive(Debug)]
pub struct PSet {
    pub weights: Vector,
    pub classes: Classes,
    /// One root for each class.
    pub dfa: Dfa,
}

/// The classes of a region modulo a period, which is 0 in the bounded coordinates.
#[derive(Clone, Debug)]
pub struct Classes {
    pub period: Vector,
    pub residues: Vec<Vector>,
    free: Vec<usize>,
}

impl Classes {
    fn new(region: &Region, period: Vector) -> Self {
        let residues = region.slices.iter().flat_map(|slice| {
            let ranges = slice.iter().zip(&period).map(|(&entry, &period)| entry..entry + period.max(1));
            ranges.multi_cartesian_product()
        });
        Self { residues: residues.collect(), free: region.free.clone(), period }
    }

    /// How many coordinates the automaton reads.
    pub fn dimension(&self) -> usize {
        self.free.len()
    }

    /// The residue and the quotient of a vector.
    fn split(&self, vector: &[i64]) -> (Vector, Vector) {
        let mut residue = vector.to_vec();
        self.free.iter().for_each(|&axis| residue[axis] = vector[axis].rem_euclid(self.period[axis]));
        (residue, self.free.iter().map(|&axis| vector[axis].div_euclid(self.period[axis])).collect())
    }

    /// Adds to a vector the period times a quotient.
    pub fn advance(&self, vector: &mut [i64], quotient: &[i64]) {
        self.free.iter().zip(quotient).for_each(|(&axis, entry)| vector[axis] += self.period[axis] * entry);
    }
}

struct ByClass<'a> {
    table: &'a Table,
    classes: &'a Classes,
    position: std::cell::RefCell<Vector>,
}

impl Sample for ByClass<'_> {
    fn sets(&self) -> usize {
        self.classes.residues.len()
    }

    fn dimension(&self) -> usize {
        self.classes.dimension()
    }

    fn contains(&self, class: usize, quotient: &[i64]) -> Option<bool> {
        let mut position = self.position.borrow_mut();
        position.clone_from(&self.classes.residues[class]);
        self.classes.advance(&mut position, quotient);
        self.table.is_p(&mut position)
    }
}

impl PSet {
    /// Tries each likely period and base, with about `lookups` values of the table for each guess.
    pub fn find(
        ruleset: &Ruleset,
        region: &Region,
        table: &Table,
        lookups: usize,
        deadline: Deadline,
    ) -> Search<Option<Self>> {
        for (period, base) in periods::candidates(table, region).into_iter().cartesian_product(BASES) {
            let classes = Classes::new(region, period);
            let sample = ByClass { table, classes: &classes, position: Vec::new().into() };
            match proved_guess(ruleset, &sample, base, lookups, deadline) {
                Ok(Some(dfa)) => return Ok(Some(Self { weights: table.weights().to_vec(), classes, dfa })),
                Ok(None) | Err(Unknown::Limit(_)) => {}
                Err(stop) => return Err(stop),
            }
        }
        Ok(None)
    }
}

/// A wrong guess has taken two states for one, so the next looks one digit further ahead.
fn proved_guess(
    ruleset: &Ruleset,
    sample: &ByClass,
    base: usize,
    lookups: usize,
    deadline: Deadline,
) -> Search<Option<Dfa>> {
    let mut refuted = None;
    for lookahead in sample.dimension() as u32.. {
        let signatures = lookups / base.pow(lookahead);
        let Some(spare) = signatures.checked_sub(sample.sets()) else { break };
        let limits = Limits { states: MOST_STATES.min(spare / base), deadline };
        let Some(dfa) = guess(sample, base, lookahead, limits)? else { break };
        if refuted.as_ref() != Some(&dfa)
            && fits_table(&dfa, sample)
            && is_kernel(ruleset, sample.classes, &dfa, Limits { states: MOST_PRODUCT_STATES, deadline })?
        {
            return Ok(Some(dfa));
        }
        refuted = Some(dfa);
    }
    Ok(None)
}

fn fits_table(dfa: &Dfa, sample: &ByClass) -> bool {
    let (classes, table) = (sample.classes, sample.table);
    let mut random = fastrand::Rng::with_seed(0);
    let reach = |axis: usize| table.bound() / table.weights()[axis] / classes.period[axis] / classes.dimension() as i64;
    (0..sample.sets()).cycle().take(SPOT_CHECKS.max(sample.sets())).all(|class| {
        let quotient: Vector = classes.free.iter().map(|&axis| random.i64(0..=reach(axis))).collect();
        sample.contains(class, &quotient).is_none_or(|is_p| is_p == dfa.contains(dfa.roots()[class], &quotient))
    })
}

/// Whether the guess holds, in each class, exactly the undefeated positions with no move into the guess.
fn is_kernel(ruleset: &Ruleset, classes: &Classes, dfa: &Dfa, limits: Limits) -> Search<bool> {
    let roots: BTreeMap<_, _> = classes.residues.iter().zip(dfa.roots().iter().copied()).collect();
    let defeated = ruleset.defeated().iter().map(|position| classes.split(position)).into_group_map();
    let zero = Dfa::zero(dfa.base());
    let mut shifted = BTreeMap::new();
    for (&residue, &root) in &roots {
        // Each way of not being P is the set of a state, or the single vector zero, shifted.
        let targets = ruleset.moves().iter().map(|step| classes.split(&minus(residue, step)));
        let moves = targets.filter(|(target, _)| on_board(target)).map(|(target, shift)| (roots[&target], shift));
        let moves =
            moves.filter(|&(state, _)| dfa.constant(state) != Some(false)).map(|(state, shift)| (Some(state), shift));
        let points =
            defeated.get(residue).into_iter().flatten().map(|point| (None, point.iter().map(|x| -x).collect()));
        let ways: BTreeSet<(Option<State>, Vector)> = moves.chain(points).collect();

        let mut not_p = Dfa::empty(dfa.base());
        // Whole classes of P-positions come first: they often settle the matter.
        for way in ways.into_iter().sorted_by_key(|(state, _)| state.and_then(|state| dfa.constant(state)).is_none()) {
            if not_p.constant(0) == Some(true) {
                break;
            }
            if !shifted.contains_key(&way) {
                let (source, state) = way.0.map_or((&zero, 0), |state| (dfa, state));
                let set = source.preimage(state, &Affine::translation(way.1.clone()), limits)?;
                shifted.insert(way.clone(), set.minimised(limits.deadline)?);
            }
            not_p = not_p.product(0, &shifted[&way], |a, b| a || b, limits)?;
        }
        if dfa.product(root, &not_p, |a, b| a == b, limits)?.constant(0) != Some(false) {
            return Ok(false);
        }
    }
    Ok(true)
}
