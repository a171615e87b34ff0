//! Small files of `quotient` evidence that are made to cost as much as they can.

use crate::capped::{Checker, in_both};
use crate::costly::grows;
use crate::files::{STRATIFIED, file, lattice, list};

in_both! { a_long_cycle_for_each_of_many_heaps, a_monoid_of_too_many_pairs, many_moves_that_leave_many_heaps }

/// Each heap can be taken away, and acts as one step round a cycle whose odd elements are P. So the
/// check gets to its last rule, which only the cycle of two elements meets.
fn cycle(dimension: usize, order: usize) -> Vec<u8> {
    let moves =
        list((0..dimension).map(|heap| list((0..dimension).map(|axis| u8::from(axis == heap)))));
    let row = list((1..=order).map(|element| element % order));
    let (weights, action) = (list(vec![1; dimension]), list(vec![row; dimension]));
    let odd = list((1..order).step_by(2));
    file(
        &format!(
            r#""kind":"misere-lattice","dimension":{dimension},"moves":{moves},"defeated":[]"#
        ),
        STRATIFIED,
        &format!(
            r#""kind":"quotient","positivity":{weights},"action":{action},"p_elements":{odd}"#
        ),
    )
}

fn a_long_cycle_for_each_of_many_heaps(checker: Checker) {
    grows(checker, [2, 2800], "quotient.reduced", |order| {
        cycle(8, order)
    });
}

fn a_monoid_of_too_many_pairs(checker: Checker) {
    grows(checker, [2, 6000], "limit.work", |order| cycle(1, order));
}

/// A heap of the second sort becomes any number of the first, up to a bound.
fn many_moves_that_leave_many_heaps(checker: Checker) {
    grows(checker, [3, 200_000], "verified", |most| {
        let moves = (1..=most)
            .map(|left| format!("[-{left},1]"))
            .chain(["[1,0]".into()]);
        let evidence = format!(
            r#""kind":"quotient","positivity":[1,{}],"values":[1,2]"#,
            most + 1
        );
        file(&lattice(2, &list(moves)), STRATIFIED, &evidence)
    });
}
