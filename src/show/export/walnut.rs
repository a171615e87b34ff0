//! The P-positions of the whole board, as a file for the Automata Library of the Walnut prover.
//!
//! Walnut reads one digit of every coordinate at once, so a letter is a whole column. A missing
//! transition rejects.

use std::fmt::Write;
use std::time::Duration;

use indexmap::IndexSet;
use itertools::Itertools;
use num_bigint::BigInt;

use crate::engine::automata::{Dfa, DfaLimits, State};
use crate::model::certificate::types::Automaton;
use crate::model::deadline::{Deadline, Search, Unknown};

const MOST_LETTERS: usize = 1 << 16;
const MOST_TRANSITIONS: usize = 1 << 21;
/// The most numbers that the subset construction may hold.
const MOST_NUMBERS: usize = 1 << 25;
const TIME: Duration = Duration::from_secs(60);

/// Tells why the automaton is not one for the whole board, if it is not.
pub fn gap(automaton: &Automaton) -> Option<&'static str> {
    let Automaton {
        period: Some(period),
        classes: Some(classes),
        ..
    } = automaton
    else {
        return (!automaton.caps.is_empty())
            .then_some("it is only for positions with some heaps capped");
    };
    let residues: BigInt = period.iter().map(|&entry| BigInt::from(entry)).product();
    (residues != classes.len().into())
        .then_some("it is only for some slices or classes of positions")
}

/// Writes the file. The automaton must have no [`gap`].
pub fn render(automaton: &Automaton, dimension: usize) -> Search<String> {
    let base = automaton.base;
    if (0..dimension)
        .try_fold(1, |letters: usize, _| letters.checked_mul(base))
        .is_none_or(|all| all > MOST_LETTERS)
    {
        return Err(Unknown::Limit(format!(
            "it would have {base}^{dimension} letters; the limit is {MOST_LETTERS}"
        )));
    }
    let dfa = of_positions(automaton, dimension)?;
    let mut text = vec![format!("lsd_{base}"); dimension].join(" ") + "\n";
    let (mut states, mut done, mut transitions) = (IndexSet::from([dfa.roots()[0]]), 0, 0);
    while let Some(&state) = states.get_index(done) {
        let _ = writeln!(text, "\n{done} {}", u8::from(dfa.is_accepting(state)));
        for (letter, to) in letters(&dfa, state, dimension) {
            let _ = writeln!(text, "{letter}-> {}", states.insert_full(to).0);
            transitions += 1;
        }
        if transitions > MOST_TRANSITIONS {
            return Err(Unknown::Limit(format!(
                "it would have over {MOST_TRANSITIONS} transitions, which is the limit"
            )));
        }
        done += 1;
    }
    Ok(text)
}

/// The letters that do not lead to the dead state, in order, and where they lead. A space follows
/// each digit.
fn letters(dfa: &Dfa, state: State, dimension: usize) -> Vec<(String, State)> {
    (0..dimension).fold(vec![(String::new(), state)], |prefixes, _| {
        let longer = prefixes.iter().cartesian_product(0..dfa.base());
        let longer = longer
            .map(|((prefix, state), digit)| (format!("{prefix}{digit} "), dfa.step(*state, digit)));
        longer
            .filter(|(_, to)| dfa.constant(*to) != Some(false))
            .collect()
    })
}

/// The minimal automaton that reads a position itself, and not its quotient.
///
/// It guesses the residue r and the digits of the quotient q. With m for the period, it works out
/// m·q + r by long multiplication, taking r as the first carry. A guess lives while its digits are
/// those that are read.
fn of_positions(automaton: &Automaton, dimension: usize) -> Search<Dfa> {
    type Guesses = Vec<(State, Vec<usize>)>;
    let (base, live) = (automaton.base, &automaton.live());
    let first: Guesses = match &automaton.classes {
        Some(all) => all
            .iter()
            .map(|class| {
                (
                    class.start,
                    class.residue.iter().map(|&r| r as usize).collect(),
                )
            })
            .collect(),
        None => vec![(0, vec![0; dimension])],
    };
    let limits = DfaLimits {
        states: MOST_NUMBERS / (first.len() * (dimension + 4)),
        deadline: Deadline::after(TIME),
    };
    let step =
        |&(axis, ref guesses): &(usize, Guesses), digit| {
            let extended = guesses.iter().cartesian_product(0..base).filter_map(
                |((state, carries), guess)| {
                    let sum = carries[axis] + guess * automaton.period(axis) as usize;
                    let to = automaton.next[*state as usize][guess];
                    (sum % base == digit && live[to as usize]).then(|| {
                        let mut carries = carries.clone();
                        carries[axis] = sum / base;
                        (to, carries)
                    })
                },
            );
            ((axis + 1) % dimension, extended.sorted().dedup().collect())
        };
    let accepting: IndexSet<_> = automaton.accepting.iter().collect();
    let accepts = |(_, guesses): &(usize, Guesses)| {
        guesses.iter().any(|(state, carries)| {
            accepting.contains(&state) && carries.iter().all(|&carry| carry == 0)
        })
    };
    Dfa::explore(base, (0, first), step, accepts, limits)?.minimised(limits.deadline)
}
