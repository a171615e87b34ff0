//! `nimcert explain --walnut` and `--dot`: the files are read back, run on small positions, and compared with play.

use std::collections::{HashMap, HashSet};

use itertools::Itertools;
use serde_json::{Value, json};

use crate::common::play::{Play, under};
use crate::common::{files, nimcert, nimcert_on, read_json};

fn exported(certificate: &Value, form: &str) -> String {
    let run = nimcert_on(certificate.to_string(), &["explain", "-", form]);
    assert_eq!(run.code, 0, "{}", run.stderr);
    run.stdout
}

/// The digits of a position, a column at a time from the last, with some columns of zeros to spare.
fn columns(position: &[i64], base: i64, spare: usize) -> Vec<Vec<i64>> {
    let rests = itertools::iterate(position.to_vec(), |rest| {
        rest.iter().map(|entry| entry / base).collect()
    });
    let digits = rests.take_while(|rest| rest.iter().any(|&entry| entry > 0));
    let digits = digits.map(|rest| rest.iter().map(|entry| entry % base).collect());
    digits.chain(vec![vec![0; position.len()]; spare]).collect()
}

/// Taking 1, 2 or 3 tokens, where P is a multiple of 4. The classes are modulo 6, so the quotient's parity matters.
fn by_classes() -> Value {
    let classes = (0..)
        .zip([0, 3, 1, 3, 0, 3])
        .map(|(residue, start)| json!({"residue": [residue], "start": start}));
    json!({
        "format": "nimcert/1",
        "game": {"kind": "lattice", "dimension": 1, "moves": [[1], [2], [3]], "defeated": []},
        "claim": {"kind": "p-position", "position": [0], "holds": true},
        "evidence": {
            "kind": "automaton", "positivity": [1], "period": [6], "classes": classes.collect_vec(),
            "base": 2, "next": [[2, 3], [3, 2], [2, 2], [3, 3]], "accepting": [0, 2],
        },
    })
}

/// Each with the top of a box to play in.
fn whole_boards() -> Vec<(Value, Vec<i64>)> {
    let stored = [
        ("nim-3", vec![9; 3]),
        ("cycle-5-2", vec![4; 5]),
        ("moore-4-2", vec![4; 4]),
        ("misere-nim", vec![12; 2]),
    ];
    let stored = stored.map(|(name, top)| (read_json(&format!("certs/formulas/{name}.json")), top));
    stored
        .into_iter()
        .chain([(
            nimcert(&["solve", "nim:3", "--misere", "-o", "-"]).json(),
            vec![6; 3],
        )])
        .collect()
}

#[test]
fn walnut_files_accept_exactly_the_p_positions() {
    for (certificate, top) in whole_boards()
        .into_iter()
        .chain([(by_classes(), vec![100])])
    {
        let (text, base) = (
            exported(&certificate, "--walnut"),
            certificate["evidence"]["base"].as_i64().unwrap(),
        );
        let mut lines = text.lines().filter(|line| !line.is_empty());
        assert_eq!(
            lines.next().unwrap(),
            vec![format!("lsd_{base}"); top.len()].join(" ")
        );
        let numbers = |text: &str| {
            text.split(' ')
                .map(|word| word.parse::<i64>().unwrap())
                .collect_vec()
        };
        let (mut outputs, mut edges) = (Vec::new(), HashMap::new());
        for line in lines {
            if let Some((letter, to)) = line.split_once(" -> ") {
                assert!(
                    edges
                        .insert(
                            (outputs.len() - 1, numbers(letter)),
                            to.parse::<usize>().unwrap()
                        )
                        .is_none()
                );
            } else {
                assert_eq!(
                    numbers(line)[0],
                    outputs.len() as i64,
                    "Walnut starts at the first, and allows no gap"
                );
                outputs.push(numbers(line)[1]);
            }
        }
        assert!(edges.values().all(|&to| to < outputs.len()));
        let mut live: HashSet<_> = outputs.iter().positions(|&output| output == 1).collect();
        for _ in &outputs {
            live.extend(
                edges
                    .iter()
                    .filter(|(_, to)| live.contains(to))
                    .map(|(from, _)| from.0)
                    .collect_vec(),
            );
        }
        assert_eq!(live.len(), outputs.len(), "a dead state is left in");

        let mut play = Play::new(&certificate["game"]);
        for (position, spare) in under(&top).cartesian_product([0, 2]) {
            let end = columns(&position, base, spare)
                .into_iter()
                .try_fold(0, |at, column| edges.get(&(at, column)).copied());
            assert_eq!(
                end.is_some_and(|end| outputs[end] == 1),
                play.is_p(&position),
                "{position:?} in {text}"
            );
        }
    }
}

/// Whether the graph accepts the word from the state that the start with this label points to.
fn accepts(dot: &str, start: &str, word: &[i64]) -> bool {
    let lines = dot.lines().map(str::trim).collect_vec();
    let label = |line: &str| line.split('"').nth(1).unwrap_or("").to_owned();
    let after = |state: &str, digit: Option<&i64>| {
        let mut edges = lines
            .iter()
            .filter_map(|line| line.strip_prefix(state)?.strip_prefix(" -> "));
        let edge = edges.find(|edge| {
            digit.is_none_or(|digit| label(edge).split(',').contains(&&*digit.to_string()))
        });
        edge?.split(' ').next()
    };
    let first = lines
        .iter()
        .find(|line| line.starts_with("start") && label(line).contains(start))
        .unwrap();
    let first = after(first.split(' ').next().unwrap(), None).unwrap();
    let end = word
        .iter()
        .try_fold(first, |state, digit| after(state, Some(digit)));
    end.is_some_and(|end| lines.contains(&&*format!("{end} [shape=doublecircle]")))
}

#[test]
fn graphs_accept_exactly_the_p_positions() {
    for (certificate, top) in whole_boards() {
        let (dot, mut play) = (
            exported(&certificate, "--dot"),
            Play::new(&certificate["game"]),
        );
        for position in under(&top) {
            let word = columns(
                &position,
                certificate["evidence"]["base"].as_i64().unwrap(),
                0,
            )
            .concat();
            assert_eq!(
                accepts(&dot, "start", &word),
                play.is_p(&position),
                "{position:?} in {dot}"
            );
        }
    }
}

#[test]
fn a_graph_names_the_residues_of_each_start() {
    let (dot, mut play) = (
        exported(&by_classes(), "--dot"),
        Play::new(&by_classes()["game"]),
    );
    for heap in 0..100 {
        let word = columns(&[heap / 6], 2, 0).concat();
        assert_eq!(
            accepts(&dot, &format!("({})", heap % 6), &word),
            play.is_p(&[heap]),
            "{heap} in {dot}"
        );
    }
}

#[test]
fn what_cannot_be_exported_is_refused() {
    let mut capped = read_json("certs/formulas/nim-3.json");
    capped["claim"] = json!({"kind": "p-position", "position": [1, 2, 3], "holds": true});
    capped["evidence"]["caps"] = json!([{"vertex": 2, "most": 5}]);
    assert!(exported(&capped, "--dot").contains("x2 <= 5"));
    let simplex = json!({
        "format": "nimcert/1",
        "game": {"kind": "simplicial", "vertices": 17, "circuits": []},
        "claim": {"kind": "p-position", "position": vec![0; 17], "holds": true},
        "evidence": {"kind": "automaton", "base": 2, "next": [[0, 1], [1, 1]], "accepting": [0]},
    });
    let cases = [
        (capped, "--walnut", 2, "capped"),
        (
            read_json("certs/fink/theorem-1.1.json"),
            "--walnut",
            2,
            "slices",
        ),
        (
            read_json("certs/horrocks-2010/lemma-18-p4.json"),
            "--dot",
            2,
            "no automaton",
        ),
        (simplex, "--walnut", 3, "2^17 letters"),
    ];
    for (certificate, form, code, message) in cases {
        let run = nimcert_on(certificate.to_string(), &["explain", "-", form]);
        assert_eq!(
            (run.code, run.stdout.as_str()),
            (code, ""),
            "{}",
            run.stderr
        );
        assert!(run.stderr.contains(message), "{}", run.stderr);
    }
    assert_eq!(
        nimcert(&["explain", "certs/formulas/nim-3.json", "--dot", "--walnut"]).code,
        2
    );
}

#[test]
fn each_good_file_is_exported_or_refused() {
    for (path, form) in files("tests/corpus/accept")
        .into_iter()
        .cartesian_product(["--walnut", "--dot"])
    {
        let run = nimcert(&["explain", path.to_str().unwrap(), form]);
        assert!(
            [0, 2, 3].contains(&run.code),
            "{}: {}",
            path.display(),
            run.stderr
        );
        assert_eq!(run.code == 0, !run.stdout.is_empty());
    }
}
