//! Parts of certificates, as text, since a tree of millions of values would be slow to build.

use std::fmt::Display;
use std::io::Write;

use flate2::{Compression, write::GzEncoder};
use itertools::Itertools;

pub const HAS_P: &str = r#""kind":"property-p","holds":true"#;
pub const LACKS_P: &str = r#""kind":"property-p","holds":false"#;
pub const STRATIFIED: &str = r#""kind":"stratified","holds":true"#;
pub const NO_POINTS: &str = r#""kind":"pointed","points":[]"#;
/// A path on four vertices lacks property P, since 13 + 24 - 14 = 23.
pub const PATH: &str = "[[1,3],[2,4],[1,4]]";
/// The equal pairs.
pub const TWO_HEAPS: &str =
    r#""kind":"automaton","base":2,"next":[[1,2],[0,3],[3,0],[3,3]],"accepting":[0,1]"#;

pub fn list<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    format!("[{}]", items.into_iter().format(","))
}

pub fn times(count: usize, item: impl Display) -> String {
    list(std::iter::repeat_n(item.to_string(), count))
}

/// The least number of so many digits, in its quotes.
pub fn digits(sign: &str, count: usize) -> String {
    format!("\"{sign}1{}\"", "0".repeat(count - 1))
}

pub fn complex(vertices: usize, circuits: &str) -> String {
    format!(r#""kind":"simplicial","vertices":{vertices},"circuits":{circuits}"#)
}

pub fn lattice(dimension: usize, moves: &str) -> String {
    format!(r#""kind":"lattice","dimension":{dimension},"moves":{moves},"defeated":[]"#)
}

pub fn zero_is_p(dimension: usize) -> String {
    format!(
        r#""kind":"p-position","holds":true,"position":{}"#,
        times(dimension, 0)
    )
}

/// The box with these entries at most `bound`, cut at that total.
pub fn lattice_table(dimension: usize, bound: usize, listed: &str) -> String {
    let (top, weights) = (times(dimension, bound), times(dimension, 1));
    format!(
        r#""kind":"table","top":{top},"positivity":{weights},"bound":{bound},"p_positions":{listed}"#
    )
}

/// The identity of `PATH` times a factor, and then further terms.
pub fn path_terms(plus: &str, minus: &str, more: &str) -> String {
    let term = |factor, circuit| format!(r#"{{"coefficient":{factor},"circuit":{circuit}}}"#);
    let terms = [
        term(plus, "[1,3]"),
        term(plus, "[2,4]"),
        term(minus, "[1,4]"),
    ]
    .join(",");
    format!(r#""kind":"combination","terms":[{terms}{more}]"#)
}

/// Each extension of a point holds the first of the targets, which is a point.
pub fn extensions(other_target: &str, copies: usize, tree: &str) -> Vec<u8> {
    let targets = list(
        ["[[1]]"]
            .into_iter()
            .chain(std::iter::repeat_n(other_target, copies)),
    );
    let claim = format!(r#""kind":"extensions","base":[[1]],"targets":{targets}"#);
    let evidence = format!(r#""kind":"extensions","tree":"{tree}""#);
    file(r#""kind":"family","family":"complexes""#, &claim, &evidence)
}

pub fn file(game: &str, claim: &str, evidence: &str) -> Vec<u8> {
    format!(r#"{{"format":"nimcert/1","game":{{{game}}},"claim":{{{claim}}},"evidence":{{{evidence}}}}}"#).into()
}

pub fn gzipped(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

/// A linear proof that one heap is P when it is 0 and a true `condition` holds. `tree` shows that the formula is false for
/// other heaps, and `steps` come before the only move.
pub fn one_heap_by_cases(condition: &str, tree: &str, steps: &str) -> Vec<u8> {
    let claim = format!(
        r#""kind":"formula","holds":true,"variables":["a"],"formula":["and",{condition},["=","a",0]]"#
    );
    file(&complex(1, "[]"), &claim, &one_heap_proof(tree, steps))
}

/// The evidence of `one_heap_by_cases`.
pub fn one_heap_proof(tree: &str, steps: &str) -> String {
    format!(
        r#""kind":"linear","pieces":[{{"extra":0,"forms":[[0,-1]]}}],"inside":[["split",[-1,1]],{tree},["piece",0,[]]],
        "faces":[[1]],"apart":[[["sum",[[0,1],[2,1],[3,1]]]]],"regions":[],"cover":[{steps}["move",[[0]]]]"#
    )
}

/// The pair with this number, from 1.
pub fn pair(number: usize) -> [usize; 2] {
    [2 * number - 1, 2 * number]
}

/// A complex on so many pairs of twins, in which a facet lacks one pair and so a circuit has a vertex
/// of each. With it comes a vector for each facet, which is positive there and 0 on each circuit.
pub fn all_pairs_but_one(pairs: usize) -> (String, String) {
    let vertices = || 1..=2 * pairs;
    let facet = |lacked| list(vertices().filter(|vertex| !pair(lacked).contains(vertex)));
    let weight = |lacked, vertex| {
        if pair(lacked).contains(&vertex) {
            1 - pairs as i64
        } else {
            1
        }
    };
    let vector = |lacked| list(vertices().map(|vertex| weight(lacked, vertex)));
    let (facets, vectors) = (list((1..=pairs).map(facet)), list((1..=pairs).map(vector)));
    (
        format!(
            r#""kind":"simplicial","vertices":{},"facets":{facets}"#,
            2 * pairs
        ),
        vectors,
    )
}
