//! Tries each map of states that a faulty minimiser could give, on all automata of three states.

use itertools::{Itertools, iproduct, repeat_n};

use super::Dfa;
use crate::evidence::automaton::minimise;

const STATES: usize = 3;

fn tuples(length: usize, below: usize) -> Vec<Vec<usize>> {
    repeat_n(0..below, length)
        .multi_cartesian_product()
        .collect()
}

fn automata() -> impl Iterator<Item = Dfa> {
    let maps = || tuples(STATES, STATES);
    iproduct!(maps(), maps(), tuples(STATES, 2)).map(|(on_zero, on_one, accepting)| Dfa {
        base: 2,
        next: vec![on_zero, on_one],
        accepting: accepting.iter().map(|&bit| bit == 1).collect(),
    })
}

/// States of two such automata that agree on all words of up to four digits agree on all words.
fn behaviour(dfa: &Dfa, state: usize, digits: usize) -> Vec<bool> {
    let later = digits.checked_sub(1).into_iter().flat_map(|rest| {
        dfa.next
            .iter()
            .flat_map(move |successors| behaviour(dfa, successors[state], rest))
    });
    later.chain([dfa.accepting[state]]).collect()
}

#[test]
fn no_map_that_is_let_through_changes_the_set() {
    let maps = [2, 3, 4].map(|length| tuples(length, 4)).concat();
    let mut merged = 0_usize;
    for dfa in automata() {
        for quotient in maps.iter().filter_map(|classes| dfa.quotient(classes)) {
            assert_eq!(behaviour(&quotient, 0, 4), behaviour(&dfa, 0, 4));
            merged = merged.saturating_add((quotient.states() < STATES).into());
        }
    }
    assert!(merged > 1000);
}

#[test]
fn the_minimiser_is_let_through_and_merges_all_that_it_can() {
    for dfa in automata() {
        let behaviours = (0..STATES).map(|state| behaviour(&dfa, state, 4));
        let quotient = dfa.quotient(&minimise::classes(&dfa));
        assert_eq!(
            quotient.as_ref().map(Dfa::states),
            Some(behaviours.unique().count())
        );
    }
}
