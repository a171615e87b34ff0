//! Small files of `join` evidence that are made to cost as much as they can.

use itertools::iproduct;

use crate::capped::{Checker, in_both};
use crate::costly::grows;
use crate::files::{HAS_P, NO_POINTS, all_pairs_but_one, complex, file, list};

in_both! { many_circuits_for_each_of_many_parts, many_circuits_from_few_facets }

fn part(heaps: &str, evidence: &str) -> String {
    format!(r#"{{"heaps":{heaps},"evidence":{{{evidence}}}}}"#)
}

fn by_parts(game: &str, parts: impl IntoIterator<Item = String>) -> Vec<u8> {
    file(
        game,
        HAS_P,
        &format!(r#""kind":"join","parts":{}"#, list(parts)),
    )
}

/// Two heaps of twins make all the circuits, and each other vertex is a part of its own.
fn many_circuits_for_each_of_many_parts(checker: Checker) {
    grows(checker, [3, 440], "verified", |twins| {
        let (one, other, vertices) = (1..=twins, twins + 1..=2 * twins, 9 * twins);
        let circuits = list(iproduct!(one.clone(), other.clone()).map(|(a, b)| list([a, b])));
        let both = part(
            &list([list(one), list(other)]),
            r#""kind":"weights","vectors":[[1,-1],[-1,1]]"#,
        );
        let alone =
            (2 * twins + 1..=vertices).map(|vertex| part(&format!("[[{vertex}]]"), NO_POINTS));
        by_parts(&complex(vertices, &circuits), alone.chain([both]))
    });
}

/// The twins are left apart, so the one part has 2^40 circuits.
fn many_circuits_from_few_facets(checker: Checker) {
    grows(checker, [3, 40], "verified", |pairs| {
        let (game, vectors) = all_pairs_but_one(pairs);
        let heaps = list((1..=2 * pairs).map(|vertex| list([vertex])));
        by_parts(
            &game,
            [part(
                &heaps,
                &format!(r#""kind":"weights","vectors":{vectors}"#),
            )],
        )
    });
}
