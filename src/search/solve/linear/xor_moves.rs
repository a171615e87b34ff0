//! The moves into a piece that has an xor.
//!
//! No linear program finds such a move, so all the plain ones are listed. Constraints are made tight, one after the
//! other, until the new heaps are settled. Whenever two entries of a triple are settled, the third is their xor.

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::Form;
use super::case::{Found, Work, too_large};
use super::cell::{Cell, Extra};
use super::laws::orders;
use super::project::{Projection, Region};
use super::settle::plain_xor;

/// The most partial eliminations for one face and one piece.
const MOST_STATES: usize = 20_000;

/// Regions for the moves into the piece that lower only heaps of the face. Some may be empty.
pub fn regions(heaps: usize, face: &[usize], piece: &Cell, work: &Work) -> Found<Vec<Region>> {
    let (mut waiting, mut seen) = (
        vec![Projection::new(heaps, face, piece)],
        FxHashSet::default(),
    );
    let mut found = Vec::new();
    while let Some(state) = waiting.pop() {
        work.spend(1)?;
        let Some(state) = forced(state) else { continue };
        if state.unknowns.is_empty() {
            found.extend(state.into_region());
            continue;
        }
        if !seen.insert(state.key()) {
            continue;
        }
        if seen.len() > MOST_STATES {
            return Err(too_large("has too many moves to choose from"));
        }
        for bound in &state.constraints {
            if let Some(&unknown) =
                (state.unknowns.iter()).find(|&&unknown| state.is_usable(unknown, bound))
            {
                let mut next = state.clone();
                next.set(unknown, bound);
                waiting.push(next);
            }
        }
    }
    Ok(found.into_iter().unique().collect())
}

/// Sets the unknowns that equations and triples leave no choice about. It fails if that breaks a constraint.
fn forced(mut state: Projection) -> Option<Projection> {
    loop {
        state.tidy()?;
        let equations = (state.constraints.iter()).filter(|form| state.is_equation(form));
        let solvable = (equations.cartesian_product(&state.unknowns))
            .filter(|(form, unknown)| state.is_usable(**unknown, form))
            .min_by_key(|(form, unknown)| form.factor(**unknown).abs());
        if let Some((form, &unknown)) = solvable {
            state.set(unknown, &form.clone());
        } else if !meet_a_triple(&mut state) {
            return Some(state);
        }
    }
}

/// Turns a triple into an equation, if two of its entries give the third.
fn meet_a_triple(state: &mut Projection) -> bool {
    let is_settled = |form: &Form| {
        state
            .unknowns
            .iter()
            .all(|&unknown| form.factor(unknown) == 0)
    };
    let numbered = state.triples.iter().enumerate();
    let ordered =
        numbered.flat_map(|(index, triple)| orders(triple).map(move |order| (index, order)));
    // An equation that needs no new variable comes first.
    let found = ordered
        .filter(|(_, [p, q, _])| plain_xor(p, q).is_some() || is_settled(p) && is_settled(q))
        .min_by_key(|(_, [p, q, _])| plain_xor(p, q).is_none());
    let Some((index, [p, q, r])) = found else {
        return false;
    };
    state.triples.remove(index);
    let xor = plain_xor(&p, &q).unwrap_or_else(|| {
        let mut pair = [p.clone(), q.clone()];
        pair.sort();
        state.variable_for(Extra::Xor(pair))
    });
    state
        .constraints
        .extend([p, q, r.minus(&xor), xor.minus(&r)]);
    true
}
