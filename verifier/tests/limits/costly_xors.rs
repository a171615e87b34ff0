//! Costly files with the xors of a linear proof, and with a `formula-pump`. Each is also verified at a small size.

use std::fs;

use itertools::Itertools;
use serde_json::{Value, json};

use crate::capped::{Checker, in_both};
use crate::common::at_root;
use crate::costly::grows;
use crate::files::*;

in_both! { many_xors_looked_up_among_many_triples, a_piece_with_many_triples, long_carries_on_the_ray_of_a_formula }

fn example() -> Value {
    let path = at_root("tests/corpus/accept/formula-pump--three-of-four-heaps.json");
    serde_json::from_slice(&fs::read(path).unwrap()).unwrap()
}

/// Each leaf looks up, again and again, the xor that comes last of 120.
fn many_xors_looked_up_among_many_triples(checker: Checker) {
    grows(checker, [1, 16], "verified", |depth| {
        let xors = (1..=120)
            .rev()
            .map(|shift| format!(r#"["xor",[0,1],[{shift},1]],"#))
            .join("");
        let condition = format!(
            r#"["and"{}]"#,
            r#",[">=",["xor","a",["+","a",1]],0]"#.repeat(depth.pow(2) * 4)
        );
        let tree = (0..depth).fold(r#"["false"]"#.to_owned(), |tree, level| {
            format!(r#"["split",[0,{}]],{tree},{tree}"#, level + 2)
        });
        one_heap_by_cases(&condition, &(xors.clone() + &tree), "")
    });
}

/// Each tree of `apart` starts with all of them, and `inside` looks each one up.
fn a_piece_with_many_triples(checker: Checker) {
    grows(checker, [3, 400_000], "verified", |count| {
        let mut certificate = example();
        let mut apart = certificate["evidence"]["proof"]["apart"].take();
        // The second piece's triples come after all those of the first.
        for step in apart
            .as_array_mut()
            .unwrap()
            .iter_mut()
            .flat_map(|tree| tree.as_array_mut().unwrap())
        {
            if step[0] == "law" {
                step[2][1] = json!(step[2][0].as_u64().unwrap() + 6 * count as u64);
            }
        }
        let proof = &mut certificate["evidence"]["proof"];
        proof["pieces"][0]["xors"] = json!(vec![proof["pieces"][0]["xors"][0].clone(); count]);
        proof["apart"] = apart;
        certificate.to_string().into()
    });
}

/// The formula gets a part that is always true, but whose automaton on the ray has carries up to the factor.
fn long_carries_on_the_ray_of_a_formula(checker: Checker) {
    grows(checker, [5, 1_000_000_007], "verified", |factor| {
        let mut certificate = example();
        let evidence = &mut certificate["evidence"];
        let tangle = json!([
            ">=",
            ["xor", ["*", factor, "a"], ["*", factor + 2, "b"]],
            ["*", factor, "c"]
        ]);
        evidence["formula"] = json!(["and", ["or", tangle, true], evidence["formula"]]);
        certificate.to_string().into()
    });
}
