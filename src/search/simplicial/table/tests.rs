use super::*;
use crate::model::complex::Given;
use crate::model::vector::under;
use crate::model::vertex_set::VertexSet;

/// The plain method: one position at a time, with a flag for each facet.
fn plain(facets: &[Vec<usize>], top: &[i64], defeated: &[Vector]) -> Vec<Vector> {
    let mut reach = FxHashMap::<Vector, Vec<bool>>::default();
    let mut p_positions = Vec::new();
    for position in under(top) {
        let lowered = |vertex: usize| {
            (0..top.len())
                .map(|v| position[v] - i64::from(v == vertex))
                .collect_vec()
        };
        let within = |(f, facet): (usize, &Vec<usize>)| {
            facet
                .iter()
                .any(|&v| position[v] > 0 && reach[&lowered(v)][f])
        };
        let mut flags = facets.iter().enumerate().map(within).collect_vec();
        if !flags.contains(&true) && !defeated.contains(&position) {
            flags.fill(true);
            p_positions.push(position.clone());
        }
        reach.insert(position, flags);
    }
    p_positions
}

struct Counting;

impl Visitor for Counting {
    fn wants_positions(&self) -> bool {
        false
    }

    fn position(&mut self, _: &[i64]) -> Search<()> {
        panic!("no position was wanted")
    }
}

fn compare(facets: &[Vec<usize>], top: &[i64], defeated: &[Vector]) {
    let n = top.len();
    let complex = Complex::new(
        n,
        Given::Facets,
        facets
            .iter()
            .map(|facet| VertexSet::of(n, facet.clone()))
            .collect(),
    );
    let expected = plain(facets, top, defeated);
    for in_order in [true, false] {
        let sweep = Sweep::plan(&complex, top, in_order, Deadline::NEVER).unwrap();
        let mut found = Vec::new();
        sweep.run(defeated, &mut found, Deadline::NEVER).unwrap();
        if !in_order {
            found.sort();
        }
        assert!(
            found == expected,
            "{facets:?} under {top:?} without {defeated:?}"
        );
        assert_eq!(
            sweep.run(defeated, &mut Counting, Deadline::NEVER),
            Ok(expected.len() as u64)
        );
    }
}

#[test]
fn agrees_with_the_plain_method_at_every_word_size() {
    let mut random = fastrand::Rng::with_seed(6);
    for _ in 0..400 {
        let n = random.usize(1..8);
        let mut facets = (0..random.usize(0..6))
            .map(|_| (0..n).filter(|_| random.bool()).collect_vec())
            .collect_vec();
        facets.extend((0..n).map(|vertex| vec![vertex]));
        let mut top = (0..n)
            .map(|_| random.i64(0..=[9, 9, 5, 3, 2, 2, 1][n - 1]))
            .collect_vec();
        for _ in 0..if n < 4 { 2 } else { 1 } {
            top[random.usize(..n)] = random
                .choice([1, 2, 7, 8, 15, 16, 31, 32, 63, 64, 129])
                .unwrap();
        }
        let defeated = (0..random.usize(0..4))
            .map(|_| (0..n).map(|_| random.i64(0..2)).collect())
            .collect_vec();
        compare(&facets, &top, &defeated);
    }
}

#[test]
fn agrees_with_the_plain_method_on_several_threads() {
    let ring = (0..10)
        .map(|vertex| vec![vertex, (vertex + 1) % 10, (vertex + 3) % 10])
        .collect_vec();
    compare(&ring, &[1, 2, 3, 3, 3, 3, 3, 1, 1, 1], &[]);
}

#[test]
fn a_few_positions_cast_the_same_shadow_as_many() {
    let (mut random, top) = (fastrand::Rng::with_seed(7), [8, 9, 10, 11]);
    let shape = Shape::<u16>::new(&top.map(|most| most as usize + 1), &[], Deadline::NEVER);
    let slab = |positions: &mut dyn Iterator<Item = &Vector>| {
        let mut words = vec![0_u16; shape.words()];
        for position in positions {
            let (word, bit) =
                shape.locate(&position.iter().map(|&heap| heap as usize).collect_vec());
            words[word] |= 1 << bit;
        }
        words
    };
    let all = under(&top).collect_vec();
    for count in (0..5).cycle().take(60) {
        let (facets, from) = (
            [random.u64(..16), random.u64(..16)],
            random.choose_multiple(&all, count),
        );
        let mut shadow = slab(&mut [].iter());
        shape.spread(
            &Traces::new(&facets, 0, 4),
            &slab(&mut from.iter().copied()),
            &mut shadow,
            &mut shape.scratch()[0],
        );
        let is_above = |position: &&Vector| {
            itertools::iproduct!(facets, &from).any(|(facet, low)| {
                (0..4).all(|axis| {
                    position[axis] == low[axis]
                        || facet >> axis & 1 == 1 && position[axis] > low[axis]
                })
            })
        };
        let inside = shadow.iter().map(|word| word & 0x1ff).collect_vec();
        assert!(
            inside == slab(&mut all.iter().filter(is_above)),
            "{facets:?} from {from:?}"
        );
    }
}
