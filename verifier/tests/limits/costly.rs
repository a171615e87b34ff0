//! Files that keep to every limit on size, and are made to cost as much as they can. Most are a few kilobytes gzipped.

use itertools::Itertools;

use crate::capped::{Checker, in_both};
use crate::files::*;

in_both! {
    a_gigabyte_of_spaces, sets_of_two_sizes, many_terms_on_many_vertices, heavy_weights_on_long_circuits,
    weights_that_grow_when_scaled, circuits_with_a_long_common_part, one_position_listed_again_and_again,
    millions_of_moves, a_table_in_many_dimensions, long_carries_in_many_dimensions, a_long_pump_in_a_large_base,
    a_tangled_automaton, many_defeated_positions, many_huge_positions, columns_of_a_huge_counterexample,
    many_leaves_with_small_numbers, many_leaves_with_large_numbers, many_large_targets, a_tree_that_never_closes,
    an_automaton_that_loses_its_place, a_board_that_is_an_ideal,
}

const LARGE: u64 = (1 << 53) - 1;

/// The checker declines, or comes to the right end.
pub fn ends(checker: Checker, outcome: &str, bytes: &[u8]) {
    let found = checker.outcome(bytes);
    assert!(found == outcome || found == "limit.work", "{found}");
}

/// To decline a file shows nothing of it. So one of the same make must be verified at a small size,
/// and then the large one ends as it should.
pub fn grows(
    checker: Checker,
    [small, large]: [usize; 2],
    outcome: &str,
    make: impl Fn(usize) -> Vec<u8>,
) {
    assert_eq!(checker.outcome(&make(small)), "verified");
    ends(checker, outcome, &make(large));
}

fn a_gigabyte_of_spaces(checker: Checker) {
    ends(
        checker,
        "limit.file",
        &gzipped(&vec![b' '; 1 << 20]).repeat(1 << 10),
    );
}

fn sets_of_two_sizes(checker: Checker) {
    let sets = (1..=32)
        .combinations(4)
        .chain((33..=64).combinations(5).take(20_000));
    ends(
        checker,
        "circuits.complete",
        &file(&complex(64, &list(sets.map(list))), HAS_P, NO_POINTS),
    );
}

fn many_terms_on_many_vertices(checker: Checker) {
    let term = |sign| format!(r#",{{"coefficient":{sign}{LARGE},"circuit":[1,3]}}"#);
    let terms = path_terms("1", "-1", &(term("") + &term("-")).repeat(15_000));
    ends(
        checker,
        "verified",
        &file(&complex(4096, PATH), LACKS_P, &terms),
    );
}

/// Each holds the first `common` vertices, and one more.
fn sunflower(common: usize, circuits: usize) -> String {
    list((1..=circuits).map(|petal| list((1..=common).chain([common + petal]))))
}

fn heavy_weights_on_long_circuits(checker: Checker) {
    let entries = [
        format!("{LARGE}"),
        format!("-{LARGE}"),
        "0".into(),
        "0".into(),
    ];
    let vectors = times(260, list((0..2000).map(|vertex| &entries[vertex / 500])));
    let evidence = format!(r#""kind":"weights","vectors":{vectors}"#);
    ends(
        checker,
        "weights.facet",
        &file(&complex(2000, &sunflower(1000, 1000)), HAS_P, &evidence),
    );
}

fn weights_that_grow_when_scaled(checker: Checker) {
    let vector = format!(r#"["1/1{}"{}]"#, "0".repeat(999), ",1".repeat(4095));
    let evidence = format!(r#""kind":"weights","vectors":{}"#, times(2000, vector));
    ends(
        checker,
        "verified",
        &file(&complex(4096, "[]"), HAS_P, &evidence),
    );
}

fn circuits_with_a_long_common_part(checker: Checker) {
    let circuits = list((1..=400).map(|petal| list([petal].into_iter().chain(2048..=4096))));
    ends(
        checker,
        "weights.facet",
        &file(
            &complex(4096, &circuits),
            HAS_P,
            r#""kind":"weights","vectors":[]"#,
        ),
    );
}

fn one_position_listed_again_and_again(checker: Checker) {
    let listed = list(
        (0..2048)
            .chain([2047].repeat(2_700_000))
            .map(|heap| list([heap, heap])),
    );
    let evidence = format!(r#""kind":"table","top":[2047,2047],"p_positions":{listed}"#);
    ends(
        checker,
        "verified",
        &file(&complex(2, "[[1,2]]"), &zero_is_p(2), &evidence),
    );
}

fn millions_of_moves(checker: Checker) {
    let game = lattice(1, &list((1..=3_000_000).map(|size| list([size]))));
    ends(
        checker,
        "verified",
        &file(&game, &zero_is_p(1), &lattice_table(1, 0, "[[0]]")),
    );
}

/// The sum of these unit vectors, in 64 dimensions.
fn vector(axes: &[usize]) -> String {
    list((0..64).map(|axis| axes.iter().filter(|&&listed| listed == axis).count()))
}

fn a_table_in_many_dimensions(checker: Checker) {
    let too_long = (4..2700).map(|size| format!("[{}{size}]", "0,".repeat(63)));
    let game = lattice(
        64,
        &list((0..64).map(|axis| vector(&[axis])).chain(too_long)),
    );
    let even = (0..64)
        .combinations_with_replacement(2)
        .chain([vec![]])
        .map(|axes| vector(&axes));
    ends(
        checker,
        "verified",
        &file(&game, &zero_is_p(64), &lattice_table(64, 3, &list(even))),
    );
}

/// An automaton for the vectors of an even total, in an even base.
fn even_totals(dimension: usize, base: usize) -> String {
    let row = |state: usize| {
        list((0..base).map(|digit| {
            if state / 2 < dimension {
                (state + 2) ^ (digit % 2)
            } else {
                state
            }
        }))
    };
    let states = 0..2 * dimension + 2;
    let (next, accepting, ones) = (
        list(states.clone().map(row)),
        list(states.step_by(2)),
        times(dimension, 1),
    );
    format!(
        r#""kind":"automaton","base":{base},"next":{next},"accepting":{accepting},"positivity":{ones},"period":{ones},
        "classes":[{{"residue":{},"start":0}}]"#,
        times(dimension, 0)
    )
}

fn long_carries_in_many_dimensions(checker: Checker) {
    let long =
        (0..8).map(|shift| list((0..64).map(|axis| if axis == shift { LARGE - 1 } else { LARGE })));
    let game = lattice(64, &list((0..64).map(|axis| vector(&[axis])).chain(long)));
    ends(
        checker,
        "verified",
        &file(&game, &zero_is_p(64), &even_totals(64, 2)),
    );
}

fn a_long_pump_in_a_large_base(checker: Checker) {
    let (set, word) = (even_totals(1, 3000), times(6_000_000, 2999));
    let evidence = format!(
        r#""kind":"pump","p_set":{{{set}}},"start":[0],"step":[1],"u":[1],"alpha":{word},"v":[],"beta":[1],"w":[1]"#
    );
    ends(
        checker,
        "pump.outcomes",
        &file(
            &lattice(1, "[[1]]"),
            r#""kind":"stratified","holds":false"#,
            &evidence,
        ),
    );
}

fn a_tangled_automaton(checker: Checker) {
    let next = list((0..1000).map(|state| {
        list([
            (state * state * 7 + 2) % 1000,
            (state * 31 + state / 7 + 1) % 1000,
        ])
    }));
    let evidence = format!(
        r#""kind":"automaton","base":2,"next":{next},"accepting":{}"#,
        list((0..1000).step_by(2))
    );
    ends(
        checker,
        "automaton.kernel",
        &file(&complex(3, "[[1,2,3]]"), &zero_is_p(3), &evidence),
    );
}

/// The automaton for a + b = d + e and b + c = e + f, but with one transition that skips a heap. Its
/// subset constructions have millions of small states, which are the slowest kind for their price.
fn an_automaton_that_loses_its_place(checker: Checker) {
    const FACTORS: [(i8, i8); 6] = [(1, 0), (1, 1), (0, 1), (-1, 0), (-1, -1), (0, -1)];
    // A state is the heap to be read and both differences so far, or `None` once one has been odd.
    let step = |state: Option<(usize, i8, i8)>, digit: i8| {
        let (heap, s, t) = state?;
        let after = (s + digit * FACTORS[heap].0, t + digit * FACTORS[heap].1);
        match after {
            _ if (heap, s, t, digit) == (4, 0, 0, 1) => Some((0, 0, 0)),
            (s, t) if heap < 5 => Some((heap + 1, s, t)),
            (s, t) => (s % 2 == 0 && t % 2 == 0).then_some((0, s / 2, t / 2)),
        }
    };
    let (mut states, mut rows) = (vec![Some((0, 0, 0))], Vec::new());
    while let Some(&state) = states.get(rows.len()) {
        rows.push(list([0, 1].map(|digit| {
            let after = step(state, digit);
            states.extend((!states.contains(&after)).then_some(after));
            states.iter().position(|&known| known == after).unwrap()
        })));
    }
    let accepting = states
        .iter()
        .positions(|state| matches!(state, Some((_, 0, 0))));
    let evidence = format!(
        r#""kind":"automaton","base":2,"next":{},"accepting":{}"#,
        list(rows),
        list(accepting)
    );
    let ring = complex(6, "[[1,4],[2,5],[3,6],[1,3,5],[2,4,6]]");
    ends(
        checker,
        "automaton.kernel",
        &file(&ring, &zero_is_p(6), &evidence),
    );
}

fn many_defeated_positions(checker: Checker) {
    let defeated = list((1..20_000).map(|heap: u64| list([heap.pow(3), LARGE - heap.pow(3)])));
    let game = format!(r#"{},"defeated":{defeated}"#, complex(2, "[[1,2]]"));
    ends(checker, "verified", &file(&game, &zero_is_p(2), TWO_HEAPS));
}

/// The verdict looks below each defeated position, in each coordinate, for one that is not.
fn a_board_that_is_an_ideal(checker: Checker) {
    let corner = (48..64).powerset().map(|axes| vector(&axes));
    let game = lattice(64, "[]").replace(
        r#""defeated":[]"#,
        &format!(r#""defeated":{}"#, list(corner)),
    );
    let claim = r#""kind":"stratified","holds":true"#;
    ends(
        checker,
        "claim.evidence",
        &file(&game, claim, &lattice_table(64, 0, "[]")),
    );
}

fn many_huge_positions(checker: Checker) {
    let positions = list((0..5000).map(|heap| format!(r#"["1{heap:0999}","1{heap:0999}"]"#)));
    let claim = format!(r#""kind":"outcomes","p":{positions},"n":[]"#);
    ends(
        checker,
        "verified",
        &file(&complex(2, "[[1,2]]"), &claim, TWO_HEAPS),
    );
}

fn columns_of_a_huge_counterexample(checker: Checker) {
    let sum = format!(r#"["+"{}]"#, r#",["xor","a",["-",0,"b"]]"#.repeat(2000));
    let formula = format!(r#"["not",["columns",["<=",{sum},0]]]"#);
    let heaps = times(2, digits("", 1000));
    let claim = format!(
        r#""kind":"formula","holds":false,"variables":["a","b"],"formula":{formula},"counterexample":{heaps}"#
    );
    ends(
        checker,
        "verified",
        &file(&complex(2, "[[1,2]]"), &claim, TWO_HEAPS),
    );
}

/// Each of 2^16 leaves works out 100 products of 50 factors.
fn many_leaves(checker: Checker, factor: u64) {
    let product = format!(r#"["*",{factor},"#).repeat(50) + r#""a""# + &"]".repeat(50);
    let condition = format!(
        r#"["and"{}]"#,
        format!(r#",[">=",["-",{product},{product}],0]"#).repeat(50)
    );
    let tree = (0..16).fold(r#"["false"]"#.to_owned(), |tree, depth| {
        format!(r#"["split",[0,{}]],{tree},{tree}"#, depth + 2)
    });
    ends(
        checker,
        "verified",
        &one_heap_by_cases(&condition, &tree, ""),
    );
}

fn many_leaves_with_small_numbers(checker: Checker) {
    many_leaves(checker, 1);
}

fn many_leaves_with_large_numbers(checker: Checker) {
    many_leaves(checker, 2);
}

fn many_large_targets(checker: Checker) {
    ends(
        checker,
        "verified",
        &extensions("[[1,2,3,4,5,6,7,8,9]]", 30_000, "0:1"),
    );
}

fn a_tree_that_never_closes(checker: Checker) {
    ends(
        checker,
        "extensions.tree",
        &extensions("", 0, &("1 ".repeat(16_000_000) + "1")),
    );
}
