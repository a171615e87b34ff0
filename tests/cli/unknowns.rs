//! A false formula does not hide behind a hard proof, and an unknown says what was tried.

use std::fs;

use serde_json::json;
use tempfile::TempDir;

use crate::common::nimcert;

#[test]
fn a_table_refutes_a_formula_whose_proof_never_ends() {
    let game = "facets:123456,123458,123467,123478,123568,123678,124567,124578,125678,134568,134678,1357,145678,234567,234578,235678,2468,345678";
    for evidence in [&[][..], &["--evidence", "automaton"]] {
        let formula = "a=0 and b=d=f=h=c+e+g";
        let answer = nimcert(
            &[
                &[
                    "decide",
                    "formula",
                    game,
                    formula,
                    "--symmetric",
                    "--json",
                    "--timeout",
                    "600",
                ],
                evidence,
            ]
            .concat(),
        )
        .json();
        assert_eq!(
            answer["counterexample"],
            json!([1, 5, 1, 5, 1, 5, 2, 5]),
            "{answer}"
        );
    }
}

#[test]
fn an_unknown_says_what_was_tested_and_why_each_method_stopped() {
    let stopped =
        "the linear proof: a linear proof is for a complex in normal play, and a formula with no &";
    let answer = nimcert(&[
        "decide",
        "formula",
        "nim:3",
        "a + b = c + 2*(a & b)",
        "--evidence",
        "linear",
        "--json",
    ])
    .json();
    let tested = format!(
        "It is right wherever no variable is over {}.",
        answer["tested"]
    );
    let reason = answer["reason"].as_str().unwrap();
    assert!(
        answer["tested"].as_i64() > Some(100)
            && reason.contains(&tested)
            && reason.contains(stopped),
        "{reason}"
    );

    let folder = TempDir::new().unwrap();
    let claim = "[[claim]]\nwhere = 'Bouton'\ngame = 'nim:3'\nquestion = 'formula'\nformula = 'a + b = c + 2*(a & b)'\nevidence = 'linear'\nsays = 'yes'\n";
    fs::write(folder.path().join("claims.toml"), claim).unwrap();
    let row = nimcert(&["audit", folder.path().to_str().unwrap(), "--json"]).json();
    let finding = row["finding"].to_string();
    assert!(
        row["status"] == "unknown" && finding.contains(&tested) && finding.contains(stopped),
        "{row}"
    );

    let solved = nimcert(&[
        "solve",
        "moore:4,2",
        "--evidence",
        "linear",
        "--json",
        "--timeout",
        "600",
    ])
    .json();
    let reason = solved["reason"].as_str().unwrap();
    for line in [
        "Not proved: (a,b,c,d) is P exactly when",
        "a formula of equations and congruences: ",
        "a formula for the binary layers: a linear proof is for",
    ] {
        assert!(reason.contains(line), "{reason}");
    }
}
