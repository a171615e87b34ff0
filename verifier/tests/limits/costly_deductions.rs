//! Small files of `deduction` evidence that are made to cost as much as they can.

use crate::capped::{Checker, in_both};
use crate::costly::grows;
use crate::files::{
    TWO_HEAPS, complex, digits, file, lattice, lattice_table, one_heap_proof, times,
};

in_both! {
    equivalences_inside_one_another, values_of_values, many_quotients_for_an_automaton, a_long_formula_at_many_positions,
    a_product_of_huge_values,
}

fn holds(sentence: &str) -> String {
    format!(r#""kind":"conjecture","holds":true,"variables":["n"],"sentence":{sentence}"#)
}

fn deduction(has_heap: bool, lemma: &str, proof: &str) -> String {
    format!(r#""kind":"deduction","heap":{has_heap},"lemma":{{{lemma}}},"proof":{{{proof}}}"#)
}

/// The only move takes one token. So a position is P if its total is even, beside a heap too.
fn by_parity(has_heap: bool, sentence: &str) -> Vec<u8> {
    let entries = 1 + usize::from(has_heap);
    let residue = format!(r#"{{"form":[0{}],"modulus":2}}"#, ",1".repeat(entries));
    let pieces = format!(r#""pieces":[{{"where":[],"residues":[{residue}],"outcomes":"PN"}}]"#);
    let proof = format!(
        r#""kind":"mosaic","positivity":{},{pieces}"#,
        times(entries, 1)
    );
    let evidence = deduction(has_heap, &format!(r#""kind":"p-mosaic",{pieces}"#), &proof);
    file(&lattice(1, "[[1]]"), &holds(sentence), &evidence)
}

/// The test has each side of an equivalence twice, so it doubles with each level.
fn equivalences_inside_one_another(checker: Checker) {
    grows(checker, [2, 50], "verified", |depth| {
        by_parity(
            false,
            &(r#"["iff",["P","n"],"#.repeat(depth) + "true" + &"]".repeat(depth)),
        )
    });
}

/// Each value is one more variable, whose cases are cut apart.
fn values_of_values(checker: Checker) {
    grows(checker, [2, 55], "verified", |depth| {
        let value = r#"["G","#.repeat(depth) + r#""n""# + &"]".repeat(depth);
        by_parity(true, &format!(r#"["=",{value},["mod","n",2]]"#))
    });
}

/// Each quotient is two more tracks of an automaton.
fn many_quotients_for_an_automaton(checker: Checker) {
    grows(checker, [1, 30], "verified", |count| {
        let quotients =
            String::from_iter((0..count).map(|more| format!(r#",["//","n",{}]"#, 2 * more + 3)));
        let sum = format!(r#"["+",0{quotients}]"#);
        let lemma = TWO_HEAPS.replace("automaton", "p-automaton");
        let claim = holds(&format!(r#"["P",{sum},{sum}]"#));
        file(
            &complex(2, "[[1,2]]"),
            &claim,
            &deduction(false, &lemma, TWO_HEAPS),
        )
    });
}

/// The formula takes the place of each outcome.
fn a_long_formula_at_many_positions(checker: Checker) {
    grows(checker, [3, 5000], "verified", |count| {
        let formula = format!(
            r#"["and"{},["=","a",0]]"#,
            r#",[">=","a","a"]"#.repeat(count)
        );
        let lemma =
            format!(r#""kind":"formula","holds":true,"variables":["a"],"formula":{formula}"#);
        let evidence = deduction(false, &lemma, &one_heap_proof(r#"["false"]"#, ""))
            + r#","cases":[[["false"]]]"#;
        let claim = holds(&format!(r#"["and"{}]"#, r#",["P",0]"#.repeat(count)));
        file(&complex(1, "[]"), &claim, &evidence)
    });
}

/// The product has four million digits.
fn a_product_of_huge_values(checker: Checker) {
    grows(checker, [2, 12], "verified", |depth| {
        let product = (0..depth).fold(r#""n""#.to_owned(), |half, _| {
            format!(r#"["*",{half},{half}]"#)
        });
        let claim = format!(
            r#""kind":"conjecture","holds":false,"variables":["n"],"sentence":["<",{product},0],"counterexample":[{}]"#,
            digits("", 1000)
        );
        let lemma = r#""kind":"outcomes","p":[[0]],"n":[]"#;
        file(
            &lattice(1, "[[1]]"),
            &claim,
            &deduction(false, lemma, &lattice_table(1, 0, "[[0]]")),
        )
    });
}
