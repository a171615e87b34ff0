//! Small files of `mosaic` evidence that are made to cost as much as they can.

use crate::capped::{Checker, in_both};
use crate::costly::grows;
use crate::files::{STRATIFIED, file, lattice, list, times};

in_both! { a_vast_patch, cuts_in_many_dimensions, a_formula_with_vast_moduli, many_digits_for_each_of_many_options }

/// Each position is P if its first entry is even, whichever of the pieces with these bounds holds it.
/// `more` are further residues, which must change nothing.
fn even_first_entry(
    dimension: usize,
    bounds: impl IntoIterator<Item = String>,
    more: &str,
) -> String {
    let first = list((0..=dimension).map(|place| u8::from(place == 1)));
    let piece = |bounds| {
        format!(
            r#"{{"where":{bounds},"residues":[{{"form":{first},"modulus":2}}{more}],"outcomes":"PN"}}"#
        )
    };
    let pieces = list(bounds.into_iter().chain(["[]".into()]).map(piece));
    let weights = list((0..dimension).map(|axis| if axis == 0 { 1 << 20 } else { 1 }));
    format!(r#""kind":"mosaic","positivity":{weights},"pieces":{pieces}"#)
}

/// The defeated position is so far out that very many others have to be told from it.
fn a_vast_patch(checker: Checker) {
    grows(checker, [11, 1_000_000_001], "verified", |far| {
        let game =
            format!(r#""kind":"lattice","dimension":2,"moves":[[1,0]],"defeated":[[{far},0]]"#);
        file(&game, STRATIFIED, &even_first_entry(2, [], ""))
    });
}

fn cuts_in_many_dimensions(checker: Checker) {
    let sign = |piece: usize, place: usize| {
        ((piece + 1) * (place + 2) * (piece + place) % 7) as i64 % 3 - 1
    };
    let cut = |pieces| {
        let bounds =
            (0..pieces).map(|piece| list([list((0..=40).map(|place| sign(piece, place)))]));
        let game = lattice(40, &list([list((0..40).map(|axis| u8::from(axis == 0)))]));
        checker.outcome(&file(&game, STRATIFIED, &even_first_entry(40, bounds, "")))
    };
    assert_eq!(cut(1), "verified");
    let found = cut(200);
    assert!(
        ["verified", "limit.work", "limit.integer"].contains(&&*found),
        "{found}"
    );
}

fn a_formula_with_vast_moduli(checker: Checker) {
    grows(checker, [7, 1_000_000_007], "verified", |modulus| {
        let formula = format!(r#"["and",[">=",["mod","b",{modulus}],0],["=",["mod","a",2],0]]"#);
        let claim =
            format!(r#""kind":"formula","holds":true,"variables":["a","b"],"formula":{formula}"#);
        file(&lattice(2, "[[1,0]]"), &claim, &even_first_entry(2, [], ""))
    });
}

/// One case keeps a form for each residue of each option.
fn many_digits_for_each_of_many_options(checker: Checker) {
    grows(checker, [3, 20_000], "verified", |count| {
        let game = lattice(2, &list((1..=count).map(|rise| format!("[1,-{rise}]"))));
        let more = format!(r#",{{"form":{},"modulus":1}}"#, times(3, 0)).repeat(count);
        file(&game, STRATIFIED, &even_first_entry(2, [], &more))
    });
}
