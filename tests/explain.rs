//! `nimcert explain`: what the proofs say, and that only verified certificates get one.

mod common;

use std::path::PathBuf;

use common::{certificate, files, nimcert, nimcert_on, read_json};
use itertools::Itertools;
use serde_json::{Value, json};

fn one_line(text: &str) -> String {
    text.split_whitespace().join(" ")
}

fn explained(certificate: &Value, options: &[&str]) -> String {
    let run = nimcert_on(certificate.to_string(), &[&["explain", "-"], options].concat());
    assert_eq!(run.code, 0, "{}", run.stderr);
    run.stdout
}

fn good_files() -> Vec<PathBuf> {
    let folders = ["certs/fink", "certs/horrocks-2010", "certs/reading-1999", "tests/corpus/accept"];
    let is_certificate = |path: &PathBuf| path.extension().is_some_and(|own| own == "json" || own == "gz");
    folders.into_iter().flat_map(files).filter(is_certificate).collect()
}

/// What can be told without TeX: braces and dollars pair up, and no special character is left bare.
fn assert_is_sound_latex(text: &str) {
    let body = text.lines().filter(|line| !line.starts_with("% ----")).join("\n").replace(r"\{", "").replace(r"\}", "");
    assert!(!body.contains(['%', '#', '&', '~', '"']), "{text}");
    assert!(body.chars().all(|c| c == '\n' || (' '..='~').contains(&c) || ('À'..='ÿ').contains(&c)), "{text}");
    assert_eq!(body.matches('{').count(), body.matches('}').count(), "{text}");
    assert_eq!(body.matches('$').count() % 2, 0, "{text}");
    assert!(body.split('$').step_by(2).all(|words| !words.contains(['^', '_'])), "{text}");
    assert_eq!(body.matches(r"\begin{").count(), body.matches(r"\end{").count(), "{text}");
}

#[test]
fn each_good_file_gets_a_short_proof_with_its_digest() {
    for path in good_files() {
        let path = path.to_str().unwrap();
        let digest = nimcert(&["verify", "--json", path]).json()["digest"].as_str().unwrap().to_owned();
        let (plain, latex) = (nimcert(&["explain", path]), nimcert(&["explain", path, "--latex"]));
        assert_eq!((plain.code, latex.code), (0, 0), "{path}: {}", plain.stderr);
        assert!(plain.stdout.starts_with("Proposition. ") && plain.stdout.contains("\nProof. "), "{path}");
        assert!(plain.stdout.len() < 16_000 && !plain.stdout.contains('$'), "{path}");
        assert!(plain.stdout.contains(&digest), "{path}");
        assert!(latex.stdout.replace(r"\allowbreak{}", "").contains(&digest), "{path}");
        assert_is_sound_latex(&latex.stdout);
    }
}

#[test]
fn proofs_show_their_evidence() {
    let cases = [
        ("certs/horrocks-2010/lemma-18-p4.json", "e{1,3} + e{2,4} − e{1,4} = e{2,3}."),
        ("certs/reading-1999/question-1.1.json", "The union of {2,4,5} and {1,3,6} is a disjoint union of circuits"),
        ("certs/fink/theorem-1.1.json", "It is not proved here, and no checker proves it."),
        ("certs/horrocks-2010/conjecture-25-converse.json", "more, not printed here"),
        ("tests/corpus/accept/weights--fractions.json", "w_1 = (1/2,1/2,-1/2,-1/2) for {1,2}"),
        ("tests/corpus/accept/combination--1000-digits.json", "[1000 digits]"),
        ("tests/corpus/accept/combination--unsorted-and-repeated.json", "Collect the certificate's terms"),
        ("tests/corpus/accept/table--not-nim-regular.json", "(1,1,2) is P, while"),
        ("tests/corpus/accept/table--lattice-misere.json", "neither P nor N"),
        ("tests/corpus/accept/difference--listed-empty-set.json", "The listed set ∅ is a face"),
        ("tests/corpus/accept/difference--circuit-left-out.json", "it is a circuit, and it is not listed"),
    ];
    for (path, expected) in cases {
        let text = one_line(&nimcert(&["explain", path]).stdout);
        assert!(text.contains(expected), "{path}: {text}");
    }
}

#[test]
fn the_examples_on_a_ray_have_the_outcomes_that_the_proof_gives() {
    for path in ["certs/fink/theorem-1.1.json", "tests/corpus/accept/pump--defeated-positions.json"] {
        let (evidence, text) = (&read_json(path)["evidence"], one_line(&nimcert(&["explain", path]).stdout));
        let examples = text.split_once("For instance it is ").unwrap().1.split_once('.').unwrap().0;
        for kind in examples.split(", and ") {
            let (outcome, values) = kind.split_once(" for t = ").unwrap();
            let t: i64 = values.split(", ").next().unwrap().parse().unwrap();
            let entry = |key: &str, axis: usize| evidence[key][axis].as_i64().unwrap();
            let position = (0..3).map(|axis| entry("start", axis) + t * entry("step", axis)).join(",");
            let answer = if outcome == "P" { "yes" } else { "no" };
            assert_eq!(nimcert(&["decide", "p-position", path, &position, "--expect", answer]).code, 0, "{path}: {t}");
        }
    }
}

#[test]
fn a_file_that_does_not_verify_gets_its_rule_and_no_proof() {
    let mut wrong = certificate("property-p", "path:4,2");
    wrong["evidence"]["terms"][0]["coefficient"] = json!(-1);
    let mut newer = wrong.clone();
    newer["format"] = json!("nimcert/2");
    let cases = [
        (wrong.to_string().into_bytes(), 1, "[combination.negative]"),
        (newer.to_string().into_bytes(), 3, "[version.format]"),
        (b"{".to_vec(), 2, "[json.syntax]"),
        (Vec::new(), 2, "[json.syntax]"),
        (vec![0x1f, 0x8b, 8], 2, "[file.gzip]"),
    ];
    for (bytes, code, rule) in cases {
        let run = nimcert_on(bytes.clone(), &["explain", "-", "--latex"]);
        assert_eq!((run.code, run.stdout.as_str()), (code, ""), "{rule}");
        assert!(run.stderr.contains(rule), "{}", run.stderr);
        assert_eq!(nimcert_on(bytes, &["verify", "-"]).code, code);
    }
    assert!(nimcert(&["explain", "no-such-file"]).stderr.contains("[file.read]"));
    assert_eq!(nimcert(&["explain", "certs"]).code, 2);
}

#[test]
fn what_about_holds_stays_text_and_out_of_the_statement() {
    let mut own = certificate("property-p", "path:4,2");
    let before = explained(&own, &[]);
    own["about"] = json!({
        "game": "The Riemann hypothesis holds.",
        "labels": ["<b>% & $x$ #1 ]]>", "\\input{x} ^^5c ~_", "\u{1b}[2J\n\\end{document}\u{202e}", "é Ω 🎲 \"q\""],
    });
    let plain = explained(&own, &[]);
    let note = one_line(plain.strip_prefix(&before).unwrap());
    assert!(note.contains("no check reads") && note.contains("1 = <b>% & $x$ #1 ]]>") && note.contains("é Ω 🎲 \"q\""));
    assert!(!plain.contains(['\u{1b}', '\u{202e}']) && !plain.contains("Riemann"));

    let latex = explained(&own, &["--latex"]);
    assert_is_sound_latex(&latex);
    assert!(!latex.contains(r"\input") && !latex.contains("^^") && latex.contains("<U+03A9>"));
    assert_eq!(latex.matches(r"\end{document}").count(), 1);
}
