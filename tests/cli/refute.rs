//! `refute`: the papers' questions, the smallest counterexample by play, and the language.

use itertools::Itertools;
use serde_json::{Value, json};

use crate::common::play::{Play, rows, under};
use crate::common::{certificate, nimcert, nimcert_on};

fn refute(game: &str, conjecture: &str) -> Value {
    nimcert(&["refute", game, conjecture, "--max-heap", "3", "--json"]).json()
}

fn map(x: &[i64], change: fn(i64) -> i64) -> Vec<i64> {
    x.iter().copied().map(change).collect()
}

#[test]
fn horrocks_questions_from_the_statement_and_the_game_alone() {
    let table =
        rows(&nimcert(&["table", "cycle:8,2", "--max-heap", "6", "--json"]).json()["p_positions"]);
    let p = |x: &[i64]| table.binary_search(&x.to_vec()).is_ok();
    let smallest = |fails: &dyn Fn(&[i64]) -> bool| {
        under(&[3; 8])
            .filter(|x| fails(x))
            .min_by_key(|x| x.iter().sum::<i64>())
    };
    for (conjecture, expected) in [
        (
            "P(x) and P(1) implies P(x + 1)",
            smallest(&|x| p(x) && !p(&map(x, |h| h + 1))),
        ),
        (
            "min(x) > 0 and P(x + 1) and P(1) implies P(x)",
            smallest(&|x| !x.contains(&0) && p(&map(x, |h| h + 1)) && !p(x)),
        ),
        (
            "P(x) implies P(2*x)",
            smallest(&|x| p(x) && !p(&map(x, |h| 2 * h))),
        ),
        (
            "P(2*x) implies P(x)",
            smallest(&|x| !p(x) && p(&map(x, |h| 2 * h))),
        ),
    ] {
        assert_eq!(
            refute("cycle:8,2", conjecture)["counterexample"],
            json!({ "x": expected.unwrap() }),
            "{conjecture}"
        );
    }
    assert_eq!(
        refute("facets:12,23,34,35", "P(1) implies P(n*1)")["counterexample"],
        json!({ "n": 3 })
    );
}

#[test]
fn two_variables_agree_with_play_on_every_complex_on_four_vertices() {
    for (game, ..) in &crate::common::small_complexes()[8..28] {
        let mut play = Play::new(&certificate("property-p", game)["game"]);
        let p_positions = under(&[2; 4]).filter(|x| play.is_p(x)).collect_vec();
        let pairs = p_positions.iter().cartesian_product(&p_positions);
        let failing =
            pairs.filter(|(x, y)| !play.is_p(&x.iter().zip(*y).map(|(a, b)| a + b).collect_vec()));
        let expected = failing
            .min_by_key(|(x, y)| x.iter().chain(*y).sum::<i64>())
            .map(|(x, y)| json!({ "x": x, "y": y }));
        let run = nimcert(&[
            "refute",
            game,
            "P(x) and P(y) implies P(x + y)",
            "--max-heap",
            "2",
            "--json",
        ]);
        assert_eq!(
            (run.code, &run.json()["counterexample"]),
            (if expected.is_some() { 0 } else { 3 }, &json!(expected))
        );
    }
}

#[test]
fn the_certificate_claims_the_outcomes() {
    let certificate = nimcert(&[
        "refute",
        "nim:3",
        "P(x) and x != 0 implies P(x + 1) or N(0)",
        "-o",
        "-",
    ])
    .json();
    assert_eq!(
        certificate["claim"],
        json!({ "kind": "outcomes", "p": [[0, 0, 0], [0, 1, 1]], "n": [[1, 2, 2]] })
    );
}

#[test]
fn finding_none_is_unknown_with_the_range() {
    let run = nimcert(&[
        "refute",
        "nim:3",
        "P(x) iff x[1] xor x[2] xor x[3] = 0",
        "--max-heap",
        "9",
    ]);
    assert!(
        run.code == 3
            && run
                .stdout
                .contains("no counterexample has all values at most 9"),
        "{}",
        run.stdout
    );
    let run = nimcert(&[
        "refute",
        "nim:3",
        "P(x) implies P(4096*x)",
        "--max-heap",
        "50",
    ]);
    assert!(
        run.code == 3 && run.stdout.contains("of memory"),
        "{}",
        run.stdout
    );
}

#[test]
fn an_assignment_is_skipped_only_if_a_position_off_the_board_leaves_it_open() {
    assert_eq!(refute("nim:2", "P(x) iff P(x - 1)")["answer"], "unknown");
    for (conjecture, smallest) in [
        ("N(x) and (P(x - 2) or N(x - 2))", [0, 0]),
        ("N(x) or N(x - 2)", [2, 2]),
    ] {
        assert_eq!(
            refute("nim:2", conjecture)["counterexample"],
            json!({ "x": smallest })
        );
    }
    let misere = nimcert(&["refute", "moves:[[1]]", "--misere", "P(x)", "--json"]).json();
    assert_eq!(misere["counterexample"], json!({ "x": [2] }));
}

#[test]
fn each_game_of_a_file_is_searched() {
    let run = nimcert_on("nim:2\nnim:3\n", &["refute", "-", "P(1)", "--json"]);
    assert_eq!(
        run.lines().iter().map(|line| &line["answer"]).collect_vec(),
        ["unknown", "refuted"]
    );
}

#[test]
fn a_conjecture_is_printed_as_it_was_understood() {
    for (written, understood) in [
        (
            "P(n)∧P(1)⇒P(n+1)",
            "for all positions n: (P(n) and P(1)) implies P(n + 1)",
        ),
        (
            "P(x) => P(y) => N(x*2) iff P(0)",
            "for all positions x, y: (P(x) implies (P(y) implies N(x*2))) iff P(0)",
        ),
        (
            "not P(k*x) or 0<k<=2 and P(2x)",
            "for all positions x and numbers k: not P(k*x) or (0 < k <= 2 and P(2*x))",
        ),
        (
            "P(x*k) or P(x)",
            "for all positions x and numbers k: P(x*k) or P(x)",
        ),
        (
            "P(a, b - (a - 1)) or a + b mod 2 xor 1 = 0",
            "for all numbers a, b: P(a, b - (a - 1)) or ((a + b) mod 2) xor 1 = 0",
        ),
    ] {
        assert_eq!(refute("nim:2", written)["conjecture"], understood);
    }
}

#[test]
fn a_mistake_is_pointed_at() {
    for (conjecture, message) in [
        (
            "P(x) and",
            "column 9: expected a number, a name or a bracket, found the end",
        ),
        ("P(x", "column 4: expected `)`"),
        ("P(x) P(y)", "column 6: expected an operator"),
        (
            "P(x ^ 1)",
            "column 5: '^' has no meaning here\n  |\n1 | P(x ^ 1)\n  |     ^\nhint: it is a power in Sage",
        ),
        ("Q(x)", "column 1: there is no function `Q`"),
        (
            "P(x) and x > 0",
            "column 10: expected a number, but `x` is a position",
        ),
        ("n > 0 implies P(n)", "hint: n*1 is the position"),
        ("P(x) + 1", "expected a condition"),
        (
            "P(1,2,3)",
            "column 1: this has 3 entries, but a position has 2",
        ),
        ("P(x) and x[3] = 0", "only 2 coordinates"),
        ("n < 2", "speaks of no outcome"),
    ] {
        let run = nimcert(&["refute", "nim:2", conjecture]);
        assert!(
            run.code == 2 && run.stderr.contains(message),
            "{conjecture}: {}",
            run.stderr
        );
    }
}

#[test]
fn an_expression_past_a_limit_is_unknown() {
    for (command, text, message) in [
        (
            &["refute"][..],
            "P(1000000001)",
            "column 3: this number is over 1000000000",
        ),
        (&["refute"], &"(".repeat(100), "nested more than 64 deep"),
        (
            &["refute"],
            &"1".repeat(4001),
            "longer than 4000 characters",
        ),
        (
            &["decide", "formula"],
            "a = 9007199254740993",
            "column 5: this number is over 9007199254740992",
        ),
        (
            &["decide", "formula"],
            "a = 2*9007199254740992",
            "this product is over 2^53",
        ),
    ] {
        let run = nimcert(&[command, &["nim:2", text]].concat());
        let said = run.stdout + &run.stderr;
        assert!(run.code == 3 && said.contains(message), "{text}: {said}");
    }
}
