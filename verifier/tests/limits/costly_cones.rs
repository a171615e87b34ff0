//! Small files of `cones` evidence that are made to cost as much as they can.

use itertools::Itertools;

use crate::capped::{Checker, in_both};
use crate::costly::grows;
use crate::files::{STRATIFIED, all_pairs_but_one, complex, file, list, pair};

in_both! {
    many_ways, many_transversals, many_pairs_of_cones, many_generators_for_each_vector,
    many_generators_for_each_transversal,
}

/// A list that doubles with each pair is whole for so many pairs, and is cut short for more.
const FEW: usize = 3;

fn by_cones(game: &str, generators: &str, cones: &str, steps: &str, weights: &str) -> Vec<u8> {
    let evidence = format!(
        r#""kind":"cones","generators":{generators},"cones":{cones},"steps":{steps},"weights":{weights}"#
    );
    file(game, STRATIFIED, &evidence)
}

/// So many different sets of numbers from 1, by the binary digits of a counter.
fn sets(count: usize) -> impl Iterator<Item = Vec<usize>> {
    (0..count).map(|set| (1..=20).filter(|bit| set >> (bit - 1) & 1 == 1).collect())
}

/// Ways to choose a vertex of each pair.
fn choices(pairs: usize) -> impl Iterator<Item = Vec<usize>> {
    (1..=pairs)
        .map(pair)
        .multi_cartesian_product()
        .take(1 << FEW)
}

/// A step with these pairs as its blocks, after which all ways end.
fn step_of_pairs(pairs: usize) -> String {
    list((1..=pairs).map(|number| format!(r#"{{"block":{},"next":0}}"#, list(pair(number)))))
}

/// Each pair is a circuit. Both branches of each step lead to the next, so there are 2^32 ways.
fn many_ways(checker: Checker) {
    grows(checker, [FEW, 32], "cones.apart", |pairs| {
        let step = |number: usize| {
            let next = (number + 1) % (pairs + 1);
            list(pair(number).map(|vertex| format!(r#"{{"block":[{vertex}],"next":{next}}}"#)))
        };
        let vector = |facet: Vec<_>| {
            list((1..=2 * pairs).map(|vertex| if facet.contains(&vertex) { 1 } else { -1 }))
        };
        let (circuits, steps) = (
            list((1..=pairs).map(pair).map(list)),
            list((1..=pairs).map(step)),
        );
        let (cones, weights) = (list([list(1..=pairs)]), list(choices(pairs).map(vector)));
        by_cones(
            &complex(2 * pairs, &circuits),
            &circuits,
            &cones,
            &steps,
            &weights,
        )
    });
}

/// One step has 2^32 transversals.
fn many_transversals(checker: Checker) {
    grows(checker, [FEW, 32], "cones.leaf", |pairs| {
        let (game, weights) = all_pairs_but_one(pairs);
        let (generators, cones) = (list(choices(pairs).map(list)), list([list(1..=1 << FEW)]));
        by_cones(
            &game,
            &generators,
            &cones,
            &list([step_of_pairs(pairs)]),
            &weights,
        )
    });
}

/// The first heap of a P-position is the sum of its other heaps, which are twins. The evidence is padded.
#[derive(Default)]
struct OneAgainstTwins {
    twins: usize,
    more_cones: usize,
    more_generators: usize,
    more_steps: usize,
    more_vectors: usize,
}

impl OneAgainstTwins {
    fn file(self) -> Vec<u8> {
        let (last, twins) = (self.twins + 1, list(2..=self.twins + 1));
        let game = format!(r#""kind":"simplicial","vertices":{last},"facets":[[1],{twins}]"#);
        let unused = sets(self.more_generators).map(|set| [set, vec![last - 1, last]].concat());
        let generators = list((2..=last).map(|twin| vec![1, twin]).chain(unused).map(list));
        let cones = list(sets(self.more_cones).map(list).chain([list(1..last)]));
        let first = format!(r#"[{{"block":[1],"next":0}},{{"block":{twins},"next":0}}]"#);
        let steps = list(
            [first]
                .into_iter()
                .chain(vec![step_of_pairs(8); self.more_steps]),
        );
        let vector =
            |sign: i64| list((1..=last).map(|vertex| if vertex == 1 { sign } else { -sign }));
        let weights =
            (0..self.more_vectors + 2).map(|number| vector([1 << 46, -1 << 46][number % 2]));
        by_cones(&game, &generators, &cones, &steps, &list(weights))
    }
}

/// Each vector serves each cone.
fn many_pairs_of_cones(checker: Checker) {
    grows(checker, [4, 15], "verified", |twins| {
        let (more_cones, more_vectors) = ((1 << twins) - 1, 600);
        OneAgainstTwins {
            twins,
            more_cones,
            more_vectors,
            ..Default::default()
        }
        .file()
    });
}

fn many_generators_for_each_vector(checker: Checker) {
    grows(checker, [20, 20_000], "verified", |more_generators| {
        let more_vectors = more_generators / 10;
        OneAgainstTwins {
            twins: 63,
            more_generators,
            more_vectors,
            ..Default::default()
        }
        .file()
    });
}

fn many_generators_for_each_transversal(checker: Checker) {
    grows(checker, [1400, 100_000], "verified", |more_generators| {
        let more_steps = more_generators / 1400;
        OneAgainstTwins {
            twins: 63,
            more_generators,
            more_steps,
            ..Default::default()
        }
        .file()
    });
}
