//! Pumps: digit words that show a set of natural numbers not to be eventually periodic.
//!
//! A pump is five words u, α, v, β and w. For all i, j ≥ 1, the numbers with the digits uαⁱvw are
//! on one side of the set, and those with the digits uαⁱvβʲw are on the other. Not every aperiodic
//! set has a pump: the Thue–Morse set has none.

use std::hash::Hash;

use indexmap::IndexMap;
use itertools::Itertools;
use rustc_hash::FxBuildHasher;

use super::{Dfa, State};
use crate::model::deadline::{Deadline, Search};

/// The time of the search is cubic in the number of states, so it passes over minimal automata with
/// more than this.
const MOST_STATES: usize = 160;
/// This many pumps are compared, and the shortest is taken.
const CANDIDATES: usize = 32;

/// The five words of a pump. Each has its least significant digit first.
#[derive(Clone, Debug)]
pub struct Pump {
    pub base: usize,
    pub u: Vec<usize>,
    pub alpha: Vec<usize>,
    pub v: Vec<usize>,
    pub beta: Vec<usize>,
    pub w: Vec<usize>,
    /// Whether the numbers without β are the ones in the set.
    pub short_is_member: bool,
}

/// A pump for the automaton's first set, whose α and β are loops of this very automaton.
pub fn find(dfa: &Dfa, deadline: Deadline) -> Search<Option<Pump>> {
    let minimal = dfa.minimised(deadline)?;
    if minimal.states() > MOST_STATES {
        return Ok(None);
    }
    let states = 0..minimal.states() as State;
    let loops: Vec<_> = states
        .filter_map(|state| Some((state, shortest_loop(&minimal, state)?)))
        .collect();
    let mut pumps = Vec::new();
    for &(r, _) in &loops {
        deadline.check()?;
        let room = CANDIDATES - pumps.len();
        pumps.extend(
            falling_into(&minimal, r)
                .filter_map(|before| complete(&minimal, &loops, before, r))
                .take(room),
        );
    }
    let length = |pump: &Pump| {
        pump.u.len() + pump.alpha.len() + pump.v.len() + pump.beta.len() + pump.w.len()
    };
    Ok(pumps
        .into_iter()
        .map(|pump| lift(dfa, pump))
        .min_by_key(length))
}

/// The other states from which some word leads to `r` that also leads from `r` to `r`.
fn falling_into(dfa: &Dfa, r: State) -> impl Iterator<Item = State> {
    let (states, base) = (dfa.states(), dfa.base());
    let mut sources = vec![Vec::new(); states * base];
    for (state, digit) in (0..states).cartesian_product(0..base) {
        sources[dfa.step(state as State, digit) as usize * base + digit].push(state);
    }
    let r = r as usize;
    let mut merges = vec![false; states * states];
    let mut pending = vec![(r, r)];
    while let Some((a, b)) = pending.pop() {
        for digit in 0..base {
            for (&a, &b) in sources[a * base + digit]
                .iter()
                .cartesian_product(&sources[b * base + digit])
            {
                if !std::mem::replace(&mut merges[a * states + b], true) {
                    pending.push((a, b));
                }
            }
        }
    }
    (0..states)
        .filter(move |&state| state != r && merges[state * states + r])
        .map(|state| state as State)
}

/// The pump with the state `before` after uαv and the state `r` after β, if there is one.
fn complete(dfa: &Dfa, loops: &[(State, Vec<usize>)], before: State, r: State) -> Option<Pump> {
    let base = dfa.base();
    let both = |&(a, b): &(State, State), digit| (dfa.step(a, digit), dfa.step(b, digit));
    let w = shortest_word(
        base,
        ((before, r), false),
        |(pair, nonzero), digit| (both(pair, digit), *nonzero || digit != 0),
        |&((a, b), nonzero)| nonzero && dfa.is_accepting(a) != dfa.is_accepting(b),
    )?;
    let beta = shortest_word(base, (before, r), both, |&pair| pair == (r, r))?;
    let ways = loops.iter().filter_map(|(q, alpha)| {
        Some((path(dfa, *q, before)?, path(dfa, dfa.roots[0], *q)?, alpha))
    });
    let (v, u, alpha) = ways.min_by_key(|(v, u, alpha)| u.len() + alpha.len() + v.len())?;
    let short_is_member = dfa.is_accepting(dfa.run(before, &w));
    Some(Pump {
        base,
        u,
        alpha: alpha.clone(),
        v,
        beta,
        w,
        short_is_member,
    })
}

/// Carries a pump of the minimal automaton over to `dfa`, which has the same set. A loop of the
/// former need not be a loop of `dfa`, but some power of it is.
fn lift(dfa: &Dfa, pump: Pump) -> Pump {
    let looping_power = |from: State, word: &[usize]| {
        let mut powers = (1..).map(|exponent| word.repeat(exponent));
        let looping =
            powers.find(|power| dfa.run(dfa.run(from, power), power) == dfa.run(from, power));
        looping.expect("some power of a map on a finite set is idempotent")
    };
    let after_u = dfa.run(dfa.roots[0], &pump.u);
    let alpha = looping_power(after_u, &pump.alpha);
    let beta = looping_power(dfa.run(dfa.run(after_u, &alpha), &pump.v), &pump.beta);
    Pump {
        alpha,
        beta,
        ..pump
    }
}

fn path(dfa: &Dfa, from: State, to: State) -> Option<Vec<usize>> {
    shortest_word(
        dfa.base(),
        from,
        |&state, digit| dfa.step(state, digit),
        |&state| state == to,
    )
}

fn shortest_loop(dfa: &Dfa, state: State) -> Option<Vec<usize>> {
    let step = |&(from, _): &(State, bool), digit| (dfa.step(from, digit), true);
    shortest_word(dfa.base(), (state, false), step, |&end| {
        end == (state, true)
    })
}

fn shortest_word<S: Eq + Hash>(
    base: usize,
    start: S,
    step: impl Fn(&S, usize) -> S,
    is_goal: impl Fn(&S) -> bool,
) -> Option<Vec<usize>> {
    let mut reached =
        IndexMap::<S, Option<(usize, usize)>, FxBuildHasher>::from_iter([(start, None)]);
    let mut index = 0;
    while !is_goal(reached.get_index(index)?.0) {
        for digit in 0..base {
            let next = step(reached.get_index(index)?.0, digit);
            reached.entry(next).or_insert(Some((index, digit)));
        }
        index += 1;
    }
    let steps = std::iter::successors(reached[index], |&(earlier, _)| reached[earlier]);
    Some(
        steps
            .map(|(_, digit)| digit)
            .collect_vec()
            .into_iter()
            .rev()
            .collect(),
    )
}
