use super::*;
use crate::model::complex::Given;
use crate::model::ruleset::minus;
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

fn complex_of(facets: &[Vec<usize>], n: usize) -> Complex {
    Complex::new(
        n,
        Given::Facets,
        facets
            .iter()
            .map(|facet| VertexSet::of(n, facet.clone()))
            .collect(),
    )
}

fn compare(facets: &[Vec<usize>], top: &[i64], defeated: &[Vector]) {
    let (complex, expected) = (complex_of(facets, top.len()), plain(facets, top, defeated));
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

fn random_facets(random: &mut fastrand::Rng, n: usize) -> Vec<Vec<usize>> {
    let larger = (0..random.usize(0..7)).map(|_| (0..n).filter(|_| random.bool()).collect_vec());
    larger.chain((0..n).map(|vertex| vec![vertex])).collect()
}

#[test]
fn a_pipeline_counts_as_the_plain_method_does() {
    let mut random = fastrand::Rng::with_seed(8);
    for (least, most) in [(4, 7), (4, 7), (8, 15), (16, 31)].repeat(8) {
        let n = random.usize(3..7);
        let facets = random_facets(&mut random, n);
        let small = [4, 3, 2, 1][n - 3];
        let mut top = (0..n).map(|_| random.i64(1..=small)).collect_vec();
        (top[0], top[n - 1]) = (random.i64(least..=most), random.i64(least..=most));
        let defeated = (0..random.usize(0..4))
            .map(|_| (0..n).map(|_| random.i64(0..2)).collect())
            .collect_vec();
        let sweep = Sweep::plan(&complex_of(&facets, n), &top, true, Deadline::NEVER).unwrap();
        assert_eq!(
            sweep.count_in_lanes(&defeated, &mut Counting, Deadline::NEVER),
            Some(Ok(plain(&facets, &top, &defeated).len() as u64)),
            "{facets:?} under {top:?} without {defeated:?}"
        );
    }
}

/// The boxes are too large for the plain method, so the slabs are the oracle.
#[test]
fn pipelines_on_several_cores_count_as_slabs_do() {
    let mut random = fastrand::Rng::with_seed(10);
    let cores = rayon::ThreadPoolBuilder::new().num_threads(3);
    let cores = cores.build().unwrap();
    for (last, second) in [(15, 12), (9, 19), (17, 20)].repeat(2) {
        let top = [last, 7, 7, 6, 6, second, last];
        let faces = (0..12).map(|_| random.choose_multiple(0..7, 4));
        let facets = faces.chain((0..7).map(|vertex| vec![vertex])).collect_vec();
        let sweep = Sweep::plan(&complex_of(&facets, 7), &top, true, Deadline::NEVER).unwrap();
        let mut listed = Vec::new();
        sweep.run(&[], &mut listed, Deadline::NEVER).unwrap();
        let defeated = random.choose_multiple(listed, 5);
        let expected = sweep.run(&defeated, &mut Vec::new(), Deadline::NEVER);
        let found =
            cores.install(|| sweep.count_in_lanes(&defeated, &mut Counting, Deadline::NEVER));
        assert_eq!(
            found,
            Some(expected),
            "{facets:?} under {top:?} without {defeated:?}"
        );
    }
}

/// The Sprague–Grundy values by their definition, in lexicographic order.
fn values_by_play(facets: &[Vec<usize>], top: &[i64]) -> Vec<u16> {
    let mut known = FxHashMap::<Vector, u16>::default();
    let value_of = |position: Vector| {
        let mut is_seen = [false; 400];
        for facet in facets {
            let most = (0..top.len()).map(|v| if facet.contains(&v) { position[v] } else { 0 });
            for taken in under(&most.collect_vec()).skip(1) {
                is_seen[usize::from(known[&minus(&position, &taken)])] = true;
            }
        }
        let value = is_seen.iter().position(|is_seen| !is_seen).unwrap() as u16;
        known.insert(position, value);
        value
    };
    under(top).map(value_of).collect()
}

#[test]
fn the_last_heaps_beside_a_nim_heap_are_the_values() {
    let mut random = fastrand::Rng::with_seed(9);
    let mut cases = vec![
        (vec![vec![0], vec![1]], vec![63, 70]),
        (vec![vec![0, 1]], vec![2, 253]),
        (vec![vec![0, 1]], vec![2, 300]),
        (vec![vec![0], vec![1], vec![2]], vec![64, 64, 1]),
        (
            vec![vec![0], vec![1], vec![2], vec![3]],
            vec![128, 11, 10, 1],
        ),
    ];
    for first in [2, 7, 8, 15, 16, 31, 32, 40].repeat(2) {
        let n = random.usize(2..6);
        let others = (1..n).map(|_| random.i64(1..=[9, 3, 2, 1][n - 2]));
        let top = [first].into_iter().chain(others).collect_vec();
        cases.push((random_facets(&mut random, n), top));
    }
    for (facets, top) in cases {
        let n = top.len();
        let complex = complex_of(&[&facets[..], &[vec![n]]].concat(), n + 1);
        let with_heap = [&top[..], &[top.iter().sum()]].concat();
        let sweep = Sweep::plan(&complex, &with_heap, true, Deadline::NEVER).unwrap();
        let expected = Some(Ok(values_by_play(&facets, &top)));
        let found = sweep.last_heaps(&mut |_| {}, Deadline::NEVER);
        assert!(found == expected, "{facets:?} under {top:?}");
        let bytes = sweep.last_heaps::<u8>(&mut |_| {}, Deadline::NEVER);
        let bytes = bytes.map(|found| Ok(found?.into_iter().map(u16::from).collect()));
        assert!(bytes == expected.filter(|_| with_heap[n] < 256));
    }
}

#[test]
fn pipelines_that_follow_each_other_give_the_values_of_nim() {
    let (heaps, top) = ([0, 1, 2, 3].map(|vertex| vec![vertex]), [70, 90, 100, 260]);
    let sweep = Sweep::plan(&complex_of(&heaps, 4), &top, true, Deadline::NEVER).unwrap();
    let expected = under(&top[..3]).map(|heaps| (heaps[0] ^ heaps[1] ^ heaps[2]) as u16);
    assert!(sweep.last_heaps(&mut |_| {}, Deadline::NEVER) == Some(Ok(expected.collect())));
}
