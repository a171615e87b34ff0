//! `nimcert plot`: what the pictures show, read back from their cells, pixels and text.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use itertools::{Itertools, iproduct};
use roxmltree::{Document, Node};
use serde_json::{Value, json};

use crate::common::play::{Play, under};
use crate::common::{nimcert, nimcert_on, read_json};

const INK: &str = "#1a1a1a";
const BLUE: &str = "#0072b2";
const GASKET: [&str; 3] = ["games/fink-28.json", "--at", "6i, 6j, 1"];

fn svg(arguments: &[&str]) -> String {
    let run = nimcert(&[&["plot", "-o", "-"], arguments].concat());
    assert_eq!(run.code, 0, "{}", run.stderr);
    run.stdout
}

fn text(svg: &str) -> String {
    let document = Document::parse(svg).unwrap();
    document
        .descendants()
        .filter(|node| node.has_tag_name("text"))
        .filter_map(|node| node.text())
        .join(" ")
}

fn count(svg: &str, attribute: &str, value: &str) -> usize {
    Document::parse(svg)
        .unwrap()
        .descendants()
        .filter(|node| node.attribute(attribute) == Some(value))
        .count()
}

/// The cells of one colour in a slice with so many a side.
fn cells(svg: &str, colour: &str, side: usize) -> BTreeSet<(usize, usize)> {
    let document = Document::parse(svg).unwrap();
    let mut tiles = document
        .descendants()
        .filter(|node| node.has_attribute("shape-rendering"));
    let path = tiles
        .find(|node| node.attribute("fill") == Some(colour))
        .unwrap()
        .attribute("d")
        .unwrap();
    let numbers = path
        .split(|c: char| !c.is_ascii_digit())
        .filter_map(|number| number.parse::<usize>().ok());
    let run = |(x, y, width, cell, _)| {
        (x / cell..(x + width) / cell).map(move |i| (i, side - 1 - y / cell))
    };
    numbers
        .tuples::<(usize, usize, usize, usize, usize)>()
        .flat_map(run)
        .collect()
}

fn grid(side: usize, keep: impl Fn(usize, usize) -> bool) -> BTreeSet<(usize, usize)> {
    iproduct!(0..side, 0..side)
        .filter(|&(i, j)| keep(i, j))
        .collect()
}

#[test]
fn finks_slice_is_the_sierpinski_gasket_in_cells_and_in_pixels() {
    let picture = svg(&GASKET);
    assert_eq!(cells(&picture, INK, 64), grid(64, |i, j| i & j == 0));

    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("gasket.PNG");
    assert_eq!(
        nimcert(&[&["plot", "-o", file.to_str().unwrap()], &GASKET[..]].concat()).code,
        0
    );
    let image = tiny_skia::Pixmap::load_png(&file).unwrap();
    let document = Document::parse(&picture).unwrap();
    let view = document
        .root_element()
        .attribute("viewBox")
        .unwrap()
        .split(' ')
        .map(|number| number.parse::<i32>().unwrap());
    let (left, top, width, height) = view.collect_tuple().unwrap();
    assert_eq!(
        (image.width(), image.height()),
        (2 * width as u32, 2 * height as u32)
    );
    let is_dark = |i: usize, j: usize| {
        let (x, y) = (8 * i as i32 + 4 - left, 8 * (63 - j as i32) + 4 - top);
        image.pixel(2 * x as u32, 2 * y as u32).unwrap().red() < 128
    };
    assert_eq!(grid(64, is_dark), grid(64, |i, j| i & j == 0));
}

#[test]
fn slices_of_nim_follow_bouton() {
    assert_eq!(
        cells(&svg(&["nim:2", "--at", "x, y", "--size", "9"]), INK, 9),
        grid(9, |x, y| x == y)
    );
    // The first name in the alphabet runs across, whichever is written first.
    let skew = svg(&["nim:3", "--at", "(b, 2*(a + 1) - a, 5)", "--size", "20"]);
    assert_eq!(cells(&skew, INK, 20), grid(20, |a, b| b ^ (a + 2) == 5));
    assert!(text(&skew).contains("(b, a + 2, 5)"));
}

#[test]
fn defeated_and_negative_positions_are_neither_p_nor_n() {
    let picture = svg(&["nim:2", "--misere", "--at", "x, y - 1", "--size", "5"]);
    assert_eq!(
        cells(&picture, INK, 5),
        BTreeSet::from([(0, 2), (1, 1), (2, 3), (3, 4)])
    );
    assert_eq!(cells(&picture, BLUE, 5), BTreeSet::from([(0, 1)]));
    assert_eq!(cells(&picture, "#d7d7d7", 5), grid(5, |_, y| y == 0));
}

#[test]
fn a_large_table_makes_the_default_slice_smaller() {
    assert!(text(&svg(&["nim:8", "--at", "x, y, x, y, x, y, x, y"])).contains("from 0 to 7"));
}

#[test]
fn a_violation_is_marked() {
    for game in ["path:4,2", "certs/horrocks-2010/lemma-18-p4.json"] {
        let picture = svg(&[game]);
        assert!(text(&picture).contains("e13 + e24 - e14 = e23"));
        assert_eq!(
            (
                count(&picture, "stroke", BLUE),
                count(&picture, "stroke-dasharray", "4 5")
            ),
            (2, 1)
        );
    }
    assert!(text(&svg(&["cycle:4,2"])).contains("Property P holds"));
    assert!(text(&svg(&["nim:1"])).contains("Property P holds"));
}

#[test]
fn a_ruleset_has_a_point_for_each_move() {
    let cases = [
        ("moves:[[1],[3],[4]]", 3, "3 moves"),
        ("moves:[[1,0],[0,1],[-1000000000,1000000000]]", 3, "x"),
        ("games/fink-28.json", 28, "z = 1"),
        (
            "moves:[[1,0,0,0],[0,1,0,0],[0,0,1,0],[0,0,0,1]]",
            4,
            "x3 = 0, x4 = 1",
        ),
    ];
    for (game, moves, expected) in cases {
        let picture = svg(&[game]);
        assert_eq!(picture.matches("<circle").count(), moves, "{game}");
        assert!(text(&picture).contains(expected), "{game}");
    }
}

#[test]
fn names_and_labels_stay_text() {
    let picture = svg(&[r#"facets:[["<b>", "a & %"], ["a & %", "]]>"], ["]]>", "\input é$"]]"#]);
    for label in ["<b>", "a & %", "]]>", "input é$"] {
        assert!(text(&picture).contains(label), "{label}");
    }
    let game =
        r#"{"kind": "lattice", "name": "</text><script>\u001b\u0000\uffff\n", "moves": [[1]]}"#;
    let run = nimcert_on(game, &["plot", "-", "-o", "-"]);
    assert!(
        text(&run.stdout).contains(r"</text><script>\u{1b}\u{0}\u{ffff}\n")
            && !run.stdout.contains("<script")
    );
}

#[test]
fn bad_input_and_limits_leave_no_file() {
    let wide = format!("moves:{:?}", (1..20).map(|entry| [entry; 3]).collect_vec());
    let cases: [(&[&str], i32, &str); 15] = [
        (
            &["nim:2", "--at", "x, x*y"],
            2,
            "--at: column 4: a product of parameters is not affine",
        ),
        (&["nim:2", "--at", "x, y mod 2"], 2, "`mod` is not affine"),
        (&["nim:2", "--at", "x, y +"], 2, "--at: column 7"),
        (&["nim:2", "--at", ""], 2, "--at: column 1"),
        (
            &["nim:2", "--at", "x, y, 1"],
            2,
            "3 expressions, but the game has 2 heaps",
        ),
        (&["nim:2", "--at", "x, x"], 2, "two parameters"),
        (
            &["nim:2", "--at", "1000000000*1000000000*x, y"],
            3,
            "over 1000000000",
        ),
        (&["nim:2", "--at", "-x - 1, y"], 2, "negative heap"),
        (&["nim:2", "--at", "x, y", "--size", "0"], 2, "--size"),
        (&["nim:2", "--size", "8"], 2, "--at"),
        (&["nim:2..3"], 2, "2 games"),
        (&["nim:2", "--at", "x, y", "--size", "1025"], 3, "1024"),
        (
            &["nim:2", "--at", "1000000000x, 1000000000y"],
            3,
            "the limit is",
        ),
        (&["nim:65"], 3, "at most 64"),
        (&[&wide], 3, "19 plane slices"),
    ];
    let folder = tempfile::tempdir().unwrap();
    let inside = |name: &str| folder.path().join(name).to_str().unwrap().to_owned();
    for (arguments, code, message) in cases {
        let run = nimcert(&[&["plot", "-o", &inside("out.png")], arguments].concat());
        assert_eq!(run.code, code, "{arguments:?}: {}", run.stderr);
        assert!(
            run.stderr.contains(message),
            "{arguments:?}: {}",
            run.stderr
        );
    }
    for (name, message) in [
        ("out.pdf", ".svg or .png"),
        ("missing/out.svg", "folder does not exist"),
    ] {
        let run = nimcert(&["plot", "nim:2", "-o", &inside(name)]);
        assert!(
            run.code == 2 && run.stderr.contains(message),
            "{}",
            run.stderr
        );
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}

fn drawn(certificate: &Value) -> String {
    let run = nimcert_on(certificate.to_string(), &["plot", "-", "-o", "-"]);
    assert_eq!(run.code, 0, "{}", run.stderr);
    run.stdout
}

/// The certificate's automaton as its claim.
fn stating_automaton(mut certificate: Value) -> Value {
    let evidence = certificate["evidence"].clone();
    certificate["claim"] = json!({"kind": "p-automaton", "base": evidence["base"], "next": evidence["next"], "accepting": evidence["accepting"]});
    certificate
}

#[test]
fn following_the_edges_of_a_drawn_automaton_gives_the_outcome() {
    let certificate = stating_automaton(read_json("certs/formulas/cycle-6-3.json"));
    let (picture, mut play) = (drawn(&certificate), Play::new(&certificate["game"]));
    let document = Document::parse(&picture).unwrap();
    let number = |node: Node, name| node.attribute(name).unwrap().parse::<f32>().unwrap();
    let circles = document
        .descendants()
        .filter(|node| node.has_tag_name("circle"))
        .collect_vec();
    let name = |circle: Node| {
        circle
            .next_sibling_element()
            .unwrap()
            .text()
            .unwrap()
            .to_owned()
    };
    let is_at = |circle: Node, x: f32, y: f32| {
        (number(circle, "cx") - x).hypot(number(circle, "cy") - y) < 5.0
    };
    let edges = ["#787878", BLUE].map(|colour| {
        let path = document
            .descendants()
            .find(|node| node.attribute("stroke") == Some(colour))
            .unwrap();
        let numbers = path
            .attribute("d")
            .unwrap()
            .split(['M', 'L', ' '])
            .filter_map(|number| number.parse::<f32>().ok());
        let circle = |x, y| {
            circles
                .iter()
                .position(|&centre| is_at(centre, x, y))
                .unwrap()
        };
        numbers
            .tuples()
            .map(|(x0, y0, x1, y1)| (circle(x0, y0), circle(x1, y1)))
            .collect::<BTreeMap<_, _>>()
    });
    let at_left = |state: String| circles.iter().position(|&centre| name(centre) == state);
    for position in under(&[3, 2, 3, 1, 3, 2]) {
        let end = (0..2).try_fold(at_left("0".into()).unwrap(), |from, bit| {
            let to = position.iter().try_fold(from, |at, heap| {
                edges[(heap >> bit & 1) as usize].get(&at).copied()
            })?;
            at_left(name(circles[to]))
        });
        let is_black = end.is_some_and(|end| circles[end].attribute("fill") == Some(INK));
        assert_eq!(is_black, play.is_p(&position), "{position:?}");
    }
}

#[test]
fn a_large_automaton_is_left_to_graphviz() {
    let large = stating_automaton(read_json("certs/formulas/cycle-5-2.json"));
    let run = nimcert_on(large.to_string(), &["plot", "-", "-o", "-"]);
    assert!(
        run.code == 3 && run.stderr.contains("--dot"),
        "{}",
        run.stderr
    );
}

#[test]
fn a_formula_in_two_variables_is_drawn_on_its_plane() {
    assert_eq!(
        cells(&svg(&["certs/fink/example-2.5.json"]), INK, 32),
        grid(32, |i, j| i & j == 0)
    );
    assert_eq!(
        cells(&svg(&["certs/formulas/misere-nim.json"]), BLUE, 32),
        BTreeSet::from([(0, 0)])
    );

    let picture =
        drawn(&nimcert(&["decide", "formula", "nim:2", "a = min(b, 5)", "-o", "-"]).json());
    assert_eq!(cells(&picture, INK, 16), grid(16, |a, b| a == b && b <= 5));
    assert_eq!(
        cells(&picture, "#d55e00", 16),
        grid(16, |a, b| a == b && b > 5)
    );
    assert_eq!(
        cells(&picture, "#f0be28", 16),
        grid(16, |a, b| a == 5 && b > 5)
    );
    assert!(
        text(&picture).contains("(5,6) has a ring")
            && picture.contains(r#"<circle cx="132" cy="228""#)
    );
}

#[test]
fn other_formulas_are_captions_and_a_pump_shows_its_ray() {
    let cases = [
        ("cycle-4-2", "(a, b, c, d) is P exactly if a = c and b = d."),
        ("path-5-2", "but the formula"),
        ("nim-3-not-stratified", "never becomes periodic"),
    ];
    for (name, expected) in cases {
        let shown = text(&svg(&[&format!("certs/formulas/{name}.json")]));
        assert!(shown.contains(expected), "{shown}");
    }
}

#[test]
fn only_a_verified_claim_about_the_same_game_is_drawn() {
    let path = "certs/formulas/cycle-4-2.json";
    assert!(text(&svg(&[path, "--game"])).contains("Property P holds"));
    assert!(!text(&svg(&[path, "--misere"])).contains("exactly"));
    let mut wrong = read_json(path);
    wrong["claim"]["formula"] = json!(true);
    let run = nimcert_on(wrong.to_string(), &["plot", "-", "-o", "-"]);
    assert_eq!((run.code, run.stdout.as_str()), (1, ""));
    assert!(run.stderr.contains("[formula.agrees]"), "{}", run.stderr);
}
